"""Whether the perceptron rule will stop, and after how many mistakes at most (Novikoff 1962)."""

import math
from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array
from neuronlab.core.rules import plus_or_minus


class Separation(NamedTuple):
    """The boundary that keeps furthest from every example."""

    direction: Array  # Its weights, scaled to length 1.
    margin: float  # γ, its distance from the nearest example.
    radius: float  # R, the length of the longest input.


def best_separation(inputs: Array, labels: Array) -> Separation | None:
    """None if no weights get every label right. For a bias, the inputs must include the one that is always 1."""
    # Right on every example means w·(yx) > 0 for all of them, so the origin must lie outside their hull.
    signed = plus_or_minus(labels)[:, np.newaxis] * inputs
    nearest = _nearest_to_origin(signed)
    direction = nearest / max(math.hypot(*nearest), TIE)
    margin = float((signed @ direction).min())
    return Separation(direction, margin, math.sqrt((inputs**2).sum(axis=1).max())) if margin > TIE else None


def mistake_bound(best: Separation, start: Array, eta: float) -> float:
    """(R/γ)² from w = 0. From another start, the same argument gives the root of a quadratic."""
    # After M mistakes w/η reaches at least head_start + Mγ along the best direction,
    # yet its squared length is at most ‖start/η‖² + MR².
    head_start, squared_length = float(start @ best.direction) / eta, float(start @ start) / eta**2
    half = best.radius**2 / 2 - head_start * best.margin
    sideways = max(0.0, squared_length - head_start**2)
    return (half + math.sqrt(half**2 + best.margin**2 * sideways)) / best.margin**2


def _nearest_to_origin(points: Array) -> Array:
    """The point of their convex hull that is nearest to the origin, by Wolfe's method (1976)."""
    corners, shares = points[:1], np.ones(1)
    nearest = points[0]
    while True:
        # The point that lies furthest towards the origin joins the corners, with no share yet.
        newcomer = points[np.argmin(points @ nearest)]
        corners, shares = _descend(np.vstack([corners, newcomer]), np.append(shares, 0.0))
        nearer = shares @ corners
        if nearer @ nearer >= nearest @ nearest * (1 - 1e-12):
            return nearest
        nearest = nearer


def _descend(corners: Array, shares: Array) -> tuple[Array, Array]:
    """Move a mixture of corners towards the origin, dropping each corner whose share runs out."""
    while True:
        ideal = _nearest_mixture(corners)
        if ideal.min() >= 0:
            return corners[ideal > 0], ideal[ideal > 0]
        falling = np.flatnonzero(ideal < 0)
        room = shares[falling] / (shares[falling] - ideal[falling])
        spent = falling[room.argmin()]
        shares = np.maximum(0.0, shares + room.min() * (ideal - shares))
        corners, shares = np.delete(corners, spent, axis=0), np.delete(shares, spent)


def _nearest_mixture(corners: Array) -> Array:
    """Shares that sum to 1, but may be negative, and mix the corners nearest to the origin.

    From the first corner, slide towards each of the others in turn. Each slide is at right angles to the earlier
    ones (Gram–Schmidt), so it undoes none of them.
    """
    first, *others = np.eye(len(corners))
    shares = first
    slides: list[Array] = []
    for other in others:
        slide = other - first
        for earlier in slides:
            slide = _without(slide, earlier, corners)
        if math.hypot(*(slide @ corners)) > TIE:
            shares = _without(shares, slide, corners)
            slides.append(slide)
    return shares


def _without(shares: Array, slide: Array, corners: Array) -> Array:
    """The mixture whose point is that of `shares`, less its shadow on the direction of `slide`."""
    point, direction = shares @ corners, slide @ corners
    return shares - (point @ direction) / (direction @ direction) * slide
