"""The loss ℓ of each example. ℒ is their mean."""

import numpy as np

from neuronlab.core.activations import log_softmax, softplus
from neuronlab.core.arrays import Numbers


def squared_error(y: Numbers, output: Numbers) -> Numbers:
    return (y - output) ** 2 / 2


def cross_entropy(y: Numbers, z: Numbers) -> Numbers:
    """Minus the log of the probability that σ(z) gives to the label y, in nats."""
    return softplus(z) - y * z


def softmax_cross_entropy(y: Numbers, z: Numbers) -> Numbers:
    """The same over several classes; y is 1 for the right class and 0 for the others."""
    return -(y * log_softmax(z)).sum(axis=-1)


def distance_past_boundary(y: Numbers, z: Numbers) -> Numbers:
    """How far z is on the wrong side for y = ±1: the loss later fitted to the perceptron rule."""
    return np.maximum(0.0, -y * z)
