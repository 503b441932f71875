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


def _zeros(p: list[float], q: list[float], at_p: float, at_q: float) -> list[tuple[float, ...]]:
    """Where z = 0 between p and q, given z at both. An end that is a tie counts."""
    if min(abs(at_p), abs(at_q)) > TIE and at_p * at_q < 0:
        return [tuple(start + (end - start) * at_p / (at_p - at_q) for start, end in zip(p, q, strict=True))]
    return [tuple(end) for end, z in ((p, at_p), (q, at_q)) if abs(z) <= TIE]


def crossings(edges: Array, z: Array) -> Array:
    """Where z = 0 on the edges, given z at both ends of each."""
    points = {point for ends, both in zip(edges.tolist(), z.tolist(), strict=True) for point in _zeros(*ends, *both)}
    return np.array(sorted(points)).reshape(-1, edges.shape[-1])


def in_order(corners: Array, flat: Array) -> Array:
    """The corners of a convex shape, in order around it. `flat` holds the same corners in two dimensions."""
    if len(corners) < 3:
        return corners
    spokes = flat - flat.mean(axis=0)
    return corners[np.argsort(np.arctan2(spokes[:, 1], spokes[:, 0]))]


def cut(w: Numbers, b: float, box: Box) -> tuple[Array, Array, Array]:
    """The two ends of the line z = 0 within the box, the part of the box that fires, and the part that does not.

    The line has no ends if it misses the box, or if there is no line.
    """
    corners = box.corners()
    if not has_boundary(w):
        with np.errstate(over="ignore", invalid="ignore"):
            return _uncut(corners, step(corners @ w + b).sum() > 2)
    places, z = corners.tolist(), (corners @ along(w, 1.0) + float(b) / length(w)).tolist()
    line, fires, silent = [], [], []
    for k in range(4):
        zeros = [point for point in _zeros(places[k - 1], places[k], z[k - 1], z[k]) if point not in line]
        line += zeros
        fires += zeros + [places[k]] * (z[k] >= -TIE)
        silent += zeros + [places[k]] * (z[k] < -TIE)
    if len(line) < 2:
        return _uncut(corners, sum(z) > 0)
    return np.array([min(line), max(line)]), np.array(fires), np.array(silent)


def _uncut(corners: Array, fires: bool) -> tuple[Array, Array, Array]:
    return (corners[:0], corners, corners[:0]) if fires else (corners[:0], corners[:0], corners)


def boundary_line(w: Numbers, b: float, box: Box) -> Array:
    return cut(w, b, box)[0]
