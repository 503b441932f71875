"""Gradient descent: on a bowl with one weight, and on the loss of a linear neuron with a weight and a bias."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.rules import delta_error
from neuronlab.maths.geometry import direction
from neuronlab.training.run import Part, Run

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


def descend(slope: Callable, start: Numbers, eta: float, steps: int) -> Run:
    def step(w: Array, _: Part) -> None:
        w -= eta * slope(w)

    return Run(step, start, length=steps, limit=FAR)


@dataclass(frozen=True)
class Landscape:
    """The mean loss ℒ of the neuron ŷ = wx + b on some examples. `weights` is (w, b), or rows of them.

    With one column of inputs there is no bias, and only the loss and its gradient apply.
    """

    inputs: Array
    y: Array

    def outputs(self, weights: Array) -> Array:
        return weights @ self.inputs.T

    def misses(self, weights: Array) -> Array:
        """ŷ − y, which is also the slope of each example's loss as its output is nudged."""
        return self.outputs(weights) - self.y

    def loss(self, weights: Array) -> Numbers:
        return squared_error(self.y, self.outputs(weights)).mean(axis=-1)

    def gradient(self, weights: Array) -> Array:
        """A slope for each weight: the mean of (ŷ − y) × its input."""
        return self.misses(weights) @ self.inputs / len(self.y)

    def only(self, example: int) -> "Landscape":
        return Landscape(self.inputs[[example]], self.y[[example]])

    def lowest(self) -> Array:
        """With two weights a formula finds the minimum, so a walk can be checked against it."""
        x = self.inputs[:, 0]
        w = (x - x.mean()) @ self.y / (x.var() * len(x))
        return np.array([w, self.y.mean() - w * x.mean()])

    def _valley(self) -> tuple[Array, Array]:
        """The directions across the valley and along it, and how sharply the loss curves in each."""
        x = self.inputs[:, 0]
        tilt = np.degrees(np.arctan2(2 * x.mean(), (x**2).mean() - 1)) / 2
        ways = direction([tilt, tilt + 90])
        return ways, (self.outputs(ways) ** 2).mean(axis=1)

    def largest_eta(self) -> float:
        """Whole-set steps diverge above this learning rate."""
        _, curvatures = self._valley()
        return float(2 / curvatures.max())

    def contour(self, level: float) -> Array:
        """The weights at which the loss equals `level`: a circle, stretched along the valley."""
        ways, curvatures = self._valley()
        radii = np.sqrt(2 * (level - self.loss(self.lowest())) / curvatures)
        return self.lowest() + (direction(np.linspace(0, 360, 97)) * radii) @ ways

    def order(self, passes: int) -> Array:
        """The example for each one-example step: all of them, shuffled afresh for each pass."""
        chance = Chance(0)
        return np.concatenate([chance.order(len(self.y)) for _ in range(passes)])

    def descend_by_example(self, start: Numbers, eta: float, order: Array) -> Run:
        """Stochastic gradient descent: each step follows the slope of one example's loss."""

        def step(weights: Array, part: Part) -> None:
            row = order[part.lap]
            learn(weights, [(self.inputs[row], self.y[row])], delta_error, eta)

        return Run(step, start, length=len(order), limit=FAR)


def three_examples() -> Landscape:
    """Chosen so that the loss of the neuron ŷ = wx on them is exactly the bowl."""
    return Landscape(np.array([[-1.0], [1.0], [2.0]]), np.array([-1.0, 1.0, 5.0]))


def noisy_line() -> Landscape:
    """Twelve examples near y = x + 0.5. Most x are positive, which makes the valley long and tilted."""
    x = np.linspace(-0.4, 2.35, 12).round(2)
    return Landscape(with_bias_input(x), (x + 0.5 + 0.35 * Chance(4).normal(12)).round(1))


def progress(losses: Array, gradients: Array, least: float) -> str:
    """What the last step of a walk did, from the loss and the gradient at each point so far."""
    is_flat = np.abs(gradients[-1]).max() < FLAT
    if len(losses) == 1:
        return "arrived" if is_flat else "ready"
    if is_flat and losses[-1] <= losses[-2] + TIE:
        return "arrived"
    share_left = (losses[-1] - least) / (losses[-2] - least)
    if share_left > 1 - TIE:
        return "diverging" if share_left > 1 + TIE else "bouncing"
    if np.dot(gradients[-1], gradients[-2]) < 0:
        return "overshooting"
    return "crawling" if share_left > 1 - CRAWL else "descending"


def progress_by_example(losses: Array) -> str:
    """One example can point the wrong way, so a rise in the loss is alarming only far above the start."""
    if len(losses) == 1:
        return "ready"
    if losses[-1] > 10 * max(losses[0], 10):
        return "flung"
    return "jittering" if losses[-1] > losses[-2] else "descending"
