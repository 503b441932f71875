"""Lets links and the menu choose a task here as they do in any lesson."""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from neuronlab.course.guide import NEXT
from neuronlab.demos.code.state import State
from neuronlab.ui.guide import Guide
from neuronlab.ui.state import PUNCTUATION


class CodeGuide(Guide):
    state: State

    def actions(self) -> dict[str, Callable[..., None]]:
        return super().actions() | {"continue_lesson": self.continue_lesson}

    def load(self, link: str) -> list[str]:
        given = dict(parse_qsl(link, keep_blank_values=True))
        if given.get("task", "").rstrip(PUNCTUATION) == NEXT:
            link = urlencode(given | {"task": self.state.first_unfinished.name})
        return self.state.load(link)

    def erased(self) -> None:
        self.state.forget_checks()

    def continue_lesson(self) -> None:
        """On coming back by the menu. Work in hand stays on show."""
        if self.state.verdict == "right":
            self.state.set_field("task", self.state.first_unfinished.name)
