import itertools
import re

import pytest

from neuronlab.demos.biology import drawings, words
from neuronlab.maths import spiking
from tests.demos.driver import Driver
from tests.lessons import run_listings


@pytest.fixture
def demo():
    return Driver("biology")


def test_every_part_is_drawn_labelled_and_explained():
    for drawing, explained in [
        (drawings.cell(), words.CELL),
        (drawings.model(), words.CELL),
        (drawings.synapse(3, "positive"), words.SYNAPSE),
    ]:
        assert list(drawing.labels) == list(explained)
        assert set(drawing.shapes) == set(explained)


@pytest.mark.parametrize(
    ("part", "lit"),
    [
        ("inputs", ["Spikes in", "Inputs"]),
        ("synapses", ["Synapse", "Weights"]),
        ("soma", ["Soma", "Sum"]),
        ("bias", ["Excitability", "Bias"]),
        ("hillock", ["Initial segment", "Activation"]),
        ("axon", ["Axon", "Output"]),
    ],
)
def test_a_part_lights_up_with_its_counterpart(demo, part, lit):
    demo.call("choose", f"part={part}")
    assert re.findall(r'aria-pressed="true">.*?([^>]*)</text>', demo.markup) == lit


@pytest.mark.parametrize(
    ("strength", "together", "total", "said"),
    [
        (0.5, 29, 14.5, "takes 30 at once"),
        (0.5, 30, 15, "the cell fires"),
        (0.1, 40, 4, "takes 150 at once"),
        (-1, 15, -15, "inhibit"),
        (0, 40, 0, "nothing happens"),
    ],
)
def test_spikes_must_coincide(demo, strength, together, total, said):
    demo.set(view="synapse", strength=strength, together=together)
    assert demo.read("sum") == total
    assert said in demo.text


def test_inhibition_silences_the_cell_and_either_excitatory_slider_wakes_it(demo):
    assert demo.set(view="inputs").read("drive") == pytest.approx((40 * 45 * 0.6 - 10 * 30 * 0.5) * 0.02)
    assert demo.read("rate") > 0
    assert demo.set(inhibit=100, inhibit_strength=1).read("rate") == 0
    assert demo.set(excite=100).read("rate") > 0
    assert demo.set(excite=45, excite_strength=1).read("rate") > 0


def test_chance_bursts_fire_a_cell_whose_mean_drive_is_too_weak(demo):
    assert demo.set(view="inputs", excite=35).read("drive") < 15
    assert "chance bursts" in demo.text


def test_new_random_spikes_replay_from_their_link(demo):
    before = demo.set(view="inputs").markup
    assert demo.call("redraw").markup != before
    assert Driver("biology", demo.state.link()).markup == demo.markup


@pytest.mark.parametrize(("drive", "rate"), [(16, 17.4), (20, 33.6), (30, 63.0), (100, 190.5)])
def test_steady_drives(demo, drive, rate):
    demo.set(view="steady", drive=drive)
    assert demo.read("rate") == demo.read("predicted") == rate


@pytest.mark.parametrize("drive", [0, 14.5, 15])
def test_a_weak_drive_is_silent(demo, drive):
    assert demo.set(view="steady", drive=drive).read("rate") == 0
    assert "silent" in demo.text


def test_a_long_refractory_period_caps_the_rate(demo):
    assert demo.set(view="steady", refractory=10, drive=100).read("rate") == 75.5  # 1000 / (10 + 20 ln(100 / 85))
    assert "limit, 100 Hz" in demo.text
    assert "the curve levels off" in demo.text


def test_a_sweep_starts_from_nothing_and_traces_the_whole_curve(demo, monkeypatch):
    monkeypatch.setattr("neuronlab.demos.biology.state.SWEEP_STEPS_PER_SECOND", 1e5)
    demo.set(view="steady").call("sweep")
    assert demo.read("rate") == 0
    assert demo.work().read("rate") == 190.5
    assert len(demo.app.view.measured.data["x"]) > 30
    assert not demo.call("sweep").set(drive=20).state.running


def test_a_paused_sweep_goes_on(demo, monkeypatch):
    monkeypatch.setattr("time.perf_counter", itertools.count(0, 0.05).__next__)
    reached = demo.set(view="steady").call("sweep").work(10).call("stop").state.drive
    assert 0 < reached < 30
    assert demo.call("sweep").state.drive == reached
    assert demo.work(5).state.drive > reached


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("excite=0&inhibit=100&inhibit_strength=1", "nothing excites it, and inhibition"),
        ("excite=0&inhibit=0", "no spikes arrive"),
        ("excite=10&inhibit=100&inhibit_strength=1", "inhibition outweighs excitation"),
        ("inhibit=100&inhibit_strength=1", "inhibition holds it below"),  # 21.6 mV − 20 mV
        ("excite=10&inhibit=0", "leaks away"),  # About 200 spikes of 0.6 mV, but a drive of 4.8 mV
        ("excite=1&excite_strength=0.1&inhibit=0", "less than the threshold"),  # About 20 spikes of 0.1 mV
    ],
)
def test_a_silent_cell_is_given_its_true_cause(link, cause):
    demo = Driver("biology", f"view=inputs&{link}")
    assert demo.read("rate") == 0
    assert cause in demo.text


def test_spikes_begin_in_the_initial_segment():
    assert "initial segment is the activation" in Driver("biology", "part=hillock").text


@pytest.mark.parametrize("drive", [0, 14, 16, 20, 30, 100])
def test_the_lessons_cell_fires_as_the_demos_does(drive):
    spikes = run_listings("biology")["spikes_in_a_second"](drive)
    assert spikes == pytest.approx(spiking.measured_rate(drive), abs=1)


@pytest.mark.parametrize(("name", "by_hand"), [("coincide", 15 / 0.5), ("ceiling", 1000 / 8)])
def test_a_prediction_has_the_answer_found_by_hand_and_hides_it(name, by_hand):
    demo = Driver("biology", f"task={name}")
    assert demo.app.guide.judging.outcome[0] == by_hand
    assert not re.search(rf"\b{by_hand:.0f}\b", demo.text + " ".join(demo.page.xpath("//@aria-label")))


def test_the_limit_is_drawn_only_once_it_has_been_predicted():
    demo = Driver("biology", "task=ceiling")
    assert list(demo.layers("f-i-curve")[0]["y"]) == []
    assert list(demo.call("draft", "125").call("check_task").layers("f-i-curve")[0]["y"]) == [125, 125]


@pytest.mark.parametrize("task", range(1, 6))
def test_no_symbol_comes_before_the_model(task):
    assert Driver("biology", f"task={task}").page.xpath("//var | //*[contains(@class, 'symbol')]") == []


def test_the_first_task_sends_spikes_until_it_is_paused():
    demo = Driver("biology", "task=1")
    assert "travels" in demo.markup
    assert "travels" not in demo.call("choose", "travel=0").markup
    assert "travels" not in Driver("biology").markup
