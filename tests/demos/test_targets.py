import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuronlab.core.learning import learn
from neuronlab.core.rules import softmax_error
from neuronlab.demos.targets import TASKS, drawing
from neuronlab.demos.targets.toys.shapes import CAPTIONS as ALL_CAPTIONS
from neuronlab.demos.targets.toys.shapes import CODES, WORDS
from neuronlab.demos.targets.words import SOURCES
from neuronlab.publish import fetch
from tests.demos.driver import Driver
from tests.lessons import run_listings

LINKS = re.findall(r"\]\(#\+(.*?)\)", (fetch.SITE / "lessons/targets.md").read_text("utf-8"))
DRAWING, WORD, PATCHES, CROPS, COLLAPSE, CAPTIONS = LINKS
# From 0 to 9, by joining the dots.
JOINED = (
    "gs9m9ag4nanmgs gsg4 9mgsnm94n4 9snsggnag494 gs9ana-nmn4 ns9s9gngna94 gs9g94g4nagg9g 9snsg4-9gng gs9mnag49anmgs"
)
JOINED += " nm9g9mgsnmn494"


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


def test_captions_match_combinations_that_they_never_trained_on():
    assert Driver("targets", CAPTIONS).text.count("Every caption gets 6%") == 4
    demo = Driver("targets", f"{CAPTIONS}&at=3000")
    assert (demo.read("score") > 90, demo.text.count("✓"), "✓ a small red ring" in demo.text) == (True, 4, True)


def test_two_views_end_with_most_pairs_matched():
    assert Driver("targets", f"{CROPS}&at=3000").read("score") > 80
    assert Driver("targets", COLLAPSE).read("score") < 35


@pytest.mark.parametrize("covered", [25, 50, 75])
def test_a_photographs_patches_are_shared_out_between_input_and_target(covered):
    demo = Driver("targets", f"{PATCHES}&covered={covered}")
    hidden, left = (set(path.split("z")) - {""} for path in demo.page.xpath("//path[@class='covered']/@d"))
    assert (len(hidden), len(hidden | left), hidden & left) == (64 * covered / 100, 64, set())


def test_it_reads_every_digit_that_is_drawn():
    demo = Driver("targets", DRAWING)
    assert "Draw a digit" in demo.status
    for digit, strokes in enumerate(JOINED.split()):
        assert f"reads your drawing as {digit}," in demo.set(drawing=strokes).status


def test_a_drawing_is_kept_work():
    demo = (
        Driver("targets", DRAWING).call("draw", "down", 9.2, 28).call("draw", "move", 23, 99).call("draw", "up", 16, 4)
    )
    demo.call("draw_to", 9, 16).call("draw_to", 23, 16).call("lift_pen").call("lift_pen")
    assert demo.state.link() == "example=drawing&drawing=9snvg4-9gng-&at=3000"
    assert demo.call("choose", "drawing=").call("undo").state.drawing == "9snvg4-9gng-"
    demo.set(view="word").set(view="labels").call("open_task", "draw").restart(reload=True)
    assert (demo.state.drawing, demo.call("explore").state.drawing) == ("", "9snvg4-9gng-")


def test_a_bad_drawing_is_refused_and_a_full_pad_loses_nothing():
    assert "pairs of the characters" in Driver("targets", "drawing=abc").problems[0]
    demo = Driver("targets", f"{DRAWING}&drawing={'00vv' * 300}").call("draw", "down", 5, 5)
    assert ("pad is full" in demo.problems[0], demo.state.drawing) == (True, "00vv" * 300)


@settings(derandomize=True, max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15)), min_size=1, max_size=6), st.integers(1, 16))
def test_where_a_digit_is_drawn_does_not_matter(points, shift):
    here, there = ("".join(drawing.point(x + by, y + by) for x, y in points) for by in (0, shift))
    assert drawing.pixels(here).any()
    assert drawing.pixels(here) == pytest.approx(drawing.pixels(there), abs=0.2)


@pytest.mark.parametrize(("variant", "share"), [(0, 4 / 5), (1, 1 / 5), (2, 2 / 4), (3, 1 / 4)])
def test_the_next_word_is_predicted_by_counting(variant, share):
    task = TASKS.find("word")
    demo = Driver("targets", f"{task.start.format_map(task.variants[variant])}&at=3000")
    assert task.answer(demo.state) == pytest.approx(share, abs=0.05)
    assert demo.state.toy.places(demo.state.runs[0].part(3000)) == [0]


def test_the_lessons_python_agrees_with_the_toys():
    shown, weights = run_listings("targets"), np.zeros((10, 2))
    learn(weights, [(np.array([1, 0.5]), np.eye(10)[0])], softmax_error, 0.05)
    assert shown["update"]([0, 0], [1, 0.5], 1, 0.1, 0.05) == pytest.approx(weights[0])
    demo = Driver("targets", WORD).set(text=" ".join(shown["words"]))
    examples = [demo.state.toy.example(demo.state.weights, demo.state.runs[0].part(seen)) for seen in range(5)]
    assert [(one.choices[one.x.argmax()], one.choices[one.y.argmax()]) for one in examples] == shown["examples"]
    vector = [shown["picture"].get(word, 0) for word in WORDS]
    assert shown["match"](shown["picture"], "small red ring") == CODES[ALL_CAPTIONS.index("a small red ring")] @ vector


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


@pytest.mark.parametrize("link", LINKS)
def test_the_lessons_links_keep_the_users_text(link):
    assert Driver("targets", WORD).set(text="my own words").call("choose", link).state.text == "my own words"
