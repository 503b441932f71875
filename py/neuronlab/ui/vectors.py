"""The dot product on a chart: w and x as arrows, the angle between them, and the shadow of x on w."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.maths import geometry
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart

ROOM_FOR_PHI = 20


class Vectors:
    def __init__(self, chart: Chart) -> None:
        self._guides = chart.segments(theme.MUTED, dash="dotted", width=1.5)
        self._shadow = chart.segments(theme.GOLD, width=11, alpha=0.6)
        self._arc = chart.line(theme.INK, width=1.5)
        self._names = chart.labels(size=16, italic=True)
        self._w, self._x = chart.arrows(theme.POSITIVE), chart.arrows(theme.INK, width=2.5)

    def show(
        self,
        w: Array | None,
        x: Array | None,
        size: float,
        w_name: str = "w",
        *,
        shadow: bool = True,
        angle: bool = True,
    ) -> None:
        """`size` is the width of the chart in its own units, by which the labels are spaced."""
        names = {}
        # Each name leans away from the other arrow.
        lean = 55 if w is not None and x is not None and w[0] * x[1] > w[1] * x[0] else -55
        for layer, tip, name, side in ((self._w, w, w_name, -lean), (self._x, x, "x", lean)):
            if tip is None or not geometry.has_boundary(tip):
                layer.clear()
            else:
                layer.show(0, 0, *tip)
                names[name] = tip + 0.05 * size * geometry.direction(geometry.heading(tip) + side)
        for layer in (self._guides, self._shadow, self._arc):
            layer.clear()
        if w is not None and x is not None and len(names) == 2:
            if shadow:
                self._show_shadow(w, x, size)
            if angle:
                radius = np.clip(min(geometry.length(w), geometry.length(x)), 0.15 * size, 0.3 * size)
                arc = radius * geometry.arc(w, x)
                self._arc.show(*(0.38 * arc).T)
                if (geometry.angle(w, x) or 0) >= ROOM_FOR_PHI:
                    names["φ"] = 0.68 * arc[len(arc) // 2]
        self._names.show(*np.reshape(list(names.values()), (-1, 2)).T, names)

    def _show_shadow(self, w: Array, x: Array, size: float) -> None:
        foot = geometry.along(w, geometry.projection(w, x))
        back, ahead = geometry.along(w, [-size, size])
        self._guides.show(*np.transpose([(*back, *ahead), (*x, *foot)]))
        self._shadow.show(0, 0, *foot)
