"""Backpropagation against a step worked by hand, finite differences and scikit-learn."""

from itertools import pairwise

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier, MLPRegressor, _base

from neuronlab.core import DivergedError, Network, Neuron
from neuronlab.core.activations import ACTIVATIONS, SOFTMAX
from neuronlab.core.neuron import input_cases

IN_SKLEARN = {"sigmoid": "logistic", "tanh": "tanh", "relu": "relu", "linear": "identity"}


def random_case(g, output, outputs=1, seed=0):
    chance, sizes = np.random.default_rng(seed), [2, 4, 3, outputs]
    gs = [g, g, output]
    layers = [
        Neuron(chance.normal(size=(n, m)), chance.normal(size=n), g)
        for (m, n), g in zip(pairwise(sizes), gs, strict=True)
    ]
    labels = np.arange(12) % max(2, outputs)
    return Network(layers), chance.normal(size=(12, 2)), np.eye(outputs)[labels] if outputs > 1 else labels


def test_the_step_worked_by_hand():
    x, hidden = [1, 0.5], Neuron([[1, -1], [0.5, 1]], [0, -0.5], "relu")
    network = Network([hidden, Neuron([[1, -2]], 0, "sigmoid")])
    assert network.backward(*network.forward(x), 1)[0] == pytest.approx([0.6225, -1.2449], abs=5e-5)
    for last in (network.layers[1], Neuron([1, -2], 0, "sigmoid")):
        network = Network([hidden, last])
        after = network.step(x, 1, 0.1)
        assert after.layers[1].w.shape == last.w.shape
        assert after.output(x) == pytest.approx(0.5718, abs=5e-5)
        assert network.output(x) == pytest.approx(0.3775, abs=5e-5)
        assert network.loss([x], [1]) == pytest.approx(0.974, abs=5e-4)


def test_two_relus_make_xor_and_two_linear_neurons_make_one():
    xor = Network([Neuron([[1, 1], [1, 1]], [0, -1], "relu"), Neuron([1, -2], 0, "linear")])
    assert xor.output(input_cases(2)).tolist() == [0, 1, 1, 0]
    chain = Network([Neuron([2], 1, "linear"), Neuron([3], -4, "linear")])
    assert chain.output([[0], [1], [2]]).tolist() == [-1, 5, 11]


@pytest.mark.parametrize("g", ACTIVATIONS)
@pytest.mark.parametrize(("output", "outputs"), [*((name, 1) for name in ACTIVATIONS), ("sigmoid", 2), (SOFTMAX, 3)])
def test_a_step_follows_the_finite_differences_of_the_loss(g, output, outputs):
    network, X, y = random_case(g, output, outputs)
    after, nudge = network.step(X, y, 1), 1e-6
    for old, new in zip(network.layers, after.layers, strict=True):
        for values, stepped in ((old.w, new.w), (old.b, new.b)):
            for place in np.ndindex(values.shape):
                value, losses = values[place], []
                for values[place] in (value - nudge, value + nudge):
                    losses.append(network.loss(X, y))
                values[place] = value
                assert stepped[place] - value == pytest.approx((losses[0] - losses[1]) / (2 * nudge), abs=1e-7)


def lend_to_sklearn(name, monkeypatch):
    """It passes a slope only the outputs, so this remembers the sums that they came from."""
    g, sums = ACTIVATIONS[name], {}

    def value(z):
        sums[id(z)] = z.copy()
        z[:] = g(z)

    def slope(a, delta):
        delta *= g.slope(sums[id(a)])

    monkeypatch.setitem(_base.ACTIVATIONS, "relu", value)
    monkeypatch.setitem(_base.DERIVATIVES, "relu", slope)
    return "relu"


@pytest.mark.parametrize("g", ACTIVATIONS)
@pytest.mark.parametrize(("kind", "output"), [(MLPClassifier, "sigmoid"), (MLPRegressor, "linear")])
@pytest.mark.parametrize("decay", [0, 0.03])
def test_steps_equal_scikit_learns(g, kind, output, decay, monkeypatch):
    network, X, y = random_case(g, output)
    activation = IN_SKLEARN.get(g) or lend_to_sklearn(g, monkeypatch)
    plain = {"solver": "sgd", "momentum": 0, "shuffle": False, "batch_size": 4, "learning_rate_init": 0.01}
    theirs = kind(hidden_layer_sizes=(4, 3), activation=activation, alpha=4 * decay, **plain)
    theirs.partial_fit(X, y, **({"classes": [0, 1]} if kind is MLPClassifier else {}))
    for layer, w, b in zip(network.layers, theirs.coefs_, theirs.intercepts_, strict=True):
        w[:], b[:] = layer.w.T, layer.b
    for _ in range(5):
        theirs.partial_fit(X, y)
        for start in (0, 4, 8):
            network = network.step(X[start : start + 4], y[start : start + 4], 0.01, decay)
    for layer, w, b in zip(network.layers, theirs.coefs_, theirs.intercepts_, strict=True):
        assert layer.w == pytest.approx(w.T, abs=1e-9)
        assert layer.b == pytest.approx(b, abs=1e-9)


def test_what_does_not_fit_is_refused_in_words():
    network, X, y = random_case("linear", "linear")
    with pytest.raises(ValueError, match="at least one layer"):
        Network([])
    with pytest.raises(ValueError, match="A layer of 4 cannot feed neurons with 3 weights"):
        Network(network.layers[::2])
    with pytest.raises(ValueError, match=r"shapes are \(12, 2\) and \(11,\)"):
        network.step(X, y[1:], 0.1)
    with pytest.raises(ValueError, match="missing or infinite"):
        network.step(X * np.nan, y, 0.1)
    with pytest.raises(DivergedError):
        network.step(X, y, 1e300).step(X, y, 1e300)
