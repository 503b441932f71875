import pytest

from tests.browser.lab import SETTINGS


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sample(1)
def test_turning_the_input_by_keyboard(visit, setting):
    lab = visit("tuning.html#angle=60", setting)
    assert lab.read("response") == 0.5
    angle = lab.slider("Angle")
    angle.press("Home")
    assert lab.read("response") == 1
    lab.slider("Input length").press("End")
    assert lab.read("response") == 2
    angle.press("End")
    assert (lab.read("response"), lab.fragment) == (0, "angle=180&length=2")


@pytest.mark.sample(0)
def test_the_curve_a_sweep_and_the_grating(visit):
    lab = visit("tuning.html")
    assert [lab.follow(f"angle={angle}").read("response") for angle in (0, 60, 90, 120, 180)] == [1, 0.5, 0, 0, 0]
    lab.follow("view=grating&g=linear")
    assert lab.read("response") == 0.351
    lab.press("Run")
    lab.frame.wait_for_function("document.querySelector('[data-readout=response]').textContent === '-1'")
    lab.button("Run").wait_for()
    assert lab.slider("Angle").input_value() == "180"
