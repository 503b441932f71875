"""Two neurons in a row, and several side by side: what the bend makes possible."""

import numpy as np

from neuronlab.core.activations import ACTIVATIONS, TIE
from neuronlab.demos.depth import model, words
from neuronlab.demos.depth.model import CURVES, X
from neuronlab.demos.depth.state import State
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import applied, equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import coloured, figure, figures_for, number, result, signed
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.view import DemoView

# Enough decimals to show a setting as it was typed.
EXACT = 15


def _node(name: str, shown_as: str, value: float) -> Html:
    return h("div.soma.result", symbol(shown_as), " ", result(name, value, 2, figures_for(value)))


class Bend:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.hidden = view.chart("hidden-neurons", Axis("Input x", -2, 2), Axis("Output h", -1, 1), aspect=1.9)
        self.parts = self.hidden.line(theme.POSITIVE, 2.5)
        self.other_parts = self.hidden.line(theme.NEGATIVE, 2.5, "dashed")
        self.total = view.chart("output", Axis("Input x", -2, 2), Axis("Output ŷ", -1, 1), aspect=1.9)
        self.guide = self.total.line(theme.GOLD, 7, alpha=0.55)
        self.output = self.total.line(width=2.5)
        self.marks = self.total.points()

    def _neuron(self, i: int, title: Child, picture: Html) -> Html:
        weight = controls.slider(self.state, f"w{i}", ["Weight ", symbol("w", i)], signed=True)
        bias = controls.slider(self.state, f"b{i}", ["Bias ", symbol("b", i)], signed=True)
        return panel(title, picture, abreast(weight, bias))

    def _diagram(self, titles: list[Child]) -> Html:
        """One input on its way through both neurons."""
        state, network = self.state, self.state.stacked
        (first_sum, _), (_, (hidden,), y) = network.forward(np.array([state.x]))
        g, weighed = network.layers[0].g, term(state.w1, colour=True) * state.x + state.b1
        first: Child = equation(weighed, first_sum[0])
        if not model.is_linear(g):
            first = [first, "; ", equation(applied(g.label, g, first_sum[0]), hidden)]
        second = equation(term(state.w2, colour=True) * hidden + state.b2, y)
        return h(
            "div.flow",
            h("div.signal", _node("x", "x", state.x), controls.slider(state, "x", ["Input ", symbol("x")])),
            h("div.box", self._neuron(1, titles[0], h("p.sum.result", first))),
            h("div.signal", _node("h", "h", hidden)),
            h("div.box", self._neuron(2, titles[1], h("p.sum.result", second))),
            h("div.signal", _node("y", "ŷ", float(y))),
        )

    def stack(self) -> Child:
        state, g = self.state, ACTIVATIONS[self.state.g]
        network = state.stacked
        twin, hidden, y = model.collapsed(network), network.layers[0].output(X)[:, 0], network.output(X)
        self.hidden.rescale("y", -6, 6, "Output h")
        self.total.rescale("y", -14, 14)
        self.parts.show(X, hidden)
        self.guide.show(X, twin.output(X))
        self.output.show(X, y)
        for layer in (self.other_parts, self.marks):
            layer.clear()

        z, is_linear = [coloured(state.w1, EXACT), symbol("x"), signed(state.b1, EXACT)], model.is_linear(g)
        g_of_z = [not is_linear and g.label, "(", z, ")"]
        working = [coloured(state.w2, EXACT), " × ", g_of_z, signed(state.b2, EXACT)]
        if is_linear:
            w, b = twin.w[0], twin.b
            working += [" = ", h("b", figure(w), symbol("x"), signed(b))]
            weight, bias = result("weight", w, 2, figures_for(w)), result("bias", b, 2, figures_for(b))
            sentence = say(words.STRAIGHT, weight=weight, bias=bias)
        else:
            sentence = say(words.BENDS if model.bends(y) else words.NO_BEND, g=g.label)
        h_plot = self.hidden.place(words.HIDDEN_PLOT.format(first=number(hidden[0]), last=number(hidden[-1])))
        y_plot = self.total.place(words.OUTPUT_PLOT.format(first=number(y[0]), last=number(y[-1])))
        h_formula = h("span.formula", symbol("h"), " = ", z if is_linear else g_of_z)
        y_formula = h("span.formula", symbol("ŷ"), " = ", coloured(state.w2), symbol("h"), signed(state.b2))
        titles: list[Child] = [["First neuron ", h_formula], ["Second neuron ", y_formula]]
        plots = h("div.pair.stacked", self._neuron(1, titles[0], h_plot), self._neuron(2, titles[1], y_plot))
        return [
            self._diagram(titles) if state.diagram else plots,
            controls.row(
                state.shows("g") and h("span", "Activation ", symbol("g")),
                controls.segments(state, "g"),
                controls.checkbox(state, "diagram"),
                not state.diagram and controls.legend(("ink", "both neurons"), ("gold.band", "one linear neuron")),
            ),
            controls.status(state, sentence, [symbol("ŷ"), " = ", working]),
        ]

    def curve(self) -> Child:
        state, curve, g = self.state, CURVES[self.state.curve], ACTIVATIONS[self.state.hidden]
        corners, is_linear = np.linspace(-2, 2, state.pieces + 1), model.is_linear(g)
        network = model.join_pieces(curve, corners, g)
        layer, adder = network.layers
        self.hidden.rescale("y", -4, 4, "Share of ŷ")
        reach = 8 if is_linear else 1.6
        self.total.rescale("y", -reach, reach)
        # Every piece is straight between corners, and a NaN parts one neuron's line from the next.
        broken = np.append(corners, np.nan)
        shares = model.shares(network, broken[:, np.newaxis]).T
        for lines, chosen in ((self.parts, adder.w >= 0), (self.other_parts, adder.w < 0)):
            lines.show(np.tile(broken, chosen.sum()), shares[chosen])
        self.guide.show(X, curve(X))
        for marks in (self.output, self.marks):
            marks.show(corners, network.output(corners[:, np.newaxis]))

        gap = model.largest_gap(network.output(X), curve(X[:, 0]))
        shown = zip(adder.w[:2], layer.b[:2], strict=True)
        terms = [[signed(w), " × ", not is_linear and g.label, "(", symbol("x"), signed(b), ")"] for w, b in shown]
        arithmetic = [symbol("ŷ"), " = ", figure(adder.b), terms, state.pieces > 2 and " + …"]
        sentence = say(words.SUM_OF_LINES if is_linear else words.SUM_OF_PIECES, gap=result("gap", gap, 3))
        pieces = self.hidden.place(words.PIECES_PLOT.format(count=state.pieces, negative=(adder.w < -TIE).sum()))
        total = self.total.place(words.SUM_PLOT.format(gap=number(gap, 3)))
        signs = controls.legend(("positive", "turns it up"), ("negative.dashed", "turns it down"))
        return [
            h(
                "div.pair",
                panel("What each hidden neuron adds", pieces, signs),
                panel("Their sum", total, controls.legend(("ink", "network"), ("gold.band", "curve to follow"))),
            ),
            controls.row(
                controls.segments(state, "weights"),
                controls.slider(state, "pieces", inline=True),
                controls.menu(state, "curve"),
                controls.segments(state, "hidden"),
            ),
            controls.status(state, sentence, arithmetic),
        ]
