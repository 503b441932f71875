"""The plane of two inputs: arrows, the line z = 0, and the neuron's output as a shade."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import Activation
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary import model, words
from neuronlab.demos.boundary.model import LOGIC, POINTS
from neuronlab.demos.boundary.state import LIMIT, SHRINK, State
from neuronlab.maths import geometry
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Child, symbol
from neuronlab.ui.layers import signed
from neuronlab.ui.numbers import computed, number, vector
from neuronlab.ui.plane import Plane
from neuronlab.ui.vectors import Vectors

EDGE = LIMIT + 0.5
WIDE = geometry.Box(-EDGE, EDGE, -EDGE, EDGE)
CLOSE_UP = geometry.Box(-1.4, 1.8, -1.4, 1.8)


@lru_cache(maxsize=2)
def _shading(w: tuple[float, ...], b: float, g: Activation, box: geometry.Box) -> Array:
    return signed(model.shades(Neuron(w, b, g), box))


def _shade_keys(g: Activation) -> list[tuple[str, Child]]:
    low, high = model.deepest_shades(g)
    keys: list[tuple[str, Child]] = [
        ("positive.square.shade", [symbol("a"), " = " if high == g.high else " ≥ ", number(high)]),
        ("negative.square.shade", [symbol("a"), " = " if low == g.low else " ≤ ", number(low)]),
    ]
    # An activation that never gets that low needs no key for it.
    return keys if g.low <= low else keys[:1]


class Sheet:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._shade = chart.picture(alpha=0.22)
        chart.segments(theme.MUTED, alpha=0.6).show([-EDGE, 0], [0, -EDGE], [EDGE, 0], [0, EDGE])
        self._plane = Plane(chart, size=11)
        self._wrong = chart.points(theme.INK, size=19, hollow=True, alpha=0.45)
        self._vectors = Vectors(chart)
        self._offset = chart.segments(theme.PURPLE, width=3)

    def render(self, state: State) -> Child:
        neuron, is_close = state.neuron, state.data in LOGIC
        box = CLOSE_UP if is_close else WIDE
        size = box.right - box.left
        self._chart.rescale("x", box.left, box.right)
        self._chart.rescale("y", box.bottom, box.top)
        self._draw_sides(neuron, box)
        X, labels = POINTS.get(state.data, (np.empty((0, 2)), np.empty(0)))
        self._plane.show_points(X, labels)
        self._wrong.show(*X[neuron.fires(X) != labels].T)
        x = None if len(X) else state.x
        w, w_name = (neuron.w / SHRINK, f"w/{SHRINK}") if is_close else (neuron.w, "w")
        self._vectors.show(w, x, size, w_name)
        self._draw_offset(neuron, x)
        keys: list[tuple[str, Child]] = (
            [("positive.circle", "Should fire"), ("negative.triangle", "Should not"), ("ring", "Wrong")]
            if len(X)
            else [("gold.band", "Projection"), ("purple", "Offset")]
        )
        return [
            self._chart.place(
                self._describe(neuron, x), "move_arrow", [tip.tolist() for tip in (w, x) if tip is not None]
            ),
            controls.legend(*keys, *_shade_keys(neuron.g)),
        ]

    def _draw_sides(self, neuron: Neuron, box: geometry.Box) -> None:
        self._plane.show_neuron(neuron.w, neuron.b, box)
        # Polygons keep the step's edge sharp.
        if neuron.g.yes_or_no and geometry.has_boundary(neuron.w):
            self._shade.clear()
            return
        self._plane.fires.clear()
        self._plane.silent.clear()
        pixels = _shading(tuple(neuron.w), neuron.b, neuron.g, box)
        self._shade.show(pixels, box.left, box.bottom, box.right - box.left, box.top - box.bottom)

    def _draw_offset(self, neuron: Neuron, x: Array | None) -> None:
        offset = geometry.offset(neuron.w, neuron.b)
        if x is None or not offset:
            self._offset.clear()
            return
        # A ruler beside the shadow, on the side away from x.
        sideways = geometry.direction(geometry.heading(neuron.w) + 90)
        aside = sideways * (-0.45 if sideways @ x > 0 else 0.45)
        self._offset.show(
            *np.transpose([(*aside, *(aside + geometry.along(neuron.w, offset))), (*(0.6 * aside), *(1.4 * aside))])
        )

    def _describe(self, neuron: Neuron, x: Array | None) -> str:
        tips = {"w": neuron.w} if x is None else {"w": neuron.w, "x": x}
        arrows = [words.ARROW.format(name=name, tip=vector(tip)) for name, tip in tips.items()]
        offset = geometry.offset(neuron.w, neuron.b)
        return " ".join([*arrows, words.NO_LINE if offset is None else words.LINE.format(offset=computed(offset))])
