"""How a link spells the student's points, and the weights from which a long run carries on."""

from binascii import crc32

import numpy as np

from neuronlab.demos.training.experiment import Experiment, Settings
from neuronlab.training.run import LARGEST, Moment
from neuronlab.ui.fields import Text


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
