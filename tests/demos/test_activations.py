import re

import numpy as np
import pytest

from neuronlab.core.activations import ACTIVATIONS
from neuronlab.demos.activations import TASKS
from neuronlab.maths import spiking
from neuronlab.ui.numbers import number
from tests.demos.driver import Driver
from tests.lessons import run_listings


@pytest.mark.parametrize(
    ("link", "readouts", "words"),
    [
        ("x=0", {"output": 0.5, "slope": 0.25, "change": 0}, "nothing to multiply"),
        ("x=1", {"output": 0.731, "change": 0.037}, "0.197 × 1 × 0.2 = 0.039"),  # σ(1.2) = 0.7685
        ("x=8", {"output": 0.99966, "change": 0.00027}, "saturated"),
        ("x=5&w=3", {"z": 15, "output": 0.9999997}, "saturated"),
        ("g=gelu&x=-0.752", {"output": pytest.approx(-0.170, abs=0.0005)}, "almost flat"),
        ("g=relu&x=-1", {"output": 0, "slope": 0, "change": 0}, "dead"),
        ("g=relu&x=2&w=1.5&b=-1", {"output": 2, "slope": 1, "change": 0.4}, "a slope to learn from"),
        ("g=leaky&x=-1", {"output": -0.1, "slope": 0.1}, "a slope to learn from"),
        ("g=step&x=0", {"output": 1}, "jumps"),
        ("g=linear&x=5&w=5", {"output": 25}, "above the plot"),
    ],
)
def test_the_probe(link, readouts, words):
    demo = Driver("activations", link)
    assert {name: demo.read(name) for name in readouts} == readouts
    assert words in demo.text


def test_the_tables_figures():
    z = np.linspace(-10, 10, 20_001)
    gelu = ACTIVATIONS["gelu"]
    assert gelu.outputs == f"{number(gelu.value(z).min())} to ∞"
    assert gelu.slopes == f"{number(gelu.slope(z).min())} to {number(gelu.slope(z).max())}"
    for name in ("sigmoid", "tanh"):
        g = ACTIVATIONS[name]
        assert g.outputs == f"{number(g.value(z).min())} to {number(g.value(z).max())}"
        assert g.slopes == f"up to {number(g.slope(z).max())}"


def test_a_larger_weight_steepens_the_tangent_and_the_bias_slides_the_curve():
    view = Driver("activations", "w=5&b=-5&x=1").app.view
    tangent, curve = view.tangent.data, view.chosen[0].data
    assert np.diff(tangent["y"]) / np.diff(tangent["x"]) == pytest.approx(5 * 0.25)
    assert np.interp(1, curve["x"], curve["y"]) == pytest.approx(0.5)


def test_the_overlaid_cell_is_the_simulated_one():
    curve = Driver("activations", "cell=1").app.view.cell.data
    rates = np.interp([-1, 0, 0.85, 5], curve["x"], curve["y"]) * 500
    assert rates == pytest.approx([0, 0, 190.5, spiking.predicted_rate(515)], rel=0.02)


def test_overlays_come_and_go():
    demo = Driver("activations", "overlay=relu,sigmoid")

    def drawn():
        return [name for name, (curve, _) in demo.app.view.others.items() if len(curve.data["x"])]

    assert drawn() == ["relu"]
    demo.call("overlay_all")
    assert drawn() == []
    demo.call("overlay_all")
    assert len(drawn()) == 6


def test_the_probe_stays_in_view():
    demo = Driver("activations").set(x=8)
    assert demo.state.span == "10"
    assert demo.set(span=2).state.x == 2
    assert demo.call("probe", "down", -0.74, 0).state.x == -0.7


@pytest.mark.parametrize(("link", "handles"), [("x=0", ["0,0.5", "0,0.25"]), ("g=linear&x=5&w=5", ["5,5.25", "5,1"])])
def test_a_finger_can_always_reach_the_probe(link, handles):
    assert re.findall('data-handles="(.*?)"', Driver("activations", link).markup) == handles


@pytest.mark.parametrize("name", ["sigmoid", "relu"])
def test_the_lessons_python_agrees_with_the_core(name):
    shown, g = run_listings("activations"), ACTIVATIONS[name]
    for z in (-3, -0.5, 0.5, 8):
        assert shown[name](z) == pytest.approx(g(z))
        assert shown["slope"](shown[name], z) == pytest.approx(g.slope(z), abs=1e-6)


def test_the_panels_give_each_function_the_same_sum():
    demo = Driver("activations", "view=all&x=1&w=2&b=-3")
    by_hand = {"step": 0, "sigmoid": 0.27, "tanh": -0.76, "relu": 0, "leaky": -0.1, "gelu": -0.16, "linear": -1}
    assert {name: demo.read(name) for name in ACTIVATIONS} == by_hand


def test_the_first_task_shows_three_functions_and_no_slope():
    demo = Driver("activations", "task=1")
    assert demo.page.xpath("//@data-plot") == ["small-step", "small-sigmoid", "small-relu"]
    assert not re.search("slope|nudge|′", demo.part("[@class='panels three']").text_content() + demo.status, re.I)


def test_the_predictions_have_the_answers_found_by_hand():
    def answer(name, variant=0):
        return Driver("activations", f"task={name}&variant={variant}").app.guide.judging.outcome[0]

    assert answer("corner") == 3 / 2
    # The sum goes from −1 to −1.2, 1.5 to 1.8, −0.1 to 0.1, 1 to 1, and −2 to −1.6.
    found = {TASKS.find("nudge").variant(n)["x"]: answer("nudge", n) for n in range(5)}
    assert found == {-1: "sigmoid", 1.5: "relu", 1: "step", 0: "none", 2: "sigmoid"}


def test_the_mistakes_about_saturation_fail_as_they_say():
    mistakes = TASKS.find("slope").mistakes
    assert Driver("activations", mistakes["sum"].link).read("change") == 1.6
    assert 0 < Driver("activations", mistakes["small"].link).read("change") < 0.001


def test_only_leaky_relu_does_the_job():
    assert [g for g in ACTIVATIONS if TASKS.find("seven").goal(Driver("activations", f"g={g}").state)] == ["leaky"]


def test_overlaid_curves_carry_their_names():
    demo = Driver("activations", "overlay=tanh,relu")
    assert demo.layers("outputs")[-1]["text"] == demo.layers("slopes")[-1]["text"] == ["Sigmoid", "Tanh", "ReLU"]
    assert demo.set(overlay="").layers("outputs")[-1]["text"] == []
