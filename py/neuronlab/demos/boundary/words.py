"""What the boundary page says."""

NO_BOUNDARY = "With every weight at 0 there is no boundary: the bias gives every input the same answer."
NO_LENGTH = "none: it needs a length above 0"

# For one input, by whether the activation says yes or no.
ON_THE_LINE = {
    True: "The input is on the boundary, and a tie **fires.**",
    False: "The input is on the boundary, so z is 0.",
}
PAST_THE_LINE = {
    True: "The projection, {projection}, passes the offset, {offset}, so the neuron **fires.**",
    False: "The projection, {projection}, passes the offset, {offset}, so z is positive.",
}
SHORT_OF_THE_LINE = {
    True: "The projection, {projection}, falls short of the offset, {offset}, so the neuron **is silent.**",
    False: "The projection, {projection}, falls short of the offset, {offset}, so z is negative.",
}

# Before the offset has been taught, by whether the neuron fires.
SIDE = {
    True: "The tip of *x* is on the side where the neuron **fires:** you go.",
    False: "The tip of *x* is on the side where the neuron **is silent:** you stay.",
}

# By whether the inputs are the festival's.
AXES = {False: ("Input x₁", "Input x₂"), True: ("Weather x₁", "Company x₂")}
INPUTS = {False: ("Input", "Input"), True: ("Weather", "Company")}
WANTED = {False: ("Should fire", "Should not"), True: ("Should go", "Should stay")}

POINTS_RIGHT = "**{right} of {count}** points are on the right side."
SEPARATED = "This line separates them."
BEST_ON_XOR = "No line does better on XOR."
KEEP_TRYING = "Turn the line with the weights, and slide it with the bias."
RINGED = "The others have a ring."

CORNERS_FIRING = "**{firing} of 8** cases fire."
CUBE_UNCUT = "The plane does not cut the cube: move the bias to bring it back."
CUBE_CUT = "They lie on the side of the plane that w points to."
CUBE_CUT_AT_CORNER = "They lie on the plane, where a tie fires, or on the side of it that w points to."

DRAG_CUBE = "Drag the cube to turn it. A corner’s three digits are its inputs: weather, company, train."
DRAG_EITHER = "Drag the tip of either arrow."
DRAG_ARROW = "Drag the tip of the arrow."
DRAG_SHORT_ARROW = "Drag the tip of the arrow. To fit, it is drawn at 1/{shrink} of its length."

POINTS_AND_LINE = "The cases as points, and a line between where the neuron fires and where it is silent."
ARROW = "{name} points to {tip}."
LINE = "The boundary crosses the line of w at a right angle, {offset} from the origin."
NO_LINE = "There is no boundary."
CUBE = "A cube with the eight cases at its corners. Those that fire: {firing}."
SILENT_CUBE = "A cube with the eight cases at its corners. None of them fires."
