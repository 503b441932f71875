import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core.activations import ACTIVATIONS
from neuronlab.core.losses import squared_error
from neuronlab.demos.depth import model as depth
from neuronlab.demos.depth.model import CURVES, Network, join_pieces, slopes_passed_back, train_through

X = np.linspace(-2, 2, 81)
number = st.floats(-3, 3)
smooth_at = st.sampled_from([-1.5, -0.5, 0.5, 1.5])
sloped = st.sampled_from(["sigmoid", "tanh", "relu", "leaky", "gelu", "linear"])


def pair(g):
    return Network(np.array([2.0]), np.array([1.0]), np.array([3.0]), -4, g)


def test_two_linear_neurons_are_one():
    assert pair("linear").collapsed() == (6, -1)
    assert pair("linear").output(X) == pytest.approx(6 * X - 1)


def test_a_relu_between_them_bends_the_line():
    assert pair("relu").output(np.array([-2, -0.5, 0, 1])).tolist() == [-4, -4, -1, 5]


@given(st.lists(st.tuples(number, number, number), min_size=1, max_size=8), number)
def test_any_number_of_linear_neurons_is_one(neurons, c):
    network = Network(*np.array(neurons).T, c, "linear")
    assert network.collapsed() == pytest.approx(np.polyfit(X, network.output(X), 1), abs=1e-9)


@given(st.sampled_from(list(CURVES.values())), st.integers(1, 16))
def test_relus_join_the_corners_with_straight_pieces(curve, count):
    corners = np.linspace(-2, 2, count + 1)
    assert join_pieces(curve, -2, 2, count).output(X) == pytest.approx(np.interp(X, corners, curve(corners)))


@pytest.mark.parametrize(("count", "gap"), [(2, 0.5), (4, 0.125), (8, 0.03125)])
def test_twice_the_pieces_quarter_the_gap_to_a_parabola(count, gap):
    assert depth.largest_gap(join_pieces(CURVES["bowl"], -2, 2, count), CURVES["bowl"], X) == pytest.approx(gap)


def test_ten_sigmoids_pass_on_a_millionth_and_active_relus_everything():
    assert f"{slopes_passed_back('sigmoid', 1, 0, 10)[-1]:.1e}" == "9.5e-07"
    assert slopes_passed_back("relu", 1, 0.5, 10).tolist() == [1] * 11
    assert slopes_passed_back("relu", 1, -0.5, 2).tolist() == [1, 0, 0]


@given(sloped, st.floats(0.5, 2), smooth_at, st.integers(1, 4))
def test_the_slope_passed_back_matches_a_nudge_through_a_real_chain(g, w, z, layers):
    def chain(nudge):
        a, resting = nudge, 0.0
        for _ in range(layers):
            bias = z - w * resting
            a, resting = ACTIVATIONS[g].value(w * a + bias), ACTIVATIONS[g].value(z)
        return a

    assert slopes_passed_back(g, w, z, layers)[-1] == pytest.approx((chain(1e-5) - chain(-1e-5)) / 2e-5, rel=1e-4)


@given(sloped, number, smooth_at)
def test_the_error_through_g_is_minus_the_slope_of_the_loss(g, y, z):
    above, below = (squared_error(y, ACTIVATIONS[g].value(z + nudge)) for nudge in (1e-5, -1e-5))
    assert depth.error_through(g)(y, z) == pytest.approx((below - above) / 2e-5, abs=1e-6)


@given(st.floats(-2, 0.5), st.floats(-3, -1.1))
def test_a_dead_relu_never_moves_and_a_leaky_one_recovers(w, b):
    dead, leaky = (train_through(g, w, b, 0.1, 100) for g in ("relu", "leaky"))
    assert (dead.weights == (w, b)).all()
    assert not dead.active.any()
    assert (leaky.active[0], leaky.active[-1]) == (0, 8)
    assert leaky.weights[-1] == pytest.approx([0.5, 0.5], abs=0.01)


def test_one_large_step_can_kill_a_live_relu():
    assert train_through("relu", 2, 2, 0.1, 40).active[-1] == 8
    assert train_through("relu", 2, 2, 0.5, 40).active[[0, 1, -1]].tolist() == [8, 0, 0]


@given(st.sampled_from(["relu", "leaky"]), st.floats(-2, 2), st.floats(-3, 2), st.floats(0.01, 0.6))
def test_training_through_a_relu_stays_in_bounds(g, w, b, eta):
    assert np.abs(train_through(g, w, b, eta, 40).weights).max() < 20
