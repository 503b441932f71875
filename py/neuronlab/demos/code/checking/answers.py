"""What each function should return. Every answer comes from the formulas that the lessons themselves run on."""

import numpy as np

from neuronlab.core import activations, learning
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.network import Network
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import PERCEPTRON, ErrorTerm, delta_error, logistic_error, perceptron_error
from neuronlab.demos.descent.model import bowl_slope
from neuronlab.maths import geometry

type Weights = tuple[Array, float]


def weighted_sum(x: Array, w: Array) -> float:
    return Neuron(w).weighted_sum(x)


def fires(x: Numbers, w: Numbers, threshold: float) -> int:
    return int(Neuron.with_threshold(w, threshold).fires(x))


def neuron(x: Array, w: Array, b: float) -> float:
    return Neuron(w, b, activations.SIGMOID).output(x)


def cosine(x: Array, w: Array) -> float | None:
    return geometry.cosine(w, x)


def descend(w: float, eta: float) -> float:
    return w - eta * bowl_slope(w)


def update(error_of: ErrorTerm, w: Array, b: float, x: Array, y: float, eta: float) -> Weights:
    weights = np.append(w, b)
    learning.learn(weights, [(np.append(x, 1.0), y)], error_of, eta, limit=np.inf)
    return weights[:-1], weights[-1]


def perceptron_update(w: Array, b: float, x: Array, y: float, eta: float) -> Weights:
    return update(perceptron_error, w, b, x, y, eta)


def delta_update(w: Array, b: float, x: Array, y: float, eta: float) -> Weights:
    return update(delta_error, w, b, x, y, eta)


def logistic_update(w: Array, b: float, x: Array, y: float, eta: float) -> Weights:
    return update(logistic_error, w, b, x, y, eta)


def train(X: Array, y: Array, eta: float, passes: int) -> Weights:
    trained = learning.train(X, y > 0, PERCEPTRON, eta, passes)
    return trained.w, trained.b


def xor(x1: int, x2: int) -> int:
    return int(x1 != x2)


def hidden_errors(error: float, w_out: Array, z_hidden: Array) -> Array:
    network = Network([Neuron(np.zeros((len(w_out), 1)), 0, activations.RELU), Neuron([w_out], 0, activations.SIGMOID)])
    # An output of 0 and a target of `error` make that the output's error.
    return network.backward([z_hidden], [np.zeros(1)], error)[0]
