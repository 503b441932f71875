"""One sigmoid neuron with a weight for each pixel."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import logistic_error
from neuronlab.core.scores import accuracy
from neuronlab.maths.pictures import WHITE, Pictures
from neuronlab.training.holdout import Scaling, split
from neuronlab.training.run import SLICE, Part, Run

HOLD_OUT_EVERY = 5
# Inputs up to this size are kept ready. Larger sets stay as bytes, a quarter of the size, until they are needed.
KEPT_READY = 4_000_000


def correlation(first: Array, second: Array) -> float | None:
    """The cosine between two pictures, each less its mean. A flat one has none."""
    first, second = first - first.mean(), second - second.mean()
    lengths = np.sqrt((first @ first) * (second @ second))
    return float(np.clip(first @ second / lengths, -1, 1)) if lengths > 1e-12 else None


def shuffled(labels: Array, chance: Chance) -> Array:
    """The same labels, dealt out evenly over both kinds, so that not even luck leaves a trace of the truth."""
    mixed = chance.order(len(labels))
    queue = [*mixed[labels[mixed] == 0], *mixed[labels[mixed] == 1]]
    # A picture gets a 1 whenever the fair share of 1s for the queue so far reaches another whole number.
    ones, dealt = int(labels.sum()), np.empty_like(labels)
    dealt[queue] = np.diff([served * ones // len(queue) for served in range(len(queue) + 1)])
    return dealt


@lru_cache(maxsize=2)
def pass_order(seed: int, count: int) -> Array:
    return Chance(seed).order(count)


class Score(NamedTuple):
    training: float
    held_out: float
    held_out_z: Array


class Reading(NamedTuple):
    """One picture as an input, each pixel times its weight, and the sums of the positive and the negative products."""

    x: Array
    votes: Array
    votes_for: float
    votes_against: float


class Examples:
    """Every fifth picture is held out. Of the rest, `share` are trained on, and their mean is the zero of x."""

    def __init__(self, pictures: Pictures, share: float = 1.0, shuffle_labels: bool = False, seed: int = 0) -> None:
        self.pictures, self.seed = pictures, seed
        self._pixels = pictures.images.reshape(len(pictures.images), -1)
        chance = Chance(seed)
        order = chance.order(len(self._pixels))
        self.held_out = np.arange(seed % HOLD_OUT_EVERY, len(order), HOLD_OUT_EVERY)
        others = order[order % HOLD_OUT_EVERY != seed % HOLD_OUT_EVERY]
        _, chosen = split(others, pictures.labels, how_many=lambda of_a_kind: max(2, round(share * of_a_kind)))
        self.training = np.sort(chosen)
        # The labels that the neuron is told. Held-out pictures always keep their true ones.
        self.labels = pictures.labels.copy()
        if shuffle_labels:
            self.labels[self.training] = shuffled(self.labels[self.training], chance)
        self.scaling = Scaling(self._mean_of(self.training).astype(np.float32))
        self._in_use = np.concatenate([self.training, self.held_out])
        self._ready = self.inputs(self._pixels[self._in_use]) if self._pixels.size <= KEPT_READY else None

    def _mean_of(self, rows: Array) -> Array:
        return self._pixels[rows].sum(axis=0, dtype=np.uint32) / len(rows) / WHITE

    @cached_property
    def means(self) -> tuple[Array, Array]:
        """The mean training picture labelled 1, and the mean labelled 0."""
        told = self.labels[self.training]
        return self._mean_of(self.training[told == 1]), self._mean_of(self.training[told == 0])

    @property
    def difference(self) -> Array:
        return self.means[0] - self.means[1]

    @property
    def baseline(self) -> float:
        """The held-out accuracy of always giving the commoner training label."""
        return float(np.mean(self.labels[self.held_out] == (self.labels[self.training].mean() >= 0.5)))

    def inputs(self, pixels: Array) -> Array:
        """Rows of brightness from 0 to 1, less the training mean, each ending in the bias input."""
        X = np.ones((len(pixels), pixels.shape[1] + 1), dtype=np.float32)
        X[:, :-1] = self.scaling.apply(pixels / np.float32(WHITE))
        return X

    def X(self, places: Array | slice) -> Array:
        """The inputs at these places in the line of pictures: first the training ones, and then the held-out ones."""
        return self.inputs(self._pixels[self._in_use[places]]) if self._ready is None else self._ready[places]

    def z(self, weights: Array) -> Array:
        """For the whole line. A Neuron would first copy every picture in double precision."""
        firsts = range(0, len(self._in_use), SLICE)
        return np.concatenate([self.X(slice(first, first + SLICE)).dot(weights) for first in firsts])

    def places(self, part: Part) -> Array:
        """Each pass takes the training pictures in a new order."""
        return pass_order(part.seed, len(self.training))[part.places]

    def told(self, part: Part) -> list[float]:
        return self.labels[self.training[self.places(part)]].tolist()

    def score(self, weights: Array) -> Score:
        """The same test, on the pictures that it trained on and on those that it never saw."""
        training_z, held_out_z = np.split(self.z(weights), [len(self.training)])
        training = accuracy(self.labels[self.training], training_z)
        held_out = accuracy(self.labels[self.held_out], held_out_z)
        return Score(training, held_out, held_out_z.copy())

    def mistakes(self, score: Score) -> list[int]:
        """Which held-out pictures it gets wrong, counting from 1."""
        return (np.flatnonzero(step(score.held_out_z) != self.labels[self.held_out]) + 1).tolist()

    def run(self, eta: float, decay: float) -> Run:
        """Logistic regression, from zero."""

        def teach(weights: Array, part: Part) -> None:
            places = self.places(part)
            # Row by row, ready inputs need no copying.
            X = self.X(places) if self._ready is None else [self._ready[place] for place in places.tolist()]
            learn(weights, zip(X, self.told(part), strict=True), logistic_error, eta, decay)

        start = np.zeros(self._pixels.shape[1] + 1, dtype=np.float32)
        return Run(teach, start, len(self.training), seed=self.seed, score=self.score)

    def read(self, image: Array, neuron: Neuron) -> Reading:
        x = self.inputs(image.reshape(1, -1))[0, :-1]
        votes = neuron.w * x
        return Reading(x, votes, votes[votes > 0].sum(), votes[votes < 0].sum())
