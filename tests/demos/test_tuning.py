import itertools
import re

import numpy as np
import pytest

from neuronlab.demos.tuning import TASKS
from neuronlab.ui import state as ui_state
from tests.demos.driver import Driver
from tests.lessons import run_listings


@pytest.fixture(scope="module")
def shared():
    return Driver("tuning")


@pytest.fixture
def at(shared):
    def follow(link):
        shared.send({"kind": "link", "link": link, "browser": {}})
        assert shared.problems == []
        return shared

    return follow


@pytest.mark.parametrize(("angle", "response"), [(0, 1), (60, 0.5), (90, 0), (120, 0), (180, 0), (300, 0.5)])
def test_the_response_is_the_clipped_cosine(at, angle, response):
    assert at(f"angle={angle}").read("response") == response
    assert at(f"angle={angle}&length=2").read("response") == 2 * response
    assert at(f"angle={angle}&preferred=110").read("response") == response


def test_before_relu_the_opposite_input_gives_minus_one(at):
    assert at("angle=180&g=linear").read("response") == -1
    assert "cos 180° + 0 = −1" in at("angle=180").text
    assert "ReLU clips" in at("angle=180").text


def test_the_neuron_starts_as_an_edge_detector(at):
    demo = at("angle=90")
    assert "Weights w0.71−0.71Input x0.710.71Products0.5−0.5" in demo.text
    assert "the products cancel" in demo.text


def test_a_negative_bias_narrows_the_curve(at):
    assert [at(f"b=-0.5&angle={angle}").read("response") for angle in (0, 59, 60)] == [0.5, 0.015, 0]


def test_a_blank_input_leaves_the_bias(at):
    assert at("length=0&b=0.3").read("response") == 0.3


def test_the_grating_is_tuned_more_narrowly(at):
    demo = at("view=grating&angle=30")
    assert demo.state.neuron.w.size == 1024
    assert demo.read("response") == pytest.approx(0.35, abs=0.005)
    assert "69° apart" in demo.text
    assert [at(f"view=grating&angle={angle}&g=linear").read("response") for angle in (0, 90, 180)] == [1, 0, -1]


def test_the_plotted_curves_are_the_cosine_before_and_after_relu(at):
    view = at("full=1&length=2&b=-0.5").app.view
    angles = view.sums.data["x"]
    sums = 2 * np.cos(np.radians(angles)) - 0.5
    assert (angles[0], angles[-1]) == (0, 360)
    assert view.sums.data["y"] == pytest.approx(sums, abs=1e-5)
    assert view.responses.data["y"] == pytest.approx(sums.clip(0), abs=1e-5)


def test_the_axis_goes_on_to_360_and_comes_back(at):
    demo = at("").set(angle=270)
    assert demo.state.link() == "angle=270&full=1"
    assert demo.set(full=0).state.link() == "angle=180"


def test_a_sweep_traces_the_curve_and_can_be_paused(at, monkeypatch):
    monkeypatch.setattr(ui_state.time, "perf_counter", itertools.count(0, 0.05).__next__)
    demo = at("angle=170").call("run").work(10)
    reached = demo.state.angle
    assert 0 < reached < 90
    assert demo.app.view.responses.data["x"][-1] <= reached
    assert demo.call("stop").call("run").state.angle == reached
    assert (demo.work().state.angle, demo.state.running) == (180, False)


def test_dragging_either_plot_sets_the_angle(at):
    assert at("").call("point_input", "down", 0.3, 0.3).state.angle == 90
    assert at("").call("probe", "move", 500, 0).state.angle == 180


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "set", "name": "angle", "value": "90"},
        {"kind": "call", "name": "probe", "arguments": ["down", 90, 0]},
        {"kind": "call", "name": "point_input", "arguments": ["down", 1, 1]},
    ],
)
def test_setting_the_angle_stops_a_sweep_there(at, message):
    demo = at("").call("run").work(1).send(message).work(5)
    assert (demo.state.angle, demo.state.running) == (90, False)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("view=grating&angle=92", ["= −0.000063", "90.004° apart", "ReLU clips the negative sum"]),
        ("view=grating&angle=90", ["cos 90° + 0 = 0", "the products cancel. The response is 0."]),
        ("view=grating&angle=88", ["The response is 0.000063."]),
        ("view=grating&angle=0", ["cos 0° + 0 = 1", "no angle gives a larger sum"]),
        ("angle=0.4", ["partly matches"]),
        ("angle=70&b=-0.5", ["the bias makes the sum negative"]),
        ("angle=120&g=step", ["The response is 0."]),
    ],
)
def test_the_sentence_names_the_true_cause(at, link, said):
    text = at(link).text
    assert [words for words in said if words not in text] == []


def test_a_finger_takes_hold_of_the_input_or_the_dots_on_the_curve(at):
    assert (
        re.findall('data-handles="(.*?)"', at("preferred=180&angle=180&b=-0.5&length=0").markup)[1] == "180,-0.5 180,0"
    )
    assert 'data-handles="2,0"' in at("preferred=0&angle=0&length=2").markup


def test_the_lessons_python_agrees_with_the_demo(at):
    response = run_listings("tuning")["response"]
    for angle, length, b in itertools.product((0, 60, 120), (1, 2), (0, -0.5)):
        shown = at(f"angle={angle}&length={length}&b={b}").read("response")
        assert response(angle, length, b) == pytest.approx(shown, abs=5e-4)


def test_the_response_at_sixty_degrees_is_hidden_until_it_is_estimated():
    demo, task = Driver("tuning", "task=sixty"), TASKS.find("sixty")
    assert demo.app.guide.judging.outcome[0] == pytest.approx(0.5)
    assert "tuning-curve" not in demo.markup
    # A straight line from 1 at 0° to 0 at 90° is the natural mistake.
    assert not task.accepts(1 / 3, 0.5)
    assert "tuning-curve" in demo.call("draft", "0.55").call("check_task").markup


@pytest.mark.parametrize(("b", "verdict"), [(-0.7, "open"), (-0.75, "right"), (-0.9, "right"), (-0.95, "open")])
def test_the_tuning_is_narrow_enough_between_the_two_cosines(b, verdict):
    # cos 45° = 0.707 and cos 20° = 0.940.
    assert Driver("tuning", "task=narrow").set(b=b).part("[@data-task]").get("data-verdict") == verdict


@pytest.mark.parametrize("number", range(1, 7))
def test_no_task_shows_a_name_from_a_later_lesson(number):
    assert not re.search(r"ReLU|\bcos\b|<var>g<", Driver("tuning", f"task={number}").markup)
