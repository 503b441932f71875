"""Two neurons in a row, and several side by side: what the bend makes possible."""

import numpy as np

from neuronlab.core.activations import ACTIVATIONS, LINEAR, TIE
from neuronlab.core.neuron import Neuron
from neuronlab.demos.depth import model, words
from neuronlab.demos.depth.model import CURVES, in_a_row
from neuronlab.demos.depth.state import State
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import coloured, figure, figures_for, number, result, signed
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.view import DemoView

X = np.linspace(-2, 2, 241)[:, np.newaxis]
# Enough decimals to show a setting as it was typed.
EXACT = 15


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
        state, g = self.state, ACTIVATIONS[self.state.g]
        first, second = Neuron([[state.w1]], [state.b1], g), Neuron([state.w2], state.b2, LINEAR)
        twin, hidden, y = model.collapsed(first, second), first.output(X)[:, 0], in_a_row(first, second, X)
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
        y_formula = h("span.formula", symbol("y"), " = ", coloured(state.w2), symbol("h"), signed(state.b2))
        return [
            h(
                "div.pair.stacked",
                self._neuron(1, ["First neuron ", h_formula], h_plot),
                self._neuron(2, ["Second neuron ", y_formula], y_plot),
            ),
            controls.row(
                h("span", "Activation ", symbol("g")),
                controls.segments(state, "g"),
                controls.legend(("ink", "both neurons"), ("gold", "one linear neuron")),
            ),
            controls.status(state, sentence, [symbol("y"), " = ", working]),
        ]

    def curve(self) -> Child:
        state, curve, g = self.state, CURVES[self.state.curve], ACTIVATIONS[self.state.hidden]
        corners, is_linear = np.linspace(-2, 2, state.pieces + 1), model.is_linear(g)
        relus, adder = model.join_pieces(curve, corners)
        layer = Neuron(relus.w, relus.b, g)
        self.hidden.rescale("y", -4, 4, "Share of y")
        reach = 8 if is_linear else 1.6
        self.total.rescale("y", -reach, reach)
        # Every piece is straight between corners, and a NaN parts one neuron's line from the next.
        broken = np.append(corners, np.nan)
        shares = model.shares(layer, adder, broken[:, np.newaxis]).T
        for lines, chosen in ((self.parts, adder.w >= 0), (self.other_parts, adder.w < 0)):
            lines.show(np.tile(broken, chosen.sum()), shares[chosen])
        self.guide.show(X, curve(X))
        for marks in (self.output, self.marks):
            marks.show(corners, in_a_row(layer, adder, corners[:, np.newaxis]))

        gap = model.largest_gap(in_a_row(layer, adder, X), curve(X[:, 0]))
        shown = zip(adder.w[:2], layer.b[:2], strict=True)
        terms = [[signed(w), " × ", not is_linear and g.label, "(", symbol("x"), signed(b), ")"] for w, b in shown]
        arithmetic = [symbol("y"), " = ", figure(adder.b), terms, state.pieces > 2 and " + …"]
        sentence = say(words.SUM_OF_LINES if is_linear else words.SUM_OF_PIECES, gap=result("gap", gap, 3))
        pieces = self.hidden.place(words.PIECES_PLOT.format(count=state.pieces, negative=(adder.w < -TIE).sum()))
        total = self.total.place(words.SUM_PLOT.format(gap=number(gap, 3)))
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
            controls.status(state, sentence, arithmetic),
        ]
