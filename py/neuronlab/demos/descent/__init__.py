"""Walking downhill on a loss."""

from neuronlab.demos.descent import words
from neuronlab.demos.descent.one_weight import OneWeight
from neuronlab.demos.descent.state import STEPS, State
from neuronlab.demos.descent.two_weights import TwoWeights
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h, say, symbol
from neuronlab.ui.numbers import readout
from neuronlab.ui.panels import abreast
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Gradient descent",
    "Feel which way the loss tilts, take a step downhill, and repeat.",
    "Learning",
    80,
    question="How do you improve by small steps?",
    minutes=20,
    height=580,
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.bowl, self.valley = OneWeight(self), TwoWeights(self)

    def render(self) -> Child:
        state = self.state
        stage, settings, status = (self.bowl if state.view == "one" else self.valley).render()
        ran_away = all(run.diverged and state.shown >= run.end for run in state.runs)
        caption = say(words.LAST_STEP if ran_away else words.STEP, step=readout("steps", state.shown))
        sliders = abreast(controls.slider(state, "eta", ["Learning rate ", symbol("η")]), settings)
        return [
            controls.toolbar(controls.segments(state, "view"), state.view == "two" and controls.menu(state, "method")),
            h("div.walk", stage, controls.row(player(state, caption=caption, high=STEPS[state.view])), sliders, status),
        ]
