"""A student's work through a teacher's edits, other sets, other machines and other students.

The samples in format-1/progress were made in a browser with the first release. Never record them again.
"""

import json
import re
import zipfile
from io import BytesIO
from itertools import count

import pytest

from neuronlab.course import cartridge, codes, links, record, work
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.practice import another_like
from tests.demos.driver import Driver
from tests.demos.released import SAMPLES

FOLDER = SAMPLES / "progress"
SETS = json.loads((FOLDER / "sets.json").read_bytes())
OLD = {key.removeprefix("neuronlab:"): text for key, text in json.loads((FOLDER / "storage.json").read_bytes()).items()}
WEEK = SETS["week-2"]["link"]
SITE = "https://example.org/lab/"
each_set = pytest.mark.parametrize("name", SETS)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(work, "now", count(1).__next__)


def student(link="", at=None, **browser):
    """On a new machine, or `at` the one that another page was using."""
    return Driver("exercises", link, **({"stored": at.state.browser.stored} if at else {}) | browser)


def old_record(name):
    return (FOLDER / f"{name}.txt").read_text("utf-8")


def record_of(demo):
    return demo.state.progress.as_text()


def readable(text):
    return text.partition(record.BEGIN)[0]


def paper(demo):
    return demo.state.progress.paper.text


def predict(demo, *answers):
    demo.set(sum=demo.state.task.start.sum).call("explain").call("try_again")
    for step, fires in enumerate(answers, 1):
        demo.call("predict", step, bool(fires)).call("go", step + 1)
    return demo


def handed_out(editor):
    return editor.app.view.shared_link()[1]


def retitled(link):
    editor = Driver("teach", link or f"set={links.encode(BUILT_IN)}").call("name_set", "Corrected")
    for exercise in editor.state.set.exercises:
        editor.call("write", exercise.identity, "title", "Corrected").call(
            "write_input", exercise.identity, 0, "name", "A"
        )
    return handed_out(editor)


def canvas_identifiers(exercises):
    page = cartridge.Page("exercises", "Exercises", "One neuron", "", 700)
    manifest = zipfile.ZipFile(BytesIO(cartridge.write(SITE, [page], [exercises]))).read("imsmanifest.xml").decode()
    return set(re.findall(r'identifier="(\w*(?:_set_|_quiz_)\w+)(?<!_item)(?<!_canvas)"', manifest))


def numbers(exercise):
    changes = (f"{change.name}={change.value:g}" for change in exercise.changes)
    start = (f"{value:g}" for value in exercise.start.values.values())
    return " ".join([*start, *changes, codes.write_bits(exercise.rule)]).strip()


@each_set
def test_released_storage_and_records_open_whole(name):
    link, then = SETS[name]["link"], old_record(name)
    for demo in (student(link, stored=OLD), student(link).call("paste_record", then)):
        assert readable(record_of(demo)) == readable(then)
        assert SETS[name]["done"] in demo.text
        assert readable(record_of(demo.call("paste_record", then))) == readable(then)
        assert record_of(student(link).call("paste_record", record_of(demo))) == record_of(demo)


@each_set
def test_released_work_outlives_a_corrected_title(name):
    link, then = retitled(SETS[name]["link"]), student(SETS[name]["link"], stored=OLD).state.progress.record
    for demo in (student(link, stored=OLD), student(link).call("paste_record", old_record(name))):
        now = demo.state.progress.record
        assert (now.name, now.paper.text) == ("Zoë Ørsted", then.paper.text)
        assert [(one.seed, one.work) for one in now.entries] == [(one.seed, one.work) for one in then.entries] != []


@each_set
def test_released_practice_problems_and_canvas_identifiers_stay(name):
    released = {one for one in SETS[name]["canvas"] if "_set_" in one or "_quiz_" in one}
    before, after = (student(link).state.set for link in (SETS[name]["link"], retitled(SETS[name]["link"])))
    for exercises in (before, after):
        practice = [[numbers(another_like(one, seed)) for seed in (1, 2, 99)] for one in exercises.exercises]
        assert practice == SETS[name]["practice"]
    # The exercise that differs only in words has gained a quiz.
    assert {one for one in canvas_identifiers(before) if not one.endswith("_2")} == released
    assert name == "built-in" or canvas_identifiers(after) == canvas_identifiers(before)


