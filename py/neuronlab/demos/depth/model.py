"""Neurons in a row: why they need the bend in g, and what the bend does to the slope that they learn from."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from neuronlab.core.activations import ACTIVATIONS, TIE
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.rules import ErrorTerm, delta_error

type Curve = Callable[[Array], Array]


@dataclass(frozen=True)
class Network:
    """One input, hidden neurons h = g(wx + b), and a linear output y = v·h + c."""

    w: Array
    b: Array
    v: Array
    c: float
    g: str

    def hidden(self, x: Numbers) -> Array:
        return ACTIVATIONS[self.g].value(np.multiply.outer(x, self.w) + self.b)

    def shares(self, x: Numbers) -> Array:
        """What each hidden neuron adds to the output."""
        return self.hidden(x) * self.v

    def output(self, x: Numbers) -> Numbers:
        return self.shares(x).sum(axis=-1) + self.c

    def bends(self, x: Array) -> bool:
        """Whether the output's slope changes anywhere along these evenly spaced inputs."""
        return bool(np.abs(np.diff(self.output(x), 2)).max() > TIE)

    def collapsed(self) -> tuple[float, float]:
        """The weight and bias of the one neuron that does the same job when g is linear."""
        return float(self.v @ self.w), float(self.v @ self.b + self.c)


def join_pieces(curve: Curve, low: float, high: float, count: int) -> Network:
    """`count` ReLUs that follow a curve from x = low to x = high."""
    corners = np.linspace(low, high, count + 1)
    heights = curve(corners)
    slopes = np.diff(heights) / np.diff(corners)
    b = -corners[:-1]  # Each ReLU wakes at its own corner,
    v = np.diff(slopes, prepend=0.0)  # and adds the change of slope there.
    return Network(w=np.ones(count), b=b, v=v, c=float(heights[0]), g="relu")


def largest_gap(network: Network, curve: Curve, x: Array) -> float:
    return float(np.abs(network.output(x) - curve(x)).max())


CURVES: dict[str, Curve] = {
    "wave": lambda x: np.sin(np.pi * x / 2),
    "bowl": lambda x: x**2 / 2 - 1,
    "bump": lambda x: 2 * np.exp(-2 * x**2) - 1,
}


def layer_factor(g: str, w: float, z: float) -> float:
    """What one layer does to a slope on its way back: it multiplies it by w × g′(z)."""
    return float(w * ACTIVATIONS[g].slope(z))


def slopes_passed_back(g: str, w: float, z: float, depth: int) -> Array:
    """What is left of a slope of 1 after 0, 1, … `depth` identical layers."""
    return layer_factor(g, w, z) ** np.arange(depth + 1)


def error_through(g: str) -> ErrorTerm:
    """What the weights learn from: the miss y − g(z), times the slope g′(z)."""
    activation = ACTIVATIONS[g]
    return lambda y, z: delta_error(y, activation.value(z)) * activation.slope(z)


@dataclass(frozen=True)
class Revival:
    """One neuron's training on eight examples. Each array has a row for the start and for each pass."""

    weights: Array
    losses: Array
    active: Array


# The largest input comes first, so that a large η does its harm in the first step.
EXAMPLE_X = np.linspace(2, 0.25, 8)
EXAMPLE_Y = 0.5 * EXAMPLE_X + 0.5
EXAMPLES = list(zip(with_bias_input(EXAMPLE_X), EXAMPLE_Y.tolist(), strict=True))


def train_through(g: str, w: float, b: float, eta: float, passes: int) -> Revival:
    weights, error = np.array([w, b], dtype=float), error_through(g)
    history = [weights.copy()]
    for _ in range(passes):
        learn(weights, EXAMPLES, error, eta, limit=np.inf)
        history.append(weights.copy())
    z = np.array(history) @ with_bias_input(EXAMPLE_X).T
    losses = squared_error(EXAMPLE_Y, ACTIVATIONS[g].value(z)).mean(axis=1)
    return Revival(np.array(history), losses, ACTIVATIONS["relu"].slope(z).sum(axis=1).astype(int))


def first_update(g: str, weights: Array, eta: float) -> tuple[float, float, float]:
    """How far the first example is missed, the slope of g there, and the change that it makes to w."""
    moved, activation = weights.copy(), ACTIVATIONS[g]
    (z,) = learn(moved, EXAMPLES[:1], error_through(g), eta, limit=np.inf)
    return delta_error(EXAMPLE_Y[0], activation.value(z)), float(activation.slope(z)), moved[0] - weights[0]
