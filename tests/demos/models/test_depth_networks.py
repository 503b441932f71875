import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core.activations import ACTIVATIONS, LEAKY_RELU, LINEAR, RELU, SIGMOID
from neuronlab.core.losses import squared_error
from neuronlab.core.network import Network
from neuronlab.core.neuron import Neuron
from neuronlab.demos.depth import model as depth
from neuronlab.demos.depth.model import CURVES, collapsed, in_a_row, join_pieces, slopes_passed_back, train_through

X = np.linspace(-2, 2, 81)
COLUMN = X[:, np.newaxis]
number = st.floats(-3, 3)
smooth_at = st.sampled_from([-1.5, -0.5, 0.5, 1.5])
sloped = st.sampled_from([g for g in ACTIVATIONS.values() if not g.yes_or_no])


def pair(g):
    return in_a_row(2, 1, g, 3, -4)


def trained(g, *settings):
    """The weights after each pass, and on how many examples they are active."""
    run = train_through(g, *settings)
    path = np.array([moment.weights for moment in run.checkpoints(run.end)])
    assert not run.diverged
    return path, depth.losses_and_activity(g, path)[1]


def test_two_linear_neurons_are_one():
    twin = collapsed(pair(LINEAR))
    assert (*twin.w, twin.b) == (6, -1)
    assert pair(LINEAR).output(COLUMN) == pytest.approx(6 * X - 1)


def test_a_relu_between_them_bends_the_line():
    assert pair(RELU).output([[-2], [-0.5], [0], [1]]).tolist() == [-4, -4, -1, 5]


@given(st.lists(st.tuples(number, number, number), min_size=1, max_size=8), number)
def test_any_number_of_linear_neurons_is_one(neurons, c):
    w, b, v = np.array(neurons).T
    network = Network([Neuron(w[:, np.newaxis], b, LINEAR), Neuron(v, c, LINEAR)])
    twin = collapsed(network)
    assert [*twin.w, twin.b] == pytest.approx(np.polyfit(X, network.output(COLUMN), 1), abs=1e-9)


@given(st.sampled_from(list(CURVES.values())), st.integers(1, 16))
def test_relus_join_the_corners_with_straight_pieces(curve, count):
    corners = np.linspace(-2, 2, count + 1)
    assert join_pieces(curve, corners).output(COLUMN) == pytest.approx(np.interp(X, corners, curve(corners)))


@pytest.mark.parametrize(("count", "gap"), [(2, 0.5), (4, 0.125), (8, 0.03125)])
def test_twice_the_pieces_quarter_the_gap_to_a_parabola(count, gap):
    y = join_pieces(CURVES["bowl"], np.linspace(-2, 2, count + 1)).output(COLUMN)
    assert depth.largest_gap(y, CURVES["bowl"](X)) == pytest.approx(gap)


def test_ten_sigmoids_pass_on_a_millionth_and_active_relus_everything():
    assert f"{slopes_passed_back(SIGMOID, 1, 0, 10)[-1]:.1e}" == "9.5e-07"
    assert slopes_passed_back(RELU, 1, 0.5, 10).tolist() == [1] * 11
    assert slopes_passed_back(RELU, 1, -0.5, 2).tolist() == [1, 0, 0]


@given(sloped, st.floats(0.5, 2), smooth_at, st.integers(1, 4))
def test_the_slope_passed_back_matches_a_nudge_through_a_real_chain(g, w, z, layers):
    def chain(nudge):
        a, resting = nudge, 0.0
        for _ in range(layers):
            bias = z - w * resting
            a, resting = g(w * a + bias), g(z)
        return a

    assert slopes_passed_back(g, w, z, layers)[-1] == pytest.approx((chain(1e-5) - chain(-1e-5)) / 2e-5, rel=1e-4)


@given(sloped, number, smooth_at)
def test_the_error_through_g_is_minus_the_slope_of_the_loss(g, y, z):
    above, below = (squared_error(y, g(z + nudge)) for nudge in (1e-5, -1e-5))
    assert depth.error_through(g)(y, z) == pytest.approx((below - above) / 2e-5, abs=1e-6)


@given(st.floats(-2, 0.5), st.floats(-3, -1.1))
def test_a_dead_relu_never_moves_and_a_leaky_one_recovers(w, b):
    (dead, never), (leaky, active) = (trained(g, w, b, 0.1, 100) for g in (RELU, LEAKY_RELU))
    assert (dead == (w, b)).all()
    assert not never.any()
    assert (active[0], active[-1]) == (0, 8)
    assert leaky[-1] == pytest.approx([0.5, 0.5], abs=0.01)


def test_one_large_step_can_kill_a_live_relu():
    assert trained(RELU, 2, 2, 0.1, 40)[1][-1] == 8
    assert trained(RELU, 2, 2, 0.5, 40)[1][[0, 1, -1]].tolist() == [8, 0, 0]


@given(st.sampled_from([RELU, LEAKY_RELU]), st.floats(-2, 2), st.floats(-3, 2), st.floats(0.01, 0.6))
def test_training_through_a_relu_stays_in_bounds(g, w, b, eta):
    assert np.abs(trained(g, w, b, eta, 40)[0]).max() < 20


@pytest.mark.parametrize(
    ("name", "corners", "heights"),
    [
        ("ramp", [-1, 2], [0, 1.5]),
        ("step", [-0.5, 0], [0, 1]),
        ("bump", [-1, 0, 1], [0, 1, 0]),
        ("roof", [-1.5, 0, 2], [0, 1.5, -0.5]),
        ("dip", [-1, 0, 2], [0, -1, 1]),
        ("slide", [-1, 1], [0, -1]),
    ],
)
def test_the_targets_to_build_by_hand(name, corners, heights):
    assert depth.SHAPES[name].output(COLUMN) == pytest.approx(np.interp(X, corners, heights))
