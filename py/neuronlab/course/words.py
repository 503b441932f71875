"""Whole sentences, with named gaps, about exercises, records and quizzes. All are plain text."""

AND = "{most} and {last}"
# A teacher's own phrase stands in for these two. Each finishes the sentence "When …".
INPUT_ON, INPUT_OFF = "“{name}” is on", "“{name}” is off"
DESIGN = "weights {weights} and threshold {threshold}"

THRESHOLD_BECOMES = "The threshold becomes {value}."
WEIGHT_BECOMES = "The weight of “{name}” becomes {value}."
INPUT_BECOMES = "Now {phrase}: {symbol} becomes {value}."
FIRES = "The sum, {sum}, reaches the threshold, {threshold}, so the neuron fires: “{output}”."
IS_SILENT = "The sum, {sum}, falls short of the threshold, {threshold}, so the neuron is silent: “{output}”."
WRONGLY_FIRES = (
    "When {situation}, the answer should be “{no}”. "
    "Your neuron says “{yes}”, because its sum, {sum}, reaches the threshold, {threshold}."
)
WRONGLY_SILENT = (
    "When {situation}, the answer should be “{yes}”. "
    "Your neuron says “{no}”, because its sum, {sum}, falls short of the threshold, {threshold}."
)
CONTRADICTION = (
    "Add the two cases that must fire: {total} ≥ 2θ. Add the two that must not: {total} < 2θ. "
    "No numbers can make both true."
)

HINT_LOW = "With every input off the sum is 0 and the answer is “{output}”. So the threshold must be 0 or below."
HINT_HIGH = "With every input off the sum is 0 and the answer is “{output}”. So the threshold must be above 0."
HINT_SIGNS = (
    "Compare two rows that differ in one input. If switching it on starts the firing, its weight must be "
    "positive; if it stops the firing, negative."
)
HINT_ANSWER = "One answer has {design}."
HINT_NO_ANSWER = "Some of the rows ask for opposite things. No weights will do."

PRACTICE = "Practice {seed}"
PRACTICE_STORY = "Someone else faces the same decision, and weighs the reasons differently."
NEW_RULE = "A new rule: “{yes}” when {first}. Otherwise, “{no}”."
NEW_RULE_OF_TWO = "A new rule: “{yes}” when {first}, or when {last}. Otherwise, “{no}”."

# A teacher's task on a demo.
NOT_POSED = "This demo cannot set the task up. {reason}"
NO_SUCH_SETTING = "This demo has no setting called “{name}”."
NO_SUCH_TASK = "This lesson has no task called “{name}”."
NO_SUCH_READOUT = "The demo does not show “{name}” after the change."
NOT_HERE = "Its item {number} is not a task on this demo."
HOLDS_AT_START = "The range holds at the start already, so there would be nothing to do."
NOT_REACHED = "Reach the range once yourself, with the controls that students may use."
OUT_OF_RANGE = "The number must lie in the range, with whatever is locked left as it started."

# The record.
RECORD = "Neuron Lab study record: {title}"
NAME = "Name: {name}"
NOT_PROOF = "This is a study record, not proof against cheating: anyone can edit it."
PAPER = "Minute paper"
KEEP_THE_CODE = "To load this record again, keep the lines below."
UNMARKED = "Kept in the code, but not marked, as the set has changed since. Exercises and practice problems: {count}."
NOT_STARTED = "not started"
SCORE = "{first} of {total} right first time"
SCORE_IMPROVED = "{first} of {total} right first time, {final} in the end"
SCORE_SO_FAR = "{first} of {total} right first time, {answered} answered"
SCORE_IMPROVED_SO_FAR = "{first} of {total} right first time, {final} in the end, {answered} answered"
SOLVED = "solved (tries: {tries}, hints: {hints})"
NOT_SOLVED = "not solved yet (tries: {tries}, hints: {hints})"
MARKS = {True: "right", False: "wrong"}
OPENING = "Opening sum: {sum} ({mark})"
OWN_WORDS = "In my words: {words}"
PREDICTED = "{change} First: {first} ({first_mark}). Final: {final} ({final_mark})."
ANSWER = "Answer: {design} ({mark})"
FIRST_ANSWER = "First solved with: {design} ({mark})"
ANSWER_IMPOSSIBLE = "Answer: this cannot be done ({mark})"
SECOND_OPENING = "Second try: {sum} ({mark})"
CLASH = "The cases said to clash: {cases}"
WHOLE_COURSE = "the whole course"
LESSON_SCORE, LESSON_NOT_STARTED = "{title}: {done} of {total} tasks done", "{title}: not started"
CLAIMED_MARKS = {True: "claimed right", False: "claimed wrong"}
MARKED = "“{answer}” ({mark})"
ONE_TRY, FIRST_AND_LATEST = "first answer {first}", "first answer {first}; latest {latest}"
OTHER_VERSION = "Your other version, from loading a record:"

