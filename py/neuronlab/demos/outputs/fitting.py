"""Many examples: train each kind of output, and watch the mean loss fall."""

from typing import NamedTuple

import numpy as np

from neuronlab.core.neuron import Neuron
from neuronlab.demos.outputs.model import KINDS, STEPS, STIMULUS, Run, winning_region
from neuronlab.demos.outputs.state import ASPECT, SPECIES, State, rate_slider
from neuronlab.maths.geometry import Box
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h, symbol
from neuronlab.ui.numbers import brief, factor, number, places, readout, vector
from neuronlab.ui.panels import panel
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

BOX = Box(-STIMULUS - 0.2, STIMULUS + 0.2, -2.6, 2.6)
ACROSS = np.linspace(BOX.left, BOX.right, 321)
# The loss curve has a point for every few steps.
STRIDE = 3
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
    output: str = ""
    g: str = ""


TASKS = {
    "yesno": Task("Does the cell fire?", "Stimulus x", Axis("Output", -0.12, 1.12), ("Fired", "Silent"), "a", "step"),
    "number": Task("How fast does it fire?", "Stimulus x", Axis("Firing rate (Hz)", -3, 42), ("Measured",), "ŷ"),
    "probability": Task(
        "Is the flash seen?", "Brightness x", Axis("Probability", -0.12, 1.12), ("Seen", "Missed"), "p̂", "σ"
    ),
    "classes": Task(
        "Which penguin?",
        "Bill length x₁ (standardised)",
        Axis("Flipper length x₂", BOX.bottom, BOX.top),
        tuple(SPECIES.values()),
    ),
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
        state = self.state
        task, run, at = TASKS[state.view], state.training, state.at
        neuron, loss, first = run.after(at), run.mean_loss(at), run.mean_loss(0)
        self.fit.rescale("x", BOX.left, BOX.right, task.across)
        self.fit.rescale("y", task.up.low, task.up.high, task.up.label)
        self._draw(run, neuron)
        steps = [*range(0, at, STRIDE), at]
        top = 1.15 * first
        self.progress.rescale("y", -0.05 * first, top)
        self.losses.show(steps, [min(run.mean_loss(step), top) for step in steps])
        self.now.show(at, min(loss, top))
        note = "off the top of the chart" if loss > top else f"over {len(run.X)} examples"

        model = self._model(task, run, neuron)
        keys = [(f"{key}.{marker}", name) for name, (_, marker, key) in zip(task.groups, MARKS, strict=False)]
        fallen = f"The mean loss has gone from {number(first)} to {number(loss)} in {at} steps."
        return [
            controls.row(controls.segments(state, "stage"), player(state, caption=["step ", readout("steps", at)])),
            h(
                "div.columns.pair",
                panel(task.title, self.fit.place(f"{len(run.X)} examples, and the fit so far: {model}."), note=model),
                panel(["Mean loss = ", readout("loss", loss)], self.progress.place(fallen), note=note),
            ),
            controls.row(controls.legend(*keys, ("gold.ring", "Last example")), rate_slider(state)),
            controls.status(state, self._verdict(run), at > 0 and self._arithmetic(run)),
        ]

    def _draw(self, run: Run, neuron: Neuron) -> None:
        view, at = self.state.view, self.state.at
        if view == "classes":
            points, groups = run.X, run.labels.argmax(axis=1)
            self.line.clear()
        else:
            points = np.column_stack([run.X, run.labels])
            groups = np.zeros(len(points)) if view == "number" else 1 - run.labels
            self.line.show(ACROSS, KINDS[view].g(neuron.z(ACROSS[:, np.newaxis])))
        for index, (group, region) in enumerate(zip(self.groups, self.regions, strict=True)):
            group.show(*points[groups == index].T)
            region.show(*(winning_region(neuron, index, BOX) if view == "classes" else points[:0]).T)
        self.ring.show(*points[run.order[:at][-1:]].T)

    def _model(self, task: Task, run: Run, neuron: Neuron) -> str:
        if self.state.view == "classes":
            return f"{run.classes_right(self.state.at)} of {len(run.X)} right" if self.state.at else "all scores are 0"
        z = f"{brief(neuron.w[0])}x {'−' if neuron.b < 0 else '+'} {brief(abs(neuron.b))}"
        return f"{task.output} = {task.g}({z})" if task.g else f"{task.output} = {z}"

    def _verdict(self, run: Run) -> str:
        view, at = self.state.view, self.state.at
        if at == 0:
            return "Every weight and bias starts at 0. Press Step to learn from one example, or Run for many."
        if at == self.state.last < STEPS:
            return "Diverged: the overshoots fed on each other, so training stopped. Lower the learning rate."
        _, y, z, error = run.update(at)
        output = KINDS[view].g(z)
        if view == "classes":
            species = TASKS[view].groups[y.argmax()]
            return f"This {species} got p̂ = {number(output[y.argmax()])}. Its own score goes up, and the others down."
        if view == "number":
            guess = f"It guessed {brief(output, 1)} Hz for {number(y)} Hz."
            if run.overshot(at):
                return f"{guess} The step overshot the target: a lower learning rate would not."
            return f"{guess} The line moves {'up' if error > 0 else 'down'} towards this point."
        if view == "probability":
            return f"It gave p̂ = {number(output)} to a flash that was {'seen' if y else 'missed'}."
        if run.mean_loss(at) == 0:
            return "No mistakes are left, so every error from now on is 0 and the threshold stays put."
        return "A mistake, so the threshold moves." if error else "This example was right, so nothing moves."

    def _arithmetic(self, run: Run) -> Child:
        x, y, _, error = run.update(self.state.at)
        before, after = run.after(self.state.at - 1), run.after(self.state.at)
        dw, db = after.w - before.w, after.b - before.b
        if self.state.view == "classes":
            error, dw, db = error[y.argmax()], dw[y.argmax()], db[y.argmax()]
        inputs, change = (vector(x), vector(dw, 3)) if len(x) > 1 else (factor(x[0]), brief(dw[0], 3))
        push = f"{number(run.eta, 3)} × {factor(error, places(error, 3))}"
        return [
            h("span", "Δ", symbol("w"), f" = {push} × {inputs} = ", h("b", change), ";"),
            " ",
            h("span", "Δ", symbol("b"), f" = {push} = ", h("b", brief(db, 3))),
        ]
