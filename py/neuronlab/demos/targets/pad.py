"""Where the student draws a digit, and what the toy makes of it."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.targets import drawing, words
from neuronlab.demos.targets.cards import columns, digit, piece
from neuronlab.demos.targets.toys.labels import DIGITS
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Html, h

DOT_ROWS = dict(zip(words.DOT_ROWS, (28, 22, 16, 10, 4), strict=True))
DOT_COLUMNS = dict(zip(words.DOT_COLUMNS, (9, 16, 23), strict=True))
# A finger can start anywhere, since one of these is always close by.
HANDLES = [(x, y) for x in range(1, drawing.PAD, 2) for y in range(1, drawing.PAD, 2)]


class Pad:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        chart.points(theme.MUTED, size=4).show(*np.meshgrid([*DOT_COLUMNS.values()], [*DOT_ROWS.values()]))
        self.ink, self.ends = chart.line(theme.INK, 9), chart.points(theme.INK, size=11)

    def place(self, drawn: str, answer: Array) -> Html:
        strokes = drawing.strokes(drawn)
        self.ink.show(*np.array([at for stroke in strokes for at in (*stroke, (np.nan, np.nan))]).reshape(-1, 2).T)
        self.ends.show(*np.array([stroke[[0, -1]] for stroke in strokes]).reshape(-1, 2).T)
        dots = [
            controls.button(
                "•", "draw_to", x, y, aria_label=words.DOT.format(row=row, column=column), data_control=None
            )
            for row, y in DOT_ROWS.items()
            for column, x in DOT_COLUMNS.items()
        ]
        tools = [
            controls.button("Lift the pen", "lift_pen", data_control=None),
            controls.button("Clear", "choose", "drawing=", data_control=None),
        ]
        pad = self.chart.place(words.PAD.format(count=len(strokes)), "draw", HANDLES)
        keys = h("div.dots", dots, role="group", aria_label=words.JOIN_DOTS)
        return h(
            "div.pieces.drawing.result",
            h("div.pad", h("h2", "Draw here"), pad),
            h("div.keys", h("h2", words.JOIN_DOTS), keys, h("div.tools", tools)),
            piece("seen", digit(drawing.pixels(drawn), "Your drawing, shrunk"), "your drawing, shrunk"),
            piece("answer", columns(DIGITS, answer) if strokes else h("p.words"), "a probability for each digit"),
            data_control="drawing",
        )