# Keeping it.
NOT_KEPT = (
    "Progress is not being kept: this browser refuses storage here. Copy or download your record before you leave."
)
DAMAGED = "Some saved work could not be read, so those exercises start afresh."
YOUR_NAME = "Your name (optional)"
YOUR_PAPER = "Minute paper (optional): what did you learn, and what is still unclear?"
PASTE = "To carry on from another machine, paste a record here"
NOT_WRITTEN = "The record could not be written. {complaint}"
NOT_LOADED = "That record was not loaded, and your progress is unchanged. {complaint}"
LOADED = "Record loaded. Tasks and exercises in it: {count}."
LOADED_IN_PART = "Record loaded. Tasks and exercises in it: {count}. Left out, as they are not in this set: {left_out}."
WHOSE = "**This record is signed “{there}”, but the work here is signed “{here}”.** Nothing has been loaded yet."
REPLACE, MERGE, CANCEL = "Replace the work here", "Both are mine: merge them", "Cancel"
REPLACE_NOTE = "If the work here is someone else’s, download their record for them before you replace it."
LEAVING = "Leaving a shared computer?"
ERASE_COURSE, ERASE_SET = "Yes, erase my work on the course", "Yes, erase my work on this set"
ERASE_NOTE = "Download your record first. Erasing cannot be undone. Each teacher’s set is erased on its own page."
ERASED = "Your name, minute paper and answers were erased from this browser."

# The quizzes.
QUIZ, QUIZ_BY_HAND = "Quiz: {title}", "Quiz, marked by hand: {title}"
TELL_THE_WAY = "Do it in the demo. Then write here which settings got you there, and why they work."
PASTE_THE_CODE = "Write and check it in the editor. Then paste your code here."
NO_QUIZ = "The set’s item “{title}” is from a lesson that this site does not have, so it can have no quiz."
FIRING = "The neuron fires when its weighted sum reaches the threshold or passes it."
THRESHOLD_IS = "The threshold is {threshold}"
SETUP_HEADS = ("Input", "Value", "Weight")
START_TITLES = ("At the start: the sum", "At the start: the output")
CHANGE_TITLES = ("Change {number}: the sum", "Change {number}: the output")
WHAT_SUM, WHAT_OUTPUT = "What is the weighted sum now?", "What does the neuron do now?"
OUTPUT_CHOICES = ("It stays quiet: {output}", "It fires: {output}")
RULE_CAPTION, OUTPUT_HEAD = "The rule", "Output"
FIRING_MEANS = "Firing means “{output}”. Weights are in the order of the columns."
CHOOSE_TITLE, WHICH_NEURON = "Choose a design", "Which neuron follows the rule?"
IMPOSSIBLE = "No single neuron can follow this rule"
EVERY_ROW_RIGHT = "With {design}, every row comes out right."
RULE_NEEDS = "The rule needs {inequalities}."
FLAW_TITLE, WHICH_CASE = "Find the flaw", "A neuron has {design}. Which of these cases does it get wrong?"
CASE = "When {situation}"
