"""One neuron with one input, the probe that sets that input, and what is laid over its curve."""

from neuronlab.core.activations import LABELS
from neuronlab.core.neuron import Neuron
from neuronlab.ui.fields import Choice, Choices, Number, Switch
from neuronlab.ui.state import DemoState, action

SPANS = (2, 5, 10, 20)
VIEWS = {"one": "One, with its slope", "three": "Three", "all": "All seven"}
# The functions that stand side by side in a view.
PANELS = {"three": ("step", "sigmoid", "relu"), "all": tuple(LABELS)}


class State(DemoState):
    view = Choice("one", VIEWS, label="View")
    g = Choice("sigmoid", LABELS, label="Activation")
    overlay = Choices((), LABELS, label="Overlay")
    x = Number(1, -SPANS[-1], SPANS[-1], label="Probe")
    w = Number(1, -5, 5, label="Weight")
    b = Number(0, -5, 5, label="Bias")
    nudge = Number(0.2, 0, 1, 0.01, label="Nudge to the weight")
    cell = Switch(False, label="Living cell’s f–I curve")
    span = Choice("5", {str(span): f"±{span}" for span in SPANS}, label="Inputs shown")

    def loaded(self) -> None:
        self.changed("x")

    def changed(self, name: str) -> None:
        # The probe stays in view.
        if name == "span":
            self.probe("up", self.x, 0)
        elif abs(self.x) > self.reach:
            self.span = str(next(span for span in SPANS if span >= abs(self.x)))

    @action
    def probe(self, phase: str, x: float, height: float) -> None:
        self.x = min(max(round(x, 1), -self.reach), self.reach)

    @action
    def overlay_all(self) -> None:
        self.overlay = [] if self.overlay else list(LABELS)

    @property
    def reach(self) -> int:
        return int(self.span)

    @property
    def neuron(self) -> Neuron:
        return self.neuron_with(self.g)

    def neuron_with(self, g: str) -> Neuron:
        return Neuron([self.w], self.b, g)
