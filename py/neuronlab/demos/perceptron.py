"""Weigh, add, compare."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from neuronlab.core.activations import LABELS
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.ui import controls
from neuronlab.ui.diagram import DIGITS, diagram, threshold_text, weighted_sum_text
from neuronlab.ui.fields import Choice, Number, Text
from neuronlab.ui.html import Child, Html, aria, h, join, symbol
from neuronlab.ui.numbers import factor, number
from neuronlab.ui.state import DemoState, action
from neuronlab.ui.table import table
from neuronlab.ui.view import DemoView, Page

PAGE = Page(
    "Perceptron",
    "Weigh three things, add them up, and decide. Will you go to the festival?",
    "One neuron",
    20,
    height=520,
)
INPUTS = (1, 2, 3)


@dataclass(frozen=True)
class Story:
    names: tuple[str, str, str]
    x: tuple[int, int, int]
    w: tuple[int, int, int]
    threshold: float
    yes: str
    no: str

    def settings(self) -> dict[str, Any]:
        numbered = {"name": self.names, "x": self.x, "w": self.w}
        each_input = {f"{key}{i}": values[i - 1] for key, values in numbered.items() for i in INPUTS}
        return {**each_input, "threshold": self.threshold, "yes": self.yes, "no": self.no}


STORIES = {
    "festival": Story(("Good weather", "Company", "Train nearby"), (1, 0, 0), (4, 3, 1), 4.5, "go", "stay"),
    "umbrella": Story(
        ("Rain forecast", "Dark clouds", "It is heavy"), (1, 0, 0), (4, 3, -2), 3.5, "take it", "leave it"
    ),
    "car": Story(("Licence", "Car is free", "Parents agree"), (1, 1, 0), (1, 1, 1), 2.5, "drive", "walk"),
}
SETTINGS = {name: story.settings() for name, story in STORIES.items()}
FESTIVAL = SETTINGS["festival"]
# With every weight at 1, the threshold alone picks the rule.
PRESETS = {"AND": 2.5, "At least two": 1.5, "OR": 0.5}


def _input(i: int) -> Number:
    return Number(FESTIVAL[f"x{i}"], 0, 1, label=f"Input {i}")


def _weight(i: int) -> Number:
    return Number(FESTIVAL[f"w{i}"], -10, 10, label=f"Weight {i}")


def _name(i: int) -> Text:
    return Text(FESTIVAL[f"name{i}"], 40, label=f"Name {i}")


class State(DemoState):
    story = Choice("festival", {name: name for name in STORIES}, label="Story")
    x1, x2, x3 = map(_input, INPUTS)
    w1, w2, w3 = map(_weight, INPUTS)
    threshold = Number(FESTIVAL["threshold"], -10, 10, label="Threshold")
    show = Choice("threshold", {"threshold": "Threshold", "bias": "Bias"}, label="Write it with")
    g = Choice("step", LABELS, label="Activation")
    name1, name2, name3 = map(_name, INPUTS)
    yes = Text(FESTIVAL["yes"], 20, label="Word for 1")
    no = Text(FESTIVAL["no"], 20, label="Word for 0")
    bias = Number(-FESTIVAL["threshold"], -10, 10, label="Bias")

    def default(self, name: str) -> Any:
        # The bias is the threshold by another name, so a link needs only one of them.
        return self.neuron.b if name == "bias" else SETTINGS[self.story].get(name, super().default(name))

    def loaded(self) -> None:
        self.changed("bias")

    def changed(self, name: str) -> None:
        if name == "story":
            self.param.update(SETTINGS[self.story])
        elif name == "bias":
            self.threshold = Neuron(self.neuron.w, self.bias).threshold
        self.bias = self.neuron.b

    @action
    def preset(self, name: str) -> None:
        self.choose(f"w1=1&w2=1&w3=1&threshold={PRESETS[name]}")

    @property
    def neuron(self) -> Neuron:
        return Neuron.with_threshold([self.w1, self.w2, self.w3], self.threshold, self.g)

    @property
    def x(self) -> Array:
        return np.array([self.x1, self.x2, self.x3], dtype=float)


class View(DemoView[State]):
    def render(self) -> Child:
        state = self.state
        neuron, x = state.neuron, state.x
        return [
            controls.toolbar(controls.menu(state, "story"), controls.segments(state, "show")),
            h("div.stage", self._diagram(neuron, x), self._explanation(neuron, x), self._truth_table(neuron, x)),
            controls.more(
                controls.menu(state, "g"),
                h("div.row.wide", "Presets", [controls.button(name, "preset", name) for name in PRESETS]),
                [controls.text_box(state, name) for name in ("name1", "name2", "name3", "yes", "no")],
            ),
        ]

    def _word(self, fires: bool) -> str:
        return self.state.yes if fires else self.state.no

    def _diagram(self, neuron: Neuron, x: Array) -> Html:
        state = self.state
        names = {i: getattr(state, f"name{i}") for i in INPUTS}
        label = ["Threshold ", symbol("θ")] if state.show == "threshold" else ["Bias ", symbol("b")]
        return diagram(
            neuron,
            x,
            inputs=[controls.slider(state, f"x{i}", name, spoken=f"Input {i}: {name}") for i, name in names.items()],
            weights=[
                controls.slider(state, f"w{i}", ["Weight ", symbol("w", i)], spoken=f"Weight {i}: {name}", signed=True)
                for i, name in names.items()
            ],
            threshold=controls.slider(state, state.show, label),
            word=self._word(neuron.fires(x)) if state.g == "step" else LABELS[state.g],
        )

    def _explanation(self, neuron: Neuron, x: Array) -> Html:
        state, fires = self.state, neuron.fires(x)
        z = number(neuron.z(x), DIGITS)
        shift = f" + {factor(neuron.b, DIGITS)}" if state.show == "bias" else f" − {factor(neuron.threshold, DIGITS)}"
        with_shift = join(symbol("z"), " = ", weighted_sum_text(neuron, x), shift, " = ", h("b", z))
        if state.g != "step":
            output = h("b", number(neuron.output(x), 3))
            return controls.status(state, [f"{LABELS[state.g]} turns z = {z} into ", output, "."], with_shift)
        verdict = [f", so the neuron {'fires' if fires else 'is silent'}: ", h("b", self._word(fires), ".")]
        if state.show == "bias":
            cause = f"With the bias added, the sum {'reaches' if fires else 'is below'} zero"
            return controls.status(state, [cause, verdict], [with_shift, " ≥ 0" if fires else " < 0"])
        cause = f"The sum {'reaches' if fires else 'falls short of'} the threshold"
        return controls.status(state, [cause, verdict], threshold_text(neuron, x))

    def _truth_table(self, neuron: Neuron, x: Array) -> Html:
        cases = input_cases(len(INPUTS))
        results = zip(
            cases.tolist(), neuron.weighted_sum(cases), neuron.output(cases), neuron.fires(cases), strict=True
        )
        rows = []
        for case, total, output, fires in results:
            bits = [number(bit) for bit in case]
            current = case == x.tolist()
            shown = f"{'●' if fires else '○'} {self._word(fires)}" if self.state.g == "step" else number(output, 3)
            choice = h(
                "button",
                shown,
                type="button",
                aria_label=f"Inputs {', '.join(bits)}: {shown}",
                aria_pressed=aria(current),
            )
            settings = "&".join(f"x{i}={bit}" for i, bit in zip(INPUTS, bits, strict=True))
            cells = [h("td", cell) for cell in (*bits, number(total, DIGITS), choice)]
            rows.append(h("tr.current" if current else "tr", cells, **controls.calls("choose", settings)))
        heads = [*(symbol("x", i) for i in INPUTS), "sum", "output"]
        caption = "Truth table: choose a row to set the inputs"
        return table("table.truth.result", heads, rows, caption, data_control="table")
