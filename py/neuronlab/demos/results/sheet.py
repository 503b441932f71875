"""One set's marks: a column for each task, with a mark for each student."""

import importlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from types import ModuleType
from typing import NamedTuple

from neuronlab import demos
from neuronlab.course import links, marking, outline, record
from neuronlab.course.answers import Answers
from neuronlab.course.demo_task import LESSON, REACH, DemoTask
from neuronlab.course.marking import Mark
from neuronlab.course.model import Exercise, ExerciseSet
from neuronlab.demos.results import words
from neuronlab.demos.results.roll import Group


@dataclass
class Column:
    # The set or the lesson that it belongs to. Each has a column in the gradebook.
    part: str
    item: Exercise | DemoTask
    marks: list[Mark]
    # Whether it is a task of the course's own record, and not an item of the set.
    is_in_lesson: bool = False

    @property
    def claims(self) -> int:
        return sum(count for mark, count in Counter(self.marks).items() if mark.is_claimed)

    def check(self) -> Iterator[None]:
        """Has the task's own demo judge what was only claimed."""
        demo, checked = demo_of(self.item.page) if isinstance(self.item, DemoTask) else None, {}
        for mark in dict.fromkeys(self.marks):
            checked[mark] = marking.checked(mark, demo)
            yield
        self.marks = [checked[mark] for mark in self.marks]

    @property
    def has_settings_for_answers(self) -> bool:
        item = self.item
        if isinstance(item, Exercise):
            return False
        tasks = [task for lesson in outline.lessons() if lesson.slug == item.page for task in lesson.tasks]
        return item.kind == REACH or any(task.name == item.name and task.kind == "Reach" for task in tasks)


class Trouble(NamedTuple):
    """A question that some got wrong at the first try."""

    column: Column
    title: str
    link: str
    answered: int
    wrong: Counter[str]


def in_words(mark: Mark) -> str:
    said = words.VERDICTS[mark.verdict]
    return words.CLAIMED.format(verdict=said) if mark.is_claimed else said


def earns_a_point(mark: Mark, rule: str) -> bool:
    """`rule` is one of words.POINT_RULES."""
    return mark.is_done if rule == "done" else mark.verdict in ("first", "later" if rule == "right" else "first")


def demo_of(page: str) -> ModuleType | None:
    is_lesson = any(lesson.slug == page for lesson in outline.lessons())
    return importlib.import_module(f"{demos.__name__}.{page}") if is_lesson else None


class Sheet:
    def __init__(self, group: Group) -> None:
        self.title, self.exercises = group.title, group.exercises
        self.students = sorted(group.students.values(), key=lambda student: student.name.casefold())
        self.columns: list[Column] = []

    def mark(self) -> Iterator[None]:
        """Quickly, with no demo: the verdicts that need one stay claimed."""
        if not (exercises := self.exercises):
            return
        own = [Column(self.title, item, []) for item in exercises.items]
        for student in self.students:
            for column, mark in zip(own, marking.judge(exercises, student.record, lambda _: None), strict=True):
                column.marks.append(mark)
            yield
        works = [student.record.lessons for student in self.students]
        begun = {name.partition("/")[0] for work in works for name in (*work.answers, *work.code)}
        if not begun or any(student.record.entries for student in self.students):
            self.columns += own
        for lesson in outline.lessons() if record.is_the_courses(exercises) else ():
            for task in lesson.tasks if lesson.slug in begun else ():
                if not task.is_optional:
                    item = DemoTask(page=lesson.slug, kind=LESSON, name=task.name, title=task.title)
                    self.columns.append(column := Column(lesson.title, item, [], is_in_lesson=True))
                    column.marks = list(self._marks_in_lesson(item))
                    yield

    def _marks_in_lesson(self, item: DemoTask) -> Iterator[Mark]:
        """Students who answered alike share one mark."""
        shared: dict[object, Mark] = {}
        name, nothing = f"{item.page}/{item.name}/0", Answers()
        for student in self.students:
            given = student.record.lessons.answers.get(name, nothing)
            said = given.tries and (given.tries[0][:2], given.tries[-1][:2], given.is_done)
            if said not in shared:
                shared[said] = marking.of_task(item, given, f"{item.page}.html#task={item.name}")
            yield shared[said]

    @property
    def unmarked(self) -> int:
        """How many answers are to tasks that this version of the set does not have."""
        return sum(len(one.record.unmarked) + one.record.left_out for one in self.students)

    @property
    def parts(self) -> dict[str, list[Column]]:
        parts: dict[str, list[Column]] = {}
        for column in self.columns:
            parts.setdefault(column.part, []).append(column)
        return parts

    def troubles(self) -> list[Trouble]:
        """With the most wrong answers first."""
        found = []
        for column in self.columns:
            alike, item = Counter(column.marks), column.item
            for place, asked in enumerate(column.marks[0].questions):
                answered, wrong = 0, Counter[str]()
                for mark, count in alike.items():
                    if first := mark.questions[place].first:
                        answered += count
                        if not first.is_right:
                            wrong[first.answer] += count
                if wrong:
                    link = _link_to_change(item, place) if isinstance(item, Exercise) and place > 1 else asked.link
                    found.append(Trouble(column, asked.title, link, answered, wrong))
        return sorted(found, key=lambda trouble: (-trouble.wrong.total(), trouble.answered))


def _link_to_change(exercise: Exercise, number: int) -> str:
    """No link leads past an unanswered question, so this is to a copy of the exercise that starts just there."""
    start, change = exercise.setups[number - 1], exercise.changes[number - 1]
    copy = Exercise(exercise.title, "", exercise.inputs, exercise.outputs, start, changes=(change,))
    return links.to_item(ExerciseSet(exercise.title, (copy,)), 1)


def points(columns: list[Column], row: int, rule: str) -> int:
    return sum(earns_a_point(column.marks[row], rule) for column in columns)
