"""What the exercises page says, in whole sentences with named gaps. Words between ** and ** are bold."""

from neuronlab.course.card import Steps

PICKER = Steps("Exercises", "exercise", "Exercise {number}: {title}", "Exercise {number}: {title}, done")
PRACTICE_TITLE = "{title}: practice {seed}"
INPUT, WEIGHT = "Input {number}: {name}", "Weight {number}: {name}"
WEIGHT_LABEL, THRESHOLD_LABEL = "Weight {symbol}", "Threshold {symbol}"
NO_SUCH_EXERCISE = "There is no exercise {number} in this set."
LAST_IS_SHOWN = "There is no exercise {number} in this set, so its last one is shown."
NO_SUCH_TASK = "There is no exercise called “{name}”: this set has {names}."
BACK_TO = "Back to exercise {number}"
SHARE_NOTE = "The link opens this exercise, without your answers. To embed it alone, hide “Exercises”."
SPARE = {
    "exercise": "Exercises",
    "another": "Another like this",
    "undo": "Undo",
    "reset": "Reset",
    "share": "Share",
    "more": "Your record",
}
SET_SO_FAR = "You have done {done} of {total}. One record holds them all."
SET_DONE = "You have done all {total}. Write your name, and hand in the record below."

# Predicting.
AT_THE_START = "At the start, {situation}."
WHY = "Why, in your own words? (optional)"
EXPLAIN = (
    "**The neuron says “{output}”. Explain why.** "
    "What is the weighted sum that it compares with its threshold of {threshold}?"
)
SUM_HINT = "Add the weights of the inputs that are on, and leave the others out."
HIDDEN = "The sum stays hidden until you have answered."
UNCHANGED = "The sum stays hidden until the change is made."
PREDICT = "**{change}** What will the neuron say?"
MAKE_IT = "You predict “{output}”. **Now move {symbol} to {value}**, with its slider or the button."
WRONG_PREDICTION = "You said “{output}”."
ALL_FREE = "Every slider is now yours to move."

# Designing.
FIND_WEIGHTS = "**Find weights and a threshold** that give the wanted output in every row, then check them."
SOLVED = "Solved: all {total} cases are right."
SOLVED_BEFORE = "You solved this with {design}. These numbers miss {wrong} of {total}."
SOME_WRONG = "{wrong} of {total} wrong."
HINT = "**Hint {number} of {total}.** {hint}"
RULE_CAPTION, ROW = "The rule: choose a row to set the inputs", "Inputs {inputs}: wanted {output}"

# When it cannot be done.
PICK = "**Prove it.** In the table, tick the cases that clash: no neuron can get them all right, and each is needed."
PICK_CAPTION, PICK_ROW = "The rule: tick the cases that clash", "Inputs {inputs}, wanted {output}, is part of the clash"
PICK_FIRST = "Tick the cases that clash first, in the table."
NO_CLASH = {
    "one-sided": "These all want the same output, which is easy. A clash needs cases that fire and cases that do not.",
    "possible": "One neuron can get all of these right. Ask what each case demands of the weights and the threshold.",
    "needless": "That is more than a clash needs. Keep only cases that pull against each other, if there are any.",
}
WHY_NOT = "Here is why no weights will do."
TO_NETWORK = "Build it yourself"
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
CHANGED = "You worked on this exercise with other numbers. Those answers are kept in your record, but not marked here."
