"""By hand, one step, or training."""

from neuronlab.demos.network import words
from neuronlab.demos.network.by_hand import ByHand
from neuronlab.demos.network.one_step import OneStep
from neuronlab.demos.network.state import State
from neuronlab.demos.network.training import Training
from neuronlab.ui.html import Child
from neuronlab.ui.view import DemoView


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._views = {"hand": ByHand(self).render, "step": OneStep(state).render, "train": Training(self).render}

    def render(self) -> Child:
        return self._views[self.state.view]()

    def share_note(self) -> str:
        return words.SHARE_NOTE if self.state.data == "table" else ""
