"""What `hide=` leaves of a control, and what Share offers to hide."""

import pytest

from tests.demos.driver import Driver


def test_a_hidden_control_keeps_its_value_in_view():
    demo = Driver("perceptron", "w2=-2.5&story=car", hidden=["w2", "story", "show", "reset", "more"])
    assert demo.page.xpath("//*[@name='w2' or @name='story' or @name='show' or @data-action='reset'] | //details") == []
    assert demo.page.xpath("//div[@class='weight']")[1].text_content() == "Weight w2-2.5"
    assert "Story: carThreshold" in demo.text


def test_a_hidden_control_does_not_come_back_under_another_name_or_as_a_switch():
    demo = Driver("perceptron", hidden=["threshold", "x1"]).set(show="bias")
    assert (demo.page.xpath("//*[@name='bias']"), len(demo.page.xpath("//*[@role='switch']"))) == ([], 2)
    assert "Bias b-4.5" in demo.text


def test_a_story_leaves_hidden_settings_alone_and_a_preset_that_needs_one_is_refused():
    demo = Driver("perceptron", "threshold=2", hidden=["threshold", "w1"]).set(story="car")
    assert (demo.state.threshold, demo.state.bias, demo.state.w1, demo.state.w2) == (2, -2, 4, 1)
    demo.set(w2=7).call("preset", "AND")
    assert ("“Weight 1” is fixed" in demo.problems[0], demo.state.w2, demo.state.threshold) == (True, 7, 2)
    assert demo.call("undo").call("undo").state.link() == "threshold=2"


@pytest.mark.parametrize(
    ("slug", "link", "name", "call"),
    [
        ("perceptron", "", "x2", ("choose", "x1=0&x2=1&x3=0")),
        ("network", "view=train", "eta", ("choose", "data=spiral&eta=0.01")),
        ("faces", "view=one", "picture", ("next_mistake",)),
    ],
)
def test_no_button_moves_a_hidden_setting(slug, link, name, call):
    start = Driver(slug, link).state.link()
    free, held = (Driver(slug, link, hidden=hidden).work().call(*call) for hidden in ([], [name]))
    assert getattr(free.state, name) != getattr(held.state, name)
    assert (held.state.link(), "is fixed" in held.problems[0]) == (start, True)


def test_neither_reset_nor_another_view_moves_a_hidden_setting():
    demo = Driver("boundary", "w1=1.5&w2=2.5", hidden=["w1"]).set(view="cube")
    assert (demo.state.view, demo.state.w1, demo.state.w2) == ("cube", 1.5, 3)
    demo.set(w2=1).call("reset")
    assert (demo.state.w1, demo.state.w2, demo.problems) == (1.5, 3, [])


@pytest.mark.parametrize(
    ("slug", "link", "name", "button"), [("tuning", "", "angle", "run"), ("biology", "view=steady", "drive", "sweep")]
)
def test_a_sweep_plays_without_its_slider_unless_its_button_is_hidden_too(slug, link, name, button):
    demo = Driver(slug, f"{name}=70&{link}", hidden=[name])
    assert len(demo.page.xpath(f"//*[@data-action='{button}']")) == 1
    assert (getattr(demo.call(button).state, name), demo.state.running, demo.problems) == (0, True, [])
    assert getattr(demo.call("reset").state, name) == 30
    assert getattr(Driver(slug, f"{name}=70&{link}", hidden=[name, button]).call("reset").state, name) == 70


def test_hiding_stops_neither_a_run_nor_the_way_through_the_tasks():
    walk = Driver("descent", hidden=["at"]).call("step")
    assert (walk.state.at, len(walk.page.xpath("//*[@data-control='run']"))) == (1, 1)
    assert Driver("perceptron", "task=go", hidden=["w1"]).call("open_task", "sum").state.w1 == 2
    assert Driver("exercises", hidden=["w1"]).call("choose", "exercise=2").state.w1 == 6
    assert Driver("training", hidden=["data"]).call("add", 1).problems == []


def offered(demo):
    return [label.text_content() for label in demo.call("share").page.xpath("//fieldset//label")]


def test_share_names_controls_as_the_screen_does_and_keeps_those_that_a_task_needs():
    assert {"Weight 2: Company", "Truth table", "More", "Undo"} <= set(offered(Driver("perceptron")))
    assert offered(Driver("perceptron", "task=veto")) == ["Tasks", "Explore freely", "Undo", "Reset", "Share"]


@pytest.mark.parametrize(
    ("slug", "name", "drag"),
    [
        ("tuning", "angle", "point_input"),
        ("tuning", "angle", "probe"),
        ("descent", "start", "pick"),
        ("activations", "x", "probe"),
        ("outputs", "p", "drag"),
    ],
)
def test_a_drag_on_a_plot_does_not_move_a_hidden_setting(slug, name, drag):
    start = getattr(Driver(slug).state, name)
    free, held = (Driver(slug, hidden=hidden).call(drag, "down", 2.3, -1).state for hidden in ([], [name]))
    assert getattr(free, name) != start == getattr(held, name)


def test_a_group_of_buttons_is_listed_and_hidden_as_one():
    assert {"Presets", "Threshold / Bias"} <= set(offered(Driver("perceptron")))
    network = offered(Driver("network"))
    assert "Layers" in network
    assert [name for name in network if name.startswith("Solve the spiral / ")]
    assert "Presets" not in Driver("perceptron", hidden=["preset"]).text


def test_a_name_in_share_holds_no_count_and_no_sentence():
    assert {"Tasks", "Table of steps"} <= set(offered(Driver("descent", address="https://example.org/")))
    assert "Next mistake" in offered(Driver("faces", "view=one"))
    assert "Rows used" in offered(Driver("data"))
