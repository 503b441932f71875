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

    def slope(self, x: Numbers) -> Numbers:
        """g′(z): how much the output moves for each unit that z moves."""
        return ACTIVATIONS[self.g].slope(self.z(x))

    def input_slopes(self, x: Numbers) -> Array:
        """How much the output moves for each unit that each input moves."""
        return np.multiply.outer(self.slope(x), self.w)

    def expected_change(self, x: Numbers, nudge: Numbers) -> Numbers:
        """What the slope says a small nudge to the weights will do to the output."""
        return self.slope(x) * np.dot(x, nudge)

    def nudged(self, nudge: Numbers) -> "Neuron":
        return Neuron(self.w + nudge, self.b, self.g)

    def fires(self, x: Numbers) -> Numbers:
        """Whether the sum reaches the threshold, whatever g is."""
        return step(self.z(x)) == 1


def input_cases(count: int) -> Array:
    """Every on-or-off pattern of `count` inputs, in counting order: 00, 01, 10, 11."""
    return np.array(list(product((0.0, 1.0), repeat=count)))
