"""The page's sentences."""

# The name for what the last step did, and what it means.
PROGRESS = {
    "ready": ("Ready.", "Press Step to go downhill, or drag the ring to move the start."),
    "descending": ("Going downhill.", "That step lowered the loss."),
    "crawling": ("Crawling.", "The steps are so short that the loss hardly falls. Raise η."),
    "overshooting": ("Overshooting.", "That step crossed the valley, though it landed lower. A lower η zigzags less."),
    "bouncing": ("Bouncing.", "Each step lands just as high on the other side, for ever. Lower η."),
    "diverging": ("Diverging.", "The steps overshoot so far that the loss grows. Lower η."),
    "jittering": ("Jittering.", "That step followed one example, and raised the mean loss. A lower η jitters less."),
    "flung": ("Flung far off.", "Steps that overshot have left the loss far above where it began. Lower η."),
    "arrived": ("At the bottom.", "The ground is all but flat here, so a step hardly moves."),
}
LIMIT = "The limit here is {eta}."
LOSS = "Loss: **{loss}**."
RACER = "**{method}.** {progress} Loss: {loss}. Looks: {looks}."
LOWER_ETA = "Lower η."
STEP, LAST_STEP = "step {step}", "step {step}, off the chart"
SLOPE = "At {w} = **{start}**, slope = {working}"
UPDATE = "{w} ← {w} − {eta} × slope = {working}"
GRADIENT = "At {weights} = {start}, gradient = **{gradient}**"
WHOLE_SET_UPDATE = "whole set: {update}"

# For screen readers.
BOWL = "A bowl with its bottom at w = {bottom}. The walk is at w = {w}, where the loss is {loss}."
TABLE = "The latest steps, rounded. The last column is added to w to give the next row."
MAP = "Contours around the lowest point, {lowest}. {places}"
PLACE = "{method} is at {weights}."
FIT = "Twelve examples and the line y = {line}."
HISTORY = "The loss went from {first} to {last}."
