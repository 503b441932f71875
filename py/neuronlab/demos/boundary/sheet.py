"""The plane of two inputs: arrows, the line z = 0, and the neuron's output as a shade."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import Activation
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary import model, words
from neuronlab.demos.boundary.model import POINTS, SQUARES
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
# Without the arrow, the four cases can fill the plot.
CASES_ONLY = geometry.Box(-0.5, 1.5, -0.5, 1.5)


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


def _keys(state: State) -> list[tuple[str, Child]]:
    keys: list[tuple[str, Child]]
    if state.data == "none":
        keys = [
            (key, name.title())
            for key, name in (("gold.band", "projection"), ("purple", "offset"))
            if state.shows(name)
        ]
    else:
        yes, no = words.WANTED[state.is_festival]
        keys = [("positive.circle", yes), ("negative.triangle", no), ("ring", "Wrong")]
    if state.is_festival and state.neuron.g.yes_or_no:
        return [*keys, ("positive.square.shade", "Fires")]
    return [*keys, *_shade_keys(state.neuron.g)]


def _describe(state: State, x: Array | None) -> str:
    neuron = state.neuron
    if not state.shows("arrow"):
        return words.POINTS_AND_LINE
    tips = {"w": neuron.w} if x is None else {"w": neuron.w, "x": x}
    arrows = [words.ARROW.format(name=name, tip=vector(tip)) for name, tip in tips.items()]
    if (offset := geometry.offset(neuron.w, neuron.b)) is None:
        return " ".join([*arrows, words.NO_LINE])
    return " ".join([*arrows, words.LINE.format(offset=computed(offset))])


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
        neuron, is_close = state.neuron, state.data in SQUARES
        box = WIDE if not is_close else CLOSE_UP if state.shows("arrow") else CASES_ONLY
        size = box.right - box.left
        across, up = words.AXES[state.is_festival]
        self._chart.rescale("x", box.left, box.right, across)
        self._chart.rescale("y", box.bottom, box.top, up)
        self._draw_sides(neuron, box)
        X, labels = POINTS.get(state.data, (np.empty((0, 2)), np.empty(0)))
        self._plane.show_points(X, labels)
        self._wrong.show(*X[neuron.fires(X) != labels].T)
        x = None if len(X) else state.x
        w, w_name = (neuron.w / SHRINK, f"w/{SHRINK}") if is_close else (neuron.w, "w")
        arrow = w if state.shows("arrow") else None
        self._vectors.show(arrow, x, size, w_name, shadow=state.shows("projection"), angle=state.shows("angle"))
        self._draw_offset(neuron, x if state.shows("offset") else None)
        handles = [tip.tolist() for tip, name in ((w, "w1"), (x, "x1")) if tip is not None and state.may_use(name)]
        return [self._chart.place(_describe(state, x), "move_arrow", handles), controls.legend(*_keys(state))]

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
