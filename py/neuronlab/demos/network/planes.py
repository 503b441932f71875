"""The two planes: the inputs with the boundary among them, and where the hidden neurons have moved the points."""

import numpy as np

from neuronlab.core import Network, Neuron
from neuronlab.core.arrays import Array
from neuronlab.demos.network import shading
from neuronlab.maths.datasets import LIMITS
from neuronlab.maths.geometry import Box
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.plane import Plane

MARGIN = 0.12


def mesh(box: Box, lines: int) -> Array:
    """Lines across and up the box, as one run of points with a gap after each line."""
    along, places = np.append(np.linspace(0, 1, 25), np.nan), np.linspace(0, 1, lines)
    across = np.column_stack([np.tile(along, lines), np.repeat(places, len(along))])
    return [box.left, box.bottom] + np.vstack([across, across[:, ::-1]]) * [box.right - box.left, box.top - box.bottom]


def _pair(values: Array) -> Array:
    """The first two columns. A lone neuron's points lie along the first axis."""
    return values[:, :2] if values.shape[1] > 1 else np.column_stack([values, np.zeros(len(values))])


class Shaded:
    """Points over an image of the network's output, and over its boundary or its curve."""

    def __init__(self, chart: Chart, size: float) -> None:
        self.chart = chart
        self.positives = chart.points(theme.POSITIVE, size=size)
        self.negatives = chart.points(theme.NEGATIVE, "triangle", size=size + 1.5)
        self.measured = chart.points(theme.POSITIVE, size=size - 1, alpha=0.75)

    def show_points(self, X: Array, y: Array) -> None:
        """A target above 0 is a circle, and any other a triangle. A table's outliers are drawn at the edge."""
        reach = np.array(LIMITS[: X.shape[1]])
        X = X.clip(-reach, reach)
        plane, line = (X, y[:0]) if X.shape[1] == 2 else (np.zeros((0, 2)), y)
        self.positives.show(*plane[y[: len(plane)] > 0].T)
        self.negatives.show(*plane[y[: len(plane)] <= 0].T)
        self.measured.show(X[: len(line), 0], line)

    def over(self, values: Array | None, line: Array, place: Html, *more: Child) -> Html:
        """`line` is segments x0, y0, x1, y1. Both lie under the plot, which then need not be drawn again."""
        x, y = self.chart.axes.values()
        corners = 1000 * (line.reshape(-1, 2) - [x.low, y.high]) / [x.high - x.low, y.low - y.high]
        path = "M%d %dL%d %d" * len(line) % tuple(corners.clip(-1e5, 1e5).round().astype(int).ravel().tolist())
        drawn = h("svg", h("path", d=path), viewBox="0 0 1000 1000", preserveAspectRatio="none", aria_hidden="true")
        return h("div.shaded", h("div.shade.result", values is not None and shading.image(values), drawn), place, more)


class HiddenPlane(Plane):
    """The first two neurons of the last hidden layer. If it has no others, the output neuron's line is drawn too."""

    def __init__(self, chart: Chart, size: float, aspect: float) -> None:
        self._mesh, self._aspect = chart.line(theme.MUTED, 1, alpha=0.4), aspect
        super().__init__(chart, size=size)

    def show(self, network: Network, X: Array, y: Array, lines: Array) -> Array:
        """Returns where the points went."""
        *hidden, output = network.layers
        moved, bent = _pair(Network(hidden).output(X)), _pair(Network(hidden).output(np.nan_to_num(lines)))
        bent[np.isnan(lines).any(axis=1)] = np.nan
        self._frame(hidden[-1], moved)
        self._mesh.show(*bent.T)
        self.show_points(moved, y > 0)
        is_whole = output.w.shape[1] <= 2
        self.show_neuron(_pair(output.w)[0] * is_whole, output.b[0], self.box)
        return moved

    def _frame(self, layer: Neuron, points: Array) -> None:
        """All that g can give. If that is endless, it doubles whenever a point would leave it."""
        reach = 2 ** np.ceil(np.log2(np.abs(points).max(initial=2)))
        low, high = self.limits = max(layer.g.low, -reach), min(layer.g.high, reach)
        middle, half = (low + high) / 2, (high - low) * (0.5 + MARGIN)
        box = self.box = Box(middle - half * self._aspect, middle + half * self._aspect, middle - half, middle + half)
        self.chart.rescale("x", box.left, box.right)
        self.chart.rescale("y", box.bottom, box.top)
