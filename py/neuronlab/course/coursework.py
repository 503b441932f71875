"""The lessons' part of the course's record: the answers to their tasks, and the code that the student wrote.

Answers are named PAGE/TASK/VARIANT and code PAGE/TASK, in a record as in storage.
"""

import re
import textwrap
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from neuronlab.course import answers, codes, complaints, outline, words
from neuronlab.course.answers import Answers, Try
from neuronlab.course.complaints import require
from neuronlab.course.model import printable
from neuronlab.course.outline import Lesson
from neuronlab.course.tasks import REASON
from neuronlab.ui.browser import Browser

TASK = r"[\w-]{1,40}/[\w-]{1,80}"
CODE = "/text"
# The settings that reached a goal can be far longer, as with a drawing. The record then has only the verdict.
LONGEST_ANSWER = 500


@dataclass(frozen=True)
class Coursework:
    answers: dict[str, Answers] = field(default_factory=dict, hash=False)
    code: dict[str, str] = field(default_factory=dict, hash=False)

    def __bool__(self) -> bool:
        return bool(self.answers or self.code)

    def answers_to(self, task: str) -> Answers:
        return self.answers.get(f"{task}/0", Answers())

    def on(self, tasks: Collection[str]) -> "Coursework":
        """The part that is about these tasks."""
        given = {name: one for name, one in self.answers.items() if name.rpartition("/")[0] in tasks}
        return Coursework(given, {name: text for name, text in self.code.items() if name in tasks})

    def count(self, lesson: Lesson) -> tuple[int, int]:
        """How many of its tasks are done, and how many there are."""
        done = [self.answers_to(f"{lesson.slug}/{task.name}").is_done for task in lesson.tasks if not task.is_optional]
        return sum(done), len(done)


def stored(browser: Browser) -> Coursework:
    prefix = answers.prefix(browser)
    items = sorted((key.removeprefix(prefix), text) for key, text in browser.stored.items() if key.startswith(prefix))
    given = {name: answers.read(text) for name, text in items if not name.endswith(CODE)}
    return Coursework(
        {name: brief(one) for name, one in given.items() if one.tries},
        {name.removesuffix(CODE): text for name, text in items if name.endswith(CODE) and text.strip()},
    )


def brief(given: Answers) -> Answers:
    for place, one in enumerate(given.tries):
        if len(one.answer) > LONGEST_ANSWER:
            left_out = one._replace(answer=answers.NOT_KEPT)
            given = given._replace(tries=(*given.tries[:place], left_out, *given.tries[place + 1 :]))
    return given


def erase(browser: Browser, task: str = "") -> None:
    """One task, or else all."""
    for key in [key for key in browser.stored if key.startswith(answers.prefix(browser) + (task and f"{task}/"))]:
        browser.store(key, None)


def merge(browser: Browser, loaded: Coursework) -> None:
    here, prefix = stored(browser), answers.prefix(browser)
    for name, given in loaded.answers.items():
        browser.store(prefix + name, answers.merge(here.answers.get(name, Answers()), given).write())
    for task, text in loaded.code.items():
        own = here.code.get(task, "")
        is_newer = loaded.answers_to(task).time > here.answers_to(task).time
        browser.store(prefix + task + CODE, _both(text, own) if is_newer or not own else _both(own, text))


def _both(newer: str, older: str) -> str:
    """Code cannot be merged, so the version that was checked less lately is kept below the other, as comments."""
    aside = textwrap.indent(older.strip(), "# ", lambda _: True)
    if older.strip() in newer or aside in newer:
        return newer
    return f"{newer.rstrip()}\n\n\n# {words.OTHER_VERSION}\n{aside}\n"


def write_answers(given: Answers) -> dict[str, Any]:
    return given.as_object() | {"tries": [(one.answer, one.is_right, one.time) for one in given.tries]}


def read_answers(written: dict[str, Any]) -> Answers:
    """Every verdict is only claimed."""
    given = answers.from_object(written, is_claimed=True)
    require(0 < len(given.tries) <= answers.FIRST_KEPT + answers.LATEST_KEPT, complaints.DAMAGED)
    return brief(given)


def write(work: Coursework) -> dict[str, Any]:
    tasks = {name: write_answers(given) for name, given in work.answers.items()}
    return codes.without_blanks({"tasks": tasks, "code": work.code})


def read(content: dict[str, Any]) -> Coursework:
    """An explanation is judged at once. Other verdicts are only claimed, until the task's own demo has judged them."""
    tasks, code = codes.named_items(content, "tasks", dict), codes.named_items(content, "code", str)
    require(all(map(re.compile(TASK + r"/\d{1,3}", re.ASCII).fullmatch, tasks)), complaints.DAMAGED)
    require(all(re.fullmatch(TASK, name, re.ASCII) for name in code), complaints.DAMAGED)
    explained = {f"{one.slug}/{task.name}" for one in outline.lessons() for task in one.tasks if task.kind == "Explain"}
    found = {}
    for name, written in tasks.items():
        given = found[name] = read_answers(written)
        if name.rpartition("/")[0] in explained:
            judged = [Try(one.answer, one.answer == REASON, one.time) for one in given.tries]
            found[name] = Answers(tuple(judged), given.fresh, given.is_over, given.is_done)
    return Coursework(found, code)


def readable(work: Coursework, lesson: Lesson) -> Iterator[str]:
    done, total = work.count(lesson)
    begun = any(name.startswith(f"{lesson.slug}/") for name in (*work.answers, *work.code))
    yield (words.LESSON_SCORE if begun else words.LESSON_NOT_STARTED).format(title=lesson.title, done=done, total=total)
    for number, task in enumerate(lesson.tasks if begun else (), 1):
        name = f"{lesson.slug}/{task.name}"
        yield f"{number}. {task.title}: {summary(work.answers_to(name), task.kind == 'Reach')}"
        for key, given in work.answers.items():
            if key.startswith(f"{name}/") and (variant := key.rpartition("/")[2]) != "0":
                yield f"   {words.PRACTICE.format(seed=variant)}: {summary(given, task.kind == 'Reach')}"
        if name in work.code:
            yield listing(work.code[name])


def listing(code: str) -> str:
    return textwrap.indent(printable(code.rstrip()), "      ")


def summary(given: Answers, is_goal: bool) -> str:
    """The settings that reached a goal would tell a reader nothing."""
    if not given.tries:
        return words.NOT_STARTED

    def told(one: Try) -> str:
        mark = (words.CLAIMED_MARKS if one.is_claimed else words.MARKS)[one.is_right]
        answer = " ".join(printable(one.answer).split())
        return words.MARKED.format(answer=answer, mark=mark) if answer and not is_goal else mark

    first, latest = told(given.tries[0]), told(given.tries[-1])
    return (words.FIRST_AND_LATEST if len(given.tries) > 1 else words.ONE_TRY).format(first=first, latest=latest)
