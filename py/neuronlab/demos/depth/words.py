"""The page's sentences. {g} names an activation."""

STRAIGHT = "**Still a straight line.** One neuron with weight {weight} and bias {bias} does the same job."
BENDS = "**The line bends.** With {g} between them, no one linear neuron can do this."
NO_BEND = "**No bend in view.** Keep both weights away from 0, and bring the first bias nearer to 0."
SUM_OF_LINES = "However many linear neurons you add, their sum is one straight line. Largest gap: {gap}."
SUM_OF_PIECES = "Each ReLU wakes at its own corner, and adds its own slope. Largest gap: {gap}."
BUILT = "**It fits.** The largest gap between the sum and the target is {gap}."
NOT_BUILT = "The largest gap between the sum and the target is {gap}."

# What happens, and what to do about it.
FATES = {
    "slopeless": ("**Blocked.** {g} has no slope anywhere, so nothing gets back.", "Choose another activation."),
    "blocked": ("**Blocked.** {g} has no slope at this sum, so nothing gets back.", "Move z to where it has one."),
    "saturated": ("**Saturated.** This far out the curve is nearly flat.", "Bring z nearer to 0."),
    "vanishes": ("**The gradient vanishes.** The early layers will hardly learn.", "Bring w × slope nearer to 1."),
    "explodes": ("**The gradient explodes.** The early layers will take wild steps.", "Lower the weight."),
    "arrives": ("**The gradient gets through.** Even the first layer receives a slope that it can learn from.", ""),
}

ALIVE = "**The ReLU is alive.** It is active on {active} of 8 examples, so it can learn."
KILLED = "**An oversized step killed the ReLU.** It is active on {active} of 8 examples, so it cannot learn."
DEAD = "**The ReLU is dead.** It is active on {active} of 8 examples, so it cannot learn."
TO_KILL, TO_SPARE, TO_REVIVE = "Try a lower bias or larger η.", "Lower η.", "Raise the starting bias."
LEAKY_WAITS = "Press Run to see the leaky one creep back."
LEAKY_CREEPS = "The leaky one is creeping back."
LEAKY_IS_BACK = "The leaky one has come back."
LEAKY_LIVES = "The leaky one is still active."
PASS = "pass {passes}"

# For screen readers.
HIDDEN_PLOT = "As x goes from −2 to 2, h goes from {first} to {last}."
OUTPUT_PLOT = "The output ŷ goes from {first} to {last}."
PIECES_PLOT = "Hidden neurons: {count}. With a negative weight: {negative}."
SUM_PLOT = "Their sum misses the curve by at most {gap}."
BUILT_PLOT = "From x = −2 to 2 in steps of 0.5, the target is {target}. The sum is {built}."
SLOPE_PLOT = "The slope of {g} is {slope} at z = {z}."
CHAIN_PLOT = "A slope of 1 at the output is {passed} at layer {layers} back."
FIT_PLOT = "{g} has z above 0 on {active} of 8 examples."
LOSS_PLOT = "The loss of {g} at pass {passes} is {loss}."
