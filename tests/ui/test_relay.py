"""The slice of a job that the site's worker can cut short."""

import json

import pytest

from neuronlab.ui import player, relay
from tests.demos.driver import Driver


@pytest.fixture
def running(monkeypatch):
    """Three rules flat out. Each moment is one burst, and no picture falls due by the clock."""
    monkeypatch.setattr(player, "paced", lambda pace: iter(lambda: 1 if pace() < player.FLAT_OUT else 10**9, None))
    monkeypatch.setattr(relay, "MOMENT", -1)
    monkeypatch.setattr(relay, "PICTURE_EVERY", 10**6)
    return Driver("training", "data=xor&speed=max").call("run")


def reply_after(moments, *has_input):
    next(moments)
    with pytest.raises(StopIteration) as end:
        [moments.send(answer) for answer in has_input]
    return json.loads(end.value.value)


def test_an_input_ends_the_slice_with_its_link_and_without_a_picture(running):
    line = running.app.relay()
    line.reply([])
    reply = reply_after(line.work(), False, False, True)
    assert running.state.at > 2 * (player.BURST // 3)
    assert (f"at={running.state.at}&" in reply["link"], reply["running"], "markup" in reply) == (True, True, False)


def test_a_paced_run_is_drawn_as_soon_as_it_has_moved(running):
    reply = reply_after(running.call("stop").set(speed="slow").call("run").app.relay().work(), *[False] * 9)
    assert 'data-readout="examples">1<' in reply["markup"]


def test_a_job_that_fails_is_reported_and_ends(running):
    running.state.begin(1 / count for count in (1, 0))
    reply = reply_after(running.app.relay().work(), False, False)
    assert ("ZeroDivisionError" in reply["problems"][0]["text"], reply["running"]) == (True, False)


@pytest.mark.parametrize(("slug", "link"), [("training", "data=xor"), ("training", "rule=delta"), ("network", "")])
def test_figures_that_took_turns_are_exact_once_the_run_is_paused(slug, link):
    demo = Driver(slug, f"{link}&speed=max").call("run")
    for _ in range(4):
        demo.send({"kind": "work"})
    demo.call("stop")
    assert demo.state.at > 0
    assert demo.markup == Driver(slug, demo.state.link()).work().markup
