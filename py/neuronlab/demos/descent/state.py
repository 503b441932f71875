"""Where the walk starts, how long its steps are, and the names for what it does."""

from dataclasses import dataclass
from functools import lru_cache

from neuronlab.core.arrays import Array
from neuronlab.demos.descent import model
from neuronlab.demos.descent.model import Progress, bowl, bowl_slope
from neuronlab.ui.fields import Choice, Count, Number
from neuronlab.ui.html import Child, h
from neuronlab.ui.player import Player
from neuronlab.ui.state import action

LINE = model.noisy_line()
EXAMPLES = len(LINE.y)
STEPS = {"one": 40, "two": 10 * EXAMPLES}
ORDER = LINE.order(STEPS["two"])
METHODS = {"whole": "Whole set", "example": "One example", "both": "Both"}
DIGITS = 3

NAMES = {
    Progress.READY: ("Ready.", "Press Step to go downhill, or drag on the plot to pick a start."),
    Progress.DESCENDING: ("Going downhill.", "That step lowered the loss."),
    Progress.CRAWLING: ("Crawling.", "The steps are so short that the loss hardly falls. Raise η."),
    Progress.OVERSHOOTING: (
        "Overshooting.",
        "That step crossed the valley, though it landed lower. Lower η to stop the zigzag.",
    ),
    Progress.BOUNCING: ("Bouncing.", "Each step lands just as high on the other side, for ever. Lower η."),
    Progress.DIVERGING: ("Diverging.", "The steps overshoot so far that the loss grows. Lower η."),
    Progress.JITTERING: (
        "Jittering.",
        "That step suited one example but raised the mean loss. A lower η jitters less.",
    ),
    Progress.ARRIVED: ("At the bottom.", "The ground is flat here, so the steps have shrunk to nothing."),
}


@dataclass(frozen=True)
class Walk:
    """The weights and the loss at the start and after each step."""

    path: Array
    losses: Array

    def until(self, step: int) -> "Walk":
        return Walk(self.path[: step + 1], self.losses[: step + 1])

    @property
    def steps(self) -> int:
        return len(self.path) - 1


@lru_cache(maxsize=4)
def _walk(kind: str, start: float | tuple[float, float], eta: float) -> Walk:
    if kind == "bowl":
        path = model.descend(bowl_slope, start, eta, STEPS["one"])
        return Walk(path, bowl(path))
    if kind == "whole":
        path = model.descend(LINE.gradient, start, eta, STEPS["two"])
    else:
        path = LINE.descend_by_example(start, eta, ORDER)
    return Walk(path, LINE.loss(path))


class State(Player):
    view = Choice("one", {"one": "One weight", "two": "Two weights"}, label="View")
    eta = Number(0.1, 0.01, 1.2, 0.01, label="Learning rate")
    start = Number(0, -2, 6, label="Start")
    w = Number(-1.5, -2.5, 3.8, label="Starting weight")
    b = Number(1, -1.4, 2.8, label="Starting bias")
    method = Choice("whole", METHODS, label="Each step looks at")
    at = Count(0, 0, STEPS["two"], label="Steps taken")

    @property
    def walks(self) -> dict[str, Walk]:
        if self.view == "one":
            return {"bowl": _walk("bowl", self.start, self.eta)}
        kinds = ("whole", "example") if self.method == "both" else (self.method,)
        return {kind: _walk(kind, (self.w, self.b), self.eta) for kind in kinds}

    @property
    def last(self) -> int:
        return max(walk.steps for walk in self.walks.values())

    @property
    def pace(self) -> float:
        return 3 if self.view == "one" else 12

    def loaded(self) -> None:
        self.at = min(self.at, STEPS[self.view])

    def changed(self, name: str) -> None:
        super().changed(name)
        if name == "view":
            self.stop()
            self.at = 0
        self.loaded()

    @action
    def pick(self, phase: str, x: float, y: float) -> None:
        for name, value in ({"start": x} if self.view == "one" else {"w": x, "b": y}).items():
            field = self.fields()[name]
            setattr(self, name, round(min(max(value, field.low), field.high), 1))


def named(progress: Progress) -> Child:
    name, meaning = NAMES[progress]
    return [h("b", name), " ", meaning]
