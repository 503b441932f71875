"""A demo's state: its fields, its link, its actions, and the long job that it may be running."""

import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, ClassVar
from urllib.parse import parse_qsl, quote

import param

from neuronlab.ui.browser import Browser
from neuronlab.ui.fields import Field, Refused

LONGEST_LINK = 200_000
# Python cannot be interrupted, so a job gets this many seconds between pictures.
SLICE = 0.010
# A job yields this to have a picture drawn before it goes on.
PICTURE = object()


def action[F: Callable[..., Any]](method: F) -> F:
    """Lets the page's controls call this method. A link never can."""
    vars(method)["is_action"] = True
    return method


def paced(per_second: Callable[[], float]) -> Iterator[int]:
    """How many steps have fallen due since the last picture. The first is due at once."""
    owed, then = 1.0, time.perf_counter()
    while True:
        yield int(owed)
        now = time.perf_counter()
        # A hidden tab gets no pictures, and should not rush to catch up afterwards.
        owed, then = owed % 1 + min(now - then, 0.1) * per_second(), now


def shorten(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:40]}…"


class DemoState(param.Parameterized):
    # Fields that Reset leaves alone.
    kept_on_reset: ClassVar[tuple[str, ...]] = ("view",)

    def __init__(self) -> None:
        super().__init__()
        self.browser = Browser()
        self._job: Iterator[object] | None = None
        self.load("")

    @classmethod
    @cache
    def fields(cls) -> dict[str, Any]:
        """In the order in which they are declared."""
        owners = reversed(cls.__mro__)
        return {name: value for owner in owners for name, value in vars(owner).items() if isinstance(value, Field)}

    def default(self, name: str) -> Any:
        """Override where a default depends on a field declared earlier."""
        return self.fields()[name].default

    def changed(self, name: str) -> None:
        """Called after the user has changed one field."""

    def loaded(self) -> None:
        """Called after every field has been set: at the start, by a link, and by Reset."""

    def storage_changed(self) -> None:
        """Called after another tab has stored something, or storing has failed."""

    @property
    def unsaved(self) -> bool:
        """Whether this holds work that neither its link nor storage would bring back."""
        return False

    def set_field(self, name: str, text: str) -> None:
        field = self.fields()[name]
        try:
            value = field.parse(text)
        except Refused as reason:
            raise Refused(f"{field.label} cannot be “{shorten(text)}”: {reason}.") from None
        if value != getattr(self, name):
            setattr(self, name, value)
            self.changed(name)

    def link(self) -> str:
        changed = {name: field for name, field in self.fields().items() if getattr(self, name) != self.default(name)}
        return "&".join(
            f"{name}={quote(field.spell(getattr(self, name)), safe=',:;/')}" for name, field in changed.items()
        )

    def load(self, link: str) -> list[str]:
        """Set every field from the link or to its default. Returns what was wrong with the link."""
        if len(link) > LONGEST_LINK:
            return [f"This link was not opened: it is longer than {LONGEST_LINK:,} characters."]
        self.stop()
        given = dict(parse_qsl(link, keep_blank_values=True))
        problems = []
        for name, field in self.fields().items():
            value = self.default(name)
            if (text := given.pop(name, None)) is not None:
                try:
                    value = field.parse(text)
                except Refused as reason:
                    problems.append(f"The link’s {name}={shorten(text)} was left out: {reason}.")
            setattr(self, name, value)
        if given:
            problems.append(f"This page has no setting called {shorten(', '.join(given))}, so that was left out.")
        self.loaded()
        return problems

    @action
    def reset(self) -> None:
        """An embed returns to what the teacher set up, and a page to its defaults."""
        kept = [pair for pair in self.link().split("&") if pair.partition("=")[0] in self.kept_on_reset]
        self.load("&".join(kept) if self.browser.embedded_link is None else self.browser.embedded_link)

    @action
    def choose(self, settings: str) -> None:
        """Change several fields at once, as if by hand: "x1=1&x2=0"."""
        for name, text in parse_qsl(settings, keep_blank_values=True):
            self.set_field(name, text)

    @property
    def running(self) -> bool:
        return self._job is not None

    def begin(self, job: Iterator[object]) -> None:
        """Run a generator in the gaps between inputs. It should yield every few milliseconds."""
        self._job = job

    @action
    def stop(self) -> None:
        self._job = None

    def work(self) -> None:
        """Give the job one slice of time."""
        deadline = time.perf_counter() + SLICE
        job = self._job
        finished = True  # An exception ends the job too.
        try:
            for mark in job or ():
                if mark is PICTURE or self._job is not job or time.perf_counter() > deadline:
                    finished = False
                    break
        finally:
            if finished and self._job is job:
                self._job = None
