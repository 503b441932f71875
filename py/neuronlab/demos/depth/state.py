"""The settings of the four views."""

from functools import lru_cache
from typing import ClassVar

from neuronlab.core.activations import ACTIVATIONS, LABELS, LEAKY_RELU, RELU
from neuronlab.core.network import Network
from neuronlab.demos.depth.model import CURVES, SHAPES, X, in_a_row, largest_gap, side_by_side, train_through
from neuronlab.training.run import Run
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.player import Player

VIEWS = {"stack": "Two neurons", "curve": "Build a curve", "chain": "Vanishing gradient", "dead": "Dead ReLU"}
PASSES, DEEPEST = 40, 20
RIVALS = (RELU, LEAKY_RELU)
# The fields of the ReLUs that are set by hand.
BIASES, WEIGHTS = ("c1", "c2", "c3"), ("v1", "v2", "v3")

_training = lru_cache(maxsize=8)(train_through)


class State(Player):
    kept_for_each: ClassVar = {"shape": (*BIASES, *WEIGHTS)}

    view = Choice("stack", VIEWS, label="View")
    w1 = Number(2, -4, 4, label="Weight 1")
    b1 = Number(1, -5, 5, label="Bias 1")
    w2 = Number(3, -4, 4, label="Weight 2")
    b2 = Number(-4, -5, 5, label="Bias 2")
    g = Choice("linear", LABELS, label="Activation between them")
    diagram = Switch(False, label="Show as a diagram")
    x = Number(0, -2, 2, label="Input x")
    weights = Choice("given", {"hand": "By hand", "given": "Worked out"}, label="How the weights are set")
    shape = Choice("ramp", {name: name for name in SHAPES}, label="Target")
    c1, c2, c3 = (Number(0, -2, 2, 0.5, label=f"Bias of ReLU {i}") for i in (1, 2, 3))
    v1, v2, v3 = (Number(int(i == 1), -3, 3, 0.5, label=f"Weight of ReLU {i}") for i in (1, 2, 3))
    curve = Choice("wave", {name: name for name in CURVES}, label="Curve")
    pieces = Count(7, 1, 16, label="Hidden neurons")
    hidden = Choice("relu", {"relu": "Bend on", "linear": "Bend off"}, label="Hidden activation")
    activation = Choice("sigmoid", LABELS, label="Activation in the chain")
    layers = Count(10, 1, DEEPEST, label="Layers")
    weight = Number(1, 0.1, 5, label="Weight in every layer")
    z = Number(0.5, -6, 6, label="Sum z in every layer")
    w = Number(0.5, -2, 2, label="Starting weight")
    b = Number(-2, -3, 2, label="Starting bias")
    eta = Number(0.1, 0.01, 0.6, 0.01, label="Learning rate")
    at = Count(0, 0, PASSES, label="Passes")

    @property
    def stacked(self) -> Network:
        return in_a_row(self.w1, self.b1, ACTIVATIONS[self.g], self.w2, self.b2)

    @property
    def built(self) -> Network:
        count = len(SHAPES[self.shape].layers[0].w)
        biases, weights = ([getattr(self, name) for name in names[:count]] for names in (BIASES, WEIGHTS))
        return side_by_side(biases, weights)

    @property
    def gap(self) -> float:
        """Between what the student has built and its target."""
        return largest_gap(self.built.output(X), SHAPES[self.shape].output(X))

    @property
    def runs(self) -> list[Run]:
        return [_training(g, self.w, self.b, self.eta, PASSES) for g in RIVALS if self.view == "dead"]
