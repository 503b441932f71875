"""The one training loop: Δw = η × error × x."""

from collections.abc import Iterable

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.arrays import Array, Numbers, dot_and_add
from neuronlab.core.chance import Chance
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import PERCEPTRON, RULES, ErrorTerm, Rule

# An error this many times the size of the targets is never on its way back.
RUNAWAY = 1e6


class DivergedError(ValueError):
    """The weights grew without limit."""


class Trained(Neuron):
    """Tiny steps or inputs make tiny sums, which are not ties. So it measures z in a unit that shrinks with them."""

    unit = 1.0

    def fires(self, x: Numbers) -> Numbers:
        return step(self.z(x) / self.unit) == 1

    def output(self, x: Numbers) -> Numbers:
        return self.g(self.z(x) / self.unit) if self.g.yes_or_no else super().output(x)


def with_bias_input(X: Array, bias: bool = True) -> Array:
    """The bias is the weight of one more input that is always 1. At 0, the bias never moves."""
    return np.column_stack([X, np.full(len(X), float(bias))])


@np.errstate(over="ignore", invalid="ignore")
def learn(
    weights: Numbers,
    examples: Iterable[tuple[Numbers, Numbers]],
    error_of: ErrorTerm,
    eta: float,
    decay: float = 0.0,
    limit: float = RUNAWAY,
) -> list[Numbers]:
    """Move the weights (bias last) in place. Returns each example's z."""
    dot, add = dot_and_add(weights)
    sums, errors = [], []
    for x, y in examples:
        z = dot(weights, x)
        error = error_of(y, z)
        if decay:
            weights[..., :-1] *= 1 - eta * decay
        add(weights, eta * error, x)
        sums.append(z)
        errors.append(error)
    if not (np.abs(errors).max(initial=0) < limit and np.isfinite(weights).all()):
        raise DivergedError(
            f"The weights grew without limit: η = {eta:g} is too large, or the error has the wrong sign."
        )
    return sums


def check_sign(rule: Rule) -> None:
    """A small error with the wrong sign sends the weights away as surely as a large one, only more slowly."""
    if rule.error(rule.recode(1.0), 0.0) < rule.error(rule.recode(0.0), 0.0):
        raise DivergedError("The weights would grow without limit: this rule's error has the wrong sign.")


def train(
    X: Numbers,
    y: Numbers,
    rule: Rule | str = PERCEPTRON,
    eta: float = 0.1,
    passes: int = 10,
    shuffle: bool = False,
    *,
    seed: int = 0,
    decay: float = 0.0,
) -> Trained:
    """Train one neuron from zero on the rows of X and their labels y, each 0 or 1."""
    if not isinstance(rule, Rule):
        if rule not in RULES:
            raise ValueError(f"Unknown rule {rule!r}: give a Rule, or one of {', '.join(RULES)}.")
        rule = RULES[rule]
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    _check(X, y, eta, passes, decay)
    check_sign(rule)
    unit = eta * min(float(np.abs(X).max(initial=0)) or 1.0, 1.0)
    error_of = (lambda y, z: rule.error(y, float(z) / unit)) if rule is PERCEPTRON else rule.error

    examples = list(zip(with_bias_input(X), rule.recode(y).tolist(), strict=True))
    weights, chance = np.zeros(X.shape[1] + 1), Chance(seed)
    for _ in range(passes):
        ordered = [examples[i] for i in chance.order(len(y)).tolist()] if shuffle else examples
        learn(weights, ordered, error_of, eta, decay)
    neuron = Trained(weights[:-1], weights[-1], rule.g)
    neuron.unit = unit
    return neuron


def _check(X: Array, y: Array, eta: float, passes: int, decay: float) -> None:
    if X.ndim != 2 or len(X) == 0 or y.shape != (len(X),):
        raise ValueError(f"X needs one row for each label in y, but their shapes are {X.shape} and {y.shape}.")
    if not np.isfinite(X).all():
        raise ValueError("X holds a missing or infinite value.")
    if not ((y == 0) | (y == 1)).all():
        raise ValueError("Each label in y must be 0 or 1.")
    if not (0 < eta < np.inf and passes >= 0 and 0 <= eta * decay < 1):
        raise ValueError("eta must be positive, passes 0 or more, and eta × decay from 0 to below 1.")
