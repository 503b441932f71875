"""The plane or the cube, with its sliders and its working."""

from neuronlab.demos.boundary import words, working
from neuronlab.demos.boundary.cube import Cube
from neuronlab.demos.boundary.model import SQUARES
from neuronlab.demos.boundary.sheet import EDGE, Sheet
from neuronlab.demos.boundary.state import LIMIT, SHRINK, State
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, symbol
from neuronlab.ui.view import DemoView


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        whole = range(-LIMIT, LIMIT + 1)
        self.sheet = Sheet(
            self.chart("plane", Axis("Input x₁", -EDGE, EDGE, whole), Axis("Input x₂", -EDGE, EDGE, whole))
        )
        self.cube = Cube(self.chart("cube", Axis("", -1.05, 1.05), Axis("", -1.02, 1.02)))

    def render(self) -> Child:
        state, neuron = self.state, self.state.neuron
        sliders = [self._slider("w", i, "Weight") for i in range(1, len(neuron.w) + 1)]
        bias = controls.slider(state, "b", ["Bias ", symbol("b")], signed=True)
        if state.view == "cube":
            sliders += [bias, controls.slider(state, "turn"), controls.slider(state, "tilt")]
            hint, figures = words.DRAG_CUBE, working.corner_table(neuron)
            status = controls.status(state, working.corner_verdict(neuron), working.formula(neuron))
        elif state.data == "none":
            inputs = [self._slider("x", i, word) for i, word in enumerate(words.INPUTS[state.is_festival], start=1)]
            sliders += [bias, h("div.pair.inputs", inputs)]
            hint, figures = words.DRAG_EITHER, working.measurements(state)
            status = controls.status(state, working.verdict(state), working.arithmetic(state))
        else:
            sliders.append(bias)
            hint = words.DRAG_SHORT_ARROW.format(shrink=SHRINK) if state.data in SQUARES else words.DRAG_ARROW
            figures = working.point_table(neuron, state.data)
            status = controls.status(state, working.point_verdict(state), working.formula(neuron))
        is_flat = state.view == "plane"
        return [
            controls.toolbar(
                controls.segments(state, "view"),
                is_flat
                and [controls.menu(state, "data"), controls.menu(state, "g"), controls.checkbox(state, "formulas")],
            ),
            h(
                "div.stage",
                h("div", (self.sheet if is_flat else self.cube).render(state)),
                h("div.stack", h("p.note", hint, data_part="hint"), h("div.pair", sliders), figures),
            ),
            status,
        ]

    def _slider(self, letter: str, i: int, word: str) -> Html:
        return controls.slider(self.state, f"{letter}{i}", [f"{word} ", symbol(letter, i)], signed=letter == "w")
