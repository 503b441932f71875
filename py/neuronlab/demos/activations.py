"""The activation functions and their slopes, probed at one input."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import LABELS, LEAK, TIE
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.maths import spiking
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.fields import Choice, Choices, Number, Switch
from neuronlab.ui.html import Child, Html, aria, h, join, symbol
from neuronlab.ui.numbers import coloured, factor, number, result
from neuronlab.ui.state import DemoState, action
from neuronlab.ui.table import table
from neuronlab.ui.view import DemoView, Page

PAGE = Page(
    "Activation functions",
    "Seven ways to turn a sum into an output, and what each does to learning.",
    "Nonlinearity",
    60,
    height=595,
)
SPANS = (2, 5, 10, 20)
# Below this slope, an S-curve is called saturated.
NEARLY_FLAT = 0.02
# The living cell's drive above its threshold, for each unit of z.
MILLIVOLTS = 100
MOST_MILLIVOLTS = MILLIVOLTS * (SPANS[-1] + 5)


class Entry(NamedTuple):
    """A row of the table. Relatives share a colour."""

    use: str
    outputs: str
    slopes: str
    colour: str
    dash: str


TABLE = {
    "step": Entry("Yes-or-no decisions", "0 or 1", "0", "muted", "dashed"),
    "sigmoid": Entry("Probabilities, firing rates", "0 to 1", "up to 0.25", "green", "dashed"),
    "tanh": Entry("Outputs centred on zero", "−1 to 1", "up to 1", "green", "dotted"),
    "relu": Entry("Most deep networks", "0 to ∞", "0 or 1", "purple", "dashed"),
    "leaky": Entry("A ReLU that cannot die", "any", f"{LEAK} or 1", "purple", "dotted"),
    "gelu": Entry("Language models", "−0.17 to ∞", "−0.13 to 1.13", "pink", "dashed"),
    "linear": Entry("Predicting a number", "any", "1", "muted", "dotted"),
}
# The lowest and highest outputs to show. The others grow with the width of the axis.
BOUNDED = {"step": (-0.15, 1.15), "sigmoid": (-0.15, 1.15), "tanh": (-1.2, 1.2)}
TOGETHER = (-1.25, 2.25)


class State(DemoState):
    g = Choice("sigmoid", LABELS, label="Activation")
    overlay = Choices((), LABELS, label="Overlay")
    x = Number(1, -SPANS[-1], SPANS[-1], label="Probe")
    w = Number(1, -5, 5, label="Weight")
    b = Number(0, -5, 5, label="Bias")
    nudge = Number(0.2, 0, 1, 0.01, label="Nudge to the weight")
    cell = Switch(False, label="Living cell’s f–I curve")
    span = Choice("5", {str(span): f"±{span}" for span in SPANS}, label="Inputs shown")

    def loaded(self) -> None:
        self.changed("x")

    def changed(self, name: str) -> None:
        # The probe stays in view.
        if name == "span":
            self.probe("up", self.x, 0)
        elif abs(self.x) > self.reach:
            self.span = str(next(span for span in SPANS if span >= abs(self.x)))

    @action
    def probe(self, phase: str, x: float, height: float) -> None:
        self.x = min(max(round(x, 1), -self.reach), self.reach)

    @action
    def overlay_all(self) -> None:
        self.overlay = [] if self.overlay else list(LABELS)

    @property
    def reach(self) -> int:
        return int(self.span)

    @property
    def neuron(self) -> Neuron:
        return Neuron(np.array([self.w]), self.b, self.g)


def _inputs(reach: int) -> Array:
    return np.linspace(-reach, reach, 401)[:, np.newaxis]


@lru_cache(maxsize=16)
def _curves(g: str, w: float, b: float, reach: int) -> tuple[Array, Array]:
    neuron = Neuron(np.array([w]), b, g)
    return neuron.output(_inputs(reach)), neuron.slope(_inputs(reach))


@lru_cache(maxsize=8)
def _table(chosen: str, overlay: tuple[str, ...]) -> Html:
    rows = []
    for name, entry in TABLE.items():
        tick = h(
            "input",
            type="checkbox",
            name="overlay",
            value=name,
            checked=name in overlay,
            aria_label=f"Overlay {LABELS[name]}",
            autocomplete="off",
        )
        key = h("i.key" if name == chosen else f"i.key.{entry.colour}.{entry.dash}")
        choice = h(
            "button",
            h("b", LABELS[name]),
            " ",
            h("small", entry.use),
            type="button",
            aria_pressed=aria(name == chosen),
            **controls.calls("choose", f"g={name}"),
        )
        cells = [
            h("th", choice, scope="row"),
            h("td", entry.outputs),
            h("td", entry.slopes),
            h("td", h("label.check", tick, key)),
        ]
        rows.append(h("tr.current" if name == chosen else "tr", cells))
    heads = ("Function and use", "Range", "Slope", "Overlay")
    return table("table", heads, rows, "The functions compared: choose one to probe it", data_control="table")


def _reading(neuron: Neuron, x: list[float]) -> str:
    """What the probe is standing on."""
    z, slope, g = neuron.z(x), neuron.slope(x), neuron.g
    if g.at_corner and abs(z) <= TIE:
        return g.at_corner
    if abs(slope) < NEARLY_FLAT:
        return g.when_flat
    return "An input of 0 gives the weight nothing to multiply." if x == [0] else "There is a slope to learn from."


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.values = self.chart("outputs", Axis("Input x", -5, 5), Axis("Output a", 0, 1), aspect=2.15)
        self.slopes = self.chart(
            "slopes", Axis("Input x", -5, 5), Axis("Slope g′(z)", -0.2, 1.2, (0, 0.5, 1)), aspect=4.6
        )
        both = (self.values, self.slopes)
        for chart in both:
            chart.segments(theme.MUTED, alpha=0.6).show([-99, 0], [0, -99], [99, 0], [0, 99])
        self.markers = [chart.segments(theme.MUTED, 1.5, "dotted") for chart in both]
        self.cell = self.values.line(theme.GOLD, width=5)
        self.chosen = [chart.line(theme.INK, width=3) for chart in both]
        self.others = {
            name: [chart.line(theme.PALETTE[entry.colour][0], 2.5, entry.dash) for chart in both]
            for name, entry in TABLE.items()
        }
        self.nudged = self.values.line(theme.INK, width=1, alpha=0.8)
        self.tangent = self.values.line(theme.POSITIVE, width=2.5)
        self.probes = [chart.points(theme.GOLD, size=15) for chart in both]

    def render(self) -> Child:
        state = self.state
        neuron, x = state.neuron, [state.x]
        self._draw_curves(neuron)
        self._draw_probe(neuron, x)
        drawn = ", ".join(LABELS[name] for name in dict.fromkeys((state.g, *state.overlay)))
        where = f"for x from −{state.reach} to {state.reach}. At x = {number(state.x)}, {LABELS[state.g]} has"
        cell = f"Cell: {MILLIVOLTS} mV per unit of z, 1 = {number(spiking.ceiling())} Hz"
        plots = h(
            "div.plots",
            controls.legend(
                ("positive", ["Tangent, slope ", symbol("w"), " × ", symbol("g"), "′(", symbol("z"), ")"]),
                ("gold", cell) if state.cell else ("thin", f"Weight nudged by {number(state.nudge, 3)}"),
            ),
            self.values.place(f"The output of {drawn}, {where} output {number(neuron.output(x), 3)}.", "probe"),
            self.slopes.place(f"The slope of {drawn}, {where} slope {number(neuron.slope(x), 3)}.", "probe"),
        )
        sliders = controls.row(
            controls.slider(state, "x", ["Probe ", symbol("x")], inline=True, low=-state.reach, high=state.reach),
            controls.slider(state, "w", ["Weight ", symbol("w")], inline=True, signed=True),
            controls.slider(state, "b", ["Bias ", symbol("b")], inline=True, signed=True),
            controls.more(controls.slider(state, "nudge"), controls.menu(state, "span")),
        )
        return [
            controls.toolbar(
                controls.menu(state, "g"),
                controls.button("Show one" if state.overlay else "Overlay all", "overlay_all"),
                controls.checkbox(state, "cell"),
            ),
            h("div.stage", plots, self._explanation(neuron, x), sliders, _table(state.g, tuple(state.overlay))),
        ]

    def _heights(self) -> tuple[float, float]:
        state = self.state
        if state.cell or set(state.overlay) - {state.g}:
            return TOGETHER
        top = 1.05 * state.reach
        return BOUNDED.get(state.g, (-top if state.g == "linear" else -top / 4, top))

    def _draw_curves(self, neuron: Neuron) -> None:
        state, inputs = self.state, _inputs(self.state.reach)
        for chart in (self.values, self.slopes):
            chart.rescale("x", -1.02 * state.reach, 1.02 * state.reach)
        self.values.rescale("y", *self._heights())
        for name, layers in self.others.items():
            if name in state.overlay and name != state.g:
                for layer, curve in zip(layers, _curves(name, state.w, state.b, state.reach), strict=True):
                    layer.show(inputs, curve)
            else:
                for layer in layers:
                    layer.clear()
        for layer, curve in zip(self.chosen, _curves(state.g, state.w, state.b, state.reach), strict=True):
            layer.show(inputs, curve)
        if state.cell:
            self.cell.show(inputs, spiking.share_of_ceiling(MILLIVOLTS * neuron.z(inputs), MOST_MILLIVOLTS))
            self.nudged.clear()
        else:
            self.cell.clear()
            self.nudged.show(inputs, _curves(state.g, state.w + state.nudge, state.b, state.reach)[0])

    def _draw_probe(self, neuron: Neuron, x: list[float]) -> None:
        for marker, probe, height in zip(self.markers, self.probes, (neuron.output(x), neuron.slope(x)), strict=True):
            marker.show(x, -99, x, 99)
            probe.show(x, height)
        steps = np.array([-0.35, 0.35]) * self.state.reach
        self.tangent.show(x + steps, neuron.output(x) + neuron.input_slopes(x) * steps)

    def _explanation(self, neuron: Neuron, x: list[float]) -> Html:
        z, a, slope = neuron.z(x), neuron.output(x), neuron.slope(x)
        nudge = self.state.nudge
        change = neuron.nudged([nudge]).output(x) - a
        # Out on a flat end, all that happens is in the later decimals.
        digits = 7 if 0 < abs(slope) < 1e-5 else 5 if 0 < abs(slope) < 1e-2 else 3
        weighed = [" = ", coloured(neuron.w[0], 3), f" × {factor(x[0], 3)} + {factor(neuron.b, 3)} = "]
        forecast = f" ≈ {factor(slope, digits)} × {factor(x[0], 3)} × {number(nudge, 3)} = "
        arithmetic = join(
            h("span", symbol("z"), weighed, result("z", z, 3)),
            " ",
            h("span", symbol("a"), " = ", result("output", a, digits)),
            " ",
            h("span", symbol("g"), "′(", symbol("z"), ") = ", result("slope", slope, digits)),
            " ",
            h("span", "Δ", symbol("a"), forecast, h("b", number(neuron.expected_change(x, [nudge]), digits))),
        )
        moved = result("change", change, digits)
        effect = [f" Adding {number(nudge, 3)} to ", symbol("w"), " really moves ", symbol("a"), " by ", moved, "."]
        low, high = self._heights()
        off_the_plot = not low <= a <= high and f" The probe is {'above' if a > high else 'below'} the plot."
        return controls.status(self.state, [_reading(neuron, x), effect, off_the_plot], arithmetic)
