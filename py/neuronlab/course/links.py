"""A set of exercises as the `set` value of a link. The manual's page on the exercise format describes it."""

import re
from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from neuronlab.course.codes import (
    FIRST_FORMAT,
    SECOND_FORMAT,
    field,
    items,
    pack,
    read_bits,
    unpack,
    without_blanks,
    write_bits,
)
from neuronlab.course.complaints import IN_EXERCISE, ExerciseError
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.model import Change, Exercise, ExerciseSet, Input, Item, Setup


@lru_cache(maxsize=4)
def encode(exercises: ExerciseSet) -> str:
    """Identities that reading would derive are left out, so a link that had none comes out as it went in."""
    known_as = {} if exercises.identity == exercises.derived_identity else {"identity": exercises.identity}
    content = {"title": exercises.title, "exercises": [*map(_write_item, exercises.items)], **known_as}
    has_own_words = any(one.sentence or one.explanation for exercise in exercises.exercises for one in exercise.changes)
    is_new = exercises.tasks or exercises.prompt or has_own_words
    return pack(
        without_blanks(content | {"prompt": exercises.prompt}), version=SECOND_FORMAT if is_new else FIRST_FORMAT
    )


@lru_cache(maxsize=4)
def decode(code: str) -> ExerciseSet:
    content = unpack(code)
    found = []
    for number, written in enumerate(items(content, "exercises", dict), 1):
        try:
            found.append(_read_task(written) if "page" in written else read_exercise(written))
        except ExerciseError as error:
            raise ExerciseError(IN_EXERCISE.format(number=number, complaint=error)) from None
    optional = (field(content, name, str, "") for name in ("identity", "prompt"))
    return ExerciseSet(field(content, "title", str), tuple(found), *optional)


def to_item(exercises: ExerciseSet, number: int) -> str:
    """Where a student does the item with this number, from the site's folder on. Number 0 is the list of them all."""
    item = exercises.items[number - 1]
    if not number:
        return f"exercises.html#set={encode(exercises)}&contents=1"
    if isinstance(item, DemoTask):
        return f"{item.page}.html#set={encode(exercises)}&task={number}"
    return f"exercises.html#set={encode(exercises)}&exercise={number}"


def code_in(pasted: str) -> str:
    """The code in a link, in embed code, or on its own."""
    found = re.search(r"[#&;]set=([^&\"'<>)?]*)", unquote(pasted))
    return found[1] if found else pasted


def _write_item(item: Item) -> dict[str, Any]:
    if isinstance(item, Exercise):
        return write_exercise(item)
    return {name: value for name, value in asdict(item).items() if value}


def _read_task(written: dict[str, Any]) -> DemoTask:
    plain: dict[str, Any] = {one.name: one.type for one in fields(DemoTask) if one.name != "options"}
    found = {name: field(written, name, kind, kind()) for name, kind in plain.items()}
    return DemoTask(**found, options=items(written, "options", str))


def _read_change(written: dict[str, Any]) -> Change:
    own_words = (field(written, name, str, "") for name in ("sentence", "explanation"))
    return Change(field(written, "name", str), field(written, "value", float), *own_words)


def write_exercise(exercise: Exercise) -> dict[str, Any]:
    is_derived = (exercise.identity, exercise.first_version) == (exercise.derived_identity, exercise.version)
    return without_blanks(
        {
            "title": exercise.title,
            "story": exercise.story,
            "inputs": [without_blanks(asdict(one)) for one in exercise.inputs],
            "outputs": exercise.outputs,
            **asdict(exercise.start),
            "changes": [without_blanks(asdict(change)) for change in exercise.changes],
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
        changes=tuple(map(_read_change, items(written, "changes", dict))),
        rule=read_bits(written, "rule"),
        hints=items(written, "hints", str),
        lesson=field(written, "lesson", str, ""),
        identity=field(written, "identity", str, ""),
        first_version=field(written, "first_version", str, ""),
    )
