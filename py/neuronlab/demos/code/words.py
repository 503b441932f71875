"""All that the page says, but for the tasks themselves. Words between backticks are code."""

EXAMPLE = "For example, {call} should give {expected}."
KEYS = "Tab indents. Escape, then Tab, leaves the editor. Ctrl+Enter checks."
GIVEN = "Vectors arrive as NumPy arrays. `math` and NumPy, as `np`, are ready to use."
HINT = "**Hint {number}.** {hint}"
TOO_LONG = "This is not kept: a task’s code may have up to {most:,} characters."
WAS_RESET = "The code is back at its first lines. Undo brings yours back."
ONLY_ON_THE_SITE = (
    "Code is checked only on the Neuron Lab site, where it runs in your own browser. "
    "Here, download it as a script or a notebook, and run that."
)
NOT_KEPT = "This browser keeps nothing here, so download your code before you leave."
PRINTED = "Your code printed"
PRINTED_MORE = "… and more, which is left out."
FILE_TITLE = "My neuron, from Neuron Lab"
UNFINISHED = "This one has not passed its check yet."
SHOULD_GIVE = "This should give {expected}."
DATA = {"clouds": "Two clouds", "overlap": "Overlapping", "outliers": "Far outliers"}

CHECKING = "Checking…"
RIGHT, RUNS, NOT_YET = "Right.", "It runs.", "Not yet."
PASSED = "It agrees with ours in all {cases} cases."
EARLIER = {"right": "This code has passed.", "wrong": "This code did not pass. Press Check to see why."}
OWN_LISTS = (
    "**Line {line}:** your own call stops with an error, because it gives lists and your function needs arrays. "
    "Write `np.array([1, 0, 1])` in place of `[1, 0, 1]`."
)
EDITED = "You have changed the code since."
OUTCOMES = {
    "wrong": "For {call} we expected {expected}, but got {got}.",
    "shape": "For {call} we expected {expected}, but got {got}.",
    "missing": "There is no function called {name}. Keep its first line: {signature}",
    "parameters": "The function must take exactly these values, in this order: {signature}",
    "endless": "Your code was still running after 3 seconds, so it was stopped. Look for a loop that never ends.",
    "stopped": "You stopped your code. Nothing is lost.",
    "crashed": "Your code made its Python stop, perhaps by calling itself too deeply or using too much memory. "
    "A new one is ready, and nothing is lost.",
    "unavailable": "The Python that runs your code could not be loaded. Check your connection, and press Check again.",
}
NOT_A_NUMBER = "For {call} we expected an ordinary number, but got {got}."
DURING = "This happened in {call}."
DURING_EXPECTING = "This happened in {call}, where we expected {expected}."
REACHED_LINE = "It had reached line {line}."
ON_LINE = "**Line {line}:** {explanation}"
PYTHON_SAYS = "Python says {message}."
NO_MODULE = "There is no module called {module} here. You have NumPy, and everyday modules such as `math` and `random`."
OTHER_FAULT = "Python could not go on."
FAULTS = {
    "SyntaxError": "Python cannot read this. Look for a missing colon, bracket or quotation mark.",
    "IndentationError": "The spaces at the start of the line do not fit. The lines of one block must line up.",
    "TabError": "Tabs and spaces are mixed at the start of the line. Use spaces alone.",
    "NameError": "A name is used that Python does not know. Look at its spelling, or give it a value first.",
    "UnboundLocalError": "A variable is used before it has a value.",
    "TypeError": "A value is of the wrong kind for what is done with it.",
    "ValueError": "A value has the wrong size, or cannot be used here.",
    "IndexError": "A position is past the end of a list or array. Positions count from 0.",
    "AttributeError": "What comes after the dot does not exist. Look at its spelling.",
    "ZeroDivisionError": "Something is divided by zero.",
    "OverflowError": "A number has grown too large.",
    "AssertionError": "An `assert` found its condition false.",
    "RecursionError": "A function keeps calling itself, and never gets to an answer.",
    "MemoryError": "This needs more memory than there is. Use a smaller array or list.",
    "EOFError": "`input()` has nobody to ask here. Your function gets its values as arguments.",
    "SystemExit": "`exit()` ends the whole program. To leave a function, use `return`.",
}
# Python's own message adds nothing to these.
SAID_IN_FULL = ("EOFError", "SystemExit")

