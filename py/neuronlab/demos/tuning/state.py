"""A neuron whose weights are a picture, and an input that is turned away from them."""

from neuronlab.core.activations import LABELS
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.tuning import model
from neuronlab.maths import geometry
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.player import Player
from neuronlab.ui.state import action

PATTERNS = {"pixels": geometry.direction, "grating": model.grating}
DEGREES_PER_SECOND = 45


class State(Player):
    view = Choice("pixels", {"pixels": "Two pixels", "grating": "Grating"}, label="Picture")
    angle = Number(30, 0, 360, 1, label="Angle", unit="°")
    length = Number(1, 0, 2, label="Input length")
    b = Number(0, -1, 1, 0.05, label="Bias")
    preferred = Count(-45, -180, 360, label="Preferred direction", unit="°")
    g = Choice("relu", LABELS, label="Activation")
    full = Switch(False, label="Go on to 360°")

    played = "angle"
    starts_over = True

    def loaded(self) -> None:
        self.changed("angle")

    def changed(self, name: str) -> None:
        if name == "full":
            self.angle = min(self.angle, self.last)
        elif self.angle > self.last:
            self.full = True
        super().changed(name)

    @action
    def point_input(self, phase: str, x1: float, x2: float) -> None:
        self.set_field("angle", str(round(geometry.heading((x1, x2)) - self.preferred) % 360))

    @action
    def probe(self, phase: str, angle: float, response: float) -> None:
        self.go(round(angle))

    @property
    def pace(self) -> float:
        return DEGREES_PER_SECOND

    @property
    def last(self) -> int:
        return 360 if self.full else 180

    @property
    def neuron(self) -> Neuron:
        return Neuron(PATTERNS[self.view](self.preferred), self.b, self.g)

    @property
    def unit_input(self) -> Array:
        return PATTERNS[self.view](self.preferred + self.angle)

    @property
    def x(self) -> Array:
        return self.length * self.unit_input
