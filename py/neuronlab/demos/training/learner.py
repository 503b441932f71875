"""One rule learning from examples that come in the same order on every pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array
from neuronlab.core.learning import check_sign, learn
from neuronlab.core.rules import Rule, is_mistake, plus_or_minus
from neuronlab.core.scores import accuracy
from neuronlab.training.run import HISTORY, Moment, Part, Run

# How many of the latest changes a snapshot holds.
TRAIL = 10


class Update(NamedTuple):
    """One example's lesson: Δw = η × error × x. The target y is in the rule's own coding."""

    label: int
    before: Array
    x: Array
    y: float
    z: float
    error: float
    mistake: bool


@dataclass(frozen=True, eq=False)
class Snapshot:
    """All that the page shows of a learner after `seen` examples. What takes work is done only if it is asked for."""

    learner: "Learner"
    seen: int
    weights: Array
    mistakes: int
    has_ended: bool

    @cached_property
    def history(self) -> list[Moment]:
        return self.learner.run.history(self.seen)

    @cached_property
    def _latest_pass(self) -> tuple[list[list[float]], list[float]]:
        """Retraced an example at a time. One that has only just ended still counts."""
        since = self.history[-2:][0] if self.seen % self.learner.size == 0 else self.history[-1]
        return self.learner.retrace(since.weights, self.seen - since.seen)

    @cached_property
    def update(self) -> Update | None:
        path, sums = self._latest_pass
        return self.learner.update((self.seen - 1) % self.learner.size, path[-2], sums[-1]) if self.seen else None

    @property
    def earlier(self) -> Array:
        """The latest weights on the way here, oldest first, one row for each change."""
        changes = _changes(self._latest_pass[0])
        if len(changes) < TRAIL:
            since = self.history[-2:][0]
            path, _ = self.learner.retrace(since.weights, self.seen - since.seen)
            changes = _changes([past.weights.tolist() for past in self.history[-HISTORY:-2]] + path)
        return np.reshape(changes[-TRAIL:], (-1, len(self.weights)))

    @property
    def current(self) -> Array | None:
        """The place of the example that it has just learned from, while it goes on."""
        return (
            self.learner.inputs[(self.seen - 1) % self.learner.size, :2] if self.seen and not self.has_ended else None
        )

    @property
    def passes(self) -> int:
        return self.seen // self.learner.size

    @property
    def accuracy(self) -> float:
        return accuracy(self.learner.labels, self.learner.inputs @ self.weights)

    @property
    def upcoming(self) -> tuple[Array, int]:
        """The place and the label of the example that comes next."""
        row = self.seen % self.learner.size
        return self.learner.inputs[row, :2], int(self.learner.labels[row])


class Learner:
    """Inputs and weights have the bias last. Labels are 0 or 1. The run's tally is its mistakes."""

    def __init__(self, inputs: Array, labels: Array, rule: Rule, eta: float, start: Array) -> None:
        self.inputs, self.labels, self.rule, self.eta, self.start = inputs, labels, rule, eta, start
        self.size = len(labels)
        self._targets, self._signs = rule.recode(labels), plus_or_minus(labels)
        self._examples = list(zip(inputs.tolist(), self._targets.tolist(), strict=True))
        self.run = Run(self._step, start, self.size, is_done=self._is_done)

    def _step(self, weights: Array, part: Part) -> int:
        if part.lap == 0:
            check_sign(self.rule)
        moved = weights.tolist()
        sums = learn(moved, self._examples[part.places], self.rule.error, self.eta)
        weights[:] = moved
        return int(np.count_nonzero(is_mistake(self._signs[part.places], np.fromiter(sums, float))))

    def _is_done(self, before: Moment, after: Moment) -> bool:
        return self.rule.needs_mistakes and after.tally == before.tally

    def loss(self, weights: Array) -> Array:
        """ℒ over the training set, for each row of weights."""
        return self.rule.loss(self._targets, weights @ self.inputs.T).mean(axis=-1)

    @cached_property
    def overshoots(self) -> bool:
        """Whether learning from the furthest example leaves it with a larger error than it had."""
        x, y = self._examples[(self.inputs**2).sum(axis=1).argmax()]
        before = self.rule.error(y, 0.0)
        after = self.rule.error(y, self.eta * before * np.dot(x, x))
        return bool(before * after < 0 and abs(after) > abs(before) + TIE)

    def at(self, seen: int) -> Snapshot:
        """After this many examples, or at the end of the run if that comes first."""
        now = self.run.at(seen)
        return Snapshot(self, now.seen, now.weights, now.tally, self.run.has_ended(now))

    def retrace(self, start: Array, count: int) -> tuple[list[list[float]], list[float]]:
        """The weights before and after each of `count` examples from the start of a pass, and each z."""
        weights, path = start.tolist(), [start.tolist()]

        def examples() -> Iterator[tuple[list[float], float]]:
            for i in range(count):
                yield self._examples[i % self.size]
                # `learn` asks for the next example only when it has learned from this one.
                path.append(weights.copy())

        return path, learn(weights, examples(), self.rule.error, self.eta)

    def update(self, row: int, before: list[float], z: float) -> Update:
        x, y = self._examples[row]
        error, mistake = float(self.rule.error(y, z)), bool(is_mistake(self._signs[row], z))
        return Update(int(self.labels[row]), np.array(before), np.array(x), y, z, error, mistake)


def _changes(path: list[list[float]]) -> list[list[float]]:
    """The weights that were left for others."""
    return [before for before, after in pairwise(path) if before != after]
