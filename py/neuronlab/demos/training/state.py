"""The settings, the position in the run, and the student's edits to the points."""

import math
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from neuronlab.core.rules import RULES
from neuronlab.demos.training import spelling
from neuronlab.demos.training.experiment import Experiment, Point, Settings
from neuronlab.demos.training.spelling import FEWEST_POINTS, MOST_POINTS, point_at
from neuronlab.maths.datasets import LIMITS
from neuronlab.training.replay import Moment
from neuronlab.ui.fields import Choice, Count, Number, Refused, Switch
from neuronlab.ui.player import PlayerState
from neuronlab.ui.state import PICTURE, action, paced

SHOWS = {"all": "All three rules"} | {name: rule.label for name, rule in RULES.items()} | {"starts": "Three starts"}
DATA = {"clouds": "Two clouds", "overlap": "Overlap", "xor": "XOR", "outliers": "Far outliers", "own": "Your points"}
TOOLS = {"move": "Move", "one": "Add ●", "zero": "Add ▲", "remove": "Remove"}
RATES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1)
PACES = {"slow": 2, "medium": 20, "fast": 500}
SEEDS = 1000
LONGEST_RUN = 10**10
SHORTEST_SLIDER = 500
# Up to this many examples, a changed setting replays the run to the same place. Further in, it starts again.
REPLAYED_AT_ONCE = 1000
BOOKMARKED_FROM = 20_000
# Examples between looks at the clock, at full speed. A prime, so that pictures fall on different examples.
BURST = 397
# How near the pointer must be to pick a point up.
REACH = 0.18


