"""Which task is on, the student's code for it, and how its last check went.

No code is ever run here. The page has it checked in another Python, and hands in the report.
"""

import json
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from neuronlab.course import answers, identity
from neuronlab.course.answers import Answers
from neuronlab.demos.code import takeaway, words
from neuronlab.demos.code.checking import pictures
from neuronlab.demos.code.tasks import TASKS, WRITING, Write
from neuronlab.ui.component import IN_WORKER
from neuronlab.ui.fields import Choice, Count, Number, Refused
from neuronlab.ui.player import Player
from neuronlab.ui.state import action

if TYPE_CHECKING:
    from neuronlab.course.homework import Homework

PAGE = "code"
# In characters.
LONGEST = 20_000
BY_NAME = {task.name: task for task in WRITING}
# These say nothing about the code.
NO_VERDICT = ("stopped", "unavailable")
# Code whose check ended so would stop a downloaded file.
DOES_NOT_RUN = ("error", "caret", "endless", "crashed", "missing", "parameters")
EXAMPLES = pictures.PASSES * len(pictures.POINTS.y)


def _checksum(source: str) -> str:
    # Pasted text can hold half of an emoji, which has no UTF-8.
    return identity.checksum(ascii(source))


class TaskChoice(Choice):
    __slots__ = ()

    def parse(self, text: str) -> str:
        task = TASKS.find(text)
        return super().parse(task.name if task else text)


class Checked(NamedTuple):
    source: str
    settings: dict[str, Any]
    report: dict[str, Any]


class State(Player):
    task = TaskChoice("sum", {task.name: task.title for task in WRITING}, label="Task")
    row = Count(5, 0, 7, label="Row of the table")
    threshold = Number(4.5, 0, 8, 0.5, label="Threshold")
    angle = Count(60, 0, 360, 5, label="Angle")
    at = Count(EXAMPLES, 0, EXAMPLES, label="Examples seen")
    z2 = Number(0.5, -1, 1, label="Second hidden sum")
    data = Choice("clouds", words.DATA, label="Points")
    eta = Number(0.1, 0.01, 1, 0.01, label="Learning rate")
    passes = Count(20, 1, 200, label="Passes")

    kept_on_reset: ClassVar = ("task",)
    is_personal: ClassVar = True
    # The task whose code is being checked, if any.
    awaited = ""
    # The teacher's set that the task was opened from, if any.
    homework: "Homework | None" = None

    def __init__(self) -> None:
        self._checked: dict[str, Checked] = {}
        super().__init__()

    @property
    def pace(self) -> float:
        return 15

    @property
    def current(self) -> Write:
        return BY_NAME[self.task]

    @property
    def first_unfinished(self) -> Write:
        return next((task for task in WRITING if not self.answers_to(task.name).is_done), WRITING[0])

    def changed(self, name: str) -> None:
        if name == "task":
            self.homework = None
            self.go(EXAMPLES)
        super().changed(name)

    @action
    def open_task(self, name: str) -> None:
        self.set_field("task", name)
        self.browser.focus("#task-title")

    # The code.

    def _key(self, task: str, what: str) -> str:
        return f"{answers.prefix(self.browser)}{PAGE}/{task}/{what}"

    def source_of(self, task: str) -> str:
        return self.browser.stored.get(self._key(task, "text"), BY_NAME[task].starter)

    @action
    def write(self, task: str, source: str) -> None:
        if len(source) > LONGEST:
            raise Refused(words.TOO_LONG.format(most=LONGEST))
        self.browser.store(self._key(task, "text"), source)

    @action
    def reset(self) -> None:
        if self.source_of(self.task) != self.current.starter:
            self.browser.tell(words.WAS_RESET)
        self.browser.store(self._key(self.task, "text"), None)
        self._checked.pop(self.task, None)
        self.memo.pop(f"hints {self.task}", None)
        task = self.task
        super().reset()
        self.task = task

    @property
    def hints_given(self) -> int:
        return int(self.memo.get(f"hints {self.task}", 0))

    @action
    def hint(self) -> None:
        self.memo[f"hints {self.task}"] = str(min(self.hints_given + 1, len(self.current.hints)))

    @action
    def download(self, kind: str) -> None:
        started = [task for task in WRITING if task.name == self.task or self.source_of(task.name) != task.starter]
        # An error in code that has not been checked must not stop what has.
        started.sort(key=lambda task: task.name == self.task and self._verdict(task.name) == "open")
        pieces = [takeaway.Piece(task, self.source_of(task.name), self._is_live(task.name)) for task in started]
        write = takeaway.notebook if kind == "ipynb" else takeaway.script
        self.browser.download(f"my_neuron.{kind}", write(pieces))

    def _is_live(self, task: str) -> bool:
        verdict = self._verdict(task)
        is_broken = verdict == "wrong" and self.answers_to(task).tries[-1].answer in DOES_NOT_RUN
        return verdict == "right" or (task == self.task and not is_broken)

    # Checking.

    @property
    def job(self) -> dict[str, Any]:
        """What the page needs for a check, beside the code."""
        settings = {"data": self.data, "eta": self.eta, "passes": self.passes} if self.task == "rule" else {}
        return {"task": self.task, "settings": settings}

    @action
    def await_report(self) -> None:
        self.awaited = self.task

    @property
    def is_checking(self) -> bool:
        return self.awaited == self.task

    @action
    def cannot_check(self) -> None:
        """A server or a notebook's kernel is no place for a visitor's code."""
        self.browser.tell(words.ONLY_ON_THE_SITE)

    @property
    def can_check(self) -> bool:
        return IN_WORKER

    @action
    def take_report(self, job: dict[str, Any], text: str) -> None:
        task, report = job["task"], json.loads(text)
        self.awaited = ""
        self._checked[task] = Checked(job["source"], job["settings"], report)
        checksum, given = _checksum(job["source"]), self.answers_to(task)
        is_right = report["outcome"] == "right"
        is_repeat = checksum == self.browser.stored.get(self._key(task, "checked")) and is_right == given.is_over
        if report["outcome"] not in NO_VERDICT and not (is_repeat and given.attempt):
            given = given.restarted().tried(report.get("slip") or report["outcome"], is_right)
            answers.keep(self.browser, PAGE, task, 0, given.ended() if is_right else given)
            self.browser.store(self._key(task, "checked"), checksum, final=True)

    def forget_checks(self) -> None:
        self._checked, self.memo = {}, {}

    def answers_to(self, task: str) -> Answers:
        return answers.answers_to(self.browser, PAGE, task)

    def _verdict(self, task: str) -> str:
        """A verdict holds only for the very text that was checked."""
        is_same = self.browser.stored.get(self._key(task, "checked")) == _checksum(self.source_of(task))
        return self.answers_to(task).verdict if is_same else "open"

    @property
    def verdict(self) -> str:
        return "open" if self.is_checking else self._verdict(self.task)

    @property
    def report(self) -> dict[str, Any]:
        """Of this task's last check. It stays while the code is being mended."""
        return self._checked[self.task].report if self.task in self._checked else {}

    @property
    def is_edited(self) -> bool:
        return self.task in self._checked and self._checked[self.task].source != self.source_of(self.task)

    @property
    def picture(self) -> pictures.Picture | None:
        is_current = self.task in self._checked and self._checked[self.task].settings == self.job["settings"]
        return self.report.get("picture") if is_current else None
