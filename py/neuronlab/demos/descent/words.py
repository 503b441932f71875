"""The page's sentences."""

# The name for what the last step did, and what it means.
PROGRESS = {
    "ready": ("Ready.", "Press Step to go downhill, or Run to keep going."),
    "descending": ("Going downhill.", "That step lowered the loss."),
    "crawling": ("Crawling.", "The steps are so short that the loss hardly falls. Raise η."),
    "overshooting": ("Overshooting.", "That step crossed the valley, though it landed lower. A lower η zigzags less."),
    "bouncing": ("Bouncing.", "Each step lands just as high on the other side, for ever. Lower η."),
    "diverging": ("Diverging.", "The steps overshoot so far that the loss grows. Lower η."),
    "jittering": ("Jittering.", "That step followed one example, and raised the mean loss. A lower η jitters less."),
    "flung": ("Flung far off.", "Steps that overshot have left the loss far above where it began. Lower η."),
    "arrived": ("At the bottom.", "The ground is all but flat here, so a step hardly moves."),
}
# By the sign of the slope.
TILTS = {
    "positive": "At *w* = {w} the slope is **{slope}**: the dashed line rises by {size} for each 1 to the right.",
    "negative": "At *w* = {w} the slope is **{slope}**: the dashed line falls by {size} for each 1 to the right.",
    "zero": "At *w* = {w} the slope is **0**: the dashed line is level.",
}
MISSES = "With *w* = {w}, the line misses the three dots by {first}, {second} and {third}."
MEAN_LOSS = "loss = {working}"
LIMIT = "The limit here is {eta}."
LOSS = "Loss: **{loss}**."
RACER = "**{method}.** {progress} Loss: {loss}. Looks: {looks}."
LOWER_ETA = "Lower η."
STEP, LAST_STEP = "step {step}", "step {step}, off the chart"
SLOPE = "At *w* = **{start}**, slope = {working}"
UPDATE = "new *w* = *w* − *η* × slope = {working}"
GRADIENT = "At {weights} = {start}, gradient = **{gradient}**"
NEW_WEIGHTS = "new {weights} = {working}"
WHOLE_SET_UPDATE = "whole set: {update}"

# The derivation.
EXAMPLE = "Take the example with input *x* = {x} and target *y* = {y}. Its slope is found at *w* = {w}."
OUTPUT = "The neuron’s output is called *ŷ* (“y hat”)."
ITS_LOSS = "This example’s loss is half its squared miss."
LOSS_BY_OUTPUT = "Half the square of a miss has that miss as its slope."
OUTPUT_BY_WEIGHT = "Raising *w* by 1 raises the output by *x*."
BY_BIAS = "Raising *b* by 1 raises the output by 1."
MEAN = "For the mean loss ℒ, add the other {others} examples’ slopes and divide."

# For screen readers.
THREE_DOTS = "Three examples, {examples}, and the line y = {w}x."
BOWL = "A bowl with its bottom at w = {bottom}. The walk is at w = {w}, where the loss is {loss}."
TABLE = "The latest steps, rounded. The last column is added to w to give the next row."
MAP = "Contours around the lowest point, {lowest}. {places}"
PLACE = "{method} is at {weights}."
FIT = "Twelve examples and the line y = {line}."
HISTORY = "The loss went from {first} to {last}."
