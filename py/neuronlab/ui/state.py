"""A demo's state: its fields, its link, its actions, and the long job that it may be running."""

import re
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, lru_cache, wraps
from typing import Any, ClassVar, cast
from urllib.parse import parse_qsl, quote

import param

from neuronlab.ui.browser import Browser, Upload
from neuronlab.ui.fields import Field, Refused

LONGEST_LINK = 200_000
# Python cannot be interrupted, so a job gets this many seconds at a time.
SLICE = 0.010
# A job yields this to have a picture drawn before it goes on.
PICTURE = object()
# What a sentence in a mail may put straight after a link.
PUNCTUATION = ".,:;!?)]>"


def one_change[F: Callable[..., Any]](method: F) -> F:
    """Whatever fields the method sets count as one change, which is announced when it returns."""

    @wraps(method)
    def announced(state: "DemoState", *arguments: Any, **named: Any) -> Any:
        state.depth += 1
        try:
            return method(state, *arguments, **named)
        finally:
            state.depth -= 1
            if state.depth == 0 and state.announce:
                state.announce()

    return cast(F, announced)


def action[F: Callable[..., Any]](method: F) -> F:
    """Lets the page's controls call this method. A link never can."""
    vars(method)["is_action"] = True
    return one_change(method)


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
    # {"view": ("w", "b")} gives each view a w and a b of its own, which come back with it.
    kept_for_each: ClassVar[dict[str, tuple[str, ...]]] = {}
    # Fields that are one quantity under several names.
    one_quantity: ClassVar[tuple[tuple[str, ...], ...]] = ()
    # Fields that only follow where the user is, and so move even while their controls are hidden.
    never_held: ClassVar[tuple[str, ...]] = ("at",)
    # Whether even the page's bare link may show something else than its first picture, because of what is stored.
    is_personal: ClassVar[bool] = False

    slice_seconds = SLICE
    # Whether the job has ended, or waits to be drawn.
    is_picture_due = True

    # The controls and parts that a task shows, and those that it lets the student use. None when exploring freely.
    on_show: set[str] | None = None
    usable: set[str] | None = None
    # The fields that a teacher's task holds still.
    locked: Collection[str] = ()

    # How many calls deep the present change is, and whom to tell when it is whole.
    depth = 0
    announce: Callable[[], None] | None = None

    def __init__(self) -> None:
        super().__init__()
        self.browser = Browser()
        # The user's work that no link holds. Both stay with the tab, and the memo outlives a reload too.
        self.memo: dict[str, str] = {}
        self.uploads: dict[str, Upload] = {}
        self._job: Iterator[object] | None = None
        self.load("")

    def __setattr__(self, name: str, value: Any) -> None:
        """Setting a field from outside, as a notebook or a Panel widget does, is the same as setting it by hand."""
        if self.depth == 0 and name in self.fields():
            self._set_from_outside(name, self.fields()[name].checked(value))
        else:
            super().__setattr__(name, value)

    @one_change
    def _set_from_outside(self, name: str, text: str) -> None:
        self.set_field(name, text)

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
        """Called after every field has been set: by a link, Reset or Undo. The memo and uploads may be new too."""

    def storage_changed(self) -> None:
        """Called after another tab has stored something, or storing has failed."""

    def shows(self, part: str) -> bool:
        """For what a view cannot mark with `data_part`, such as a plot's layer or a phrase in its description."""
        return self.on_show is None or part in self.on_show

    def may_use(self, name: str) -> bool:
        return name not in self.hidden_controls and (self.usable is None or name in self.usable)

    def under_all_names(self, controls: Iterable[str]) -> set[str]:
        """These controls, and the others whose one job is to change the same quantities."""
        named = set(controls)
        return named.union(*(names for names in self.one_quantity if named.intersection(names)))

    def locked_with(self, controls: Iterable[str]) -> set[str]:
        """What a task must lock, to keep these controls' settings still."""
        return self.under_all_names(controls)

    @property
    def hidden_controls(self) -> set[str]:
        """The controls that an embed hides."""
        return self.under_all_names(self.browser.hidden)

    @property
    def held_settings(self) -> Collection[str]:
        """The fields that no control may change. holding.py sees to it."""
        return self.hidden_controls.intersection(self.fields()).difference(self.never_held).union(self.locked)

    def held_against(self, cause: str) -> set[str]:
        """The fields that this field or action may not change."""
        return set(self.held_settings)

    def link_for_bare_visit(self) -> str:
        """What to open when the address has no settings."""
        return ""

    @one_change
    def set_field(self, name: str, text: str) -> None:
        field = self.fields()[name]
        try:
            value = field.parse(text)
        except Refused as reason:
            raise Refused(f"{field.label} cannot be “{shorten(text)}”: {reason}.") from None
        if value != getattr(self, name):
            followers = self.kept_for_each.get(name, ())
            self.put_aside(self.shelf(name), followers)
            setattr(self, name, value)
            self.take_up(self.shelf(name), followers)
            self.changed(name)

    def shelf(self, name: str) -> str:
        """What the fields that follow this one's present value are kept under."""
        return f"{name}={getattr(self, name)}" if name in self.kept_for_each else ""

    def put_aside(self, shelf: str, names: Iterable[str]) -> None:
        self.memo.pop(shelf, None)
        if settings := self._write_settings(names):
            self.memo[shelf] = settings

    def take_up(self, shelf: str, names: Iterable[str]) -> None:
        """Sets these fields as they were put aside, or else to their defaults."""
        self._read_settings(dict(parse_qsl(self.memo.get(shelf, ""), keep_blank_values=True)), names)

    def _write_settings(self, names: Iterable[str]) -> str:
        fields = self.fields()
        changed = {name: value for name in names if (value := getattr(self, name)) != self.default(name)}
        return "&".join(f"{name}={_quoted(fields[name].spell(value))}" for name, value in changed.items())

    def _read_settings(self, given: dict[str, str], names: Iterable[str]) -> list[str]:
        problems = []
        for name in names:
            value = self.default(name)
            if name in given:
                try:
                    value = _parse_from_link(self.fields()[name], given[name])
                except Refused as reason:
                    problems.append(f"The link’s {name}={shorten(given[name])} was left out: {reason}.")
            setattr(self, name, value)
        return problems

    def link(self) -> str:
        # Mail programs leave a final full stop out of a link.
        return re.sub(r"[.,:;]$", lambda mark: f"%{ord(mark[0]):X}", self._write_settings(self.fields()))

    @one_change
    def load(self, link: str) -> list[str]:
        """Set every field from the link or to its default. Returns what was wrong with the link."""
        if len(link) > LONGEST_LINK:
            return [f"This link was not opened: it is longer than {LONGEST_LINK:,} characters."]
        self.stop()
        given = dict(parse_qsl(link.lstrip(PUNCTUATION), keep_blank_values=True))
        problems = self._read_settings(given, self.fields())
        if unknown := [name for name in given if name not in self.fields()]:
            problems.append(f"This page has no setting called {shorten(', '.join(unknown))}, so that was left out.")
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

    @property
    def is_playing(self) -> bool:
        """Whether the job is one that the user has started, and that the link would not start again."""
        return False

    def play_on(self) -> None:
        """Called after the link has been loaded into a new interpreter, if the last one was playing."""

    def begin(self, job: Iterator[object]) -> None:
        """Run a generator in the gaps between inputs. It should yield every few milliseconds."""
        self._job = job

    @action
    def stop(self) -> None:
        self._job = None

    @one_change
    def work(self) -> None:
        """Give the job one slice of time."""
        self.advance(self.slice_seconds)
        self.after_working()

    def after_working(self) -> None:
        """Called when the job has had its time, before the next picture or input."""

    def advance(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        job = self._job
        finished = True  # An exception ends the job too.
        try:
            for mark in job or ():
                if mark is PICTURE or self._job is not job or time.perf_counter() > deadline:
                    finished = False
                    break
        finally:
            self.is_picture_due = finished or mark is PICTURE or self._job is not job
            if finished and self._job is job:
                self._job = None


@lru_cache(maxsize=64)
def _quoted(text: str) -> str:
    """A run's link is written for every picture, and its longest settings hold still."""
    return quote(text, safe=",:;/")


def _parse_from_link(field: Field[Any], text: str) -> Any:
    try:
        return field.parse(text)
    except Refused:
        return field.parse(text.rstrip(PUNCTUATION))
