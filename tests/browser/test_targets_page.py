import pytest

from tests.browser.lab import PHONE, TOUCH


def test_every_toy_trains_in_the_browser(visit):
    lab = visit("targets.html#at=2000")
    lab.press("Run").button("Run").wait_for()
    assert (lab.fragment, lab.read("score") > 90) == ("at=3000", True)
    assert lab.follow("view=hidden&at=3000").read("score") > 20
    assert lab.follow("view=captions&at=3000").read("score") > 90
    assert lab.follow("view=views&at=3000").read("score") > 80
    assert "Collapse: 200 of 200" in lab.follow("view=views&centring=0&at=3000").status


def test_a_digit_is_drawn_by_finger_mouse_and_keyboard(visit):
    lab = visit("targets.html#example=drawing&at=3000", **TOUCH)
    lab.frame.locator("#plot-pad").scroll_into_view_if_needed()
    lab.swipe(lab.on_plot("pad", 5, 27), (0, 90))
    assert ("drawing=5r" in lab.fragment, "as 1," in lab.status) == (True, True)

    lab.press("Clear").page.mouse.move(*lab.on_plot("pad", 9, 28))
    lab.page.mouse.down()
    for place in (23, 28), (16, 4):
        lab.page.mouse.move(*lab.on_plot("pad", *place))
        lab.settle()
    lab.page.mouse.up()
    for side in "left", "right":
        lab.settle().button(f"Draw to the middle {side} dot").press("Enter")
    assert ("as 7," in lab.status, "drawing=9snsg4-9gng" in lab.fragment) == (True, True)


def test_a_text_in_any_script_is_learned_and_its_limits_are_named(visit):
    lab = visit("targets.html#view=word&at=300")
    box = lab.frame.get_by_role("textbox", name="Your text")
    box.fill("猫が好き नमस्ते दुनिया")
    lab.settle().button("Run").wait_for()
    assert lab.read("score") == 100
    box.fill("")
    assert "at least two different words" in lab.status
    assert box.evaluate("box => box === document.activeElement")


@pytest.mark.sample(0)
def test_too_long_a_text_stays_in_its_box_with_the_reason_beside_it(visit):
    lab, pasted = visit("targets.html#view=word", viewport=PHONE), "a b " * 275
    box, reason = lab.frame.get_by_role("textbox", name="Your text"), lab.frame.locator("#problems p")
    box.fill(pasted)
    lab.settle().frame.get_by_role("heading", name="The toy writes").click()
    assert (box.input_value(), "at most 1,000 characters, and has 1,100" in lab.problems) == (pasted, True)
    assert abs(reason.bounding_box()["y"] - box.bounding_box()["y"]) < 200

    lab.press("Step").frame.get_by_label("Captions", exact=True).check()
    lab.settle().frame.get_by_label("Next word", exact=True).check()
    lab.settle().visit("faces").visit("targets").page.reload()
    assert ("1,100" in lab.live().problems, box.input_value()) == (True, pasted)
    box.fill(pasted[:1000])
    # One step has taught it what follows “a”. After “b” it still tosses a coin.
    assert (lab.problems, lab.read("score")) == ("", 75)
