import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special
from sklearn.linear_model import LogisticRegression, SGDClassifier, SGDRegressor

from neuronlab.core.activations import sigmoid
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import REGRESSION, SOFTMAX_REGRESSION
from neuronlab.demos.outputs.model import (
    CROSS_ENTROPY,
    KINDS,
    SQUARED_SIGMOID,
    STEPS,
    Racer,
    Training,
    logit,
    steps_to_cross,
    winning_region,
)
from neuronlab.maths.geometry import Box

NUDGE = 1e-5
sums = st.floats(-8, 8)


def race(rule, start, eta):
    return Racer(rule, start, eta).sums(STEPS)


@pytest.mark.parametrize(("p", "loss"), [(0.5, 0.69), (0.1, 2.30), (0.01, 4.61)])
def test_cross_entropy_is_the_surprise(p, loss):
    assert CROSS_ENTROPY.loss(1, logit(p)) == pytest.approx(loss, abs=0.005)
    assert CROSS_ENTROPY.loss(0, logit(1 - p)) == pytest.approx(loss, abs=0.005)


@pytest.mark.parametrize("rule", [REGRESSION, CROSS_ENTROPY, SQUARED_SIGMOID], ids=lambda rule: rule.label)
@given(y=st.sampled_from([0.0, 1.0]), z=sums)
def test_the_error_is_the_downhill_slope_of_the_loss(rule, y, z):
    slope = (rule.loss(y, z + NUDGE) - rule.loss(y, z - NUDGE)) / (2 * NUDGE)
    assert rule.error(y, z) == pytest.approx(-slope, abs=1e-8)


@given(st.integers(0, 2), st.tuples(sums, sums, sums))
def test_each_class_has_the_error_of_its_own_score(right, scores):
    y, z, nudges = np.eye(3)[right], np.array(scores), NUDGE * np.eye(3)
    assert SOFTMAX_REGRESSION.loss(y, z) == pytest.approx(-special.log_softmax(z)[right])
    slopes = (SOFTMAX_REGRESSION.loss(y, z + nudges) - SOFTMAX_REGRESSION.loss(y, z - nudges)) / (2 * NUDGE)
    assert SOFTMAX_REGRESSION.error(y, z).ravel() == pytest.approx(-slopes, abs=1e-8)


@pytest.mark.parametrize(
    ("kind", "model"),
    [
        ("yesno", SGDClassifier(loss="perceptron")),
        ("number", SGDRegressor()),
        ("probability", SGDClassifier(loss="log_loss")),
    ],
)
def test_training_matches_scikit_learn(kind, model):
    training = Training(KINDS[kind], 0.1)
    model.set_params(penalty=None, learning_rate="constant", eta0=0.1, max_iter=1, tol=None, shuffle=False)
    model.fit(training.X[training.order], training.y[training.order])
    trained = training.after(STEPS)
    assert [*trained.w, trained.b] == pytest.approx([*model.coef_.ravel(), *model.intercept_], abs=1e-9)


def test_the_threshold_ends_with_no_mistakes():
    training = Training(KINDS["yesno"], 0.1)
    assert (training.losses(0)[0], training.losses(STEPS)[STEPS]) == (1, 0)


def test_softmax_names_penguins_about_as_well_as_scikit_learn():
    training = Training(KINDS["classes"], 0.1)
    species = training.y.argmax(axis=1)
    best = LogisticRegression().fit(training.X, species).score(training.X, species)
    assert training.share_right(STEPS) > best - 0.02


@given(st.lists(st.integers(0, STEPS), max_size=4), st.integers(0, STEPS))
def test_a_step_is_the_same_however_it_is_reached(detours, goal):
    training = Training(KINDS["number"], 0.1)
    for steps in detours:
        training.after(steps)
    assert training.losses(goal) == Training(KINDS["number"], 0.1).losses(goal)


def test_a_runaway_stops_while_its_numbers_are_finite():
    training = Training(KINDS["number"], 1.0)
    losses = training.losses(STEPS)
    assert max(losses) < STEPS
    assert np.isfinite(list(losses.values())).all()


def test_the_first_step_of_the_race_by_hand():
    p = 1 / (1 + np.exp(4))
    assert sigmoid(-4.0) == pytest.approx(p)
    assert race(CROSS_ENTROPY, -4, 0.5)[:2] == pytest.approx([-4, -4 + 0.5 * (1 - p)])
    assert race(SQUARED_SIGMOID, -4, 0.5)[:2] == pytest.approx([-4, -4 + 0.5 * (1 - p) * p * (1 - p)])
    assert steps_to_cross(race(SQUARED_SIGMOID, -6, 0.1)) is None


@given(st.lists(st.integers(0, STEPS), max_size=4), st.integers(0, STEPS))
def test_the_race_is_the_same_however_it_is_reached(detours, goal):
    racer = Racer(CROSS_ENTROPY, -4, 0.5)
    for steps in detours:
        racer.sums(steps)
    by_hand = [-4]
    for _ in range(goal):
        by_hand.append(by_hand[-1] + 0.5 * special.expit(-by_hand[-1]))
    assert racer.sums(goal) == pytest.approx(by_hand)


def area(corners):
    x, y = corners.T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


@given(st.integers(10, STEPS))
def test_the_classes_share_out_the_plane(steps):
    neurons = Training(KINDS["classes"], 0.3).after(steps)
    regions = [winning_region(neurons, winner, Box(-3, 3, -3, 3)) for winner in range(3)]
    assert sum(map(area, regions)) == pytest.approx(36)
    assert [neurons.z(region.mean(axis=0)).argmax() for region in regions] == [0, 1, 2]


def test_before_training_no_class_wins_anywhere():
    assert len(winning_region(Neuron(np.zeros((3, 2)), np.zeros(3)), 0, Box(-3, 3, -3, 3))) == 0
