"""Four kinds of output, each with its loss."""

from neuronlab.demos.outputs.fitting import Fitting
from neuronlab.demos.outputs.matching import matching
from neuronlab.demos.outputs.moving import Moving
from neuronlab.demos.outputs.racing import Racing
from neuronlab.demos.outputs.state import State
from neuronlab.demos.outputs.tasks import TASKS
from neuronlab.ui import controls
from neuronlab.ui.html import Child
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Outputs and losses",
    "Yes or no, a number, a probability, a class. Only g and the loss change.",
    "Learning",
    95,
    question="How wrong is a wrong answer?",
    minutes=20,
    height=610,
    files=("penguins.npz",),
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.moving, self.fitting, self.racing = Moving(self), Fitting(self), Racing(self)

    def render(self) -> Child:
        state = self.state
        part = self.racing if state.view == "compare" else self.moving if state.stage == "move" else self.fitting
        return [
            controls.toolbar(controls.segments(state, "view")),
            matching(state) if state.view == "match" else part.render(),
        ]
