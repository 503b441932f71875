"""Targets from people, as for ImageNet."""

import numpy as np

from neuronlab.core.activations import SOFTMAX
from neuronlab.core.arrays import Array
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import softmax_error
from neuronlab.core.scores import accuracy
from neuronlab.demos.targets.toys.common import NAMES, DigitToy, Example
from neuronlab.training.run import Part

DIGITS = "0123456789"
ONE_HOT = np.eye(len(NAMES))


class Labels(DigitToy):
    """The target is what a person said the digit is."""

    def __init__(self) -> None:
        super().__init__(len(NAMES))

    def teach(self, weights: Array, part: Part) -> None:
        images, labels = self.drawn(part)
        X = with_bias_input(self.scaling.apply(images))
        learn(weights, zip(X, ONE_HOT[labels], strict=True), softmax_error, eta=0.05)

    def score(self, weights: Array) -> float:
        return accuracy(self.held_out.labels, Neuron.from_weights(weights).z(self.scaling.apply(self.held_out.images)))

    def read(self, weights: Array, image: Array) -> Array:
        """The probability of each digit."""
        return np.asarray(Neuron.from_weights(weights, SOFTMAX).output(self.scaling.apply(image)))

    def example(self, weights: Array, part: Part) -> Example:
        [image], [label] = self.drawn(part)
        return Example(image, ONE_HOT[label], self.read(weights, image), DIGITS)
