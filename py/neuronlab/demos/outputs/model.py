"""Four kinds of output. Each is the one training loop with its own g and its own loss."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from neuronlab.core import losses
from neuronlab.core.activations import TIE, linear, sigmoid, sigmoid_slope, softmax, step
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import RUNAWAY, DivergedError, learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import REGRESSION, RULES, SOFTMAX_REGRESSION, Rule, is_mistake
from neuronlab.maths import bundled
from neuronlab.maths.geometry import Box
from neuronlab.training.holdout import Scaling

STEPS = 360
TRIALS = 40
# The stimulus runs from this far below the background to this far above it.
STIMULUS = 3.0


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
CROSS_ENTROPY = replace(RULES["logistic"], label="Cross-entropy")


def stimuli() -> Array:
    return np.linspace(-STIMULUS, STIMULUS, TRIALS).round(1)[:, np.newaxis]


def cell_fires() -> tuple[Array, Array]:
    """Made up: a cell that fires whenever the stimulus is above 1.25."""
    X = stimuli()
    return X, step(X[:, 0] - 1.25)


def firing_rates() -> tuple[Array, Array]:
    """Made up: 20 spikes a second at the background, 5 more for each unit of stimulus, and noise."""
    X = stimuli()
    return X, (20 + 5 * X[:, 0] + 2 * Chance(1).normal(TRIALS)).round()


def flashes_seen() -> tuple[Array, Array]:
    """Made up: a viewer who is more likely to report a brighter flash."""
    X = stimuli()
    return X, step(sigmoid(1.5 * X[:, 0] - 1) - Chance(1).uniform(TRIALS))


def penguins() -> tuple[Array, Array]:
    """Bill and flipper length, in standard deviations from the mean, and a 1 in the column of each bird's species."""
    table = bundled.arrays("penguins.npz")
    sizes = table["measurements"][:, [name in ("bill_length_mm", "flipper_length_mm") for name in table["columns"]]]
    return Scaling.of(sizes).apply(sizes), np.eye(3)[table["labels"]]


@dataclass(frozen=True)
class Kind:
    g: Callable[[Numbers], Numbers]
    rule: Rule
    examples: Callable[[], tuple[Array, Array]]


KINDS = {
    "yesno": Kind(step, replace(RULES["perceptron"], loss=wrong_answer), cache(cell_fires)),
    "number": Kind(linear, REGRESSION, cache(firing_rates)),
    "probability": Kind(sigmoid, CROSS_ENTROPY, cache(flashes_seen)),
    "classes": Kind(softmax, SOFTMAX_REGRESSION, cache(penguins)),
}


class Update(NamedTuple):
    """What one step of training saw, and how far out it was."""

    x: Array
    y: Numbers
    z: Numbers
    error: Numbers


class Run:
    """Training from zero, one example a step. It goes only as far as it is asked, and remembers the way."""

    def __init__(self, kind: Kind, eta: float) -> None:
        self.rule, self.eta = kind.rule, eta
        self.X, self.labels = kind.examples()
        self.y = self.rule.recode(self.labels)
        self.order = np.resize(Chance(0).order(len(self.X)), STEPS)
        self._inputs = with_bias_input(self.X)
        self._path = [np.zeros((*self.y.shape[1:], self._inputs.shape[1]))]
        self._losses: dict[int, float] = {}

    def reach(self, steps: int) -> int:
        """Train up to this many steps. Returns how many there are: fewer if the weights ran away."""
        for i in self.order[len(self._path) - 1 : steps].tolist():
            weights = self._path[-1].copy()
            try:
                learn(weights, [(self._inputs[i], self.y[i])], self.rule.error, self.eta, limit=RUNAWAY * self.y.max())
            except DivergedError:
                break
            self._path.append(weights)
        return min(steps, len(self._path) - 1)

    def after(self, steps: int) -> Neuron:
        weights = self._path[self.reach(steps)]
        return Neuron.from_weights(weights, self.rule.g)

    def update(self, number: int) -> Update:
        """Steps count from 1."""
        i = self.order[number - 1]
        z = self.after(number - 1).z(self.X[i])
        return Update(self.X[i], self.y[i], z, np.squeeze(self.rule.error(self.y[i], z))[()])

    def overshot(self, number: int) -> bool:
        """Whether this step carried a single output past its target."""
        x, y, z, _ = self.update(number)
        return bool((y - z) * (y - self.after(number).z(x)) < -TIE)

    def mean_loss(self, steps: int) -> float:
        if steps not in self._losses:
            self._losses[steps] = float(self.rule.loss(self.y, self.after(steps).z(self.X)).mean())
        return self._losses[steps]

    def classes_right(self, steps: int) -> int:
        """For how many examples the right class has the highest score."""
        return int(np.sum(self.after(steps).z(self.X).argmax(axis=1) == self.y.argmax(axis=1)))


def race(rule: Rule, start: float, eta: float) -> Array:
    """z after each step, for a sigmoid neuron with one weight whose only example is x = 1, y = 1."""
    return np.array(learn(np.array([start], dtype=float), [(np.ones(1), 1.0)] * (STEPS + 1), rule.error, eta))


def steps_to_cross(sums: Array) -> int | None:
    """The first step at which the right answer is the more likely one."""
    right = np.flatnonzero(step(sums))
    return int(right[0]) if len(right) else None


def winning_region(neurons: Neuron, winner: int, box: Box) -> Array:
    """The corners of the part of the box in which this class scores higher than every other."""
    corners = box.corners()
    for rival in range(len(neurons.w)):
        if rival == winner:
            continue
        z = neurons.z(corners)
        lead, kept = (z[:, winner] - z[:, rival]).tolist(), []
        for i in range(len(corners)):
            if (lead[i - 1] > 0) != (lead[i] > 0):
                kept.append(corners[i - 1] + (corners[i] - corners[i - 1]) * lead[i - 1] / (lead[i - 1] - lead[i]))
            if lead[i] > 0:
                kept.append(corners[i])
        corners = np.reshape(kept, (-1, 2))
    return corners
