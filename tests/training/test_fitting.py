import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import datasets, metrics
from sklearn.linear_model import LinearRegression, LogisticRegression, RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from neuronlab.core.rules import REGRESSION, RULES
from neuronlab.core.scores import confusion, r_squared
from neuronlab.tables.work import finish
from neuronlab.training import fitting

CHANCE = np.random.default_rng(5)
NORMAL = CHANCE.normal(size=(400, 5))
NOISE = CHANCE.normal(size=400)
TABLES = {
    "tumours": datasets.load_breast_cancer(return_X_y=True),
    "skewed units": (np.exp(NORMAL) * [1e-6, 1, 1e3, 1e9, 1] + 1e4, NORMAL[:, :4].sum(axis=1) + NOISE > 0),
    "rare class": (NORMAL, NORMAL[:, 0] + NORMAL[:, 1] + 0.3 * NOISE > 2),
}


def fit(X, y, rule=RULES["logistic"], seed=0):
    return finish(fitting.fit(X, y * 1.0, rule, seed))


def shortfall(X, y, rule, reference):
    gaps = []
    for seed in range(4):
        ours = fit(X, y, rule, seed)
        theirs = make_pipeline(StandardScaler(), reference).fit(X[ours.training_rows], y[ours.training_rows])
        gaps.append(theirs.score(X[ours.heldout_rows], y[ours.heldout_rows]) - ours.heldout)
    return np.mean(gaps)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("rule", RULES)
def test_within_two_points_of_scikit_learn(name, rule):
    # The delta rule solves least squares, which is a weaker classifier however well it is solved.
    reference = RidgeClassifier() if rule == "delta" else LogisticRegression()
    assert shortfall(*TABLES[name], RULES[rule], reference) < 0.02


def test_a_number_is_predicted_as_well_as_by_least_squares():
    assert shortfall(*datasets.load_diabetes(return_X_y=True), REGRESSION, LinearRegression()) < 0.02


@pytest.mark.parametrize("rule", [RULES["logistic"], REGRESSION])
def test_held_out_rows_touch_neither_scaling_nor_training(rule):
    X, y = NORMAL[:60].copy(), (NOISE[:60] > 0) * 1.0
    before = fit(X, y, rule)
    X[before.heldout_rows] = 1e9
    if rule is REGRESSION:
        y[before.heldout_rows] = -50
    after = fit(X, y, rule)
    assert (after.neuron.w.tolist(), after.neuron.b) == (before.neuron.w.tolist(), before.neuron.b)


def test_weights_come_back_in_the_tables_units():
    X = NORMAL[:, :2] * [1000, 0.01] + [5000, 3]
    result = fit(X, X @ [0.002, -300] + 7, REGRESSION)
    assert [*result.neuron.w, result.neuron.b] == pytest.approx([0.002, -300, 7], rel=1e-3)


def test_baselines():
    X, y = NORMAL[:100], (np.argsort(np.argsort(NORMAL[:100, 0])) >= 80) * 1.0
    result = fit(X, y)
    assert result.majority == 0.8
    assert finish(fitting.shuffled_baseline(X, y, result)) <= 0.85 < result.heldout


@given(st.integers(2, 60), st.integers(2, 60), st.integers(0, 99))
def test_a_split_uses_each_row_once_and_each_class_on_both_sides(zeros, ones, seed):
    y = np.repeat([0, 1], [zeros, ones])
    training, heldout = fitting.split(fitting.Chance(seed).order(len(y)), y)
    assert sorted([*training, *heldout]) == list(range(len(y)))
    assert set(y[training]) == set(y[heldout]) == {0, 1}


def test_scores_match_scikit_learn():
    y, z = (NOISE > 0.5) * 1.0, NOISE + NORMAL[:, 0]
    assert confusion(y, z).tolist() == metrics.confusion_matrix(y, z >= 0).tolist()
    assert r_squared(NOISE, z) == pytest.approx(metrics.r2_score(NOISE, z))
    assert r_squared(np.full(3, 0.1), z[:3]) == 0
