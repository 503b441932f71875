"""How a link spells the student's points, and the weights from which a long run carries on."""

from binascii import crc32

import numpy as np

from neuronlab.demos.training.experiment import Experiment, Point, Settings
from neuronlab.maths.datasets import LIMITS
from neuronlab.training.run import LARGEST, Moment
from neuronlab.ui.fields import Field, Refused, Text
from neuronlab.ui.numbers import plain

FEWEST_POINTS, MOST_POINTS = 2, 200


class PointList(Field[tuple[Point, ...]]):
    """Points as x1,x2,label with a semicolon between them; each label is 0 or 1."""

    __slots__ = ()

    def parse(self, text: str) -> tuple[Point, ...]:
        rows = [part.split(",") for part in text.split(";") if part.strip()]
        if not FEWEST_POINTS <= len(rows) <= MOST_POINTS:
            raise Refused(f"it must list {FEWEST_POINTS} to {MOST_POINTS} points")
        try:
            points = [(float(x1), float(x2), int(label)) for x1, x2, label in rows]
        except ValueError:
            raise Refused("each point must be three numbers, such as 0.5,-1,0") from None
        if not all(abs(x1) <= LIMITS[0] and abs(x2) <= LIMITS[1] and label in (0, 1) for x1, x2, label in points):
            raise Refused(f"each x1 must be within ±{LIMITS[0]}, each x2 within ±{LIMITS[1]}, and each label 0 or 1")
        return tuple(point_at(*point) for point in points)

    def spell(self, value: tuple[Point, ...]) -> str:
        return ";".join(f"{plain(x1)},{plain(x2)},{label}" for x1, x2, label in value)


def point_at(x1: float, x2: float, label: float) -> Point:
    """Inside the picture, and with the two decimals that a link keeps."""
    x1, x2 = (round(min(max(float(x), -limit), limit), 2) + 0.0 for x, limit in zip((x1, x2), LIMITS, strict=True))
    return x1, x2, int(label)


class Bookmarks(Text):
    """Written by the page, so that a link far into a run opens at once. Ignored if any setting is changed."""

    __slots__ = ()


def _check(settings: Settings, text: str) -> str:
    # 50 and 50.0 are the same setting.
    values = [float(value) if isinstance(value, int) else value for value in settings]
    return f"{crc32(repr([values, text]).encode()):08x}"


def write_bookmarks(experiment: Experiment, marks: list[Moment]) -> str:
    """A check, a colon, and then passes,mistakes,weights for each run."""
    rows = [[mark.seen // experiment.size, mark.tally, *mark.weights.tolist()] for mark in marks]
    text = ";".join(",".join(map(repr, row)) for row in rows)
    return f"{_check(experiment.settings, text)}:{text}"


def read_bookmarks(experiment: Experiment, spelt: str) -> list[Moment]:
    """None of them if they are damaged or belong to other settings: a replay from the start gives the same."""
    check, _, text = spelt.partition(":")
    if check != _check(experiment.settings, text):
        return []
    try:
        return [_read_bookmark(experiment, row) for row in text.split(";")]
    except ValueError:
        return []


def _read_bookmark(experiment: Experiment, row: str) -> Moment:
    passes, mistakes, *rest = row.split(",")
    mark = Moment(int(passes) * experiment.size, np.array(rest, dtype=float), int(mistakes))
    if mark.weights.shape != experiment.learners[0].start.shape:
        raise ValueError("It has the wrong number of weights.")
    if not all(0 <= size < LARGEST for size in (mark.seen, mark.tally, *np.abs(mark.weights))):
        raise ValueError("No run comes to such numbers.")
    return mark
