"""Judges a record's answers afresh, item by item of its set."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from types import ModuleType
from typing import NamedTuple

from neuronlab.course import links, posing, wording, words, work
from neuronlab.course.answers import Answers, Try
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.judging import Judge
from neuronlab.course.model import Exercise, ExerciseSet
from neuronlab.course.record import Record
from neuronlab.course.work import Work
from neuronlab.ui.html import text_of
from neuronlab.ui.numbers import in_full
from neuronlab.ui.state import DemoState


class Question(NamedTuple):
    """Each answer is in words. One that `is_claimed` could not be judged here, and has the record's own verdict."""

    title: str
    link: str
    first: Try | None
    latest: Try | None


@dataclass(eq=False)
class Mark:
    """Students who answered alike may share one, so each is known by its identity."""

    item: Exercise | DemoTask
    is_done: bool
    # An exercise with changes asks several.
    questions: list[Question]

    @cached_property
    def verdict(self) -> str:
        """Whether it was right at "first" or "later", or is "wrong", or has "none"."""
        if all(question.first and question.first.is_right for question in self.questions):
            return "first"
        if all(question.latest and question.latest.is_right for question in self.questions):
            return "later"
        return "wrong" if any(question.first for question in self.questions) else "none"

    @cached_property
    def is_claimed(self) -> bool:
        return any(one and one.is_claimed for question in self.questions for one in (question.first, question.latest))


def judge(exercises: ExerciseSet, record: Record, demo_of: Callable[[str], ModuleType | None]) -> list[Mark]:
    """`demo_of` gives a page's demo, if it is at hand."""
    done = {entry.original.identity: entry.work for entry in record.entries if entry.seed == 0}
    marks = []
    for item, link in zip(exercises.items, _links(exercises), strict=True):
        if isinstance(item, Exercise):
            given = done.get(item.identity, Work())
            marks.append(Mark(item, work.is_done(item, given), _of_exercise(item, given, link)))
        else:
            marks.append(checked(of_task(item, record.tasks.get(item.identity, Answers()), link), demo_of(item.page)))
    return marks


def of_task(item: DemoTask, answered: Answers, link: str) -> Mark:
    """With no demo: the verdicts that need one are only claimed."""

    def marked(one: Try) -> Try:
        if (verdict := item.verdict(one.answer)) is None:
            return Try(one.answer, one.is_right, 0, is_claimed=True)
        return Try(item.named_options.get(one.answer, one.answer), verdict, 0)

    first, latest = (marked(answered.tries[0]), marked(answered.tries[-1])) if answered.tries else (None, None)
    return Mark(item, answered.is_done, [Question(item.title, link, first, latest)])


def checked(mark: Mark, demo: ModuleType | None) -> Mark:
    """With the demo's own verdicts in place of the claims."""
    if not (demo and mark.is_claimed and (judge := _judge(mark.item, demo))):
        return mark
    [(title, link, first, latest)] = mark.questions
    return Mark(mark.item, mark.is_done, [Question(title, link, _judged(judge, first), _judged(judge, latest))])


@lru_cache(maxsize=8)
def _links(exercises: ExerciseSet) -> list[str]:
    return [links.to_item(exercises, number) for number in range(1, len(exercises.items) + 1)]


@lru_cache(maxsize=64)
def _changes(exercise: Exercise) -> list[tuple[str, bool]]:
    """Each in words, and whether the neuron then fires. They are the same for a whole class."""
    pairs = zip(exercise.changes, exercise.setups[1:], strict=True)
    return [(wording.change(exercise, change), after.fires) for change, after in pairs]


def _of_exercise(exercise: Exercise, done: Work, link: str) -> list[Question]:
    if exercise.rule:
        said = wording.design(done.design.neuron) if done.design else words.IMPOSSIBLE
        latest = Try(said, work.is_answer_right(exercise, done), done.time_of("design")) if done.tries else None
        # Of the designs that failed, only their number is kept.
        first = latest if done.tries <= 1 else Try("", False, 0)
        return [Question(exercise.title, link, first, latest)]
    sums = [
        Try(in_full(total), work.is_the_sum(exercise, total), done.time_of("first"))
        for total in (done.opening, done.second)
        if total is not None
    ]
    questions = [Question(words.START_TITLES[0], link, *((sums[0], sums[-1]) if sums else (None, None)))]
    for at, (change, fires) in enumerate(_changes(exercise)):
        first, latest = (
            Try(exercise.outputs[said[at]], said[at] == fires, done.time_of(str(at + 1))) if said[at:] else None
            for said in (done.first, done.final)
        )
        questions.append(Question(change, link, first, latest))
    return questions


@lru_cache(maxsize=1)
def _twin(demo: ModuleType) -> DemoState:
    """One serves all its tasks, since a new one may begin by training."""
    return demo.State()


@lru_cache(maxsize=32)
def _judge(item: DemoTask, demo: ModuleType) -> Judge | None:
    try:
        return Judge(posing.as_task(item, demo), 0, partial(_twin, demo))
    except ExerciseError:
        return None


@lru_cache(maxsize=1024)
def _judged(judge: Judge, claimed: Try) -> Try:
    option = getattr(judge.task, "options", {}).get(claimed.answer)
    return judge.judged(claimed)._replace(answer=text_of(judge.say(option)) if option else claimed.answer)
