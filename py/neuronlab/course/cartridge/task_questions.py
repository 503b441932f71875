"""Tasks as questions that grade themselves. A goal is left out, since only its demo can judge it.

The teachers' page has no demos to ask, so the build writes down the lessons' questions, with their answers.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from html import escape
from types import ModuleType
from typing import Any

from neuronlab.course import card, links
from neuronlab.course.cartridge.pages import Page
from neuronlab.course.cartridge.questions import Choice, Question, paragraphs
from neuronlab.course.demo_task import CHOOSE, LESSON, REACH, DemoTask
from neuronlab.course.judging import Judge
from neuronlab.course.model import ExerciseSet
from neuronlab.course.tasks import Explain, Predict
from neuronlab.ui.embed import embed_code
from neuronlab.ui.html import text_of
from neuronlab.ui.numbers import in_full, number

# Not the lesson's own numbers, whose answer the student has seen.
VARIANT = 1


@cache
def written_down(demo: ModuleType) -> list[dict[str, Any]]:
    """Each is the fields of a Question, ready for JSON."""
    asked = [task for task in getattr(demo, "TASKS", ()) if isinstance(task, Predict | Explain)]
    return [_write_down(task, Judge(task, VARIANT, demo.State)) for task in asked]


def _write_down(task: Predict | Explain, judge: Judge) -> dict[str, Any]:
    truth = judge.outcome[0]

    def told(sentence: str, **gaps: str) -> str:
        return text_of(judge.say(sentence, **gaps))

    written = {"name": task.name, "title": task.title, "body": f"<p>{judge.say(task.question)}</p>"}
    if isinstance(task, Predict) and not isinstance(truth, str):
        return written | {
            "body": written["body"] + paragraphs(card.number_label(task)),
            "answer": float(truth),
            "within": task.within or 0.5 * 10**-task.digits,
            "feedback": told(task.lesson, answer=number(truth, task.digits) + task.unit),
        }
    why_not = {name: told(one.why_not) for name, one in getattr(task, "mistakes", {}).items()}
    choices = [(told(text), name == truth, why_not.get(name, "")) for name, text in task.options.items()]
    return written | {"answer": choices, "feedback": told(task.lesson, answer=told(task.options[str(truth)]))}


def _picture(site: str, page: Page, link: str) -> str:
    """The demo as its task first shows it, with no way to answer there."""
    return embed_code(f"{site}{link}&still=1", page.title, page.height)


def of_lesson(site: str, page: Page) -> list[Question]:
    found = []
    for written in page.questions:
        answer = written["answer"]
        picture = _picture(site, page, f"{page.slug}.html#task={written['name']}&variant={VARIANT}")
        choices = tuple(Choice(*choice) for choice in answer) if isinstance(answer, list) else answer
        found.append(replace(Question(**written), body=written["body"] + picture, answer=choices))
    return found


def of_task(site: str, pages: Sequence[Page], own: ExerciseSet, task: DemoTask) -> list[Question]:
    """One question, or none."""
    page = next((page for page in pages if page.slug == task.page), None)
    if page is None or task.kind == REACH:
        return []
    if task.kind == LESSON:
        return [question for question in of_lesson(site, page) if question.name == task.name]
    # The frame's link holds this task alone, so that other edits leave the quiz as it is.
    picture = _picture(site, page, links.to_item(ExerciseSet(task.title, (task,), own.identity), 1))
    body = paragraphs(f"{task.question}\n{task.brief}")
    if task.kind == CHOOSE:
        choices = tuple(Choice(text, place == task.key) for place, text in enumerate(task.options, 1))
        return [Question(task.title, body + picture, choices, task.lesson)]
    body += f"<p>{escape(card.ESTIMATE_LABEL.format(within=in_full(task.within)))}</p>"
    feedback = f"{card.THE_ANSWER.format(answer=in_full(task.answer))}\n{task.lesson}"
    return [Question(task.title, body + picture, task.answer, feedback, task.within)]
