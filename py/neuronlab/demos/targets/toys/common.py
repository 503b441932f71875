"""What the toys share: the digits, the length of a run, and the example that comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.rules import delta_error
from neuronlab.maths import bundled
from neuronlab.maths.pictures import WHITE
from neuronlab.training.lap_run import LapRun

NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SIDE = 8
PIXELS = SIDE * SIDE
HELD_OUT = 200
PER_PASS = 100
PASSES = 30


@cache
def digits() -> tuple[Array, Array]:
    """Rows of pixels from 0 to 1, and their labels, mixed once. The first rows are never trained on."""
    stored = bundled.arrays("digits.npz")
    order = Chance(0).order(len(stored["labels"]))
    return stored["images"][order].reshape(-1, PIXELS) / WHITE, stored["labels"][order].astype(int)


def hits(scores: Array, right: Array) -> float:
    """The share of rows whose highest score is the right one. A tie earns its share of a guess."""
    best = scores == scores.max(axis=1, keepdims=True)
    return float(np.mean(best[np.arange(len(right)), right] / best.sum(axis=1)))


@dataclass(frozen=True)
class Example:
    """What a toy will learn from next, and its answer beforehand. `choices` names the entries of y."""

    x: Array
    y: Numbers
    guess: Numbers
    choices: Sequence[str] = ()

    @property
    def error(self) -> Numbers:
        return delta_error(self.y, self.guess)


class DigitToy(LapRun):
    """Each pass draws its digits afresh."""

    def __init__(self, start: Array, seed: int) -> None:
        self.images, self.labels = digits()
        self.mean = self.images[HELD_OUT:].mean(axis=0)
        self.seed = seed
        super().__init__(start, PER_PASS)

    def chance(self, lap: int, purpose: int) -> Chance:
        return Chance((self.seed << 32 | lap + 1) << 2 | purpose)

    def rows(self, lap: int) -> Array:
        return HELD_OUT + self.chance(lap, 0).integers(PER_PASS, len(self.images) - HELD_OUT)

    @property
    def row(self) -> int:
        """The digit that comes next."""
        return self.rows(self.lap)[self.place]
