import re

import pytest

from neuronlab.demos.targets.words import SOURCES
from neuronlab.publish import fetch
from tests.demos.driver import Driver

WORD, COLLAPSE, CAPTIONS = re.findall(r"\]\(#\+(.*?)\)", (fetch.SITE / "lessons/targets.md").read_text("utf-8"))


@pytest.mark.parametrize("view", SOURCES)
def test_each_toy_gets_better_and_its_link_replays(view):
    demo = Driver("targets", f"view={view}&at=0")
    untrained = demo.read("score")
    demo.set(at=2950).work().call("run").work(10**6)
    assert demo.read("score") > untrained + 20
    assert Driver("targets", demo.state.link()).markup == demo.markup


def test_an_untrained_toy_guesses_evenly():
    assert "= 1 − 0.1 = 0.9" in Driver("targets", "at=0").text
    assert "= 1 − 0.25 = 0.75" in Driver("targets", CAPTIONS).text


def test_the_page_opens_with_weights_to_see_and_plenty_left_to_learn():
    demo = Driver("targets")
    assert "30 examples learned" in demo.text
    assert demo.state.runs[0].at(30).weights.any(axis=1).all()
    assert 30 < demo.read("score") < 75
    assert demo.set(view="word").set(view="labels").state.link() == ""


def test_the_diagonal_lights_up():
    state = Driver("targets", f"{CAPTIONS}&at=3000").state
    _, shares = state.toy.grid(state.runs[0].at(3000).weights)
    assert (shares.argmax(axis=0) == range(10)).sum() >= 9


def test_collapse_is_named_and_centring_cures_it():
    demo = Driver("targets", COLLAPSE)
    assert "Collapse: 200 of 200 digits" in demo.text
    assert "Collapse" not in demo.set(centring=1).work().text


def test_three_quarters_of_a_picture_is_hidden():
    assert "the 48 pixels that we hid" in Driver("targets", "view=hidden").text


def test_step_walks_through_the_text():
    demo = Driver("targets", WORD).set(text="Один два три")
    assert "Error for “два”" in demo.text
    assert "Error for “три”" in demo.call("step").text
    assert "Error for “два” = y − answer = 1 − 0.79" in demo.call("step").text


def test_a_text_of_1000_tokens_gives_999_examples():
    state = Driver("targets", WORD).set(text="猫犬" * 500).state
    assert len({state.toy.places(state.runs[0].part(seen))[0] for seen in range(3000)}) == 999


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "at least two different words"),
        ("la la la", "at least two different words"),
        (" ".join(map(str, range(151))), "151 different words and marks, and the limit is 150"),
    ],
)
def test_a_text_that_cannot_be_learned_is_kept_and_explained(text, cause):
    demo = Driver("targets", f"{WORD}&at=200").set(text=text)
    assert (cause in demo.text, "0 examples learned" in demo.text, demo.state.text) == (True, True, text)
    assert demo.set(text="a b").work().read("score") == 100
    assert "200 examples learned" in demo.text
    assert "0 examples learned" in demo.set(text=text).call("run").work().call("step").text


def test_a_long_text_is_refused_and_the_old_one_stays():
    demo = Driver("targets", WORD).set(text="a b").set(text="c " * 501)
    assert "at most 1,000 characters, and has 1,002" in demo.problems[0]
    assert demo.state.text == "a b"


def test_markup_in_the_text_stays_text():
    assert "<script" not in Driver("targets", WORD).set(text="<script>alert(1)</script>", at=500).work().markup


def test_each_source_keeps_its_own_place():
    demo = Driver("targets", "at=500").set(view="hidden")
    assert demo.state.link() == "view=hidden"
    demo.set(covered=25, at=120).work().restart(reload=True)
    assert "500 examples learned" in demo.set(view="labels").work().text
    assert demo.set(view="hidden").work().state.link() == "view=hidden&covered=25&at=120"


@pytest.mark.parametrize("link", [WORD, COLLAPSE, CAPTIONS])
def test_the_lessons_links_keep_the_users_text(link):
    assert Driver("targets", WORD).set(text="my own words").call("choose", link).state.text == "my own words"
