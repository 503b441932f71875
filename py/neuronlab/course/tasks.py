"""The three kinds of task that a lesson sets beside its demo. None holds a number for an answer: the demo gives it.

Settings are written as in a link. Sentences may have **bold** words, a *w* for a symbol, and {gaps} for a variant's
values. `shows`, `uses` and `reveals` name the demo's controls and parts, with spaces between; the rest is left out.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from neuronlab.core.chance import Chance

type Variant = Mapping[str, float | str]
# As `shows`: the whole demo, laid out as when exploring freely.
EVERYTHING = "*"
# In a link, the first task that is not done.
NEXT = "next"
LAST_VARIANT = 999


def task_link(name: str, variant: int = 0) -> str:
    return f"task={name}&variant={variant}" if variant else f"task={name}"


def every(**values: Sequence[float | str]) -> tuple[Variant, ...]:
    """Variants with each combination of these values. The first of each makes the task itself."""
    return tuple(dict(zip(values, chosen, strict=True)) for chosen in product(*values.values()))


def is_close(given: float, truth: float, digits: int, within: float = 0) -> bool:
    """Whether a typed number is right to so many decimals, or else `within` a distance."""
    return bool(abs(given - truth) <= (within or 0.5 * 10**-digits) + 1e-9)


@dataclass(frozen=True, kw_only=True)
class Task:
    # Links, storage and records know the task by this, so it never changes.
    name: str
    title: str
    start: str = ""
    question: str
    # Given after a wrong answer.
    hint: str = ""
    # Given at the end. In a prediction, {answer} is the demo's.
    lesson: str
    shows: str = ""
    uses: str = ""
    # Shown only once the task is over.
    reveals: str = ""
    # For a task that shows everything: settings that no other control may move either.
    locks: str = ""
    variants: Sequence[Variant] = ({},)

    def shuffled(self, count: int) -> list[int]:
        return Chance(zlib.crc32(self.name.encode())).order(count).tolist()

    def variant(self, number: int) -> Variant:
        """Number 0 is the task itself. All the others come, in a seeded order, before any comes again."""
        others = self.shuffled(len(self.variants) - 1)
        return self.variants[1 + others[(number - 1) % len(others)] if number and others else 0]


@dataclass(frozen=True, kw_only=True)
class Predict(Task):
    """The student commits, and only then may use the controls, to make the `change`."""

    change: str = ""
    # Reads the demo's state after the change: a number, or one of the `options`.
    answer: Callable[[Any], float | str]
    options: Mapping[str, str] = field(default_factory=dict)
    # A number is asked for to this many decimals. An estimate may instead be `within` a distance.
    digits: int = 0
    within: float = 0
    unit: str = ""
    # For a task that shows everything: what waits until the student has committed, "results" or only "numbers".
    veils: str = ""

    def accepts(self, given: float | str, truth: float | str) -> bool:
        if isinstance(given, str) or isinstance(truth, str):
            return given == truth
        return is_close(given, truth, self.digits, self.within)


@dataclass(frozen=True, kw_only=True)
class Reach(Task):
    goal: Callable[[Any], object]
    # Settings that get there, in the order in which a student would make them. Any other way passes too.
    one_way: str
    # Settings with no control on show that move with those in use. Links and records can set no others.
    follows: str = ""


class Mistake(NamedTuple):
    belief: str
    why_not: str
    # The settings, from the demo's defaults, that show it failing.
    link: str
    # The parts to show then, if the whole demo would bring in what has not been taught.
    shows: str = EVERYTHING


@dataclass(frozen=True, kw_only=True)
class Explain(Task):
    reason: str
    # By a name that never changes, since records hold it.
    mistakes: Mapping[str, Mistake]

    @property
    def options(self) -> dict[str, str]:
        options = [(REASON, self.reason), *((name, mistake.belief) for name, mistake in self.mistakes.items())]
        return dict(options[place] for place in self.shuffled(len(options)))


REASON = "reason"


class Tasks:
    """A demo's TASKS, in the order in which they are set."""

    def __init__(self, *tasks: Task) -> None:
        self._tasks = tasks

    def __iter__(self) -> Iterator[Task]:
        return iter(self._tasks)

    def __len__(self) -> int:
        return len(self._tasks)

    def number_of(self, task: Task) -> int:
        return [one.name for one in self].index(task.name) + 1

    def find(self, name_or_number: str) -> Task | None:
        wanted = name_or_number.strip().lower()
        return next((task for number, task in enumerate(self, 1) if wanted in (task.name, str(number))), None)

    def guide(self, page: str, state: Any) -> Any:
        from neuronlab.course.set_guide import SetGuide

        return SetGuide(page, self, state)
