import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression, SGDRegressor

from neuronlab.demos.descent.model import (
    FAR,
    bowl,
    bowl_slope,
    bowl_tangent,
    descend,
    noisy_line,
    progress,
    progress_by_example,
)

LINE = noisy_line()
weight = st.floats(-4, 4)
weights = st.tuples(weight, weight).map(np.array)


def path_of(run):
    return np.array([moment.weights for moment in run.checkpoints(run.end)])


def descended(*settings):
    return path_of(descend(*settings))


def by_example(*settings):
    return path_of(LINE.descend_by_example(*settings))


@pytest.mark.parametrize(
    ("eta", "path"),
    [(0.1, [0, 0.4, 0.72, 0.976]), (0.5, [0, 2, 2, 2]), (1, [0, 4, 0, 4]), (1.1, [0, 4.4, -0.88, 5.456])],
)
def test_steps_on_the_bowl_worked_by_hand(eta, path):
    assert descended(bowl_slope, 0, eta, 3) == pytest.approx(path)


@given(weight)
def test_the_bowls_slope_and_tangent_match_finite_differences(w):
    assert bowl_slope(w) == pytest.approx((bowl(w + 1e-5) - bowl(w - 1e-5)) / 2e-5, abs=1e-6)
    assert bowl_tangent(w, w + 1e-4) == pytest.approx(bowl(w + 1e-4), abs=1e-7)


@given(weights)
def test_the_gradient_matches_finite_differences(at):
    nudges = 1e-5 * np.eye(2)
    assert LINE.gradient(at) == pytest.approx((LINE.loss(at + nudges) - LINE.loss(at - nudges)) / 2e-5, abs=1e-6)


@given(st.floats(0.2, 20))
def test_a_contour_is_level_and_the_gradient_crosses_it_squarely(level):
    contour = LINE.contour(level)
    assert LINE.loss(contour) == pytest.approx(level)
    along = contour[2:] - contour[:-2]
    assert (along * LINE.gradient(contour[1:-1])).sum(axis=1) == pytest.approx(0, abs=1e-9)


@given(weights)
def test_whole_set_steps_end_at_the_least_squares_line(start):
    fitted = LinearRegression().fit(LINE.inputs[:, :1], LINE.y)
    assert LINE.lowest() == pytest.approx([fitted.coef_[0], fitted.intercept_])
    assert descended(LINE.gradient, start, 0.5, 120)[-1] == pytest.approx(LINE.lowest(), abs=1e-5)


def test_one_example_steps_match_scikit_learn():
    order = LINE.order(3)
    theirs = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.1, shuffle=False, max_iter=1, tol=None)
    theirs.fit(LINE.inputs[order, :1], LINE.y[order], coef_init=[-1.0], intercept_init=[2.0])
    assert by_example((-1, 2), 0.1, order)[-1] == pytest.approx([*theirs.coef_, *theirs.intercept_])
    assert sorted(order[:12]) == sorted(order[12:24]) == list(range(12))


@given(weights)
def test_a_whole_set_step_is_the_mean_of_the_one_example_steps(start):
    each = [by_example(start, 0.1, np.array([i]))[1] for i in range(12)]
    assert descended(LINE.gradient, start, 0.1, 1)[1] == pytest.approx(np.mean(each, axis=0))


def test_the_largest_eta_parts_settling_from_running_away():
    settles, runs = (descended(LINE.gradient, (-1, -1), LINE.largest_eta() * share, 2000) for share in (0.99, 1.01))
    assert settles[-1] == pytest.approx(LINE.lowest())
    assert np.abs(runs[-1]).max() > FAR >= np.abs(runs[:-1]).max()


@given(weights, st.floats(0.01, 50))
def test_no_walk_reaches_infinity(start, eta):
    assert np.isfinite(descended(LINE.gradient, start, eta, 300)).all()
    assert np.isfinite(by_example(start, eta, LINE.order(10))).all()


@pytest.mark.parametrize(
    ("eta", "steps", "name"),
    [
        (0.1, 0, "ready"),
        (0.01, 5, "crawling"),
        (0.1, 3, "descending"),
        (0.1, 40, "arrived"),
        (0.5, 1, "arrived"),
        (0.8, 1, "overshooting"),
        (1, 99, "bouncing"),
        (1.01, 1, "diverging"),
    ],
)
def test_a_walk_is_named_for_what_it_does(eta, steps, name):
    path = descended(bowl_slope, 0, eta, steps)
    assert progress(bowl(path), bowl_slope(path), 0.5) == name


def test_one_example_steps_jitter_at_a_small_eta_and_diverge_at_a_large_one():
    def names(eta):
        losses = LINE.loss(by_example((-1, -1), eta, LINE.order(10)))
        return [progress_by_example(losses[: n + 1]) for n in range(len(losses))]

    assert set(names(0.1)) == {"ready", "descending", "jittering"}
    assert names(1.2)[-1] == "flung"
