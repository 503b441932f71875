"""Targets from the words beside a picture, as for CLIP."""

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import softmax_error
from neuronlab.core.scores import accuracy
from neuronlab.demos.targets.toys.common import NAMES, PER_PASS, DigitToy, Example, chance_for
from neuronlab.training.run import Part


def spelling_codes(captions: tuple[str, ...]) -> Array:
    """A fixed code of length 1 for each caption: how often it uses each letter."""
    letters = sorted(set("".join(captions)))
    counts = np.array([[caption.count(letter) for letter in letters] for caption in captions])
    return counts / np.sqrt((counts**2).sum(axis=1, keepdims=True))


CODES = spelling_codes(NAMES)


def caption_error(captions: Array, z: Array) -> Array:
    """z is the picture's vector. It moves towards its own caption's, which is the first row, and away from the rest."""
    is_own = np.arange(len(captions)) == 0
    matches = captions @ z
    return captions.T @ softmax_error(is_own, matches)


class Captions(DigitToy):
    """The target is which caption in the batch came with the picture."""

    def __init__(self, batch: int = 4) -> None:
        super().__init__(CODES.shape[1])
        self.batch = batch

    def batches(self, part: Part) -> Array:
        """For each digit, its own caption and then its rivals."""
        tickets = chance_for(part, 1).uniform((PER_PASS, len(NAMES)))[part.places]
        # The lowest tickets get in, and its own is the lowest of all.
        tickets[np.arange(len(tickets)), self.drawn(part).labels] = -1
        return np.argsort(tickets, axis=1, kind="stable")[:, : self.batch]

    def teach(self, weights: Array, part: Part) -> None:
        X = with_bias_input(self.scaling.apply(self.drawn(part).images))
        learn(weights, zip(X, CODES[self.batches(part)], strict=True), caption_error, eta=0.1)

    def matches(self, weights: Array, images: Array) -> Array:
        """The dot product of each picture's code with each caption's."""
        return Neuron.from_weights(weights).z(self.scaling.apply(images)) @ CODES.T

    def score(self, weights: Array) -> float:
        return accuracy(self.held_out.labels, self.matches(weights, self.held_out.images))

    def grid(self, weights: Array) -> tuple[Array, Array]:
        """A held-out digit of each kind, and the probability that each (columns) gives to each name (rows)."""
        images = self.held_out.images[[self.held_out.labels.tolist().index(label) for label in range(len(NAMES))]]
        return images, softmax(self.matches(weights, images)).T

    def example(self, weights: Array, part: Part) -> Example:
        [image], [own] = self.drawn(part)
        batch = np.sort(self.batches(part)[0])
        guess = softmax(self.matches(weights, image)[batch])
        return Example(image, (batch == own) * 1.0, guess, [NAMES[label] for label in batch])
