"""A neuron whose weights are a picture, and an input that is turned away from them."""

from collections.abc import Iterator

from neuronlab.core.activations import LABELS
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.tuning import model
from neuronlab.maths import geometry
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.state import PICTURE, DemoState, action, paced

PATTERNS = {"pixels": geometry.direction, "grating": model.grating}
DEGREES_PER_SECOND = 45


class State(DemoState):
    view = Choice("pixels", {"pixels": "Two pixels", "grating": "Grating"}, label="Picture")
    angle = Number(30, 0, 360, 1, label="Angle", unit="°")
    length = Number(1, 0, 2, label="Input length")
    b = Number(0, -1, 1, 0.05, label="Bias")
    preferred = Count(-45, -180, 360, label="Preferred direction", unit="°")
    g = Choice("relu", LABELS, label="Activation")
    full = Switch(False, label="Go on to 360°")

    # Where a paused sweep would go on from.
    _swept_to: float | None = None

    def loaded(self) -> None:
        self.changed("angle")

    def changed(self, name: str) -> None:
        if name == "full":
            self.angle = min(self.angle, self.last_angle)
        elif self.angle > self.last_angle:
            self.full = True

    @action
    def run(self) -> None:
        if self.angle != self._swept_to or self.angle == self.last_angle:
            self.angle = 0
        self.begin(self._sweep())

    def _sweep(self) -> Iterator[object]:
        for due in paced(lambda: DEGREES_PER_SECOND):
            self._swept_to = self.angle = min(self.angle + due, self.last_angle)
            if self.angle == self.last_angle:
                return
            yield PICTURE

    @action
    def point_input(self, phase: str, x1: float, x2: float) -> None:
        self.set_field("angle", str(round(geometry.heading((x1, x2)) - self.preferred) % 360))

    @action
    def probe(self, phase: str, angle: float, response: float) -> None:
        self.set_field("angle", str(min(max(round(angle), 0), self.last_angle)))

    @property
    def last_angle(self) -> int:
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
