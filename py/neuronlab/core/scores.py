"""How well a trained neuron does."""

import numpy as np

from neuronlab.core.activations import TIE, step
from neuronlab.core.arrays import Array


def accuracy(labels: Array, z: Array) -> float:
    """The share of labels that the sums z get right.

    One neuron answers 1 if it fires, as it does on a tie. A layer has a column of z for each class, and answers with
    the highest. Classes that tie for it share the credit.
    """
    if z.ndim == 1:
        return float(np.mean(step(z) == labels))
    highest = z >= z.max(axis=1, keepdims=True) - TIE
    return float(np.mean(highest[np.arange(len(z)), labels] / highest.sum(axis=1)))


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
