"""The price of the bend: slopes that fade on their way back, and a ReLU that has none."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import ACTIVATIONS
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.neuron import Neuron
from neuronlab.demos.depth import model
from neuronlab.demos.depth.model import EXAMPLE_X, EXAMPLE_Y, Revival
from neuronlab.demos.depth.state import DEEPEST, PASSES, State
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, symbol
from neuronlab.ui.numbers import coloured, factor, number, readout
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

Z = np.linspace(-6, 6, 241)
# Powers of ten on the chain's axis.
FAINTEST, STRONGEST = -13, 4
# Where a slope earns a name.
SATURATED, VANISHING, EXPLODING = 0.05, 0.01, 100
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


_trained = lru_cache(maxsize=4)(model.train_through)


def _power(exponent: int) -> str:
    return str(10**exponent) if exponent in (0, 1) else f"10{str(exponent).translate(SUPERSCRIPTS)}"


def _scientific(value: float) -> str:
    digits, exponent = f"{value:.1e}".split("e")
    return (
        number(value, 3)
        if abs(int(exponent)) < 3
        else f"{digits}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{_power(int(exponent))}"
    )


def _exponents(values: Numbers, lowest: float) -> Array:
    """For a logarithmic axis, which has no place for zero."""
    return np.log10(np.maximum(values, 10.0**lowest))


class Chain:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.layer = view.chart("slope", Axis("Sum z", -6, 6), Axis("Slope g′(z)", -0.06, 1.1), aspect=1)
        self.slope = self.layer.line(theme.POSITIVE, 2.5)
        self.probe = self.layer.points(theme.GOLD, size=14)
        powers = Axis("Slope (log scale)", FAINTEST, STRONGEST, {n: _power(n) for n in range(-12, STRONGEST, 3)})
        self.chain = view.chart("chain", Axis("Layers back from the output", -0.7, DEEPEST + 0.7), powers, aspect=2.4)
        self.bars = self.chain.bars(theme.POSITIVE, 0.85)
        self.last_bar = self.chain.bars(theme.GOLD)
        self.chain.line(theme.INK, 1.5, "dashed").show([-1, DEEPEST + 1], [0, 0])

    def _fate(self, slope: float, passed: float) -> tuple[str, str]:
        g = self.state.activation
        if slope == 0:
            return "Blocked.", "An inactive ReLU has no slope, so nothing gets back. Raise z above 0."
        if g in ("sigmoid", "tanh") and slope < SATURATED:
            return "Saturated.", "This far out the curve is nearly flat. Bring z nearer to 0, or use ReLU."
        if passed < VANISHING:
            remedy = "an active ReLU" if slope < 1 else "a weight nearer to 1"
            return "The gradient vanishes.", f"The early layers will hardly learn. Try fewer layers, or {remedy}."
        if passed > EXPLODING:
            return "The gradient explodes.", "The early layers will take wild steps. Lower the weight."
        return "The gradient gets through.", "Even the first layer receives a slope that it can learn from."

    def render(self) -> Child:
        state, g = self.state, ACTIVATIONS[self.state.activation]
        slopes = model.slopes_passed_back(state.activation, state.weight, state.z, state.layers)
        slope, passed = float(g.slope(state.z)), float(slopes[-1])
        back = np.arange(len(slopes))
        bars = np.array([back - 0.36, back + 0.36, np.full(len(back), FAINTEST), _exponents(slopes, FAINTEST)])
        self.bars.show(*bars[:, :-1])
        self.last_bar.show(*bars[:, -1])
        self.slope.show(Z, g.slope(Z))
        self.probe.show(state.z, slope)

        one = self.layer.place(f"The slope of {g.label} is {_scientific(slope)} at z = {number(state.z)}.")
        bars_plot = self.chain.place(
            f"A slope of 1 at the output is {_scientific(passed)} at layer {state.layers} back."
        )
        keys = controls.legend(("ink.dashed", "the slope at the output, 1"), ("gold.square", "what gets through"))
        name, advice = self._fate(slope, passed)
        product = ["(", coloured(state.weight), f" × {_scientific(slope)})", h("sup", str(state.layers))]
        exact = h("span", f"{passed:.3g}", hidden=True, data_readout="passed")
        formula = ["(", symbol("w"), " × ", symbol("g"), "′(", symbol("z"), "))", h("sup", "layers")]
        return [
            h("div.pair.chain", panel("One layer’s slope", one), panel("What reaches each layer", bars_plot, keys)),
            h(
                "div.chain-settings",
                controls.segments(state, "activation"),
                controls.slider(state, "layers"),
                controls.slider(state, "weight", ["Weight ", symbol("w")], signed=True),
                controls.slider(state, "z", ["Sum ", symbol("z")]),
            ),
            controls.status(
                state, [h("b", name), " ", advice], [formula, " = ", product, " = ", h("b", _scientific(passed)), exact]
            ),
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

    def _verdict(self, relu: Revival, leaky: Revival) -> Child:
        count = len(EXAMPLE_X)
        active = [" is active on ", readout("active", relu.active[-1]), f" of {count} examples"]
        if relu.active[-1]:
            return [h("b", "The ReLU is alive."), " It", active, ", so it can learn. Try a lower bias, or a larger η."]
        name, remedy = (
            ("An oversized step killed the ReLU.", "Lower η")
            if relu.active[0]
            else ("The ReLU is dead.", "Raise the bias")
        )
        if leaky.active[-1]:
            other = "The leaky one has come back."
        else:
            other = "The leaky one is creeping back." if self.state.at else "Press Run to see a leaky one recover."
        return [h("b", name), " It", active, f", so it cannot learn. {remedy} to avoid this. {other}"]

    def render(self) -> Child:
        state = self.state
        runs = {g: _trained(g, state.w, state.b, state.eta, state.at) for g in ("relu", "leaky")}
        x = np.linspace(0, 2.1, 85)
        for (g, run), fit, loss in zip(runs.items(), self.outputs, self.losses, strict=True):
            fit.show(x, Neuron(run.weights[-1, :1], run.weights[-1, 1], g).output(x[:, np.newaxis]))
            loss.show(np.arange(state.at + 1), _exponents(run.losses, -4))
        relu, leaky = runs.values()
        self.latest.show([state.at] * 2, _exponents([relu.losses[-1], leaky.losses[-1]], -4))

        keys = [("ink", "ReLU"), ("green.dashed", "leaky ReLU")]
        fits = self.fit.place(f"Examples with z above 0: ReLU {relu.active[-1]}, leaky ReLU {leaky.active[-1]}.")
        ends = f"ReLU {number(relu.losses[-1], 3)}, leaky ReLU {number(leaky.losses[-1], 3)}"
        rule = h("p.legend", "Next update: Δw = η × error × g′(z) × x")
        return [
            h(
                "div.pair.dead",
                panel("Two neurons, one start", fits, controls.legend(*keys, ("ink.circle", "examples"))),
                panel("How wrong they are", self.history.place(f"The loss at pass {state.at}: {ends}."), rule),
            ),
            controls.row(player(state, caption=f"pass {state.at}")),
            abreast(
                controls.slider(state, "eta", ["Learning rate ", symbol("η")]),
                controls.slider(state, "w", signed=True),
                controls.slider(state, "b", signed=True),
            ),
            controls.status(state, self._verdict(relu, leaky), [self._next_change(g, run) for g, run in runs.items()]),
        ]

    def _next_change(self, g: str, run: Revival) -> Html:
        """The update for the first example of the next pass."""
        miss, slope, change = model.first_update(g, run.weights[-1], self.state.eta)
        product = " × ".join(factor(value) for value in (self.state.eta, miss, slope, EXAMPLE_X[0]))
        return h(
            "span.change",
            h("small", ACTIVATIONS[g].label),
            " Δ",
            symbol("w"),
            f" = {product} = ",
            h("b", number(change, 3)),
        )
