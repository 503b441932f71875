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
    "views": "Held-out pairs matched, in line-ups of five: {score}%",
    "captions": "Never-seen combinations matched: {score}%",
}
EXAMPLES = {"toy": "the toy’s own", "photo": "a photograph", "drawing": "your drawing"}
PIECES = {"data": "Data", "input": "Input *x*", "seen": "Input *x*", "target": "Target *y*", "answer": "Toy’s answer"}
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

PHOTOS = {"cat": "cat", "cup": "cup", "rocket": "rocket", "astronaut": "astronaut"}
PHOTO_CAPTIONS = {
    "cat": "a tabby cat with green eyes",
    "cup": "a cup of coffee on a red saucer",
    "rocket": "a white rocket at dusk",
    "astronaut": "an astronaut in an orange suit",
}
PHOTO_NOTES = {
    "labels": ("photograph and label", "the photograph", "its label"),
    "hidden": ("a photograph", "what is left", "what was hidden"),
    "views": ("a photograph", "one view", "from the teacher’s view"),
    "captions": ("photograph and caption", "the photograph", "its own caption"),
}
PATCHES_LEFT, PATCHES = "The photograph, with patches hidden", "Only the patches that were hidden"
CROPS = "A brighter crop, from the top left", "A darker crop, from the bottom right"
TOO_BIG = "Large systems learn from photographs. Our toy does the same with tiny pictures."

PAD = "A pad to draw on. Strokes so far: {count}."
JOIN_DOTS = "Or join dots"
DOT = "Draw to the {row} {column} dot"
DOT_ROWS, DOT_COLUMNS = ("top", "upper", "middle", "lower", "bottom"), ("left", "centre", "right")
NOT_A_DRAWING = "it must be pairs of the characters 0 to 9 and a to v, with a hyphen between strokes"
PAD_FULL = "The pad is full. Clear it to draw again."
DRAW = "Draw a digit from 0 to 9."
READS = "The toy reads your drawing as **{digit}**, with a probability of {share}."
UNTRAINED = "The toy has learned nothing yet, so every digit is as likely as any other."
DRAWING_IN_LINK = "The link holds your drawing."

PICKS = "its pick of all {count} captions"
PICKS_RIGHTLY, PICKS_WRONGLY = "✓ **{caption}**, {share} sure", "✗ {caption}, {share} sure"
NO_PICK = "Every caption gets {share}."

ERROR = "Error for “{choice}” = {y} − answer = {working}"
PIXEL_ERROR = "Error for the worst pixel = {y} − answer = {working}"
FROM_PEOPLE = "A person supplied every target: 1 for the true digit, and 0 for the rest."
FROM_TEXT = "The text supplies its own targets. Seeing one word back, no toy can guess over {best} of it."
FROM_PICTURE = "The picture supplies its own targets: the {count} pixels that we hid. No label is used."
FROM_TEACHER = "The target is the answer of a teacher that slowly follows the toy. No label is used."
FROM_CAPTIONS = "The picture must match its own caption best of the {count} in its batch."
COLLAPSE = "**Collapse:** {count} of {held_out} digits get the same answer."
CURE = "Centre the teacher to prevent it."
PRESS_RUN = "Press Run."
