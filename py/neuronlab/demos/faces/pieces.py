"""Pairs of pictures, and the figures that stand beside them."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.faces.readout import Reading
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.layers import signed
from neuronlab.ui.numbers import number

# Between two pictures, as a share of one's width. The style sheet spaces their captions to match.
GAP = 0.08


class Pair:
    """Two square pictures side by side, under their captions."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.pictures = [chart.picture(), chart.picture()]
        x, y = np.array([[0, 1, 1, 0, 0, np.nan], [0, 0, 1, 1, 0, np.nan]])
        chart.line(theme.LINE, 1.5).show([x, x + 1 + GAP], [y, y])

    def place(self, description: str, *captioned: tuple[Child, Array]) -> Html:
        for index, (_, pixels) in enumerate(captioned):
            self.pictures[index].show(pixels, index * (1 + GAP), 0, 1, 1)
        return h("div.pair", [h("h2", caption) for caption, _ in captioned], self.chart.place(description))


def in_colour(values: Array, side: int) -> Array:
    """Each picture has its own scale, with its strongest pixel at full colour."""
    return signed(values.reshape(side, side) / (np.abs(values).max() or 1))


def figure(label: Child, *value: Child) -> Html:
    return h("div", h("dt", label), h("dd", value))


def totals(reading: Reading, neuron: Neuron) -> Html:
    parts = {"Blue votes": reading.votes_for, "Orange votes": reading.votes_against, "Bias": neuron.b}
    return h("dl.figures.result", [figure(name, number(value)) for name, value in parts.items()], data_part="totals")
