"""Why networks need the bend, and what it costs."""

from neuronlab.demos.depth.bend import Bend
from neuronlab.demos.depth.slopes import Chain, DeadRelu
from neuronlab.demos.depth.state import State
from neuronlab.ui import controls
from neuronlab.ui.html import Child
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Why depth needs the bend",
    "Straight lines stack into a straight line. A bend changes that, at a price.",
    "Layers",
    104,
    menu="Why depth needs a bend",
    question="When are two neurons better than one?",
    minutes=20,
    height=630,
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        bend = Bend(self)
        chain, dead = Chain(self), DeadRelu(self)
        self.views = {"stack": bend.stack, "curve": bend.curve, "chain": chain.render, "dead": dead.render}

    def render(self) -> Child:
        return [controls.toolbar(controls.segments(self.state, "view")), self.views[self.state.view]()]
