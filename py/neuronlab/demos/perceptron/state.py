"""Three inputs, their weights and a threshold, with a story to name them."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from neuronlab.core.activations import LABELS
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.ui.fields import Choice, Number, Text
from neuronlab.ui.state import DemoState, action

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

    one_quantity = (("threshold", "bias"),)
    kept_for_each: ClassVar = {"story": tuple(FESTIVAL)}

    def default(self, name: str) -> Any:
        # The bias is the threshold by another name, so a link needs only one of them.
        return self.neuron.b if name == "bias" else SETTINGS[self.story].get(name, super().default(name))

    def loaded(self) -> None:
        self.changed("bias")

    def changed(self, name: str) -> None:
        if name == "bias":
            self.threshold = Neuron(self.neuron.w, self.bias).threshold
        self.bias = self.neuron.b

    @action
    def preset(self, name: str) -> None:
        self.choose(f"w1=1&w2=1&w3=1&threshold={PRESETS[name]}")

    @action
    def flip(self, i: int) -> None:
        self.set_field(f"x{i}", "0" if self.x[i - 1] >= 0.5 else "1")

    @property
    def neuron(self) -> Neuron:
        return Neuron.with_threshold([self.w1, self.w2, self.w3], self.threshold, self.g)

    @property
    def x(self) -> Array:
        return np.array([self.x1, self.x2, self.x3], dtype=float)
