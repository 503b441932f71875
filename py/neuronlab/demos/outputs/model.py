"""Four kinds of output. Each is the one training loop with its own g and its own loss."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from neuronlab.core import losses
from neuronlab.core.activations import TIE, sigmoid, sigmoid_slope, step
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import RUNAWAY, learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import LOGISTIC, PERCEPTRON, REGRESSION, SOFTMAX_REGRESSION, Rule, is_mistake
from neuronlab.core.scores import accuracy
from neuronlab.maths import bundled
from neuronlab.maths.geometry import Box
from neuronlab.training.holdout import Scaling
from neuronlab.training.run import Part, Run

STEPS = 360
# The mean loss is measured once in this many steps.
STRIDE = 3
TRIALS = 40
# The stimulus runs from this far below the background to this far above it.
STIMULUS = 3.0
STIMULI = np.linspace(-STIMULUS, STIMULUS, TRIALS).round(1)[:, np.newaxis]


def wrong_answer(y: Numbers, z: Numbers) -> Numbers:
    """For y = ±1: a loss of 1 for a mistake, however near or far."""
    return is_mistake(y, z) * 1.0


def logit(p: Numbers) -> Numbers:
    """The sum z that the sigmoid turns into the probability p."""
    return np.log(p / (1 - p))


def squared_sigmoid_loss(y: Numbers, z: Numbers) -> Numbers:
    return losses.squared_error(y, sigmoid(z))


def squared_sigmoid_error(y: Numbers, z: Numbers) -> Numbers:
    return (y - sigmoid(z)) * sigmoid_slope(z)


SQUARED_SIGMOID = Rule("Squared error", squared_sigmoid_error, squared_sigmoid_loss)
CROSS_ENTROPY = replace(LOGISTIC, label="Cross-entropy")


def cell_fires() -> tuple[Array, Array]:
    """Made up: a cell that fires whenever the stimulus is above 1.25."""
    return STIMULI, step(STIMULI[:, 0] - 1.25)


def firing_rates() -> tuple[Array, Array]:
    """Made up: 20 spikes a second at the background, 5 more for each unit of stimulus, and noise."""
    return STIMULI, (20 + 5 * STIMULI[:, 0] + 2 * Chance(1).normal(TRIALS)).round()


def flashes_seen() -> tuple[Array, Array]:
    """Made up: a viewer who is more likely to report a brighter flash."""
    return STIMULI, step(sigmoid(1.5 * STIMULI[:, 0] - 1) - Chance(1).uniform(TRIALS))


def penguins() -> tuple[Array, Array]:
    """Bill and flipper length, in standard deviations from the mean, and a 1 in the column of each bird's species."""
    table = bundled.arrays("penguins.npz")
    sizes = table["measurements"][:, [name in ("bill_length_mm", "flipper_length_mm") for name in table["columns"]]]
    return Scaling.of(sizes).apply(sizes), np.eye(3)[table["labels"]]


class Kind(NamedTuple):
    rule: Rule
    examples: Callable[[], tuple[Array, Array]]


KINDS = {
    "yesno": Kind(replace(PERCEPTRON, loss=wrong_answer), cell_fires),
    "number": Kind(REGRESSION, cache(firing_rates)),
    "probability": Kind(CROSS_ENTROPY, cache(flashes_seen)),
    "classes": Kind(SOFTMAX_REGRESSION, cache(penguins)),
}


def losses_and_errors(rule: Rule, label: Numbers, z: Array) -> tuple[Array, Array]:
    """For one label and many sums. A rule that waits for mistakes takes its sums one at a time."""
    y, error = rule.recode(label), np.vectorize(rule.error, otypes=[float]) if rule.needs_mistakes else rule.error
    return rule.loss(y, z), error(y, z).reshape(z.shape)


class Update(NamedTuple):
    """One step of training. Among several classes, it is the right one's part in that step."""

    row: int
    z: float
    output: float
    error: float
    dw: Array
    db: float
    overshot: bool


