"""The editor of sequences, and what Share adds to one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.demos.sequence.first_class import FIRST_CLASS
from neuronlab.ui import slides
from neuronlab.ui.slides import Slide
from tests.demos.driver import Driver


def added(link, demo=None):
    return (demo or Driver("sequence")).call("type_link", link).call("add_link")


@given(st.lists(st.tuples(st.text(max_size=9).filter(lambda text: "\n" not in text), st.booleans()), min_size=1))
def test_a_sequences_link_brings_all_its_slides_back(parts):
    steps = tuple(Slide("tuning.html#angle=60&g=tanh", caption, hidden) for caption, hidden in parts[:20])
    page, fragment = slides.presenting(steps)
    assert added(f"https://example.edu/lab/{page}.html#{fragment}").state.steps == steps


def test_a_demos_link_adds_its_state_and_not_how_it_was_framed():
    demo = added("file:///lab/index.html#page=tuning&angle=60&embed=1&hide=reset")
    assert demo.state.steps == (Slide("tuning.html#angle=60"),)
    assert "not a link" in added("javascript:alert(1)", demo).problems[0]


def test_share_adds_to_the_stored_sequence_and_reset_can_be_undone():
    stored = Driver("perceptron", "w1=2").call("add_slide").set(w1=3).call("add_slide").state.browser.stored
    demo = Driver("sequence", stored=stored).call("move", 1, -1).call("reset").call("undo")
    assert [slide.link for slide in slides.stored(demo.state.browser)] == [
        "perceptron.html#w1=3",
        "perceptron.html#w1=2",
    ]


def test_past_a_limit_nothing_changes():
    demo = Driver("sequence").call("add_class")
    assert "200" in demo.call("caption", 0, "x" * 201).problems[0]
    for _ in range(4):
        demo.call("add_class")
    assert ("60 slides" in demo.problems[0], len(demo.state.steps)) == (True, 60 // len(FIRST_CLASS) * len(FIRST_CLASS))


@pytest.mark.parametrize("slide", FIRST_CLASS, ids=lambda slide: slide.link)
def test_each_slide_of_the_class_opens(slide):
    page, _, link = slide.link.partition("#")
    assert Driver(page.removesuffix(".html"), link).problems == []


def test_editing_a_linked_sequence_keeps_the_stored_one():
    stored = added("perceptron.html#w1=2").state.browser.stored
    demo = Driver("sequence", "steps=tuning.html", stored=stored).call("caption", 0, "A").call("caption", 0, "B")
    assert demo.call("bring_back").state.steps == (Slide("perceptron.html#w1=2"),)
    assert demo.call("bring_back").state.steps == (Slide("tuning.html", "B"),)