def test_new_work_outlives_corrections_and_a_new_order():
    editor = Driver("teach").call("name_set", "Wek 1").call("add_exercise", False)
    before = editor.state.set
    demo = predict(student(handed_out(editor)), 1).call("write_paper", "Mine")
    link = retitled(handed_out(editor.call("move_exercise", -1)))
    for again in (student(link, demo), student(link).call("paste_record", record_of(demo))):
        assert (paper(again), again.state.done.first, again.set(exercise=2).state.done.first) == ("Mine", (), (True,))
    assert canvas_identifiers(again.state.set) == canvas_identifiers(before)


def test_released_sets_with_one_title_stop_sharing_a_paper():
    first = student(SETS["mine-a"]["link"], stored=OLD).call("write_paper", "About the first.")
    second = student(SETS["mine-b"]["link"], first)
    assert paper(second) == "Written on Monday."
    assert "another set" in second.call("paste_record", record_of(first)).problems[0]


def test_sets_that_are_written_alike_share_nothing():
    for start in (("add_change",), ("open_built_in",)):
        ours, theirs = (Driver("teach").call(*start) for _ in range(2))
        demo = predict(student(handed_out(ours), stored=OLD), 1).call("write_paper", "Mine")
        for link in (handed_out(theirs), handed_out(ours.call("copy_set"))):
            other = student(link, demo)
            assert other.state.progress.record == record.Record()
            assert not canvas_identifiers(other.state.set) & canvas_identifiers(demo.state.set)


def test_exercises_that_differ_only_in_words_count_as_two():
    assert "1 of 4 done" in predict(student(WEEK), 0, 1).text
    doubled = handed_out(Driver("teach", WEEK).call("add_exercise", True))
    assert "3 of 5 done" in student(doubled, stored=OLD).text


@pytest.mark.parametrize(
    ("exercise", "edit"),
    [
        (1, ("choose", "w1=-3")),
        (1, ("remove_change", 0)),
        (1, ("set_kind", True)),
        (2, ("tick", 0, "1")),
        (2, ("count_inputs", "3")),
        (2, ("set_kind", False)),
    ],
)
def test_answers_to_other_numbers_are_kept_but_never_marked(exercise, edit):
    link = handed_out(Driver("teach", f"{WEEK}&exercise={exercise}").call(*edit)) + f"&exercise={exercise}"
    for demo in (student(link, stored=OLD), student(link).call("paste_record", old_record("week-2"))):
        assert demo.state.done == work.Work()
        assert "2 of 4 done" not in demo.text
        assert "with other numbers" in demo.text
        back = student(WEEK).call("paste_record", record_of(demo))
        assert readable(record_of(back)) == readable(old_record("week-2"))


def test_a_record_carries_kinds_of_work_that_this_copy_does_not_know():
    later = {"title": "T", "identity": BUILT_IN.identity, "work": {"0123abcd-0-4567abcd": {"code": "x = 1"}}}
    text = record_of(student().call("paste_record", record.BEGIN + codes.pack(later) + record.END))
    assert record.read(BUILT_IN, text).unmarked == later["work"]


@pytest.mark.parametrize("from_record", [True, False])
def test_an_improvement_on_another_machine_arrives_and_stays(from_record):
    home = predict(student(), 1, 1, 1, 1)
    early = record_of(home)
    school = predict(student().call("paste_record", early if from_record else ""), 0, 1, 0, 1)
    for demo, text in ((home, record_of(school)), (home, early), (school, early)):
        assert "2 of 4 right first time, 4 in the end" in record_of(demo.call("paste_record", text))


def test_an_improvement_arrives_even_if_neither_side_has_times():
    stored = {"work:ed2bf95b-0": '{"opening": 4, "first": "1111", "final": "1111", "reached": 4}'}
    assert "4 in the end" in record_of(student(stored=stored).call("paste_record", old_record("built-in")))


