"""The numbers behind each task's picture. They come from whichever function is given: a student's, or the core's."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from neuronlab.core.activations import RELU, SIGMOID, Activation
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.learning import DivergedError, learn, with_bias_input
from neuronlab.core.network import Network
from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.core.rules import PERCEPTRON, RULES, ErrorTerm, Rule
from neuronlab.core.scores import accuracy
from neuronlab.maths import datasets, geometry
from neuronlab.training.run import Part, Run

type Function = Callable[..., Any]
# NaN stands wherever the function gave no answer.
type Picture = dict[str, Any]

FESTIVAL, FESTIVAL_CASES = np.array([4.0, 3.0, 1.0]), input_cases(3)
THRESHOLDS = np.linspace(0, 8, 17)
Z = np.linspace(-4, 4, 161)
# Neither vector has length 1, so that lengths which are not divided out show.
PREFERRED, INPUT_LENGTH, ANGLES = np.array([1.25, 0.0]), 1.5, np.arange(0, 361, 5)
DESCENT_ETA, DESCENT_STEPS = 0.1, 10
POINTS, ETA, PASSES = datasets.two_clouds(20), 0.1, 5
# The worked example of the lesson on networks.
OUTPUT_ERROR, W_OUT, Z_HIDDEN = 0.6225, np.array([1.0, -2.0]), np.linspace(-1, 1, 21)
BOX = geometry.Box(-2, 2, -1.6, 1.6)
XOR_POINTS, HIDDEN, BATCH, NETWORK_ETA, NETWORK_PASSES = datasets.xor(40), 4, 10, 0.5, 40
GRID = np.stack(np.meshgrid(np.linspace(-1.95, 1.95, 40), np.linspace(1.55, -1.55, 32)), axis=-1)
RACE_DATA = {
    "clouds": datasets.two_clouds(),
    "overlap": datasets.overlapping_clouds(),
    "outliers": datasets.far_outliers(),
}
NUDGE = 1e-4


def sums(weighted_sum: Function) -> Picture:
    return {"values": [[weighted_sum(x, FESTIVAL) for x in FESTIVAL_CASES]] * len(THRESHOLDS)}


def decisions(fires: Function) -> Picture:
    return {"values": [[fires(x, FESTIVAL, threshold) for x in FESTIVAL_CASES] for threshold in THRESHOLDS.tolist()]}


def outputs(neuron: Function) -> Picture:
    return decisions(lambda x, w, threshold: neuron(x, w, -threshold))


def curve(g: Function) -> Picture:
    return {"values": [g(z) for z in Z.tolist()]}


def tuning(cosine: Function) -> Picture:
    return {"values": [cosine(x, PREFERRED) for x in INPUT_LENGTH * geometry.direction(ANGLES)]}


def _path(run: Run, steps: int) -> Picture:
    """A run that diverges, or gets no answer, stays where it last was."""
    return {"values": [run.at(seen).weights for seen in range(steps + 1)], "end": min(run.end, steps)}


def descent(descend: Function) -> Picture:
    def step(w: Array, _: Part) -> None:
        w[0] = descend(float(w[0]), DESCENT_ETA)

    return _path(Run(step, [0.0]), DESCENT_STEPS)


def updates(update: Function, rule: Rule) -> Picture:
    examples = list(zip(POINTS.X, rule.recode(POINTS.y).astype(int).tolist(), strict=True))

    def step(weights: Array, part: Part) -> None:
        for x, y in examples[part.places]:
            weights[:-1], weights[-1] = update(weights[:-1], float(weights[-1]), x, y, ETA)

    return _path(Run(step, np.zeros(3), len(examples)), PASSES * len(examples))


def training(train: Function) -> Picture:
    """It tells only where each pass ends."""
    y = PERCEPTRON.recode(POINTS.y)
    ends = [np.zeros(3), *(np.append(*train(POINTS.X, y, ETA, passes)) for passes in range(1, PASSES + 1))]
    return {"values": [ends[seen // len(y)] for seen in range(PASSES * len(y) + 1)], "end": PASSES * len(y)}


def switches(xor: Function) -> Picture:
    return {"values": [xor(*case) for case in input_cases(2).astype(int).tolist()]}


def blame(hidden_errors: Function) -> Picture:
    return {"values": [hidden_errors(OUTPUT_ERROR, W_OUT, np.array([0.5, z])) for z in Z_HIDDEN.round(1)]}


def _network(weights: Array, g: Activation) -> Network:
    hidden, output = weights[: 3 * HIDDEN].reshape(HIDDEN, 3), weights[np.newaxis, 3 * HIDDEN :]
    return Network([Neuron.from_weights(hidden, g), Neuron.from_weights(output, SIGMOID)])


def _train_network(g: Activation) -> Picture:
    X, y = XOR_POINTS

    def step(weights: Array, part: Part) -> None:
        network = _network(weights, g)
        for batch in range(part.places.start, part.places.stop):
            rows = slice(batch * BATCH, (batch + 1) * BATCH)
            network.learn(X[rows], y[rows, np.newaxis], NETWORK_ETA)
        weights[:] = np.concatenate([np.column_stack([layer.w, layer.b]).ravel() for layer in network.layers])

    run = Run(step, Chance(3).uniform(4 * HIDDEN + 1, -1, 1), len(y) // BATCH)
    trained = _network(run.at(NETWORK_PASSES * run.per_pass).weights, g)
    right = accuracy(y, trained.forward(X)[0][-1].ravel())
    return {"outputs": trained.output(GRID)[..., 0].round(2), "accuracy": right, "diverged": run.diverged}


@cache
def _accuracy_with_relu() -> float:
    return _train_network(RELU)["accuracy"]


def own_activation(function: Function) -> Picture:
    def one(z: float) -> float:
        try:
            return function(z) if math.isfinite(z) else math.nan
        except OverflowError:
            return math.nan

    def value(z: Array) -> Array:
        return np.reshape([one(each) for each in z.ravel().tolist()], z.shape)

    def slope(z: Array) -> Array:
        return (value(z + NUDGE) - value(z - NUDGE)) / (2 * NUDGE)

    trained = _train_network(Activation("Yours", value, slope))
    return {"values": value(Z), "slopes": slope(Z), **trained, "relu": _accuracy_with_relu()}


def _race(error_of: ErrorTerm, targets: Numbers, points: datasets.Points, eta: float, passes: int) -> Picture:
    inputs = with_bias_input(points.X)
    examples = list(zip(inputs, targets.tolist(), strict=True))

    def step(weights: Array, part: Part) -> None:
        try:
            learn(weights, examples[part.places], error_of, eta)
        except OverflowError:
            raise DivergedError from None

    run = Run(step, np.zeros(3), len(examples), score=lambda weights: accuracy(points.y, inputs @ weights))
    moments = run.checkpoints(passes * len(examples))
    return {"weights": moments[-1].weights, "accuracy": [moment.score for moment in moments], "diverged": run.diverged}


def own_rule(error: Function, data: str, eta: float, passes: int) -> Picture:
    points = RACE_DATA[data]
    rivals = {name: _race(rule.error, rule.recode(points.y), points, eta, passes) for name, rule in RULES.items()}
    return {"yours": _race(error, PERCEPTRON.recode(points.y), points, eta, passes), **rivals}
