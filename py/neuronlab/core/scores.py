"""How well a trained neuron does."""

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.arrays import Array


def accuracy(labels: Array, z: Array) -> float:
    """The share of 0-or-1 labels that the sums z get right."""
    return float(np.mean(step(z) == labels))
