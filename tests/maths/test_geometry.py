import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.spatial import ConvexHull, distance
from scipy.spatial.transform import Rotation

from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary import model as boundary
from neuronlab.maths import geometry
from neuronlab.maths.geometry import Box

BOX = Box(-2, 4, -1, 3)
number = st.integers(-60, 60).map(lambda tenths: tenths / 10)
pair, triple = st.tuples(number, number), st.tuples(number, number, number)


def area(corners):
    """By the shoelace formula, which is right only when the corners are in order."""
    x, y = corners.T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


def test_the_worked_example():
    w, x = (3, 4), (2, 1)
    assert geometry.length(w) == 5
    assert geometry.projection(w, x) == 2
    assert geometry.offset(w, -5) == 1
    assert geometry.angle(w, x) == pytest.approx(26.57, abs=0.005)
    assert geometry.along(w, 1) == pytest.approx([0.6, 0.8])


@given(pair, pair)
def test_the_cosine_is_scipys(w, x):
    assume(any(w) and any(x))
    assert geometry.cosine(w, x) == pytest.approx(1 - distance.cosine(w, x))
    assert geometry.projection(w, x) == pytest.approx(geometry.length(x) * geometry.cosine(w, x))


@given(pair, st.integers(1, 9))
def test_rounding_never_spoils_the_angle_between_parallel_vectors(w, times):
    assume(any(w))
    assert geometry.angle(w, np.multiply(w, times)) == pytest.approx(0, abs=1e-5)
    assert geometry.angle(w, np.multiply(w, -times)) == pytest.approx(180, abs=1e-5)


@given(st.integers(0, 359))
def test_heading_undoes_direction(degrees):
    assert geometry.heading(3 * geometry.direction(degrees)) == pytest.approx(degrees)


def test_an_arc_takes_the_short_way_across_the_first_axis():
    assert geometry.arc((2, -2), (3, 3), points=3) == pytest.approx(geometry.direction([-45, 0, 45]))


def test_zero_weights_have_no_boundary():
    w = (0, 0)
    assert not geometry.has_boundary(w)
    assert [geometry.angle(w, (1, 2)), geometry.projection(w, (1, 2)), geometry.offset(w, 1)] == [None] * 3
    assert geometry.boundary_line(w, 0, BOX).shape == (0, 2)
    assert boundary.cube_section((0, 0, 0), 0).shape == (0, 3)


@pytest.mark.parametrize(("b", "areas"), [(1, [24, 0]), (0, [24, 0]), (-1, [0, 24])])
def test_with_zero_weights_the_bias_decides_everywhere(b, areas):
    assert [area(side) for side in geometry.cut((0, 0), b, BOX)[1:]] == areas


@pytest.mark.parametrize(
    ("w", "b", "ends"),
    [
        ((1, 0), -1, [[1, -1], [1, 3]]),
        ((0, -2), 4, [[-2, 2], [4, 2]]),
        ((2, -3), 1, [[-2, -1], [4, 3]]),
        ((1, 0), 2, [[-2, -1], [-2, 3]]),
        ((1, 1), -7, []),
        ((1, 1), 50, []),
        ((1e300, 0), -1e300, [[1, -1], [1, 3]]),
        ((math.inf, 1), 0, []),
        ((math.nan, 1), 0, []),
    ],
    ids=["upright", "level", "diagonal", "on an edge", "touching", "outside", "huge", "overflowed", "not a number"],
)
def test_the_line_is_clipped_to_the_box(w, b, ends):
    assert geometry.boundary_line(w, b, BOX).tolist() == ends


@given(pair, number)
def test_the_line_has_z_zero_and_is_perpendicular_to_w(w, b):
    ends = geometry.boundary_line(w, b, BOX)
    assume(len(ends))
    assert ends @ w + b == pytest.approx([0, 0], abs=1e-9)
    assert geometry.angle(w, ends[1] - ends[0]) == pytest.approx(90)
    assert geometry.projection(w, ends[0]) == pytest.approx(geometry.offset(w, b))


@given(pair, number)
def test_the_half_planes_share_the_box_as_the_neuron_does(w, b):
    _, on, off = geometry.cut(w, b, BOX)
    grid = np.stack(np.meshgrid(np.linspace(-2, 4, 200), np.linspace(-1, 3, 200)), axis=-1)
    assert area(on) + area(off) == pytest.approx(24)
    assert area(on) / 24 == pytest.approx(Neuron(np.array(w), b).fires(grid).mean(), abs=0.01)


@pytest.mark.parametrize(("threshold", "corners"), [(-1, 0), (0, 1), (0.5, 3), (1, 3), (1.5, 6), (4, 0)])
def test_equal_weights_cut_triangles_and_a_hexagon(threshold, corners):
    assert len(boundary.cube_section((1, 1, 1), -threshold)) == corners


@given(triple, number)
def test_the_section_lies_in_the_plane_with_its_corners_in_order(w, b):
    corners = boundary.cube_section(w, b)
    assume(len(corners) > 2)
    assert corners @ w + b == pytest.approx(0, abs=1e-9)
    assert corners.min() >= 0 and corners.max() <= 1
    flat = corners @ np.linalg.svd([w])[2][1:].T
    assert area(flat) == pytest.approx(ConvexHull(flat).volume)


@given(st.integers(-180, 180), st.integers(-90, 90))
def test_turning_the_cube_is_scipys_rotation(turn, tilt):
    expected = Rotation.from_euler("zx", [turn, tilt - 90], degrees=True).apply(boundary.CUBE - 0.5)
    assert boundary.seen_from(boundary.CUBE, turn, tilt) == pytest.approx(expected)
