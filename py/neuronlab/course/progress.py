"""A student's work on one set, in the browser's storage.

Every item has a key of its own, so that tabs never overwrite each other. The first release's keys name no site and no
set, and several may share one. So they are read until the set has an item of its own, and are never changed.
"""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from neuronlab.course import codes, complaints, entries, identity, links, paper, record, work
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.entries import Entry
from neuronlab.course.model import TITLE, Exercise, ExerciseSet, Setup, check_text, printable
from neuronlab.course.paper import Paper
from neuronlab.course.practice import another_like
from neuronlab.course.record import Record
from neuronlab.course.work import Work
from neuronlab.ui.browser import Browser

WORK, WEIGHTS, NAME, PAPER, WRITER, ERASED = "work:", "weights:", "name", "paper", "writer", "erased"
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
    """What the first release stored for this set, under today's names."""
    items: dict[str, str] = {}
    title = identity.stem(exercises.identity)
    for key, text in stored.items():
        if key.startswith(OLD_WORK):
            items |= {WORK + heir: text for heir in entries.heirs(exercises, key.removeprefix(OLD_WORK))}
        elif key.startswith(OLD_PAPER) and identity.checksum(printable(key.removeprefix(OLD_PAPER))) == title:
            items[PAPER] = json.dumps({"reflection": text})
    if OLD_NAME in stored and (items or exercises.identity == BUILT_IN.identity):
        items[NAME] = stored[OLD_NAME]
    return items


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
        self._items = own if ERASED in own else _inherited(stored, self._exercises) | own

    def is_current(self, exercises: ExerciseSet) -> bool:
        return self._seen == (self._browser.stored, self._browser.address, exercises)

    def _store(self, item: str, text: str | None, final: bool = False) -> None:
        self._browser.store(self._prefix + item, text, final)
        self._read()

    def work(self, original: Exercise, seed: int = 0) -> Work:
        text = self._items.get(WORK + entries.name(original, seed), "{}")
        return _read_work(original, seed, text) or Work()

    def keep(self, original: Exercise, seed: int, done: Work, final: bool = True) -> None:
        """Undo cannot take back what is `final`, or nobody's first prediction would ever be wrong."""
        if done != self.work(original, seed):
            self._store(WORK + entries.name(original, seed), json.dumps(work.write(done)), final)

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
        marked, unmarked = [], {}
        for entry, text in self._stored_work().items():
            if found := entries.find(self._exercises, entry):
                marked.append(Entry(*found, self.work(*found)))
            else:
                unmarked[entry] = _read_object(text)
        return Record(tuple(marked), self.name, self.paper, unmarked)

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
            if merged.design != here.design:
                self._store(WEIGHTS + entries.name(entry.original, entry.seed), None)
        for name, written in loaded.unmarked.items():
            if WORK + name not in self._items:
                self._store(WORK + name, json.dumps(written))

    def erase(self) -> None:
        for item in list(self._items):
            self._store(item, None)
        if self._items:
            self._store(ERASED, "1")
