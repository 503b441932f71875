"""The points to be sorted, the neuron's output as a shade, and the cube of three inputs."""

import math
from functools import lru_cache
from itertools import combinations

import numpy as np

from neuronlab.core.activations import Activation
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.maths.datasets import two_clouds
from neuronlab.maths.geometry import Box, crossings, direction, has_boundary, in_order

LOGIC = {"and": (0, 0, 0, 1), "or": (0, 1, 1, 1), "xor": (0, 1, 1, 0)}
_CLOUDS, _CLOUD_LABELS = two_clouds(size=40, gap=0.4)
# Weather and company, scored from −5 to 5.
_WENT = [(-4, 4), (-2, 2.5), (-1, 4.5), (1, 1.5), (2.5, 3.5), (3, 0), (4.5, -0.5), (4.5, 2.5)]
_STAYED = [(-4.5, 0.5), (-3.5, -3), (-2.5, -0.5), (-1, -2), (0.5, -4), (2, -2.5), (4, -4), (-1.5, -4.5)]
STORIES = ("festival", "weekends")
# The four corners of a square.
SQUARES = (*LOGIC, "festival")
POINTS = {
    **{name: (input_cases(2), np.array(labels)) for name, labels in LOGIC.items()},
    # Enlarged to fill the plot, and mirrored so that the opening weights have to be turned.
    "clouds": (_CLOUDS * (-3, 3), _CLOUD_LABELS),
    "festival": (input_cases(2), np.array(LOGIC["and"])),
    "weekends": (np.array(_WENT + _STAYED, dtype=float), np.array([1] * len(_WENT) + [0] * len(_STAYED))),
}
CUBE = input_cases(3)
# Each edge is a pair of corners that differ in one input.
CUBE_EDGES = np.array([(p, q) for p, q in combinations(CUBE, 2) if np.abs(p - q).sum() == 1])
SAMPLES = 96
# The output at which the shade is deepest, for an activation without limits.
DEEPEST = 30


def sorted_rightly(neuron: Neuron, data: str) -> Array:
    points, labels = POINTS[data]
    return neuron.fires(points) == labels


def deepest_shades(g: Activation) -> tuple[float, float]:
    return (g.low, g.high) if math.isfinite(g.high - g.low) else (-DEEPEST, DEEPEST)


@lru_cache(maxsize=2)
def _grid(box: Box) -> Array:
    shares = (np.arange(SAMPLES) + 0.5) / SAMPLES
    across, up = box.left + shares * (box.right - box.left), box.top - shares * (box.top - box.bottom)
    return np.stack(np.meshgrid(across, up), axis=-1)


def shades(neuron: Neuron, box: Box) -> Array:
    """The output all over the box, scaled so that the deepest shades are −1 and 1."""
    low, high = deepest_shades(neuron.g)
    return (neuron.output(_grid(box)) - (low + high) / 2) / ((high - low) / 2)


def cube_section(w: Numbers, b: float) -> Array:
    """The shape in which the plane z = 0 cuts the cube of three inputs, each from 0 to 1."""
    if not has_boundary(w):
        return np.empty((0, 3))
    corners = crossings(CUBE_EDGES, CUBE_EDGES @ w + b)
    # Seen along the axis nearest to w, the shape keeps the order of its corners.
    return in_order(corners, np.delete(corners, np.argmax(np.abs(w)), axis=1))


def seen_from(points: Array, turn: float, tilt: float) -> Array:
    """Points of the cube as (rightwards, upwards, towards the viewer), measured from its centre.

    The cube is turned about its upright third axis, then tipped so that its top comes into view.
    """
    (cos_turn, sin_turn), (cos_tilt, sin_tilt) = direction([turn, tilt])
    turning = np.array([(cos_turn, -sin_turn, 0), (sin_turn, cos_turn, 0), (0, 0, 1)])
    tipping = np.array([(1, 0, 0), (0, sin_tilt, cos_tilt), (0, -cos_tilt, sin_tilt)])
    return (points - 0.5) @ (tipping @ turning).T
