"""A student's work on one set, in the browser's storage.

Every item has a key of its own, so that tabs never overwrite each other. The first release's keys name no site and no
set, and several may share one. So they are only read, until the set is worked on and takes a copy. Erasing removes
those that the set shows.
"""

import json
from dataclasses import asdict
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import urlsplit

from neuronlab.course import (
    answers,
    codes,
    complaints,
    coursework,
    entries,
    identity,
    links,
    outline,
    paper,
    record,
    work,
)
from neuronlab.course.answers import Answers
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.coursework import Coursework
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.entries import Entry
from neuronlab.course.model import TITLE, Exercise, ExerciseSet, Setup, check_text, printable
from neuronlab.course.paper import Paper
from neuronlab.course.practice import another_like
from neuronlab.course.record import Record
from neuronlab.course.work import Work
from neuronlab.ui.browser import Browser

WORK, ATTEMPT, WEIGHTS, NAME, PAPER, WRITER = "work:", "attempt:", "weights:", "name", "paper", "writer"
OLD_WORK, OLD_NAME, OLD_PAPER = "work:", "student", "paper:"


@lru_cache(maxsize=256)
def _read_work(original: Exercise, seed: int, text: str) -> Work | None:
    try:
        return work.read(another_like(original, seed), codes.parse(text))
    except ExerciseError:
        return None


# Every picture shows the record, and most leave it as it was.
_record_text = lru_cache(maxsize=1)(record.write)


def _read_object(text: str) -> dict[str, Any]:
    try:
        return codes.parse(text)
    except ExerciseError:
        return {}


def _inherited(stored: dict[str, str], exercises: ExerciseSet) -> dict[str, str]:
    """For each of this set's items that the first release stored, the key that it used."""
    keys: dict[str, str] = {}
    title = identity.stem(exercises.identity)
    for key in stored:
        if key.startswith(OLD_WORK):
            keys |= {WORK + heir: key for heir in entries.heirs(exercises, key.removeprefix(OLD_WORK))}
        elif key.startswith(OLD_PAPER) and identity.checksum(printable(key.removeprefix(OLD_PAPER))) == title:
            keys[PAPER] = key
    if OLD_NAME in stored and (keys or record.is_the_courses(exercises)):
        keys[NAME] = OLD_NAME
    return keys


