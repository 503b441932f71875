"""The staircase light: two hidden neurons to set by hand, with the inputs' plane beside theirs."""

import numpy as np

from neuronlab.core import Network
from neuronlab.demos.network import shading, words
from neuronlab.demos.network.planes import HiddenPlane, Shaded, mesh
from neuronlab.demos.network.small import LIGHT, NEURONS, SWITCHES, cases_right
from neuronlab.demos.network.state import State
from neuronlab.maths import geometry
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import dot, inequality
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import figure, number, readout, signed, vector
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.table import table
from neuronlab.ui.view import DemoView

ASPECT = 1.2
BOX = geometry.Box(-0.4, 1.4, -0.25, 1.25)
GRID, MESH = shading.grid(BOX), mesh(geometry.Box(0, 1, 0, 1), 5)
LINES = ((theme.GREEN, "dashed"), (theme.PURPLE, "dotted"))
KEYS = ("green.dashed", "purple.dotted", "ink")


class ByHand:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        axes = Axis("Switch x₁", BOX.left, BOX.right, (0, 1)), Axis("Switch x₂", BOX.bottom, BOX.top, (0, 1))
        inputs = view.chart("switches", *axes, grid=False)
        inputs.line(theme.MUTED, 1, alpha=0.4).show(*MESH.T)
        self._lines = [inputs.line(colour, 2, dash) for colour, dash in LINES]
        self._inputs = Shaded(inputs, 14)
        self._inputs.show_points(SWITCHES, LIGHT)
        hidden = view.chart("moved", Axis("Hidden h₁", 0, 1), Axis("Hidden h₂", 0, 1), ASPECT, grid=False)
        self._hidden = HiddenPlane(hidden, 14, ASPECT)
        self._wrong = [chart.points(theme.GOLD, size=27, hollow=True) for chart in (inputs, hidden)]

    def render(self) -> Child:
        state, network = self.state, self.state.small
        right = np.array(cases_right(network))
        moved = self._hidden.show(network, SWITCHES, LIGHT, MESH)
        for layer, points in zip(self._wrong, (SWITCHES, moved), strict=True):
            layer.show(*points[~right].T)
        places = words.HIDDEN_PLANE_BY_HAND.format(places=", ".join(map(vector, moved)))
        return [
            controls.toolbar(controls.segments(state, "view"), controls.menu(state, "g")),
            h(
                "div.by-hand",
                panel(
                    words.INPUTS_TITLE,
                    self._inputs_plane(network, int(right.sum())),
                    note=words.AGAINST.format(letter="x"),
                ),
                panel(words.HIDDEN_TITLE, self._hidden.chart.place(places), note=words.AGAINST.format(letter="h")),
                h(
                    "div.cases",
                    self._table(network, right.tolist()),
                    controls.legend(*words.HAND_LEGEND),
                    data_part="table",
                ),
                h("div.neurons", [self._neuron(place) for place in range(len(NEURONS))]),
                id="by-hand",
            ),
            self._status(network, right.tolist()),
        ]

    def _inputs_plane(self, network: Network, right: int) -> Html:
        hidden = network.layers[0]
        for line, w, b in zip(self._lines, hidden.w, hidden.b, strict=True):
            line.show(*geometry.boundary_line(w, b, BOX).T)
        z = network.forward(GRID.reshape(-1, 2))[0][-1].reshape(GRID.shape[:2])
        place = self._inputs.chart.place(words.SWITCHES_PLANE.format(right=right))
        return self._inputs.over(np.tanh(3 * z), shading.zero_line(z, GRID), place)

    def _table(self, network: Network, right: list[bool]) -> Html:
        z, (_, hidden, output) = network.forward(SWITCHES)
        rows = [
            h(
                "tr" if is_right else "tr.current",
                [h("td", number(value)) for value in (*x, *signals, *total)],
                h(
                    "td",
                    words.LIGHTS[int(light)],
                    " ",
                    h("span", "✓" if is_right else "✗", role="img", aria_label=words.VERDICTS[is_right]),
                ),
            )
            for x, signals, total, (light,), is_right in zip(SWITCHES, hidden, z[-1], output, right, strict=True)
        ]
        heads = [*(symbol(letter, index) for letter in "xh" for index in (1, 2)), symbol("z"), words.LIGHT]
        return table("table.truth.result", heads, rows, words.CASES)

    def _neuron(self, place: int) -> Html:
        state, names, is_output = self.state, NEURONS[place], place == 2
        w1, w2, b = (getattr(state, name) for name in names)
        first, second = (symbol("h" if is_output else "x", index) for index in (1, 2))
        total = [figure(w1), first, signed(w2), second, signed(b)]
        formula: Child = [symbol("z"), " = ", total]
        if not is_output:
            formula = [symbol("h", place + 1), f" = {state.small.layers[0].g.label}(", total, ")"]
        labels = (["× ", first], ["× ", second], words.BIAS)
        sliders = [controls.slider(state, name, label, signed=True) for name, label in zip(names, labels, strict=True)]
        return h("div.neuron", h("p.formula", h(f"i.key.{KEYS[place]}"), formula), abreast(sliders))

    def _status(self, network: Network, right: list[bool]) -> Html:
        """The arithmetic is that of the first case that is wrong, or else of both switches on."""
        case = right.index(False) if False in right else -1
        z, (x, hidden, (light,)) = network.forward(SWITCHES[case])
        output = network.layers[-1]
        working = inequality(dot(output.w[0], hidden) + output.b[0], z[-1][0], 0, bool(light))
        sentence = words.SOLVED if all(right) else words.WRONGLY_ON if light else words.WRONGLY_OFF
        gaps = {"x": vector(x), "h": vector(hidden), "right": readout("right", sum(right), 0)}
        return controls.status(self.state, say(sentence, **gaps), [symbol("z"), " = ", working])
