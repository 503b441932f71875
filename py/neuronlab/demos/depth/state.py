"""The settings of the four views."""

from functools import lru_cache

from neuronlab.core.activations import LABELS, LEAKY_RELU, RELU
from neuronlab.demos.depth.model import CURVES, train_through
from neuronlab.training.run import Run
from neuronlab.ui.fields import Choice, Count, Number
from neuronlab.ui.player import Player

VIEWS = {"stack": "Two neurons", "curve": "Build a curve", "chain": "Vanishing gradient", "dead": "Dead ReLU"}
PASSES, DEEPEST = 40, 20
RIVALS = (RELU, LEAKY_RELU)

_training = lru_cache(maxsize=8)(train_through)


class State(Player):
    view = Choice("stack", VIEWS, label="View")
    w1 = Number(2, -4, 4, label="Weight 1")
    b1 = Number(1, -5, 5, label="Bias 1")
    w2 = Number(3, -4, 4, label="Weight 2")
    b2 = Number(-4, -5, 5, label="Bias 2")
    g = Choice("linear", LABELS, label="Activation between them")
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
    def runs(self) -> list[Run]:
        return [_training(g, self.w, self.b, self.eta, PASSES) for g in RIVALS if self.view == "dead"]
