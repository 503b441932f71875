import json
import re

import pytest
from playwright.sync_api import expect

from tests.demos.released import SAMPLES

RELEASED = SAMPLES / "progress"

# The opening sum, then the sum and the output after each change.
RESULTS = {
    1: (4, [(2, 0), (4, 1), (2, 0), (2, 1)]),
    2: (4, [(10, 1), (8, 1), (6, 1), (0, 0)]),
    3: (4, [(4, 1), (2, 0), (0, 0), (0, 1)]),
    4: (4, [(2, 0), (5, 1), (1, 0), (3, 0), (3, 1)]),
    5: (2, [(3, 1), (2, 0), (2, 1), (1, 0), (1, 1)]),
}


def keys(lab, *pressed):
    """Wherever the page has left the focus."""
    for key in pressed:
        lab.page.keyboard.press(key)
    return lab.settle()


def explain(lab, total):
    lab.frame.get_by_label("The weighted sum").press_sequentially(str(total))
    return keys(lab, "Tab", "Enter")


def design(lab, *w, threshold):
    for name, value in (*((f"Weight {i}", weight) for i, weight in enumerate(w, 1)), ("Threshold", threshold)):
        box = lab.frame.get_by_role("spinbutton", name=name)
        box.press("ControlOrMeta+a")
        box.press_sequentially(str(value))
    return lab.press("Check")


def prove(lab):
    lab.press("This cannot be done")
    for box in lab.frame.get_by_role("checkbox", name="part of the clash").all():
        box.press("Space")
    return lab.settle().press("Check")


def open_record(lab):
    lab.frame.locator("#more > summary").press("Enter")
    return lab.frame.get_by_role("textbox", name="Record to hand in")


def test_all_eight_by_keyboard_and_the_record_on_another_machine(visit):
    lab = visit("exercises.html")
    for opening, results in RESULTS.values():
        assert "Right." in explain(lab, opening).text
        for step, (total, output) in enumerate(results):
            keys(lab, "Enter")
            assert lab.frame.locator("[data-readout]").count() == 0
            said = output if step else 1 - output
            keys(lab, *["Tab"] * (1 + said), "Enter")
            keys(lab, "Enter")
            assert (lab.read("sum"), lab.read("output")) == (total, output)
            assert ("Right." if step else "You said") in lab.text
        assert f"{len(results) - 1} of {len(results)} right first time" in keys(lab, "Enter").text
        lab.press("Next exercise")

    assert "When the weather is bad, you have company and a track" in design(lab, 1, 1, 1, threshold=2).text
    assert "Solved" in design(lab, 2, 1, 1, threshold=2.5).text
    assert "more than a clash needs" in prove(lab.press("Next exercise")).text
    lab.press("Back")
    assert "Hunger alone" in lab.press("Hint").text
    assert "Solved" in design(lab, 2, -3, 5, threshold=1.5).text
    assert "the answer should be “Light off”" in design(lab.press("Next exercise"), 1, 1, threshold=1).text
    assert "w₁ + w₂ < 2θ" in prove(lab).text
    assert "With 2 hidden neurons" in lab.press("The way out").text

    lab.page.reload()
    assert "8 of 8 done" in lab.live().text
    open_record(lab)
    lab.frame.get_by_label("Minute paper").fill("Why <b>θ</b>?")
    with lab.page.expect_download() as download:
        lab.press("Download the record")

    other = visit("exercises.html", "file")
    shown = open_record(other)
    other.frame.get_by_label("Load a record file").set_input_files(download.value.path())
    expect(shown).to_have_value(download.value.path().read_text(encoding="utf-8"), timeout=60_000)
    assert "Why <b>θ</b>?" in shown.input_value()
    assert "8 of 8 done" in other.text


def test_two_tabs_keep_each_others_work(visit):
    lab = visit("exercises.html#exercise=6")
    first = lab.page
    lab.page = lab.context.new_page()
    lab.frame = lab.page.main_frame
    prove(lab.open("exercises.html#exercise=8"))
    lab.page, lab.frame = first, first.main_frame
    first.bring_to_front()
    design(lab, 2, 1, 1, threshold=3)
    for tab in lab.context.pages:
        tab.bring_to_front()
        tab.get_by_text("2 of 8 done").wait_for()


def test_one_exercise_embedded_where_storage_throws(visit):
    lab = visit("exercises.html#exercise=2&embed=1&hide=exercise", "frame")
    assert "Progress is not being kept" in lab.text
    expect(lab.frame.get_by_role("group", name="Exercises")).to_be_hidden()
    assert "one more try" in explain(lab, 10).text
    lab.frame.get_by_label("The weighted sum").select_text()
    assert "The answer is 4" in explain(lab, 9).text
    lab.press("Next").press("Go (1)")
    lab.slider("Input 1").press("ArrowRight")
    assert lab.read("sum") == 10
    assert "First: Go (right)" in open_record(lab).input_value()
    assert "practice 1" in lab.press("Another like this").text


