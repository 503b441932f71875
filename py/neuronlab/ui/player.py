"""Run, Back, Step and a slider to scrub with, for a demo that shows one position in a replayable run."""

from collections.abc import Iterator

from neuronlab.ui import controls
from neuronlab.ui.fields import Count
from neuronlab.ui.html import Child, aria, h
from neuronlab.ui.state import PICTURE, DemoState, action, paced


class PlayerState(DemoState):
    """Declare `at` again, to give it the demo's own range and label."""

    at = Count(0, 0, 100, label="Position")

    @property
    def last(self) -> int:
        """Where the run ends."""
        return self.fields()["at"].high

    @property
    def pace(self) -> float:
        """Steps a second."""
        return 4

    def go(self, position: int) -> None:
        self.at = max(0, min(position, self.last))

    def changed(self, name: str) -> None:
        if name == "at":
            self.stop()

    @action
    def step(self, count: int = 1) -> None:
        self.stop()
        self.go(min(self.at, self.last) + count)

    @action
    def run(self) -> None:
        """From the end, it plays again from the start."""
        if self.at >= self.last:
            self.go(0)
        self.begin(self.play())

    def play(self) -> Iterator[object]:
        for due in paced(lambda: self.pace):
            self.go(self.at + due)
            if self.at >= self.last:
                return
            yield PICTURE


def player(state: PlayerState, *buttons: Child, caption: Child = None, high: int | None = None) -> Child:
    """For a toolbar or a row. `buttons` follow Step, `caption` says where the run is, and `high` ends the slider."""
    back = controls.button("Back", "step", -1, data_control="back", aria_disabled=aria(state.at == 0))
    step = controls.button("Step", "step", aria_disabled=aria(state.at >= state.last))
    scrub = controls.slider(state, "at", caption, typed=False, high=state.last if high is None else high)
    return [h("div.transport", controls.run_button(state), back, step, buttons), h("div.scrub", scrub)]
