import pytest

from tests.browser.lab import SETTINGS, TOUCH


def wait_for_examples(lab, count):
    lab.frame.wait_for_function(f"Number(document.querySelector('[data-readout=examples]').textContent) >= {count}")


def neurons(lab):
    return lab.settle().frame.locator("#demo .stage").inner_text()


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sample(1)
def test_each_rule_trains(visit, setting):
    lab = visit("training.html", setting)
    for rule in ("perceptron", "delta", "logistic"):
        lab.follow(f"rule={rule}&gap=0.6&speed=fast")
        assert "100%" not in neurons(lab)
        lab.press("Run")
        lab.frame.locator(".totals .score").first.get_by_text("100%").wait_for()


def test_a_fast_run_is_replayed_by_back_and_by_its_link(visit):
    lab = visit("training.html#rule=delta&eta=0.5&data=xor&speed=max").press("Run")
    wait_for_examples(lab, 25_000)
    seen, picture = lab.press("Pause").read("examples"), neurons(lab)
    assert "No line separates" in lab.status
    assert lab.press("Step").read("examples") == seen + 1
    assert neurons(lab.press("Back")) == picture
    lab.frame.wait_for_function(f"location.hash.includes('at={seen:.0f}&') && location.hash.includes('resume=')")
    link = lab.fragment
    assert lab.follow("").follow(link).read("examples") == seen
    assert neurons(lab) == picture


def test_points_are_edited_by_pointer_and_by_keyboard(visit):
    lab = visit("training.html#data=own&product=1&at=20")
    box = lab.frame.locator("[data-drag]").first.bounding_box()
    # The picture is 3.84 wide, and a point starts at (0.8, 0.8).
    x, y, unit = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"] / 3.84
    lab.page.mouse.move(x + 0.8 * unit, y - 0.8 * unit)
    lab.page.mouse.down()
    lab.page.mouse.move(x + 3 * unit, y + 2 * unit, steps=3)
    lab.page.mouse.up()
    assert lab.fragment.endswith("points=1.8,-1.45,1;-0.8,-0.8,0")

    lab.frame.get_by_text("More", exact=True).press("Enter")
    lab.press("New triangle").slider("Its x₁").press("ArrowRight")
    assert ";0.01,0,0&" in lab.fragment
    assert lab.read("examples") == 20


def test_a_finger_drags_a_point_upwards_and_anywhere_else_scrolls(visit):
    lab = visit("training.html#data=own&at=5000", **TOUCH)
    start, end = lab.on_plot("first-neuron", -0.8, -0.8), lab.on_plot("first-neuron", -0.8, 1)
    lab.swipe((start[0] + 15, start[1]), (0, end[1] - start[1]))
    assert lab.fragment == "data=own&points=0.8,0.8,1;-0.8,1,0"
    lab.frame.get_by_text("went back from example 5,000").wait_for()
    assert lab.frame.evaluate("scrollY") == 0

    lab.swipe(lab.on_plot("first-neuron", 1, -1), (0, -100))
    assert lab.frame.evaluate("scrollY") > 50
    assert lab.fragment == "data=own&points=0.8,0.8,1;-0.8,1,0"


def test_with_a_tool_a_tap_edits_and_a_scroll_does_not(visit):
    lab = visit("training.html#data=own&tool=one", **TOUCH)
    assert lab.swipe(lab.on_plot("first-neuron", 1, -1), (0, -60)).fragment == "data=own&tool=one"
    assert lab.swipe(lab.on_plot("first-neuron", 1, -1), (0, 0)).fragment.count(";") == 2


@pytest.mark.parametrize("link", ["rule=all&data=xor", "rule=logistic&data=overlap"])
@pytest.mark.sample(1)
def test_a_run_does_not_move_the_controls_below_it(visit, link):
    lab = visit(f"training.html#{link}&speed=fast").press("Run")
    heights = """async () => {
        const seen = new Set();
        for (let i = 0; i < 40; i++) seen.add(await new Promise(requestAnimationFrame).then(() => demo.offsetHeight));
        return [...seen];
    }"""
    for width in (1280, 1024, 768, 360):
        lab.page.set_viewport_size({"width": width, "height": 720})
        assert len(lab.frame.evaluate(heights)) == 1, width
