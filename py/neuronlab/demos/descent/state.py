"""Where the walk starts, how long its steps are, and how far it has come."""

from functools import lru_cache
from typing import ClassVar

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.descent import model
from neuronlab.training.run import Run
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.player import Player
from neuronlab.ui.state import action

THREE, LINE = model.three_examples(), model.noisy_line()
ORDER = LINE.order(passes=10)
STEPS = {"one": 40, "two": len(ORDER)}
METHODS = {"whole": "Whole set", "example": "One example", "both": "Both"}
DIGITS = 3


@lru_cache(maxsize=8)
def _walk(kind: str, start: float | tuple[float, float], eta: float) -> Run:
    if kind == "bowl":
        return model.descend(model.bowl_slope, start, eta, STEPS["one"])
    if kind == "whole":
        return model.descend(LINE.gradient, start, eta, STEPS["two"])
    return LINE.descend_by_example(start, eta, ORDER)


def path_of(run: Run, steps: int) -> Array:
    """The weights at the start and after each step."""
    return np.array([moment.weights for moment in run.checkpoints(steps)])


class State(Player):
    kept_for_each: ClassVar = {"view": ("at",)}

    view = Choice("one", {"one": "One weight", "two": "Two weights"}, label="View")
    eta = Number(0.1, 0.01, 1.2, 0.01, label="Learning rate")
    start = Number(0, -2, 6, label="Start")
    w = Number(-1.5, -2.5, 3.8, label="Starting weight")
    b = Number(1, -1.4, 2.8, label="Starting bias")
    method = Choice("whole", METHODS, label="Each step looks at")
    at = Count(0, 0, STEPS["two"], label="Steps taken")
    fit = Switch(False, label="Show the neuron’s fit")
    derivation = Switch(False, label="Derive the slope")

    @property
    def walks(self) -> dict[str, Run]:
        if self.view == "one":
            return {"bowl": _walk("bowl", self.start, self.eta)}
        kinds = ("whole", "example") if self.method == "both" else (self.method,)
        return {kind: _walk(kind, (self.w, self.b), self.eta) for kind in kinds}

    @property
    def runs(self) -> list[Run]:
        return list(self.walks.values())

    @property
    def pace(self) -> float:
        return 3 if self.view == "one" else 12

    def after_moving(self) -> None:
        self.at = min(self.at, STEPS[self.view])

    @action
    def pick(self, phase: str, x: float, y: float) -> None:
        for name, value in ({"start": x} if self.view == "one" else {"w": x, "b": y}).items():
            field = self.fields()[name]
            if name not in self.held_settings:
                setattr(self, name, round(min(max(value, field.low), field.high), 1))
        self.follow()
