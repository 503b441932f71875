import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.core.chance import Chance
from neuronlab.demos.tuning import model as templates
from neuronlab.demos.tuning.model import SIDE, grating, turned
from neuronlab.maths.geometry import direction

degrees = st.integers(-360, 720)


@given(degrees, degrees)
def test_two_pixels_respond_with_the_cosine(preferred, angle):
    assert direction(preferred) @ direction(preferred + angle) == pytest.approx(np.cos(np.radians(angle)))


@given(degrees, degrees)
def test_gratings_respond_as_the_integral_over_an_endless_picture_does(preferred, angle):
    sharpness = (2 * np.pi * templates.SPREAD / templates.WAVELENGTH) ** 2 / 2
    expected = np.sinh(sharpness * np.cos(np.radians(angle))) / np.sinh(sharpness)
    assert grating(preferred) @ grating(preferred + angle) == pytest.approx(expected, abs=0.002)


def test_stripes_start_upright_and_turn_anticlockwise():
    upright = grating(0).reshape(SIDE, SIDE)
    assert (np.sign(upright) == np.sign(upright[0])).all()
    assert grating(90).reshape(SIDE, SIDE) == pytest.approx(np.rot90(upright))
    assert grating(180) == pytest.approx(-grating(0))


@given(degrees, st.integers(0, 1000))
def test_no_picture_of_the_same_length_beats_the_template(preferred, seed):
    w = grating(preferred)
    rivals = templates.unit(w + 0.01 * Chance(seed).normal((20, SIDE * SIDE)))
    assert (rivals @ w).max() < w @ w == pytest.approx(1)


@given(st.sampled_from([direction, grating]), degrees)
def test_the_table_holds_the_same_patterns(pattern, angle):
    assert np.allclose(turned(pattern, angle), pattern(angle))
