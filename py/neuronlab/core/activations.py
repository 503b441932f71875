"""The activation functions g, each beside its slope."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from neuronlab.core.arrays import Numbers

LEAK = 0.1
# Floats put 0.1 + 0.7 just under 0.8. So a sum this close to zero is a tie, here and everywhere else.
TIE = 1e-9


def step(z: Numbers) -> Numbers:
    """1 if z is positive or a tie, and otherwise 0."""
    return np.greater_equal(z, -TIE) * 1.0


def step_slope(z: Numbers) -> Numbers:
    return np.zeros_like(z, dtype=float)


def softplus(z: Numbers) -> Numbers:
    """log(1 + e^z), without overflow."""
    return np.logaddexp(0.0, z)


def sigmoid(z: Numbers) -> Numbers:
    """1 / (1 + e^-z), without overflow."""
    return np.exp(-softplus(-z))


def sigmoid_slope_from(output: Numbers) -> Numbers:
    return output * (1.0 - output)


def sigmoid_slope(z: Numbers) -> Numbers:
    # It is the same at −z, and floats are finer near 0 than near 1.
    return sigmoid_slope_from(sigmoid(-abs(z)))


def tanh_slope_from(output: Numbers) -> Numbers:
    return 1.0 - output * output


def tanh_slope(z: Numbers) -> Numbers:
    return tanh_slope_from(np.tanh(z))


def relu(z: Numbers) -> Numbers:
    return np.maximum(0.0, z)


def relu_slope(z: Numbers) -> Numbers:
    return np.greater(z, TIE) * 1.0


def leaky_relu(z: Numbers) -> Numbers:
    return np.maximum(LEAK * z, z)


def leaky_relu_slope(z: Numbers) -> Numbers:
    return LEAK + (1 - LEAK) * relu_slope(z)


_erfc = np.vectorize(math.erfc, otypes=[float])


def normal_cdf(z: Numbers) -> Numbers:
    """Φ(z), the share of a standard bell curve that lies below z."""
    return _erfc(-z / math.sqrt(2)) / 2


def gelu(z: Numbers) -> Numbers:
    return z * normal_cdf(z)


def gelu_slope(z: Numbers) -> Numbers:
    return normal_cdf(z) + z * np.exp(-z * z / 2) / math.sqrt(2 * math.pi)


def linear(z: Numbers) -> Numbers:
    return z


def linear_slope(z: Numbers) -> Numbers:
    return np.ones_like(z, dtype=float)


def log_softmax(z: Numbers) -> Numbers:
    """The log of each class's probability, along the last axis."""
    shifted = z - z.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def softmax(z: Numbers) -> Numbers:
    return np.exp(log_softmax(z))


def softmax_slope(z: Numbers) -> Numbers:
    """Of each probability, along its own sum."""
    return softmax(z) * (1 - softmax(z))


@dataclass(frozen=True, repr=False)
class Activation:
    """A function g, its slope, and what the pages say about it."""

    label: str
    value: Callable[[Numbers], Numbers]
    slope: Callable[[Numbers], Numbers]
    # The limits of its output.
    low: float = -math.inf
    high: float = math.inf
    yes_or_no: bool = False
    # Its row in the table of activations.
    use: str = ""
    outputs: str = "any"
    slopes: str = ""
    # What to say at z = 0, if it has a corner or a jump there, and wherever it has next to no slope.
    at_corner: str = ""
    when_flat: str = "The curve is almost flat here."
    # Its value and its slope as NumPy, for an exported script.
    code: tuple[str, str] | None = None
    # The same slope, if it can be had more quickly from the output.
    slope_from: Callable[[Numbers], Numbers] | None = None

    def __call__(self, z: Numbers) -> Numbers:
        return self.value(z)

    def __repr__(self) -> str:
        return self.label


_CORNER = "At the corner we use the slope from the left."
_PHI = "np.vectorize(math.erfc)(-z / math.sqrt(2)) / 2"
_SATURATED = "The neuron is saturated: bring z nearer to 0 to get a slope."

# fmt: off
STEP = Activation(
    "Step", step, step_slope, low=0, high=1, yes_or_no=True,
    use="Yes-or-no decisions", outputs="0 or 1", slopes="0",
    at_corner="The step jumps here; we count its slope as 0.", when_flat="The step has no slope to learn from.",
    code=(f"1.0 * (z >= -{TIE})", "0 * z"),
)
SIGMOID = Activation(
    "Sigmoid", sigmoid, sigmoid_slope, low=0, high=1,
    use="Probabilities, firing rates", outputs="0 to 1", slopes="up to 0.25", when_flat=_SATURATED,
    code=("np.exp(-np.logaddexp(0, -z))", "g(z) * g(-z)"), slope_from=sigmoid_slope_from,
)
TANH = Activation(
    "Tanh", np.tanh, tanh_slope, low=-1, high=1,
    use="Outputs centred on zero", outputs="−1 to 1", slopes="up to 1", when_flat=_SATURATED,
    code=("np.tanh(z)", "1 - g(z) ** 2"), slope_from=tanh_slope_from,
)
RELU = Activation(
    "ReLU", relu, relu_slope, low=0,
    use="Most deep networks", outputs="0 to ∞", slopes="0 or 1",
    at_corner=_CORNER, when_flat="ReLU is off. If it were off for every input, it would be dead.",
    code=("np.maximum(0, z)", f"1.0 * (z > {TIE})"),
)
LEAKY_RELU = Activation(
    "Leaky ReLU", leaky_relu, leaky_relu_slope,
    use="A ReLU that cannot die", slopes=f"{LEAK} or 1", at_corner=_CORNER,
    code=(f"np.maximum({LEAK} * z, z)", f"np.where(z > {TIE}, 1, {LEAK})"),
)
GELU = Activation(
    "GELU", gelu, gelu_slope, low=-0.17,
    use="Language models", outputs="−0.17 to ∞", slopes="−0.13 to 1.13",
    code=(f"z * {_PHI}", f"{_PHI} + z * np.exp(-z * z / 2) / math.sqrt(2 * math.pi)"),
)
# fmt: on
LINEAR = Activation("Linear", linear, linear_slope, use="Predicting a number", slopes="1", code=("z", "1 + 0 * z"))
# It takes a whole layer's sums at once, so it is not offered for a single neuron.
SOFTMAX = Activation("Softmax", softmax, softmax_slope, low=0, high=1)

# What the pages offer, each under its name in a link.
ACTIVATIONS = {
    "step": STEP,
    "sigmoid": SIGMOID,
    "tanh": TANH,
    "relu": RELU,
    "leaky": LEAKY_RELU,
    "gelu": GELU,
    "linear": LINEAR,
}
LABELS = {name: g.label for name, g in ACTIVATIONS.items()}


def find_activation(g: object) -> Activation:
    """RELU, given itself, its name "relu" or its function `relu`."""
    if isinstance(g, Activation):
        return g
    for name, known in ACTIVATIONS.items():
        if g in (name, known.value):
            return known
    raise ValueError(f"Unknown activation {g!r}: give an Activation, or one of {', '.join(ACTIVATIONS)}.")
