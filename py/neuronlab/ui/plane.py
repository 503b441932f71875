"""Two classes of points on a chart, with a neuron's boundary and the side that it gives to each."""

from neuronlab.core.arrays import Array, Numbers
from neuronlab.maths import geometry
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart


class Plane:
    """Layers made on the chart afterwards lie on top. With `trail`, there is one for faint earlier boundaries."""

    def __init__(self, chart: Chart, trail: bool = False, size: float = 9) -> None:
        self.chart = chart
        self.fires = chart.area(theme.POSITIVE, 0.1)
        self.silent = chart.area(theme.NEGATIVE, 0.07)
        if trail:
            self.trail = chart.line(theme.MUTED, 1, alpha=0.28)
        self.boundary = chart.line(theme.INK, 2.5)
        self.positives = chart.points(theme.POSITIVE, size=size)
        self.negatives = chart.points(theme.NEGATIVE, "triangle", size=size + 1.5)

    def show_points(self, X: Array, labels: Array) -> None:
        self.positives.show(*X[labels == 1].T)
        self.negatives.show(*X[labels == 0].T)

    def show_neuron(self, w: Numbers, b: float, box: geometry.Box) -> None:
        """Without a boundary there are no sides, so nothing is shaded."""
        for layer, shape in zip((self.boundary, self.fires, self.silent), geometry.cut(w, b, box), strict=True):
            layer.show(*(shape if geometry.has_boundary(w) else shape[:0]).T)
