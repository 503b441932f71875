import io
import zipfile
from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuronlab.course import cartridge, codes, drafts, links
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.model import Change
from neuronlab.demos.teach.editing import BLANK
from tests.demos.driver import Driver
from tests.demos.released import recorded

SITE = "https://example.org/lab/"
FIRST = BLANK.identity


def editor(link="", **browser):
    return Driver("teach", link, **browser)


def write(demo, part, text):
    return demo.call("write", demo.state.chosen.identity, part, text)


def next_day(demo):
    return editor(stored=demo.state.browser.stored)


def two_input_rule():
    return editor().call("count_inputs", "2").call("set_kind", True)


def titles(demo):
    return [exercise.title for exercise in demo.state.set.exercises]


def test_it_says_whether_one_neuron_can_build_the_rule():
    demo = two_input_rule()
    assert "can build this rule. One answer has weights 1, 1 and threshold 1.5" in demo.text
    assert "already solve it" in demo.text
    assert "already solve it" not in demo.set(w1=0).text
    assert "cannot build" in demo.call("tick", 1, "1").call("tick", 2, "1").call("tick", 3, "0").text


def test_changes_are_previewed_as_they_accumulate():
    demo = editor().call("add_change").call("aim_change", 1, "threshold").call("size_change", FIRST, 1, "3.5")
    assert demo.state.chosen.changes == (Change("x2", 1), Change("threshold", 3.5))
    assert "2 × 1 + 1 × 1 + 1 × 0 = 3 < 3.5: No" in demo.text
    assert "nothing changes" in demo.set(x2=1).text


def test_a_look_at_the_other_kind_of_task_loses_neither():
    demo = editor().call("add_change").call("add_change")
    changes = demo.state.chosen.changes
    rule = demo.call("set_kind", True).call("tick", 0, "1").state.chosen.rule
    assert demo.set(w1=5).call("set_kind", False).state.chosen.changes == changes
    assert demo.call("set_kind", True).state.chosen.rule == rule
    assert demo.call("count_inputs", "2").call("set_kind", False).state.chosen.changes == (changes[0], changes[2])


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
    demo = write(write(editor(), "title", "A").call("add_exercise", False), "title", "B")
    assert titles(demo.call("move_exercise", -1).call("move_exercise", -1)) == ["B", "A"]
    assert titles(demo.call("add_exercise", True).call("move_exercise", 1)) == ["B", "A", "B"]
    assert titles(demo.set(exercise=1).call("remove_exercise")) == ["A", "B"]


def test_the_other_task_outlasts_any_edit_and_the_day():
    demo = editor()
    for _ in range(4):
        demo.call("add_change")
    changes = demo.state.chosen.changes
    write(demo.call("set_kind", True), "title", "Renamed").call("count_inputs", "2").call("count_inputs", "4")
    demo.call("add_exercise", False).call("move_exercise", -1).call("name_set", "Week 9")
    assert next_day(demo).set(exercise=2).call("set_kind", False).state.chosen.changes == changes


def three_exercises():
    demo = write(editor(), "title", "A")
    for title in "BC":
        write(demo.call("add_exercise", False), "title", title)
    return demo


def test_undo_after_a_reload_goes_back_one_step_and_redo_returns():
    demo = three_exercises().restart(reload=True)
    assert titles(demo.call("undo")) == titles(next_day(demo)) == ["A", "B", "New exercise"]
    assert titles(demo.call("redo")) == titles(next_day(demo)) == ["A", "B", "C"]


def test_a_set_is_found_again_after_reset_and_a_reload():
    demo = three_exercises().call("reset").restart(reload=True)
    assert titles(demo) == ["New exercise"]
    write(demo, "title", "Another set")
    latest, earlier = drafts.stored(demo.state.browser)
    assert titles(demo.call("open_draft", earlier.key)) == ["A", "B", "C"]
    assert drafts.stored(demo.call("remove_draft", latest.key).state.browser) == [earlier]
    assert len(drafts.stored(demo.call("undo").state.browser)) == 2


def test_two_tabs_keep_a_draft_each():
    tabs = [write(editor(), "title", title) for title in "AB"]
    both = editor(stored=tabs[0].state.browser.stored | tabs[1].state.browser.stored)
    found = [links.decode(draft.code) for draft in drafts.stored(both.state.browser)]
    assert sorted(one.exercises[0].title for one in found) == ["A", "B"]


def test_editing_from_an_old_link_keeps_the_newer_draft_too():
    demo = write(editor(), "title", "A")
    old = demo.state.link()
    newer = demo.call("add_exercise", False).state.set
    again = write(write(editor(old, stored=demo.state.browser.stored), "story", "x"), "story", "xy")
    assert {links.decode(draft.code) for draft in drafts.stored(again.state.browser)} == {newer, again.state.set}


def test_drafts_are_said_to_be_kept_only_where_they_are():
    assert "are kept in this browser" in three_exercises().text
    refused = write(editor(storage_works=False), "title", "A").text
    assert "not being kept" in refused
    assert "are kept in this browser" not in refused


