import pytest

from tests.demos.driver import Driver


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


def test_the_position_stays_within_the_views_run():
    assert opened("at=120").state.at == 40
    assert opened("view=two&at=100").set(view="one").state.at == 0
