"""Tasks as questions. Only the site can judge a goal or code, so those are answered in words, and marked by hand.

The teachers' page has no demos to ask, so the build writes down the lessons' questions, with their answers.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from types import ModuleType
from typing import Any

from neuronlab.course import card, links, words
from neuronlab.course.cartridge.pages import Page
from neuronlab.course.cartridge.questions import Choice, Question, paragraphs
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.demo_task import CHOOSE, LESSON, REACH, DemoTask
from neuronlab.course.judging import Judge
from neuronlab.course.model import ExerciseSet
from neuronlab.course.tasks import Explain, Predict, Reach, Task
from neuronlab.ui.embed import embed_code
from neuronlab.ui.html import text_of
from neuronlab.ui.numbers import in_full, number
from neuronlab.ui.share import TALLEST_TASK

# Not the lesson's own numbers, whose answer the student has seen.
VARIANT = 1


@cache
def written_down(demo: ModuleType) -> list[dict[str, Any]]:
    """Each is the fields of a Question, ready for JSON."""
    return [
        _write_down(task, Judge(task, VARIANT, demo.State))
        if isinstance(task, Predict | Explain)
        else _by_hand(task, Judge(task, 0, demo.State))
        for task in getattr(demo, "TASKS", ())
    ]


def _by_hand(task: Task, judge: Judge) -> dict[str, Any]:
    # A code task's question has backticks around its code.
    asked = re.sub(r"`(.+?)`", r"<code>\1</code>", judge.say(task.question))
    body = f"<p>{asked}</p>{paragraphs(words.TELL_THE_WAY if isinstance(task, Reach) else words.PASTE_THE_CODE)}"
    feedback = text_of(judge.say(task.lesson)).replace("`", "")
    return {"name": task.name, "title": task.title, "body": body, "answer": None, "feedback": feedback}


def _write_down(task: Predict | Explain, judge: Judge) -> dict[str, Any]:
    truth = judge.outcome[0]

    def told(sentence: str, **gaps: str) -> str:
        return text_of(judge.say(sentence, **gaps))

    written = {"name": task.name, "title": task.title, "body": f"<p>{judge.say(task.question)}</p>"}
    if isinstance(task, Predict) and not isinstance(truth, str):
        answer = number(truth, task.digits) + task.unit
        return written | {
            "body": written["body"] + paragraphs(card.number_label(task)),
            "answer": float(truth),
            "within": task.within or 0.5 * 10**-task.digits,
            "feedback": f"{card.THE_ANSWER.format(answer=answer)}\n{told(task.lesson, answer=answer)}",
        }
    why_not = {name: told(one.why_not) for name, one in getattr(task, "mistakes", {}).items()}
    choices = [(told(text), name == truth, why_not.get(name, "")) for name, text in task.options.items()]
    return written | {"answer": choices, "feedback": told(task.lesson, answer=told(task.options[str(truth)]))}


def _picture(site: str, page: Page, link: str) -> str:
    """The demo as its task first shows it, with no way to answer there."""
    return embed_code(f"{site}{link}&still=1", page.title, page.height)


def _whole_task(site: str, page: Page, link: str) -> str:
    return embed_code(f"{site}{link}", page.title, TALLEST_TASK)


def of_lesson(site: str, page: Page) -> list[Question]:
    found = []
    for written in page.questions:
        answer, link = written["answer"], f"{page.slug}.html#task={written['name']}"
        picture = _whole_task(site, page, link) if answer is None else _picture(site, page, f"{link}&variant={VARIANT}")
        choices = tuple(Choice(*choice) for choice in answer) if isinstance(answer, list) else answer
        found.append(replace(Question(**written), body=written["body"] + picture, answer=choices))
    return found


def of_task(site: str, pages: Sequence[Page], own: ExerciseSet, task: DemoTask) -> Question:
    """Raises ExerciseError if this site has no such lesson or task."""
    page = next((page for page in pages if page.slug == task.page), None)
    named = [question for question in of_lesson(site, page) if question.name == task.name] if page else []
    if page is None or (task.kind == LESSON and not named):
        raise ExerciseError(words.NO_QUIZ.format(title=task.title))
    if task.kind == LESSON:
        return named[0]
    # The frame's link holds this task alone, so that other edits leave the quiz as it is.
    link = links.to_item(ExerciseSet(task.title, (task,), own.identity), 1)
    body = paragraphs(f"{task.question}\n{task.brief}")
    if task.kind == REACH:
        return Question(
            task.title, body + paragraphs(words.TELL_THE_WAY) + _whole_task(site, page, link), None, task.lesson
        )
    if task.kind == CHOOSE:
        choices = tuple(Choice(text, place == task.key) for place, text in enumerate(task.options, 1))
        return Question(task.title, body + _picture(site, page, link), choices, task.lesson)
    body += paragraphs(card.ESTIMATE_LABEL.format(within=in_full(task.within)))
    feedback = f"{card.THE_ANSWER.format(answer=in_full(task.answer))}\n{task.lesson}"
    return Question(task.title, body + _picture(site, page, link), task.answer, feedback, task.within)
