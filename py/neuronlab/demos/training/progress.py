"""Mistakes and loss, pass by pass: as two charts for one rule, and as sparklines for three."""

import math
from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.training.replay import SHOWN, Moment, Run
from neuronlab.ui import theme
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.numbers import number

PASSES = Axis("Pass", 0, 10, ticks=(0, 5, 10, SHOWN))
LOSS = Axis("Loss ℒ", 0, 1)
LONG_RUN = f"Pass (first {SHOWN}, then latest)"


class Progress(NamedTuple):
    """A long run has a gap: its latest passes are drawn just after its first ones."""

    width: int
    has_gap: bool
    bar_x: Array
    mistakes: Array
    loss_x: Array
    loss: Array

    @classmethod
    def of(cls, run: Run, moment: Moment) -> "Progress":
        passes, into_pass = divmod(moment.seen, run.size)
        slots = np.arange(len(moment.history), dtype=float)
        has_gap = passes >= len(slots)
        mistakes = np.array(moment.mistakes_by_pass()[: None if into_pass else -1])
        bar_x = np.arange(len(mistakes), dtype=float)
        bar_x[SHOWN:] += has_gap
        loss = run.loss(np.array([*(past.weights for past in moment.history), moment.weights]))
        width = next((most for most in (5, 10, SHOWN) if moment.seen <= most * run.size), 2 * SHOWN + 2)
        return cls(width, has_gap, bar_x, mistakes, np.append(slots, slots[-1] + into_pass / run.size), loss)

    def curve(self) -> list[Array]:
        points = np.column_stack([self.loss_x, self.loss])
        return [points[: SHOWN + 1], points[SHOWN + 1 :]] if self.has_gap else [points]


def _ceiling(values: Array, least: float) -> float:
    """A round number above them all, so that the axis seldom moves."""
    top = max(least, values.max(initial=0))
    power = 10.0 ** math.floor(math.log10(top))
    return next(power * step for step in (1, 2, 3, 5, 10) if power * step >= top)


def _sparkline(progress: Progress, mark: Html) -> Html:
    gap = progress.has_gap and h("path.gap", d=f"M{SHOWN + 0.5} 0V1")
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


class ProgressCharts:
    def __init__(self, mistakes: Chart, loss: Chart) -> None:
        self._charts = mistakes, loss
        self._gaps = [chart.segments(theme.MUTED, dash="dotted") for chart in self._charts]
        self._bars = mistakes.bars(theme.MUTED)
        self._curve = loss.line()
        self._now = loss.points(theme.GOLD, size=10)

    def render(self, progress: Progress) -> Child:
        x, mistakes, loss = progress.bar_x, progress.mistakes, progress.loss
        self._bars.show(x + 0.1, x + 0.9, np.zeros_like(x), mistakes)
        first, *rest = progress.curve()
        # A diverging loss is drawn in a larger unit, or its tick labels would crowd the curve out.
        unit = 1000.0 ** math.floor(math.log(max(1, loss.max()), 1000))
        self._curve.show(*(np.vstack([first, (np.nan, np.nan), *rest]) / (1, unit)).T)
        self._now.show(progress.loss_x[-1], loss[-1] / unit)
        scales = [
            (_ceiling(mistakes, 5), ""),
            (_ceiling(loss / unit, 0.01), LOSS.label + f" ÷ {unit:.0e}" * (unit > 1)),
        ]
        for chart, gap, (top, label) in zip(self._charts, self._gaps, scales, strict=True):
            chart.rescale("x", 0, progress.width, LONG_RUN if progress.has_gap else PASSES.label)
            chart.rescale("y", 0, top, label)
            gap.show(*np.array([(SHOWN + 0.5, 0, SHOWN + 0.5, top)])[: progress.has_gap].T)
        latest = ", ".join(map(str, mistakes[-8:].tolist())) or "none yet"
        return [
            self._charts[0].place(f"Mistakes in each of the latest passes: {latest}"),
            self._charts[1].place(f"The loss began at {number(loss[0], 3)} and is now {number(loss[-1], 3)}"),
        ]
