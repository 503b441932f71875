"""The page's sentences."""

from typing import NamedTuple

RATE, BIAS = "Learning rate η", "bias"

# By hand.

INPUTS_TITLE, HIDDEN_TITLE = "The inputs’ plane", "The hidden plane"
AGAINST = "{letter}₂ up, {letter}₁ across"
SWITCHES_PLANE = "The four ways to set the switches, and the network’s boundary, which gets {right} of them right."
HIDDEN_PLANE_BY_HAND = "The hidden neurons move the four cases to {places}. The output neuron draws one straight line."
CASES, LIGHT, LIGHTS, VERDICTS = "The four cases", "light", ("off", "on"), ("wrong", "right")
HAND_LEGEND = (("positive.circle", "should be on"), ("negative.triangle", "should be off"), ("gold.ring", "wrong"))
WRONGLY_ON = "{right} of 4 are right. The switches at {x} are moved to {h}, so the light is on, but it should be off."
WRONGLY_OFF = "{right} of 4 are right. The switches at {x} are moved to {h}, so the light is off, but it should be on."
SOLVED = "**All {right} are right.** With {x} moved to {h}, one straight line parts the cases."

# One step.


class Stage(NamedTuple):
    heading: str
    recipe: str
    sentence: str


_HIDDEN_ERROR = "error of {h} = error of p̂ × weight from {h} to p̂ × slope of {h}"
_UPDATE = "weights and bias of {h} + η × its error × (its inputs, 1)"
STAGES = (
    Stage("", "", "One example is about to go through the network. Press Step to follow it, a neuron at a time."),
    Stage(
        "Forward",
        "z = w · x + b; h₁ = g(z)",
        "**Forward.** The first hidden neuron weighs the inputs, adds its bias, and bends the sum.",
    ),
    Stage("", "z = w · x + b; h₂ = g(z)", "**Forward.** The second sees the same inputs through weights of its own."),
    Stage(
        "",
        "z = w · h + b; p̂ = σ(z)",
        "**Forward.** The output neuron sees only h₁ and h₂. It gives the probability that the label is 1.",
    ),
    Stage(
        "Error",
        "ℓ = −ln(the probability given to the label)",
        "**Error.** The loss is {before}. The less probability the true label got, the larger it is.",
    ),
    Stage(
        "",
        "error of p̂ = y − p̂",
        "**Error.** The output’s error is the label minus its answer, just as in logistic regression.",
    ),
    Stage(
        "Backward",
        _HIDDEN_ERROR.format(h="h₁"),
        "**Backward.** A hidden neuron has no label. It takes the output’s error, times the weight that joins them, "
        "times its own slope.",
    ),
    Stage(
        "",
        _HIDDEN_ERROR.format(h="h₂"),
        "**Backward.** The same error comes back through another weight, so this neuron gets its own share of the "
        "blame.",
    ),
    Stage(
        "Update",
        _UPDATE.format(h="p̂"),
        "**Update.** Each weight moves by η × error × input. The output’s inputs are h₁ and h₂, and the bias’s input "
        "is always 1.",
    ),
    Stage(
        "",
        _UPDATE.format(h="h₁"),
        "**Update.** The first hidden neuron follows the same rule, with its own error and the inputs x₁ and x₂.",
    ),
    Stage("", _UPDATE.format(h="h₂"), "**Update.** So does the second. All nine numbers have now had their turn."),
    Stage(
        "Again",
        "the same example, with the new weights",
        "The loss has fallen from {before} to {after}. Training is this one step, over and over.",
    ),
)
NO_SLOPE_HERE = (
    "**Backward.** This neuron has no slope at its sum, so no error reaches it, and its weights will stay put."
)
OVERSHOT = "The loss has risen from {before} to {after}: the step was so long that it overshot. Try a smaller η."
UNMOVED = "The loss is still {after}: the error was too small to move anything."
STAGE, LABEL = "stage {stage} of {last}", "Label y"
ERROR, ERROR_OF = "error {error}", "error of {neuron}"

# Training: the parts of the picture.

