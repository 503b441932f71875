"""What a toy has learned so far, as a sheet of small pictures."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.targets.toys.common import NAMES, SIDE
from neuronlab.demos.targets.toys.hidden_pixels import HiddenPixels
from neuronlab.demos.targets.toys.two_views import GROUPS, TwoViews
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Html, h
from neuronlab.ui.layers import grey, signed

# The board is measured in a digit's pixels.
WIDTH, HEIGHT = 38, 33
ACROSS = 4
# Above each row of tiles, and between its columns.
HEADROOM, GAP = 3, 2
# A see-through colour, so that a covered pixel is never taken for grey ink.
COVER = (*bytes.fromhex(theme.PURPLE[1:]), 110)


def sheet(tiles: Array) -> Array:
    """Rows of coloured pixels as one picture, with clear gaps between its rows and its columns."""
    down, along = SIDE + HEADROOM, SIDE + GAP
    pixels = np.zeros((ceil(len(tiles) / ACROSS) * down, ACROSS * along - GAP, 4), dtype=np.uint8)
    for index, tile in enumerate(tiles):
        top, left = index // ACROSS * down + HEADROOM, index % ACROSS * along
        pixels[top : top + SIDE, left : left + SIDE] = tile.reshape(SIDE, SIDE, 4)
    return pixels


class Board:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.tiles = chart.picture()
        self.frames = chart.line(theme.LINE, 1)
        self.labels = chart.labels(theme.MUTED, 12, "left")

    def _show(self, tiles: Array, labels: Sequence[str]) -> None:
        pixels = sheet(tiles)
        self.tiles.show(pixels, 0, 0, WIDTH, HEIGHT)
        down, along = np.divmod(np.arange(len(tiles)), ACROSS)
        left, top = along * (SIDE + GAP), HEIGHT - HEADROOM - down * (SIDE + HEADROOM)
        self.labels.show(left, top + 1.1, labels)
        x, y = np.array([[0, 1, 1, 0, 0, np.nan], [0, 0, 1, 1, 0, np.nan]])
        self.frames.show(np.add.outer(left, SIDE * x), np.add.outer(top, -SIDE * y))

    def _place(self, title: str, note: str, description: str) -> list[Html]:
        return [h("h2", title, " ", h("small", note)), self.chart.place(description)]

    def weights(self, weights: Array) -> list[Html]:
        w = weights[:, :-1]
        self._show(signed(w / (np.abs(w).max() or 1)), NAMES)
        description = "A picture of the weights for each of the ten digits" if w.any() else "The weights are all 0."
        return self._place("Weights", "blue counts for, orange against", description)

    def filled_in(self, toy: HiddenPixels, weights: Array) -> list[Html]:
        images, masks = toy.held_out.images[:ACROSS], toy.held_out_masks[:ACROSS]
        tiles = grey(np.concatenate([images, toy.guess(weights, images, masks), images]))
        tiles[:ACROSS][masks == 1] = COVER
        labels = [""] * len(tiles)
        labels[::ACROSS] = "What the toy sees", "Filled in", "The truth"
        self._show(tiles, labels)
        return self._place("Held-out digits", "", "Four digits: covered, as the toy fills them in, and whole")

    def groups(self, toy: TwoViews, weights: Array) -> list[Html]:
        sizes, means = toy.portraits(weights)
        tiles = grey(means)
        tiles[sizes == 0] = 0
        labels = [f"{name}: {size}" for name, size in zip(GROUPS, sizes, strict=True)]
        self._show(tiles, labels)
        note = "by answer: count and mean"
        return self._place("Groups", note, f"Digits in each group. {', '.join(labels)}")
