"""What the teachers' page says, in whole sentences with named gaps."""

# What stands in for a text that the teacher has left empty.
UNTITLED, UNTITLED_SET, UNNAMED, OUTPUTS = "New exercise", "My exercises", "Input {number}", ("No", "Yes")

KINDS = {False: "Predict changes", True: "Build a rule"}
INPUT_NAME, OUTPUT_WORD = "Name of input {number}", "Word for {output}"
STORY_PROMPT = "What is being decided, and what counts?"
PHRASES = {"on": "With “{name}” on, say “When …”", "off": "With “{name}” off, say “When …”"}
WEIGHT_OF = "Weight of {name}"
CHANGE_TARGET, CHANGE_VALUE = "What change {number} sets", "New value in change {number}"
CHANGE, REMOVE_CHANGE = "{target} becomes {value}", "Remove change {number}"
NOTHING_CHANGES = "(nothing changes)"
TICK = "Tick each case in which the answer should be “{output}”."

OPENING = "Students first explain this start."
CAN_BUILD, EXAMPLE = "One neuron can build this rule.", "One answer has {design}."
TOO_EASY = "Your starting values already solve it: move them."
CANNOT_BUILD, HOW_TO_PASS = "One neuron cannot build this rule.", "Students pass by answering “This cannot be done”."

OWN_WORDS = "Your own words for change {number}"
OWN_SENTENCE, OWN_EXPLANATION = "Sentence for change {number}", "Explanation of change {number}"
PROMPT, USUAL_PROMPT = "Prompt of the minute paper", "What did you learn, and what is still unclear?"

UNTITLED_TASK, ITS_TASKS, OPTION = "New task", "Or one of its lesson’s tasks", "Option {number}"
TASK_LESSON = "Explanation, shown at the end"
BRIEF = "What changes and what to read, shown after the question"
CAN_SOLVE = "It can be solved."
FROM_LESSON = "It is one of the course’s own tasks, from “{demo}”."
SOLVED = {
    "predict": "On “{demo}” the answer is {answer}, and anything within {within} of it is right.",
    "reach": "On “{demo}” it starts outside the range, and you reached {answer}.",
    "choose": "On “{demo}” the right option is “{answer}”.",
}

NEEDS_NUMBER = "A change needs a number."
GONE = "That item is no longer in the set."
TOO_LARGE = "The set would no longer fit in a link. {complaint}"
NOT_OPENED = "That link was not opened, and your set is unchanged. {complaint}"
START_LEFT_OUT = "The link’s starting values were left out. {complaint}"

DRAFTS = "The sets that you have written are kept in this browser."
NOT_KEPT = "Your sets are not being kept: this browser refuses storage here. Keep the link before you leave."
DRAFT = "Items: {count}. Edited {when}."
REMOVE_DRAFT = "Remove “{title}” from this browser"
STILL_KEPT = "“{title}” is kept under “Edit an earlier set”."
COPIED = "This is now a new set. Students start it afresh, and Canvas gives it a module of its own."
SHARE_NOTE = "This is the students’ link to the whole set. Keep it: pasted into this page, it opens for editing again."

CARTRIDGE = (
    "A Common Cartridge: a page for each lesson, and quizzes from the tasks and exercises. "
    "A set that you write above is added."
)
CARTRIDGE_WITH_SET = (
    "A Common Cartridge: a page for each lesson, quizzes from the tasks and exercises, and one for each item of your "
    "set “{title}”. Goals and code are marked by hand."
)
NO_CARTRIDGE = "The cartridge was not made. {complaint}"
NEEDS_ADDRESS = "Give the site's public address first, beginning with https://. The course embeds the demos from there."
IS_OFFLINE = "This is the offline copy. To hand it out, share its folder or the zip that it came in."
GUIDE = "Teacher’s guide: {class}, {canvas}, {offline}, {publish}, {results}."
GUIDE_PAGES = {
    "class": "a 75-minute class",
    "canvas": "Canvas",
    "offline": "offline use",
    "publish": "your own copy",
    "results": "the class’s results",
}