@pytest.mark.parametrize("text", ["", "[]", '{"code": "1.x", "title": "", "count": 1, "edited": 1000000000000000000}'])
def test_a_damaged_draft_breaks_nothing(text):
    assert titles(write(editor(stored={"draft:x": text}), "title", "A")) == ["A"]


def test_typing_that_arrives_late_goes_to_its_own_exercise():
    demo = three_exercises()
    assert titles(demo.call("write", FIRST, "title", "Late")) == ["Late", "B", "C"]


def test_a_change_takes_a_comma_and_a_true_minus():
    demo = editor().call("aim_change", 0, "threshold").call("size_change", FIRST, 0, "−1,5")
    assert demo.state.chosen.changes == (Change("threshold", -1.5),)


@pytest.mark.parametrize("then", recorded("teach"), ids=lambda then: then["link"][-12:])
def test_a_released_link_opens_the_same_words_and_numbers(then):
    content = codes.unpack(links.encode(editor(then["link"]).state.set))
    for part in (content, *content["exercises"]):
        part.pop("identity", None)
        part.pop("first_version", None)
    assert content == codes.unpack((recorded("teach")[0]["settings"] | then["settings"])["set"])


def test_the_embed_code_opens_for_editing_again():
    demo = (
        editor(address=SITE).call("name_set", "Week <2>").call("write_input", FIRST, 0, "name", "Rain\v").call("share")
    )
    code = demo.text[demo.text.index("<p><iframe") :]
    assert f'src="{SITE}exercises.html#set=1.' in code
    assert 'title="Week &lt;2&gt;"' in code
    assert editor().call("open_pasted", code).state.set == demo.state.set


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (("open_pasted", links.encode(BUILT_IN)[:-9]), "cut short"),
        (("write", FIRST, "story", "a" * 1501), "1,500 characters"),
        (("write_hints", FIRST, "a\n" * 6), "at most 5 hints"),
        (("size_change", FIRST, 0, ""), "needs a number"),
        (("size_change", FIRST, 0, "7"), "0 or 1"),
        (("choose", "w1=0.25"), "steps of 0.1"),
    ],
)
def test_a_refused_edit_changes_nothing(call, cause):
    demo = editor().call("write", FIRST, "title", "Mine")
    before = demo.markup
    assert cause in demo.call(*call).problems[0]
    assert demo.markup == before


def test_the_cartridge_needs_a_public_address_and_holds_the_teachers_set(monkeypatch):
    lesson = cartridge.Page("exercises", "Exercises", "One neuron", "<p>Text</p>", 700)
    monkeypatch.setattr("neuronlab.course.cartridge.writer.course", lambda: [lesson])
    demo = editor(address="file:///course/").call("write", FIRST, "title", "Fire alarm")
    assert "public address" in demo.call("download_cartridge").problems[0]
    _, name, data = demo.call("set_address", SITE).call("download_cartridge").state.browser.requests[-1]
    with zipfile.ZipFile(io.BytesIO(b64decode(data))) as archive:
        text = b"".join(map(archive.read, archive.namelist())).decode()
    assert name == "neuronlab.imscc"
    assert "Fire alarm" in text
    assert f"{SITE}exercises.html" in text


INDEX, WORDS = st.integers(0, 5), st.text(max_size=4)
EDITS = st.one_of(
    st.tuples(st.sampled_from(["add_change", "remove_exercise", "undo", "redo", "open_built_in", "copy_set"])),
    st.tuples(st.sampled_from(["set_kind", "add_exercise"]), st.booleans()),
    st.tuples(st.just("count_inputs"), st.sampled_from("2345")),
    st.tuples(st.just("tick"), INDEX, st.sampled_from("01")),
    st.tuples(st.just("aim_change"), INDEX, st.sampled_from(["x1", "x5", "w3", "threshold"])),
    st.tuples(st.just("size_change"), st.just(FIRST), INDEX, st.floats().map(str)),
    st.tuples(st.just("remove_change"), INDEX),
    st.tuples(st.just("write_input"), st.just(FIRST), INDEX, st.sampled_from(["name", "on"]), WORDS),
    st.tuples(st.just("choose"), st.sampled_from(["w1=-10", "x5=1", "threshold=0.33", "exercise=2"])),
)


@settings(max_examples=25)
@given(st.lists(EDITS, min_size=8, max_size=20))
def test_after_any_edits_the_link_opens_in_the_editor_and_for_students(edits):
    demo = editor()
    for edit in edits:
        demo.call(*edit)
    assert editor(demo.state.link()).state.set == demo.state.set
    is_unedited = demo.state.link() == "" or demo.state.set.derived_identity == BUILT_IN.identity
    assert is_unedited or drafts.has(demo.state.browser, demo.state.set)
    student = Driver("exercises", demo.app.view.shared_link()[1])
    assert (student.problems, student.state.set) == ([], demo.state.set)


def test_a_notebook_shows_no_links_to_a_site_that_is_not_there():
    assert "href=" in editor(address=SITE).markup
    assert "href=" not in editor().markup
