import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.svm import LinearSVC

from neuronlab.core.learning import with_bias_input
from neuronlab.core.rules import RULES
from neuronlab.demos.training.learner import Learner
from neuronlab.demos.training.novikoff import best_separation, mistake_bound
from neuronlab.maths import datasets


def test_the_bound_by_hand():
    best = best_separation(np.array([[1.0, 2.0], [-1.0, 2.0]]), np.array([1, 0]))
    assert (best.margin, best.radius) == pytest.approx((1, math.sqrt(5)))
    assert mistake_bound(best, np.zeros(2), eta=0.3) == pytest.approx(5)
    # (-2 + M)² = 4 + 5M
    assert mistake_bound(best, np.array([-1.0, 0.0]), eta=0.5) == pytest.approx(9)


@pytest.mark.parametrize("seed", range(4))
def test_the_margin_is_a_hard_support_vector_machines(seed):
    X, y = datasets.two_clouds(40, 0.3, seed)
    inputs = with_bias_input(X)
    machine = LinearSVC(C=1e4, loss="hinge", fit_intercept=False, tol=1e-9, max_iter=10**6).fit(inputs, y)
    assert best_separation(inputs, y).margin == pytest.approx(1 / np.linalg.norm(machine.coef_), rel=1e-5)


@settings(max_examples=200)
@given(
    st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3), st.booleans()), min_size=1, max_size=8), st.booleans()
)
def test_separability_agrees_with_a_linear_programme_even_on_repeated_and_collinear_points(rows, bias):
    table = np.array(rows, dtype=float)
    inputs, y = with_bias_input(table[:, :2] * 0.37, bias), table[:, 2]
    solved = linprog(np.zeros(3), -(2 * y - 1)[:, None] * inputs, -np.ones(len(y)), bounds=(None, None))
    assert (best_separation(inputs, y) is not None) == solved.success


@given(st.integers(0, 999), st.floats(0.1, 1), st.floats(0.01, 1), st.sampled_from([0, 1]))
def test_the_perceptron_stops_within_the_bound(seed, gap, eta, spread):
    X, y = datasets.two_clouds(30, gap, seed)
    inputs, start = with_bias_input(X), spread * np.random.default_rng(seed).normal(size=3)
    learner = Learner(inputs, y, RULES["perceptron"], eta, start)
    assert learner.at(10**6).mistakes <= mistake_bound(best_separation(inputs, y), start, eta)
    assert learner.at(10**6).has_ended
