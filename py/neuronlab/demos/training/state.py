"""The settings, the position in the run, and the student's edits to the points."""

from functools import lru_cache
from typing import Any

import numpy as np

from neuronlab.core.rules import RULES
from neuronlab.demos.training import spelling, words
from neuronlab.demos.training.experiment import Experiment, Settings
from neuronlab.demos.training.learner import Snapshot
from neuronlab.maths.datasets import LIMITS, Point
from neuronlab.training.run import Run
from neuronlab.ui.fields import Choice, Count, Number, Refused, Switch
from neuronlab.ui.player import FLAT_OUT, Player
from neuronlab.ui.point_list import FEWEST_POINTS, MOST_POINTS, PointList, point_at
from neuronlab.ui.state import action

ALL_RULES = "All three rules" if len(RULES) == 3 else "All the rules"
SHOWS = {"all": ALL_RULES} | {name: rule.label for name, rule in RULES.items()} | {"starts": "Three starts"}
DATA = {"clouds": "Two clouds", "overlap": "Overlap", "xor": "XOR", "outliers": "Far outliers", "own": "Your points"}
# Where an edit of a ready-made set goes, when the student has points of their own already.
COPY = {"copy": "Edited copy"}
TWO_POINTS = ((0.8, 0.8, 1), (-0.8, -0.8, 0))
TOOLS = {"move": "Move", "one": "Add ●", "zero": "Add ▲", "remove": "Remove"}
RATES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1)
PACES = {"slow": 2, "medium": 20, "fast": 500, "max": FLAT_OUT}
SEEDS = 1000
LONGEST_RUN = 10**10
SHORTEST_SLIDER = 500
# Up to this many examples, a changed setting replays the run to the same place. Further in, it starts again.
REPLAYED_AT_ONCE = 1000
BOOKMARKED_FROM = 20_000
# How near the pointer must be to a point. A finger moves one by its handle, but removes one with a rough tap.
REACH = {"move": 0.18, "remove": 0.35}


