"""Only a deliberate gesture is input, and a refusal speaks beside its control."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.lab import TOUCH

COMPOSING = {"isComposing": True, "bubbles": True}


def type_into(box, text):
    box.press("ControlOrMeta+a")
    box.press_sequentially(text)


def distance(first, second):
    """Up or down the window, between two elements."""
    a, b = first.bounding_box(), second.bounding_box()
    return max(a["y"] - b["y"] - b["height"], b["y"] - a["y"] - a["height"])


def test_a_number_box_takes_a_comma_and_either_minus_sign_and_nothing_half_typed(visit):
    lab = visit("perceptron.html")
    box = lab.box("Weight 1")
    for typed, value, leave in (("0,5", 0.5, "Enter"), ("−3", -3, "Tab"), ("-2.05", -2.05, "Enter")):
        before = lab.read("sum")
        type_into(box, typed)
        assert lab.read("sum") == before
        box.press(leave)
        assert lab.read("sum") == value
    box.press("ArrowUp")
    assert lab.read("sum") == pytest.approx(-1.95, abs=0.051)


def test_a_refused_number_stays_in_its_box_and_changes_nothing(visit):
    lab = visit("perceptron.html")
    box = lab.box("Weight 1")
    type_into(box, "12")
    box.press("Tab")
    assert (lab.read("sum"), lab.fragment) == (4, "")
    assert "“12”" in lab.problems
    expect(box).to_have_value("12")
    expect(lab.slider("Weight 1")).to_have_value("4")
    assert distance(box, lab.frame.locator("#problems p")) < 10
    assert distance(lab.slider("Weight 1"), lab.frame.locator("#problems p")) >= 0
    box.press("Escape")
    expect(box).to_have_value("4")
    assert lab.problems == ""
    type_into(box, "12")
    lab.slider("Weight 1").press("End")
    assert (lab.read("sum"), lab.problems) == (10, "")
    expect(box).to_have_value("10")


@pytest.mark.sample(0)
def test_an_unconfirmed_number_waits_in_its_box_through_a_reload_and_back(visit):
    lab = visit("tuning.html").visit("perceptron")
    box = lab.box("Weight 1")
    for text, value, before in (("7", 7, 4), ("-2", -2, 7)):
        type_into(box, text)
        if value == 7:
            lab.reload()
        else:
            for move, page in (("back", "tuning"), ("forward", "perceptron")):
                lab.frame.evaluate(f"history.{move}()")
                lab.frame.locator(f"#demo.demo-{page}").wait_for()
        assert (lab.live().read("sum"), box.input_value()) == (before, text)
        assert "not been used" in lab.problems
        box.press("Enter")
        assert (lab.read("sum"), lab.problems) == (value, "")


def test_the_keys_of_an_input_method_are_its_own(visit):
    lab = visit("perceptron.html")
    box, devtools = lab.box("Weight 1"), lab.context.new_cdp_session(lab.page)
    box.press("ControlOrMeta+a")
    devtools.send("Input.imeSetComposition", {"text": "２", "selectionStart": 1, "selectionEnd": 1})
    for key in ("ArrowDown", "Enter"):
        box.evaluate("(box, key) => box.dispatchEvent(new KeyboardEvent('keydown', key))", COMPOSING | {"key": key})
    assert lab.read("sum") == 4
    devtools.send("Input.insertText", {"text": "－２．５"})
    box.press("Enter")
    assert lab.read("sum") == -2.5


def test_check_spends_no_try_while_a_number_is_refused(visit):
    lab = visit("exercises.html#exercise=6")
    record, box = lab.box("Record to hand in"), lab.box("Weight 1")
    before = record.input_value()
    type_into(box, "12")
    for _ in range(2):
        lab.button("Check").click()
        assert "“12”" in lab.problems
        assert record.input_value() == before
    type_into(box, "2")
    lab.button("Check").click()
    expect(record).not_to_have_value(before)


def test_a_number_that_a_finger_leaves_half_typed_does_not_undo_the_drag(visit):
    lab = visit("boundary.html", **TOUCH)
    box = lab.frame.locator(".number[name=x2]")
    type_into(box, "3")
    lab.frame.locator("[data-plot=plane]").scroll_into_view_if_needed()
    (x, y), (_, goal) = lab.on_plot("plane", 3, 4), lab.on_plot("plane", 3, 2)
    assert lab.swipe((x, y), (0, goal - y)).fragment == "x2=3&w2=2"


def test_a_running_job_never_writes_into_a_box_that_has_the_focus(visit):
    lab = visit("tuning.html").press("Run")
    box = lab.box("Value of Angle")
    box.press("ControlOrMeta+a")
    lab.page.wait_for_timeout(300)
    box.press_sequentially("120", delay=60)
    box.press("Enter")
    assert (lab.fragment, lab.problems) == ("angle=120", "")


@pytest.mark.parametrize("embed", ["", "&embed=1"])
@pytest.mark.sample(1)
def test_refused_text_stays_with_its_reason_in_view(visit, embed):
    lab = visit(f"targets.html#view=word{embed}", **TOUCH)
    box, long = lab.frame.locator("textarea[name=text]"), "word " * 220
    box.fill(long)
    lab.settle().frame.locator("#demo [role=status]").click()
    for move in (lab.settle, lab.reload, *([] if embed else [lambda: lab.visit("tuning").visit("targets")])):
        move()
        expect(box).to_have_value(long)
        assert "1,100" in lab.problems
        box.scroll_into_view_if_needed()
        assert distance(box, lab.frame.locator("#problems p")) < 10
    box.fill("a b a b c a")
    assert (lab.problems, "a%20b" in lab.fragment) == ("", True)


def test_a_double_click_presses_once_unless_the_button_repeats(visit):
    lab = visit("training.html")
    lab.button("Step").dblclick()
    assert lab.read("examples") == 2
    lab.button("Run").dblclick(delay=60)
    expect(lab.settle().button("Pause")).to_be_visible()


def test_a_double_click_on_a_link_does_nothing_to_the_page_that_it_opens(visit):
    lab = visit("boundary.html")
    x, y = lab.on_plot("plane", 3, 4)
    # The menu's link is put where the plot will be.
    link = lab.visit("tuning").frame.locator("header a[href^='boundary.html']").first
    link.evaluate(
        """(link, [x, y]) => document.querySelector("main").append(Object.assign(link.cloneNode(true), {
            href: "boundary.html", style: `position: fixed; z-index: 9; left: ${x - 9}px; top: ${y - 9}px` }))""",
        [x + 12, y],
    )
    # However slow the machine, the second click comes 0.2 seconds after the first.
    devtools, start = lab.context.new_cdp_session(lab.page), time.time()
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"x": x + 12, "y": y, "button": "left", "clickCount": count, "timestamp": start + count / 5}
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **click})
        lab.frame.locator(".demo-boundary").wait_for()
        lab.live()
    assert lab.fragment == ""


def test_controls_wait_for_their_real_content(visit):
    lab = visit("index.html", wait=False)
    release = lab.hold_back("**/snapshot.*")
    expect(lab.open("perceptron.html#story=car", wait=False).slider("Weight 1")).to_be_disabled()
    for link in ("exercises.html#exercise=4", "exercises.html", "teach.html"):
        lab.open("credits.html", wait=False).open(link, wait=False)
        expect(lab.frame.locator("#demo :is(input, textarea, select, button):enabled")).to_have_count(0)
    release()
    expect(lab.live().box("Story")).to_be_editable()


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def scrolled(lab):
    return lab.frame.evaluate("scrollY")


def test_a_finger_scrolls_from_a_sliders_track_and_drags_its_handle(visit):
    lab = visit("perceptron.html#w1=0", **TOUCH)
    slider = lab.slider("Weight 1")
    assert slider.bounding_box()["height"] >= 44
    x, y = middle(slider)
    lab.swipe((x + 45, y), (8, -80))
    assert (lab.fragment, scrolled(lab) > 40) == ("w1=0", True)
    expect(slider).to_have_value("0")
    x, y = middle(slider)
    assert lab.swipe((x + 45, y), (-90, 0)).fragment == "w1=0"
    assert lab.swipe((x + 15, y + 15), (150, 0)).fragment == "w1=10"


def test_a_finger_drags_a_handle_upwards_and_elsewhere_scrolls(visit):
    lab = visit("boundary.html", **TOUCH)
    lab.swipe(lab.on_plot("plane", -3, -3), (0, -60))
    assert (lab.fragment, scrolled(lab) > 30) == ("", True)
    before, (x, y), (_, goal) = scrolled(lab), lab.on_plot("plane", 2, 1), lab.on_plot("plane", 2, 4.5)
    lab.swipe((x - 20, y + 20), (0, goal - y))
    assert (lab.fragment, scrolled(lab)) == ("x2=4.5", before)


@pytest.mark.parametrize(
    ("mangled", "embedded"),
    [
        ("w1=2&amp;x3=1", False),
        ("w1=2&x3=1.", False),
        ("w1=2&x3=1).", False),
        ("w1=2&x3=1?utm_source=mail&utm_medium=link", False),
        ("w1%3D2%26x3%3D1", False),
        ("w1%3D2%26amp%3Bx3%3D1%26embed%3D1%26hide%3Dreset?utm_source=mail", True),
        ("w1=2&x3=1&embed=true&hide=reset.", True),
        ("w1=2&amp;x3=1&amp;embed=1&amp;hide=reset)", True),
    ],
)
@pytest.mark.sample(2)
def test_a_link_means_the_same_after_a_mail_program_has_had_it(visit, mangled, embedded):
    lab = visit(f"perceptron.html#{mangled}")
    assert (lab.read("sum"), lab.problems) == (3, "")
    expect(lab.button("Reset")).to_have_count(0 if embedded else 1)
    expect(lab.frame.get_by_role("navigation", name="Course")).to_have_count(0 if embedded else 1)


def test_forced_colours_keep_keys_and_arrows(visit):
    lab = visit("perceptron.html", forced_colors="active")
    colours = """([selector, part]) => [getComputedStyle(document.querySelector(selector), part).backgroundColor,
        getComputedStyle(document.getElementById("stage")).backgroundColor]"""
    for page, *shape in (
        ("perceptron", ".menu", "::after"),
        ("perceptron", ".output", "::before"),
        ("training", ".key.circle", None),
    ):
        ink, paper = lab.visit(page).frame.evaluate(colours, shape)
        assert ink not in (paper, "rgba(0, 0, 0, 0)")


def test_a_drag_ends_quietly_if_the_plot_can_no_longer_be_dragged(visit):
    lab = visit("boundary.html#task=arrow")
    lab.page.mouse.move(*lab.on_plot("plane", 1, 1))
    lab.page.mouse.down()
    before = lab.settle().follow("task=dot").text
    assert lab.frame.locator("[data-plot=plane]").get_attribute("data-drag") is None
    lab.page.mouse.move(*lab.on_plot("plane", -1, 1))
    lab.page.mouse.up()
    assert (lab.settle().problems, lab.text) == ("", before)
