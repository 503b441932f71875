"""A student's work in the browser's storage. Each exercise has a key of its own, so tabs never overwrite each other."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from neuronlab.course import codes, record, work
from neuronlab.course.model import PARAGRAPH, TITLE, Exercise, ExerciseError, ExerciseSet
from neuronlab.course.practice import another_like
from neuronlab.course.record import Entry, Record
from neuronlab.course.work import Work
from neuronlab.demos.exercises.bench import printable
from neuronlab.ui.browser import Browser

WORK, NAME, PAPER = "work:", "student", "paper:"


@lru_cache(maxsize=256)
def _read(original: Exercise, seed: int, text: str) -> Work | None:
    try:
        return work.read(another_like(original, seed), codes.parse(text))
    except ExerciseError:
        return None


class Progress:
    def __init__(self, browser: Browser, exercises: ExerciseSet) -> None:
        self._browser, self._exercises = browser, exercises
        self._paper_key = PAPER + exercises.title

    def work(self, original: Exercise, seed: int = 0) -> Work:
        text = self._browser.stored.get(WORK + record.entry_name(original, seed), "{}")
        return _read(original, seed, text) or Work()

    def keep(self, original: Exercise, seed: int, done: Work) -> None:
        self._browser.store(WORK + record.entry_name(original, seed), json.dumps(work.write(done)))

    def _stored_work(self) -> dict[str, tuple[Exercise, int]]:
        keys = sorted(key for key in self._browser.stored if key.startswith(WORK))
        return {key: found for key in keys if (found := record.find(self._exercises, key.removeprefix(WORK)))}

    @property
    def is_damaged(self) -> bool:
        return any(_read(*found, self._browser.stored[key]) is None for key, found in self._stored_work().items())

    @property
    def record(self) -> Record:
        entries = tuple(Entry(*found, self.work(*found)) for found in self._stored_work().values())
        name, paper = (printable(self._browser.stored.get(key, "")) for key in (NAME, self._paper_key))
        return Record(entries, name[:TITLE], paper[:PARAGRAPH])

    def sign(self, **texts: Any) -> None:
        """Sets the record's `name` or `reflection`."""
        replace(self.record, **texts)  # A record refuses text that is too long.
        for field, text in texts.items():
            self._browser.store(NAME if field == "name" else self._paper_key, text)

    def merge(self, loaded: Record) -> None:
        here = self.record
        papers = [here.reflection, loaded.reflection]
        whole = [paper for paper in papers if all(other in paper for other in papers)]
        # First, since two long papers may be refused, and then nothing must have changed.
        self.sign(name=here.name or loaded.name, reflection=whole[0] if whole else "\n\n".join(papers))
        for entry in loaded.entries:
            merged = work.merge(entry.exercise, self.work(entry.original, entry.seed), entry.work)
            self.keep(entry.original, entry.seed, merged)

    def forget(self) -> None:
        for key in (*self._stored_work(), NAME, self._paper_key):
            self._browser.store(key, None)
