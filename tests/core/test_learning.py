import math
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron, SGDClassifier, SGDRegressor

from neuronlab.core import DivergedError, Rule, losses, train
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import REGRESSION, RULES, SOFTMAX_REGRESSION
from neuronlab.core.scores import accuracy
from neuronlab.maths import datasets


def scikit_learn(X, y, rule, eta, passes, decay=0.0):
    shared = {"eta0": eta, "max_iter": passes, "tol": None, "shuffle": False, "alpha": decay}
    shared["penalty"] = "l2" if decay else None
    if rule == "perceptron":
        model = Perceptron(**shared).fit(X, y)
    elif rule == "delta":
        model = SGDRegressor(learning_rate="constant", **shared).fit(X, 2 * y - 1)
    else:
        model = SGDClassifier(loss="log_loss", learning_rate="constant", **shared).fit(X, y)
    return model.coef_.ravel(), model.intercept_[0]


def naive_twin(X, labels, rule, eta, passes):
    w, b = [0.0] * len(X[0]), 0.0
    for _ in range(passes):
        for x, label in zip(X, labels, strict=True):
            z = sum(wi * xi for wi, xi in zip(w, x, strict=True)) + b
            y = 1 if label else -1
            error = {"perceptron": y * (y * z <= 0), "delta": y - z, "logistic": label - 1 / (1 + math.exp(-z))}[rule]
            w = [wi + eta * error * xi for wi, xi in zip(w, x, strict=True)]
            b += eta * error
    return w, b


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    "make", [datasets.two_clouds, datasets.overlapping_clouds, datasets.xor, datasets.far_outliers]
)
@pytest.mark.parametrize(("eta", "passes", "decay"), [(0.1, 1, 0), (0.01, 30, 0), (0.25, 7, 0), (0.05, 5, 0.1)])
def test_weights_and_bias_equal_scikit_learns(rule, make, eta, passes, decay):
    X, y = make()
    trained = train(X, y, rule=rule, eta=eta, passes=passes, decay=decay)
    w, b = scikit_learn(X, y, rule, eta, passes, decay)
    assert [*trained.w, trained.b] == pytest.approx([*w, b], abs=1e-9)


@given(st.sampled_from(list(RULES)), st.integers(0, 999), st.integers(1, 6), st.floats(0.001, 0.1), st.integers(0, 4))
def test_the_loop_equals_its_naive_twin(rule, seed, inputs, eta, passes):
    random = np.random.default_rng(seed)
    X, y = random.normal(size=(12, inputs)), random.integers(2, size=12)
    trained = train(X, y, rule, eta, passes)
    w, b = naive_twin(X.tolist(), y.tolist(), rule, eta, passes)
    assert [*trained.w, trained.b] == pytest.approx([*w, b], abs=1e-12)


@pytest.mark.parametrize(("rule", "step"), [("perceptron", -0.1), ("delta", -0.1), ("logistic", -0.05)])
def test_the_first_update_by_hand(rule, step):
    trained = train([[2, -1]], [0], rule, eta=0.1, passes=1)
    assert [*trained.w, trained.b] == pytest.approx([2 * step, -step, step])


@pytest.mark.parametrize("rule", [*RULES.values(), REGRESSION, SOFTMAX_REGRESSION], ids=lambda rule: rule.label)
@given(seed=st.integers(0, 999))
def test_each_update_is_minus_the_slope_of_its_loss(rule, seed):
    random = np.random.default_rng(seed)
    weights, x = random.normal(size=(3, 4) if rule is SOFTMAX_REGRESSION else 4), random.normal(size=4)
    y = np.eye(3)[seed % 3] if rule is SOFTMAX_REGRESSION else rule.recode(seed % 2)
    nudges = 1e-6 * np.eye(weights.size).reshape(-1, *weights.shape)
    slopes = [(rule.loss(y, (weights + h) @ x) - rule.loss(y, (weights - h) @ x)) / 2e-6 for h in nudges]
    moved = weights.copy()
    learn(moved, [(x, y)], rule.error, eta=1.0)
    assert (weights - moved).ravel() == pytest.approx(slopes, abs=1e-6)