class State(Player):
    at = Count(0, 0, LONGEST_RUN, label="Examples seen")
    rule = Choice("all", SHOWS, label="Show")
    data = Choice("clouds", DATA | COPY, label="Data")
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
    points = PointList(TWO_POINTS, label="Your points")
    copy = PointList(TWO_POINTS, label="Edited copy")
    heldout = Switch(False, label="Show held-out points")
    upcoming = Switch(False, label="Mark the next example")
    derivation = Switch(False, label="Derive it")
    tool = Choice("move", TOOLS, label="Pointer tool")
    point = Count(0, 0, MOST_POINTS, label="Chosen point")
    x1 = Number(0, -LIMITS[0], LIMITS[0], 0.01, label="Its x₁")
    x2 = Number(0, -LIMITS[1], LIMITS[1], 0.01, label="Its x₂")
    speed = Choice("medium", {name: name.capitalize() for name in PACES}, label="Speed")
    upto = Count(SHORTEST_SLIDER, 0, LONGEST_RUN, label="End of the position slider")
    resume = spelling.Bookmarks("", 600, label="Bookmark")

    kept_on_reset = ("rule",)
    # Editing a point makes the data the student's own.
    never_held = ("at", "data", "point", "x1", "x2")
    experiment: Experiment

    def default(self, name: str) -> Any:
        if name in ("x1", "x2"):
            # They are a view of the chosen point, so a link needs neither.
            return self.chosen[name == "x2"] if self.chosen else 0
        return max(self.at, SHORTEST_SLIDER) if name == "upto" else super().default(name)

    @property
    def settings(self) -> Settings:
        settings = Settings(*(getattr(self, name) for name in Settings._fields))
        return settings._replace(data="own", points=self.copy) if self.data == "copy" else settings

    @property
    def data_sets(self) -> dict[str, str]:
        return DATA | COPY if self.data == "copy" or self.copy != TWO_POINTS else DATA

    def loaded(self) -> None:
        self._move_chosen(self.x1, self.x2)
        self.experiment = Experiment(self.settings)
        for run, mark in zip(self.runs, spelling.read_bookmarks(self.experiment, self.resume), strict=False):
            run.resume(mark)
        super().loaded()
        self._follow_settings()

    def changed(self, name: str) -> None:
        if name in ("x1", "x2"):
            self._move_chosen(self.x1, self.x2)
        self._follow_settings()
        super().changed(name)

    @action
    def redraw(self, name: str) -> None:
        """The next seed for the points, the order or the random start."""
        self.set_field(name, str((getattr(self, name) + 1) % SEEDS))
        if name == "guess" and self.start != "random":
            self.start = "random"
            self._follow_settings()

    def _follow_settings(self) -> None:
        if self.settings != self.experiment.settings:
            if self.at > REPLAYED_AT_ONCE:
                self.browser.tell(words.RESTARTED.format(seen=min(self.at, self.last)))
                self.at = 0
            self.experiment = Experiment(self.settings)
            self.upto = self.default("upto")
            self.follow()
        self.point = min(self.point, self.experiment.size)
        self.x1, self.x2 = self.default("x1"), self.default("x2")

    # The position in the run.

    @property
    def runs(self) -> list[Run]:
        return [learner.run for learner in self.experiment.learners]

    @property
    def snapshots(self) -> list[Snapshot]:
        return self.experiment.at(self.shown)

    @property
    def pace(self) -> float:
        return PACES[self.speed]

    def after_moving(self) -> None:
        self.upto = max(self.upto, self.at)
        if not self.catching_up:
            marks = [run.bookmark(self.shown) for run in self.runs] if self.shown >= BOOKMARKED_FROM else []
            self.resume = spelling.write_bookmarks(self.experiment, marks) if marks else ""

    @action
    def one_pass(self) -> None:
        self.step(self.experiment.size - self.at % self.experiment.size)

    # The student's edits. The first one copies the data set into `points`, or into `copy` if that is in use.

    @property
    def chosen(self) -> Point | None:
        rows = _rows(self.settings) if self.point else ()
        return rows[self.point - 1] if 0 < self.point <= len(rows) else None

    @action
    def drag(self, phase: str, x1: float, x2: float) -> None:
        if phase == "move":
            self._move_chosen(x1, x2)
            self._follow_settings()
        elif phase == "up":
            self.set_field("point", "0")
        elif self.tool in ("one", "zero"):
            self.add(int(self.tool == "one"), x1, x2)
        else:
            distances = np.hypot(*(self.experiment.points.X - [x1, x2]).T)
            self.set_field("point", str(distances.argmin() + 1 if distances.min() < REACH[self.tool] else 0))
            if self.tool == "remove":
                self.remove()

    @action
    def add(self, label: int, x1: float = 0, x2: float = 0) -> None:
        self._keep((*_rows(self.settings), point_at(x1, x2, label)))
        self.point = len(self.settings.points)
        self._follow_settings()
        if self.experiment.is_flipped[-1]:
            self.browser.tell(words.FLIPPED.format(shape=words.SHAPES[label]))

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
            raise Refused(words.WRONG_COUNT.format(fewest=FEWEST_POINTS, most=MOST_POINTS))
        if self.data == "copy":
            self.copy = points
        elif self.data == "own" or self.points == TWO_POINTS:
            self.data, self.points = "own", points
        else:
            self.browser.tell(words.COPIED if self.copy == TWO_POINTS else words.COPIED_AGAIN)
            self.data, self.copy = "copy", points


@lru_cache(maxsize=1)
def _rows(settings: Settings) -> tuple[Point, ...]:
    """The points before any label is flipped."""
    if settings.data == "own":
        return settings.points
    X, y = settings.draw(settings.size, settings.seed)
    return tuple(point_at(x1, x2, label) for (x1, x2), label in zip(X, y, strict=True))
