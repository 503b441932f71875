"""What the activations page says. Each activation brings its own sentences too."""

NO_INPUT = "An input of 0 gives the weight nothing to multiply."
HAS_SLOPE = "There is a slope to learn from."
EFFECT = "Adding {nudge} to {w} really moves {a} by {change}."
ABOVE = "The probe is above the plot."
BELOW = "The probe is below the plot."

TANGENT_KEY = "Tangent, slope {w} × {g}′({z})"
CELL_KEY = "Cell: {millivolts} mV per unit of z, 1 = {ceiling} Hz"
NUDGED_KEY = "Weight nudged by {nudge}"
OUTPUTS = "The output of {drawn}, for x from −{reach} to {reach}. At x = {x}, {g} has output {output}."
SLOPES = "The slope of {drawn}, for x from −{reach} to {reach}. At x = {x}, {g} has slope {slope}."

PLAIN_TANGENT_KEY = "Slope at the dot"
PLAIN_EFFECT = "Adding {nudge} to the weight moves the output by {change}."

PANEL = "{g}, for x from −{reach} to {reach}. At x = {x}, its output is {output}."
PANEL_AXES = "Across: the input *x*. Up: the output."
SAME_SUM = "Each neuron gets this same sum, and turns it into an output by its own rule."
CHOSEN = "**{g}** gives {output} here, with slope {slope}. Range: {outputs}. Use: {use}."

TABLE = "The functions compared: choose one to probe it"
HEADS = ("Function and use", "Range", "Slope", "Overlay")
OVERLAY = "Overlay {g}"
