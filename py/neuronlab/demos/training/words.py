"""The page's sentences. {rule} names a rule, {shape} is ● or ▲, and {place} says where that point is."""

SHAPES = ("▲", "●")

# What just happened.
FIRST_STEP = "With w = 0 there is no boundary yet: press Step."
NOTHING_LEARNED = "Nothing is learned yet: press Step or Run, or drag a point."
NO_BOUNDARY = "With w = 0 there is no boundary yet: press Step or Run, or drag a point."
TIE = "{rule} got a tie, z = 0, on the {shape} at {place}, and a tie counts as a mistake."
WRONG_AT_ORIGIN = "{rule} got the {shape} at {place} wrong, but inputs of 0 cannot move w."
MOVED_TOWARDS = "{rule} got the {shape} at {place} wrong, so w moved towards it."
MOVED_AWAY = "{rule} got the {shape} at {place} wrong, so w moved away from it."
WRONG_AND_STILL = "{rule} got the {shape} at {place} wrong, but had no error to learn from."
STOOD_STILL = "{rule} got the {shape} at {place} right and stood still."
OTHERS_ADJUSTED = "{rule} got the {shape} at {place} right and stood still; the others adjusted."
ADJUSTED = "{rule} got the {shape} at {place} right, yet missed its target of {target}, so it adjusted."
# By how many of the three starts were wrong.
STARTS_WRONG = (
    "None of them got the {shape} at {place} wrong, and only a mistake moves w.",
    "One of them got the {shape} at {place} wrong, and only a mistake moves w.",
    "Two of them got the {shape} at {place} wrong, and only a mistake moves w.",
    "All of them got the {shape} at {place} wrong, and only a mistake moves w.",
)
STOPPED = "{rule} has stopped: pass {passes:,} had no mistakes to learn from."
ALL_STOPPED = (
    "All three have stopped, each at the first line that worked for it, and each within Novikoff’s bound on its "
    "mistakes. The start decided which line."
)
DIVERGED = (
    "{rule} diverged after {seen:,} examples: η = {eta} is too large, so its steps overshot by more and more. "
    "Lower the learning rate."
)
RAN_AWAY = "{rule} diverged after {seen:,} examples: its weights grew without limit."
REPLAYING = "Replaying the run up to example {goal:,}: {share} done."

# What will happen.
UPCOMING = "Next comes the {shape} at {place}."
OVERSHOOTS = "{rule} overshoots the furthest points: η = {eta} is too large for it."
OTHERS_GO_ON = "The others never stop, since even a right answer leaves them some error."
NEVER_STOPS = {
    "line": "No line separates these points, so the perceptron will never stop.",
    "origin": "No line through the origin separates these points, so the perceptron will never stop.",
    "curve": "No boundary separates these points, so the perceptron will never stop.",
}
NEVER_RIGHT = {
    "line": "No line separates these points, so the error will never reach zero.",
    "origin": "No line through the origin separates these points, so the error will never reach zero.",
    "curve": "No boundary separates these points, so the error will never reach zero.",
}
WILL_STOP = {
    "line": "Some line separates these points, so the perceptron is sure to stop.",
    "origin": "Some line through the origin separates these points, so the perceptron is sure to stop.",
    "curve": "Some boundary separates these points, so the perceptron is sure to stop.",
}

# What an edit did besides.
RESTARTED = "That changed the run, so it went back from example {seen:,} to the start."
FLIPPED = "You added a {shape}, but its label is one of the flipped ones, marked with a diamond."
COPIED = "Your own points are kept: this edit is in “Edited copy”."
COPIED_AGAIN = "This edit replaces your earlier “Edited copy”. Undo brings that back."
WRONG_COUNT = "Nothing was changed: there must be {fewest} to {most} points."

# The derivation.
NOTHING_TO_DERIVE = "Press Step, and the update is derived here with that example’s numbers."
RULE_OF_THUMB = "**{rule}.** It was found as a rule of thumb, and not from the slope of a loss."
DERIVED = "**{rule}.** The last example had the target *y* = {y} and the sum *z* = {z}."
SQUARED_LOSS = "The output is the sum, and the loss is half its squared miss."
SQUARE_SLOPE = "Half the square of a miss has that miss as its slope."
PROBABILITY = "The output is the probability of label 1."
LOG_LOSS = "The loss is minus the natural log, ln, of the probability given to the right label."
LOG_SLOPE = "A log’s slope is 1 ÷ its input. Here it is negative if a larger *p̂* is better."
SIGMOID_SLOPE = "The sigmoid’s slope is its output times what is left of 1."
CANCELLING = "Multiply these two slopes. A factor cancels, and leaves *p̂* − *y*."
SUM_BY_WEIGHTS = "Raising a weight by 1 raises the sum by its input."
DOWNHILL = "Step against the slope. This is *η* × error × *x*."

# For those who cannot see the pictures.
PLANE = "{rule}: with weights {w} and bias {b}, {right} of {size} points are right"
MISTAKES_CHART = "Mistakes in each of the latest passes: {counts}"
NO_MISTAKES_CHART = "No examples have been seen, so there are no mistakes yet"
LOSS_CHART = "The loss began at {first} and is now {now}"

STARTS_NOTE = "The three starts have no bias: one is at zero, and two are at random."
