import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, special, stats

from neuronlab.core import activations
from neuronlab.core.activations import ACTIVATIONS, gelu, sigmoid, sigmoid_slope, step

# An even count steps over the kink at 0.
Z = np.linspace(-9, 9, 200)


def test_the_sigmoids_worked_values():
    assert (sigmoid(0), sigmoid_slope(0)) == pytest.approx((0.5, 0.25))
    assert round(sigmoid(8), 5) == 0.99966
    assert round(sigmoid(15), 7) == 0.9999997


def test_gelus_lowest_point():
    lowest = optimize.minimize_scalar(gelu, bounds=(-3, 0))
    assert (round(lowest.x, 3), round(lowest.fun, 3)) == (-0.752, -0.170)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("step", np.heaviside(Z, 1)),
        ("sigmoid", special.expit(Z)),
        ("tanh", 2 * special.expit(2 * Z) - 1),
        ("relu", np.where(Z > 0, Z, 0)),
        ("leaky", np.where(Z > 0, Z, Z / 10)),
        ("gelu", Z * stats.norm.cdf(Z)),
        ("linear", Z),
    ],
)
def test_values(name, expected):
    assert ACTIVATIONS[name].value(Z) == pytest.approx(expected)


@pytest.mark.parametrize("name", ACTIVATIONS)
def test_slopes_match_finite_differences(name):
    g, h = ACTIVATIONS[name], 1e-6
    assert g.slope(Z) == pytest.approx((g.value(Z + h) - g.value(Z - h)) / (2 * h), abs=1e-7)


@pytest.mark.parametrize("name", ACTIVATIONS)
@given(z=st.floats(-1e6, 1e6))
def test_one_number_gives_one_finite_number_without_overflow(name, z):
    with np.errstate(over="raise", invalid="raise"):
        results = [ACTIVATIONS[name].value(z), ACTIVATIONS[name].slope(z)]
    assert np.shape(results) == (2,)
    assert np.isfinite(results).all()


def test_a_tie_fires_and_a_near_miss_does_not():
    assert step(np.array([0, 0.1 + 0.7 - 0.8, -0.0001])).tolist() == [1, 1, 0]


@given(st.lists(st.floats(-1000, 1000), min_size=1, max_size=6).map(np.array))
def test_softmax_is_scipys(z):
    assert activations.softmax(z) == pytest.approx(special.softmax(z))
    assert activations.log_softmax(np.stack([z, -z])) == pytest.approx(special.log_softmax([z, -z], axis=1))
