"""Mistakes and loss, pass by pass: as two charts for one rule, and as sparklines for several."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.training import words
from neuronlab.demos.training.learner import Snapshot
from neuronlab.training.run import HISTORY
from neuronlab.ui import theme
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.numbers import SUPERSCRIPTS, number

PASSES = Axis("Pass", 0, 10, ticks=(0, 5, 10, HISTORY))
LOSS = Axis("Loss ℒ", 0, 1)
LONG_RUN = f"Pass (first {HISTORY}, then latest)"
GAP_X = HISTORY + 0.5


class Progress(NamedTuple):
    """Each checkpoint of the history is drawn one unit after the last, so a long run has a gap in the middle."""

    width: int
    has_gap: bool
    bar_x: Array
    mistakes: Array
    loss_x: Array
    loss: Array

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Progress":
        history, size = snapshot.history, snapshot.learner.size
        counts = [(past.seen, past.tally) for past in history] + [(snapshot.seen, snapshot.mistakes)]
        bar_x, mistakes = [], []
        for x, ((began, before), (ended, after)) in enumerate(pairwise(counts)):
            # Neither the gap nor a pass that has not begun gets a bar.
            if 0 < ended - began <= size:
                bar_x.append(x)
                mistakes.append(after - before)
        loss_x = [*range(len(history)), len(history) - 1 + snapshot.seen % size / size]
        loss = snapshot.learner.loss(np.array([*(past.weights for past in history), snapshot.weights]))
        width = next((most for most in (5, 10, HISTORY) if snapshot.seen <= most * size), 2 * HISTORY + 2)
        has_gap = snapshot.passes >= len(history)
        return cls(width, has_gap, np.array(bar_x, dtype=float), np.array(mistakes), np.array(loss_x), loss)

    def curve(self) -> list[Array]:
        points = np.column_stack([self.loss_x, self.loss])
        return [points[: HISTORY + 1], points[HISTORY + 1 :]] if self.has_gap else [points]


def _ceiling(values: Array, least: float) -> float:
    """A round number above them all, so that the axis seldom moves."""
    top = max(least, values.max(initial=0))
    power = 10.0 ** math.floor(math.log10(top))
    return next(power * step for step in (1, 2, 3, 5, 10) if power * step >= top)


def _sparkline(progress: Progress, mark: Html) -> Html:
    gap = progress.has_gap and h("path.gap", d=f"M{GAP_X} 0V1")
    return h("svg.spark", mark, gap, viewBox=f"0 0 {progress.width} 1", preserveAspectRatio="none", aria_hidden="true")


def mistakes_sparkline(progress: Progress) -> Html:
    tops = 1 - progress.mistakes / progress.mistakes.max(initial=5)
    bars = "".join(f"M{x + 0.1:g} 1V{y:.2f}h.8V1" for x, y in zip(progress.bar_x.tolist(), tops.tolist(), strict=True))
    return _sparkline(progress, h("path.bars", d=bars))


def loss_sparkline(progress: Progress) -> Html:
    top = progress.loss.max(initial=1e-9)
    pieces = [" ".join(f"{x:.2f} {1 - y / top:.2f}" for x, y in piece.tolist()) for piece in progress.curve()]
    path = "".join(f"M{piece}h0" for piece in pieces)
    return _sparkline(progress, h("path.curve", d=path if progress.loss_x[-1] else None))


class _PassChart:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._gap = chart.segments(theme.MUTED, dash="dotted")

    def rescale(self, progress: Progress, top: float, label: str = "") -> None:
        self.chart.rescale("x", 0, progress.width, LONG_RUN if progress.has_gap else PASSES.label)
        self.chart.rescale("y", 0, top, label)
        if progress.has_gap:
            self._gap.show(GAP_X, 0, GAP_X, top)
        else:
            self._gap.clear()


class MistakesChart(_PassChart):
    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._bars = chart.bars(theme.MUTED)

    def render(self, progress: Progress) -> Child:
        x = progress.bar_x
        self._bars.show(x + 0.1, x + 0.9, np.zeros_like(x), progress.mistakes)
        self.rescale(progress, _ceiling(progress.mistakes, 5))
        counts = ", ".join(map(str, progress.mistakes[-8:].tolist()))
        return self.chart.place(words.MISTAKES_CHART.format(counts=counts) if counts else words.NO_MISTAKES_CHART)


class LossChart(_PassChart):
    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._curve = chart.line()
        self._now = chart.points(theme.GOLD, size=10)

    def render(self, progress: Progress) -> Child:
        loss = progress.loss
        # A diverging loss is drawn in thousands or millions, or its tick labels would crowd the curve out.
        power = 3 * math.floor(math.log(max(1, loss.max()), 1000))
        unit = 10.0**power
        first, *rest = progress.curve()
        x, y = np.vstack([first, (np.nan, np.nan), *rest]).T
        self._curve.show(x, y / unit)
        self._now.show(progress.loss_x[-1], loss[-1] / unit)
        label = f"{LOSS.label} ÷ 10{str(power).translate(SUPERSCRIPTS)}" if power else LOSS.label
        self.rescale(progress, _ceiling(loss / unit, 0.01), label)
        return self.chart.place(words.LOSS_CHART.format(first=number(loss[0], 3), now=number(loss[-1], 3)))
