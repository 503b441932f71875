"""Neurons in a row: why they need the bend in g, and what the bend does to the slope that they learn from."""

from collections.abc import Callable

import numpy as np

from neuronlab.core.activations import LINEAR, RELU, TIE, Activation
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import ErrorTerm
from neuronlab.training.run import Part, Run

type Curve = Callable[[Array], Array]

# Where a slope earns a name.
SATURATED, VANISHING, EXPLODING = 0.05, 0.01, 100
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


def in_a_row(first: Neuron, second: Neuron, x: Array) -> Array:
    h = first.output(x)
    return second.output(h)


def shares(first: Neuron, second: Neuron, x: Array) -> Array:
    """What each neuron of the first layer adds to the sum of the second."""
    return first.output(x) * second.w


def is_linear(g: Activation) -> bool:
    """Whether it hands every sum on unchanged."""
    return bool((g(Z) == Z).all())


def collapsed(first: Neuron, second: Neuron) -> Neuron:
    """The one neuron that does the same job as a linear layer and the neuron after it."""
    return Neuron(second.w @ first.w, second.z(first.b), second.g)


def bends(y: Array) -> bool:
    """Whether the slope changes anywhere along the outputs for evenly spaced inputs."""
    return bool(np.abs(np.diff(y, 2)).max() > TIE)


def join_pieces(curve: Curve, corners: Array) -> tuple[Neuron, Neuron]:
    """A layer of ReLUs, and the neuron that adds them up."""
    heights = curve(corners)
    slopes = np.diff(heights) / np.diff(corners)
    # Each ReLU wakes at its own corner,
    layer = Neuron([[1]] * len(slopes), -corners[:-1], RELU)
    # and is weighted by the change of slope there.
    turns = np.diff(slopes, prepend=0)
    return layer, Neuron(turns, heights[0], LINEAR)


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


def losses_and_activity(g: Activation, path: Array) -> tuple[Array, Array]:
    """For each row of weights: the mean loss, and on how many examples z is above 0."""
    z = path @ INPUTS.T
    return squared_error(EXAMPLE_Y, g(z)).mean(axis=1), (z > TIE).sum(axis=1)


def first_update(g: Activation, weights: Array, eta: float) -> tuple[float, float, float]:
    """How far the first example is missed, the slope of g there, and the change that it makes to w."""
    moved = weights.copy()
    (z,) = learn(moved, EXAMPLES[:1], error_through(g), eta)
    return EXAMPLE_Y[0] - g(z), g.slope(z), moved[0] - weights[0]
