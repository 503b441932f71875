"""Boundaries met in training: many straight ones at once, and the curved one of z = w₁x₁ + w₂x₂ + w₃x₁x₂ + b.

Hold either input still and that z is a straight line in the other, so its boundary crosses each row and each column
of the picture at most once. The picture is the square from −extent to extent, and weights have the bias last.
"""

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array

GRID = np.linspace(-1, 1, 25)
# Stands in for a slope of exactly 0, whose crossing lies infinitely far away.
TINY = 1e-15


def straight_lines(table: Array, extent: float) -> Array:
    """Two ends, outside the picture, for each row (w₁, w₂, b) whose line may cross it."""
    lengths = np.hypot(table[:, 0], table[:, 1])
    near = np.abs(table[:, 2]) < 2 * extent * lengths
    scaled = table[near] / lengths[near, np.newaxis]
    middle, along = -scaled[:, 2:] * scaled[:, :2], 2 * extent * scaled[:, 1::-1] * [-1, 1]
    return np.stack([middle - along, middle + along], axis=1)


def _ratio(height: Array, slope: Array) -> Array:
    return height / np.where(np.abs(slope) < TINY, TINY, slope)


def _columns(weights: Array, extent: float) -> tuple[Array, Array, Array]:
    """Values of x₁, close together where the boundary is steep, with z at x₂ = 0 and the slope of z along x₂."""
    w1, w2, w3, b = weights
    b += TIE  # A tie fires. This also parts two crossing lines into two branches.
    grid = extent * GRID
    on_rows = _ratio(-(w2 * grid + b), w1 + w3 * grid)
    # The boundary can stand upright: look just to each side of where it would.
    upright = np.add.outer([_ratio(-w2, w3), on_rows[0]], [-1e-6, 1e-6]).ravel()
    x1 = np.sort(np.clip(np.concatenate([grid, on_rows, upright]), -extent, extent))
    return x1, w1 * x1 + b, w2 + w3 * x1


def firing_region(weights: Array, extent: float) -> Array:
    """One outline around all that fires. It runs along the edge, with no area, where nothing does."""
    x1, height, slope = _columns(weights, extent)
    crossing = np.clip(_ratio(-height, slope), -extent, extent)
    low = np.where(height - extent * slope >= 0, -extent, crossing)
    high = np.where(height + extent * slope >= 0, extent, crossing)
    return np.column_stack([np.append(x1, x1[::-1]), np.append(low, high[::-1])])


def branches(weights: Array, extent: float) -> list[Array]:
    """The curve z = 0, in up to two pieces. They may run a little way out of the picture."""
    x1, height, slope = _columns(weights, extent)
    curve = np.column_stack([x1, np.clip(_ratio(-height, slope), -2 * extent, 2 * extent)])
    return [curve[side] for side in (slope >= 0, slope < 0) if side.any()]
