"""A set of exercises as the `set` value of a link. The manual's page on the exercise format describes it."""

import re
from dataclasses import asdict
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from neuronlab.course.codes import field, items, pack, read_bits, unpack, without_blanks, write_bits
from neuronlab.course.complaints import IN_EXERCISE, ExerciseError
from neuronlab.course.model import Change, Exercise, ExerciseSet, Input, Setup


@lru_cache(maxsize=4)
def encode(exercises: ExerciseSet) -> str:
    """Identities that reading would derive are left out, so a link that had none comes out as it went in."""
    known_as = {} if exercises.identity == exercises.derived_identity else {"identity": exercises.identity}
    return pack({"title": exercises.title, "exercises": [*map(write_exercise, exercises.exercises)], **known_as})


@lru_cache(maxsize=4)
def decode(code: str) -> ExerciseSet:
    content = unpack(code)
    exercises = []
    for number, written in enumerate(items(content, "exercises", dict), 1):
        try:
            exercises.append(read_exercise(written))
        except ExerciseError as error:
            raise ExerciseError(IN_EXERCISE.format(number=number, complaint=error)) from None
    return ExerciseSet(field(content, "title", str), tuple(exercises), field(content, "identity", str, ""))


def code_in(pasted: str) -> str:
    """The code in a link, in embed code, or on its own."""
    found = re.search(r"[#&;]set=([^&\"'<>)?]*)", unquote(pasted))
    return found[1] if found else pasted


def write_exercise(exercise: Exercise) -> dict[str, Any]:
    is_derived = (exercise.identity, exercise.first_version) == (exercise.derived_identity, exercise.version)
    return without_blanks(
        {
            "title": exercise.title,
            "story": exercise.story,
            "inputs": [without_blanks(asdict(one)) for one in exercise.inputs],
            "outputs": exercise.outputs,
            **asdict(exercise.start),
            "changes": [asdict(change) for change in exercise.changes],
            "rule": write_bits(exercise.rule),
            "hints": exercise.hints,
            "lesson": exercise.lesson,
            **({} if is_derived else {"identity": exercise.identity, "first_version": exercise.first_version}),
        }
    )


def read_setup(written: dict[str, Any]) -> Setup:
    return Setup(items(written, "x", float), items(written, "w", float), field(written, "threshold", float))


def read_exercise(written: dict[str, Any]) -> Exercise:
    return Exercise(
        title=field(written, "title", str),
        story=field(written, "story", str, ""),
        inputs=tuple(
            Input(field(one, "name", str), field(one, "on", str, ""), field(one, "off", str, ""))
            for one in items(written, "inputs", dict)
        ),
        outputs=items(written, "outputs", str),
        start=read_setup(written),
        changes=tuple(
            Change(field(one, "name", str), field(one, "value", float)) for one in items(written, "changes", dict)
        ),
        rule=read_bits(written, "rule"),
        hints=items(written, "hints", str),
        lesson=field(written, "lesson", str, ""),
        identity=field(written, "identity", str, ""),
        first_version=field(written, "first_version", str, ""),
    )
