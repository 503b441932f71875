"""A ramp, a step and a bump, built from ReLUs whose weights the student sets."""

import numpy as np

from neuronlab.demos.depth import model, words
from neuronlab.demos.depth.model import SHAPES, X
from neuronlab.demos.depth.state import State
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import figure, number, result, signed
from neuronlab.ui.view import DemoView

# Each ReLU's colour, dash and marker, and the key that stands for them.
LOOKS = (
    (theme.GREEN, "dashed", "circle", "green.dashed"),
    (theme.PURPLE, "dotted", "square", "purple.dotted"),
    (theme.PINK, "solid", "triangle", "pink.thin"),
)


class ByHand:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.chart = view.chart("by-hand", Axis("Input x", -2, 2), Axis("Output ŷ", -1.6, 2.2), aspect=1.7)
        self.target = self.chart.line(theme.GOLD, 9, alpha=0.55)
        self.shares = [self.chart.line(colour, 1.25 if dash == "solid" else 2, dash) for colour, dash, *_ in LOOKS]
        self.output = self.chart.line(width=3)
        self.corners = [self.chart.points(colour, marker, 11) for colour, _, marker, _ in LOOKS]

    def render(self) -> Child:
        state, network, target = self.state, self.state.built, SHAPES[self.state.shape]
        (layer, adder), shares = network.layers, model.shares(network, X).T
        self.target.show(X, target.output(X))
        self.output.show(X, network.output(X))
        for marks in (*self.shares[len(shares) :], *self.corners[len(shares) :]):
            marks.clear()
        for line, corner, share, bias in zip(self.shares, self.corners, shares, layer.b, strict=False):
            line.show(X, share)
            corner.show(-bias, 0)

        marked = np.arange(-2, 2.5, 0.5)[:, np.newaxis]
        heights = {"target": target.output(marked), "built": network.output(marked)}
        plot = self.chart.place(words.BUILT_PLOT.format_map({k: ", ".join(map(number, y)) for k, y in heights.items()}))
        terms = [
            [signed(w) if i else figure(w), " × ReLU(", symbol("x"), signed(b), ")"]
            for i, (w, b) in enumerate(zip(adder.w, layer.b, strict=True))
        ]
        sentence = words.BUILT if state.gap < model.CLOSE_ENOUGH else words.NOT_BUILT
        return [
            h(
                "div.pair.by-hand",
                h("div.titled", plot, controls.legend(("gold.band", "target"), ("ink", "sum of the ReLUs"))),
                h("div.stack", [self._relu(i + 1) for i in range(len(shares))]),
            ),
            controls.row(controls.segments(state, "weights"), controls.menu(state, "shape")),
            controls.status(state, say(sentence, gap=result("gap", state.gap, 3)), [symbol("ŷ"), " = ", terms]),
        ]

    def _relu(self, i: int) -> Html:
        bias = controls.slider(self.state, f"c{i}", "Bias", signed=True)
        weight = controls.slider(self.state, f"v{i}", "Weight", signed=True)
        return h("div.relu", controls.legend((LOOKS[i - 1][-1], f"ReLU {i}")), bias, weight)
