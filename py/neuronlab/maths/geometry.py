"""The dot product as a picture: lengths, angles, and the line or plane on which z = 0.

Angles are in degrees. A shape is a table with one corner in each row, and no rows when there is nothing to draw.
A question with no answer, such as the offset of the boundary when w = 0, gives None.
"""

import math
from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import TIE, step
from neuronlab.core.arrays import Array, Numbers


class Box(NamedTuple):
    """The part of the plane that a picture shows."""

    left: float
    right: float
    bottom: float
    top: float

    def corners(self) -> Array:
        left, right, bottom, top = self
        return np.array([(left, bottom), (right, bottom), (right, top), (left, top)], dtype=float)


def length(v: Numbers) -> float:
    """‖v‖, by Pythagoras."""
    return math.hypot(*v)


def direction(degrees: Numbers) -> Array:
    """The vector of length 1 at each angle, anticlockwise from the first axis."""
    radians = np.radians(degrees)
    return np.stack([np.cos(radians), np.sin(radians)], axis=-1)


def heading(v: Numbers) -> float:
    """The angle of v from the first axis, from 0 to 360."""
    return math.degrees(math.atan2(v[1], v[0])) % 360


def arc(start: Numbers, end: Numbers, points: int = 25) -> Array:
    """Points on the unit circle from one vector's direction to another's, the short way round."""
    turn = (heading(end) - heading(start) + 180) % 360 - 180
    return direction(heading(start) + np.linspace(0, turn, points))


def cosine(w: Numbers, x: Numbers) -> float | None:
    """cos φ. A vector of length 0 points nowhere, so it makes no angle."""
    w_length, x_length = length(w), length(x)
    if min(w_length, x_length) <= TIE:
        return None
    # Rounding errors would put parallel vectors a little apart, or their cosine beyond 1.
    return round(float(np.dot(w, x)) / (w_length * x_length), 14)


def angle(w: Numbers, x: Numbers) -> float | None:
    """φ, from 0 to 180."""
    cos_phi = cosine(w, x)
    return None if cos_phi is None else math.degrees(math.acos(cos_phi))


def has_boundary(w: Numbers) -> bool:
    """With w = 0 every input gives the same z, so nothing divides them. Nor do weights that have overflowed."""
    return TIE < length(w) < math.inf


def projection(w: Numbers, x: Numbers) -> float | None:
    """How far x reaches along w: negative if it points backwards."""
    return float(np.dot(w, x)) / length(w) if has_boundary(w) else None


def offset(w: Numbers, b: float) -> float | None:
    """How far along w the boundary lies from the origin."""
    return -b / length(w) if has_boundary(w) else None


def along(w: Numbers, distance: Numbers) -> Array:
    """The point that lies this far from the origin in the direction of w, which must not be 0."""
    return np.multiply.outer(distance, w) / length(w)


def crossings(edges: Array, z: Array) -> Array:
    """Where z = 0 on the edges, given z at both ends of each. An end that is a tie counts, once."""
    z = np.where(np.abs(z) <= TIE, 0.0, z)
    points = [p for p, at_p in zip(edges.reshape(-1, edges.shape[-1]).tolist(), z.flat, strict=True) if at_p == 0]
    for (p, q), (at_p, at_q) in zip(edges, z.tolist(), strict=True):
        if at_p * at_q < 0:
            points.append((p + (q - p) * at_p / (at_p - at_q)).tolist())
    return np.array(sorted(set(map(tuple, points)))).reshape(-1, edges.shape[-1])


def in_order(corners: Array, flat: Array) -> Array:
    """The corners of a convex shape, in order around it. `flat` holds the same corners in two dimensions."""
    if len(corners) < 3:
        return corners
    spokes = flat - flat.mean(axis=0)
    return corners[np.argsort(np.arctan2(spokes[:, 1], spokes[:, 0]))]


def boundary_line(w: Numbers, b: float, box: Box) -> Array:
    """The two ends of the line z = 0 within the box. No ends if it misses the box or there is no line."""
    if not has_boundary(w):
        return np.empty((0, 2))
    edges = box.corners()[[(0, 1), (1, 2), (2, 3), (3, 0)], :]
    ends = crossings(edges, edges @ along(w, 1.0) + b / length(w))
    return ends[[0, -1]] if len(ends) > 1 else ends[:0]


def half_planes(w: Numbers, b: float, box: Box) -> tuple[Array, Array]:
    """The part of the box where the neuron fires, and the part where it does not."""
    corners, line = box.corners(), boundary_line(w, b, box)
    with np.errstate(over="ignore", invalid="ignore"):
        fires = step(corners @ w + b) == 1
    if not len(line):
        return (corners, corners[:0]) if fires.sum() > 2 else (corners[:0], corners)
    on, off = np.vstack([corners[fires], line]), np.vstack([corners[~fires], line])
    return in_order(on, on), in_order(off, off)
