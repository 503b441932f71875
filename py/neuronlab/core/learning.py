"""The one training loop: Δw = η × error × x."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.rules import RULES, ErrorTerm, Rule

# A sum this many times the largest target is never on its way back.
RUNAWAY = 1e6


class DivergedError(ValueError):
    """The weights grew without limit."""


@dataclass(frozen=True)
class Trained:
    """The weights after some passes. With several outputs, w has a row and b an entry for each."""

    w: Array
    b: Numbers

    def z(self, X: Array) -> Numbers:
        return X @ self.w.T + self.b


def with_bias_input(X: Array, bias: bool = True) -> Array:
    """The bias is the weight of one more input that is always 1. At 0, the bias never moves."""
    return np.column_stack([X, np.full(len(X), float(bias))])


def learn(
    weights: Array,
    examples: Iterable[tuple[Array, Numbers]],
    error: ErrorTerm,
    eta: float,
    decay: float = 0.0,
) -> list[Numbers]:
    """Move the weights (bias last) in place. Returns each example's z."""
    w = weights[..., :-1]
    sums = []
    with np.errstate(over="ignore", invalid="ignore"):
        for x, y in examples:
            z = weights.dot(x)
            if decay:
                w *= 1 - eta * decay
            weights += eta * error(y, z) * x
            sums.append(z)
    return sums


def has_diverged(rule: Rule, sums: Numbers, targets: Array) -> bool:
    # Written with `not <` so that NaN counts as diverged.
    return rule.can_diverge and not np.abs(sums).max() < RUNAWAY * max(1.0, np.abs(targets).max())


def overshoots(rule: Rule, inputs: Array, eta: float) -> bool:
    """Whether a step leaves some example further from its target: it multiplies the error by 1 − η‖x‖²."""
    return rule.can_diverge and eta * (inputs**2).sum(axis=1).max() > 2


def passes_over(
    X: Array, y: Array, rule: Rule, eta: float, *, shuffle: bool = False, seed: int = 0, decay: float = 0.0
) -> Iterator[Trained]:
    """Train from zero for as long as the caller asks, giving the weights after each pass."""
    inputs, targets = with_bias_input(X), rule.recode(y)
    examples = list(zip(inputs, targets.tolist() if targets.ndim == 1 else targets, strict=True))
    weights = np.zeros((*targets.shape[1:], inputs.shape[1]))
    chance = Chance(seed)
    while True:
        ordered = [examples[i] for i in chance.order(len(examples)).tolist()] if shuffle else examples
        sums = learn(weights, ordered, rule.error, eta, decay)
        if has_diverged(rule, sums, targets) or not np.isfinite(weights).all():
            raise DivergedError(f"The weights grew without limit: η = {eta:g} is too large for these inputs.")
        yield Trained(weights[..., :-1].copy(), weights[..., -1].copy()[()])


def train(
    X: Numbers,
    y: Numbers,
    rule: str = "perceptron",
    eta: float = 0.1,
    passes: int = 10,
    shuffle: bool = False,
    *,
    seed: int = 0,
    decay: float = 0.0,
) -> Trained:
    """Train one neuron from zero on the rows of X and their labels y, each 0 or 1."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    if rule not in RULES:
        raise ValueError(f"Unknown rule {rule!r}: choose from {', '.join(RULES)}.")
    if X.ndim != 2 or len(X) == 0 or y.shape != (len(X),):
        raise ValueError(f"X needs one row for each label in y, but their shapes are {X.shape} and {y.shape}.")
    if not np.isfinite(X).all():
        raise ValueError("X holds a missing or infinite value.")
    if not ((y == 0) | (y == 1)).all():
        raise ValueError("Each label in y must be 0 or 1.")
    if not (0 < eta < np.inf and passes >= 0 and 0 <= eta * decay < 1):
        raise ValueError("eta must be positive, passes 0 or more, and eta × decay from 0 to below 1.")
    result = Trained(np.zeros(X.shape[1]), 0.0)
    run = passes_over(X, y, RULES[rule], eta, shuffle=shuffle, seed=seed, decay=decay)
    for _ in range(passes):
        result = next(run)
    return result
