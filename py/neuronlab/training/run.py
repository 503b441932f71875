"""A run of training that can be visited at any step, forwards or back, in bounded memory.

The weights at the start of a pass decide all that follows. So the run keeps a thinning set of such checkpoints, and
recomputes whatever lies between them.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.learning import DivergedError

ENDLESS = 10**18
# A weight this large is never on its way back.
LARGEST = 1e12
# Few enough steps to take well within one frame, however many weights there are.
SLICE = 700
# A long run's history is this many passes from its beginning, and as many from its end.
HISTORY = 20
FEWEST_CHECKPOINTS, MOST_CHECKPOINTS, MOST_BYTES = 256, 4096, 2**25


class Part(NamedTuple):
    """Some consecutive steps of one pass. Passes count from 0, and each has a seed of its own."""

    lap: int
    places: slice
    seed: int


# Moves the weights in place. It may return a count, such as its mistakes, for the run to add up. How a pass is cut
# into parts must not matter. Plain descent is:
#
#     def step(w, part):
#         w -= eta * gradient(w)
type Step = Callable[[Array, Part], int | None]


class Moment(NamedTuple):
    """The run after `seen` steps. Only the end of a pass has a score."""

    seen: int
    weights: Array
    tally: int = 0
    score: Any = None


class Run:
    """It ends after `length` steps, or after a pass of which `is_done(before, after)` is true, or when it diverges.

    It has diverged once a weight is beyond `limit`, or if the next step would raise DivergedError or give a NaN.
    """

    def __init__(
        self,
        step: Step,
        start: Numbers,
        per_pass: int = 1,
        *,
        seed: int = 0,
        length: int = ENDLESS,
        limit: float = LARGEST,
        score: Callable[[Array], Any] = lambda weights: None,
        is_done: Callable[[Moment, Moment], bool] = lambda before, after: False,
    ) -> None:
        self.per_pass, self.seed = per_pass, seed
        self._step, self._limit, self._score, self._is_done = step, limit, score, is_done
        # Where it ends, as far as is known yet.
        self.end = self._length = length
        self.diverged = False
        weights = np.array(start, dtype=np.result_type(np.asarray(start), 1.0))
        self.start = Moment(0, weights, 0, score(weights))
        self._room = min(max(MOST_BYTES // weights.nbytes, FEWEST_CHECKPOINTS), MOST_CHECKPOINTS)
        self.forget()

    def forget(self) -> None:
        """Keep nothing, so that every pass is learned again."""
        # How far the latest piece of work came, and how far any has.
        self.reached, self.furthest = self.start, 0
        self._kept = {0: self.start}
        self._spacing, self._resumed = 1, 0

    def forget_from(self, seen: int) -> None:
        """For when the step that leads to this moment, or a later one, has been changed."""
        self._kept = {lap: kept for lap, kept in self._kept.items() if kept.seen < seen}
        self.reached, self.furthest = self.start, min(self.furthest, seen - 1)
        if seen <= self.end + 1:
            self.end, self.diverged = self._length, False

    def at(self, seen: int) -> Moment:
        """The run after this many steps, or at its end if that comes first."""
        for _ in self.towards(seen):
            pass
        return self.reached

    def go_on(self, goal: int) -> None:
        """Just the steps that lead there, for a goal that will be passed before anyone looks."""
        for _ in self._walk(goal):
            pass

    def towards(self, goal: int) -> Iterator[int]:
        """Do the work that makes `at(goal)` quick, a slice at a time. Yields how many steps each slice took."""
        for lap in _first_and_latest(min(goal, self.end) // self.per_pass):
            if lap not in self._kept:
                yield from self._walk(lap * self.per_pass)
        yield from self._walk(goal)
        # Only by trying the next step can it know whether it diverges here.
        if self.furthest <= self.reached.seen < self.end:
            self._advance(self.reached, 1)

    def has_ended(self, moment: Moment) -> bool:
        return moment.seen == self.end

    def part(self, seen: int, count: int = 1) -> Part:
        """The steps that come after this many."""
        lap, place = divmod(seen, self.per_pass)
        return Part(lap, slice(place, place + count), self.seed << 32 | lap + 1)

    def checkpoints(self, seen: int) -> list[Moment]:
        """The start and the end of each pass so far. A run of hundreds of passes may have let some go."""
        self.at(seen)
        return [moment for _, moment in sorted(self._kept.items()) if moment.seen <= seen]

    def curve(self, seen: int) -> list[Moment]:
        """The checkpoints and then this moment, which gets a score even in the middle of a pass."""
        moments, now = self.checkpoints(seen), self.at(seen)
        return [*moments, now._replace(score=self._score(now.weights))] if now.seen % self.per_pass else moments

    def history(self, seen: int) -> list[Moment]:
        """The first and the latest checkpoints, which are the same by whatever route the run came here."""
        laps = _first_and_latest(self.at(seen).seen // self.per_pass)
        return [self._kept.get(lap) or self.at(lap * self.per_pass) for lap in laps]

    def bookmark(self, seen: int) -> Moment:
        """All that a fresh run needs to show this moment and its history without working its way here."""
        return self.history(seen)[-HISTORY - 1 :][0]

    def resume(self, bookmark: Moment) -> None:
        self._resumed = bookmark.seen // self.per_pass
        self._kept.setdefault(self._resumed, bookmark)

    def _walk(self, goal: int) -> Iterator[int]:
        goal = min(goal, self.end)
        lap = goal // self.per_pass
        if lap not in self._kept:
            lap = lap - 1 if lap - 1 in self._kept else max(kept for kept in self._kept if kept < lap)
        moment = self.reached if self._kept[lap].seen <= self.reached.seen <= goal else self._kept[lap]
        while moment.seen < min(goal, self.end):
            count = min(SLICE, goal - moment.seen, self.per_pass - moment.seen % self.per_pass)
            self.reached = moment = self._advance(moment, count)
            yield count
        self.reached = moment

    def _advance(self, before: Moment, count: int) -> Moment:
        """Take `count` steps, or fewer if it diverges among them."""
        weights = before.weights.copy()
        try:
            tally = self._step(weights, self.part(before.seen, count)) or 0
            largest = np.abs(weights).max()
        except DivergedError:
            largest = math.inf
        if not largest <= self._limit:
            if count > 1:
                return self._advance(before, count // 2)
            self.diverged = True
            if not math.isfinite(largest):
                self.end = before.seen
                return before
            self.end = before.seen + 1
        after = Moment(before.seen + count, weights, before.tally + tally)
        self.furthest = max(self.furthest, after.seen)
        return after if after.seen % self.per_pass else self._finish_pass(after)

    def _finish_pass(self, moment: Moment) -> Moment:
        lap = moment.seen // self.per_pass
        if lap not in self._kept:
            self._kept[lap] = Moment(moment.seen, moment.weights, moment.tally, self._score(moment.weights))
        if lap - 1 in self._kept and self._is_done(self._kept[lap - 1], self._kept[lap]):
            self.end = moment.seen
        if len(self._kept) > self._room:
            self._thin_out(lap)
        return self._kept[lap]

    def _thin_out(self, latest: int) -> None:
        while sum(lap % self._spacing == 0 for lap in self._kept) > self._room // 4:
            self._spacing *= 2
        needed = {self._resumed, *range(HISTORY + 1), *range(latest - 3 * HISTORY, latest + 3 * HISTORY)}
        self._kept = {lap: kept for lap, kept in self._kept.items() if lap % self._spacing == 0 or lap in needed}


def _first_and_latest(laps: int) -> list[int]:
    return [*range(min(laps, HISTORY) + 1), *range(max(HISTORY + 1, laps - HISTORY), laps + 1)]