def test_a_double_click_is_one_step_and_one_try(visit):
    lab = explain(visit("exercises.html"), "4,0")
    lab.button("Next").dblclick(delay=60)
    assert "What will the neuron say?" in lab.text
    lab.follow("exercise=6").button("Check").dblclick(delay=60)
    shown = open_record(lab.settle()).input_value()
    assert "0 of 4 right first time, 0 answered" in shown
    assert "tries: 1," in shown


def test_nothing_can_be_typed_until_the_saved_work_is_shown(visit):
    lab = visit("exercises.html#exercise=4")
    open_record(lab)
    lab.frame.get_by_label("Minute paper").fill("Saved")
    lab.settle().page.goto("about:blank")
    release = lab.hold_back("**/assets/snapshot.*")
    lab.open("exercises.html#exercise=4", wait=False)
    lab.frame.locator("#more").evaluate("panel => (panel.open = true)")
    for label in ("The weighted sum", "Why, in your own words", "Minute paper"):
        lab.frame.get_by_label(label).evaluate("box => box.focus()")
        lab.page.keyboard.type("7")
    assert lab.state == "loading"
    release()
    assert "The umbrella: not started" in lab.live().frame.get_by_label("Record to hand in", exact=True).input_value()
    expect(lab.frame.get_by_label("Minute paper")).to_have_value("Saved")
    expect(lab.frame.get_by_label("The weighted sum")).to_have_value("")


def test_released_storage_opens_and_another_students_record_is_asked_about(visit):
    other = visit("exercises.html#exercise=6")
    theirs = open_record(design(other, 3, 1, 1, threshold=4))
    other.frame.get_by_label("Your name").fill("Ada")
    other.settle()

    lab = visit("exercises.html", wait=False)
    lab.frame.evaluate(
        "items => Object.assign(localStorage, items)", json.loads((RELEASED / "storage.json").read_bytes())
    )
    lab.page.reload()
    shown = open_record(lab.live())
    assert shown.input_value().startswith((RELEASED / "built-in.txt").read_text("utf-8").partition("[")[0])

    lab.frame.get_by_label("paste a record").fill(theirs.input_value())
    expect(lab.settle().frame.get_by_text("This record is signed")).to_be_in_viewport()
    assert "1 of 8 done" in lab.press("Replace the work here").text
    expect(lab.frame.get_by_text("Record loaded")).to_be_in_viewport()
    lab.frame.get_by_label("paste a record").fill("half a record")
    expect(lab.frame.get_by_text("was not loaded")).to_be_in_viewport()
    expect(lab.frame.get_by_text("Record loaded")).to_be_hidden()
    assert "3 of 8 done" in lab.press("Undo").text


def test_a_refused_weight_hides_the_verdict_and_a_long_paper_stays_in_its_box(visit):
    lab = design(visit("exercises.html#exercise=6"), 2, 1, 1, threshold=3)
    weight = lab.frame.get_by_role("spinbutton", name="Weight 1")
    weight.fill("12")
    weight.press("Enter")
    expect(lab.frame.get_by_text("Solved: all")).to_be_hidden()
    weight.press("Escape")
    assert "Solved" in lab.text

    open_record(lab)
    lab.frame.get_by_label("Minute paper").fill("a" * 1600)
    lab.frame.get_by_label("Your name").fill("Ada")
    expect(lab.settle().frame.get_by_label("Minute paper")).to_have_value("a" * 1600)
    expect(lab.frame.get_by_text("longer than 1,500")).to_be_visible()


@pytest.mark.sample(0)
def test_the_front_page_follows_progress_and_erasing_leaves_nothing_behind(visit):
    lab = visit("index.html")
    places = "[...document.querySelectorAll('.cards li, .begin > *')].map((part) => part.getBoundingClientRect().top)"
    before = lab.frame.evaluate(places)
    lab.frame.get_by_role("switch", name="Company").click()
    assert lab.read("sum") == 7
    lab.frame.get_by_role("link", name="Can you think like a neuron?").click()
    prove(lab.live().follow("task=staircase")).box("Minute paper").fill("A secret")
    lab.box("Your name").fill("Ada")
    lab.settle().reload().visit("index")
    expect(lab.frame.get_by_role("link", name="Continue")).to_be_visible()
    assert ("1/8" in lab.text, lab.frame.evaluate(places)) == (True, before)

    lab.frame.locator("#demo").get_by_role("link", name="Your record").click()
    expect(lab.live().box("Minute paper")).to_have_value("A secret")
    lab.press("Yes, erase my work on the course")
    everything = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"
    assert not re.findall("secret|Ada|impossible", lab.frame.evaluate(everything))
    expect(lab.visit("exercises").button("Undo")).to_be_disabled()
    assert not re.findall("secret|Ada|impossible", lab.reload().frame.evaluate(everything))
