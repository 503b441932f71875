"""The samples stand for links and records that are out in courses. Never regenerate them."""

import base64
import contextlib
import copy
import json
import re
import tracemalloc
import zlib
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuronlab.course import codes, links, record, wording
from neuronlab.course.builtin import ALL_EQUAL, BUILT_IN, PIZZA, RUN, STAIRCASE
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.entries import Entry
from neuronlab.course.model import Change, ExerciseSet, Input, Setup
from neuronlab.course.paper import Paper
from neuronlab.course.practice import another_like
from neuronlab.course.record import Record
from neuronlab.course.work import Work

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
LINK = (SAMPLES / "link-format-1.txt").read_text(encoding="utf-8")
RECORD = (SAMPLES / "record-format-1.txt").read_text(encoding="utf-8")
CODE = links.code_in(LINK)
RECORD_CODE = RECORD.partition(record.BEGIN)[2].partition(record.END)[0]
MANUAL = Path(__file__).parents[2] / "site/docs/exercise-format.md"

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8)
AWKWARD = st.sampled_from([10**400, "\ud800", "0110", "x9", -1, 0.5, [], {}])
JSON = st.recursive(SCALARS | AWKWARD, lambda inner: st.lists(inner, max_size=3), max_leaves=4)


def code_of(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def places(content):
    """Every (container, key) in a JSON document."""
    for key in content if isinstance(content, dict) else range(len(content)):
        yield content, key
        if isinstance(content[key], dict | list):
            yield from places(content[key])


def mutated(code, data):
    content = copy.deepcopy(codes.unpack(code))
    container, key = data.draw(st.sampled_from(list(places(content))))
    if data.draw(st.integers(0, 4)):
        container[key] = data.draw(JSON)
    else:
        del container[key]
    return code_of(json.dumps(content).encode())


def test_the_sample_link_still_opens():
    opened = links.decode(CODE)
    cafe, alarm = opened.exercises
    assert (opened.title, cafe.title, cafe.outputs) == ("Week 2", "Café", ("Walk on", "Stop"))
    assert cafe.inputs == (Input("Tired", "you are tired", "you slept well"), Input("Queue"))
    assert [(setup.sum, setup.fires) for setup in cafe.setups] == [(3, True), (0.5, False), (1, True), (1, False)]
    assert (alarm.rule, alarm.hints) == ((False, False, False, True), ("One alone must fall short.",))


def test_the_sample_record_still_loads():
    loaded = record.read(BUILT_IN, RECORD)
    assert (loaded.name, loaded.paper.text, loaded.left_out) == ("A student", "Why can θ be negative?", 0)
    assert loaded.entries == (
        Entry(
            ALL_EQUAL, 0, Work(4, "Two reasons of 2 beat 3.", (True, True, False, True), (False, True, False, True), 4)
        ),
        Entry(ALL_EQUAL, 1, Work(0, "", (True,), (True,), 1)),
        Entry(RUN, 0, Work(design=Setup((0, 0, 0), (2, 1, 1), 2.5), tries=2, hints=1)),
        Entry(PIZZA, 3, Work(impossible=True, tries=1)),
        Entry(STAIRCASE, 0, Work(impossible=True, tries=3)),
    )
    written = record.write(BUILT_IN, loaded)
    assert written.partition(record.BEGIN)[0] == RECORD.partition(record.BEGIN)[0]
    assert record.read(BUILT_IN, written) == loaded


def test_a_seed_still_gives_the_same_practice_problem():
    fresh = another_like(ALL_EQUAL, 1)
    assert fresh.start == Setup((1, 1, 1), (3, 5, 6), 6.5)
    assert fresh.changes == (Change("x1", 0), Change("x3", 0), Change("x2", 0), Change("threshold", 2))
    assert another_like(PIZZA, 3).rule == (False,) * 5 + (True,) * 3


def test_the_built_in_exercises_use_the_same_format():
    assert links.decode(links.encode(BUILT_IN)) == BUILT_IN


def test_the_example_in_the_manual_opens():
    example = re.search(r"```json\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert links.decode(code_of(example.encode())).exercises[0].rule == (False, False, False, True)


@pytest.mark.parametrize(
    "pasted",
    [
        f"<iframe src='x.html#embed=1&amp;set={CODE}'>",
        f" {CODE[:50]}\r\n{CODE[50:]}\n",
        f"x.html#set={CODE}.",
        f"(x.html#set={CODE})",
        f"x.html%23set%3D{CODE}%26exercise%3D2",
        f"x.html#set={CODE}?utm_source=mail",
    ],
)
def test_a_link_opens_as_people_paste_it(pasted):
    assert links.decode(links.code_in(pasted)) == links.decode(CODE)


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", " "),
        "Dear teacher,\n" + RECORD.replace("\n", "\n> ") + "Thanks",
    ],
)
def test_a_record_loads_as_people_save_it(saved):
    assert record.read(BUILT_IN, saved) == record.read(BUILT_IN, RECORD)


