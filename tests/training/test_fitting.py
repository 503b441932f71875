import numpy as np
import pytest
from sklearn import datasets, metrics
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from neuronlab.core.learning import DivergedError
from neuronlab.core.rules import REGRESSION, RULES, Rule
from neuronlab.core.scores import confusion, r_squared
from neuronlab.tables.work import finish
from neuronlab.training import fitting

CHANCE = np.random.default_rng(5)
NORMAL = CHANCE.normal(size=(400, 5))
NOISE = CHANCE.normal(size=400)
SHAPES = {
    "plain": lambda X: X,
    "correlated": lambda X: X.cumsum(axis=1).cumsum(axis=1),
    "nearly collinear": lambda X: X[:, :1] + 1e-4 * X,
    "collinear": lambda X: np.column_stack([X, X[:, 0] + X[:, 1], np.ones(len(X))]),
    "skewed": lambda X: np.exp(3 * X),
    "badly scaled": lambda X: (X + 1000) * np.logspace(-9, 9, X.shape[1]),
    "powers": lambda X: (3 + X[:, :1]) ** np.arange(1, 7),
}
SIZES = [(30, 2), (400, 12), (40, 150), (150, 90)]


def fit(X, y, rule=RULES["logistic"], seed=0):
    return finish(fitting.fit(X, y * 1.0, rule, seed, is_number=rule is REGRESSION))


def table(shape, size):
    chance = np.random.default_rng(size)
    X = chance.normal(size=size)
    return SHAPES[shape](X), X @ chance.normal(size=size[1]) + chance.normal(size=size[0])


def reference(model, X, y, ours):
    """scikit-learn's sums for every row, from the same training rows."""
    rows = ours.trial.training_rows
    pipeline = make_pipeline(StandardScaler(), model).fit(X[rows], y[rows])
    return getattr(pipeline, "decision_function", pipeline.predict)(X)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_number_is_predicted_as_by_least_squares(shape, size):
    X, y = table(shape, size)
    ours = fit(X, y, REGRESSION)
    held, theirs = ours.trial.heldout_rows, reference(LinearRegression(tol=1e-10), X, y, ours)
    assert ours.settled
    assert ours.heldout == pytest.approx(metrics.r2_score(y[held], theirs[held]), rel=1e-4, abs=1e-4)


@pytest.mark.filterwarnings("ignore:::sklearn")
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", SHAPES)
def test_classes_are_told_apart_as_by_logistic_regression(shape, size):
    X, y = table(shape, size)
    ours = fit(X, y > np.median(y))
    model = LogisticRegression(C=1e8 if ours.is_loose else 1, solver="newton-cholesky", tol=1e-12, max_iter=500)
    held, theirs = ours.trial.heldout_rows, reference(model, X, y > np.median(y), ours)
    assert ours.settled
    assert (ours.z[held] > 0).tolist() == (theirs[held] > 0).tolist()


def test_an_ordinary_table_gets_scikit_learns_defaults():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    ours = fit(X, y)
    assert ours.z == pytest.approx(reference(LogisticRegression(tol=1e-10, max_iter=999), X, y, ours), abs=1e-3)


def test_the_delta_rule_fits_classes_by_least_squares():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    ours = fit(X, y, RULES["delta"])
    assert ours.z == pytest.approx(reference(LinearRegression(), X, 2 * y - 1, ours), abs=1e-6)


@pytest.mark.filterwarnings("ignore:::sklearn")
def test_decay_does_not_hide_the_difference_of_two_similar_inputs():
    before = 80 + 15 * NORMAL[:100, 0]
    X, y = np.column_stack([before, before - NOISE[:100] / 2]), NOISE[:100] > 0
    ours = fit(X, y)
    assert ours.heldout >= 0.95
    assert "use C=1e8" in ours.cautions[0]
    assert ((ours.z > 0) == (reference(LogisticRegression(C=1e8), X, y, ours) > 0)).all()


def test_the_perceptron_has_settled_only_once_it_makes_no_mistake():
    assert fit(NORMAL[:50] + 5 * np.sign(NOISE[:50, None]), NOISE[:50] > 0, RULES["perceptron"]).settled
    assert not fit(NORMAL, NOISE > 0, RULES["perceptron"]).settled


def test_a_rule_with_the_wrong_sign_is_caught():
    with pytest.raises(DivergedError):
        fit(NORMAL, NOISE > 0, Rule("Backwards", lambda y, z: z - y, None))


def test_a_gap_takes_the_mean_of_the_training_rows():
    X = NORMAL[:50].copy()
    X[::2, 0] = np.nan
    trial = fit(X, NOISE[:50] > 0).trial
    assert trial.X[::2, 0] == pytest.approx(np.nanmean(X[trial.training_rows, 0]))


@pytest.mark.parametrize("rule", [RULES["logistic"], REGRESSION])
def test_held_out_rows_touch_neither_scaling_nor_training(rule):
    X, y = NORMAL[:60].copy(), (NOISE[:60] > 0) * 1.0
    before = fit(X, y, rule)
    X[before.trial.heldout_rows] = 1e9
    if rule is REGRESSION:
        y[before.trial.heldout_rows] = -50
    after = fit(X, y, rule)
    assert (after.neuron.w.tolist(), after.neuron.b) == (before.neuron.w.tolist(), before.neuron.b)


def test_weights_come_back_in_the_tables_units():
    X = NORMAL[:, :2] * [1000, 0.01] + [5000, 3]
    result = fit(X, X @ [0.002, -300] + 7, REGRESSION)
    assert [*result.neuron.w, result.neuron.b] == pytest.approx([0.002, -300, 7], rel=1e-8)


def test_a_column_of_tiny_numbers_is_not_taken_for_a_constant():
    assert fit(NORMAL[:, :1] * 1e-34, NORMAL[:, 0], REGRESSION).heldout == pytest.approx(1)


def test_baselines():
    X, y = NORMAL[:100], (np.argsort(np.argsort(NORMAL[:100, 0])) >= 80) * 1.0
    result = fit(X, y)
    assert result.majority == 0.8
    assert finish(fitting.shuffled_baseline(result)) <= 0.85 < result.heldout


def test_scores_match_scikit_learn():
    y, z = (NOISE > 0.5) * 1.0, NOISE + NORMAL[:, 0]
    assert confusion(y, z).tolist() == metrics.confusion_matrix(y, z >= 0).tolist()
    assert r_squared(NOISE, z) == pytest.approx(metrics.r2_score(NOISE, z))
    assert r_squared(np.full(3, 0.1), z[:3]) == 0
