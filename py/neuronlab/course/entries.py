"""The name under which the work on an exercise is kept, in storage and in records: IDENTITY-SEED-VERSION.

Work belongs to one version of an exercise, so it is never judged by numbers that the student did not see.
"""

import re
from dataclasses import dataclass

from neuronlab.course import identity
from neuronlab.course.model import Exercise, ExerciseSet
from neuronlab.course.practice import LAST_SEED, another_like
from neuronlab.course.work import Work


@dataclass(frozen=True)
class Entry:
    """The work on one exercise of a set (seed 0), or on a practice problem made from it."""

    original: Exercise
    seed: int
    work: Work

    @property
    def exercise(self) -> Exercise:
        return another_like(self.original, self.seed)


def name(original: Exercise, seed: int) -> str:
    """The first version goes unnamed, so work from before there were versions is under the right name already."""
    return f"{original.identity}-{seed}" + (
        "" if original.version == original.first_version else f"-{original.version}"
    )


def find(exercises: ExerciseSet, entry: str) -> tuple[Exercise, int] | None:
    """The exercise and the seed that a name stands for, if they are in the set as it is now."""
    if (parts := re.match(r"(\w+)-([0-9]{1,3})", entry)) and (seed := int(parts[2])) <= LAST_SEED:
        for original in exercises.exercises:
            if original.identity == parts[1] and name(original, seed) == entry:
                return original, seed
    return None


def heirs(exercises: ExerciseSet, entry: str) -> list[str]:
    """The names in this set for work that names no set. It counted for every exercise with its checksum."""
    key, _, seed = entry.partition("-")
    derived = [one.identity for one in exercises.exercises if one.first_version]
    return [f"{heir}-{seed}" for heir in derived if identity.stem(heir) == key and seed.isdecimal()]