@pytest.mark.parametrize("edited", ["I learnt " + "a" * 818, "Shorter.", "Nothing alike. " * 100])
def test_an_edited_paper_replaces_the_one_that_it_grew_from(edited):
    for home in (student().call("write_paper", "I lernt " + "a" * 819), student(stored=OLD)):
        early = record_of(home)
        school = student().call("paste_record", early).call("write_paper", edited)
        assert paper(home.call("paste_record", record_of(school))) == edited
        assert paper(home.call("paste_record", early)) == edited


def test_a_paper_edited_on_both_machines_keeps_each_sentence_once():
    home = student().call("write_paper", "Weights add.")
    school = student().call("paste_record", record_of(home)).call("write_paper", "Weights add. Ties fire.")
    home.call("write_paper", "Weights add. Why θ?").call("paste_record", record_of(school))
    assert paper(home) == paper(school.call("paste_record", record_of(home))) == "Weights add. Why θ?\n\nTies fire."


def test_two_full_papers_are_both_kept_and_can_be_shortened():
    other = record_of(student().call("write_paper", "b" * 1500))
    demo = student().call("write_paper", "a" * 1500).call("paste_record", other).call("paste_record", other)
    joined = paper(demo)
    assert joined == paper(student().call("paste_record", record_of(demo))) == "a" * 1500 + "\n\n" + "b" * 1500
    assert "longer than" in demo.call("write_paper", joined + "c").problems[0]
    assert paper(demo.call("write_paper", joined[:-1])) == joined[:-1]


def test_a_record_under_another_name_waits_for_an_answer():
    mine = record_of(predict(student(), 0, 1).call("sign", "Ada"))
    demo = student(stored=OLD).call("paste_record", mine)
    assert "signed “Ada”, but the work here is signed “Zoë Ørsted”" in demo.text
    assert demo.state.browser.stored == OLD
    assert "is signed" not in demo.call("leave_record").call("take_record", True).text
    assert demo.state.browser.stored == OLD

    assert record_of(demo.call("paste_record", mine).call("take_record", True)) == mine
    assert readable(record_of(demo.call("undo"))) == readable(old_record("built-in"))
    merged = record_of(demo.call("paste_record", mine).call("take_record", False))
    assert "Name: Ada" in merged
    assert "Going for a run: solved" in merged


def test_one_name_typed_two_ways_is_not_asked_about():
    assert "3 of 8 done" in student().call("sign", " zoë  ørsted").call("paste_record", old_record("built-in")).text


@each_set
def test_erasing_removes_all_that_a_set_shows_and_nothing_that_only_others_show(name):
    link = SETS[name]["link"]
    before = student(link, stored=OLD).state.progress.record
    demo = student(link, stored=OLD).call("write_paper", "Secret").call("sign", "Zoë Secret").call("forget")
    assert student(link, demo).state.progress.record == record.Record()
    left = json.dumps([demo.state.browser.stored, demo.app.work.write()], ensure_ascii=False)
    assert [text for text in ("Secret", "Zoë", before.paper.text[:12], "set:") if text in left] == []
    assert "nothing to undo" in demo.call("undo").problems[0]
    shared = {entry.original.identity for entry in before.entries}
    for other in SETS.keys() - {name}:
        then, now = (student(SETS[other]["link"], stored=it).state.progress for it in (OLD, demo.state.browser.stored))
        assert list(now.record.entries) == [one for one in then.record.entries if one.original.identity not in shared]
        assert now.paper == then.paper or then.paper == before.paper


def test_a_set_that_has_been_worked_on_outlives_the_erasing_of_another():
    kept = student(SETS["mine-a"]["link"], stored=OLD).call("sign", "Zoë")
    erased = student(SETS["mine-b"]["link"], kept).call("forget")
    assert record_of(student(SETS["mine-a"]["link"], erased)) == record_of(kept)


def test_another_copy_of_the_site_on_one_host_has_its_own_work():
    ours = predict(student(address=SITE), 0, 1, 0, 1)
    theirs = student("", ours, address="https://example.org/other/")
    assert "0 of 8 done" in theirs.text
    assert "1 of 8 done" in student("", theirs.call("forget"), address=SITE).text


def test_progress_is_said_to_be_kept_only_while_it_is():
    demo = predict(student(), 0, 1, 0, 1)
    assert "1 of 8 done. Progress is kept" in demo.text
    assert "Progress is kept" not in demo.send({"kind": "storage", "changes": {}, "works": False}).text
