"""Why networks need the bend, and what it costs."""

from neuronlab.demos.depth.bend import Bend
from neuronlab.demos.depth.by_hand import ByHand
from neuronlab.demos.depth.slopes import Chain, DeadRelu
from neuronlab.demos.depth.state import State
from neuronlab.demos.depth.tasks import TASKS
from neuronlab.ui import controls
from neuronlab.ui.html import Child
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Why depth needs the bend",
    "Straight lines stack into a straight line. A bend changes that, at a price.",
    "Layers",
    104,
    menu="Why depth needs a bend",
    question="When do two neurons beat one?",
    minutes=20,
    height=680,
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        bend = Bend(self)
        chain, dead = Chain(self), DeadRelu(self)
        self.views = {"stack": bend.stack, "curve": bend.curve, "chain": chain.render, "dead": dead.render}
        self.by_hand = ByHand(self)

    def render(self) -> Child:
        state = self.state
        part = self.by_hand.render if (state.view, state.weights) == ("curve", "hand") else self.views[state.view]
        return [controls.toolbar(controls.segments(state, "view")), part()]
