"""The curves of the outputs and the slopes, and the table that compares the functions."""

from functools import lru_cache
from itertools import cycle

from neuronlab.core.activations import ACTIVATIONS, TIE
from neuronlab.core.neuron import Neuron
from neuronlab.demos.activations import model, words
from neuronlab.demos.activations.model import TOGETHER
from neuronlab.demos.activations.panels import Panel
from neuronlab.demos.activations.state import PANELS, State
from neuronlab.maths import spiking
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import dot, equation, term
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import Child, Html, aria, h, say, symbol
from neuronlab.ui.layers import Layer
from neuronlab.ui.numbers import figure, number, result
from neuronlab.ui.table import table
from neuronlab.ui.view import DemoView

# Below this slope, a curve is called flat.
NEARLY_FLAT = 0.02
# In the order of the activations, so that relatives share a colour.
LINES = "muted.dashed green.dashed green.dotted purple.dashed purple.dotted pink.dashed muted.dotted pink.dotted"
STYLES = dict(zip(ACTIVATIONS, cycle(LINES.split())))
# Where each curve stands clear of the others, as a sum z and a shift up the plot: for its output, and for its slope.
NAMED_AT = {
    "step": ((0.35, 0.2), (4.4, 0.14)),
    "sigmoid": ((-1.1, 0.25), (0.6, 0.16)),
    "tanh": ((-3.5, 0.18), (-1.1, 0.3)),
    "relu": ((1.3, 0.6), (3, -0.16)),
    "leaky": ((-3.3, 0.14), (-3.3, 0.16)),
    "gelu": ((2, -0.45), (1.5, -0.3)),
    "linear": ((-0.6, -0.5), (-3, -0.16)),
}
NAMED_AT_THE_RIGHT = ((4, 0.2), (4, 0.2))
A, G, W, Z = map(symbol, "agwz")


def _overlay_line(chart: Chart, style: str) -> Layer:
    colour, dash = style.split(".")
    return chart.line(theme.PALETTE[colour][0], 2.5, dash)


def _small_result(name: str, value: float, digits: int) -> Html:
    """However flat the curve, a slope that there is does not print as 0."""
    return result(name, value, digits, figures=2 if abs(value) > TIE else 0)


@lru_cache(maxsize=8)
def _table(chosen: str, overlay: tuple[str, ...]) -> Html:
    rows = []
    for name, g in ACTIVATIONS.items():
        tick = h(
            "input",
            type="checkbox",
            name="overlay",
            value=name,
            checked=name in overlay,
            aria_label=words.OVERLAY.format(g=g.label),
            autocomplete="off",
        )
        key = h("i.key" if name == chosen else f"i.key.{STYLES[name]}")
        choice = h(
            "button",
            h("b", g.label),
            " ",
            h("small", g.use),
            type="button",
            aria_pressed=aria(name == chosen),
            **controls.calls("choose", f"g={name}"),
        )
        cells = [
            h("th", choice, scope="row"),
            h("td", g.outputs),
            h("td", g.slopes),
            h("td", h("label.check", tick, key)),
        ]
        rows.append(h("tr.current" if name == chosen else "tr", cells))
    return table("table", words.HEADS, rows, words.TABLE, data_control="table")


