"""Four views: the cell beside the model, one synapse, many inputs, and a steady current."""

import math
from functools import lru_cache

import numpy as np

from neuronlab.demos.biology import drawings, parts
from neuronlab.demos.biology.state import EXCITATORY, INHIBITORY, State
from neuronlab.maths import spiking
from neuronlab.maths.spiking import DURATION, MS_PER_SECOND, STRONGEST_DRIVE, TIMES, TYPICAL, Inputs, Recording
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, join, symbol
from neuronlab.ui.numbers import coloured, number, readout, result, sign_of
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

SPIKE_TOP = 25
# When the volley arrives, and how much of each recording is shown, in ms.
ARRIVAL, SHORT, LONG = 10, 80, 200
MOST_RECEPTORS = 5
HIGHEST_RATE = 260


def _explained(title: str, sentence: str) -> Child:
    return [h("b", title), " ", sentence]


def _equation(part: str) -> Html:
    """The model's formula, with the chosen part's symbols marked."""

    def marked(names: str, *content: Child) -> Html:
        return h("mark" if part in names.split() else "span", content)

    w_x = [marked("dendrites", marked("synapses", symbol("w", i)), marked("inputs", symbol("x", i))) for i in (1, 2, 3)]
    plus = [" ", marked("soma", "+"), " "]
    total = [[term, plus] for term in w_x], marked("bias", symbol("b"))
    return join(marked("axon terminals", symbol("a")), " = ", marked("hillock", symbol("g")), "(", total, ")")


@lru_cache(maxsize=len(parts.CELL))
def _cell_and_model(part: str) -> Html:
    return h(
        "div.pair.drawings",
        panel("The living cell", drawings.cell().svg("part", part), note="choose a part"),
        panel("The model", drawings.model().svg("part", part), note="its partner lights up"),
    )


