import io
import zipfile
from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuronlab.course import cartridge, links
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.model import Change
from tests.demos.driver import Driver

SITE = "https://example.org/lab/"


def editor(link="", **browser):
    return Driver("teach", link, **browser)


def two_input_rule():
    return editor().call("count_inputs", "2").call("set_kind", True)


def titles(demo):
    return [exercise.title for exercise in demo.state.set.exercises]


def test_it_says_whether_one_neuron_can_build_the_rule():
    demo = two_input_rule()
    assert "can build this rule, for example with weights 1, 1 and threshold 1.5" in demo.text
    assert "already solve it" in demo.text
    assert "already solve it" not in demo.set(w1=0).text
    assert "cannot build" in demo.call("tick", 1, "1").call("tick", 2, "1").call("tick", 3, "0").text


def test_changes_are_previewed_as_they_accumulate():
    demo = editor().call("add_change").call("aim_change", 1, "threshold").call("size_change", 1, "3.5")
    assert demo.state.chosen.changes == (Change("x2", 1), Change("threshold", 3.5))
    assert "2 × 1 + 1 × 1 + 1 × 0 = 3 < 3.5: No" in demo.text
    assert "nothing changes" in demo.set(x2=1).text


def test_a_look_at_the_other_kind_of_task_loses_neither():
    demo = editor().call("add_change").call("add_change")
    changes = demo.state.chosen.changes
    rule = demo.call("set_kind", True).call("tick", 0, "1").state.chosen.rule
    assert demo.set(w1=5).call("set_kind", False).state.chosen.changes == changes
    assert demo.call("set_kind", True).state.chosen.rule == rule
    assert len(demo.call("count_inputs", "2").call("set_kind", False).state.chosen.changes) == 1


def test_the_number_of_inputs_can_change_at_any_time():
    assert two_input_rule().call("count_inputs", "3").state.chosen.rule == (False,) * 6 + (True,) * 2
    assert two_input_rule().call("count_inputs", "5").call("count_inputs", "2").state.chosen.rule == (
        False,
        False,
        False,
        True,
    )
    assert editor().call("aim_change", 0, "w3").call("count_inputs", "2").state.chosen.changes == (Change("x1", 0),)


def test_exercises_can_be_added_moved_and_removed():
    demo = editor().call("write", "title", "A").call("add_exercise", False).call("write", "title", "B")
    assert titles(demo.call("move_exercise", -1).call("move_exercise", -1)) == ["B", "A"]
    assert titles(demo.call("add_exercise", True).call("move_exercise", 1)) == ["B", "A", "B"]
    assert titles(demo.set(exercise=1).call("remove_exercise")) == ["A", "B"]


def test_undo_brings_back_what_a_reset_or_an_edit_took():
    demo = editor().call("write", "title", "A").call("write", "title", "AB").call("set_kind", True).call("reset")
    assert demo.call("undo").state.chosen.rule
    assert (titles(demo.call("undo")), demo.state.chosen.rule) == (["AB"], ())
    assert demo.call("undo").state.link() == ""
    assert demo.call("undo").problems == ["There is nothing to undo."]


def test_the_embed_code_opens_for_editing_again():
    demo = editor(address=SITE).call("name_set", "Week <2>").call("write_input", 0, "name", "Rain\v").call("share")
    code = demo.text[demo.text.index("<p><iframe") :]
    assert f'src="{SITE}exercises.html#set=1.' in code
    assert 'title="Week &lt;2&gt;"' in code
    assert editor().call("open_pasted", code).state.set == demo.state.set


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (("open_pasted", links.encode(BUILT_IN)[:-9]), "cut short"),
        (("write", "story", "a" * 1501), "1,500 characters"),
        (("write_hints", "a\n" * 6), "at most 5 hints"),
        (("size_change", 0, ""), "needs a number"),
        (("size_change", 0, "7"), "0 or 1"),
        (("choose", "w1=0.25"), "steps of 0.1"),
    ],
)
def test_a_refused_edit_changes_nothing(call, cause):
    demo = editor().call("write", "title", "Mine")
    before = demo.markup
    assert cause in demo.call(*call).problems[0]
    assert demo.markup == before


def test_the_cartridge_needs_a_public_address_and_holds_the_teachers_set(monkeypatch):
    lesson = cartridge.Page("exercises", "Exercises", "One neuron", "<p>Text</p>", 700)
    monkeypatch.setattr("neuronlab.course.cartridge.writer.course", lambda: [lesson])
    demo = editor(address="file:///course/").call("write", "title", "Fire alarm")
    assert "public address" in demo.call("download_cartridge").problems[0]
    _, name, data = demo.call("set_address", SITE).call("download_cartridge").state.browser.requests[-1]
    with zipfile.ZipFile(io.BytesIO(b64decode(data))) as archive:
        text = b"".join(map(archive.read, archive.namelist())).decode()
    assert name == "neuronlab.imscc"
    assert "Fire alarm" in text
    assert f"{SITE}exercises.html" in text


INDEX, WORDS = st.integers(0, 5), st.text(max_size=4)
EDITS = st.one_of(
    st.tuples(st.sampled_from(["add_change", "remove_exercise", "undo", "open_built_in"])),
    st.tuples(st.sampled_from(["set_kind", "add_exercise"]), st.booleans()),
    st.tuples(st.just("count_inputs"), st.sampled_from("2345")),
    st.tuples(st.just("tick"), INDEX, st.sampled_from("01")),
    st.tuples(st.just("aim_change"), INDEX, st.sampled_from(["x1", "x5", "w3", "threshold"])),
    st.tuples(st.just("size_change"), INDEX, st.floats().map(str)),
    st.tuples(st.just("remove_change"), INDEX),
    st.tuples(st.just("write_input"), INDEX, st.sampled_from(["name", "on"]), WORDS),
    st.tuples(st.just("choose"), st.sampled_from(["w1=-10", "x5=1", "threshold=0.33", "exercise=2"])),
)


@settings(max_examples=25)
@given(st.lists(EDITS, min_size=8, max_size=20))
def test_after_any_edits_the_link_opens_in_the_editor_and_for_students(edits):
    demo = editor()
    for edit in edits:
        demo.call(*edit)
    assert editor(demo.state.link()).markup == demo.markup
    student = Driver("exercises", demo.app.view.shared_link()[1])
    assert (student.problems, student.state.set) == ([], demo.state.set)
