import pytest
from playwright.sync_api import expect

from tests.browser.lab import TOUCH


def test_steps_on_the_bowl(visit):
    lab = visit("descent.html")
    assert [lab.press("Step").read("w") for _ in range(3)] == [0.4, 0.72, 0.976]
    assert lab.follow("eta=0.5").press("Step").read("w") == 2
    lab.follow("eta=1")
    assert [lab.press("Step").read("w") for _ in range(3)] == [4, 0, 4]
    assert "Bouncing" in lab.status
    lab.slider("Learning rate").press("ArrowRight")
    assert "Diverging" in lab.status


def test_a_start_is_picked_on_the_map_and_both_walks_go_down(visit):
    lab = visit("descent.html#view=two&method=both")
    lab.frame.locator("#plot-contours canvas").first.wait_for(state="attached")
    lab.frame.locator("#plot-contours").click(position={"x": 330, "y": 30})
    start = dict(pair.split("=") for pair in lab.fragment.split("&"))
    assert float(start["w"]) > 2
    assert float(start["b"]) > 2
    lab.slider("Steps taken").press("End")
    assert lab.read("whole-looks") == 12 * lab.read("example-looks") == 1440
    assert max(lab.read("whole-loss"), lab.read("example-loss")) < 0.1


@pytest.mark.sample(0)
def test_a_finger_drags_the_start_and_elsewhere_changes_nothing(visit):
    lab = visit("descent.html#view=two", **TOUCH)
    lab.frame.locator("#plot-contours canvas").first.wait_for(state="attached")
    (x, y), (_, higher) = lab.on_plot("contours", -1.5, 1), lab.on_plot("contours", -1.5, 2.5)
    assert lab.swipe((x, y), (0, higher - y)).fragment == "view=two&b=2.5"
    assert lab.swipe(lab.on_plot("contours", 2, 0), (0, -80)).fragment == "view=two&b=2.5"


@pytest.mark.sample(0)
def test_a_finger_finds_the_best_weight_and_a_key_opens_the_derivation(visit):
    lab = visit("descent.html#task=fit", **TOUCH)
    lab.frame.locator("#plot-bowl canvas").first.wait_for(state="attached")
    lab.frame.locator("#plot-bowl").scroll_into_view_if_needed()
    (x, y), (bottom, _) = lab.on_plot("bowl", 0, 4.5), lab.on_plot("bowl", 2, 0.5)
    lab.swipe((x, y), (bottom - x, 0))
    expect(lab.frame.locator("[data-task]")).to_have_attribute("data-verdict", "right")
    lab.follow("task=gradient").button("Derive the slope").press("Enter")
    expect(lab.frame.locator(".derivation")).to_contain_text("chain rule")
    expect(lab.button("Derive the slope")).to_be_focused()
