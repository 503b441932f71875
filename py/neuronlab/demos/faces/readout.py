"""One sigmoid neuron with a weight for each pixel."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from neuronlab.core.activations import sigmoid, step
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn
from neuronlab.core.rules import logistic_error
from neuronlab.core.scores import accuracy
from neuronlab.maths.pictures import WHITE, Pictures
from neuronlab.training.lap_run import SLICE, LapRun

HOLD_OUT_EVERY = 5
# Inputs up to this size are kept ready. Larger sets stay as bytes, a quarter of the size, until they are needed.
KEPT_READY = 4_000_000


def correlation(first: Array, second: Array) -> float | None:
    """The cosine between two pictures, each less its mean. A flat one has none."""
    first, second = first - first.mean(dtype=float), second - second.mean(dtype=float)
    lengths = np.sqrt((first @ first) * (second @ second))
    return float(np.clip(first @ second / lengths, -1, 1)) if lengths > 1e-12 else None


def shuffled(labels: Array, chance: Chance) -> Array:
    """The same labels, dealt out evenly over both kinds, so that not even luck leaves a trace of the truth."""
    mixed = chance.order(len(labels))
    by_kind = mixed[np.argsort(labels[mixed], kind="stable")]
    dealt = np.empty_like(labels)
    dealt[by_kind] = np.diff(np.arange(len(labels) + 1, dtype=np.int64) * int(labels.sum()) // len(labels))
    return dealt


class Split:
    """Every fifth picture is held out. Of the rest, `share` are trained on, and their mean is the zero of x."""

    def __init__(self, pictures: Pictures, share: float = 1.0, shuffle_labels: bool = False, seed: int = 0) -> None:
        self.pictures = pictures
        self._pixels = pictures.images.reshape(len(pictures.images), -1)
        chance = Chance(seed)
        order = chance.order(len(self._pixels))
        pool = order[(order - seed) % HOLD_OUT_EVERY != 0]
        kinds = [pool[pictures.labels[pool] == label] for label in (1, 0)]
        self.training = np.sort(np.concatenate([kind[: max(2, round(share * len(kind)))] for kind in kinds]))
        self.held_out = np.arange(seed % HOLD_OUT_EVERY, len(self._pixels), HOLD_OUT_EVERY)
        # The labels that the neuron is told. Held-out pictures always keep their true ones.
        self.labels = pictures.labels.copy()
        if shuffle_labels:
            self.labels[self.training] = shuffled(self.labels[self.training], chance)
        self.mean = self._mean_of(self.training).astype(np.float32)
        self._ready = self.inputs(self._pixels) if self._pixels.size <= KEPT_READY else None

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
        X = np.ones((len(pixels), len(self.mean) + 1), dtype=np.float32)
        X[:, :-1] = pixels / np.float32(WHITE) - self.mean
        return X

    def rows(self, rows: Array) -> list[Array]:
        return list(self.inputs(self._pixels[rows])) if self._ready is None else [self._ready[i] for i in rows.tolist()]

    def z(self, rows: Array, weights: Array) -> Array:
        parts = [rows[first : first + SLICE] for first in range(0, len(rows), SLICE)]
        return np.array([weights.dot(x) for part in parts for x in self.rows(part)])


@dataclass(frozen=True)
class Reading:
    """Every step from one picture to the neuron's answer."""

    x: Array
    w: Array
    b: float

    @property
    def votes(self) -> Array:
        return self.w * self.x

    @property
    def votes_for(self) -> float:
        return float(self.votes[self.votes > 0].sum())

    @property
    def votes_against(self) -> float:
        return float(self.votes[self.votes < 0].sum())

    @property
    def z(self) -> float:
        return float(self.votes.sum()) + self.b

    @property
    def p(self) -> float:
        return float(sigmoid(self.z))

    @property
    def label(self) -> float:
        return float(step(self.z))


class Readout(LapRun):
    """Logistic regression from zero, with the pictures in a new order on each pass."""

    def __init__(self, split: Split, eta: float, decay: float, seed: int = 0) -> None:
        self.split, self.eta, self.decay, self.seed = split, eta, decay, seed
        self._held_out: tuple[int, Array] | None = None
        super().__init__(np.zeros(len(split.mean) + 1, dtype=np.float32), len(split.training))

    @property
    def w(self) -> Array:
        return self.weights[:-1]

    @property
    def b(self) -> float:
        return float(self.weights[-1])

    def order(self, lap: int) -> Array:
        return self.split.training[Chance(self.seed << 32 | lap + 1).order(self.per_pass)]

    def teach(self, lap: int, part: slice) -> None:
        rows = self.order(lap)[part]
        examples = zip(self.split.rows(rows), self.split.labels[rows].tolist(), strict=True)
        learn(self.weights, examples, logistic_error, self.eta, self.decay)

    def held_out_z(self) -> Array:
        if self._held_out is None or self._held_out[0] != self.seen:
            self._held_out = (self.seen, self.split.z(self.split.held_out, self.weights))
        return self._held_out[1]

    def score(self) -> tuple[float, float]:
        """Accuracy on the training pictures, and on the held-out ones."""
        split, y = self.split, self.split.labels
        training = accuracy(y[split.training], split.z(split.training, self.weights))
        held_out = accuracy(y[split.held_out], self.held_out_z())
        return training, held_out

    def correlation(self) -> float | None:
        return correlation(self.w, self.split.difference)

    def mistakes(self) -> Array:
        held_out = self.split.held_out
        return held_out[step(self.held_out_z()) != self.split.labels[held_out]]

    def read(self, image: Array) -> Reading:
        return Reading(self.split.inputs(image.reshape(1, -1))[0, :-1], self.w.copy(), self.b)