POSITION = "example {examples}"
PASS = " · pass {passes:,}"
INPUTS, LAST_LAYER, OUTPUT, NEURON = "Inputs", "Output", "Output neuron", "Layer {layer}, neuron {neuron}"
OFF, FLAT, SWITCHED_ON = "off", "flat", "Switched on"
CHOOSE = "Choose any neuron to read and edit its weights."
FEWER, MORE = "One neuron fewer in layer {layer}", "One more neuron in layer {layer}"
NO_LAYER, NEW_LAYER, NEW_LAYER_LABEL = "Remove layer {layer}", "+ layer", "Add a hidden layer"
WEIGHT_BOX, BIAS_BOX = "Weight {input}", "Bias"
PLANE = "{count} points in the inputs’ plane, with the network’s boundary. The scores say how well it fits them."
CURVE_PLANE = "Points along a curve, with the network’s own curve. The scores say how well it fits them."
HIDDEN_PLANE = "The points as the last hidden layer has moved them, with the output neuron’s straight line."
PART_OF_HIDDEN_PLANE = "The points as two of the last hidden layer’s {count} neurons have moved them."
TWO_OF = "2 of {count} neurons"
TRAINING, HELD_OUT, LOSS, RIGHT = "Training", "Held out", "loss", "right"
CURVES = "The training loss and the held-out loss over the passes so far. The scores beside it give their last values."
LOSS_AXIS, PASSES_AXIS = "loss, 0 to {top}", "{passes:,} passes"
THE_DATA, THE_WEIGHTS, PRESETS, TAKE_AWAY = "The data", "The weights", "Set it up to…", "Take away"
NEW_POINTS, NEW_START, CHOOSE_FILE = "New points", "New start", "Choose a file"
AT_THIS_PLACE = {"one": "● here", "zero": "▲ here", "remove": "Remove here"}

# Training: how it is going.

UNTRAINED = "The weights have learned nothing yet. Press Run, and watch the wires thicken and the boundary bend."
LEARNING = "Each step sends the errors of one batch backwards, and moves every weight by η × error × input."
EDITED = "You changed the network at this step. It learns on from here, and the link replays your change."
PARTED = (
    "It gets {training} of its training points right: the hidden neurons have moved them to suit one straight line."
)
FITTED = "The output adds up the hidden neurons’ bends, and fits the training points with an R² of {training}."
PARTED_ALONE = "It gets {training} of its training points right with no hidden layer: one straight line is enough."
FITTED_ALONE = "With no hidden layer, one straight line fits the training points with an R² of {training}."
OVERFITTED = (
    "It scores {training} on its training points but {held_out} on held-out ones: part of what it learned is chance. "
    "More points or some weight decay would help."
)
DIVERGED = (
    "The run diverged: at η = {eta} each step overshot further, until a weight was about to pass a million. Lower the "
    "learning rate."
)
NO_HIDDEN_LAYER = "With no hidden layer this is one neuron, and all that it can draw is a straight line."
LINEAR = "Linear layers add up to one linear neuron, so the line stays straight. Choose an activation that bends."
LAYER_OFF = "A whole layer is switched off, so nothing about the inputs reaches the output."
NO_SLOPE = "This activation has no slope, so no error gets back to the hidden neurons, and only the output learns."
TWINS = "The neurons of a layer started equal, so they get equal errors and stay equal: the layer acts as one neuron."
ALL_ZERO = "With weights of zero, no error gets back to the hidden neurons, so this start is stuck. Start at random."
DEAD = (
    "Dead neurons, marked “flat”: {dead}. They have no slope on any training point, so no error reaches them. Try a "
    "smaller η or leaky ReLU, or edit a bias."
)
STUCK = "The loss has stopped falling for now. Try more neurons or a new start, unless the points are just too noisy."
CRAWLING = "The loss has stopped falling for now: the steps are short. Wait, or raise the learning rate."
JUMPING = "The loss has stopped falling: the steps are so long that they jump over the valley. Lower the learning rate."
DECAYED = "The loss has stopped falling: weight decay takes away as much as each step learns. Try less of it."
REPLAYING = "Replaying the run to this step: {share}."
RESTARTED = "That is a new run, so it starts from the beginning. Undo brings the last one back."
LATER_EDITS_DROPPED = "This replaces the edits that you made further on. Undo brings them back."
NOT_A_WEIGHT = "A weight cannot be “{text}”: it must be a number from −{most} to {most}."
TOO_MANY_EDITS = "A run holds up to {most} edits. Go back to an earlier step, or press Reset."
NO_CODE = "There is no script for {g}, since it gives no code. The weights can still be downloaded."

# The student's points and table.

WRONG_COUNT = "There must be {fewest} to {most} points."
NO_POINT_THERE = "There is no point near there."
NO_TABLE = "Choose or drop a CSV, TSV or xlsx file. It is read on this device and sent nowhere."
READING = "Reading {file}…"
TWO_INPUTS = "The network needs two columns of numbers besides the one that it predicts."
FEW_ROWS = "The network needs {fewest} rows with no gap in these columns, but the table has {count}."
ROWS_USED = (
    "{count:,} rows used, {skipped:,} skipped. A fifth are held out. Columns are scaled, and outliers drawn at the "
    "edge."
)
ROWS_SAMPLED = (
    "{most:,} of {count:,} rows drawn at random, {skipped:,} skipped. A fifth are held out. Columns are scaled, and "
    "outliers drawn at the edge."
)
SHARE_NOTE = "The link never holds your table, nor its names. Whoever opens it is asked for a table of their own."
