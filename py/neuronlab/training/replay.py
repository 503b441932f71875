"""A training run that can be visited at any example, forwards or back, in bounded memory.

The examples come in the same order on every pass, so the weights at the start of a pass decide all that follows.
The run keeps a thinning set of such checkpoints and recomputes whatever lies between them.
"""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.learning import DivergedError, learn
from neuronlab.core.rules import Rule, is_mistake, plus_or_minus

# A long run's history shows this many passes from its beginning, and as many from its end.
SHOWN = 20
MOST_CHECKPOINTS = 4096


class Checkpoint(NamedTuple):
    """The run after a whole number of passes. Mistakes count from the very start."""

    passes: int
    mistakes: int
    weights: Array


class Update(NamedTuple):
    """One example's lesson: Δw = η × error × x. The target y is in the rule's own coding."""

    row: int
    before: Array
    x: Array
    y: float
    z: float
    error: float
    mistake: bool


class Moment(NamedTuple):
    """The run after `seen` examples."""

    seen: int
    weights: Array
    mistakes: int
    update: Update | None
    earlier: Array  # The weights on the way here, oldest first, one row for each change.
    history: list[Checkpoint]

    @property
    def bookmark(self) -> Checkpoint:
        """All that a fresh run needs to show this moment without working its way here."""
        return self.history[-SHOWN - 1 :][0]

    def mistakes_by_pass(self) -> list[int]:
        """For each pass of the history, and then for the one under way."""
        totals = [
            *((past.passes, past.mistakes) for past in self.history),
            (self.history[-1].passes + 1, self.mistakes),
        ]
        return [m - earlier_m for (earlier_p, earlier_m), (p, m) in pairwise(totals) if p == earlier_p + 1]


class Run:
    """Inputs and weights have the bias last. Labels are 0 or 1, and there is at least one."""

    def __init__(self, inputs: Array, labels: Array, rule: Rule, eta: float, start: Array) -> None:
        self.inputs, self.labels, self.rule, self.eta, self.start = inputs, labels, rule, eta, start
        self.size = len(labels)
        self.targets = rule.recode(labels)
        # The example count at which it stops, once that is known.
        self.end: int | None = None
        self.diverged = False
        self.replayed = 0
        self._signs = plus_or_minus(labels)
        self._examples = list(zip(inputs, self.targets.tolist(), strict=True))
        self._saved = {0: Checkpoint(0, 0, start)}
        self._spacing = 1
        self._resumed = 0

    def reach(self, seen: int, deadline: float = math.inf) -> bool:
        """Work towards `seen` until `time.perf_counter()` passes the deadline. True once `at(seen)` is quick.

        Until then, `replayed` tells how far the work has come.
        """
        # One pass more than is shown, since the pass under way may be the one that diverges.
        for wanted in [*_shown(seen // self.size), seen // self.size + 1]:
            if wanted in self._saved:
                continue
            nearest = wanted - 1 if wanted - 1 in self._saved else max(p for p in self._saved if p < wanted)
            for passes in range(nearest, wanted):
                if self.end is not None and passes >= self.end // self.size:
                    return self.end >= seen or self.reach(self.end, deadline)
                self._make_pass(self._saved[passes])
                if time.perf_counter() > deadline:
                    return False
        return True

    def at(self, seen: int) -> Moment:
        """The run after this many examples, or at its end if that comes first."""
        self.reach(seen)
        seen = seen if self.end is None else min(seen, self.end)
        passes, into_pass = divmod(seen, self.size)
        history = [self._saved[p] for p in _shown(passes)]
        since = self._saved[max(0, passes - 1)]
        path, sums = self._trace(since.weights, seen - since.passes * self.size)
        mistakes = history[-1].mistakes + self._mistakes(np.array(sums[len(sums) - into_pass :]))
        visited = np.array([past.weights for past in history[-SHOWN:] if past.passes < since.passes] + path)
        earlier = visited[:-1][(visited[:-1] != visited[1:]).any(axis=1)]
        update = self._update((seen - 1) % self.size, path[-2], float(sums[-1])) if seen else None
        return Moment(seen, path[-1], mistakes, update, earlier, history)

    def has_ended(self, moment: Moment) -> bool:
        return moment.seen == self.end

    def resume(self, bookmark: Checkpoint) -> None:
        self._saved.setdefault(bookmark.passes, bookmark)
        self._resumed = bookmark.passes

    def loss(self, weights: Array) -> Array:
        """ℒ over the training set, for each row of weights."""
        return self.rule.loss(self.targets, weights @ self.inputs.T).mean(axis=-1)

    def _make_pass(self, before: Checkpoint) -> None:
        weights = before.weights.copy()
        self.replayed = before.passes * self.size
        try:
            sums = np.array(learn(weights, self._examples, self.rule.error, self.eta))
        except DivergedError:
            weights, self.end, self.diverged = before.weights.copy(), self.replayed, True
            with suppress(DivergedError):
                for example in self._examples:
                    learn(weights, [example], self.rule.error, self.eta)
                    self.end += 1
            return
        mistakes = self._mistakes(sums)
        self._save(Checkpoint(before.passes + 1, before.mistakes + mistakes, weights))
        if self.rule.needs_mistakes and not mistakes:
            self.end = self.replayed + self.size

    def _save(self, latest: Checkpoint) -> None:
        self._saved[latest.passes] = latest
        if len(self._saved) <= MOST_CHECKPOINTS:
            return
        while sum(p % self._spacing == 0 for p in self._saved) > MOST_CHECKPOINTS // 2:
            self._spacing *= 2
        self._saved = {
            p: saved
            for p, saved in self._saved.items()
            if p % self._spacing == 0 or p <= SHOWN or p == self._resumed or abs(p - latest.passes) <= 4 * SHOWN
        }

    def _trace(self, start: Array, count: int) -> tuple[list[Array], list[float]]:
        """The weights before and after each of `count` examples from the start of a pass, and each z."""
        weights, path = start.copy(), [start]

        def watched() -> Iterator[tuple[Array, float]]:
            for i in range(count):
                yield self._examples[i % self.size]
                path.append(weights.copy())

        return path, learn(weights, watched(), self.rule.error, self.eta)

    def _mistakes(self, sums: Array) -> int:
        return int(np.count_nonzero(is_mistake(self._signs[: len(sums)], sums)))

    def _update(self, row: int, before: Array, z: float) -> Update:
        x, y = self._examples[row]
        return Update(row, before, x, y, z, float(self.rule.error(y, z)), bool(is_mistake(self._signs[row], z)))


def _shown(passes: int) -> list[int]:
    return [*range(min(passes, SHOWN) + 1), *range(max(SHOWN + 1, passes - SHOWN), passes + 1)]