@lru_cache(maxsize=16)
def _close_up(receptors: int, sign: str, stage: str) -> Html:
    caption = h("p.caption", _explained(*parts.SYNAPSE[stage]), aria_live="polite")
    return panel("A synapse", drawings.synapse(receptors, sign).svg("stage", stage), caption, note="choose a step")


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.one = self.chart("one-spike", Axis("", 0, SHORT), Axis("mV", -1.15, 1.15, ticks=(-1, 0, 1)), aspect=5)
        self.potential = self.one.line()

        rows = EXCITATORY + INHIBITORY
        raster_axis = Axis("Input cell", 0, rows + 1, ticks=(1, INHIBITORY, rows))
        self.raster = self.chart("input-spikes", Axis("", 0, DURATION), raster_axis, aspect=4, grid=False)
        self.exciting = self.raster.points(theme.POSITIVE, size=4.5)
        self.inhibiting = self.raster.points(theme.NEGATIVE, "triangle", size=5.5)

        self.scope = self.chart("voltage", Axis("Time (ms)", 0, DURATION), Axis("mV above rest", 0, 1), aspect=3)
        self.scope.line(theme.MUTED, 1.5, "dashed").show([0, DURATION], [TYPICAL.threshold] * 2)
        self.voltage = self.scope.line(width=1.5)
        self.spikes = self.scope.segments(theme.GOLD, 2.5)

        drives, rates = Axis("Drive (mV)", 0, STRONGEST_DRIVE + 3), Axis("Rate (Hz)", -8, HIGHEST_RATE)
        self.curve = self.chart("f-i-curve", drives, rates, aspect=1.5)
        self.ceiling = self.curve.line(theme.MUTED, 1.5, "dashed")
        self.predicted = self.curve.line(theme.MUTED, 1.5, "dotted")
        self.measured = self.curve.line(theme.POSITIVE, 3)
        self.now = self.curve.points(theme.GOLD, size=15)

    def render(self) -> Child:
        views = {"cell": self._cell, "synapse": self._synapse, "inputs": self._inputs, "steady": self._steady}
        return [controls.toolbar(controls.segments(self.state, "view")), views[self.state.view]()]

    def _cell(self) -> Child:
        part = self.state.part
        return [_cell_and_model(part), controls.status(self.state, _explained(*parts.CELL[part]), _equation(part))]

    def _scope(self, recording: Recording, duration: float, lowest: float) -> Html:
        self.scope.rescale("x", 0, duration)
        self.scope.rescale("y", lowest, SPIKE_TOP + 1)
        shown, spikes = duration >= TIMES, recording.spikes[recording.spikes <= duration]
        self.voltage.show(TIMES[shown], recording.voltage[shown])
        self.spikes.show(spikes, np.zeros_like(spikes), spikes, np.full_like(spikes, SPIKE_TOP))
        span = f"from {number(recording.voltage.min(), 1)} to {number(recording.voltage.max(), 1)} mV"
        return join(
            self.scope.place(f"The voltage over {number(duration)} ms ranges {span}. Spikes: {len(spikes)}."),
            controls.legend(("ink", "voltage"), ("muted.dashed", "threshold"), ("gold", "spike")),
        )

    def _synapse(self) -> Child:
        state = self.state
        strength, needed = state.strength, spiking.spikes_needed(state.strength)
        single, volley = (spiking.volley(count, strength, ARRIVAL) for count in (1, state.together))
        self.potential.show(TIMES[TIMES <= SHORT], single.voltage[TIMES <= SHORT])
        fired = len(volley.spikes) > 0
        if fired:
            sentence = "Together they reach the threshold, so the cell fires one full-sized spike."
        elif needed:
            sentence = f"The voltage leaks away and the cell stays silent. It takes {needed:,} at once to fire it."
        elif strength < 0:
            sentence = "These synapses inhibit: they push the voltage away from the threshold."
        else:
            sentence = "These synapses pass no current, so nothing happens."
        total = [result("sum", spiking.summed(state.together, strength)), h("b", " mV")]
        comparison = f" {'≥' if fired else '<'} {number(TYPICAL.threshold)} mV"
        plots = h(
            "div.titled",
            controls.slider(state, "strength", "One spike’s strength", signed=True),
            self.one.place(f"One spike moves the voltage by {number(strength)} mV, and it then leaks back to rest."),
            controls.slider(state, "together"),
            self._scope(volley, SHORT, -16),
        )
        close_up = _close_up(math.ceil(abs(strength) * MOST_RECEPTORS), sign_of(strength), state.stage)
        return [
            h("div.pair.synapse-view", close_up, plots),
            controls.status(state, sentence, [f"{state.together} × ", coloured(strength), " = ", total, comparison]),
        ]

    def _raster(self, exciting: Inputs, inhibiting: Inputs) -> Html:
        counts = []
        for layer, inputs, first in ((self.inhibiting, inhibiting, 1), (self.exciting, exciting, INHIBITORY + 1)):
            rows, ticks = np.nonzero(inputs.raster())
            layer.show(TIMES[ticks], rows + first)
            counts.append(len(rows))
        return self.raster.place(f"{counts[0]} inhibitory and {counts[1]} excitatory spikes arrive at random times.")

    def _inputs(self) -> Child:
        state, cell = self.state, TYPICAL
        groups = state.inputs
        recording, mean = spiking.listen(cell, groups), spiking.mean_drive(cell, groups)
        rate = ["The cell fires at ", h("b", readout("rate", recording.rate), " Hz")]
        if not len(recording.spikes):
            sentence = [rate, ": the voltage leaks away before it can reach the threshold."]
        elif mean > cell.threshold:
            sentence = [rate, ": on average its inputs drive it past the threshold."]
        else:
            sentence = [rate, ": the average drive is too weak, but chance bursts get it there."]
        first, second = ([f"{group.count} × {number(group.rate)} × ", coloured(group.strength)] for group in groups)
        leak = f") × {number(cell.tau / MS_PER_SECOND)} s = "
        plots = h(
            "div.titled",
            panel("Spikes in", self._raster(*groups), note="one row for each input cell"),
            panel(
                "Spikes out", self._scope(recording, DURATION, -16), note=f"{len(recording.spikes)} in half a second"
            ),
        )
        settings = h(
            "div.groups",
            self._group("excite", "positive", "circle", f"{EXCITATORY} excitatory"),
            self._group("inhibit", "negative", "triangle", f"{INHIBITORY} inhibitory"),
            controls.button("New random spikes", "redraw"),
        )
        arithmetic = ["drive = (", first, " + ", second, leak, result("drive", mean), h("b", " mV")]
        return [h("div.pair.inputs-view", plots, settings), controls.status(state, sentence, arithmetic)]

    def _group(self, name: str, sign: str, shape: str, title: str) -> Html:
        return h(
            f"div.group.{sign}",
            h("h2", h(f"i.key.{sign}.{shape}"), title),
            controls.slider(self.state, name, ["Rate ", symbol("x")]),
            controls.slider(self.state, f"{name}_strength", ["Strength ", "−" * (sign == "negative"), symbol("w")]),
        )

    def _f_i_curve(self, rate: float) -> Html:
        drive, cell = self.state.drive, self.state.cell
        drives, rates = spiking.f_i_curve(cell)
        self.measured.show([*drives[drives < drive], drive], [*rates[drives < drive], rate])
        self.predicted.show(drives, [spiking.predicted_rate(each, cell) for each in drives.tolist()])
        self.ceiling.show([0, 2 * STRONGEST_DRIVE], [spiking.ceiling(cell)] * 2)
        self.now.show(drive, rate)
        limit = f"limit, {number(spiking.ceiling(cell), 0)} Hz"
        shape = f"zero up to {number(cell.threshold)} mV, then rising ever more slowly towards its {limit}"
        keys = [("positive", "measured"), ("muted.dotted", "formula")]
        if spiking.ceiling(cell) < HIGHEST_RATE:
            keys.append(("muted.dashed", limit))
        return join(
            self.curve.place(f"Rate against drive: {shape}. Now {number(rate, 1)} Hz at {number(drive)} mV."),
            controls.legend(*keys),
        )

    def _steady(self) -> Child:
        state, cell = self.state, self.state.cell
        rate, climb = spiking.measured_rate(state.drive, cell), spiking.climb_time(state.drive, cell)
        measured = ["Measured: ", h("b", readout("rate", rate, 1), " Hz"), ". "]
        arithmetic: Child = f"{number(state.drive)} mV ≤ {number(cell.threshold)} mV"
        if math.isinf(climb):
            reason = "The voltage levels off without passing the threshold, so the cell is silent."
        else:
            predicted = h("b", readout("predicted", spiking.predicted_rate(state.drive, cell), 1), " Hz")
            arithmetic = [f"1000 ÷ ({number(climb, 3)} + {number(cell.refractory)}) = ", predicted]
            reason = f"Each spike takes {number(climb, 1)} ms of climbing and {number(cell.refractory)} ms of recovery"
            reason += ", which no drive can shorten: the curve levels off." if climb < 2 * cell.refractory else "."
        scope = self._scope(spiking.record(cell, state.drive), LONG, -1)
        return [
            h(
                "div.pair.steady-view",
                panel("The cell’s voltage", scope, note="at a steady current"),
                panel("The f–I curve", self._f_i_curve(rate), note="firing rate against current"),
            ),
            controls.row(
                controls.run_button(state, "Sweep", "sweep"),
                controls.slider(state, "drive", inline=True),
                controls.slider(state, "refractory", inline=True),
            ),
            controls.status(state, [measured, reason], arithmetic),
        ]
