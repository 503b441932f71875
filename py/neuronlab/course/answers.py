"""What a student has answered in the lessons' tasks, in the browser's storage. Each variant has a key of its own."""

import json
import time
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from neuronlab.course import identity
from neuronlab.ui.browser import Browser

# The first answers and the latest are kept.
FIRST_KEPT, LATEST_KEPT = 2, 4
# In place of an answer that cannot be kept. An empty one is a demo's default settings.
NOT_KEPT = "…"


class Try(NamedTuple):
    # A number as it was typed, an option's name, or the settings that were reached.
    answer: str
    is_right: bool
    # In seconds since 1970.
    time: int
    # Whether the verdict is only a loaded record's word for it.
    is_claimed: bool = False


class Answers(NamedTuple):
    tries: tuple[Try, ...] = ()
    # How many of the last tries belong to the present attempt, and whether that is over.
    fresh: int = 0
    is_over: bool = False
    # Whether any attempt has ended, with a right answer or with the answer shown.
    is_done: bool = False

    @property
    def attempt(self) -> tuple[Try, ...]:
        return self.tries[len(self.tries) - self.fresh :]

    @property
    def verdict(self) -> str:
        return "open" if not self.attempt else "right" if self.attempt[-1].is_right else "wrong"

    @property
    def time(self) -> int:
        return self.tries[-1].time if self.tries else 0

    def tried(self, answer: str, is_right: bool) -> "Answers":
        tries = _thinned((*self.tries, Try(answer, is_right, int(time.time()))))
        return self._replace(tries=tries, fresh=min(self.fresh + 1, LATEST_KEPT))

    def ended(self) -> "Answers":
        return self._replace(is_over=True, is_done=True)

    def restarted(self) -> "Answers":
        return self._replace(fresh=0, is_over=False)

    def as_object(self) -> dict[str, Any]:
        return {"done": self.is_done, "over": self.is_over, "fresh": self.fresh, "tries": self.tries}

    def write(self) -> str:
        return json.dumps(self.as_object())


def _thinned(tries: tuple[Try, ...]) -> tuple[Try, ...]:
    return tries[:FIRST_KEPT] + tries[FIRST_KEPT:][-LATEST_KEPT:]


def merge(here: Answers, loaded: Answers) -> Answers:
    """Keeps the first answers and the latest, on whichever machine each was given."""
    known = {(one.answer, one.time) for one in here.tries}
    tries = (*here.tries, *(one for one in loaded.tries if (one.answer, one.time) not in known))
    tries = _thinned(tuple(sorted(tries, key=lambda one: one.time)))
    latest = here if tries[-1:] == here.tries[-1:] else loaded
    return Answers(tries, min(latest.fresh, len(tries)), latest.is_over, here.is_done or loaded.is_done)


def from_object(written: Any, is_claimed: bool = False) -> Answers:
    """What cannot be read counts as not begun."""
    try:
        tries = [
            Try(str(answer), bool(right), int(at), is_claimed or any(more))
            for answer, right, at, *more in written["tries"]
        ]
        fresh = max(0, min(int(written["fresh"]), len(tries)))
        return Answers(tuple(tries), fresh, bool(written["over"] and fresh), bool(written["done"]))
    except (ValueError, TypeError, KeyError, OverflowError):
        return Answers()


@lru_cache(maxsize=1024)
def read(text: str) -> Answers:
    try:
        return from_object(json.loads(text))
    except ValueError:
        return Answers()


def prefix(browser: Browser) -> str:
    """Copies of the site in other folders of one host share its storage."""
    return f"task:{identity.checksum(urlsplit(browser.address).path)}:"


def answers_to(browser: Browser, page: str, task: str, variant: int = 0) -> Answers:
    return read(browser.stored.get(f"{prefix(browser)}{page}/{task}/{variant}", ""))


def keep(browser: Browser, page: str, task: str, variant: int, answers: Answers) -> None:
    """Undo cannot take an answer back, or nobody's first would ever be wrong."""
    browser.store(f"{prefix(browser)}{page}/{task}/{variant}", answers.write(), final=True)
