"""What the form for a new task says, in whole sentences with named gaps."""

KINDS = {"predict": "Predict a number", "reach": "Reach a range", "choose": "Choose an answer"}
NEW_SET = "My exercises"
READOUT = "{name} (now {value})"
QUESTION, OWN_QUESTION = "Question", "Your own words (optional)"
SHOW_PLOTS = "Leave the plots on show"
LESSON = "Closing explanation (optional)"

# What students read after the teacher's own words.
BECOMES, NOTHING = "“{control}” becomes {value}.", "empty"
SWITCHED = {True: "“{control}” is switched on.", False: "“{control}” is switched off."}
STARTS_AT = "“{name}” is now {value}."
PREDICT = "Predict “{name}”."
REACH = "Bring “{name}” to between {low} and {high}."

MAKE_THE_CHANGE = "Students start from here. Now make the change that they are to predict, in the demo."
CAN_PREDICT = "It can be solved: after your change, “{name}” is {value}. Students see no result until they answer."
PLOTS_MAY_TELL = "It can be solved: after your change, “{name}” is {value}. See that no plot gives that away."
NEEDS_RANGE = "Give both ends of the range."
REACH_IT = "Now reach the range once yourself, in the demo. “{name}” is {value}."
CAN_REACH = "It can be solved: “{name}” is now {value}, and was outside the range at the start."
NEEDS_OPTIONS = "Students see the demo as it is now. Write the question and its options, and say which is right."
CAN_CHOOSE = "It can be solved. Students see the demo as it is now."
NOT_SHOWN = "The demo does not show that number now. Choose another, or ask students to choose an answer."

NEEDS_NUMBER = "That must be a number, such as 7 or −1.5."
HAS_UPLOAD = "A task travels in a link, which cannot hold your own file. Choose one of the demo’s own examples."
IS_RUNNING = "Pause the demo first."
NOT_REPEATABLE = "The same settings give another number when they are made afresh. Start from here, and change less."
NO_SUCH_PLACE = "The set has no such place for a task."
NOT_ADDED = "The task was not added. {complaint}"
