import re

import numpy as np
import pytest

from neuronlab.demos.descent.model import bowl, bowl_slope
from neuronlab.demos.descent.state import THREE
from tests.demos.driver import Driver
from tests.demos.sums import sums_in, text_of
from tests.lessons import run_listings


def opened(link):
    demo = Driver("descent", link)
    assert demo.problems == []
    return demo


@pytest.mark.parametrize(
    ("link", "landings", "name"),
    [
        ("", [0.4, 0.72, 0.976], "Going downhill"),
        ("eta=0.01", [0.04], "Crawling"),
        ("eta=0.5", [2, 2], "At the bottom"),
        ("eta=0.9", [3.6, 0.72], "Overshooting"),
        ("eta=1", [4, 0, 4, 0], "Bouncing"),
        ("eta=1.1", [4.4, -0.88], "Diverging"),
        ("start=5", [4.4], "Going downhill"),
        ("start=2.002&eta=1.2", [1.997], "Diverging"),
    ],
)
def test_each_step_on_the_bowl_and_its_name(link, landings, name):
    demo = opened(link)
    assert [demo.call("step").read("w") for _ in landings] == landings
    assert name in demo.text


def test_the_arithmetic_of_a_step():
    demo = opened("")
    assert "slope = 2 × (0 − 2) = −4" in demo.text
    assert "0.4 − 0.1 × (−3.2) = 0.72" in demo.set(at=2).text
    assert demo.call("step", -1).read("w") == 0.4


@pytest.mark.parametrize("link", ["eta=1.2&at=40", "view=two&eta=1.2&at=120", "view=two&method=both&eta=1.2&at=120"])
def test_a_runaway_ends_while_its_numbers_can_be_read(link):
    demo = opened(link)
    assert demo.read("steps") < 40
    assert "off the chart" in demo.text
    assert "Lower η" in demo.text


def test_the_valley_zigzags_then_diverges_past_its_limit():
    demo = opened("view=two&eta=0.75&at=12")
    assert "Overshooting" in demo.text
    assert "Diverging" not in demo.set(eta=0.83).text
    assert "The limit here is 0.839" in demo.set(eta=0.85).text


def test_whole_set_steps_settle_and_one_example_steps_keep_jittering():
    demo = opened("view=two&eta=0.3&at=120")
    assert "At the bottom" in demo.text
    least = demo.read("loss")
    demo.set(method="example")
    assert any("Jittering" in demo.set(at=at).text for at in range(110, 121))
    assert demo.read("loss") > least


def test_a_one_example_step_costs_a_twelfth():
    demo = opened("view=two&method=both&at=12")
    assert (demo.read("whole-looks"), demo.read("example-looks")) == (144, 12)


def test_dragging_picks_a_start_within_range():
    assert opened("").call("pick", "down", 4.96, 3).state.link() == "start=5"
    assert opened("view=two").call("pick", "move", 99, -0.52).state.link() == "view=two&w=3.8&b=-0.5"


def test_each_view_keeps_its_own_position():
    assert opened("at=120").state.at == 40
    demo = opened("view=two&at=100")
    assert demo.set(view="one").set(at=3).read("steps") == 3
    assert demo.set(view="two").read("steps") == 100
    assert demo.restart(reload=True).set(view="one").read("w") == 0.976


def test_a_passing_runaway_does_not_lose_the_position():
    demo = opened("view=two&at=100")
    assert demo.set(eta=1.2).read("steps") < 40
    assert demo.set(eta=0.1).read("steps") == 100


def test_a_learning_rate_is_printed_in_full():
    assert "0 − 0.0125 × (−4) = 0.05" in opened("eta=0.0125&at=1").text
    assert "(−1.5, 1) − 0.0125 × " in opened("view=two&eta=0.0125&at=1").text


def test_a_small_move_is_not_printed_as_none():
    assert "<td>−0.02</td><td>0.0002</td>" in opened("start=1.99&eta=0.01").markup


@pytest.mark.parametrize(("link", "handle"), [("start=5&at=3", (5, 9.5)), ("view=two&w=2&b=-1&at=9", (2, -1))])
def test_the_handle_is_the_start_so_that_touching_it_moves_nothing(link, handle):
    demo = opened(link)
    assert 'data-handles="{},{}"'.format(*handle) in demo.markup
    assert demo.call("pick", "down", *handle).state.link() == link


@pytest.mark.parametrize("w", [-2, 0, 1, 2, 4.5])
def test_the_bowl_is_the_loss_of_a_neuron_on_three_examples(w):
    by_hand = ((-w + 1) ** 2 + (w - 1) ** 2 + (2 * w - 5) ** 2) / 6
    assert THREE.loss(np.array([w])) == pytest.approx(by_hand) == bowl(w)
    assert THREE.gradient(np.array([w])) == pytest.approx([bowl_slope(w)])


def test_the_first_task_shows_a_fit_and_its_loss_but_no_slope():
    demo = opened("task=1")
    assert demo.page.xpath("//@data-plot") == ["three-examples", "bowl"]
    assert "(1² + 1² + 5²) ÷ 2 ÷ 3 = 4.5" in demo.text
    assert not re.search("slope|tangent|η|ℓ|∂", demo.text.partition("Explore freely")[2])


def test_the_predicted_step():
    demo = opened("task=step")
    assert "the slope is 6" in demo.status
    assert demo.app.guide.judging.outcome[0] == pytest.approx(5 - 0.1 * 6)


@pytest.mark.parametrize(("task", "near_miss"), [("fit", "start=1.9"), ("land", "eta=0.49"), ("diverge", "eta=1")])
def test_a_near_miss_is_not_the_goal(task, near_miss):
    assert opened(f"task={task}").call("choose", near_miss).part("[@data-task]").get("data-verdict") == "open"


def test_the_last_task_needs_more_than_patience():
    assert opened("task=gradient").set(at=120).read("loss") > 0.1


def test_the_derivation_carries_the_numbers_of_the_last_step():
    assert "∂" not in opened("").text
    text = opened("derivation=1&at=2").text
    for line in ("0.4 × 2 = 0.8", "0.8 − 5 = −4.2", "−4.2 × 2 = −8.4", "(−8.4 + (−1.2)) ÷ 3 = −3.2"):
        assert line in text.replace("(−4.2) ×", "−4.2 ×")


@pytest.mark.parametrize("link", ["", "view=two", "view=two&method=example", "view=two&method=both&eta=1.2", "eta=1.2"])
def test_the_derivation_is_true_as_printed(link):
    for at in (0, 1, 7, 40):
        sums = list(sums_in(text_of(opened(f"{link}&derivation=1&at={at}").markup)))
        assert len(sums) >= 5
        assert [line for line, holds in sums if not holds] == []


def test_the_lessons_listing_agrees_with_the_page(capsys):
    names = run_listings("descent")
    assert capsys.readouterr().out.split() == ["0.4", "0.72", "0.976"]
    for w in (-1.0, 0.5, 3.0):
        assert names["slope"](w) == pytest.approx(bowl_slope(w))
