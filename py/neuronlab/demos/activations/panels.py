"""Several functions side by side, each in a small plot of its own, on the same scales."""

import numpy as np

from neuronlab.core.activations import ACTIVATIONS
from neuronlab.demos.activations import model, words
from neuronlab.demos.activations.state import State
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Html, aria, h
from neuronlab.ui.numbers import number, result

# The outputs to show. None of the first three is ever negative.
HEIGHTS = {"three": (-0.5, 2.4), "all": (-1.6, 2.4)}


class Panel:
    def __init__(self, name: str, chart: Chart) -> None:
        self._name, self._g, self._chart = name, ACTIVATIONS[name], chart
        chart.segments(theme.MUTED, alpha=0.6).show([-99, 0], [0, -99], [99, 0], [0, 99])
        chart.segments(theme.MUTED, dash="dotted", alpha=0.6).show(-99, 1, 99, 1)
        self._ticks, self._scale = chart.segments(theme.MUTED), chart.labels(theme.MUTED, size=11)
        self._curve, self._nudged = chart.line(width=3), chart.line(theme.PURPLE, 1.5, "dashed")
        self._probe = chart.points(theme.GOLD, size=13)

    def render(self, state: State) -> Html:
        neuron, x, reach = state.neuron_with(self._name), [state.x], state.reach
        output, (low, high) = neuron.output(x), HEIGHTS[state.view]
        self._chart.rescale("x", -1.15 * reach, 1.15 * reach)
        self._chart.rescale("y", low, high)
        ticks, below = np.linspace(-reach, reach, 11), low + 0.09 * (high - low)
        self._ticks.show(ticks, np.zeros_like(ticks), ticks, np.full_like(ticks, -0.1))
        self._scale.show([-reach, reach, -reach], [below, below, 1.25], [number(-reach), number(reach), "1"])
        self._curve.show(model.inputs(reach), model.curves(self._g, state.w, state.b, reach)[0])
        self._probe.show(x, output)
        is_nudged = state.view == "three" and state.shows("nudge") and state.nudge > 0
        if is_nudged:
            self._nudged.show(model.inputs(reach), model.curves(self._g, state.w + state.nudge, state.b, reach)[0])
        else:
            self._nudged.clear()
        description = words.PANEL.format(g=self._g.label, reach=reach, x=number(state.x), output=number(output))
        change = is_nudged and h("span", "Moves by ", h("b", number(model.real_change(neuron, x, state.nudge), 3)))
        return h(
            "div.titled",
            self._title(state),
            self._chart.place(description, "probe", [(state.x, min(max(output, low), high))]),
            h("p.result", h("span", "Output ", result(self._name, output)), " ", change),
        )

    def _title(self, state: State) -> Html:
        if state.view == "three":
            return h("h2", self._g.label)
        is_chosen = aria(state.g == self._name)
        return controls.button(self._g.label, "choose", f"g={self._name}", aria_pressed=is_chosen, data_control="g")