class Training:
    """One kind of output learns from zero, one example a step."""

    def __init__(self, kind: Kind, eta: float) -> None:
        self.rule, self.eta = kind.rule, eta
        self.X, self.labels = kind.examples()
        self.y = self.rule.recode(self.labels)
        self.order = np.resize(Chance(0).order(len(self.X)), STEPS)
        self._inputs, self._limit = with_bias_input(self.X), RUNAWAY * self.y.max()
        start = np.zeros((*self.y.shape[1:], self._inputs.shape[1]))
        self.run = Run(self._step, start, STRIDE, length=STEPS, score=self._mean_loss)

    def _step(self, weights: Array, part: Part) -> None:
        rows = self.order[part.lap * STRIDE :][part.places].tolist()
        learn(weights, [(self._inputs[row], self.y[row]) for row in rows], self.rule.error, self.eta, limit=self._limit)

    def _mean_loss(self, weights: Array) -> float:
        return float(self.rule.loss(self.y, self._inputs @ weights.T).mean())

    def after(self, steps: int) -> Neuron:
        return Neuron.from_weights(self.run.at(steps).weights, self.rule.g)

    def losses(self, steps: int) -> dict[int, float]:
        """The mean loss by step, from the start to this one."""
        earlier, now = self.run.checkpoints(steps), self.run.at(steps)
        return {moment.seen: moment.score for moment in earlier} | {now.seen: self._mean_loss(now.weights)}

    def share_right(self, steps: int) -> float:
        """For several classes."""
        return accuracy(self.labels.argmax(axis=1), self.after(steps).z(self.X))

    def update(self, number: int) -> Update:
        """Steps count from 1."""
        row, before, after = self.order[number - 1], self.after(number - 1), self.after(number)
        x, y = self.X[row], self.y[row]
        z, error = before.z(x), self.rule.error(y, before.z(x))
        overshot = np.sum((y - before.output(x)) * (y - after.output(x))) < -TIE
        # A single neuron is a layer of one.
        right, changes = np.argmax(y), np.atleast_2d(after.w - before.w)
        z, output, error, db = (np.ravel(each)[right] for each in (z, before.output(x), error, after.b - before.b))
        return Update(row, z, output, error, changes[right], db, bool(overshot))


class Racer:
    """A sigmoid neuron with one weight, whose only example is x = 1, y = 1. So its weight is its sum."""

    def __init__(self, rule: Rule, start: float, eta: float) -> None:
        self.rule, self.eta, self._sums = rule, eta, np.zeros(STEPS)
        self.run = Run(self._step, [start], STEPS, length=STEPS)

    def _step(self, weights: Array, part: Part) -> None:
        self._sums[part.places] = learn(weights, ([(np.ones(1), 1.0)] * STEPS)[part.places], self.rule.error, self.eta)

    def sums(self, steps: int) -> Array:
        """z at the start and after each step."""
        now = self.run.at(steps)
        return np.append(self._sums[: now.seen], now.weights)


def steps_to_cross(sums: Array) -> int | None:
    """The first step at which the right answer is the more likely one."""
    right = np.flatnonzero(~is_mistake(1, sums))
    return int(right[0]) if len(right) else None


def winning_region(neurons: Neuron, winner: int, box: Box) -> Array:
    """The corners of the part of the box in which this class scores higher than every other."""
    corners = box.corners()
    for rival in set(range(len(neurons.w))) - {winner}:
        z = neurons.z(corners)
        corners = _part_ahead(corners, z[:, winner] - z[:, rival])
    return corners


def _part_ahead(corners: Array, lead: Array) -> Array:
    """Walks round a shape, keeping each corner where the lead is positive, and each point where it passes 0."""
    kept = []
    for i, corner in enumerate(corners):
        if (lead[i - 1] > 0) != (lead[i] > 0):
            share = lead[i] / (lead[i] - lead[i - 1])
            kept.append(corner + share * (corners[i - 1] - corner))
        if lead[i] > 0:
            kept.append(corner)
    return np.reshape(kept, (-1, 2))
