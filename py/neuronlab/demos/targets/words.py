"""What the page says about its toys."""

SOURCES = {
    "labels": "Labels",
    "word": "Next word",
    "hidden": "Hidden pixels",
    "views": "Two views",
    "captions": "Captions",
}
SCORES = {
    "labels": "Held-out digits named rightly: {score}%",
    "word": "Next words of this text guessed: {score}%",
    "hidden": "Error removed, against the mean digit: {score}%",
    "views": "Digits that match their group’s commonest: {score}%",
    "captions": "Held-out digits given their own name: {score}%",
}
CURVE = "The score has gone from {first} to {latest}."
STORY = (
    "The cat sat on the mat. The dog sat on the cat. The cat ran up a tree. "
    "The dog ran round the tree. A bird sat in the tree and sang."
)
LIMITS = "Any language, up to {characters:,} characters and {tokens} different words."
IN_LINK = "The link holds the text that you typed."
WAITING = "The toy is waiting for a text that it can learn from."
TOO_FEW_WORDS = "Type at least two different words, so that there is a next one to guess."
TOO_MANY_WORDS = "The text has {count} different words and marks, and the limit is {most}."

ERROR = "Error for “{choice}” = {y} − answer = {working}"
PIXEL_ERROR = "Error for the worst pixel = {y} − answer = {working}"
FROM_PEOPLE = "A person supplied every target: 1 for the true digit, and 0 for the rest."
FROM_TEXT = "The text supplies its own targets. Seeing one word back, no toy can guess over {best} of it."
FROM_PICTURE = "The picture supplies its own targets: the {count} pixels that we hid. No label is used."
FROM_TEACHER = "The target is the answer of a teacher that slowly follows the student. No label is used."
FROM_CAPTIONS = "The picture must match its own caption best of the {count} in its batch."
COLLAPSE = "**Collapse:** {count} of {held_out} digits get the same answer."
CURE = "Centre the teacher to prevent it."
PRESS_RUN = "Press Run."
