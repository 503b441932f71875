import re

import numpy as np
import pytest

from neuronlab.core.activations import ACTIVATIONS
from neuronlab.maths import spiking
from neuronlab.ui.numbers import number
from tests.demos.driver import Driver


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
