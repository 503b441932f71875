"""A network's outputs all over the plane: as small images, and as the line where its answer changes."""

import struct
import zlib
from base64 import b64encode

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.maths.geometry import Box
from neuronlab.ui import theme
from neuronlab.ui.html import Html

BOX = Box(-1.92, 1.92, -1.6, 1.6)
ROWS, COLUMNS = 41, 49
# A neuron's own picture takes every third row and column. A gap for its bias follows it.
THINNING, GAP = 3, 6
SHADES = 31
CORNERS = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])
NEXT_CORNER = [1, 2, 3, 0]


def grid(box: Box) -> Array:
    """A point for each pixel, by row and column, with the top row first."""
    across, up = np.linspace(box.left, box.right, COLUMNS), np.linspace(box.top, box.bottom, ROWS)
    return np.stack(np.broadcast_arrays(across, up[:, np.newaxis]), axis=-1)


GRID = grid(BOX)


def zero_line(z: Array, points: Array = GRID) -> Array:
    """Segments x0, y0, x1, y1 along z = 0. Each joins two crossings on the sides of one square of the grid."""
    above = z >= 0
    first = above[:-1, :-1]
    rows, columns = np.nonzero((first != above[1:, :-1]) | (first != above[:-1, 1:]) | (first != above[1:, 1:]))
    corners = rows[:, np.newaxis] + CORNERS[:, 0], columns[:, np.newaxis] + CORNERS[:, 1]
    start, z_start = points[corners], z[corners]
    end, z_end = start[:, NEXT_CORNER], z_start[:, NEXT_CORNER]
    crosses = (z_start >= 0) != (z_end >= 0)
    share = z_start[crosses] / (z_start[crosses] - z_end[crosses])
    return (start[crosses] + share[:, np.newaxis] * (end[crosses] - start[crosses])).reshape(-1, 4)


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


_COLOURS = bytes.fromhex(theme.NEGATIVE_SHADE[1:] * SHADES + theme.POSITIVE_SHADE[1:] * (SHADES + 1))
_OPACITIES = bytes(255 * abs(shade) // SHADES for shade in range(-SHADES, SHADES + 1))
_PALETTE = _chunk(b"PLTE", _COLOURS) + _chunk(b"tRNS", _OPACITIES)


def image(values: Array) -> Html:
    """From orange at −1, through clear, to blue at 1. It is a PNG, which the browser smooths as it enlarges it."""
    height, width = values.shape
    # Each row of a PNG starts with a 0.
    pixels = np.zeros((height, width + 1), np.uint8)
    pixels[:, 1:] = values.clip(-1, 1) * SHADES + (SHADES + 0.5)
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0))
    body = _chunk(b"IDAT", zlib.compress(pixels.tobytes(), 1)) + _chunk(b"IEND", b"")
    data = b64encode(b"\x89PNG\r\n\x1a\n" + header + _PALETTE + body).decode()
    return Html(f'<img alt="" decoding="sync" src="data:image/png;base64,{data}">')


def layer_image(outputs: Array) -> Html:
    """One picture under another, for a layer's outputs on the GRID, or on one row of it if there is one input."""
    small = outputs.reshape(-1, COLUMNS, outputs.shape[-1])[::THINNING, ::THINNING].transpose(2, 0, 1)
    small = small / np.abs(small).max(axis=(1, 2), keepdims=True).clip(1)
    if small.shape[1] == 1:
        small = _graphs(small)
    count, height, width = small.shape
    sheet = np.zeros((count, height + GAP, width))
    sheet[:, :height] = small
    return image(sheet.reshape(-1, width))


def _graphs(curves: Array) -> Array:
    """Shades from the middle row up or down to each value."""
    heights = np.linspace(1, -1, len(GRID[::THINNING]))[:, np.newaxis]
    return np.sign(heights) * ((curves * np.sign(heights) - np.abs(heights)) * len(heights) / 2 + 0.5).clip(0, 1)
