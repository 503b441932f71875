"""Gradient descent: on a bowl with one weight, and on the loss of a linear neuron with a weight and a bias."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.rules import delta_error

type Gradient = Callable[[Numbers], Numbers]

BOTTOM = 2.0
# A walk ends once a weight is this large: it is not coming back, and its numbers are still readable.
FAR = 1000.0
# Ground this gentle counts as the bottom.
FLAT = 0.005
# A step that removes less than this share of the loss still to be removed is a crawl.
CRAWL = 0.06


def bowl(w: Numbers) -> Numbers:
    return (w - BOTTOM) ** 2 + 0.5


def bowl_slope(w: Numbers) -> Numbers:
    return 2 * (w - BOTTOM)


def bowl_tangent(w: float, at: Numbers) -> Numbers:
    """The height at `at` of the straight line that touches the bowl at w."""
    return bowl(w) + bowl_slope(w) * (at - w)


def descend(gradient: Gradient, start: Numbers, eta: float, steps: int) -> Array:
    """The weights at the start and after each step of w ← w − η × gradient."""
    path = [np.array(start, dtype=float)]
    while len(path) <= steps and np.abs(path[-1]).max() <= FAR:
        path.append(path[-1] - eta * gradient(path[-1]))
    return np.array(path)


def _until_far(path: Array) -> Array:
    far = np.flatnonzero(np.abs(path).reshape(len(path), -1).max(axis=1) > FAR)
    return path[: far[0] + 1] if len(far) else path


@dataclass(frozen=True)
class Landscape:
    """The mean loss ℒ of the neuron ŷ = wx + b on some examples. `weights` is (w, b), or rows of them."""

    inputs: Array
    y: Array

    def outputs(self, weights: Array) -> Array:
        return weights @ self.inputs.T

    def loss(self, weights: Array) -> Numbers:
        return squared_error(self.y, self.outputs(weights)).mean(axis=-1)

    def gradient(self, weights: Array) -> Array:
        """The partial derivatives of ℒ: the mean of (ŷ − y) × input."""
        return (self.outputs(weights) - self.y) @ self.inputs / len(self.y)

    def only(self, example: int) -> "Landscape":
        return Landscape(self.inputs[[example]], self.y[[example]])

    def lowest(self) -> Array:
        """With two weights a formula finds the minimum, so a walk can be checked against it."""
        x = self.inputs[:, 0]
        w = (x - x.mean()) @ self.y / (x.var() * len(x))
        return np.array([w, self.y.mean() - w * x.mean()])

    def _axes(self) -> tuple[Array, Array]:
        """The valley's curvature across it and along it, and those two directions as columns."""
        bend = self.inputs.T @ self.inputs / len(self.y)
        tilt = np.arctan2(2 * bend[0, 1], bend[0, 0] - bend[1, 1]) / 2
        directions = np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]])
        return np.diag(directions.T @ bend @ directions), directions

    def largest_eta(self) -> float:
        """Whole-set steps diverge above this learning rate."""
        return float(2 / self._axes()[0].max())

    def contour(self, level: float, points: int = 96) -> Array:
        """The closed curve of weights, an ellipse, on which the loss equals `level`."""
        curvatures, directions = self._axes()
        radii = np.sqrt(2 * max(0.0, level - self.loss(self.lowest())) / curvatures)
        turn = np.linspace(0, 2 * np.pi, points + 1)
        return self.lowest() + np.column_stack([np.cos(turn), np.sin(turn)]) * radii @ directions.T

    def order(self, steps: int, seed: int = 0) -> Array:
        """The example for each one-example step: all of them in a shuffled order, again and again."""
        chance, count = Chance(seed), len(self.y)
        return np.concatenate([chance.order(count) for _ in range(steps // count + 1)])[:steps]

    def descend_by_example(self, start: Numbers, eta: float, order: Array) -> Array:
        """Stochastic gradient descent: each step follows the slope of one example's loss."""
        weights = np.array(start, dtype=float)
        path = [weights.copy()]
        for example in zip(self.inputs[order], self.y[order], strict=True):
            learn(weights, [example], delta_error, eta, limit=np.inf)
            path.append(weights.copy())
        return _until_far(np.array(path))


def noisy_line() -> Landscape:
    """Twelve examples near y = x + 0.5. Most x are positive, which makes the valley long and tilted."""
    x = np.linspace(-0.4, 2.35, 12).round(2)
    return Landscape(with_bias_input(x), (x + 0.5 + 0.35 * Chance(4).normal(12)).round(1))


class Progress(Enum):
    READY = auto()
    DESCENDING = auto()
    CRAWLING = auto()
    OVERSHOOTING = auto()
    BOUNCING = auto()
    DIVERGING = auto()
    JITTERING = auto()
    ARRIVED = auto()


def progress(losses: Array, gradients: Array, least: float) -> Progress:
    """What the last step of a walk did, from the loss and the gradient at each point so far."""
    if np.abs(gradients[-1]).max() < FLAT:
        return Progress.ARRIVED
    if len(losses) == 1:
        return Progress.READY
    left = (losses[-1] - least) / (losses[-2] - least)
    if abs(left - 1) < 1e-9:
        return Progress.BOUNCING
    if left > 1:
        return Progress.DIVERGING
    if np.dot(gradients[-1], gradients[-2]) < 0:
        return Progress.OVERSHOOTING
    return Progress.CRAWLING if left > 1 - CRAWL else Progress.DESCENDING


def progress_by_example(losses: Array) -> Progress:
    """One example can point the wrong way, so a rise in the loss is a runaway only far above the start."""
    if len(losses) == 1:
        return Progress.READY
    if losses[-1] > 10 * max(losses[0], 10):
        return Progress.DIVERGING
    return Progress.JITTERING if losses[-1] > losses[-2] else Progress.DESCENDING
