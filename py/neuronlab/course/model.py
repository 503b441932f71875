"""An exercise holds a story and a neuron, and never an answer: the neuron gives those."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain
from typing import TYPE_CHECKING

from neuronlab.core.neuron import Neuron
from neuronlab.course import complaints, identity
from neuronlab.course.complaints import require
from neuronlab.maths.logic import MOST_INPUTS, Rule

if TYPE_CHECKING:
    from neuronlab.course.demo_task import DemoTask

type Item = Exercise | DemoTask

FEWEST_INPUTS = 2
MOST_EXERCISES = 20
MOST_CHANGES = 12
MOST_HINTS = 5
WEIGHT_LIMIT = 10
THRESHOLD_LIMIT = 20
STEP = 0.1
# The longest texts, in characters.
NAME, TITLE, LINE, PARAGRAPH = 40, 80, 300, 1500

# Control characters and halves of characters, which XML and UTF-8 cannot carry.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(typed: str) -> str:
    """Text pasted from a word processor can carry control characters."""
    return UNPRINTABLE.sub(" ", typed)


def check_text(text: str, what: str, longest: int, *, needed: bool = False) -> None:
    require(text.strip() or not needed, complaints.EMPTY, what=what)
    require(len(text) <= longest, complaints.TOO_LONG, what=what, limit=longest)
    require(not UNPRINTABLE.search(text), complaints.UNPRINTABLE, what=what)


def check_range(value: float, what: str, limit: int) -> None:
    require(abs(value) <= limit, complaints.OUT_OF_RANGE, what=what, limit=limit)


@dataclass(frozen=True)
class Input:
    """`on` and `off` finish the sentence "When …", and may be left out."""

    name: str
    on: str = ""
    off: str = ""

    def __post_init__(self) -> None:
        check_text(self.name, complaints.INPUT_NAME, NAME, needed=True)
        for phrase in (self.on, self.off):
            check_text(phrase, complaints.PHRASE, TITLE)


@dataclass(frozen=True)
class Change:
    """Sets one of `x1`…, `w1`… or `threshold` to a value."""

    name: str
    value: float
    # The teacher's own words for the change, and for why it comes out as it does. Each stands in for ours.
    sentence: str = ""
    explanation: str = ""

    def __post_init__(self) -> None:
        check_text(self.sentence, complaints.SENTENCE, LINE)
        check_text(self.explanation, complaints.EXPLANATION, LINE)


@dataclass(frozen=True)
class Setup:
    """A neuron and the inputs that it is given."""

    x: tuple[float, ...]
    w: tuple[float, ...]
    threshold: float

    def __post_init__(self) -> None:
        require(len(self.x) == len(self.w), complaints.UNEVEN)
        require(all(value in (0, 1) for value in self.x), complaints.NOT_A_BIT)
        for weight in self.w:
            check_range(weight, complaints.WEIGHT, WEIGHT_LIMIT)
        check_range(self.threshold, complaints.THRESHOLD, THRESHOLD_LIMIT)

    @property
    def neuron(self) -> Neuron:
        return Neuron.with_threshold(self.w, self.threshold)

    @property
    def sum(self) -> float:
        """Rounded, so that 0.1 + 0.2 reads 0.3."""
        return round(float(self.neuron.weighted_sum(self.x)), 9) + 0.0

    @cached_property
    def fires(self) -> bool:
        return bool(self.neuron.fires(self.x))

    @property
    def values(self) -> dict[str, float]:
        """Every number, under the name that a change uses."""
        x = {f"x{number}": value for number, value in enumerate(self.x, 1)}
        w = {f"w{number}": value for number, value in enumerate(self.w, 1)}
        return x | w | {"threshold": self.threshold}

    def is_same_neuron(self, other: "Setup | None") -> bool:
        return other is not None and (self.w, self.threshold) == (other.w, other.threshold)

    def changed(self, change: Change) -> "Setup":
        values = self.values
        require(change.name in values, complaints.UNKNOWN_CHANGE, names=", ".join(values))
        return self.with_values(values | {change.name: change.value})

    def with_values(self, values: dict[str, float]) -> "Setup":
        *numbers, threshold = (values[name] for name in self.values)
        return replace(self, x=tuple(numbers[: len(self.x)]), w=tuple(numbers[len(self.x) :]), threshold=threshold)


@dataclass(frozen=True)
class Exercise:
    """Either `changes` to predict, or a `rule` to build. `outputs` are the words for 0 and for 1."""

    title: str
    story: str
    inputs: tuple[Input, ...]
    outputs: tuple[str, ...]
    start: Setup
    changes: tuple[Change, ...] = ()
    rule: Rule = ()
    hints: tuple[str, ...] = ()
    lesson: str = ""
    # Unique within its set, and kept through every edit. Left empty, it is derived.
    identity: str = ""
    # Where the identity was derived: the version at that moment, to which work that names no version belongs.
    first_version: str = ""

    def __post_init__(self) -> None:
        self._check_words()
        self._check_task()
        if not self.identity:
            vars(self).update(identity=self.derived_identity, first_version=self.version)
        identity.check(self.identity)
        require(re.fullmatch(r"([0-9a-f]{8})?", self.first_version), complaints.BAD_VERSION)

    def _check_words(self) -> None:
        check_text(self.title, complaints.TITLE, TITLE, needed=True)
        check_text(self.story, complaints.STORY, PARAGRAPH)
        check_text(self.lesson, complaints.LESSON, PARAGRAPH)
        require(len(self.outputs) == 2, complaints.OUTPUT_COUNT)
        for word in self.outputs:
            check_text(word, complaints.OUTPUT_WORD, NAME, needed=True)
        require(len(self.hints) <= MOST_HINTS, complaints.HINT_COUNT, most=MOST_HINTS)
        for hint in self.hints:
            check_text(hint, complaints.HINT, LINE, needed=True)

    def _check_task(self) -> None:
        count = len(self.inputs)
        require(FEWEST_INPUTS <= count <= MOST_INPUTS, complaints.INPUT_COUNT, fewest=FEWEST_INPUTS, most=MOST_INPUTS)
        require(len(self.start.x) == count, complaints.UNEVEN)
        require(bool(self.changes) != bool(self.rule), complaints.NO_TASK)
        require(len(self.changes) <= MOST_CHANGES, complaints.CHANGE_COUNT, most=MOST_CHANGES)
        # Only what a slider can reach, so that a student can make every change by hand.
        reachable = all(value == round(value, 1) for setup in self.setups for value in setup.values.values())
        require(reachable, complaints.BETWEEN_STEPS, step=STEP)
        require(len(self.rule) in (0, 2**count), complaints.ROW_COUNT, inputs=count, rows=2**count)

    @cached_property
    def setups(self) -> tuple[Setup, ...]:
        """The start, then the neuron after each change. Changes accumulate."""
        return tuple(accumulate(self.changes, Setup.changed, initial=self.start))

    @cached_property
    def version(self) -> str:
        """Changes with whatever an answer is judged by, and with nothing else."""
        if self.rule:
            return identity.checksum(*_tenths(*self.rule))
        steps = [(change.name, *_tenths(change.value)) for change in self.changes]
        return identity.checksum(*_tenths(*self.start.values.values()), *chain(*steps))

    @cached_property
    def derived_identity(self) -> str:
        """Links and records that are out in courses depend on this, so it must never change."""
        names = [self.title, *(one.name for one in self.inputs), *(change.name for change in self.changes)]
        numbers = [*self.start.values.values(), *(change.value for change in self.changes), *self.rule]
        return identity.checksum(*names, *_tenths(*numbers))


def _tenths(*numbers: float) -> list[int]:
    return [round(10 * number) for number in numbers]


@dataclass(frozen=True)
class ExerciseSet:
    title: str
    items: tuple[Item, ...]
    # Kept through every edit. Left empty, it is derived.
    identity: str = ""
    # What the minute paper asks, if not the usual.
    prompt: str = ""

    def __post_init__(self) -> None:
        check_text(self.title, complaints.SET_TITLE, TITLE, needed=True)
        check_text(self.prompt, complaints.PROMPT, LINE)
        require(1 <= len(self.items) <= MOST_EXERCISES, complaints.EXERCISE_COUNT, most=MOST_EXERCISES)
        vars(self).update(items=_told_apart(self.items), identity=self.identity or self.derived_identity)
        identity.check(self.identity)

    @cached_property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(item for item in self.items if isinstance(item, Exercise))

    @cached_property
    def tasks(self) -> tuple["DemoTask", ...]:
        return tuple(item for item in self.items if not isinstance(item, Exercise))

    @cached_property
    def code_tasks(self) -> set[str]:
        return {task.code_task for task in self.tasks if task.code_task}

    @property
    def derived_identity(self) -> str:
        """Rewording a story or changing the order keeps it. Like an exercise's, it must never change."""
        members = sorted(item.derived_identity for item in self.items)
        return f"{identity.checksum(self.title)}_{identity.checksum(*members)}"

    def separate_copy(self) -> "ExerciseSet":
        """The same exercises as a new set, which shares no work and nothing in Canvas with this one."""
        items = tuple(replace(one, first_version="") if isinstance(one, Exercise) else one for one in self.items)
        return replace(self, items=items, identity=identity.fresh())


def _told_apart(exercises: tuple[Item, ...]) -> tuple[Item, ...]:
    """Exercises that differ only in words derive the same identity, so the later ones get _2, _3 and so on."""
    taken: dict[str, Item] = {}
    for exercise in exercises:
        name, copy = exercise.identity, 1
        while name in taken:
            copy += 1
            name = f"{exercise.identity}_{copy}"
        taken[name] = exercise if copy == 1 else replace(exercise, identity=name)
    return tuple(taken.values())
