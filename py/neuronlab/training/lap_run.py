"""A seeded run on many weights that can be wound to any example, a slice of work at a time."""

from abc import ABC, abstractmethod

from neuronlab.core.arrays import Array

# Few enough examples to learn well within one frame, however large the pictures.
SLICE = 700


class LapRun(ABC):
    """Keeps the weights and scores after each pass, and recomputes whatever lies between."""

    def __init__(self, start: Array, per_pass: int) -> None:
        self.weights = start.copy()
        self.per_pass = per_pass
        self.seen = 0
        self._kept = [start]
        self._curve = [self.score()]

    @property
    def lap(self) -> int:
        """How many whole passes are done."""
        return self.seen // self.per_pass

    @property
    def place(self) -> int:
        """How many examples of the present pass are done."""
        return self.seen % self.per_pass

    @abstractmethod
    def teach(self, lap: int, part: slice) -> None:
        """Learn from this part of this pass. How a pass is cut into parts must not matter."""

    @abstractmethod
    def score(self) -> tuple[float, ...]:
        """How well the present weights do."""

    def approach(self, goal: int) -> None:
        """Do one slice of the work of getting to `goal` examples seen."""
        lap = min(goal // self.per_pass, len(self._kept) - 1)
        if not lap * self.per_pass <= self.seen <= goal:
            self.weights, self.seen = self._kept[lap].copy(), lap * self.per_pass
        first = self.place
        count = min(SLICE, self.per_pass - first, goal - self.seen)
        if count:
            self.teach(lap, slice(first, first + count))
            self.seen += count
        if self.seen == len(self._kept) * self.per_pass:
            self._kept.append(self.weights.copy())
            self._curve.append(self.score())

    def forget(self) -> None:
        """Go back to the start and keep nothing, so that every pass is learned again."""
        self.reach(0)
        del self._kept[1:], self._curve[1:]

    def reach(self, goal: int) -> None:
        while self.seen != goal:
            self.approach(goal)

    def curve(self, hurried: bool = False) -> list[tuple[float, ...]]:
        """The passes done and the scores, at the start, after each whole pass, and now.

        In a hurry, a long pass is not scored midway: that would take longer than the learning.
        """
        points: list[tuple[float, ...]] = [(lap, *scores) for lap, scores in enumerate(self._curve[: self.lap + 1])]
        if self.place and not (hurried and self.per_pass > SLICE):
            points.append((self.seen / self.per_pass, *self.score()))
        return points
