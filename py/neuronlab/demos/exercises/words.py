"""What the exercises page says, in whole sentences with named gaps. Words between ** and ** are bold."""

EXERCISE, EXERCISE_DONE = "Exercise {number}: {title}", "Exercise {number}: {title}, done"
PRACTICE_TITLE = "{title}: practice {seed}"
INPUT, WEIGHT = "Input {number}: {name}", "Weight {number}: {name}"
WEIGHT_LABEL, THRESHOLD_LABEL = "Weight {symbol}", "Threshold {symbol}"
NO_SUCH_EXERCISE = "There is no exercise {number} in this set."
LAST_IS_SHOWN = "There is no exercise {number} in this set, so its last one is shown."
BACK_TO = "Back to exercise {number}"
SHARE_NOTE = "The link opens this exercise, without your answers. To embed it alone, hide “Exercise”."

# Predicting.
AT_THE_START = "At the start, {situation}."
WHY = "Why, in your own words? (optional)"
EXPLAIN = (
    "**The neuron says “{output}”. Explain why.** "
    "What is the weighted sum that it compares with its threshold of {threshold}?"
)
NOT_A_NUMBER = "Type the weighted sum as one number first, such as 7 or −1.5."
RIGHT = "Right."
WRONG_SUM = "Not {sum}: add the weights of the inputs that are on."
PREDICT = "**{change}** What will the neuron say?"
MAKE_IT = "You predict “{output}”. **Now move {symbol} to {value}**, with its slider or the button."
WRONG_PREDICTION = "You said “{output}”."
ALL_FREE = "Every slider is now yours to move."

# Designing.
FIND_WEIGHTS = "**Find weights and a threshold** that give the wanted output in every row, then check them."
SOLVED = "Solved: all {total} cases are right."
SOLVED_BEFORE = "You solved this with {design}. These numbers miss {wrong} of {total}."
SOME_WRONG = "{wrong} of {total} wrong."
CAN_BE_DONE, KEEP_GOING = "It can be done.", "One neuron can get every row right. Keep going, or take a hint."
RULE_CAPTION, ROW = "The rule: choose a row to set the inputs", "Inputs {inputs}: wanted {output}"

# When it cannot be done.
CANNOT_BE_DONE = "Right: it cannot be done."
DEMANDS = "Four demands that clash"
SQUARE = "The four cases at the corners of a square. Those that must fire are opposite, and so are the other two."
SQUARE_CAPTION = (
    "A neuron splits its inputs with one straight line. The ringed point lies between the two circles and also "
    "between the two triangles, so it would have to be on both sides."
)
WAY_OUT = "**With {count} hidden neurons it can be done.**"
NETWORK = "The inputs feed {count} hidden neurons, which feed one output neuron."
HIDDEN_NEURON = "{symbol} has {design}. It fires when {condition}."
OUTPUT_NEURON = "The output has {design}: an OR of the hidden neurons."
CASE_BY_CASE = "The two layers, case by case"

# Progress and the record.
KEPT = "{title}: {done} of {total} done. Progress is kept in this browser."
NOT_KEPT = (
    "Progress is not being kept: this browser refuses storage here. Copy or download your record before you leave."
)
DAMAGED = "Some saved work could not be read, so those exercises start afresh."
CHANGED = "You worked on this exercise with other numbers. Those answers are kept in your record, but not marked here."
NAME = "Your name (optional)"
PAPER = "Minute paper (optional): what did you learn, and what is still unclear?"
PASTE = "To carry on from another machine, paste a record here"
NOT_WRITTEN = "The record could not be written. {complaint}"
NOT_LOADED = "That record was not loaded, and your progress is unchanged. {complaint}"
LOADED = "Record loaded. Exercises in it: {count}."
LOADED_IN_PART = "Record loaded. Exercises in it: {count}. Left out, as they are not in this set: {left_out}."
WHOSE = "**This record is signed “{there}”, but the work here is signed “{here}”.** Nothing has been loaded yet."
REPLACE, MERGE, CANCEL = "Replace the work here", "Both are mine: merge them", "Cancel"
REPLACE_NOTE = "If the work here is someone else’s, download their record for them before you replace it."
LEAVING, ERASE = "Leaving a shared computer?", "Yes, erase my work on this set"
ERASED = "Your work on this set was erased. Undo brings it back until this tab is closed."
