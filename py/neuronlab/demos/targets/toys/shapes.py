"""Small coloured shapes, and captions that describe them."""

from itertools import product

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.demos.targets.toys.common import PIXELS, SIDE

RADII = {"small": 1.7, "large": 3.0}
# They are pale, so that every shape shows in all three of red, green and blue.
COLOURS = {"red": (1, 0.45, 0.45), "green": (0.45, 1, 0.45), "blue": (0.45, 0.45, 1)}
SHAPES = ("ring", "plus", "cross")
WORDS = (*RADII, *COLOURS, *SHAPES)
KINDS = list(product(RADII, COLOURS, SHAPES))
CAPTIONS = [f"a {size} {colour} {shape}" for size, colour, shape in KINDS]
# A caption's vector has a 1 for each word that it uses.
CODES = np.array([[word in kind for word in WORDS] for kind in KINDS]) * 1.0


def pictures(kinds: Array, chance: Chance) -> Array:
    """A row for each kind, with the red, green and blue of every pixel. No two have quite the same place and size."""
    sizes, colours, shapes = np.split(CODES[kinds], [len(RADII), len(RADII) + len(COLOURS)], axis=1)
    right, down, larger = chance.uniform((len(kinds), 3), -0.3, 0.3).T[..., np.newaxis]
    rows, columns = np.divmod(np.arange(PIXELS), SIDE)
    x, y = np.abs(columns - (SIDE - 1) / 2 - right), np.abs(rows - (SIDE - 1) / 2 - down)
    beyond_the_radius = np.hypot(x, y) - sizes @ [[radius] for radius in RADII.values()] - larger
    from_the_line = [
        np.abs(beyond_the_radius),
        np.maximum(np.minimum(x, y), beyond_the_radius),
        np.maximum(np.abs(x - y), beyond_the_radius - 0.7),
    ]
    ink = np.clip(1.3 - np.choose(shapes.argmax(axis=1, keepdims=True), from_the_line), 0, 1)
    paint = colours @ list(COLOURS.values())
    return (ink[:, :, np.newaxis] * paint[:, np.newaxis]).reshape(len(kinds), -1)
