"""The task engine in a real browser, on the perceptron's tasks."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PHONE, SETTINGS, TOUCH


def expect_task(lab, name, verdict):
    card = lab.settle().frame.locator("[data-task]")
    assert (card.get_attribute("data-task"), card.get_attribute("data-verdict")) == (name, verdict)


def menu(lab, name):
    lab.frame.locator("#menu").get_by_role("link", name=name, exact=True).click()
    return lab.live()


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sample(1)
def test_tasks_are_done_by_keyboard_and_the_menu_leads_to_the_first_unfinished(visit, setting):
    lab = menu(visit("glossary.html", setting), "Perceptron")
    expect_task(lab, "go", "open")
    for name in ("Good weather", "Train nearby"):
        lab.frame.get_by_role("switch", name=name).press("Space")
    expect_task(lab, "go", "right")
    expect_task(menu(menu(lab, "Glossary"), "Perceptron"), "sum", "open")
    lab.box("Your answer").press_sequentially("3\n")
    expect_task(lab, "sum", "wrong")
    expect(lab.frame.locator("[data-task] [aria-live=polite]")).to_contain_text("Do not divide")
    lab.box("Your answer").fill("9,5")
    lab.page.keyboard.press("Enter")
    expect_task(lab, "sum", "right")
    expect(lab.button("Make the change")).to_be_focused()
    assert lab.press("Make the change").read("sum") == 9.5
    expect_task(lab.press("Next task"), "rows", "open")


def test_exploring_and_a_mistakes_link_return_to_the_task_as_it_was_left(visit):
    lab = visit("perceptron.html#task=veto")
    lab.slider("Weight 3").press("ArrowRight")
    lab.press("Explore freely").slider("Threshold").press("End")
    assert lab.fragment == "w3=1.1&threshold=10"
    assert lab.press("Back to the task").fragment == "task=veto&w3=1.1"
    lab.frame.get_by_role("button", name="Task 5").click()
    lab.frame.get_by_role("radio", name="too small").check()
    lab.press("Check").frame.get_by_role("link", name="See it fail").click()
    assert lab.fragment == "threshold=0&show=bias"
    lab.page.go_back()
    lab.frame.get_by_role("link", name="See it fail").click()
    assert lab.fragment == "threshold=0&show=bias"
    expect_task(lab.reload().press("Back to the task"), "bias", "wrong")


def test_a_drag_through_the_goal_does_not_solve_it_and_letting_go_there_does(visit):
    lab = visit("perceptron.html#task=veto")
    box, mouse = lab.slider("Weight 2").bounding_box(), lab.page.mouse
    for share, verdict in ((0.9, "open"), (0.1, "right")):
        mouse.move(box["x"] + 15, box["y"] + box["height"] / 2)
        mouse.down()
        expect_task(lab, "veto", "right")
        mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        mouse.up()
        expect_task(lab, "veto", verdict)
    expect_task(lab.reload(), "veto", "right")


def test_a_task_is_embedded_alone_and_works_by_touch(visit):
    lab = visit("perceptron.html#task=1&embed=1", "frame", **TOUCH)
    for name in ("Good weather", "Company"):
        lab.frame.get_by_role("switch", name=name).tap()
    expect_task(lab, "go", "right")
    expect(lab.frame.get_by_role("button", name="task")).to_have_count(0)


def test_while_python_loads_the_free_demo_gives_nothing_away(visit):
    lab = visit("credits.html", wait=False)
    release = lab.hold_back("**/snapshot.*")
    lab.open("perceptron.html#task=next", wait=False)
    expect(lab.frame.get_by_role("heading", name="Talk yourself into it")).to_be_visible()
    lab.open("credits.html", wait=False).open("perceptron.html#task=rows", wait=False)
    lab.frame.locator("#demo:not([inert])").wait_for(state="attached")
    expect(lab.frame.locator(".truth")).to_be_hidden()
    release()
    expect_task(lab.live(), "rows", "open")


def test_a_task_its_picture_and_its_control_fit_a_phone_together(visit):
    lab = visit("credits.html", **TOUCH)
    for slug, task, needed in (
        ("perceptron", "veto", ".truth, .diagram"),
        ("training", "update", ".plot, .transport, .status"),
        ("network", "circle", ".outcome, .net"),
        ("exercises", "6", ".truth, .diagram"),
    ):
        boxes = [
            one.bounding_box() for one in lab.visit(slug).follow(f"task={task}").frame.locator(f"#task, {needed}").all()
        ]
        assert len(boxes) > 2
        assert max(box["y"] + box["height"] for box in boxes) - boxes[0]["y"] <= PHONE["height"], slug
