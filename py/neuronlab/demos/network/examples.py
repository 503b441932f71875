"""What a network learns from, and the examples that are held out to test it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from neuronlab.core.activations import LINEAR, SIGMOID, Activation
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.maths import datasets
from neuronlab.maths.datasets import LIMITS, Point, Points
from neuronlab.training.holdout import Scaling, split

HELD_OUT = 200
# More rows would crowd the picture, and slow it.
MOST_ROWS = 1000
# A table's columns are scaled to this standard deviation, which keeps nearly every row in the picture.
SPREAD = 0.6


@dataclass(frozen=True, eq=False)
class Examples:
    training: Points
    held_out: Points
    # A sigmoid for two classes, and linear for a number.
    output: Activation = SIGMOID
    # How a table's inputs and target were scaled.
    scaling: Scaling | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Examples) and self._content() == other._content()

    def __hash__(self) -> int:
        return hash(self._content())

    def _content(self) -> tuple[bytes, ...]:
        """Tables in different units may scale to the same points, and yet need different exports."""
        units = (self.scaling.mean, self.scaling.spread) if self.scaling else ()
        return tuple(part.tobytes() for part in (*self.training, *self.held_out, *units))

    @property
    def inputs(self) -> int:
        return self.training.X.shape[1]

    @property
    def has_classes(self) -> bool:
        return self.output is SIGMOID


NO_POINTS = Points(np.zeros((0, 2)), np.zeros(0))
NO_EXAMPLES = Examples(NO_POINTS, NO_POINTS)


def _polar(radius: Array, turns: Array) -> Array:
    return np.column_stack([radius * np.cos(2 * np.pi * turns), radius * np.sin(2 * np.pi * turns)])


def circle(size: int, seed: int) -> Points:
    """A disc inside a ring."""
    y, (out, turns) = 1.0 - np.arange(size) % 2, Chance(seed).uniform((size, 2)).T
    return Points(_polar(np.where(y, 0.7 * np.sqrt(out), 1.02 + 0.4 * out), turns), y)


def spiral(size: int, seed: int) -> Points:
    """Two arms, each of one and a half turns."""
    y, along = 1.0 - np.arange(size) % 2, Chance(seed).uniform(size, 0.01, 1) ** 0.6
    return Points(_polar(1.45 * along, 1.5 * along + y / 2), y)


def clouds(size: int, seed: int) -> Points:
    return datasets.two_clouds(size, 0.3, seed)


def curve(size: int, seed: int) -> Points:
    """One input, and a number to predict from it."""
    x = Chance(seed).uniform(size, -LIMITS[0], LIMITS[0]).round(2)
    return Points(x[:, np.newaxis], np.sin(2.6 * x))


SHAPES = {"xor": datasets.xor, "circle": circle, "spiral": spiral, "clouds": clouds, "curve": curve}


def _noisy(shape: str, size: int, noise: float, seed: int) -> Points:
    """Noise shifts each point by about this much: in any direction, or up and down from a curve."""
    (X, y), shift = SHAPES[shape](size, seed), noise * Chance(seed + 1).normal((size, 2))
    if X.shape[1] == 1:
        return Points(X, (y + shift[:, 0]).round(2))
    return Points(np.clip(X + shift, np.negative(LIMITS), LIMITS).round(2), y)


@lru_cache(maxsize=2)
def ready_made(shape: str, size: int, noise: float, seed: int) -> Examples:
    training, held_out = _noisy(shape, size, noise, 4 * seed), _noisy(shape, HELD_OUT, noise, 4 * seed + 2)
    return Examples(training, held_out, LINEAR if training.X.shape[1] == 1 else SIGMOID)


@lru_cache(maxsize=1)
def of_points(points: tuple[Point, ...]) -> Examples:
    table = np.array(points)
    return Examples(Points(table[:, :2], table[:, 2]), NO_POINTS)


def of_table(X: Array, y: Array, has_classes: bool, seed: int) -> Examples:
    """A fifth of the rows are held out. Scaling is fitted to the rest."""
    order = Chance(seed).order(len(y))[:MOST_ROWS]
    stay, aside = split(order, y if has_classes else None)
    table = np.column_stack([X, y])
    usual = Scaling.of(table[stay])
    mean, spread = usual.mean.copy(), usual.spread / SPREAD
    if has_classes:
        mean[-1], spread[-1] = 0, 1
    scaling = Scaling(mean, spread)
    training, held_out = (Points(rows[:, :-1], rows[:, -1]) for rows in map(scaling.apply, (table[stay], table[aside])))
    return Examples(training, held_out, SIGMOID if has_classes else LINEAR, scaling)
