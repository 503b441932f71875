"""Four views: the cell beside the model, one synapse, many inputs, and a steady current."""

import math
from functools import lru_cache

import numpy as np

from neuronlab.demos.biology import drawings, model, words
from neuronlab.demos.biology.model import Inputs
from neuronlab.demos.biology.state import EXCITATORY, INHIBITORY, State
from neuronlab.maths import spiking
from neuronlab.maths.spiking import DURATION, MS_PER_SECOND, STRONGEST_DRIVE, TIMES, TYPICAL, Recording
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import Term, compared, equation, term, total
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, join, say, symbol
from neuronlab.ui.numbers import figure, in_full, number, readout, sign_of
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
    z = [[product, plus] for product in w_x], marked("bias", symbol("b"))
    return join(marked("axon terminals", symbol("a")), " = ", marked("hillock", symbol("g")), "(", z, ")")


def _against_threshold(calculation: Term, voltage: float, name: str) -> Child:
    line, versus = compared(calculation, voltage, TYPICAL.threshold, model.reaches_threshold(TYPICAL, voltage))
    return [line.working, " = ", h("b", line.shown(name), " mV"), f" {versus} mV"]


@lru_cache(maxsize=len(words.CELL))
def _cell_and_model(part: str, travels: bool) -> Html:
    return h(
        "div.pair.drawings" + ".travels" * travels,
        panel("The living cell", drawings.cell().svg("part", part), note="choose a part"),
        h(
            "div",
            panel("The model", drawings.model().svg("part", part), note="its partner lights up"),
            data_part="model",
        ),
    )