def test_every_truncation_is_named():
    for length in range(1, len(CODE)):
        with pytest.raises(ExerciseError, match="cut short"):
            links.decode(CODE[:length])
    for length in range(len(RECORD.rstrip())):
        with pytest.raises(ExerciseError, match=r"cut short|last lines are missing"):
            record.read(BUILT_IN, RECORD[:length])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("3" + CODE[1:], "format 3"),
        (CODE[9:], "start is missing"),
        (CODE[:40] + "!" + CODE[41:], "damaged"),
        (CODE[:-3] + "AAA", "damaged"),
        (code_of(b"{"), "not valid JSON"),
        (code_of(b"[]"), "must be an object"),
        (code_of(b"[" * 60_000), "nested too deeply"),
        (code_of(b'"' + b'\\"' * 30_000), "not valid JSON"),
        (code_of(b'{"title": "t"}'), "1 to 20 exercises"),
        (code_of(b'{"title": "t", "exercises": [{}]}'), "Exercise 1: “title” is missing"),
        ("1." + "A" * 200_000, "64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_its_cause(code, cause):
    with pytest.raises(ExerciseError, match=cause):
        links.decode(code)


def test_a_bomb_is_refused_without_being_unpacked():
    bomb = code_of(b" " * 30_000_000)
    tracemalloc.start()
    with pytest.raises(ExerciseError, match="64 KB"):
        links.decode(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


def test_a_set_that_could_not_be_opened_is_never_written():
    with pytest.raises(ExerciseError, match="64 KB"):
        links.encode(ExerciseSet("Long", (replace(RUN, story="語" * 1500),) * 20))


def test_a_record_of_another_set_says_so():
    with pytest.raises(ExerciseError, match="another set, “Eight exercises"):
        record.read(links.decode(CODE), RECORD)
    loaded = record.read(ExerciseSet("Part", (RUN,)), RECORD)
    assert (len(loaded.entries), loaded.left_out) == (1, 4)


@given(st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")), max_size=40))
def test_any_words_survive_both_formats(words):
    words += f'<b>"&{record.BEGIN}'
    exercises = ExerciseSet(words, (replace(RUN, title=words, story=words),))
    assert links.decode(links.encode(exercises)) == exercises
    kept = Record((), words, Paper(words, {"me": 1}))
    assert record.read(exercises, record.write(exercises, kept)) == kept


@given(st.integers(0, len(CODE)), st.integers(0, 3), st.text(max_size=3))
def test_a_garbled_link_is_refused_or_unchanged(at, dropped, added):
    with contextlib.suppress(ExerciseError):
        assert links.decode(CODE[:at] + added + CODE[at + dropped :]) == links.decode(CODE)


@settings(max_examples=300)
@given(st.data())
def test_a_mutated_set_is_refused_or_works(data):
    edited = replace(links.decode(CODE), title="Edited", items=(replace(RUN, title="Edited"),) * 2)
    try:
        opened = links.decode(mutated(data.draw(st.sampled_from([CODE, links.encode(edited)])), data))
    except ExerciseError:
        return
    assert links.decode(links.encode(opened)) == opened
    for exercise in opened.exercises:
        assert all("nan" not in wording.arithmetic(setup) for setup in exercise.setups)


@settings(max_examples=300)
@given(st.data())
def test_a_mutated_record_is_refused_or_works(data):
    content = codes.unpack(RECORD_CODE) | {"identity": BUILT_IN.identity, "edits": {"me": 5}}
    content["work"][f"{RUN.identity}-0"] |= {"times": {"first": 5}, "first_design": asdict(RUN.start)}
    code = data.draw(st.sampled_from([RECORD_CODE, codes.pack(content)]))
    try:
        loaded = record.read(BUILT_IN, record.BEGIN + mutated(code, data) + record.END)
    except ExerciseError:
        return
    assert record.read(BUILT_IN, record.write(BUILT_IN, loaded)) == replace(loaded, left_out=0)