class Progress:
    def __init__(self, browser: Browser, exercises: ExerciseSet) -> None:
        self._browser, self._exercises = browser, exercises
        # Copies of the site in other folders of one host share its storage.
        self._prefix = f"set:{identity.checksum(urlsplit(browser.address).path)}:{exercises.identity}:"
        self._read()

    def _read(self) -> None:
        stored = self._browser.stored
        self._seen = (stored, self._browser.address, self._exercises)
        own = {key.removeprefix(self._prefix): text for key, text in stored.items() if key.startswith(self._prefix)}
        self._old = {item: stored[key] for item, key in _inherited(stored, self._exercises).items() if item not in own}
        if PAPER in self._old:
            self._old[PAPER] = json.dumps({"reflection": self._old[PAPER]})
        self._items = self._old | own
        vars(self).pop("lessons", None)

    def is_current(self, exercises: ExerciseSet) -> bool:
        return self._seen == (self._browser.stored, self._browser.address, exercises)

    def _store(self, item: str, text: str | None, final: bool = False) -> None:
        for old, copy in self._old.items():
            self._browser.store(self._prefix + old, copy, final=True)
        self._browser.store(self._prefix + item, text, final)
        self._read()

    def work(self, original: Exercise, seed: int = 0) -> Work:
        text = self._items.get(WORK + entries.name(original, seed), "{}")
        return _read_work(original, seed, text) or Work()

    def keep(self, original: Exercise, seed: int, done: Work, final: bool = True) -> None:
        """Undo cannot take back what is `final`, or nobody's first prediction would ever be wrong."""
        if done != self.work(original, seed):
            self._store(WORK + entries.name(original, seed), json.dumps(work.write(done)), final)

    def attempt(self, original: Exercise, seed: int) -> Work:
        """The work that the page shows. After a restart it is not the work on record."""
        text = self._items.get(ATTEMPT + entries.name(original, seed))
        return (text and _read_work(original, seed, text)) or self.work(original, seed)

    def keep_attempt(self, original: Exercise, seed: int, done: Work, final: bool = True) -> None:
        item = ATTEMPT + entries.name(original, seed)
        if item in self._items:
            self._store(item, json.dumps(work.write(done)), final)
            done = work.merge(another_like(original, seed), self.work(original, seed), done)
        self.keep(original, seed, done, final)

    def restart(self, original: Exercise, seed: int) -> None:
        """The first answers stay on record, and tries go on counting until a design is solved."""
        done = self.work(original, seed)
        if self.attempt(original, seed).is_started:
            fresh = Work() if work.is_done(another_like(original, seed), done) else Work(tries=done.tries)
            self._store(ATTEMPT + entries.name(original, seed), json.dumps(work.write(fresh)))

    def answers_to(self, task: DemoTask) -> Answers:
        if task.code_task:
            return answers.answers_to(self._browser, task.page, task.name)
        return task.judged(answers.read(self._items.get(WORK + task.entry, "")))

    def keep_answers(self, task: DemoTask, given: Answers, final: bool = True) -> None:
        self._store(WORK + task.entry, given.write(), final)

    @cached_property
    def lessons(self) -> Coursework:
        return record.share_of(self._exercises, coursework.stored(self._browser))

    @property
    def finished(self) -> list[bool]:
        return [
            work.is_done(item, self.work(item)) if isinstance(item, Exercise) else self.answers_to(item).is_done
            for item in self._exercises.items
        ]

    def count(self, lesson: outline.Lesson) -> tuple[int, int]:
        """How many of a lesson's tasks are done, and how many there are."""
        if lesson.slug == outline.EXERCISES:
            return sum(self.finished), len(self._exercises.items)
        return self.lessons.count(lesson)

    def is_begun(self, original: Exercise, seed: int) -> bool:
        return any(kind + entries.name(original, seed) in self._items for kind in (WORK, WEIGHTS))

    def weights(self, original: Exercise, seed: int) -> Setup | None:
        """Where the student last left the sliders of a design task, checked or not."""
        try:
            left = links.read_setup(_read_object(self._items.get(WEIGHTS + entries.name(original, seed), "{}")))
        except ExerciseError:
            return self.work(original, seed).design
        return left if len(left.w) == len(original.inputs) else None

    def keep_weights(self, original: Exercise, seed: int, setup: Setup) -> None:
        self._store(WEIGHTS + entries.name(original, seed), json.dumps(asdict(setup)))

    def _stored_work(self) -> dict[str, str]:
        return {item.removeprefix(WORK): self._items[item] for item in sorted(self._items) if item.startswith(WORK)}

    @property
    def is_damaged(self) -> bool:
        found = [(entries.find(self._exercises, entry), text) for entry, text in self._stored_work().items()]
        return any(_read_work(*place, text) is None for place, text in found if place)

    def has_other_version(self, original: Exercise) -> bool:
        """Whether there is work on this exercise from before its numbers or its rule were changed."""
        own = [entry for entry in self._stored_work() if entry.startswith(f"{original.identity}-")]
        return any(entries.find(self._exercises, entry) is None for entry in own)

    @property
    def name(self) -> str:
        return printable(self._items.get(NAME, ""))[:TITLE]

    @property
    def paper(self) -> Paper:
        try:
            return paper.read(_read_object(self._items.get(PAPER, "{}")))
        except ExerciseError:
            return Paper()

    @property
    def record(self) -> Record:
        marked, unmarked, tasks = [], {}, self._exercises.tasks
        answered = {task.identity: coursework.brief(given) for task in tasks if (given := self.answers_to(task)).tries}
        for entry, text in self._stored_work().items():
            if found := entries.find(self._exercises, entry):
                marked.append(Entry(*found, self.work(*found)))
            elif all(entry != task.entry for task in tasks):
                unmarked[entry] = _read_object(text)
        return Record(tuple(marked), self.name, self.paper, unmarked, lessons=self.lessons, tasks=answered)

    def as_text(self) -> str:
        return _record_text(self._exercises, self.record)

    def sign(self, name: str) -> None:
        check_text(name, complaints.NAME, TITLE)
        self._store(NAME, name)

    def write_paper(self, text: str) -> None:
        writer = self._items.get(WRITER) or identity.fresh()
        self._keep_paper(self.paper.edited(text, writer))
        self._store(WRITER, writer, final=True)

    def _keep_paper(self, written: Paper) -> None:
        self._store(PAPER, json.dumps(paper.write(written)))

    def is_someone_elses(self, loaded: Record) -> bool:
        here, there = self.name.casefold().split(), loaded.name.casefold().split()
        return bool(here and there) and here != there

    def merge(self, loaded: Record) -> None:
        if loaded.name.strip():
            self.sign(loaded.name)
        self._keep_paper(paper.merge(self.paper, loaded.paper))
        for entry in loaded.entries:
            here = self.work(entry.original, entry.seed)
            merged = work.merge(entry.exercise, here, entry.work)
            self.keep(entry.original, entry.seed, merged, final=False)
            if merged != here:
                self._store(ATTEMPT + entries.name(entry.original, entry.seed), None)
            if merged.design != here.design:
                self._store(WEIGHTS + entries.name(entry.original, entry.seed), None)
        for task in self._exercises.tasks:
            if (given := loaded.tasks.get(task.identity)) and not task.code_task:
                self.keep_answers(task, answers.merge(self.answers_to(task), given), final=False)
        for name, written in loaded.unmarked.items():
            if WORK + name not in self._items:
                self._store(WORK + name, json.dumps(written))
        coursework.merge(self._browser, loaded.lessons)
        self._read()

    def erase(self) -> None:
        stored = self._browser.stored
        keys = [*_inherited(stored, self._exercises).values(), *(self._prefix + item for item in self._items)]
        for key in (*keys, *[OLD_NAME] * (stored.get(OLD_NAME) == self.name)):
            self._browser.store(key, None)
        if record.is_the_courses(self._exercises):
            coursework.erase(self._browser)
        for task in self._exercises.code_tasks:
            coursework.erase(self._browser, task)
        self._read()
