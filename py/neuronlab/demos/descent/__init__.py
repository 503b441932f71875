"""Walking downhill on a loss."""

from neuronlab.demos.descent.one_weight import OneWeight
from neuronlab.demos.descent.state import STEPS, State
from neuronlab.demos.descent.two_weights import TwoWeights
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h, symbol
from neuronlab.ui.numbers import readout
from neuronlab.ui.panels import abreast
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Gradient descent", "Feel which way the loss tilts, take a step downhill, and repeat.", "Learning", 80, height=580
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.bowl, self.valley = OneWeight(self), TwoWeights(self)

    def render(self) -> Child:
        state = self.state
        walks = {kind: walk.until(state.at) for kind, walk in state.walks.items()}
        steps = max(walk.steps for walk in walks.values())
        stage, settings, status = self.bowl.render(walks["bowl"]) if state.view == "one" else self.valley.render(walks)
        caption = ["step ", readout("steps", steps), steps == state.last < STEPS[state.view] and ", off the chart"]
        sliders = abreast(controls.slider(state, "eta", ["Learning rate ", symbol("η")]), settings)
        return [
            controls.toolbar(controls.segments(state, "view"), state.view == "two" and controls.menu(state, "method")),
            h("div.walk", stage, controls.row(player(state, caption=caption, high=STEPS[state.view])), sliders, status),
        ]
