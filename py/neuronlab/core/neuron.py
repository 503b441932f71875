"""One neuron: weigh, add, and pass the sum through g."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from neuronlab.core.activations import ACTIVATIONS, step
from neuronlab.core.arrays import Array, Numbers


@dataclass(frozen=True)
class Neuron:
    """Each method takes one input x, or a table with one input in each row."""

    w: Array
    b: float = 0.0
    g: str = "step"

    @classmethod
    def with_threshold(cls, w: Numbers, threshold: float, g: str = "step") -> "Neuron":
        return cls(np.asarray(w, dtype=float), -threshold, g)

    @property
    def threshold(self) -> float:
        return -self.b

    def weighted_sum(self, x: Numbers) -> Numbers:
        return np.dot(x, self.w)

    def z(self, x: Numbers) -> Numbers:
        return self.weighted_sum(x) + self.b

    def output(self, x: Numbers) -> Numbers:
        return ACTIVATIONS[self.g].value(self.z(x))

    def fires(self, x: Numbers) -> Numbers:
        """Whether the sum reaches the threshold, whatever g is."""
        return step(self.z(x)) == 1


def input_cases(count: int) -> Array:
    """Every on-or-off pattern of `count` inputs, in counting order: 00, 01, 10, 11."""
    return np.array(list(product((0.0, 1.0), repeat=count)))
