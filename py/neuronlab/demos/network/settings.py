"""Every setting that a link can hold."""

from typing import Any, ClassVar

from neuronlab.core.activations import LABELS
from neuronlab.demos.network import spelling
from neuronlab.demos.network.small import WEIGHTS
from neuronlab.maths.datasets import LIMITS
from neuronlab.ui.fields import Choice, Count, Number, Text
from neuronlab.ui.player import FLAT_OUT, Player
from neuronlab.ui.point_list import PointList

VIEWS = {"hand": "By hand", "step": "One step", "train": "Train"}
DATA = {"xor": "XOR", "circle": "Circle", "spiral": "Spiral", "clouds": "Clouds", "curve": "A curve"}
OWN_DATA = {"own": "Your points", "table": "Your table"}
STARTS = {"random": "Random", "equal": "All equal", "zero": "All zero"}
TOOLS = {"one": "Add ●", "zero": "Add ▲", "move": "Move", "remove": "Remove"}
# In steps a second.
PACES = {"slow": 10, "medium": 150, "fast": 1500, "max": FLAT_OUT}
RATES = (0.001, 0.003, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 3, 10)
STRIPE = ((-1.2, 0.4, 0), (-1, -0.6, 0), (-0.1, 0.7, 1), (0.1, -0.5, 1), (1, 0.6, 0), (1.2, -0.4, 0))
SEEDS, LONGEST_RUN, SHORTEST_SLIDER = 1000, 10**9, 2000
# Where a view starts, if not at the field's own default.
OPENINGS: dict[str, dict[str, Any]] = {
    "hand": {"g": "relu"},
    "step": {"g": "relu", "w12": -1, "w21": 0.5, "b2": -0.5, "b": 0, "x1": 1, "x2": 0.5},
}


def _weight(default: float, label: str) -> Number:
    return Number(default, -4, 4, label=label)


class Fields(Player):
    view = Choice("train", VIEWS, label="View")
    g = Choice("tanh", LABELS, label="Activation")
    eta = Number(0.1, RATES[0], RATES[-1], label="Learning rate", stops=RATES)
    at = Count(0, 0, LONGEST_RUN, label="Position")
    upto = Count(SHORTEST_SLIDER, 0, LONGEST_RUN, label="End of the position slider")

    # By hand, and one step.
    w11 = _weight(1, "Weight from x₁ to h₁")
    w12 = _weight(0, "Weight from x₂ to h₁")
    b1 = _weight(0, "Bias of h₁")
    w21 = _weight(0, "Weight from x₁ to h₂")
    w22 = _weight(1, "Weight from x₂ to h₂")
    b2 = _weight(0, "Bias of h₂")
    v1 = _weight(1, "Weight from h₁ to the output")
    v2 = _weight(-2, "Weight from h₂ to the output")
    b = _weight(-0.5, "Bias of the output")
    # The example of one step, and in training the place to add a point by keyboard.
    x1 = Number(0, -LIMITS[0], LIMITS[0], 0.05, label="Input x₁")
    x2 = Number(0, -LIMITS[1], LIMITS[1], 0.05, label="Input x₂")
    y = Choice("1", {"0": "0", "1": "1"}, label="Label y")

    # Training.
    data = Choice("circle", DATA | OWN_DATA, label="Data")
    layers = spelling.Layers((4, 4), label="Hidden layers")
    batch = Count(10, 1, 200, label="Batch", stops=(1, 2, 5, 10, 20, 50, 100, 200))
    decay = Number(0, 0, 0.03, label="Weight decay", stops=(0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03))
    noise = Number(0, 0, 0.5, 0.05, label="Noise")
    size = Count(200, 10, 400, 10, label="Training points")
    start = Choice("random", STARTS, label="Starting weights")
    seed = Count(0, 0, SEEDS - 1, label="Seed")
    guess = Count(0, 0, SEEDS - 1, label="Seed of the random start")
    speed = Choice("medium", {name: name.capitalize() for name in PACES}, label="Speed")
    plane = Choice("inputs", {"inputs": "Inputs’ plane", "hidden": "Hidden plane"}, label="Plane")
    held = Choice("training", {"training": "Training", "heldout": "Held out"}, label="Points shown")
    # Counted through the hidden layers, or 0 for the output.
    neuron = Count(0, 0, spelling.MOST_LAYERS * spelling.MOST_NEURONS, label="Chosen neuron")
    points = PointList(STRIPE, label="Your points")
    tool = Choice("one", TOOLS, label="Pointer tool")
    target = Text("", 5, label="Predict")
    across = Text("", 5, label="Across")
    up = Text("", 5, label="Up")
    first = Text("", 5, label="Class ▲")
    second = Text("", 5, label="Class ●")
    edits = spelling.Edits((), label="Edits")
    # Written by the page, so that a link far into a run opens at once.
    resume = Text("", 2600, label="Bookmark")

    kept_for_each: ClassVar = {"view": ("g", "eta", "at", "upto", *WEIGHTS, "x1", "x2")}

    def default(self, name: str) -> Any:
        if name == "upto":
            return max(self.at, SHORTEST_SLIDER)
        return OPENINGS.get(self.view, {}).get(name, super().default(name))
