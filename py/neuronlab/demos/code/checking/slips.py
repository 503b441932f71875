"""Common slips, each written as the wrong functions that it gives. Code that behaves as one does has made that slip."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from neuronlab.core.activations import relu, relu_slope, sigmoid, step
from neuronlab.core.arrays import Array
from neuronlab.core.rules import ErrorTerm, delta_error, logistic_error, perceptron_error
from neuronlab.demos.code.checking import answers
from neuronlab.demos.code.checking.answers import Weights, update
from neuronlab.demos.descent.model import bowl, bowl_slope
from neuronlab.maths.geometry import length

type Slips = dict[str, list[Callable[..., Any]]]


def _rounded(answer: Callable[..., Any]) -> list[Callable[..., Any]]:
    """Slips are matched roughly, so the answer itself stands for one with e cut short."""
    return [answer, *(lambda *case, places=places: round(answer(*case), places) for places in range(1, 6))]


SUM: Slips = {
    "average": [lambda x, w: x @ w / len(x), lambda x, w: x @ w / 3, lambda x, w: x @ w / float(w.sum())],
    "early-return": [lambda x, w: x[0] * w[0]],
    "last-only": [lambda x, w: x[-1] * w[-1]],
}
FIRES: Slips = {
    "tie": [lambda x, w, threshold: x @ w > threshold],
    "threshold-added": [
        lambda x, w, threshold: x @ w + threshold >= 0,
        lambda x, w, threshold: x @ w + threshold > 0,
        lambda x, w, threshold: x @ w >= 0,
        lambda x, w, threshold: x @ w > 0,
    ],
    "backwards": [lambda x, w, threshold: x @ w <= threshold, lambda x, w, threshold: x @ w < threshold],
}
RELU: Slips = {
    "min": [lambda z: min(0, z)],
    "step": [step, relu_slope],
}
SIGMOID: Slips = {
    "sign": [lambda z: sigmoid(-z)],
    "brackets": [lambda z: 1 + math.exp(-z), lambda z: 1 + math.exp(z)],
    "power-of-sum": [lambda z: (1 + math.e) ** z],
    "rounded": _rounded(sigmoid),
}
NEURON: Slips = {
    "no-bias": [lambda x, w, b: sigmoid(x @ w)],
    "bias-for-each": [lambda x, w, b: sigmoid(x @ w + len(x) * b)],
    "no-sigmoid": [lambda x, w, b: x @ w + b],
    "sign": [lambda x, w, b: sigmoid(-(x @ w + b))],
    "bias-sign": [lambda x, w, b: sigmoid(x @ w - b)],
    "brackets": [lambda x, w, b: 1 + math.exp(-(x @ w + b))],
    "rounded": _rounded(answers.neuron),
}
COSINE: Slips = {
    "lengths": [lambda x, w: x @ w, lambda x, w: x @ w / length(x), lambda x, w: x @ w / length(w)],
    "length-brackets": [lambda x, w: x @ w / length(x) * length(w), lambda x, w: x @ w / length(w) * length(x)],
    "no-root": [lambda x, w: x @ w / (x @ x * (w @ w))],
    "rounded": _rounded(answers.cosine),
}
DESCEND: Slips = {
    "uphill": [lambda w, eta: w + eta * bowl_slope(w), lambda w, eta: w + eta * bowl_slope(w) / 2],
    "loss-for-slope": [
        lambda w, eta: w - eta * bowl(w),
        lambda w, eta: w + eta * bowl(w),
        lambda w, eta: w - eta * (bowl(w) - bowl(2)),
    ],
    "half-slope": [lambda w, eta: w - eta * bowl_slope(w) / 2],
}


def _bias_forgotten(error_of: ErrorTerm) -> list[Callable[..., Weights]]:
    """In the update, in the sum, or in both."""

    def not_in_sum(w: Array, b: float, *example: Any) -> Weights:
        w, change = update(error_of, w, 0, *example)
        return w, b + change

    return [
        lambda w, b, *example: (update(error_of, w, b, *example)[0], b),
        lambda w, b, *example: (update(error_of, w, 0, *example)[0], b),
        not_in_sum,
    ]


def _sum_taken_again(error_of: ErrorTerm) -> list[Callable[..., Weights]]:
    """Between the weights and the bias, in either order, or after every weight."""

    def bias_last(w: Array, b: float, *example: Any) -> Weights:
        w = update(error_of, w, b, *example)[0]
        return w, update(error_of, w, b, *example)[1]

    def bias_first(w: Array, b: float, *example: Any) -> Weights:
        b = update(error_of, w, b, *example)[1]
        return update(error_of, w, b, *example)[0], b

    def one_by_one(w: Array, b: float, *example: Any) -> Array:
        for i in range(len(w)):
            w[i] = update(error_of, w, b, *example)[0][i]
        return w

    def each_weight_then_bias(w: Array, b: float, *example: Any) -> Weights:
        w = one_by_one(w, b, *example)
        return w, update(error_of, w, b, *example)[1]

    def bias_then_each_weight(w: Array, b: float, *example: Any) -> Weights:
        b = update(error_of, w, b, *example)[1]
        return one_by_one(w, b, *example), b

    return [bias_last, bias_first, each_weight_then_bias, bias_then_each_weight]


def _with_error(*errors: ErrorTerm) -> list[Callable[..., Weights]]:
    return [partial(update, error_of) for error_of in errors]


def _of_any_rule(error_of: ErrorTerm) -> Slips:
    return {
        "error-sign": _with_error(lambda y, z: -error_of(y, z)),
        "bias-forgotten": _bias_forgotten(error_of),
        "sum-again": _sum_taken_again(error_of),
    }


def _bias_always(w: Array, b: float, x: Array, y: float, eta: float) -> Weights:
    return answers.perceptron_update(w, b, x, y, eta)[0], b + eta * y


def _training(step: Callable[..., Weights], resets_w: bool = False) -> Callable[..., Weights]:
    def train(X: Array, y: Array, eta: float, passes: int) -> Weights:
        w, b = 0 * X[0], 0.0
        for _ in range(passes):
            w = 0 * w if resets_w else w
            for x, label in zip(X, y, strict=True):
                w, b = step(w, b, x, label, eta)
        return w, b

    return train


PERCEPTRON: Slips = {
    "when-right": [
        *_with_error(lambda y, z: y, lambda y, z: y * (y * z > 0), lambda y, z: y * (y * z >= 0)),
        _bias_always,
    ],
    "tie-through": _with_error(
        lambda y, z: y * (y * z < 0), lambda y, z: y * ((z >= 0) != (y > 0)), lambda y, z: y * ((z > 0) != (y > 0))
    ),
    **_of_any_rule(perceptron_error),
}
DELTA: Slips = _of_any_rule(delta_error)
LOGISTIC: Slips = {"z-for-sigmoid": _with_error(delta_error), **_of_any_rule(logistic_error)}
# Starting again from zero in each pass gives the same weights as one pass, so the two are named together.
TRAIN: Slips = {
    "one-pass": [
        lambda X, y, eta, passes: answers.train(X, y, eta, 1),
        _training(answers.perceptron_update, resets_w=True),
    ],
    "one-example": [lambda X, y, eta, passes: answers.train(X[:1], y[:1], eta, 1)],
    "never-starts": [lambda X, y, eta, passes: (np.zeros(X.shape[1]), 0)],
    **{name: [*map(_training, PERCEPTRON[name])] for name in ("when-right", "tie-through", "bias-forgotten")},
}
BACKWARD: Slips = {
    "no-slope": [lambda error, w_out, z_hidden: error * w_out],
    "output-for-slope": [lambda error, w_out, z_hidden: error * w_out * relu(z_hidden)],
    "corner": [lambda error, w_out, z_hidden: error * w_out * step(z_hidden)],
}
