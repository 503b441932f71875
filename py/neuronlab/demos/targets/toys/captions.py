"""Targets from the words beside a picture, as for CLIP."""

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import softmax_error
from neuronlab.demos.targets.toys.common import HELD_OUT, NAMES, PER_PASS, PIXELS, DigitToy, Example, hits


def spelling_codes(captions: tuple[str, ...]) -> Array:
    """A fixed code of length 1 for each caption: how often it uses each letter."""
    letters = sorted(set("".join(captions)))
    counts = np.array([[caption.count(letter) for letter in letters] for caption in captions])
    return counts / np.sqrt((counts**2).sum(axis=1, keepdims=True))


def caption_error(batch: Array, z: Array) -> Array:
    """Towards the picture's own caption, which is first, and away from the rest."""
    y = np.arange(len(batch)) == 0
    matches = batch @ z
    return batch.T @ softmax_error(y, matches)


class Captions(DigitToy):
    """The target is which caption in the batch came with the picture."""

    CODES = spelling_codes(NAMES)

    def __init__(self, batch: int = 4, seed: int = 0) -> None:
        self.batch = batch
        super().__init__(np.zeros((self.CODES.shape[1], PIXELS + 1)), seed)

    def batches(self, lap: int) -> Array:
        """For each digit, its own caption and then its rivals."""
        draws = self.chance(lap, 1).uniform((PER_PASS, len(NAMES)))
        draws[np.arange(PER_PASS), self.labels[self.rows(lap)]] = -1
        return np.argsort(draws, axis=1, kind="stable")[:, : self.batch]

    def teach(self, lap: int, part: slice) -> None:
        x = with_bias_input(self.images[self.rows(lap)[part]] - self.mean)
        learn(self.weights, zip(x, self.CODES[self.batches(lap)[part]], strict=True), caption_error, eta=0.1)

    def matches(self, images: Array) -> Array:
        """The dot product of each picture's code with each caption's."""
        return with_bias_input(images - self.mean) @ self.weights.T @ self.CODES.T

    def score(self) -> tuple[float]:
        return (hits(self.matches(self.images[:HELD_OUT]), self.labels[:HELD_OUT]),)

    def grid(self) -> tuple[Array, Array]:
        """A held-out digit of each kind, and the probability that each (columns) gives to each name (rows)."""
        images = self.images[[self.labels.tolist().index(label) for label in range(len(NAMES))]]
        return images, softmax(self.matches(images)).T

    def example(self) -> Example:
        x, batch = self.images[self.row], np.sort(self.batches(self.lap)[self.place])
        guess = softmax(self.matches(x[np.newaxis])[0, batch])
        return Example(x, (batch == self.labels[self.row]) * 1.0, guess, [NAMES[label] for label in batch])
