import math

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuronlab.ui import numbers
from neuronlab.ui.fields import Choices, Count, Number, Switch, Text, typed_number
from neuronlab.ui.html import h, say
from neuronlab.ui.state import LONGEST_LINK, PICTURE, DemoState
from tests.demos.driver import Driver


class State(DemoState):
    amount = Number(1, -5, 5, label="Amount")
    count = Count(0, 0, 9, label="Count")
    some = Choices(("a",), {"a": "A", "b": "B"}, label="Some")
    flag = Switch(True, label="Flag")
    words = Text("hello", 50, label="Words")


@given(
    st.floats(-5, 5), st.integers(0, 9), st.sampled_from([[], ["b"], ["a", "b"]]), st.booleans(), st.text(max_size=50)
)
def test_every_state_comes_back_from_its_link(amount, count, some, flag, words):
    values = {"amount": amount, "count": count, "some": some, "flag": flag, "words": words}
    first, second = State(), State()
    first.param.update(values)
    assert second.load(first.link()) == []
    assert {name: getattr(second, name) for name in values} == values


@pytest.mark.parametrize(
    "bad", ["amount=6", "amount=nan", "amount=", "count=1.5", "some=a,c", "flag=yes", "words=" + "x" * 51]
)
def test_a_bad_value_is_named_and_the_rest_kept(bad):
    state = State()
    [problem] = state.load(f"{bad}&count=3" if "count" not in bad else f"{bad}&amount=3")
    assert bad.partition("=")[0] in problem
    assert state.link() in ("count=3", "amount=3")


def test_a_link_past_the_limit_changes_nothing():
    state = State()
    state.load("count=2")
    assert "longer than" in state.load("x" * (LONGEST_LINK + 1))[0]
    assert state.count == 2


def test_a_job_pauses_for_each_picture_and_ends():
    state, done = State(), []
    state.begin(done.append(step) or PICTURE for step in range(2))
    seen = [(state.work(), list(done), state.running)[1:] for _ in range(3)]
    assert seen == [([0], True), ([0, 1], True), ([0, 1], False)]


def test_only_actions_can_be_called():
    problems = Driver("perceptron").app.respond([{"kind": "call", "name": "load", "arguments": ["w1=1"]}])
    assert "not an action" in problems[0].text


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_text_stays_text(text):
    element = lxml.html.fromstring(h("p", text, title=text))
    assert (element.text, element.get("title"), len(element)) == (text, text, 0)


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.1 + 0.7, "0.8"), (-0.001, "0"), (-3, "−3"), (100, "100"), (math.nan, "–"), (None, "–")],
)
def test_numbers_read_well(value, text):
    assert numbers.number(value) == text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0,5", 0.5),
        ("−3", -3),
        ("–3", -3),
        ("－０．５", -0.5),
        ("1e−3", 0.001),
        (" +.5 ", 0.5),
        ("2.", 2),
        ("1e-3", 0.001),
        ("-", None),
        ("1,2,3", None),
        ("1_0", None),
        ("inf", None),
    ],
)
def test_typed_numbers(text, value):
    assert typed_number(text) == value


def test_commas_in_a_whole_number_part_thousands():
    assert Count(0, 0, 10**7, label="Examples").parse("1,000") == 1000


def test_a_sentence_keeps_what_fills_its_gaps_as_text():
    assert (
        say("{who} & **{what}**", who="**<i>{what}", what=h("var", "w"))
        == "**&lt;i&gt;{what} &amp; <b><var>w</var></b>"
    )