@lru_cache(maxsize=16)
def _close_up(receptors: int, sign: str, stage: str) -> Html:
    caption = h("p.caption", _explained(*words.SYNAPSE[stage]), aria_live="polite")
    return panel("A synapse", drawings.synapse(receptors, sign).svg("stage", stage), caption, note="choose a step")


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.one = self.chart("one-spike", Axis("", 0, SHORT), Axis("mV", -1.15, 1.15, ticks=(-1, 0, 1)), aspect=5)
        self.potential = self.one.line()

        rows = EXCITATORY + INHIBITORY
        raster_axis = Axis("Input cell", 0, rows + 1, ticks=(1, INHIBITORY, rows))
        self.raster = self.chart("input-spikes", Axis("", 0, DURATION), raster_axis, aspect=4, grid=False)
        self.exciting = self.raster.points(theme.POSITIVE, size=4)
        self.inhibiting = self.raster.points(theme.NEGATIVE, "triangle", size=5)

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
        state = self.state
        views = {"cell": self._cell, "synapse": self._synapse, "inputs": self._inputs, "steady": self._steady}
        travel = controls.button(
            "Pause" if state.travel else "Send spikes",
            "choose",
            f"travel={int(not state.travel)}",
            data_control="travel",
        )
        return [
            controls.toolbar(controls.segments(state, "view"), state.view == "cell" and travel),
            views[state.view](),
        ]

    def _cell(self) -> Child:
        state = self.state
        sentence = _explained(*(words.CELL if state.shows("model") else words.CELL_ALONE)[state.part])
        return [_cell_and_model(state.part, state.travel), controls.status(state, sentence, _equation(state.part))]

    def _scope(self, recording: Recording, duration: float, bottom: float) -> Html:
        self.scope.rescale("x", 0, duration)
        self.scope.rescale("y", bottom, SPIKE_TOP + 1)
        shown, spikes = duration >= TIMES, recording.spikes[recording.spikes <= duration]
        self.voltage.show(TIMES[shown], recording.voltage[shown])
        self.spikes.show(spikes, np.zeros_like(spikes), spikes, np.full_like(spikes, SPIKE_TOP))
        lowest, highest = number(recording.voltage.min(), 1), number(recording.voltage.max(), 1)
        return join(
            self.scope.place(
                words.VOLTAGE.format(duration=number(duration), lowest=lowest, highest=highest, spikes=len(spikes))
            ),
            controls.legend(("ink", "voltage"), ("muted.dashed", "threshold"), ("gold", "spike")),
        )

    def _synapse(self) -> Child:
        state = self.state
        strength, needed = state.strength, model.spikes_needed(state.strength)
        single, volley = (model.volley(count, strength, ARRIVAL) for count in (1, state.together))
        self.potential.show(TIMES[TIMES <= SHORT], single.voltage[TIMES <= SHORT])
        if len(volley.spikes):
            sentence = words.VOLLEY_FIRES
        elif needed:
            sentence = words.VOLLEY_FALLS_SHORT.format(needed=f"{needed:,}")
        else:
            sentence = words.VOLLEY_INHIBITS if strength < 0 else words.NO_CURRENT
        summing = term(state.together) * term(strength, colour=True)
        arithmetic = _against_threshold(summing, model.summed(state.together, strength), "sum")
        plots = h(
            "div.titled",
            controls.slider(state, "strength", "One spike’s strength", signed=True),
            state.shows("one-spike") and self.one.place(words.ONE_SPIKE.format(strength=figure(strength))),
            controls.slider(state, "together"),
            state.shows("volley") and self._scope(volley, SHORT, -16),
        )
        close_up = _close_up(math.ceil(abs(strength) * MOST_RECEPTORS), sign_of(strength), state.stage)
        return [
            h("div.pair.synapse-view", state.shows("close-up") and close_up, plots),
            controls.status(state, sentence, arithmetic),
        ]

    def _raster(self, exciting: Inputs, inhibiting: Inputs) -> Html:
        counts = []
        for layer, inputs, first in ((self.inhibiting, inhibiting, 1), (self.exciting, exciting, INHIBITORY + 1)):
            rows, ticks = np.nonzero(inputs.raster())
            layer.show(TIMES[ticks], rows + first)
            counts.append(len(rows))
        return self.raster.place(words.RASTER.format(inhibitory=counts[0], excitatory=counts[1]))

    def _inputs(self) -> Child:
        state, cell = self.state, TYPICAL
        groups = state.inputs
        recording, mean = model.listen(cell, groups), model.mean_drive(cell, groups)
        sentence = say(words.CAUSES[model.cause(cell, *groups, recording)], rate=readout("rate", recording.rate))
        currents = total(term(group.count) * group.rate * term(group.strength, colour=True) for group in groups)
        driving = _against_threshold(currents * term(cell.tau / MS_PER_SECOND, unit=" s"), mean, "drive")
        # Strong inhibition needs more room below rest.
        scope = self._scope(recording, DURATION, -16 if mean > -8 else -32)
        plots = h(
            "div.titled",
            panel("Spikes in", self._raster(*groups), note="one row for each input cell"),
            panel(
                "Spikes out",
                scope,
                note=words.SPIKES_OUT.format(count=len(recording.spikes), rate=number(recording.rate)),
            ),
        )
        settings = h(
            "div.groups",
            self._group("excite", "positive", "circle", f"{EXCITATORY} excitatory"),
            state.shows("inhibit") and self._group("inhibit", "negative", "triangle", f"{INHIBITORY} inhibitory"),
            controls.button("New random spikes", "redraw", repeats=True),
        )
        arithmetic = say(words.DRIVE, working=driving)
        return [h("div.pair.inputs-view", plots, settings), controls.status(state, sentence, arithmetic)]

    def _group(self, name: str, sign: str, shape: str, title: str) -> Html:
        return h(
            f"div.group.{sign}",
            h("h2", h(f"i.key.{sign}.{shape}"), title),
            controls.slider(self.state, name, ["Rate ", self.state.shows("model") and symbol("x")]),
            controls.slider(self.state, f"{name}_strength", ["Strength ", "−" * (sign == "negative"), symbol("w")]),
        )

    def _f_i_curve(self, rate: float) -> Html:
        drive, cell = self.state.drive, self.state.cell
        drives, rates = spiking.f_i_curve(cell)
        self.measured.show([*drives[drives < drive], drive], [*rates[drives < drive], rate])
        self.now.show(drive, rate)
        limit = number(spiking.ceiling(cell), 0)
        description = [words.CURVE.format(threshold=number(cell.threshold), rate=number(rate, 1), drive=number(drive))]
        keys = [("positive", "measured")]
        if self.state.shows("formula"):
            self.predicted.show(drives, [spiking.predicted_rate(each, cell) for each in drives.tolist()])
            keys.append(("muted.dotted", "formula"))
        else:
            self.predicted.clear()
        if self.state.shows("limit"):
            self.ceiling.show([0, 2 * STRONGEST_DRIVE], [spiking.ceiling(cell)] * 2)
            description.append(words.LIMIT.format(limit=limit))
            if spiking.ceiling(cell) < HIGHEST_RATE:
                keys.append(("muted.dashed", words.LIMIT_KEY.format(limit=limit)))
        else:
            self.ceiling.clear()
        return join(self.curve.place(" ".join(description)), controls.legend(*keys))

    def _steady(self) -> Child:
        state, cell = self.state, self.state.cell
        rate, climb = spiking.measured_rate(state.drive, cell), spiking.climb_time(state.drive, cell)
        measured = say(words.MEASURED, rate=readout("rate", rate, 1))
        arithmetic: Child
        if math.isinf(climb):
            arithmetic, reason = f"{in_full(state.drive)} mV ≤ {number(cell.threshold)} mV", words.LEVELS_OFF
        else:
            dividing = term(MS_PER_SECOND) / (term(climb) + cell.refractory)
            predicted = equation(dividing, spiking.predicted_rate(state.drive, cell), 1, name="predicted")
            arithmetic = [predicted, h("b", " Hz")]
            sentence = words.CLIMBS_FAST if climb < 2 * cell.refractory else words.CLIMBS
            reason = sentence.format(climb=number(climb, 1), recovery=figure(cell.refractory))
        scope = self._scope(spiking.record(cell, state.drive), LONG, -1)
        title, note = (
            ("The f–I curve", "firing rate against current")
            if state.shows("formula")
            else ("Its rate", "at each drive")
        )
        return [
            h(
                "div.pair.steady-view",
                panel("The cell’s voltage", scope, note="at a steady current"),
                panel(title, self._f_i_curve(rate), note=note),
            ),
            controls.row(
                controls.run_button(state, "Sweep", "sweep"),
                controls.slider(state, "drive", inline=True),
                controls.slider(state, "refractory", inline=True),
            ),
            controls.status(state, [measured, " ", reason], arithmetic),
        ]
