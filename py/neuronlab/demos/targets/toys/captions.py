"""Targets from the words beside a picture, as for CLIP."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import softmax_error
from neuronlab.core.scores import accuracy
from neuronlab.demos.targets.toys.common import HELD_OUT, PER_PASS, Example, Toy, chance_for
from neuronlab.demos.targets.toys.shapes import CAPTIONS, CODES, WORDS, pictures
from neuronlab.training.holdout import Scaling
from neuronlab.training.run import Part

# Training meets neither these pictures nor these captions, not even as rivals.
NEVER_SEEN = ("a small red ring", "a large green plus", "a small blue cross", "a large blue ring")
SEEN = np.array([kind for kind, caption in enumerate(CAPTIONS) if caption not in NEVER_SEEN])


def caption_error(captions: Array, z: Array) -> Array:
    """z is the picture's vector. It moves towards its own caption's, which is the first row, and away from the rest."""
    is_own = np.arange(len(captions)) == 0
    matches = captions @ z
    return captions.T @ softmax_error(is_own, matches)


@lru_cache(maxsize=4)
def _whole_pass(seed: int) -> tuple[Array, Array]:
    """For each example, the kinds in an order of its own, and a picture of the first."""
    tickets = chance_for(seed, 0).uniform((PER_PASS, len(SEEN)))
    kinds = SEEN[np.argsort(tickets, axis=1, kind="stable")]
    return pictures(kinds[:, 0], chance_for(seed, 1)), kinds


class Captions(Toy):
    """The target is which caption in the batch came with the picture. Each word has a neuron."""

    def __init__(self, batch: int = 4) -> None:
        self.batch = batch
        self.held_out_kinds = np.resize([*map(CAPTIONS.index, NEVER_SEEN)], HELD_OUT)
        self.held_out = pictures(self.held_out_kinds, Chance(0))
        self.scaling = Scaling(pictures(SEEN, Chance(1)).mean(axis=0))
        self.start = np.zeros((len(WORDS), self.held_out.shape[1] + 1))

    def drawn(self, part: Part) -> tuple[Array, Array]:
        """The pictures, and for each a batch of captions: its own, and then its rivals."""
        images, kinds = _whole_pass(part.seed)
        return images[part.places], kinds[part.places, : self.batch]

    def teach(self, weights: Array, part: Part) -> None:
        images, batches = self.drawn(part)
        X = with_bias_input(self.scaling.apply(images))
        learn(weights, zip(X, CODES[batches], strict=True), caption_error, eta=0.2)

    def matches(self, weights: Array, images: Array) -> Array:
        """The dot product of each picture's vector with each caption's."""
        return Neuron.from_weights(weights).z(self.scaling.apply(images)) @ CODES.T

    def score(self, weights: Array) -> float:
        """Pictures of the kinds that it has never seen choose among all the captions."""
        return accuracy(self.held_out_kinds, self.matches(weights, self.held_out))

    def example(self, weights: Array, part: Part) -> Example:
        [image], [batch] = self.drawn(part)
        listed = np.sort(batch)
        guess = softmax(self.matches(weights, image)[listed])
        return Example(image, (listed == batch[0]) * 1.0, guess, [CAPTIONS[kind] for kind in listed])
