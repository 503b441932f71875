"""An exercise holds a story and a neuron, and never an answer: the neuron gives those."""

import re
import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from neuronlab.core.neuron import Neuron
from neuronlab.maths.logic import MOST_INPUTS, Rule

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


class ExerciseError(ValueError):
    """Says, to a student or a teacher, what is wrong with an exercise, a link or a record."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise ExerciseError(complaint)


def check_text(text: str, what: str, longest: int, *, needed: bool = False) -> None:
    require(text.strip() or not needed, f"{what} is empty.")
    require(len(text) <= longest, f"{what} is longer than {longest:,} characters.")
    require(not UNPRINTABLE.search(text), f"{what} holds a character that cannot be shown.")


def _check_range(value: float, what: str, limit: int) -> None:
    require(abs(value) <= limit, f"{what} must lie between −{limit} and {limit}.")


@dataclass(frozen=True)
class Input:
    """`on` and `off` finish the sentence "When …", and may be left out."""

    name: str
    on: str = ""
    off: str = ""

    def __post_init__(self) -> None:
        check_text(self.name, "An input's name", NAME, needed=True)
        for phrase in (self.on, self.off):
            check_text(phrase, "An input's phrase", TITLE)


@dataclass(frozen=True)
class Change:
    """Sets one of `x1`…, `w1`… or `threshold` to a value."""

    name: str
    value: float


@dataclass(frozen=True)
class Setup:
    """A neuron and the inputs that it is given."""

    x: tuple[float, ...]
    w: tuple[float, ...]
    threshold: float

    def __post_init__(self) -> None:
        require(len(self.x) == len(self.w), "Each input needs one value and one weight.")
        require(all(value in (0, 1) for value in self.x), "An input must be 0 or 1.")
        for weight in self.w:
            _check_range(weight, "A weight", WEIGHT_LIMIT)
        _check_range(self.threshold, "The threshold", THRESHOLD_LIMIT)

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

    def changed(self, change: Change) -> "Setup":
        values = self.values
        require(change.name in values, f"A change must name one of {', '.join(values)}.")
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

    def __post_init__(self) -> None:
        check_text(self.title, "The title", TITLE, needed=True)
        check_text(self.story, "The story", PARAGRAPH)
        check_text(self.lesson, "The lesson", PARAGRAPH)
        count = len(self.inputs)
        require(FEWEST_INPUTS <= count <= MOST_INPUTS, f"There must be {FEWEST_INPUTS} to {MOST_INPUTS} inputs.")
        require(len(self.start.x) == count, "Each input needs one value and one weight.")
        require(len(self.outputs) == 2, "There must be two output words, for 0 and for 1.")
        for word in self.outputs:
            check_text(word, "An output word", NAME, needed=True)
        require(bool(self.changes) != bool(self.rule), "There must be either changes to predict or a rule to build.")
        require(len(self.changes) <= MOST_CHANGES, f"There can be at most {MOST_CHANGES} changes.")
        # Only what a slider can reach, so that a student can make every change by hand.
        reachable = all(value == round(value, 1) for setup in self.setups for value in setup.values.values())
        require(reachable, f"Weights and thresholds go in steps of {STEP}.")
        require(len(self.rule) in (0, 2**count), f"A rule for {count} inputs needs {2**count} rows.")
        require(len(self.hints) <= MOST_HINTS, f"There can be at most {MOST_HINTS} hints.")
        for hint in self.hints:
            check_text(hint, "A hint", LINE, needed=True)

    @cached_property
    def setups(self) -> tuple[Setup, ...]:
        """The start, then the neuron after each change. Changes accumulate."""
        return tuple(accumulate(self.changes, Setup.changed, initial=self.start))

    @cached_property
    def key(self) -> str:
        """Names the exercise in saved work. Rewording the story keeps it; a new name or number does not."""
        numbers = [*self.start.values.values(), *(change.value for change in self.changes), *self.rule]
        names = [self.title, *(one.name for one in self.inputs), *(change.name for change in self.changes)]
        parts = [*names, *(str(round(10 * number)) for number in numbers)]
        return f"{zlib.crc32(' '.join(parts).encode()):08x}"


@dataclass(frozen=True)
class ExerciseSet:
    title: str
    exercises: tuple[Exercise, ...]

    def __post_init__(self) -> None:
        check_text(self.title, "The set's title", TITLE, needed=True)
        require(1 <= len(self.exercises) <= MOST_EXERCISES, f"A set holds 1 to {MOST_EXERCISES} exercises.")
