"""The course's lessons and the names of their tasks, for pages that speak of them all without loading their demos."""

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from neuronlab.maths import bundled

FILE = "outline.json"
# The lesson whose tasks are the eight exercises.
EXERCISES = "exercises"
# The lessons that need no maths, and where that route leaves the course's own order.
SHORT_ROUTE = ("biology", "perceptron", "targets", "faces")
SHORT_CUTS = dict(pairwise(SHORT_ROUTE[1:]))


@dataclass(frozen=True)
class Heading:
    name: str
    title: str
    # "Predict", "Reach", "Explain" or another page's own.
    kind: str
    # One with no right answer does not count towards finishing.
    is_optional: bool


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    question: str
    minutes: int
    link: str
    tasks: tuple[Heading, ...]


def lessons() -> tuple[Lesson, ...]:
    return _read(bundled.read(FILE))


@lru_cache(maxsize=1)
def _read(written: bytes) -> tuple[Lesson, ...]:
    return tuple(
        Lesson(**lesson | {"tasks": tuple(Heading(**task) for task in lesson["tasks"])})
        for lesson in json.loads(written)
    )
