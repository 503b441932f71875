"""A user's work on one page, and the Undo and Redo that guard it.

The work is the link, the memo, the uploads, and what is stored. The page holds a copy of all four, so that a new
interpreter, or the same tab after a reload, can carry on from it.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Refused
from neuronlab.ui.guide import Guide

MOST_STEPS = 100
# In characters of links and stored text, since the page keeps the steps in the tab's small storage.
MOST_TEXT = 300_000
# Uploads that only Undo can still reach.
MOST_REPLACED_UPLOADS = 4


@dataclass(frozen=True)
class Version:
    link: str
    memo: dict[str, str]
    # The id of the upload in each slot.
    uploads: dict[str, str]
    # For each key of storage that the next version changed: its value in this version, and in that one.
    stored: dict[str, list[str | None]] = field(default_factory=dict)

    @property
    def length(self) -> int:
        texts = (self.link, *self.memo.values(), *(text or "" for pair in self.stored.values() for text in pair))
        return sum(map(len, texts))


class Work:
    def __init__(self, guide: Guide) -> None:
        self._guide, self._state = guide, guide.state
        self.now: Version | None = None
        self.earlier: list[Version] = []
        self.later: list[Version] = []
        self.files: dict[str, Upload] = {}
        self._gesture: object = None
        self._erasure: str | None = None

    def look(self) -> Version:
        """Takes in a change that is not the user's own, such as the progress of a run."""
        state = self._state
        if self._erasure != state.browser.erasure:
            self._erasure, self.earlier, self.later = state.browser.erasure, [], []
            self._guide.erased()
        self.now = Version(
            self._guide.link(), dict(state.memo), {slot: file.id for slot, file in state.uploads.items()}
        )
        state.browser.replaced = {}
        return self.now

    def _changes(self) -> Version | None:
        """The version that the present input has replaced, if it changed anything."""
        browser = self._state.browser
        before = self.now if self._erasure == browser.erasure else None
        stored = {key: [old, browser.stored.get(key)] for key, old in browser.replaced.items()}
        after = self.look()
        return replace(before, stored=stored) if before and (stored or before != after) else None

    def note(self, gesture: object = None) -> None:
        """Called after an input. All the inputs of one gesture, such as a drag or a spell of typing, are one step."""
        if (before := self._changes()) is None:
            return
        if gesture is not None and gesture == self._gesture and self.earlier:
            first = self.earlier.pop()
            latest = {key: [first.stored.get(key, pair)[0], pair[1]] for key, pair in before.stored.items()}
            before = replace(first, stored=first.stored | latest)
        self.earlier, self.later, self._gesture = [*self.earlier, before][-MOST_STEPS:], [], gesture
        while len(self.earlier) > 1 and sum(version.length for version in self.earlier) > MOST_TEXT:
            del self.earlier[0]

    def take_back(self) -> None:
        """Leaves nothing of an input that was refused halfway."""
        if before := self._changes():
            self._return_to(before)

    def undo(self) -> None:
        self._move(self.earlier, self.later, "There is nothing to undo.")

    def redo(self) -> None:
        self._move(self.later, self.earlier, "There is nothing to redo.")

    def _move(self, source: list[Version], target: list[Version], complaint: str) -> None:
        leaving = self.look()
        while source and source[-1] == leaving:
            source.pop()
        if not source:
            raise Refused(complaint)
        version = source.pop()
        target.append(replace(leaving, stored={key: pair[::-1] for key, pair in version.stored.items()}))
        self._return_to(version)

    def _return_to(self, version: Version) -> None:
        browser = self._state.browser
        for key, (wanted, expected) in version.stored.items():
            # What an answer or another tab has changed since is newer, and stays.
            if browser.stored.get(key) == expected:
                browser.store(key, wanted)
        self._take_up(version)
        self._guide.load(version.link)
        self._gesture = None
        self.look()

    def _take_up(self, version: Version) -> None:
        self._state.memo = dict(version.memo)
        self._state.uploads = {slot: self.files[id] for slot, id in version.uploads.items() if id in self.files}

    def drop_old_files(self) -> None:
        versions = [*self.later[::-1], *self.earlier[::-1]]
        in_use = {file.id for file in self._state.uploads.values()}
        others = dict.fromkeys(id for version in versions for id in version.uploads.values() if id not in in_use)
        wanted = {*in_use, *list(others)[:MOST_REPLACED_UPLOADS]}
        self.files = {id: file for id, file in self.files.items() if id in wanted}

    def write(self) -> dict[str, Any]:
        """For the page to keep, beside the link."""
        now = self.now or self.look()
        steps = {"earlier": [*map(vars, self.earlier)], "later": [*map(vars, self.later)]}
        return {"memo": now.memo, "uploads": now.uploads, "erasure": self._erasure, **steps}

    def read(self, kept: dict[str, Any]) -> None:
        """Takes up what `write` gave, with its `link`. A link must be loaded next."""
        self.earlier, self.later = ([Version(**version) for version in kept[name]] for name in ("earlier", "later"))
        self._erasure = kept.get("erasure")
        # Uploads do not outlive a reload, and their absence is no step to undo.
        uploads = {slot: id for slot, id in kept["uploads"].items() if id in self.files}
        self.now = Version(kept["link"], kept["memo"], uploads)
        self._take_up(self.now)
