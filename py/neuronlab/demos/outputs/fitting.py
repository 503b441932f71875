"""Many examples: train each kind of output, and watch the mean loss fall."""

from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.neuron import Neuron
from neuronlab.demos.outputs import words
from neuronlab.demos.outputs.model import STEPS, STIMULUS, Training, Update, winning_region
from neuronlab.demos.outputs.state import ASPECT, SPECIES, State, probability, rate_slider, transport
from neuronlab.maths.geometry import Box
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h, symbol
from neuronlab.ui.numbers import apart, figure, percent, places, readout, signed
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

BOX = Box(-STIMULUS - 0.2, STIMULUS + 0.2, -2.6, 2.6)
ACROSS = np.linspace(BOX.left, BOX.right, 321)
MARKS = (
    (theme.POSITIVE, "circle", "positive"),
    (theme.NEGATIVE, "triangle", "negative"),
    (theme.GREEN, "square", "green"),
)


class Task(NamedTuple):
    title: str
    across: str
    up: Axis
    groups: tuple[str, ...]
    formula: str = ""


ON_OR_OFF, CHANCE = Axis("Output", -0.12, 1.12), Axis("Probability", -0.12, 1.12)
RATE, FLIPPER = Axis("Firing rate (Hz)", -3, 42), Axis("Flipper length x₂", BOX.bottom, BOX.top)
TASKS = {
    "yesno": Task("Does the cell fire?", "Stimulus x", ON_OR_OFF, ("Fired", "Silent"), "a = step({z})"),
    "number": Task("How fast does it fire?", "Stimulus x", RATE, ("Measured",), "ŷ = {z}"),
    "probability": Task("Is the flash seen?", "Brightness x", CHANCE, ("Seen", "Missed"), "p̂ = σ({z})"),
    "classes": Task("Which penguin?", "Bill length x₁ (standardised)", FLIPPER, tuple(SPECIES.values())),
}


class Fitting:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.fit = view.chart("fit", Axis("x", BOX.left, BOX.right), Axis("y", 0, 1), ASPECT)
        self.regions = [self.fit.area(colour, 0.13) for colour, _, _ in MARKS]
        self.line = self.fit.line(theme.INK, 2.5)
        self.groups = [
            self.fit.points(colour, marker, size=10 if marker == "triangle" else 7) for colour, marker, _ in MARKS
        ]
        self.ring = self.fit.points(theme.GOLD, size=20, hollow=True)
        self.progress = view.chart("mean-loss", Axis("Steps", -6, STEPS + 6), Axis("Mean loss ℒ", 0, 1), ASPECT)
        self.losses = self.progress.line(theme.INK, 2.5)
        self.now = self.progress.points(theme.GOLD, size=14)

    def render(self) -> Child:
        state, task, training, at = self.state, TASKS[self.state.view], self.state.training, self.state.shown
        update = training.update(at) if at else None
        neuron, losses, count = training.after(at), training.losses(at), len(training.X)
        self.fit.rescale("x", BOX.left, BOX.right, task.across)
        self.fit.rescale("y", task.up.low, task.up.high, task.up.label)
        self._draw(training, neuron)
        top = 1.15 * losses[0]
        self.progress.rescale("y", -0.05 * losses[0], top)
        self.losses.show(list(losses), np.minimum(list(losses.values()), top))
        self.now.show(at, min(losses[at], top))
        note = words.OFF_THE_CHART if losses[at] > top else words.OVER_EXAMPLES.format(count=count)

        if task.formula:
            fit = task.formula.format(z=f"{figure(neuron.w[0])}x{signed(neuron.b)}")
        else:
            fit = words.SHARE_RIGHT.format(share=percent(training.share_right(at), 1)) if at else words.NO_SCORES
        keys = [(f"{key}.{marker}", name) for name, (_, marker, key) in zip(task.groups, MARKS, strict=False)]
        fallen = words.MEAN_LOSS_PLOT.format(first=figure(losses[0]), now=figure(losses[at]), step=at)
        status = (self._verdict(update, losses), self._arithmetic(update)) if update else (words.UNTRAINED, None)
        return [
            controls.row(controls.segments(state, "stage"), transport(state)),
            h(
                "div.columns.pair",
                panel(task.title, self.fit.place(words.FIT_PLOT.format(count=count, fit=fit)), note=fit),
                panel(["Mean loss = ", readout("loss", losses[at])], self.progress.place(fallen), note=note),
            ),
            controls.row(controls.legend(*keys, ("gold.ring", "Last example")), rate_slider(state)),
            controls.status(state, *status),
        ]

    def _draw(self, training: Training, neuron: Neuron) -> None:
        view = self.state.view
        if view == "classes":
            points, groups = training.X, training.labels.argmax(axis=1)
            self.line.clear()
        else:
            points = np.column_stack([training.X, training.labels])
            groups = np.zeros(len(points)) if view == "number" else 1 - training.labels
            self.line.show(ACROSS, neuron.output(ACROSS[:, np.newaxis]))
        for index, (group, region) in enumerate(zip(self.groups, self.regions, strict=True)):
            group.show(*points[groups == index].T)
            region.show(*(winning_region(neuron, index, BOX) if view == "classes" else points[:0]).T)
        seen = training.order[: self.state.shown]
        self.ring.show(*points[seen[-1:]].T)

    def _verdict(self, update: Update, losses: dict[int, float]) -> str:
        view, training, at = self.state.view, self.state.training, self.state.shown
        label = training.labels[update.row]
        if training.run.diverged and at == training.run.end:
            return words.DIVERGED
        if view == "number" and losses[at] > 10 * losses[0]:
            return words.FLUNG
        if view == "classes":
            return words.BIRD.format(species=TASKS[view].groups[label.argmax()], p=probability(update.output))
        if view == "probability":
            return (words.SEEN if label else words.MISSED).format(p=probability(update.output))
        if view == "number":
            guess, y = apart(update.output, label, 1)
            sentence = words.OVERSHOT if update.overshot else words.LINE_RISES if update.error > 0 else words.LINE_FALLS
            return sentence.format(guess=guess, y=y)
        if losses[at] == 0:
            return words.NO_MISTAKES
        return words.TIED if abs(update.z) <= TIE else words.MISTAKE if update.error else words.NO_MISTAKE

    def _arithmetic(self, update: Update) -> Child:
        x, push = self.state.training.X[update.row], term(self.state.eta) * update.error
        digits = places(update.db, 3)
        return [
            h("span", "Δ", symbol("w"), " = ", equation(push * x.squeeze(), update.dw.squeeze(), digits), ";"),
            " ",
            h("span", "Δ", symbol("b"), " = ", equation(push, update.db, digits)),
        ]
