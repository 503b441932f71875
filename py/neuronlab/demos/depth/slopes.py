"""The price of the bend: slopes that fade on their way back, and a ReLU that has none."""

import numpy as np

from neuronlab.core.activations import ACTIVATIONS, Activation
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.neuron import Neuron
from neuronlab.demos.depth import model, words
from neuronlab.demos.depth.model import EXAMPLE_X, EXAMPLE_Y, Z
from neuronlab.demos.depth.state import DEEPEST, PASSES, RIVALS, State
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import SUPERSCRIPTS, figure, number, readout
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

# Powers of ten on the chain's axis.
FAINTEST, STRONGEST = -13, 4
KEYS = (("ink", "ReLU"), ("green.dashed", "leaky ReLU"))


def _power(exponent: int) -> str:
    return str(10**exponent) if exponent in (0, 1) else f"10{str(exponent).translate(SUPERSCRIPTS)}"


def _exponents(values: Numbers, lowest: float) -> Array:
    """For a logarithmic axis, which shows sizes and has no place for zero."""
    return np.log10(np.maximum(np.abs(values), 10.0**lowest))


class Chain:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.layer = view.chart("slope", Axis("Sum z", -6, 6), Axis("Slope of g", -0.06, 1.1), aspect=1)
        self.slope = self.layer.line(theme.POSITIVE, 2.5)
        self.probe = self.layer.points(theme.GOLD, size=14)
        powers = Axis("Size (log scale)", FAINTEST, STRONGEST, {n: _power(n) for n in range(-12, STRONGEST, 3)})
        self.chain = view.chart("chain", Axis("Layers back from the output", -0.7, DEEPEST + 0.7), powers, aspect=2.4)
        self.bars = self.chain.bars(theme.POSITIVE, 0.85)
        self.last_bar = self.chain.bars(theme.GOLD)
        self.chain.line(theme.INK, 1.5, "dashed").show([-1, DEEPEST + 1], [0, 0])

    def render(self) -> Child:
        state, g = self.state, ACTIVATIONS[self.state.activation]
        slopes = model.slopes_passed_back(g, state.weight, state.z, state.layers)
        slope, passed = float(g.slope(state.z)), float(slopes[-1])
        back = np.arange(len(slopes))
        bars = np.array([back - 0.36, back + 0.36, np.full(len(back), FAINTEST), _exponents(slopes, FAINTEST)])
        self.bars.show(*bars[:, :-1])
        self.last_bar.show(*bars[:, -1])
        curve = g.slope(Z)
        self.layer.rescale("y", curve.min(initial=0) - 0.06, curve.max(initial=1) + 0.1)
        self.slope.show(Z, curve)
        self.probe.show(state.z, slope)

        one = self.layer.place(words.SLOPE_PLOT.format(g=g.label, slope=number(slope, 3, 2), z=figure(state.z)))
        bars_plot = self.chain.place(words.CHAIN_PLOT.format(passed=number(passed, 3, 2), layers=state.layers))
        keys = controls.legend(("ink.dashed", "the slope at the output, 1"), ("gold.square", "what gets through"))
        fate, advice = words.FATES[model.fate(g, state.z, passed)]
        sentence = [say(fate, g=g.label), state.shows("advice") and advice and f" {advice}"]
        working = equation((term(state.weight, colour=True) * slope) ** state.layers, passed, digits=0, figures=2)
        for_scripts = h("span", h("span", f"{passed:.3g}", data_readout="passed"), hidden=True)
        formula = ["(", symbol("w"), " × slope)", h("sup", "layers")]
        plots = h("div.pair.chain", panel("One layer’s slope", one), panel("What reaches each layer", bars_plot, keys))
        settings = h(
            "div.chain-settings",
            controls.segments(state, "activation"),
            controls.slider(state, "layers"),
            controls.slider(state, "weight", ["Weight ", symbol("w")], signed=True),
            controls.slider(state, "z", ["Sum ", symbol("z")]),
        )
        return [
            # On a phone, a task's one slider would be out of sight below both plots.
            [plots, settings] if state.on_show is None else [settings, plots],
            controls.status(state, sentence, [formula, " = ", working, for_scripts]),
        ]


