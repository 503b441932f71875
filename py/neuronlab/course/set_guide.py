"""Adds a teacher's sets to a lesson's guide: doing one of their tasks here, and writing a new one.

What that needs is imported only when it is used, so that a lesson starts no later for it.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from neuronlab.course import card
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.guide import TaskGuide
from neuronlab.course.judging import settings_in
from neuronlab.ui.html import Html
from neuronlab.ui.state import PUNCTUATION

if TYPE_CHECKING:
    from neuronlab.course.maker import Maker

# In the memo: the task that a teacher is writing.
FORM = "form"
# A set leads on to other tasks, which may need any other control.
SPARE = ("undo", "reset", "share")

SET_NOTE = "The link opens the whole set at this task, without your answers."
SET_LEFT_OUT = "The link’s set was left out. {complaint}"


class SetGuide(TaskGuide):
    can_make_tasks = True

    def actions(self) -> dict[str, Callable[..., None]]:
        doing = {"open_item": self.homework.open_item} if self.homework else {}
        return super().actions() | doing | (self._maker.actions() if FORM in self.state.memo else {})

    def load(self, link: str) -> list[str]:
        given, self.homework = settings_in(link), None
        return self._open_set(given) if "set" in given else super().load(link)

    @property
    def _demo(self) -> ModuleType:
        return import_module(f"neuronlab.demos.{self.page}")

    @property
    def _maker(self) -> "Maker":
        from neuronlab.course.maker import Maker

        return Maker(self._demo, self.state)

    def make_task(self) -> None:
        if self.task:
            here = self.state.link()
            self.detours.leave()
            self.load(here)
        self._maker.begin()

    def _open_set(self, given: dict[str, str]) -> list[str]:
        from neuronlab.course.homework import Homework
        from neuronlab.course.posing import as_task

        code, number = given.pop("set"), given.pop("task", "1").rstrip(PUNCTUATION)
        self.task, self.variant = None, 0
        self.is_still = given.pop("still", "") == "1"
        try:
            if "edit" in given:
                self._show_parts()
                self._maker.open(code, given["edit"])
                return []
            homework = Homework(self.state.browser, self.page, code, number)
            self.task, self.homework = as_task(homework.item, self._demo), homework
        except ExerciseError as error:
            self._show_parts()
            return [SET_LEFT_OUT.format(complaint=error), *self.state.load("")]
        return self._start(given)

    def may_hide(self, control: str) -> bool:
        return control in SPARE if self.homework else super().may_hide(control)

    def share_note(self) -> str:
        return SET_NOTE if self.homework else super().share_note()

    def frame(self, demo: Html) -> Html:
        if self.task or FORM not in self.state.memo:
            return super().frame(demo)
        from neuronlab.course.maker_card import render

        return card.beside(render(self._maker, demo), demo)
