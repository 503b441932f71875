"""One neuron among the points: its boundary, earlier ones, its weights and the current example."""

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.demos.training import boundaries
from neuronlab.demos.training.experiment import Experiment
from neuronlab.demos.training.learner import Snapshot
from neuronlab.maths import geometry
from neuronlab.ui import theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.numbers import number
from neuronlab.ui.plane import Plane

WIDE, HIGH = 1.92, 1.6
BOX = geometry.Box(-WIDE, WIDE, -HIGH, HIGH)
LONGEST_ARROW = 1.3
AXES = [(-WIDE, 0, WIDE, 0), (0, -HIGH, 0, HIGH)]
TICKS = [tick for k in (-1, 1) for tick in ((k, -HIGH, k, 0.06 - HIGH), (-WIDE, k, 0.06 - WIDE, k))]
AXIS_LABELS = [
    (WIDE - 0.15, -0.14, "x₁"),
    (-0.15, HIGH - 0.14, "x₂"),
    *(label for k in (-1, 1) for label in ((k, 0.17 - HIGH, number(k)), (0.2 - WIDE, k, number(k)))),
]
GAP = np.full((1, 2), np.nan)


def _joined(pieces: list[Array]) -> Array:
    """One line, with a gap after each piece."""
    return np.concatenate([GAP, *(part for piece in pieces for part in (piece, GAP))]).T


def _curves(table: Array) -> Array:
    bounded = [row for row in table if geometry.has_boundary(row[:-1])]
    return _joined([branch for row in bounded for branch in boundaries.branches(row, WIDE)])


class Arena(Plane):
    def __init__(self, chart: Chart) -> None:
        axes, numbers = chart.segments(theme.MUTED, alpha=0.35), chart.labels(theme.MUTED, 12)
        axes.show(*np.array(AXES + TICKS).T)
        numbers.show(*zip(*AXIS_LABELS, strict=True))
        super().__init__(chart, trail=True)
        self._held_out = [
            chart.points(colour, marker, 5.5, hollow=True, alpha=0.6)
            for colour, marker in ((theme.NEGATIVE, "triangle"), (theme.POSITIVE, "circle"))
        ]
        self._flipped = chart.points(theme.INK, "diamond", 15, hollow=True, alpha=0.7)
        self._current = chart.points(theme.GOLD, size=22, hollow=True)
        self._marked = chart.points(theme.INK, "square", 17, hollow=True)
        self._jump = chart.line(theme.PURPLE, 2, "dashed")
        self._arrow = chart.area(theme.INK, 1)
        self._name = chart.labels(size=14, italic=True)
        chart.keep_still(axes, numbers, self.positives, self.negatives, *self._held_out, self._flipped)
        self._showing: tuple[Experiment, bool] | None = None

    def show_data(self, experiment: Experiment, with_held_out: bool, marked: Numbers | None) -> None:
        self._marked.show(*(([], []) if marked is None else marked[:2]))
        if self._showing == (experiment, with_held_out):
            return
        self._showing = experiment, with_held_out
        self.show_points(*experiment.points)
        self._flipped.show(*experiment.points.X[experiment.is_flipped].T)
        held_out = experiment.held_out if with_held_out else None
        for label, layer in enumerate(self._held_out):
            layer.show(*(held_out.X[held_out.y == label].T if held_out else ([], [])))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._current.show(*(([], []) if snapshot.current is None else snapshot.current))
        w, b = snapshot.weights[:-1], snapshot.weights[-1]
        if len(w) == 2:
            self.show_neuron(w, b, BOX)
        else:
            self._show_curve(snapshot.weights)
        self._show_arrow(w)

    def show_trail(self, snapshot: Snapshot) -> None:
        """The latest boundaries, and those that the first passes began with."""
        earlier = np.vstack([*(past.weights for past in snapshot.history[:5]), snapshot.earlier])
        is_curved = len(snapshot.weights) > 3
        self.trail.show(*(_curves(earlier[-3:]) if is_curved else _joined([*boundaries.straight_lines(earlier, WIDE)])))

    def show_jump(self, snapshot: Snapshot | None) -> None:
        """From where the arrow's tip was to where it is."""
        if snapshot and snapshot.update:
            self._jump.show(*np.array([snapshot.update.before[:2], snapshot.weights[:2]]).T)
        elif len(self._jump.data["x"]):
            self._jump.clear()

    def _show_curve(self, weights: Array) -> None:
        self.boundary.show(*_curves(weights[np.newaxis]))
        for layer, sign in ((self.fires, 1), (self.silent, -1)):
            region = boundaries.firing_region(sign * weights, WIDE)
            layer.show(*(region if geometry.has_boundary(weights[:-1]) else region[:0]).T)

    def _show_arrow(self, w: Array) -> None:
        """Three weights make no arrow in a plane. A long one is cut to fit."""
        if len(w) == 3 or not geometry.has_boundary(w):
            self._arrow.clear()
            self._name.clear()
            return
        tip = min(geometry.length(w), LONGEST_ARROW)
        neck = max(0, tip - 0.16)
        outline = np.array(
            [(0, 0.013), (neck, 0.013), (neck, 0.07), (tip, 0), (neck, -0.07), (neck, -0.013), (0, -0.013)]
        )
        across, up = unit = geometry.along(w, 1)
        self._arrow.show(*(outline @ [(across, up), (-up, across)]).T)
        self._name.show(*(tip + 0.13) * unit, "w")