class DeadRelu:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.fit = view.chart("fits", Axis("Input x", 0, 2.1), Axis("Output", -0.6, 3), aspect=1.9)
        self.outputs = self.fit.line(width=2.5), self.fit.line(theme.GREEN, 2.5, "dashed")
        self.fit.points().show(EXAMPLE_X, EXAMPLE_Y)
        losses = Axis("Loss ℒ (log scale)", -4.2, 1.4, {n: _power(n) for n in range(-4, 2)})
        self.history = view.chart("loss", Axis("Passes", -0.5, PASSES + 0.5), losses, aspect=1.9)
        self.losses = self.history.line(width=2.5), self.history.line(theme.GREEN, 2.5, "dashed")
        self.latest = self.history.points(theme.GOLD, size=11)

    def render(self) -> Child:
        state, x = self.state, np.linspace(0, 2.1, 85)[:, np.newaxis]
        latest, activity, changes = [], [], []
        rivals = RIVALS if state.shows("leaky") else RIVALS[:1]
        for layer in (*self.outputs[len(rivals) :], *self.losses[len(rivals) :]):
            layer.clear()
        for g, run, fit, curve in zip(rivals, state.runs, self.outputs, self.losses, strict=False):
            path = np.array([moment.weights for moment in run.checkpoints(state.shown)])
            losses, active = model.losses_and_activity(g, path)
            fit.show(x, Neuron.from_weights(path[-1], g).output(x))
            curve.show(np.arange(len(path)), _exponents(losses, -4))
            latest.append(losses[-1])
            activity.append(active)
            changes.append(self._next_change(g, path[-1]))
        self.latest.show([state.shown] * len(rivals), _exponents(latest, -4))

        fitted = [words.FIT_PLOT.format(g=g.label, active=it[-1]) for g, it in zip(rivals, activity, strict=True)]
        ends = " ".join(
            words.LOSS_PLOT.format(g=g.label, passes=state.shown, loss=figure(loss, 3))
            for g, loss in zip(rivals, latest, strict=True)
        )
        fits = self.fit.place(" ".join(fitted))
        keys = controls.legend(*KEYS[: len(rivals)], ("ink.circle", "examples"))
        rule = h("p.legend", "Next update: Δw = η × error × slope of g × x", data_part="arithmetic")
        return [
            h(
                "div.pair.dead",
                panel("Two neurons, one start" if rivals == RIVALS else "One ReLU", fits, keys),
                state.shows("losses") and panel("How wrong they are", self.history.place(ends), rule),
            ),
            controls.row(player(state, caption=words.PASS.format(passes=state.shown))),
            abreast(
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                controls.slider(state, "w", signed=True),
                controls.slider(state, "b", signed=True),
            ),
            controls.status(state, self._verdict(*activity), changes),
        ]

    def _verdict(self, relu: Array, leaky: Array | None = None) -> Child:
        """From how many examples each was active on, pass by pass."""
        if relu[-1]:
            verdict, advice = words.ALIVE, words.TO_KILL
        else:
            verdict, advice = (words.KILLED, words.TO_SPARE) if relu[0] else (words.DEAD, words.TO_REVIVE)
        said = [say(verdict, active=readout("active", relu[-1])), self.state.shows("advice") and f" {advice}"]
        if relu[-1] or leaky is None:
            return said
        if leaky[-1]:
            other = words.LEAKY_LIVES if leaky.all() else words.LEAKY_IS_BACK
        else:
            other = words.LEAKY_CREEPS if self.state.shown else words.LEAKY_WAITS
        return [said, " ", other]

    def _next_change(self, g: Activation, weights: Array) -> Html:
        """The update for the first example of the next pass."""
        miss, slope, change = model.first_update(g, weights, self.state.eta)
        working = equation(term(self.state.eta) * miss * slope * EXAMPLE_X[0], change, 3)
        return h("span.change", h("small", g.label), " Δ", symbol("w"), " = ", working)
