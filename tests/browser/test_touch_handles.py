"""On a phone, a handle follows the finger in any direction, and anywhere else on a plot the page scrolls."""

import pytest

from tests.browser.lab import TOUCH

UPWARDS = (0, -50)


@pytest.mark.parametrize(
    ("link", "plot", "handle", "way", "setting", "low", "high", "elsewhere"),
    [
        ("boundary.html#w2=1&x1=-2", "plane", (3, 1), UPWARDS, "w2", 2.5, 4, (-3, -3)),
        ("boundary.html#x2=-2", "plane", (2, -2), UPWARDS, "x2", -0.5, 1, (-3, -3)),
        ("boundary.html#view=cube", "cube", (0, 0), UPWARDS, "tilt", -20, 0, (-0.95, -0.95)),
        ("tuning.html#angle=45", "arrows", (1, 0), UPWARDS, "angle", 70, 95, (-1, -1)),
        ("tuning.html#angle=60", "tuning-curve", (60, 0.5), (50, -50), "angle", 85, 110, (150, 1.5)),
        ("activations.html#x=0", "outputs", (0, 0.5), (50, -50), "x", 1.3, 2.6, (-4, 0.9)),
    ],
)
@pytest.mark.sample(1)
def test_a_finger_drags_only_by_a_handle(visit, link, plot, handle, way, setting, low, high, elsewhere):
    lab = visit(link, **TOUCH)
    place, before = lab.frame.locator(f"[data-plot={plot}]"), lab.fragment

    def scrolled_by_swipe(spot, way):
        place.locator("canvas").first.wait_for()
        place.evaluate("plot => plot.scrollIntoView({ block: 'center', behavior: 'instant' })")
        top = lab.page.evaluate("scrollY")
        lab.swipe(lab.on_plot(plot, *spot), way)
        return lab.page.evaluate("scrollY") - top

    assert scrolled_by_swipe(elsewhere, UPWARDS) > 0
    assert lab.fragment == before
    assert scrolled_by_swipe(handle, way) == 0
    assert low <= float(lab.frame.locator(f"input.number[name={setting}]").input_value()) <= high
