"""A digit that the student draws: its strokes, their spelling in a link, and the pixels that the toy is given."""

import re
from functools import lru_cache
from itertools import pairwise

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.targets.toys.common import SIDE

# A point is two of these: across, and then up. The pen is lifted at each LIFT.
PLACES = "0123456789abcdefghijklmnopqrstuv"
LIFT = "-"
PAD = len(PLACES)
MOST_CHARACTERS = 1200
SPELLING = re.compile(f"([{PLACES}]{{2}}|{LIFT})*")
# The training digits are as tall as their picture, at most about this wide, and written with a thick pen.
WIDEST, PEN = 16, 3.2


def point(x: float, y: float) -> str:
    return "".join(PLACES[min(max(round(place), 0), PAD - 1)] for place in (x, y))


def strokes(drawing: str) -> list[Array]:
    """Each has a row of x and y for each of its points."""
    return [np.array([*map(PLACES.index, stroke)]).reshape(-1, 2) for stroke in drawing.split(LIFT) if stroke]


def _along(stroke: Array) -> Array:
    """Points that lie close together, all the way along."""
    between = [np.linspace(a, b, np.abs(b - a).max(), endpoint=False) for a, b in pairwise(stroke)]
    return np.concatenate([*between, stroke[-1:]])


@lru_cache(maxsize=1)
def pixels(drawing: str) -> Array:
    """Prepared as the training digits were: stretched, centred, and shrunk to the share of ink in each square."""
    ink = np.zeros((PAD, PAD), dtype=bool)
    if lines := strokes(drawing):
        points = np.concatenate([_along(stroke) for stroke in lines])
        low, high = points.min(axis=0), points.max(axis=0)
        width, height = np.maximum(high - low, 1)
        stretch = (PAD - 2 * PEN) / max(width, height)
        points = (points - (low + high) / 2) * [min(stretch, WIDEST / width), -stretch] + (PAD - 1) / 2
        down, across = np.indices(ink.shape)
        for x, y in set(map(tuple, points.round().tolist())):
            ink |= (across - x) ** 2 + (down - y) ** 2 <= PEN**2
    return ink.reshape(SIDE, PAD // SIDE, SIDE, PAD // SIDE).mean(axis=(1, 3)).ravel()
