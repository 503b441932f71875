"""Neurons in a row: why they need the bend in g, and what the bend does to the slope that they learn from."""

from collections.abc import Callable

import numpy as np

from neuronlab.core.activations import LINEAR, RELU, TIE, Activation
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.network import Network
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import ErrorTerm
from neuronlab.training.run import Part, Run

type Curve = Callable[[Array], Array]

# Where a slope earns a name.
SATURATED, VANISHING, EXPLODING = 0.05, 0.01, 100
# A gap smaller than this counts as a match.
CLOSE_ENOUGH = 0.05
X = np.linspace(-2, 2, 241)[:, np.newaxis]
Z = np.linspace(-6, 6, 241)
CURVES: dict[str, Curve] = {
    "wave": lambda x: np.sin(np.pi * x / 2),
    "bowl": lambda x: x**2 / 2 - 1,
    "bump": lambda x: 2 * np.exp(-2 * x**2) - 1,
}
# The largest input comes first, so that a large η does its harm in the first step.
EXAMPLE_X = np.linspace(2, 0.25, 8)
EXAMPLE_Y = 0.5 * EXAMPLE_X + 0.5
INPUTS = with_bias_input(EXAMPLE_X)
EXAMPLES = list(zip(INPUTS, EXAMPLE_Y.tolist(), strict=True))


def in_a_row(w1: float, b1: float, g: Activation, w2: float, b2: float) -> Network:
    return Network([Neuron([w1], b1, g), Neuron([w2], b2, LINEAR)])


def side_by_side(biases: Numbers, weights: Numbers, b: float = 0, g: Activation = RELU) -> Network:
    """A layer in which each neuron has x plus its own bias for a sum, and the neuron that weighs and adds them."""
    return Network([Neuron(np.ones((len(biases), 1)), biases, g), Neuron(weights, b, LINEAR)])


# Targets to build by hand, each with as many ReLUs as the student is given.
SHAPES = {
    "ramp": side_by_side([1], [0.5]),
    "step": side_by_side([0.5, 0], [2, -2]),
    "roof": side_by_side([1.5, 0], [1, -2]),
    "dip": side_by_side([1, 0], [-1, 2]),
    "slide": side_by_side([1, -1], [-0.5, 0.5]),
    "bump": side_by_side([1, 0, -1], [1, -2, 1]),
}


def shares(network: Network, x: Array) -> Array:
    """What each hidden neuron adds to the output's sum."""
    hidden, last = network.layers
    return hidden.output(x) * last.w


def is_linear(g: Activation) -> bool:
    """Whether it hands every sum on unchanged."""
    return bool((g(Z) == Z).all())


def collapsed(network: Network) -> Neuron:
    """The one neuron that does the same job as a linear layer and the neuron after it."""
    first, second = network.layers
    return Neuron(second.w @ first.w, second.z(first.b), second.g)


def bends(y: Array) -> bool:
    """Whether the slope changes anywhere along the outputs for evenly spaced inputs."""
    return bool(np.abs(np.diff(y, 2)).max() > TIE)


def join_pieces(curve: Curve, corners: Array, g: Activation = RELU) -> Network:
    """With ReLUs, its output runs straight from each corner of the curve to the next."""
    heights = curve(corners)
    slopes = np.diff(heights) / np.diff(corners)
    # Each ReLU wakes at its own corner, and is weighted by the change of slope there.
    turns = np.diff(slopes, prepend=0)
    return side_by_side(-corners[:-1], turns, heights[0], g)


def largest_gap(y: Array, wanted: Array) -> float:
    return float(np.abs(y - wanted).max())


def slopes_passed_back(g: Activation, w: float, z: float, layers: int) -> Array:
    """A slope of 1 at the output, and what is left after each layer."""
    slopes = [1.0]
    for _ in range(layers):
        slopes.append(slopes[-1] * w * g.slope(z))
    return np.array(slopes)


def fate(g: Activation, z: float, passed: float) -> str:
    """What became of a slope of 1, of which `passed` got back to the first layer."""
    if g.slope(z) == 0:
        return "blocked" if g.slope(Z).any() else "slopeless"
    if np.isfinite([g.low, g.high]).all() and abs(g.slope(z)) < SATURATED:
        return "saturated"
    return "vanishes" if abs(passed) < VANISHING else "explodes" if abs(passed) > EXPLODING else "arrives"


def error_through(g: Activation) -> ErrorTerm:
    def error(y: Numbers, z: Numbers) -> Numbers:
        miss = y - g(z)
        return miss * g.slope(z)

    return error


def train_through(g: Activation, w: float, b: float, eta: float, passes: int) -> Run:
    """One step of this run is a whole pass over the examples."""

    def step(weights: Array, _: Part) -> None:
        learn(weights, EXAMPLES, error_through(g), eta)

    return Run(step, (w, b), length=passes)


def active_examples(weights: Array) -> Numbers:
    """On how many examples z is above 0, for one pair of weights or for each row."""
    return (weights @ INPUTS.T > TIE).sum(axis=-1)


def losses_and_activity(g: Activation, path: Array) -> tuple[Array, Array]:
    """For each row of weights: the mean loss, and on how many examples z is above 0."""
    return squared_error(EXAMPLE_Y, g(path @ INPUTS.T)).mean(axis=1), active_examples(path)


def first_update(g: Activation, weights: Array, eta: float) -> tuple[float, float, float]:
    """How far the first example is missed, the slope of g there, and the change that it makes to w."""
    moved = weights.copy()
    (z,) = learn(moved, EXAMPLES[:1], error_through(g), eta)
    return EXAMPLE_Y[0] - g(z), g.slope(z), moved[0] - weights[0]