SLIPS = {
    "nothing": "Your function returns nothing. End it with `return` and the answer.",
    "sometimes-nothing": "Your function returns nothing in this case. Every way through it must reach a `return`.",
    "print": "You print the answer, but do not return it. `print` only shows a value: use `return`.",
    "three-inputs": "It works only for exactly three inputs. Go through all of them, however many there are.",
    "caret": "In Python, `^` is not a power. Write `**`, or use `math.exp`.",
    "average": "That is an average. A weighted sum is not divided by anything.",
    "early-return": "Only the first input counts. Is `return` inside the loop? It must come after it.",
    "last-only": "Only the last input counts. Add each product to the total, and set the total to 0 before the loop.",
    "tie": "It stays silent on a tie, but a tie should fire. Use `>=` in place of `>`.",
    "threshold-added": "The threshold is added to the sum, or left out. Compare the sum with it, or subtract it.",
    "backwards": "The comparison is the wrong way round: it fires when the sum is low.",
    "min": "That is `min`: it keeps the negative side. ReLU takes the larger of 0 and *z*.",
    "step": "That is a step. Above 0, ReLU gives *z* itself, and not 1.",
    "sign": "The sign of *z* is wrong, so the curve falls where it should rise. The power is −*z*.",
    "brackets": "Brackets are missing. Python divides before it adds, so `1 / 1 + …` is 1 plus the rest.",
    "power-of-sum": "The brackets are in the wrong place. Only *e* is raised to the power, and the 1 is added after.",
    "rounded": "It is very near. Do not round the answer, or any number on the way: `math.e` has all of *e*’s digits.",
    "bias-sign": "The bias is subtracted, where it should be added. Has `-(x @ w + b)` lost its brackets?",
    "no-bias": "The bias is left out. Add `b` to the sum, before the sigmoid.",
    "bias-for-each": "The bias is added for each input. Add it once, outside the loop.",
    "no-sigmoid": "That is *z* itself. It has still to go through the sigmoid.",
    "lengths": "The lengths are not divided out. Divide the dot product by both of them.",
    "length-brackets": "It divides by one length but multiplies by the other. Put their product in brackets.",
    "no-root": "It divides by the squares of the lengths. Take their square roots.",
    "uphill": "That step goes uphill. Subtract the slope, to go down.",
    "loss-for-slope": "It uses the loss in place of its slope. The slope is 2(*w* − 2).",
    "half-slope": "The step is half as long as it should be. The slope of a square has a factor of 2.",
    "when-right": "It updates even when the neuron is right. The perceptron learns only from a mistake.",
    "tie-through": "A tie is let through. At *z* = 0 it must update, whatever the label, or it may never leave zero.",
    "bias-forgotten": "The bias `b` is forgotten. It belongs in *z*, and it learns too.",
    "weights-only": "The bias `b` is forgotten: only the weights come back. End with `return w, b`.",
    "error-sign": "The error has the wrong sign, so the weights move away from the target.",
    "sum-again": "*z* is computed again halfway, after some weights have moved. Find the error once, and keep it.",
    "z-for-sigmoid": "It uses *z* in place of σ(*z*). Put the sum through the sigmoid before you take the error.",
    "one-pass": "Only one pass counts. Either the weights are reset in each pass, or it makes one pass only: "
    "start them before the loops, and return after both.",
    "one-example": "Only the first example counts. Is `return` inside the loops?",
    "never-starts": "The weights never leave zero. There every sum is a tie, and a tie must count as a mistake.",
    "not-neurons": "The answers are right, but they do not come from neurons. Feed two calls of `fires` into a third, "
    "and return what that gives. No weight or threshold may depend on the switches.",
    "no-slope": "The slope is left out. A ReLU that was silent gets no error.",
    "output-for-slope": "It multiplies by the ReLU’s output in place of its slope, which is only ever 1 or 0.",
    "corner": "At exactly 0 we take the slope to be 0. Use `>` in place of `>=`.",
}

# The pictures.
YOURS, OURS = "Yours", "Ours"
WAITING = "Press Check, and your function will drive this picture."
INPUTS = ("Good weather", "Company", "Train nearby")
GO, STAY = "go", "stay"
TABLE = "Truth table: choose a row to set the inputs"
ROW = "Inputs {bits}"
SAME_ROWS = "Your function gives the same as ours in every row."
OTHER_ROWS = "Rows in which your function differs from ours: {count}."
SAME_CURVE = "Your curve lies exactly on ours."
OTHER_CURVE = "Your curve is furthest from ours at *z* = {z}, where it gives {yours} and ours gives {ours}."
TUNED = "At {angle}°, your function gives {yours} and ours gives {ours}."
DESCENDED = "From *w* = 0 at *η* = {eta}, {steps} of your steps end at {yours}. Ours end at {ours}."
LEARNED = "After {examples} examples, your boundary gets {yours} right and ours gets {ours}."
BROKE_OFF = "Your run ended at step {steps}: it grew without limit, or gave no answer."
SEEN = "Example {seen} of {total}"
LINES = "Your neurons that see the switches"
BLAMED = "Your function gives the errors {yours}, and ours gives {ours}."
OUTPUT_ERROR = "The output’s error is {error}."
NETWORK = "With your function the network gets {yours} of the points right. With ReLU it gets {relu}."
NETWORK_DIVERGED = "With your function the weights grew without limit. With ReLU the network gets {relu} right."
NO_ANSWER = "Your function gave no answer for some sums, so the training broke off there."
RACED = "After {examples} examples your rule gets {yours} right. The best of the other three gets {best}."
RULE_DIVERGED = "With your rule the weights grew without limit. Is *η* too large, or the error’s sign wrong?"
PLOTS = {
    "curve": "The activation against z: ours, and yours once it is checked.",
    "vectors": "The weights and the input as arrows, {angle}° apart.",
    "tuning": "The cosine against the angle: ours, and yours once it is checked.",
    "bowl": "The loss against the weight, with our steps, and yours once they are checked.",
    "yours": "Two classes of points, with your function’s boundary once it is checked.",
    "ours": "The same points, with our boundary.",
    "switches": "The four positions of two switches, marked by what your function gives.",
    "blame": "The second hidden neuron’s error against its sum: ours, and yours once it is checked.",
    "own": "Your activation and its slope, against z.",
    "network": "The XOR points, over what the trained network answers.",
    "race": "The share of points that each rule gets right after each pass.",
}
