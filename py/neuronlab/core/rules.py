"""Learning rules. They differ in the error term alone."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from neuronlab.core import losses
from neuronlab.core.activations import linear, sigmoid, softmax
from neuronlab.core.arrays import Numbers

type ErrorTerm = Callable[[Numbers, Numbers], Numbers]


def is_mistake(y: Numbers, z: Numbers) -> Numbers:
    """For y = ±1. A tie counts, so that learning can start from w = 0."""
    return y * z <= 0


def perceptron_error(y: float, z: float) -> float:
    return y if is_mistake(y, z) else 0.0


def delta_error(y: float, z: float) -> float:
    return y - z


def logistic_error(y: float, z: float) -> float:
    return y - sigmoid(z)


def softmax_error(y: Numbers, z: Numbers) -> Numbers:
    # A column, so that each class's row of weights moves by its own error.
    return (y - softmax(z))[:, np.newaxis]


def plus_or_minus(labels: Numbers) -> Numbers:
    return 2.0 * labels - 1


@dataclass(frozen=True)
class Rule:
    label: str
    error: ErrorTerm
    loss: Callable[[Numbers, Numbers], Numbers]
    recode: Callable[[Numbers], Numbers] = linear
    # An error with no upper limit lets a large η feed on itself.
    can_diverge: bool = False
    # A rule that learns from mistakes alone is finished after one pass without any.
    needs_mistakes: bool = False


RULES = {
    "perceptron": Rule(
        "Perceptron", perceptron_error, losses.distance_past_boundary, plus_or_minus, needs_mistakes=True
    ),
    "delta": Rule("Delta rule", delta_error, losses.squared_error, plus_or_minus, can_diverge=True),
    "logistic": Rule("Logistic regression", logistic_error, losses.cross_entropy),
}
REGRESSION = Rule("Linear regression", delta_error, losses.squared_error, can_diverge=True)
SOFTMAX = Rule("Softmax", softmax_error, losses.softmax_cross_entropy)
