"""What the boundary page holds: a neuron, an input, some points to sort, and a view of the cube."""

from typing import Any, ClassVar

import numpy as np

from neuronlab.core.activations import LABELS
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary.model import LOGIC, SQUARES, STORIES
from neuronlab.maths import geometry
from neuronlab.ui.fields import Choice, Number, Switch
from neuronlab.ui.state import DemoState, action

LIMIT = 5
FESTIVAL = {"w1": 4, "w2": 3, "w3": 1, "b": -4.5}
# The logic square needs a close-up, in which w is drawn this many times shorter.
SHRINK = 4
DEGREES_PER_UNIT = 80
DATA = {
    "none": "none",
    **{name: name.upper() for name in LOGIC},
    "clouds": "two clouds",
    **{name: name for name in STORIES},
}


def _coordinate(default: float, label: str) -> Number:
    return Number(default, -LIMIT, LIMIT, label=label)


class State(DemoState):
    view = Choice("plane", {"plane": "Two inputs", "cube": "Three inputs"}, label="Inputs")
    x1, x2 = _coordinate(2, "Input 1"), _coordinate(1, "Input 2")
    w1, w2, w3 = _coordinate(3, "Weight 1"), _coordinate(4, "Weight 2"), _coordinate(1, "Weight 3")
    b = Number(-5, -15, 15, label="Bias")
    g = Choice("step", LABELS, label="Shading")
    data = Choice("none", DATA, label="Points")
    turn = Number(-25, -180, 180, 1, label="Turn", unit="°")
    tilt = Number(20, -90, 90, 1, label="Tilt", unit="°")
    formulas = Switch(True, label="Formulas")

    kept_for_each: ClassVar = {"view": tuple(FESTIVAL)}

    # The arrow that the pointer holds, and where it took hold of the cube.
    _held = "w"
    _grip = (0.0, 0.0)

    def default(self, name: str) -> Any:
        return FESTIVAL[name] if self.view == "cube" and name in FESTIVAL else super().default(name)

    @action
    def move_arrow(self, phase: str, across: float, up: float) -> None:
        point = np.array([across, up]) * (SHRINK if self.data in SQUARES else 1)
        if phase == "down":
            x_is_nearer = geometry.length(point - self.x) < geometry.length(point - (self.w1, self.w2))
            self._held = "x" if self.data == "none" and (x_is_nearer or not self.may_use("w1")) else "w"
        for i, value in enumerate(np.clip(point, -LIMIT, LIMIT).tolist(), start=1):
            if self.may_use(name := f"{self._held}{i}"):
                setattr(self, name, round(value, 1))

    @action
    def turn_cube(self, phase: str, across: float, up: float) -> None:
        turn, tilt = DEGREES_PER_UNIT * across, -DEGREES_PER_UNIT * up
        if phase == "down":
            self._grip = (self.turn - turn, self.tilt - tilt)
        else:
            self.turn = (round(self._grip[0] + turn) + 180) % 360 - 180
            self.tilt = min(max(round(self._grip[1] + tilt), -90), 90)

    @property
    def is_festival(self) -> bool:
        """Whether the two inputs are spoken of as the weather and the company."""
        return self.data in STORIES or (self.data == "none" and not self.formulas)

    @property
    def neuron(self) -> Neuron:
        if self.view == "cube":
            return Neuron([self.w1, self.w2, self.w3], self.b)
        return Neuron([self.w1, self.w2], self.b, self.g)

    @property
    def x(self) -> Array:
        return np.array([self.x1, self.x2], dtype=float)
