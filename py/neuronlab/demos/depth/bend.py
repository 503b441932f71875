"""Two neurons in a row, and several side by side: what the bend makes possible."""

from dataclasses import replace

import numpy as np

from neuronlab.core.activations import LABELS
from neuronlab.demos.depth import model
from neuronlab.demos.depth.model import CURVES, Network
from neuronlab.demos.depth.state import State
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, symbol
from neuronlab.ui.numbers import coloured, number, result
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.view import DemoView

X = np.linspace(-2, 2, 241)


def _plus(value: float) -> str:
    return f" {'−' if round(value, 2) < 0 else '+'} {number(abs(value))}"


class Bend:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.hidden = view.chart("hidden-neurons", Axis("Input x", -2, 2), Axis("Output h", -1, 1), aspect=1.9)
        self.parts = self.hidden.line(theme.POSITIVE, 2.5)
        self.other_parts = self.hidden.line(theme.NEGATIVE, 2.5, "dashed")
        self.total = view.chart("output", Axis("Input x", -2, 2), Axis("Output y", -1, 1), aspect=1.9)
        self.guide = self.total.line(theme.GOLD, 7, alpha=0.55)
        self.output = self.total.line(width=2.5)
        self.marks = self.total.points()

    def _neuron(self, i: int, title: Child, plot: Html) -> Html:
        weight = controls.slider(self.state, f"w{i}", ["Weight ", symbol("w", i)], signed=True)
        bias = controls.slider(self.state, f"b{i}", ["Bias ", symbol("b", i)], signed=True)
        return panel(title, plot, abreast(weight, bias))

    def stack(self) -> Child:
        state = self.state
        network = Network(np.array([state.w1]), np.array([state.b1]), np.array([state.w2]), state.b2, state.g)
        straight = replace(network, g="linear")
        hidden, y = network.hidden(X), network.output(X)
        self.hidden.rescale("y", -6, 6, "Output h")
        self.total.rescale("y", -14, 14)
        self.parts.show(X, hidden)
        self.guide.show(X, straight.output(X))
        self.output.show(X, y)
        for layer in (self.other_parts, self.marks):
            layer.clear()

        x, label = symbol("x"), LABELS[state.g]
        inner = [coloured(state.w1), x, _plus(state.b1)]
        first = inner if state.g == "linear" else [f"{label}(", inner, ")"]
        arithmetic = [symbol("y"), " = ", coloured(state.w2), " × ", ["(", inner, ")"] if first is inner else first]
        arithmetic.append(_plus(state.b2))
        if state.g == "linear":
            w, b = network.collapsed()
            arithmetic += [" = ", h("b", number(w), x, _plus(b))]
            twin = ["weight ", result("weight", w), " and bias ", result("bias", b)]
            sentence: Child = [h("b", "Still a straight line."), " One neuron with ", twin, " does the same job."]
        elif network.bends(X):
            sentence = [h("b", "The line bends."), f" With {label} between them, no one linear neuron can do this."]
        else:
            sentence = [h("b", "No bend in view."), " Use weights other than 0, and bring the first bias nearer to 0."]
        h_plot = self.hidden.place(
            f"As x goes from −2 to 2, h goes from {number(hidden[0, 0])} to {number(hidden[-1, 0])}."
        )
        y_plot = self.total.place(f"The output y goes from {number(y[0])} to {number(y[-1])}.")
        second = [symbol("y"), " = ", coloured(state.w2), symbol("h"), _plus(state.b2)]
        return [
            h(
                "div.pair.stacked",
                self._neuron(1, ["First neuron ", h("span.formula", symbol("h"), " = ", first)], h_plot),
                self._neuron(2, ["Second neuron ", h("span.formula", second)], y_plot),
            ),
            controls.row(
                h("span", "Activation ", symbol("g"), " between them"),
                controls.segments(state, "g"),
                controls.legend(("ink", "both neurons"), ("gold", "one linear neuron")),
            ),
            controls.status(state, sentence, arithmetic),
        ]

    def curve(self) -> Child:
        state, target = self.state, CURVES[self.state.curve]
        network = replace(model.join_pieces(target, X[0], X[-1], state.pieces), g=state.hidden)
        corners = np.append(-network.b, X[-1])
        self.hidden.rescale("y", -4, 4, "Share of y")
        reach = 1.6 if state.hidden == "relu" else 8
        self.total.rescale("y", -reach, reach)
        # Every piece is straight between corners, and a NaN parts one neuron's line from the next.
        broken = np.append(corners, np.nan)
        shares = network.shares(broken).T
        for layer, chosen in ((self.parts, network.v >= 0), (self.other_parts, network.v < 0)):
            layer.show(np.tile(broken, chosen.sum()), shares[chosen])
        self.guide.show(X, target(X))
        self.output.show(corners, network.output(corners))
        self.marks.show(corners, network.output(corners))

        gap = model.largest_gap(network, target, X)
        name = "ReLU" if state.hidden == "relu" else ""
        shown = zip(network.v[:2].tolist(), network.b[:2].tolist(), strict=True)
        terms = [[_plus(v), f" × {name}(", symbol("x"), _plus(b), ")"] for v, b in shown]
        arithmetic = [symbol("y"), f" = {number(network.c)}", terms, state.pieces > 2 and " + …"]
        if state.hidden == "linear":
            sentence = "However many linear neurons you add, their sum is one straight line."
        else:
            sentence = "Each ReLU wakes at its own corner and changes the slope."
        pieces = self.hidden.place(
            f"Hidden neurons: {state.pieces}, of which {(network.v < 0).sum()} pull the sum down."
        )
        total = self.total.place(f"Their sum misses the {state.curve} by at most {number(gap, 3)}.")
        signs = controls.legend(("positive", "turns it up"), ("negative.dashed", "turns it down"))
        return [
            h(
                "div.pair",
                panel("What each hidden neuron adds", pieces, signs),
                panel("Their sum", total, controls.legend(("ink", "network"), ("gold", "curve to follow"))),
            ),
            controls.row(
                controls.slider(state, "pieces", inline=True),
                controls.menu(state, "curve"),
                controls.segments(state, "hidden"),
            ),
            controls.status(state, [sentence, " Largest gap: ", result("gap", gap, 3), "."], arithmetic),
        ]
