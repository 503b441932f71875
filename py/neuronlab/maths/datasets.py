"""Seeded toy data with two inputs.

Labels alternate 1, 0, 1, 0, and a larger size only adds points. Coordinates have two decimals, so that
the arithmetic on screen can be checked by hand.
"""

from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.rules import plus_or_minus

# No point has a larger x₁ or x₂, of either sign.
LIMITS = (1.8, 1.45)
# Unit vectors across and along the line through the origin that parts the two clouds.
ACROSS = np.array([0.6, 0.8])
ALONG = np.array([0.8, -0.6])


# x₁, x₂ and the label.
type Point = tuple[float, float, int]


class Points(NamedTuple):
    X: Array
    y: Array


def _points(X: Array, y: Array) -> Points:
    return Points(np.clip(X, np.negative(LIMITS), LIMITS).round(2), y)


def _labels(size: int) -> Array:
    return 1.0 - np.arange(size) % 2


def _blob(size: int, seed: int) -> Array:
    """Points in the unit disc, densest in the middle."""
    radius, turn = Chance(seed).uniform((size, 2)).T
    return radius[:, np.newaxis] ** 0.7 * np.column_stack([np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)])


def two_clouds(size: int = 50, gap: float = 0.1, seed: int = 0) -> Points:
    """Two clouds, with an empty band at least `gap` wide through the origin. A negative gap overlaps them."""
    y, (u, v) = _labels(size), _blob(size, seed).T
    # Staggered, so that the line halfway between the clouds' centres is not good enough.
    across = gap / 2 + 0.55 * np.maximum(0.0, u + 0.8)
    along = 0.35 + 1.15 * v
    return _points(plus_or_minus(y)[:, np.newaxis] * (np.outer(across, ACROSS) + np.outer(along, ALONG)), y)


def overlapping_clouds(size: int = 50, seed: int = 0) -> Points:
    y = _labels(size)
    return _points(np.outer(0.45 * plus_or_minus(y), ACROSS) + 1.08 * _blob(size, seed), y)


def xor(size: int = 50, seed: int = 0) -> Points:
    """Four clouds, labelled 1 where the inputs differ in sign.

    Every ‖x‖² + 1 is below 4, so that the delta rule is stable at η = 0.5.
    """
    corners = np.array([[-1, 1], [1, 1], [1, -1], [-1, -1]])[np.arange(size) % 4]
    return _points(0.83 * corners + 0.54 * _blob(size, seed), _labels(size))


def far_outliers(size: int = 50, seed: int = 0) -> Points:
    """Two small clouds with a gap. One point in six is far away, on its own class's side."""
    X, y = two_clouds(size, 0.3, seed)
    X = 0.55 * X - [0.85, 0.65]
    far = np.arange(size) % 6 == 4
    X[far] = [1.45, 1.1] + 0.33 * _blob(size, seed)[far]
    return _points(X, y)


def flip_labels(y: Array, share: float, seed: int = 0) -> Array:
    """Flip this share of the labels. A larger share flips the same ones and more."""
    chosen = Chance(seed).order(len(y))[: round(share * len(y))]
    flipped = y.copy()
    flipped[chosen] = 1 - y[chosen]
    return flipped


def with_product(X: Array) -> Array:
    """Add x₁ × x₂ as a third input."""
    return np.column_stack([X, X[:, 0] * X[:, 1]])
