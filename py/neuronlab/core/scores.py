"""How well a trained neuron does."""

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.arrays import Array


def accuracy(labels: Array, z: Array) -> float:
    """The share of 0-or-1 labels that the sums z get right."""
    return float(np.mean(step(z) == labels))


def confusion(labels: Array, z: Array) -> Array:
    """How many rows of each true class (down) were given each class (across)."""
    return np.bincount((2 * labels + step(z)).astype(int), minlength=4).reshape(2, 2)


def r_squared(y: Array, output: Array) -> float:
    """The share of y's variance that the outputs explain. Where y does not vary, there is none to explain."""
    variance = np.var(y)
    return float(1 - np.mean((y - output) ** 2) / variance) if np.ptp(y) and variance else 0.0


def typical_error(y: Array, output: Array) -> float:
    """The mean distance between output and target, in the target's units."""
    return float(np.mean(np.abs(y - output)))
