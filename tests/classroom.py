"""A class that answers a set through the demos, and hands in its records as Canvas packs them."""

import io
import json
import random
import zipfile
from functools import cache
from html import escape

from neuronlab.course import outline, record
from neuronlab.course.answers import Answers, Try
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.coursework import Coursework
from neuronlab.course.demo_task import DemoTask
from neuronlab.course.entries import Entry
from neuronlab.course.judging import link_to, settings_in
from neuronlab.course.model import ExerciseSet
from neuronlab.course.paper import Paper
from neuronlab.course.record import Record
from neuronlab.course.work import Work
from neuronlab.ui.fields import Number
from tests.demos.driver import Driver

# Its sum is 4, and after its changes the output is 0, 1, 0 and 1.
FESTIVAL = BUILT_IN.exercises[0]
START = "w1=2&w2=2&w3=2&x1=0&x2=1&x3=1"
PREDICT = DemoTask(
    page="perceptron", kind="predict", title="Sun", start=START, change="x1=1", readout="sum", answer=6, within=0.05
)
REACH = DemoTask(
    page="perceptron", kind="reach", title="Nine", start=START, change="w2=7", readout="sum", low=9, high=10
)
CHOOSE = DemoTask(page="perceptron", kind="choose", title="Tie", question="A tie?", options=("Quiet", "Fires"), key=2)
WEEK = ExerciseSet("Week 3", (FESTIVAL, PREDICT, REACH, CHOOSE), "abcdef0123456789", "What was muddiest?")


def tried(*answers, at=100):
    """Each is claimed to be right."""
    return Answers(tuple(Try(answer, True, at + later) for later, answer in enumerate(answers)), 1, True, True)


def festival(first, final=None, opening=4):
    first, final = (tuple(digit == "1" for digit in said) for said in (first, final or first))
    return (Entry(FESTIVAL, 0, Work(opening, first=first, final=final, reached=len(first))),)


def week(name, entries=(), paper="", **given):
    tasks = {task.identity: given[task.kind] for task in WEEK.tasks if task.kind in given}
    return record.write(WEEK, Record(entries, name, Paper(paper), tasks=tasks))


def as_text_entry(text):
    lines = "".join(f"<p><span>{escape(line)}</span>&nbsp;</p>\n" for line in text.splitlines())
    return f"<!DOCTYPE html><html><head><title>Week 3</title></head><body><div>{lines}</div></body></html>"


def _bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def bundled(files):
    """As uploads.js sends them."""
    contents = [*map(_bytes, files.values())]
    listed = [[name, len(data), len(data)] for name, data in zip(files, contents, strict=True)]
    return b"".join([json.dumps(listed).encode(), b"\n", *contents])


@cache
def _one_way(slug, task):
    """The demo's fields, the settings that reach a goal, and those of them that were moved to get there."""
    student = Driver(slug, f"task={task}")
    way = student.app.guide.fill(student.app.guide.task.one_way)
    return student.state.fields(), settings_in(student.call("choose", way).work().state.link()), settings_in(way)


def _near_the_goal(slug, task, chance, spread):
    """Each slider ends up to `spread` notches away, and a run is paused somewhere about the right place."""
    fields, reached, way = _one_way(slug, task)
    moved = {}
    for name, text in way.items() if spread else ():
        if isinstance(field := fields[name], Number):
            notch = max(1, int(text) // 20) if name == "at" else field.step
            value = round(float(text) + notch * chance.randint(-spread, spread), 6)
            moved[name] = field.spell(min(max(value, field.low), field.high))
    return link_to(reached | moved)


def _lessons(number, spread):
    chance, answers = random.Random(number), {}
    for lesson in outline.lessons():
        for task in lesson.tasks:
            tries = [
                _near_the_goal(lesson.slug, task.name, chance, spread)
                if task.kind == "Reach"
                else str(chance.randrange(7 + 10 * spread))
                for _ in range(1 + (spread and chance.random() < 0.3))
            ]
            answers[f"{lesson.slug}/{task.name}/0"] = tried(*tries, at=1_800_000_000 + chance.randrange(10**6))
    return Coursework(answers)


def _predictions(number):
    chance = random.Random(number)
    for exercise in (one for one in BUILT_IN.exercises if one.changes):
        first, final = (tuple(chance.random() < 0.5 for _ in exercise.changes) for _ in range(2))
        yield Entry(exercise, 0, Work(chance.randrange(6), first=first, final=final, reached=len(first)))


def large_class(count, whole_course=False, spread=0):
    """The zip of a class whose answers vary. With `whole_course`, each has answered every task of every lesson too.

    With no `spread` they all reach each goal the same way, and do one exercise.
    """
    files = {}
    for number in range(count):
        name, paper = f"Student {number}", f"I wonder about θ and {number}."
        entries = festival(f"{number % 16:04b}", "0101", opening=number % 5)
        if whole_course:
            entries = tuple(_predictions(number)) if spread else entries
            text = record.write(BUILT_IN, Record(entries, name, Paper(paper), lessons=_lessons(number, spread)))
        else:
            reach = tried(f"{START}&w2={number % 20 / 10 + 7}")
            choose = tried(str(1 + number % 2))
            text = week(name, entries, paper, predict=tried(str(number % 9), "6"), reach=reach, choose=choose)
        files[f"student{number}_{1000 + number}_{5000 + number}_neuronlab-record.txt"] = text
    return zipped(files)
