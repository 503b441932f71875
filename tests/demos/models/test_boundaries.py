import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.demos.training.boundaries import branches, firing_region, straight_lines

weights = st.lists(st.integers(-4, 4), min_size=4, max_size=4).map(lambda numbers: np.array(numbers) / 2)


def z(weights, x1, x2):
    return weights[0] * x1 + weights[1] * x2 + weights[2] * x1 * x2 + weights[3]


@given(weights)
def test_the_region_has_the_area_that_fires(weights):
    x, y = firing_region(weights, 2).T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    grid = np.meshgrid(np.linspace(-1.995, 1.995, 400), np.linspace(-1.995, 1.995, 400) + 1e-4)
    assert area == pytest.approx(16 * np.mean(z(weights, *grid) >= 0), abs=0.08)


@given(weights)
def test_z_is_zero_along_each_branch(weights):
    for branch in branches(weights, 2):
        assert z(weights, *branch[np.abs(branch[:, 1]) < 2].T) == pytest.approx(0, abs=1e-8)


def test_straight_lines_leave_out_those_with_nothing_to_draw():
    lines = straight_lines(np.array([[3.0, 4, -5], [0, 0, 0], [0, 0, 1], [1, 0, 99]]), 2.5)
    assert lines == pytest.approx(np.array([[[4.6, -2.2], [-3.4, 3.8]]]))


def test_a_hyperbola_has_two_branches():
    left, right = sorted(branches(np.array([0, 0, 1, -1.0]), 2), key=lambda branch: branch[0, 0])
    assert (left[0].tolist(), right[-1].tolist()) == (pytest.approx([-2, -0.5]), pytest.approx([2, 0.5]))


def test_crossing_lines_are_both_drawn():
    # (x₁ + 1)(x₂ + 1) = 0. The first update from zero always gives such a cross.
    x1, x2 = np.vstack(branches(np.ones(4), 2)).T
    assert np.ptp(x2[np.isclose(x1, -1)]) >= 3.99
    assert np.ptp(x1[np.isclose(x2, -1)]) == 4
