"""What a toy has learned so far, as a sheet of small pictures."""

from collections.abc import Sequence

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.targets import toys
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Html, h
from neuronlab.ui.layers import grey, signed
from neuronlab.ui.numbers import percent

# The board is measured in a digit's pixels.
WIDTH, HEIGHT = 38, 33
ACROSS = 4
# Above each row of tiles, and between its columns.
HEADROOM, GAP = 3, 2
NAMES_WIDTH = 5.5
# A see-through colour, so that a covered pixel is never taken for grey ink.
COVER = (*bytes.fromhex(theme.PURPLE[1:]), 110)


def sheet(tiles: Array, across: int, gaps: tuple[int, int]) -> Array:
    """Rows of coloured pixels as one picture, with clear gaps between its rows and its columns."""
    blanks = np.zeros((-len(tiles) % across, *tiles.shape[1:]), dtype=np.uint8)
    grid = np.concatenate([tiles, blanks]).reshape(-1, across, toys.SIDE, toys.SIDE, 4).swapaxes(1, 2)
    spaced = np.zeros((len(grid), toys.SIDE + gaps[0], across, toys.SIDE + gaps[1], 4), dtype=np.uint8)
    spaced[:, gaps[0] :, :, : toys.SIDE] = grid
    return spaced.reshape(len(grid) * (toys.SIDE + gaps[0]), -1, 4)[:, : -gaps[1]]


class Board:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.tiles, self.grid = chart.picture(), chart.picture()
        self.frames = chart.line(theme.LINE, 1)
        self.labels = chart.labels(theme.MUTED, 12, "left")

    def _show(self, tiles: Array, labels: Sequence[str]) -> None:
        pixels = sheet(tiles, ACROSS, (HEADROOM, GAP))
        self.tiles.show(pixels, 0, 0, WIDTH, HEIGHT)
        down, along = np.divmod(np.arange(len(tiles)), ACROSS)
        left, top = along * (toys.SIDE + GAP), HEIGHT - HEADROOM - down * (toys.SIDE + HEADROOM)
        self.labels.show(left, top + 1.1, labels)
        self._frame(left, top, toys.SIDE, toys.SIDE)
        self.grid.clear()

    def _frame(self, left: Array, top: Array, width: float, height: float) -> None:
        x, y = np.array([[0, 1, 1, 0, 0, np.nan], [0, 0, 1, 1, 0, np.nan]])
        self.frames.show(np.add.outer(left, width * x), np.add.outer(top, -height * y))

    def _place(self, title: str, note: str, description: str) -> list[Html]:
        return [h("h2", title, " ", h("small", note)), self.chart.place(description)]

    def weights(self, toy: toys.Labels) -> list[Html]:
        w = toy.weights[:, :-1]
        self._show(signed(w / (np.abs(w).max() or 1)), toys.NAMES)
        description = "Ten pictures of weights, " + ("each like its digit" if toy.seen else "all still zero")
        return self._place("Weights", "blue counts for, orange against", description)

    def filled_in(self, toy: toys.HiddenPixels) -> list[Html]:
        images, masks = toy.images[:ACROSS], toy.held_out_masks[:ACROSS]
        tiles = grey(np.concatenate([images, toy.guess(images, masks), images]))
        tiles[:ACROSS][masks == 1] = COVER
        labels = [
            label
            for first in ("What the toy sees", "Filled in", "The truth")
            for label in (first, *[""] * (ACROSS - 1))
        ]
        self._show(tiles, labels)
        return self._place("Held-out digits", "", "Four digits: covered, as the toy fills them in, and whole")

    def groups(self, toy: toys.TwoViews) -> list[Html]:
        sizes, means = toy.portraits()
        tiles = grey(means)
        tiles[sizes == 0] = 0
        labels = [f"{name}: {size}" for name, size in zip(toy.GROUPS, sizes, strict=True)]
        self._show(tiles, labels)
        note = "how many digits, and their mean"
        return self._place("Groups", note, f"Digits in each group. {', '.join(labels)}")

    def matches(self, toy: toys.Captions) -> list[Html]:
        images, shares = toy.grid()
        count, width = len(shares), WIDTH - NAMES_WIDTH
        header = sheet(grey(images), count, (0, 1))
        header_height = width * toys.SIDE / header.shape[1]
        height = HEIGHT - header_height - 0.6
        self.tiles.show(header, NAMES_WIDTH, HEIGHT - header_height, width, header_height)
        self.grid.show(signed(shares), NAMES_WIDTH, 0, width, height)
        steps = np.arange(count) / count
        self.labels.show(np.zeros(count), height * (1 - steps - 0.5 / count), toys.NAMES)
        self._frame(NAMES_WIDTH + width * steps, height * (1 - steps), width / count, height / count)
        description = f"Ten digits against ten names. On average each gives its own {percent(shares.trace() / count)}."
        return self._place("Digits against names", "bluer matches better", description)
