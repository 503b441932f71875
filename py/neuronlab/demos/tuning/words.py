"""What the tuning page says."""

BLANK = "The input is blank, so only the bias is left."
SAME = "The input matches the weights: no angle gives a larger sum."
RIGHT_ANGLE = "The input is at a right angle to the weights, so the products cancel."
OPPOSITE = "The input is the opposite of the weights."
TURNED = "A turn of {angle}° puts the pictures {phi}° apart as arrows."
PARTLY = "The input partly matches the weights."
AWAY = "The input points away from the weights."

RESPONSE = "The response is **{response}**."
CLIPPED = "The response is **0**: {g} clips the negative sum."
CLIPPED_BY_BIAS = "The response is **0**: the bias makes the sum negative, and {g} clips it."

# For a reader who has not met the activation functions, by whether the sum is negative.
PLAIN_RESPONSE = {
    False: "The sum is {z}, and so the response is **{response}**.",
    True: "The sum is {z}. It is below zero, so the response is **{response}**.",
}
PLAIN_KEYS = ("Sum", "Response")

SHADOW_KEY = "Shadow of {x} on {w}"
SUM_KEY = "Sum {z}, before {g}"
RESPONSE_KEY = "Response {a}, after {g}"

ARROWS = "w has length 1 and x has length {length}. They are {phi}° apart."
TEMPLATE = "Light and dark stripes, {angle}° from upright"
GRATING = "The same stripes, turned a further {angle}°"
PRODUCTS = "Blue where they agree and orange where they differ. The products add up to {total}."
CURVE = "The response is {samples}."
SAMPLE = "{response} at {angle}°"
