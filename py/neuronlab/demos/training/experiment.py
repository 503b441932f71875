"""The points and the runs that one choice of settings gives."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import with_bias_input
from neuronlab.core.rules import PERCEPTRON, RULES, Rule
from neuronlab.core.scores import accuracy
from neuronlab.demos.training.learner import Learner, Snapshot
from neuronlab.demos.training.novikoff import Separation, best_separation
from neuronlab.maths import datasets
from neuronlab.maths.datasets import Point, Points

HELD_OUT_SIZE = 200
# Added to a seed, so that each use of chance has a stream of its own.
ORDER, FLIPS, HELD_OUT, START = 1000, 2000, 3000, 4000


class Settings(NamedTuple):
    """The fields of the State on which a run depends."""

    rule: str
    data: str
    eta: float
    flip: float
    gap: float
    size: int
    start: str
    bias: bool
    product: bool
    seed: int
    order: int
    guess: int
    points: tuple[Point, ...]

    def draw(self, size: int, seed: int) -> Points:
        if self.data == "own":
            table = np.array(self.points)
            return Points(table[:, :2], table[:, 2])
        if self.data == "clouds":
            return datasets.two_clouds(size, self.gap, seed)
        makers = {"overlap": datasets.overlapping_clouds, "xor": datasets.xor, "outliers": datasets.far_outliers}
        return makers[self.data](size, seed)


class Experiment:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.has_bias = settings.bias and settings.rule != "starts"
        X, y = settings.draw(settings.size, settings.seed)
        self.points = Points(X, datasets.flip_labels(y, settings.flip / 100, FLIPS + settings.seed))
        self.size, self.is_flipped = len(y), self.points.y != y
        # Nothing can draw more points like those that a student has placed.
        self.held_out = None if settings.data == "own" else settings.draw(HELD_OUT_SIZE, HELD_OUT + settings.seed)
        order = Chance(ORDER + settings.order).order(len(y))
        inputs, labels = self.inputs(X[order]), self.points.y[order]
        self.learners = [Learner(inputs, labels, rule, settings.eta, start) for rule, start in self._contestants()]
        self._latest: tuple[int, list[Snapshot]] | None = None

    def at(self, seen: int) -> list[Snapshot]:
        if self._latest is None or self._latest[0] != seen:
            self._latest = seen, [learner.at(seen) for learner in self.learners]
        return self._latest[1]

    def held_out_accuracy(self, weights: Array) -> float | None:
        return accuracy(self.held_out.y, self.inputs(self.held_out.X) @ weights) if self.held_out else None

    def inputs(self, X: Array) -> Array:
        return with_bias_input(datasets.with_product(X) if self.settings.product else X, self.has_bias)

    @cached_property
    def separation(self) -> Separation | None:
        return best_separation(self.learners[0].inputs, self.learners[0].labels)

    def _contestants(self) -> list[tuple[Rule, Array]]:
        shown = self.settings.rule
        w1, w2, w3, b = Chance(START + self.settings.guess).uniform(4, -0.8, 0.8).round(2)
        product = [w3] if self.settings.product else []
        guess = np.array([w1, w2, *product, b * self.has_bias])
        if shown == "starts":
            # A quarter turn apart, so that the two guesses never begin alike.
            return [(PERCEPTRON, start) for start in (np.zeros_like(guess), guess, np.array([w2, -w1, *product, 0]))]
        start = guess if self.settings.start == "random" else np.zeros_like(guess)
        return [(rule, start) for name, rule in RULES.items() if shown in (name, "all")]