def _reading(neuron: Neuron, x: list[float]) -> str:
    """What the probe is standing on."""
    z, slope, g = neuron.z(x), neuron.slope(x), neuron.g
    if g.at_corner and abs(z) <= TIE:
        return g.at_corner
    if abs(slope) < NEARLY_FLAT:
        return g.when_flat
    return words.NO_INPUT if x == [0] else words.HAS_SLOPE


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
        self.others = {name: [_overlay_line(chart, style) for chart in both] for name, style in STYLES.items()}
        self.nudged = self.values.line(theme.INK, width=1, alpha=0.8)
        self.tangent = self.values.line(theme.POSITIVE, width=2.5)
        self.probes = [chart.points(theme.GOLD, size=15) for chart in both]
        self.names = [chart.labels(size=12) for chart in both]
        self.panels = {
            name: Panel(name, self.chart(f"small-{name}", Axis("", -5, 5), Axis("", *TOGETHER), aspect=1.45))
            for name in ACTIVATIONS
        }

    def render(self) -> Child:
        state = self.state
        is_alone = state.view == "one"
        tools = is_alone and [
            controls.menu(state, "g"),
            controls.button("Show one" if state.overlay else "Overlay all", "overlay_all"),
            controls.checkbox(state, "cell"),
        ]
        return [controls.toolbar(controls.menu(state, "view"), tools), self._one() if is_alone else self._several()]

    def _sliders(self) -> Html:
        state, is_free = self.state, self.state.on_show is None
        probe = ["Probe " if is_free else "Input ", symbol("x")]
        nudge = controls.slider(state, "nudge", None if is_free else "Nudge", inline=not is_free)
        return controls.row(
            controls.slider(state, "x", probe, inline=True, low=-state.reach, high=state.reach),
            controls.slider(state, "w", ["Weight ", symbol("w")], inline=True, signed=True),
            controls.slider(state, "b", ["Bias ", symbol("b")], inline=True, signed=True),
            controls.more(nudge, controls.menu(state, "span")) if is_free else nudge,
        )

    def _sum(self) -> Html:
        neuron, x = self.state.neuron, [self.state.x]
        return h("span", Z, " = ", equation(dot(neuron.w, x) + neuron.b, neuron.z(x), 3, name="z"))

    def _several(self) -> Child:
        state = self.state
        neuron, x, g = state.neuron, [state.x], state.neuron.g
        keys: list[tuple[str, Child]] = [("gold.circle", "Now")]
        if state.view == "all":
            slope = _small_result("slope", neuron.slope(x), 2)
            sentence = say(
                words.CHOSEN,
                g=g.label,
                output=number(neuron.output(x)),
                slope=slope,
                outputs=g.outputs,
                use=g.use,
            )
        else:
            sentence = say(words.SAME_SUM)
            if state.shows("nudge") and state.nudge:
                keys.append(("purple.dashed", words.NUDGED_KEY.format(nudge=figure(state.nudge, 3))))
        return [
            h(f"div.panels.{state.view}", [self.panels[name].render(state) for name in PANELS[state.view]]),
            h("div.row.axes", h("p.note", say(words.PANEL_AXES)), controls.legend(*keys)),
            self._sliders(),
            controls.status(state, sentence, self._sum()),
        ]

    def _one(self) -> Html:
        state = self.state
        neuron, x = state.neuron, [state.x]
        self._draw_curves(neuron)
        on_curve, on_slope = self._draw_probe(neuron, x)
        facts = {
            "drawn": ", ".join(ACTIVATIONS[name].label for name in dict.fromkeys((state.g, *state.overlay))),
            "reach": state.reach,
            "x": number(state.x),
            "g": neuron.g.label,
        }
        cell = words.CELL_KEY.format(millivolts=model.MILLIVOLTS, ceiling=number(spiking.ceiling()))
        plots = h(
            "div.plots",
            controls.legend(
                (
                    "positive",
                    say(words.TANGENT_KEY, w=W, g=G, z=Z) if state.shows("slopes") else words.PLAIN_TANGENT_KEY,
                ),
                ("gold", cell) if state.cell else ("thin", words.NUDGED_KEY.format(nudge=figure(state.nudge, 3))),
            ),
            self.values.place(words.OUTPUTS.format(**facts, output=number(neuron.output(x), 3)), "probe", [on_curve]),
            state.shows("slopes")
            and self.slopes.place(words.SLOPES.format(**facts, slope=number(neuron.slope(x), 3)), "probe", [on_slope]),
        )
        return h(
            "div.stage", plots, self._explanation(neuron, x), self._sliders(), _table(state.g, tuple(state.overlay))
        )

    def _heights(self) -> tuple[float, float]:
        state = self.state
        if state.cell or set(state.overlay) - {state.g}:
            return TOGETHER
        return model.heights(ACTIVATIONS[state.g], state.reach)

    def _draw_curves(self, neuron: Neuron) -> None:
        state, inputs = self.state, model.inputs(self.state.reach)
        for chart in (self.values, self.slopes):
            chart.rescale("x", -1.02 * state.reach, 1.02 * state.reach)
        self.values.rescale("y", *self._heights())
        for name, layers in self.others.items():
            if name in state.overlay and name != state.g:
                for layer, curve in zip(
                    layers, model.curves(ACTIVATIONS[name], state.w, state.b, state.reach), strict=True
                ):
                    layer.show(inputs, curve)
            else:
                for layer in layers:
                    layer.clear()
        for layer, curve in zip(self.chosen, model.curves(neuron.g, state.w, state.b, state.reach), strict=True):
            layer.show(inputs, curve)
        self._name_curves()
        if state.cell:
            self.cell.show(inputs, model.cell_curve(neuron, state.reach))
            self.nudged.clear()
        else:
            self.cell.clear()
            self.nudged.show(inputs, model.curves(neuron.g, state.w + state.nudge, state.b, state.reach)[0])

    def _name_curves(self) -> None:
        """Curves that share a plot carry their names, so that colour is not needed to tell them apart."""
        state, edge = self.state, 0.85 * self.state.reach
        drawn = [name for name in ACTIVATIONS if name in (state.g, *state.overlay)]
        named = drawn if len(drawn) > 1 else []
        for plot, (labels, chart) in enumerate(zip(self.names, (self.values, self.slopes), strict=True)):
            across, up, axis = [], [], chart.axes["y"]
            for name in named:
                neuron, (z, shift) = state.neuron_with(name), NAMED_AT.get(name, NAMED_AT_THE_RIGHT)[plot]
                x = min(max(model.input_for(neuron, z), -edge), edge)
                height = (neuron.output, neuron.slope)[plot]([x]) + shift
                across.append(x)
                up.append(min(max(height, axis.low + 0.12), axis.high - 0.12))
            labels.show(across, up, [ACTIVATIONS[name].label for name in named])

    def _draw_probe(self, neuron: Neuron, x: list[float]) -> list[tuple[float, float]]:
        """Returns where a finger can take hold of it on each plot: at the edge, if it is beyond."""
        self.tangent.show(*model.tangent(neuron, x, 0.35 * self.state.reach))
        output, slope = neuron.output(x), neuron.slope(x)
        for marker, probe, height in zip(self.markers, self.probes, (output, slope), strict=True):
            marker.show(x, -99, x, 99)
            probe.show(x, height)
        low, high = self._heights()
        return [(x[0], min(max(output, low), high)), (x[0], slope)]

    def _explanation(self, neuron: Neuron, x: list[float]) -> Html:
        a, slope, nudge = neuron.output(x), neuron.slope(x), self.state.nudge
        # Out on a flat end, all that happens is in the later decimals.
        digits = 7 if 0 < abs(slope) < 1e-5 else 5 if 0 < abs(slope) < 1e-2 else 3
        forecast = equation(term(slope) * x[0] * nudge, neuron.expected_change(x, [nudge]), digits)
        arithmetic = [
            [self._sum(), " "],
            [h("span", A, " = ", result("output", a, digits)), " "],
            [h("span", G, "′(", Z, ") = ", _small_result("slope", slope, digits), data_part="slopes"), " "],
            h("span", "Δ", A, " ≈ ", forecast, data_part="slopes"),
        ]
        change = _small_result("change", model.real_change(neuron, x, nudge), digits)
        if not self.state.shows("slopes"):
            return controls.status(
                self.state, say(words.PLAIN_EFFECT, nudge=figure(nudge, 3), change=change), arithmetic
            )
        effect = say(words.EFFECT, nudge=figure(nudge, 3), w=W, a=A, change=change)
        low, high = self._heights()
        off_the_plot = not low <= a <= high and [" ", words.ABOVE if a > high else words.BELOW]
        return controls.status(self.state, [_reading(neuron, x), " ", effect, off_the_plot], arithmetic)
