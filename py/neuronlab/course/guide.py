"""Opens a lesson's tasks from links: which one is on, and what it shows and lets the student use.

In a task's link the other settings count from where the task starts. The answers are in storage, never in the link.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from neuronlab.course import answers, card
from neuronlab.course.answering import Answering
from neuronlab.course.answers import Answers
from neuronlab.course.detours import Detours
from neuronlab.course.judging import Judge, Settings, link_to, settings_in, spelt
from neuronlab.course.tasks import EVERYTHING, LAST_VARIANT, NEXT, Predict, Task, Tasks, task_link
from neuronlab.ui import parts
from neuronlab.ui.fields import Refused
from neuronlab.ui.guide import Guide
from neuronlab.ui.html import Html, join
from neuronlab.ui.state import PUNCTUATION, DemoState, shorten

if TYPE_CHECKING:
    from neuronlab.course.homework import Homework

NO_SUCH_TASK = "This lesson has no task called “{name}”: it has {names}."
TASK_NOTE = "The link opens this task at its start, without your answers. The embed shows this task alone."
NO_SUCH_VARIANT = "The link’s variant was left out: it must be a whole number from 0 to {last}."
NOT_USED = "This task does not use {names}, so that was left out."
LOCKED = "{control} stays as it is in this task. Press “Explore freely” to change anything."
SOLVED_IN_LINK = "Those settings solve this task already, so it opens at its start."


class TaskGuide(Guide):
    def __init__(self, page: str, tasks: Tasks, state: DemoState) -> None:
        super().__init__(state)
        self.page, self.tasks = page, tasks
        self.task: Task | None = None
        self.variant = 0
        # The teacher's set that the task belongs to, if any. set_guide.py opens it.
        self.homework: Homework | None = None
        # Whether it is only the task's first picture, for a quiz that asks the question itself.
        self.is_still = False
        self.answering, self.detours = Answering(self), Detours(self)
        # Whether the settings came with a link, and have yet to be seen to miss the goal.
        self._is_handed = False
        self._judges: dict[str | None, Judge] = {}

    def actions(self) -> dict[str, Callable[..., None]]:
        return self.answering.actions() | self.detours.actions()

    # Where the student is.

    @property
    def judging(self) -> Judge:
        """The judge of the task that is on."""
        if (link := self.shared_link()) not in self._judges and self.task:
            self._judges[link] = Judge(self.task, self.variant, type(self.state))
        return self._judges[link]

    def fill(self, text: str) -> str:
        return self.judging.fill(text) if self.task else text

    def answers_to(self, task: Task, variant: int = 0) -> Answers:
        return answers.answers_to(self.state.browser, self.page, task.name, variant)

    @property
    def answers(self) -> Answers:
        if self.is_still:
            return Answers()
        if self.homework:
            return self.homework.answers
        return self.answers_to(self.task, self.variant) if self.task else Answers()

    def keep(self, given: Answers) -> None:
        is_news = given != self.answers and not self.is_still
        if self.homework and is_news:
            self.homework.keep(given)
        elif self.task and is_news:
            answers.keep(self.state.browser, self.page, self.task.name, self.variant, given)
        self._show_parts()

    @property
    def first_unfinished(self) -> Task | None:
        return next((task for task in self.tasks if not self.answers_to(task).is_done), None)

    @property
    def embedded_task(self) -> str | None:
        """The task that an embed was given: None on a whole page, and empty if it was given none."""
        link = self.state.browser.embedded_link
        return None if link is None else settings_in(link).get("task", "")

    @property
    def is_committed(self) -> bool:
        return not isinstance(self.task, Predict) or self.answers.is_over

    # Links.

    def shared_link(self) -> str | None:
        if self.task is None:
            return None
        link = self.homework.link if self.homework else task_link(self.task.name, self.variant)
        return f"{link}&still=1" if self.is_still else link

    def share_note(self) -> str:
        return TASK_NOTE

    def link(self) -> str:
        if self.task is None:
            return self.state.link()
        start = self.judging.start
        now = spelt(self.state, start) | settings_in(self.state.link())
        moved = {name: text for name, text in now.items() if start.get(name) != text}
        return f"{self.shared_link()}&{link_to(moved)}".removesuffix("&")

    def load(self, link: str) -> list[str]:
        given, problems = settings_in(link), []
        self.is_still = "task" in given and given.pop("still", "") == "1"
        name = given.pop("task", "").rstrip(PUNCTUATION)
        number = given.pop("variant", "0").rstrip(PUNCTUATION) if name else "0"
        task = (self.first_unfinished or self.tasks.find("1")) if name == NEXT else self.tasks.find(name)
        if name and not task:
            problems.append(NO_SUCH_TASK.format(name=shorten(name), names=", ".join(one.name for one in self.tasks)))
        if not (number.isdecimal() and len(number) <= len(str(LAST_VARIANT))):
            problems.append(NO_SUCH_VARIANT.format(last=LAST_VARIANT))
        self.task, self.variant = task, 0 if problems else int(number)
        if task:
            problems += self._start(given)
            if name == NEXT and not given:
                self.answering.show_solution()
            return problems
        self.detours.arrive(link)
        self._show_parts()
        return problems + self.state.load(link_to(given) if name else link)

    def restart(self) -> None:
        self.load(self.shared_link() or "")

    def _start(self, given: Settings) -> list[str]:
        self.answering.begin()
        foreign = self.judging.foreign(given)
        own = {name: text for name, text in given.items() if name not in foreign and self.is_committed}
        problems = self.state.load(link_to(self.judging.start | own))
        self._is_handed = bool(own)
        self._refuse_solution()
        return problems + [NOT_USED.format(names=shorten(", ".join(foreign)))] * bool(foreign)

    def _refuse_solution(self) -> None:
        """A goal is for the student to reach. A link's run may take some time to show that it gets there by itself."""
        if self._is_handed and self.answering.holds_goal:
            self.restart()
            self.state.browser.tell(SOLVED_IN_LINK)
        self._is_handed = self._is_handed and self.state.running

    # What the page asks.

    def admit(self, name: str) -> None:
        if not self.state.may_use(name):
            raise Refused(LOCKED.format(control=self.state.fields()[name].label))
        self._is_handed = False

    def erased(self) -> None:
        self.answering.forget()

    def judge(self, is_passing: bool = False) -> None:
        self._show_parts()
        self._refuse_solution()
        self.answering.notice(is_passing)

    def _show_parts(self) -> None:
        state, task = self.state, self.task
        state.usable = state.on_show = None
        state.locked = set(task.locks.split() if task else ())
        if (mistake := self.detours.failing) and mistake.shows != EVERYTHING:
            state.usable, state.on_show = set(), set(mistake.shows.split())
        if task:
            state.usable = set(task.uses.split() if self.is_committed else ())
        if task and task.shows != EVERYTHING:
            state.on_show = {*task.uses.split(), *task.shows.split(), *task.reveals.split() * self.answers.is_over}

    def frame(self, demo: Html) -> Html:
        state, task = self.state, self.task
        if task is None:
            return join(card.way_in(self), demo if state.on_show is None else parts.only(demo, state.on_show, ()))
        demo, ending = parts.take_out(demo, "ending")
        demo = parts.only(demo, parts.named_in(demo) if state.on_show is None else state.on_show, state.usable or ())
        asking = not self.is_still and card.task_card(self, ending)
        if task.shows != EVERYTHING:
            return join(asking, demo)
        return card.beside(asking, demo, task.veils if isinstance(task, Predict) and not self.is_committed else "")
