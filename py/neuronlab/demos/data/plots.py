"""The two charts: the rows as the neuron sees them, and its learning curves."""

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.demos.data import words
from neuronlab.maths.geometry import Box, cut
from neuronlab.tables.task import Task
from neuronlab.training.fitting import Fit
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import Child, h, say
from neuronlab.ui.numbers import number
from neuronlab.ui.plane import Plane
from neuronlab.ui.state import shorten

# The rows are shuffled, so the first of them are a fair sample.
MOST_TRAINING, MOST_HELD_OUT = 400, 100
PASSES = Axis("passes", 0, 10)
CLASS_STYLES = ((theme.NEGATIVE, "triangle"), (theme.POSITIVE, "circle"))


def _span(values: Array) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    margin = 0.07 * (high - low) or 1.0
    return low - margin, high + margin


class Rows:
    """Two inputs show the boundary itself. With any other number, each row is placed by its z."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.training = [chart.points(colour, marker, size=6, alpha=0.4) for colour, marker in CLASS_STYLES]
        self.plane = Plane(chart)
        self.mistakes = chart.points(theme.GOLD, size=18, hollow=True)

    def show(self, task: Task, fit: Fit) -> Child:
        training, heldout = fit.trial.training_rows[:MOST_TRAINING], fit.trial.heldout_rows[:MOST_HELD_OUT]
        rows = np.concatenate([training, heldout])
        X, y, z, held = fit.trial.X[rows], task.y[rows], fit.z[rows], np.arange(len(rows)) >= len(training)
        w, b = fit.neuron.w, fit.neuron.b
        # Every one of the four pictures has a straight line: normal · point + offset = 0.
        if task.classes and len(w) == 2:
            title, labels, points, normal, offset = "The boundary", task.inputs, X, w, b
        elif task.classes:
            points = np.column_stack([z, y + Chance(0).uniform(len(rows), -0.35, 0.35)])
            title, labels, normal, offset = "Each row’s sum", ["z", "true class, spread out"], np.array([1.0, 0.0]), 0.0
        elif len(w) == 1:
            points = np.column_stack([X, y])
            title, labels, normal, offset = "The fitted line", [*task.inputs, task.target], np.array([w[0], -1.0]), b
        else:
            points = np.column_stack([z, y])
            title, labels = "True against predicted", ["predicted", task.target]
            normal, offset = np.array([1.0, -1.0]), 0.0
        box = Box(*_span(points[:, 0]), *_span(points[:, 1]))
        self.chart.rescale("x", box.left, box.right, shorten(labels[0]))
        self.chart.rescale("y", box.bottom, box.top, shorten(labels[1]))
        self._draw_line(normal, offset, box, shaded=bool(task.classes))
        group = y if task.classes else np.ones(len(rows))
        for label in (0, 1):
            self.training[label].show(*points[(group == label) & ~held].T)
        self.plane.show_points(points[held], group[held])
        self.mistakes.show(*points[held & (step(z) != y) & bool(task.classes)].T)

        keys: list[tuple[str, Child]] = [("positive.circle", "held out"), ("positive.circle.faint", "training")]
        if task.classes:
            classes = zip(("negative.triangle", "positive.circle"), map(shorten, task.classes), strict=True)
            keys = [*classes, ("muted.circle.faint", "training"), ("gold.ring", "mistake")]
        sampled = len(rows) < len(task.y) and h("small", " ", say(words.SAMPLED, count=str(len(rows))))
        description = words.ROWS_PLOT.format(title=title, y=labels[1], x=labels[0], count=len(rows))
        return [h("h2", title, sampled), self.chart.place(description), controls.legend(*keys)]

    def _draw_line(self, normal: Array, offset: float, box: Box, shaded: bool) -> None:
        # Worked out in the unit square, since the two axes' units may differ by any factor.
        corner, size = np.array([box.left, box.bottom]), np.array([box.right - box.left, box.top - box.bottom])
        line, *sides = cut(normal * size, float(offset + normal @ corner), Box(0, 1, 0, 1))
        self.plane.boundary.show(*(corner + size * line).T)
        for layer, polygon in zip((self.plane.fires, self.plane.silent), sides, strict=True):
            layer.show(*(corner + size * (polygon if shaded else polygon[:0])).T)


class Curves:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.training = chart.line(theme.MUTED, dash="dashed")
        self.heldout = chart.line(theme.INK, width=2.5)

    def show(self, task: Task, fit: Fit) -> Child:
        passes, training, heldout = fit.curve.T
        scale, label = (100, "% right") if task.classes else (1, "R²")
        self.chart.rescale("x", 0, passes[-1])
        self.chart.rescale("y", -0.05 * scale, 1.05 * scale, label)
        self.training.show(passes, scale * np.maximum(training, -1))
        self.heldout.show(passes, scale * np.maximum(heldout, -1))
        ends = {"heldout": number(scale * heldout[-1]), "training": number(scale * training[-1])}
        description = words.CURVES_PLOT.format(passes=fit.passes, unit=label, **ends)
        legend = controls.legend(("ink", "held out"), ("muted.dashed", "training"))
        return [h("div.headed", h("h2", "Learning"), legend), self.chart.place(description)]
