"""A set with tasks on several demos, written and done in a real browser."""

import pytest
from playwright.sync_api import expect

from neuronlab.course import links, record
from tests.browser.lab import LAPTOP, SETTINGS
from tests.homework import PROMPT, Tab, mixed_set


def titled(lab, title):
    expect(lab.frame.locator("#task-title")).to_have_text(title, timeout=30_000)
    return lab.live()


def answer(lab, text):
    lab.box("Your answer").fill(text)
    return lab.press("Check")


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sample(1)
def test_one_link_leads_through_a_set_on_one_interpreter(visit, setting):
    week = mixed_set()
    lab = visit(links.to_item(week, 0) + "&embed=1" * (setting == "frame"), setting)
    lab.frame.evaluate("window.isSameDocument = true")
    lab.button("Work out the sum").click()
    answer(titled(lab, "Work out the sum"), "9.5").press("Make the change").button("Next task").click()
    answer(titled(lab, "Dot product"), "6").press("Make the change").button("Next task").click()
    titled(lab, "Seven").frame.get_by_role("switch", name="Company").press("Space")
    lab.settle().button("Next task").click()
    titled(lab, "At the bottom").frame.get_by_role("radio", name="It stays {the} **same**").check()
    lab.press("Check").button("Finish and hand in").click()
    expect(titled(lab, "Week 3").box(PROMPT)).to_be_visible()
    handed_in = record.read(week, lab.box("Record to hand in").input_value())
    assert [given.verdict for given in handed_in.tasks.values()] == ["right"] * 4
    assert lab.frame.evaluate("window.isSameDocument")


def test_a_teacher_makes_a_task_from_a_demo(visit):
    lab = visit("perceptron.html").press("Share").press("Make a task of this")
    lab.box("Title").fill("Company")
    lab.press("Put it in the set")
    expect(lab.frame.get_by_text("There is no change yet").first).to_be_visible()
    lab.frame.get_by_role("switch", name="Company").press("Space")
    expect(lab.frame.locator("#maker-verdict")).to_contain_text("“Sum” is 7")
    lab.button("Put it in the set").click()
    expect(lab.frame.get_by_label("Title of this task")).to_have_value("Company", timeout=30_000)
    assert "the answer is 7" in lab.live().status


@pytest.mark.parametrize(
    ("slug", "move"), [("activations", {"x": 2}), ("faces", {"size": 50}), ("network", {"at": 10})]
)
@pytest.mark.sample(1)
def test_a_teachers_prediction_fits_a_laptop_and_shows_no_result_until_it_is_answered(visit, slug, move):
    form = Tab(f"{slug}.html").call("make_task").write(question="What will it be, and why? " * 8).set(**move)
    form.page.work()
    own = form.call("check_and_add").page.state.set
    lab = visit(links.to_item(own, 1))
    results, stage = lab.frame.locator("#demo :is(canvas, [data-readout]:not(.scrub *))"), lab.frame.locator("#stage")
    expect(lab.frame.locator("#demo canvas").first).to_be_attached()
    expect(results.filter(visible=True)).to_have_count(0)
    lab.frame.get_by_role("spinbutton", name="Your answer").fill(str(own.items[0].answer))
    lab.press("Check").press("Make the change")
    expect(results.filter(visible=True).first).to_be_visible()
    assert stage.evaluate("(stage) => stage.getBoundingClientRect().bottom + scrollY") <= LAPTOP["height"]


def test_a_code_task_is_done_within_its_set(visit):
    tab = Tab("teach.html").call("pick", "demo", "code").call("pick", "task", "relu").call("add_lesson_task")
    lab = visit(links.to_item(tab.page.state.set, 1))
    lab.box("Your code").fill("def relu(z):\n    return max(0, z)\n")
    lab.press("Check").button("Finish and hand in").click()
    assert "return max(0, z)" in titled(lab, "My exercises").box("Record to hand in").input_value()
