"""Targets from people, as for ImageNet."""

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import softmax_error
from neuronlab.demos.targets.toys.common import HELD_OUT, NAMES, PIXELS, DigitToy, Example, hits


class Labels(DigitToy):
    """The target is what a person said the digit is."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(np.zeros((len(NAMES), PIXELS + 1)), seed)

    def teach(self, lap: int, part: slice) -> None:
        rows = self.rows(lap)[part]
        x, y = with_bias_input(self.images[rows] - self.mean), np.eye(len(NAMES))[self.labels[rows]]
        learn(self.weights, zip(x, y, strict=True), softmax_error, eta=0.05)

    def guess(self, images: Array) -> Array:
        return softmax(with_bias_input(images - self.mean) @ self.weights.T)

    def score(self) -> tuple[float]:
        return (hits(self.guess(self.images[:HELD_OUT]), self.labels[:HELD_OUT]),)

    def example(self) -> Example:
        x, y = self.images[self.row], np.eye(len(NAMES))[self.labels[self.row]]
        return Example(x, y, self.guess(x[np.newaxis])[0], "0123456789")
