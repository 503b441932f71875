import numpy as np
import pytest

from neuronlab.core.activations import ACTIVATIONS, LABELS, Activation
from neuronlab.demos.depth import State
from neuronlab.demos.depth.model import SHAPES
from tests.demos.driver import Driver
from tests.lessons import run_listings


def opened(link):
    demo = Driver("depth", link)
    assert demo.problems == []
    return demo


@pytest.mark.parametrize(
    ("link", "line", "twin"),
    [
        ("", "= 6x − 1", (6, -1)),
        ("w1=0.001&w2=0.125&b1=0", "0.125 × (0.001x + 0) − 4 = 0.000125x − 4", (0.000125, -4)),
        ("w1=4&b1=-2&w2=0.5&b2=3", "= 2x + 2", (2, 2)),
    ],
)
def test_two_linear_neurons_are_one(link, line, twin):
    demo = opened(link)
    assert line in demo.text
    assert (demo.read("weight"), demo.read("bias")) == twin


def test_a_relu_bends_the_line_unless_it_never_switches():
    demo = opened("g=relu")
    assert "The line bends" in demo.text
    assert "ŷ goes from −4 to 11" in demo.markup
    assert "No bend in view" in demo.set(b1=5).text


def test_more_pieces_close_the_gap_but_only_with_the_bend():
    demo = opened("view=curve&pieces=4")
    assert demo.read("gap") == pytest.approx(0.2105, abs=1e-3)  # The most by which sin(πx/2) exceeds x.
    assert demo.set(pieces=10).read("gap") < 0.05 < demo.set(pieces=9).read("gap")
    assert demo.set(pieces=16, hidden="linear").read("gap") > 1
    assert "one straight line" in demo.text


@pytest.mark.parametrize(
    ("link", "passed", "name"),
    [
        ("z=0", 0.25**10, "vanishes"),
        ("z=0&weight=4", 1, "gets through"),
        ("z=3&weight=4", (4 * 0.045177) ** 10, "Saturated"),
        ("z=0&weight=2&layers=5", 1 / 32, "gets through"),
        ("activation=relu", 1, "gets through"),
        ("activation=relu&weight=2", 1024, "explodes"),
        ("activation=relu&z=-1", 0, "Blocked"),
        ("activation=leaky&z=-1&layers=3", 0.001, "vanishes"),
        ("activation=relu&weight=0.1", 1e-10, "Bring w × slope nearer to 1"),
        ("activation=step", 0, "no slope anywhere"),
        ("activation=gelu&z=-1&weight=5&layers=1", -0.41658, "gets through"),  # 5 × (Φ(−1) − φ(1))
    ],
)
def test_the_slope_that_gets_back_and_its_name(link, passed, name):
    demo = opened(f"view=chain&{link}")
    assert demo.read("passed") == pytest.approx(passed, rel=5e-3)
    assert name in demo.text


def test_ten_sigmoids_show_their_arithmetic():
    assert "(1 × 0.25)10 = 9.5 × 10⁻⁷" in " ".join(opened("view=chain&z=0").text.split())


def test_a_dead_relu_stays_dead_while_the_leaky_one_recovers():
    demo = opened("view=dead")
    assert "The ReLU is dead" in demo.text
    assert "ReLU Δw = 0.1 × 1.5 × 0 × 2 = 0Leaky ReLU Δw = 0.1 × 1.6 × 0.1 × 2 = 0.032" in demo.text
    assert demo.set(at=40).read("active") == demo.set(eta=0.6).read("active") == 0
    assert "The leaky one has come back" in demo.text


def test_the_update_of_a_neuron_that_has_all_but_finished_can_be_checked():
    factors, answer = opened("view=dead&at=40").text.split("Leaky ReLU Δw = ")[1].split("The")[0].split(" = ")
    product = np.prod([float(factor.strip("()").replace("−", "-")) for factor in factors.split(" × ")])
    assert product != 0
    assert float(answer.replace("−", "-")) == pytest.approx(product, rel=0.05)


def test_the_menus_offer_every_activation():
    assert State.fields()["g"].options == State.fields()["activation"].options == LABELS


def test_the_sentences_follow_what_an_activation_does_and_not_its_name(monkeypatch):
    softsign = Activation("Softsign", lambda z: z / (1 + abs(z)), lambda z: (1 + abs(z)) ** -2.0, low=-1, high=1)
    monkeypatch.setitem(ACTIVATIONS, "linear", softsign)
    assert "With Softsign between them" in opened("").text
    demo = opened("view=chain&activation=linear&z=4&layers=2")
    assert demo.read("passed") == 0.0016
    assert "Saturated" in demo.text


def test_the_passes_outlive_a_look_at_another_view():
    demo = opened("view=dead&at=7").call("run").set(view="chain")
    assert not demo.state.running
    assert "pass 7" in demo.set(view="dead").text


def test_an_oversized_step_kills_a_healthy_relu():
    demo = opened("view=dead&w=2&b=2&eta=0.5")
    assert demo.read("active") == 8
    assert "killed the ReLU" in demo.call("step").text
    assert "has come back" in demo.set(at=40).text
    assert demo.set(eta=0.1).read("active") == 8


def test_the_diagram_follows_one_input_through_both_neurons():
    demo = opened("diagram=1&x=-1")
    assert [demo.read(name) for name in "xhy"] == [-1, -1, -7]
    assert [demo.set(g="relu").read(name) for name in "xhy"] == [-1, 0, -4]
    assert "2 × (−1) + 1 = −1; ReLU(−1) = 0" in demo.text


def test_the_predicted_weight_is_the_change_that_the_diagram_then_shows():
    demo = opened("task=1")
    before = demo.read("y")
    assert demo.app.guide.judging.outcome[0] == 4 * 3
    assert demo.call("draft", "12").call("check_task").call("show_me").read("y") - before == 12


def test_a_bump_by_hand_in_any_order_of_its_relus():
    demo = opened("view=curve&weights=hand&shape=bump")
    assert demo.read("gap") == 2  # ReLU(2), where the bump is over.
    assert "It fits" in demo.set(c1=-1, c2=1, v2=1, v3=-2).status
    assert "ŷ = 1 × ReLU(x − 1) + 1 × ReLU(x + 1) − 2 × ReLU(x + 0)" in demo.text


def test_each_target_keeps_its_own_weights():
    demo = opened("view=curve&weights=hand&c1=1&v1=0.5")
    assert demo.set(shape="step").state.v1 == 1
    assert demo.set(shape="ramp").read("gap") == 0


def test_no_learning_rate_revives_a_dead_relu_but_one_active_example_does():
    demo = opened("task=revive")
    assert "starting bias" not in demo.status
    assert [demo.set(eta=eta).read("active") for eta in (0.01, 0.3, 0.6)] == [0, 0, 0]
    assert demo.set(eta=0.1, b=-0.9).read("active") == 8  # At first only x = 2 has 0.5x − 0.9 above 0.


def test_the_lessons_listing_agrees_with_the_page(capsys):
    names = run_listings("depth")
    assert capsys.readouterr().out.split() == ["0", "0.5", "1", "0.5", "0"]
    for x in np.linspace(-2, 2, 17):
        assert names["bump"](x) == pytest.approx(SHAPES["bump"].output([x]))
