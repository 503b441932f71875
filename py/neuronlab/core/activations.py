"""The activation functions g, each beside its slope."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from neuronlab.core.arrays import Numbers

LEAK = 0.1
# Floats put 0.1 + 0.7 just under 0.8. A sum this close to zero is a tie.
TIE = 1e-9


def step(z: Numbers) -> Numbers:
    return np.greater_equal(z, -TIE) * 1.0


def step_slope(z: Numbers) -> Numbers:
    return np.zeros_like(z, dtype=float)


def softplus(z: Numbers) -> Numbers:
    """log(1 + e^z), without overflow."""
    return np.logaddexp(0.0, z)


def sigmoid(z: Numbers) -> Numbers:
    """1 / (1 + e^-z), without overflow."""
    return np.exp(-softplus(-z))


def sigmoid_slope(z: Numbers) -> Numbers:
    return sigmoid(z) * sigmoid(-z)


def tanh_slope(z: Numbers) -> Numbers:
    return 1 - np.tanh(z) ** 2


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


@dataclass(frozen=True)
class Activation:
    label: str
    value: Callable[[Numbers], Numbers]
    slope: Callable[[Numbers], Numbers]


ACTIVATIONS = {
    "step": Activation("Step", step, step_slope),
    "sigmoid": Activation("Sigmoid", sigmoid, sigmoid_slope),
    "tanh": Activation("Tanh", np.tanh, tanh_slope),
    "relu": Activation("ReLU", relu, relu_slope),
    "leaky": Activation("Leaky ReLU", leaky_relu, leaky_relu_slope),
    "gelu": Activation("GELU", gelu, gelu_slope),
    "linear": Activation("Linear", linear, linear_slope),
}
LABELS = {name: g.label for name, g in ACTIVATIONS.items()}
