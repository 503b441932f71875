"""A teacher's sets in the browser's storage, each under its identity, so that tabs never overwrite each other."""

import json
from contextlib import suppress
from dataclasses import dataclass

from neuronlab.course import codes, identity, links, work
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.model import Exercise, ExerciseSet, printable
from neuronlab.ui.browser import Browser

DRAFT, OTHER_TASK = "draft:", "other-task:"
# The last second that a date can be printed for.
END_OF_TIME = 2**35


@dataclass(frozen=True)
class Draft:
    key: str
    code: str
    title: str
    count: int
    edited: int


def _read(key: str, text: str) -> Draft | None:
    with suppress(ExerciseError):
        written = codes.parse(text)
        code, title = (printable(codes.field(written, name, str)) for name in ("code", "title"))
        count, edited = (codes.field(written, name, int) for name in ("count", "edited"))
        return Draft(key, code, title, count, edited % END_OF_TIME)
    return None


def stored(browser: Browser) -> list[Draft]:
    """The latest first."""
    found = [_read(key, text) for key, text in browser.stored.items() if key.startswith(DRAFT)]
    return sorted(filter(None, found), key=lambda draft: draft.edited)[::-1]


def has(browser: Browser, exercises: ExerciseSet) -> bool:
    return any(draft.code == links.encode(exercises) for draft in stored(browser))


def save(browser: Browser, edited: ExerciseSet, before: ExerciseSet) -> None:
    key = DRAFT + edited.identity
    kept = _read(key, browser.stored.get(key, ""))
    if kept and kept.code != links.encode(before):
        # The teacher is editing from an old link, or in a second tab. The draft that this would replace stays too.
        browser.store(f"{key}:{identity.checksum(kept.code)}", browser.stored[key])
    about = {"title": edited.title, "count": len(edited.items), "edited": work.now()}
    browser.store(key, json.dumps({"code": links.encode(edited), **about}))


def remove(browser: Browser, key: str) -> None:
    tasks = f"{OTHER_TASK}{key.removeprefix(DRAFT)}:"
    for name in [key, *(name for name in browser.stored if name.startswith(tasks))]:
        browser.store(name, None)


def _task_key(exercises: ExerciseSet, exercise: Exercise) -> str:
    return f"{OTHER_TASK}{exercises.identity}:{exercise.identity}"


def set_task_aside(browser: Browser, exercises: ExerciseSet, exercise: Exercise) -> None:
    """An exercise has one kind of task, so the other waits here, out of the students' link."""
    browser.store(_task_key(exercises, exercise), json.dumps(links.write_exercise(exercise)))


def other_task(browser: Browser, exercises: ExerciseSet, exercise: Exercise) -> Exercise | None:
    """This exercise as it was when its task was last set aside."""
    with suppress(ExerciseError):
        return links.read_exercise(codes.parse(browser.stored.get(_task_key(exercises, exercise), "")))
    return None