class State(PlayerState):
    rule = Choice("all", SHOWS, label="Show")
    data = Choice("clouds", DATA, label="Data")
    eta = Number(0.1, 0.001, 1, label="Learning rate", stops=RATES)
    flip = Number(0, 0, 40, 2, label="Flipped labels", unit="%")
    gap = Number(0.1, 0, 1, 0.05, label="Gap")
    size = Count(50, 4, MOST_POINTS, 2, label="Number of points")
    start = Choice("random", {"zero": "At zero", "random": "At random"}, label="Start")
    bias = Switch(True, label="Use a bias")
    product = Switch(False, label="Add the input x₁ × x₂")
    seed = Count(23, 0, SEEDS - 1, label="Seed of the points")
    order = Count(1, 0, SEEDS - 1, label="Seed of the order")
    guess = Count(15, 0, SEEDS - 1, label="Seed of the random start")
    points = spelling.PointList(((0.8, 0.8, 1), (-0.8, -0.8, 0)), label="Your points")
    heldout = Switch(False, label="Show held-out points")
    tool = Choice("move", TOOLS, label="Pointer tool")
    point = Count(0, 0, MOST_POINTS, label="Chosen point")
    x1 = Number(0, -LIMITS[0], LIMITS[0], 0.01, label="Its x₁")
    x2 = Number(0, -LIMITS[1], LIMITS[1], 0.01, label="Its x₂")
    speed = Choice("medium", {name: name.capitalize() for name in (*PACES, "max")}, label="Speed")
    at = Count(0, 0, LONGEST_RUN, label="Examples seen")
    upto = Count(SHORTEST_SLIDER, 0, LONGEST_RUN, label="End of the position slider")
    resume = spelling.Bookmarks("", 600, label="Bookmark")

    kept_on_reset = ("rule",)
    experiment: Experiment
    # The position on screen. It lags behind `at` during a long replay.
    shown = 0

    def default(self, name: str) -> Any:
        if name in ("x1", "x2"):
            # They are a view of the chosen point, so a link needs neither.
            return self.chosen[name == "x2"] if self.chosen else 0
        return max(self.at, SHORTEST_SLIDER) if name == "upto" else super().default(name)

    @property
    def settings(self) -> Settings:
        return Settings(*(getattr(self, name) for name in Settings._fields))

    def loaded(self) -> None:
        self._move_chosen(self.x1, self.x2)
        self._set_up()
        runs = self.experiment.runs
        marks = spelling.read_bookmarks(self.settings, self.resume, len(runs[0].start))
        for run, mark in zip(runs, marks, strict=False):
            run.resume(mark)
        self._seek(self.at, patience=0.3)
        self._follow_settings()

    def changed(self, name: str) -> None:
        if name == "at":
            self._seek(self.at)
        elif name in ("x1", "x2"):
            self._move_chosen(self.x1, self.x2)
        self._follow_settings()

    def link(self) -> str:
        if not self.replaying:
            marks = [moment.bookmark for moment in self.moments]
            far = min(self.at, self.last) >= BOOKMARKED_FROM
            self.resume = spelling.write_bookmarks(self.settings, marks) if far else ""
        return super().link()

    @action
    def redraw(self, name: str) -> None:
        """The next seed for the points, the order or the random start."""
        self.choose(f"{name}={(getattr(self, name) + 1) % SEEDS}" + "&start=random" * (name == "guess"))

    def _set_up(self) -> None:
        self.experiment = Experiment(self.settings)
        self.shown = 0

    def _follow_settings(self) -> None:
        if self.settings != self.experiment.settings:
            self._set_up()
            self.go(self.at if self.at <= REPLAYED_AT_ONCE else 0)
            self.upto = self.default("upto")
        self.upto = max(self.upto, self.at)
        self.point = min(self.point, len(self.experiment.points.y))
        self.x1, self.x2 = self.default("x1"), self.default("x2")

    # The position in the run.

    @property
    def moments(self) -> list[Moment]:
        return self.experiment.at(self.shown)

    @property
    def replaying(self) -> bool:
        return self.shown != self.at

    @property
    def last(self) -> int:
        return max(LONGEST_RUN if run.end is None else run.end for run in self.experiment.runs)

    def go(self, position: int, patience: float = math.inf) -> None:
        """Work towards the position for at most `patience` seconds, and show it if that was enough."""
        self.at = max(0, min(position, LONGEST_RUN))
        deadline = time.perf_counter() + patience
        if all(run.reach(self.at, deadline) for run in self.experiment.runs):
            self.shown = self.at

    @action
    def step(self, count: int = 1) -> None:
        self._seek(min(self.at, self.last) + count)

    @action
    def one_pass(self) -> None:
        size = len(self.experiment.points.y)
        self.step(size - self.at % size)

    @action
    def stop(self) -> None:
        """A replay that is paused stays where the picture is."""
        super().stop()
        self.at = self.shown

    def play(self) -> Iterator[object]:
        for due in paced(lambda: PACES.get(self.speed, 0)):
            flat_out = self.speed == "max"
            self.go(self.at + (BURST if flat_out else due))
            self.go(min(self.at, self.last))
            self.upto = max(self.upto, self.at)
            if self.at == self.last:
                return
            yield None if flat_out else PICTURE

    def _seek(self, position: int, patience: float = 0.015) -> None:
        super().stop()
        self.go(position, patience)
        self.upto = max(self.upto, self.at)
        if self.replaying:
            self.begin(self._replay())

    def _replay(self) -> Iterator[None]:
        while self.replaying:
            self.go(self.at, patience=0.002)
            yield

    # The student's edits. The first one copies the data set into `points`.

    @property
    def chosen(self) -> Point | None:
        rows = _rows(self.settings) if self.point else ()
        return rows[self.point - 1] if 0 < self.point <= len(rows) else None

    @action
    def drag(self, phase: str, x1: float, x2: float) -> None:
        if phase == "move":
            self._move_chosen(x1, x2)
            self._follow_settings()
            return
        distances = np.hypot(*(self.experiment.points.X - [x1, x2]).T)
        picks = phase == "down" and self.tool in ("move", "remove") and distances.min() < REACH
        self.set_field("point", str(distances.argmin() + 1 if picks else 0))
        if phase == "down" and self.tool == "remove":
            self.remove()
        elif phase == "down" and self.tool != "move":
            self.add(int(self.tool == "one"), x1, x2)

    @action
    def add(self, label: int, x1: float = 0, x2: float = 0) -> None:
        self._keep((*_rows(self.settings), point_at(x1, x2, label)))
        self.point = len(self.points)
        self._follow_settings()

    @action
    def remove(self) -> None:
        if self.chosen:
            self._replace_chosen()
            self.point = 0
            self._follow_settings()

    def _move_chosen(self, x1: float, x2: float) -> None:
        if self.chosen and (moved := point_at(x1, x2, self.chosen[2])) != self.chosen:
            self._replace_chosen(moved)

    def _replace_chosen(self, *points: Point) -> None:
        rows = _rows(self.settings)
        self._keep((*rows[: self.point - 1], *points, *rows[self.point :]))

    def _keep(self, points: tuple[Point, ...]) -> None:
        if not FEWEST_POINTS <= len(points) <= MOST_POINTS:
            raise Refused(f"Nothing was changed: there must be {FEWEST_POINTS} to {MOST_POINTS} points.")
        self.data, self.points = "own", points


@lru_cache(maxsize=1)
def _rows(settings: Settings) -> tuple[Point, ...]:
    """The points before any label is flipped."""
    if settings.data == "own":
        return settings.points
    X, y = settings.draw(settings.size, settings.seed)
    return tuple(point_at(x1, x2, label) for (x1, x2), label in zip(X, y, strict=True))
