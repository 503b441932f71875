"""Walking downhill on a loss."""

from neuronlab.demos.descent import words
from neuronlab.demos.descent.one_weight import OneWeight
from neuronlab.demos.descent.state import STEPS, State
from neuronlab.demos.descent.tasks import TASKS
from neuronlab.demos.descent.two_weights import TwoWeights
from neuronlab.ui import controls
from neuronlab.ui.derivation import fold, fold_button
from neuronlab.ui.html import Child, h, say, symbol
from neuronlab.ui.numbers import readout
from neuronlab.ui.panels import abreast
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Gradient descent",
    "Feel which way the loss tilts, take a step downhill, and repeat.",
    "Learning",
    80,
    question="How do you improve by small steps?",
    minutes=20,
    height=610,
)


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.bowl, self.valley = OneWeight(self), TwoWeights(self)

    def render(self) -> Child:
        state = self.state
        part = self.bowl if state.view == "one" else self.valley
        stage, settings, status = part.render()
        ran_away = all(run.diverged and state.shown >= run.end for run in state.runs)
        caption = say(words.LAST_STEP if ran_away else words.STEP, step=readout("steps", state.shown))
        sliders = abreast(controls.slider(state, "eta", ["Learning rate ", symbol("η")]), settings)
        option = controls.checkbox(state, "fit") if state.view == "one" else controls.menu(state, "method")
        playing = controls.row(player(state, caption=caption, high=STEPS[state.view]))
        return [
            controls.toolbar(controls.segments(state, "view"), option),
            h(
                "div.walk",
                stage,
                h("div.row.handles", playing, sliders),
                h("div.row.outcome", status, fold_button(state, "derivation")),
                fold(state, "derivation", part.derivation),
            ),
        ]