def test_the_delta_rule_on_a_number_is_linear_regression():
    X = np.linspace(-1, 1, 9)[:, np.newaxis]
    weights = np.zeros(2)
    learn(weights, list(zip(with_bias_input(X), 3 * X[:, 0] - 2, strict=True)) * 100, REGRESSION.error, 0.2)
    assert weights == pytest.approx([3, -2])


def test_cross_entropy_never_overflows():
    assert losses.cross_entropy(np.array([1, 1, 0, 1]), np.array([0, -1e4, 1e4, 1e4])) == pytest.approx(
        [math.log(2), 1e4, 1e4, 0]
    )


def test_shuffling_follows_the_seed():
    X, y = datasets.xor()
    first, again, other = (train(X, y, "delta", shuffle=True, seed=seed).w.tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_divergence_is_an_error_and_not_a_nan():
    with pytest.raises(DivergedError, match="η = 1 is too large"):
        train(*datasets.xor(), "delta", eta=1, passes=1000)


@pytest.mark.parametrize("error", [lambda y, z: z - y, lambda y, z: y * np.exp(z * z), lambda y, z: math.nan])
def test_any_rule_is_watched_for_divergence(error):
    with pytest.raises(DivergedError):
        train(*datasets.two_clouds(), Rule("Faulty", error, losses.squared_error))


@pytest.mark.parametrize("rule", ["perceptron", "logistic"])
def test_large_sums_alone_are_not_divergence(rule):
    assert train([[1e5], [-1e5]], [1, 0], rule, eta=1).fires([[1e5], [-1e5]]).tolist() == [True, False]


@pytest.mark.parametrize("eta", [1e-15, 1e-10, 1e-6, 0.001, 0.01, 0.1, 0.3, 1 / 3, 0.7, 1000.1, 1e9 / 7])
def test_the_perceptron_learns_and_in_any_order_and_eta_only_scales_its_weights(eta):
    for rows in permutations([(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1)]):
        X, y = np.array(rows)[:, :2], np.array(rows)[:, 2]
        neuron, exact = train(X, y, eta=eta, passes=20), train(X, y, eta=1, passes=20)
        assert neuron.output(X).tolist() == y.tolist()
        assert [*neuron.w / eta, neuron.b / eta] == pytest.approx([*exact.w, exact.b])


@pytest.mark.parametrize("size", [1e-3, 1e-5, 1e-7])
def test_tiny_inputs_are_not_ties(size):
    X, y = size * np.array([[1.0], [-1.0], [2.0], [-3.0]]), np.array([1, 0, 1, 0])
    neuron, (w, b) = train(X, y), scikit_learn(X, y, "perceptron", 0.1, 10)
    assert [*neuron.w, neuron.b] == pytest.approx([*w, b], rel=1e-9, abs=0)
    assert neuron.output(X).tolist() == neuron.fires(X).tolist() == y.tolist()


@pytest.mark.parametrize("rule", RULES.values())
def test_any_rule_with_its_sign_reversed_is_reported(rule):
    with pytest.raises(DivergedError, match="wrong sign"):
        train(*datasets.two_clouds(), replace(rule, error=lambda y, z: -rule.error(y, z)))


def test_a_tie_fires_and_tied_classes_share_the_credit():
    assert accuracy(np.array([1, 0, 0, 0]), np.array([-3e-17, -3e-17, -1, -1])) == 0.75
    assert accuracy(np.array([0, 2]), np.array([[0.1 + 0.7, 0.8, 0], [0, 1, 2]])) == 0.75


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rule": "hebb"}, "Unknown rule"),
        ({"y": [1]}, "one row for each label"),
        ({"X": [[np.nan], [1]]}, "missing or infinite"),
        ({"y": [-1, 1]}, "0 or 1"),
        ({"eta": 0}, "positive"),
        ({"passes": -1}, "0 or more"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        train(**{"X": [[0], [1]], "y": [0, 1]} | change)
