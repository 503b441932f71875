"""The player for a run that may take many frames to reach a position."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from neuronlab.training.lap_run import LapRun
from neuronlab.ui.player import Player
from neuronlab.ui.state import PICTURE, action, paced

# A link gets this many examples before its first picture, which is enough to finish a small run.
OPENING = 5000


class LapState(Player):
    """`at` is how many examples the run should have seen. A job makes up whatever it lacks."""

    @classmethod
    @cache
    def fields(cls) -> dict[str, Any]:
        # The position is read last, since its range and default depend on the other fields.
        fields = dict(super().fields())
        fields["at"] = fields.pop("at")
        return fields

    @property
    def training(self) -> LapRun | None:
        """The run for the present settings, if there is anything to train on."""
        raise NotImplementedError

    @property
    def pace(self) -> float:
        """Slow while single examples still show, and then ever faster."""
        return max(6, self.at)

    def loaded(self) -> None:
        self.go(self.at, OPENING)

    def changed(self, name: str) -> None:
        self.go(self.at)

    def go(self, position: float, at_once: int = 0) -> None:
        super().stop()
        super().go(position)
        if run := self.training:
            run.approach(self.at)
            run.reach(min(self.at, max(run.seen, at_once)))
            if run.seen != self.at:
                self.begin(self._make_up(run))

    def _make_up(self, run: LapRun) -> Iterator[None]:
        run.approach(self.at)
        while run.seen != self.at:
            yield None
            run.approach(self.at)

    @action
    def stop(self) -> None:
        if self.running and self.training:
            self.at = self.training.seen
        super().stop()

    def _play(self) -> Iterator[object]:
        """The end of every pass gets a picture."""
        if (run := self.training) is None:
            return
        if self.at == 0:
            run.forget()
        for due in paced(lambda: self.pace):
            self.at = min(self.at + min(due, run.per_pass - run.place), self.last)
            yield from self._make_up(run)
            if self.at == self.last:
                return
            yield PICTURE
