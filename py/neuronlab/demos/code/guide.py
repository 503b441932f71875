"""Lets links and the menu choose a task here as they do in any lesson."""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from neuronlab.course.complaints import ExerciseError
from neuronlab.course.set_guide import SET_LEFT_OUT, SET_NOTE, SPARE
from neuronlab.course.tasks import NEXT
from neuronlab.demos.code.state import PAGE, State
from neuronlab.ui.guide import Guide
from neuronlab.ui.state import PUNCTUATION


class CodeGuide(Guide):
    state: State

    def actions(self) -> dict[str, Callable[..., None]]:
        in_a_set = {"open_item": self.state.homework.open_item} if self.state.homework else {}
        return super().actions() | {"continue_lesson": self.continue_lesson} | in_a_set

    def shared_link(self) -> str | None:
        return self.state.homework.link if self.state.homework else None

    def share_note(self) -> str:
        return SET_NOTE

    def may_hide(self, control: str) -> bool:
        return control in SPARE or not self.state.homework

    def link(self) -> str:
        if not self.state.homework:
            return self.state.link()
        others = [pair for pair in self.state.link().split("&") if pair and not pair.startswith("task=")]
        return "&".join([self.state.homework.link, *others])

    def _open_set(self, given: dict[str, str]) -> list[str]:
        from neuronlab.course.homework import Homework

        try:
            homework = Homework(self.state.browser, PAGE, given.pop("set"), given.get("task", "1").rstrip(PUNCTUATION))
        except ExerciseError as error:
            return [SET_LEFT_OUT.format(complaint=error), *self.state.load("")]
        problems = self.state.load(urlencode(given | {"task": homework.item.name}))
        self.state.homework = homework if self.state.task == homework.item.name else None
        return problems

    def load(self, link: str) -> list[str]:
        given = dict(parse_qsl(link, keep_blank_values=True))
        self.state.homework = None
        if "set" in given:
            return self._open_set(given)
        if given.get("task", "").rstrip(PUNCTUATION) == NEXT:
            link = urlencode(given | {"task": self.state.first_unfinished.name})
        return self.state.load(link)

    def erased(self) -> None:
        self.state.forget_checks()

    def continue_lesson(self) -> None:
        """On coming back by the menu. Work in hand stays on show."""
        if self.state.verdict == "right":
            self.state.set_field("task", self.state.first_unfinished.name)
