"""The ways between a lesson's tasks and away from them: exploring, and seeing a mistake fail. None loses any work."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from neuronlab.course.tasks import LAST_VARIANT, NEXT, Explain, Mistake, task_link

if TYPE_CHECKING:
    from neuronlab.course.guide import TaskGuide

# In the memo, beside each task as it was left: the student's own settings, and the task to return to.
FREE, LEFT = "free", "task"
# And the picture that free exploring began on.
GIVEN = "given"
# And the task and the mistake that are being shown to fail.
FAILING = "failing"


class Detours:
    def __init__(self, guide: "TaskGuide") -> None:
        self._guide, self._state = guide, guide.state

    def actions(self) -> dict[str, Callable[..., None]]:
        ways = (self.open_task, self.continue_lesson, self.return_to_task, self.explore, self.show_failing)
        return {way.__name__: way for way in (*ways, self.practise)}

    @property
    def has_left(self) -> bool:
        return LEFT in self._state.memo

    @property
    def failing(self) -> Mistake | None:
        """The mistake that "See it fail" has put on show."""
        name, _, mistake = self._state.memo.get(FAILING, "").partition(" ")
        task = None if self._guide.task or not name else self._guide.tasks.find(name)
        return task.mistakes.get(mistake) if isinstance(task, Explain) else None

    def arrive(self, link: str) -> None:
        """At a link with no task. A mistake stays on show only with its own picture."""
        if link != self._state.memo.get(GIVEN):
            self._state.memo.pop(FAILING, None)

    def leave(self) -> None:
        memo, here = self._state.memo, self._guide.link()
        memo.pop(FAILING, None)
        if task := self._guide.shared_link():
            memo[LEFT] = memo[task] = here
        elif here and here != memo.get(GIVEN):
            memo[FREE] = here

    def open_task(self, name: str, variant: int = 0) -> None:
        """As the student left it."""
        self.leave()
        link = task_link(name, variant)
        self._guide.load(self._state.memo.get(link, link))
        if link not in self._state.memo:
            self._guide.answering.show_solution()
        self._state.browser.focus("#task-title")

    def practise(self) -> None:
        guide = self._guide
        if task := guide.task:
            numbers = [(guide.variant + ahead) % LAST_VARIANT + 1 for ahead in range(LAST_VARIANT)]
            self.open_task(task.name, next((n for n in numbers if not guide.answers_to(task, n).tries), numbers[0]))

    def continue_lesson(self) -> None:
        """On coming back by the menu. Work in hand stays on show."""
        guide = self._guide
        is_idle = guide.answers.is_over if guide.task else not (guide.link() or self._state.uploads)
        if is_idle and (task := guide.first_unfinished):
            self.leave()
            guide.load(self._state.memo.get(task_link(task.name), task_link(task.name)))

    def return_to_task(self) -> None:
        left = self._state.memo.get(LEFT, task_link(NEXT))
        self.leave()
        self._guide.load(left)
        self._state.browser.focus("#task-title")

    def _go(self, link: str) -> None:
        self._guide.load(link)
        self._state.memo[GIVEN] = self._guide.link()
        self._state.browser.focus("#to-tasks")

    def explore(self, changes: str | None = None) -> None:
        """With `changes`, from the present picture. Without, from the student's own, if they have made one."""
        state = self._state
        if self._guide.task:
            self.leave()
            self._go(state.link() if changes else state.memo.get(FREE, state.link()))
        elif state.memo.pop(FAILING, None):
            state.browser.focus("#to-tasks")
        state.choose(changes or "")

    def show_failing(self, link: str) -> None:
        task, attempt = self._guide.task, self._guide.answers.attempt
        self.leave()
        self._go(link)
        if task and attempt:
            self._state.memo[FAILING] = f"{task.name} {attempt[-1].answer}"
