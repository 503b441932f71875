"""What the toys share: the digits, the length of a run, and the example that comes next."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.rules import delta_error
from neuronlab.maths import bundled
from neuronlab.maths.pictures import WHITE
from neuronlab.training.holdout import Scaling, split
from neuronlab.training.run import Part, Run

NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SIDE = 8
PIXELS = SIDE * SIDE
HELD_OUT = 200
PER_PASS = 100
PASSES = 30


class Digits(NamedTuple):
    """Rows of pixels from 0 to 1, and their labels."""

    images: Array
    labels: Array


@cache
def digits() -> tuple[Digits, Digits]:
    """Those to train on, and those held out."""
    stored = bundled.arrays("digits.npz")
    images, labels = stored["images"].reshape(-1, PIXELS) / WHITE, stored["labels"].astype(int)
    training, held_out = split(Chance(0).order(len(labels)), how_many=lambda _: HELD_OUT)
    return Digits(images[training], labels[training]), Digits(images[held_out], labels[held_out])


def chance_for(seed: int, purpose: int) -> Chance:
    """A pass has separate draws for picking its pictures (0) and for whatever else it needs (1)."""
    return Chance(4 * seed + purpose)


class Example(NamedTuple):
    """What a toy will learn from next, and its answer beforehand. `choices` names the entries of y."""

    x: Array
    y: Numbers
    guess: Numbers
    choices: Sequence[str] = ()

    @property
    def error(self) -> Numbers:
        return delta_error(self.y, self.guess)


class Toy(ABC):
    """A way to learn. The weights are kept by its run, and begin as `start`."""

    start: Array

    def run(self, seed: int = 0) -> Run:
        return Run(self.teach, self.start, PER_PASS, seed=seed, length=PASSES * PER_PASS, score=self.score)

    @abstractmethod
    def teach(self, weights: Array, part: Part) -> None:
        """Learn from this part of a pass."""

    @abstractmethod
    def score(self, weights: Array) -> float:
        """How well these weights do, up to 1."""

    @abstractmethod
    def example(self, weights: Array, part: Part) -> Example:
        """The first example of this part."""


class DigitToy(Toy):
    def __init__(self, outputs: int) -> None:
        self.training, self.held_out = digits()
        self.scaling = Scaling(self.training.images.mean(axis=0))
        self.start = np.zeros((outputs, PIXELS + 1))

    def drawn(self, part: Part) -> Digits:
        """Each pass draws its digits afresh."""
        rows = chance_for(part.seed, 0).integers(PER_PASS, len(self.training.labels))[part.places]
        return Digits(self.training.images[rows], self.training.labels[rows])
