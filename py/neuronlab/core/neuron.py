"""One neuron: weigh, add, and pass the sum through g."""

from itertools import product

import numpy as np

from neuronlab.core.activations import STEP, Activation, find_activation, step
from neuronlab.core.arrays import Array, Numbers


class Neuron:
    """One neuron, or a layer of them: then w has a row, and b an entry, for each.

    Each method takes one input x, or a table with one input in each row.
    """

    def __init__(self, w: Numbers, b: Numbers = 0.0, g: Activation | str = STEP) -> None:
        self.w: Array = np.array(w, dtype=float)
        self.b: Numbers = np.array(b, dtype=float) if np.ndim(b) else float(b)
        self.g = find_activation(g)
        if self.w.ndim not in (1, 2) or np.shape(self.b) not in ((), self.w.shape[:-1]):
            raise ValueError("Give a list of weights and one bias, or a row of weights and a bias for each neuron.")

    @classmethod
    def with_threshold(cls, w: Numbers, threshold: float, g: Activation | str = STEP) -> "Neuron":
        return cls(w, -threshold, g)

    @classmethod
    def from_weights(cls, weights: Array, g: Activation | str = STEP) -> "Neuron":
        """From weights as training keeps them, with the bias last."""
        return cls(weights[..., :-1], weights[..., -1], g)

    def __repr__(self) -> str:
        return f"Neuron(w={self.w.tolist()}, b={np.array(self.b).tolist()}, g={self.g})"

    @property
    def threshold(self) -> Numbers:
        return -self.b

    def weighted_sum(self, x: Numbers) -> Numbers:
        return np.asarray(x).dot(self.w.T)

    def z(self, x: Numbers) -> Numbers:
        return self.weighted_sum(x) + self.b

    def output(self, x: Numbers) -> Numbers:
        return self.g(self.z(x))

    def slope(self, x: Numbers) -> Numbers:
        """g′(z): how much the output moves for each unit that z moves."""
        return self.g.slope(self.z(x))

    def input_slopes(self, x: Numbers) -> Array:
        """How much the output moves for each unit that each input moves."""
        return np.expand_dims(self.slope(x), -1) * self.w

    def expected_change(self, x: Numbers, nudge: Numbers) -> Numbers:
        """What the slope says a small nudge to the weights will do to the output."""
        return self.slope(x) * np.dot(x, np.transpose(nudge))

    def nudged(self, nudge: Numbers) -> "Neuron":
        return Neuron(self.w + nudge, self.b, self.g)

    def fires(self, x: Numbers) -> Numbers:
        """Whether the sum reaches the threshold, whatever g is."""
        return step(self.z(x)) == 1


def input_cases(count: int) -> Array:
    """Every on-or-off pattern of `count` inputs, in counting order: 00, 01, 10, 11."""
    return np.array(list(product((0.0, 1.0), repeat=count)))
