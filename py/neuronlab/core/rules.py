"""Learning rules. They differ in the error term alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from neuronlab.core import losses
from neuronlab.core.activations import LINEAR, SIGMOID, SOFTMAX, STEP, TIE, Activation, linear, sigmoid, softmax
from neuronlab.core.arrays import Numbers

type ErrorTerm = Callable[[Numbers, Numbers], Numbers]


def is_mistake(y: Numbers, z: Numbers) -> Numbers:
    """For y = ±1. A tie counts, so that learning can start from w = 0."""
    return y * z <= TIE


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


@dataclass(frozen=True, repr=False)
class Rule:
    """An error term, the loss that it lowers, and what the pages say about it. Both take the target y and the sum z."""

    label: str
    error: ErrorTerm
    loss: Callable[[Numbers, Numbers], Numbers]
    # Turns labels into the targets that it aims at.
    recode: Callable[[Numbers], Numbers] = linear
    # The activation of the neuron that it trains.
    g: Activation = STEP
    # A rule that learns from mistakes alone is finished after one pass without any.
    needs_mistakes: bool = False
    # Its name at the start of a sentence, if not its label.
    subject: str = ""
    # Its error in symbols; with gaps for one example's numbers; and as NumPy, for an exported script.
    formula: str = ""
    working: str = ""
    code: str = ""
    # What it goes on to do when some boundary separates the examples.
    outlook: str = "It goes on for as long as any error is left."

    def __repr__(self) -> str:
        return self.label

    @property
    def can_diverge(self) -> bool:
        """Whether its error grows with the sum, so that a large η can feed on itself."""
        return bool(abs(self.error(1.0, -100.0)) > 10)


# fmt: off
PERCEPTRON = Rule(
    "Perceptron", perceptron_error, losses.distance_past_boundary, recode=plus_or_minus, needs_mistakes=True,
    subject="The perceptron", formula="error = y on a mistake", code=f"y * (y * z <= {TIE})",
)
DELTA = Rule(
    "Delta rule", delta_error, losses.squared_error, recode=plus_or_minus,
    subject="The delta rule", formula="error = y − ŷ", working="{y} − {z}", code="y - z",
    outlook="It goes on for as long as any sum differs from ±1.",
)
LOGISTIC = Rule(
    "Logistic regression", logistic_error, losses.cross_entropy, g=SIGMOID,
    formula="error = y − p̂", working="{y} − σ({z})", code="y - np.exp(-np.logaddexp(0, -z))",
    outlook="It never stops, since larger weights would always lower the loss a little.",
)
# fmt: on
# These two are for a measured number and for several classes.
REGRESSION = replace(DELTA, label="Linear regression", subject="", recode=linear, g=LINEAR)
SOFTMAX_REGRESSION = Rule("Softmax", softmax_error, losses.softmax_cross_entropy, g=SOFTMAX)

# The rules for two classes that the pages offer, each under its name in a link.
RULES = {
    "perceptron": PERCEPTRON,
    "delta": DELTA,
    "logistic": LOGISTIC,
}
