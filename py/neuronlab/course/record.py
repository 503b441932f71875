"""A study record: text for people to read, ending in a code from which the work can be loaded again."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from neuronlab.course import codes, complaints, coursework, entries, identity, outline, paper, wording, words, work
from neuronlab.course.answers import Answers
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.complaints import require
from neuronlab.course.coursework import Coursework
from neuronlab.course.demo_task import REACH
from neuronlab.course.entries import Entry
from neuronlab.course.model import TITLE, Exercise, ExerciseSet, check_text
from neuronlab.course.paper import Paper
from neuronlab.course.practice import another_like
from neuronlab.course.work import Work
from neuronlab.ui.numbers import in_full

BEGIN, END = "[neuronlab-record]", "[end-of-record]"
# The readable part and the code together are never this long.
LONGEST = 2 * 1024 * 1024


@dataclass(frozen=True)
class Record:
    entries: tuple[Entry, ...] = ()
    name: str = ""
    paper: Paper = field(default_factory=Paper)
    # Work, by name, on what is not in the set as it is now. It is carried along as it was written.
    unmarked: dict[str, Any] = field(default_factory=dict, hash=False)
    # How many entries of the text that it was read from belong to another set.
    left_out: int = 0
    lessons: Coursework = field(default_factory=Coursework)
    # The answers to the set's tasks on demos, by their identities.
    tasks: dict[str, Answers] = field(default_factory=dict, hash=False)


def is_the_courses(exercises: ExerciseSet) -> bool:
    """The built-in set's record holds the work in all the lessons too."""
    return exercises.identity == BUILT_IN.identity


def filename(name: str) -> str:
    """With no _, which Canvas uses to set its own parts of a file's name apart."""
    parts = re.findall(r"[^\s\x00-/:-@\[-`{-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069]+", name[:50])
    return "-".join(["neuronlab-record", *parts]) + ".txt"


def share_of(exercises: ExerciseSet, lessons: Coursework) -> Coursework:
    """What this set's record holds of the work in the lessons."""
    return lessons if is_the_courses(exercises) else lessons.on(exercises.code_tasks)


def write(exercises: ExerciseSet, record: Record) -> str:
    written = {entries.name(entry.original, entry.seed): work.write(entry.work) for entry in record.entries}
    answered = [task for task in exercises.tasks if task.identity in record.tasks]
    written |= {task.entry: coursework.write_answers(record.tasks[task.identity]) for task in answered}
    signed = codes.without_blanks({"title": exercises.title, "name": record.name})
    content = {**signed, "identity": exercises.identity, **paper.write(record.paper), "work": written | record.unmarked}
    code = codes.pack(content | coursework.write(record.lessons), codes.RECORD_LIMIT)
    rows = [code[start : start + 64] for start in range(0, len(code), 64)]
    return "\n".join([*_readable(exercises, record), "", words.KEEP_THE_CODE, BEGIN, *rows, END, ""])


def _readable(exercises: ExerciseSet, record: Record) -> list[str]:
    # A record of the exercises alone says so.
    is_whole = is_the_courses(exercises) and (record.lessons or not record.entries)
    lines = [words.RECORD.format(title=words.WHOLE_COURSE if is_whole else exercises.title)]
    if record.name:
        lines.append(words.NAME.format(name=record.name))
    lines.append(words.NOT_PROOF)
    for lesson in outline.lessons() if is_whole else ():
        if lesson.slug == outline.EXERCISES:
            lines += ["", exercises.title, *filter(None, _exercises(exercises, record))]
        else:
            lines += ["", *coursework.readable(record.lessons, lesson)]
    if not is_whole:
        lines += _exercises(exercises, record)
    if record.unmarked:
        lines += ["", words.UNMARKED.format(count=len(record.unmarked))]
    if record.paper.text:
        lines += ["", words.PAPER, *filter(None, [exercises.prompt]), textwrap.indent(record.paper.text, "   ")]
    return lines


def _exercises(exercises: ExerciseSet, record: Record) -> Iterator[str]:
    for number, original in enumerate(exercises.items, 1):
        if not isinstance(original, Exercise):
            told = coursework.summary(record.tasks.get(original.identity, Answers()), original.kind == REACH)
            yield from ("", f"{number}. {original.title}: {told}")
            if code := record.lessons.code.get(original.code_task):
                yield coursework.listing(code)
            continue
        own = sorted((e for e in record.entries if e.original.identity == original.identity), key=lambda e: e.seed)
        done = next((entry.work for entry in own if entry.seed == 0), Work())
        yield from ("", f"{number}. {original.title}: {summary(original, done)}")
        yield from (f"   {line}" for line in _details(original, done))
        yield from (f"   {e.exercise.title}: {summary(e.exercise, e.work)}" for e in own if e.seed)


def summary(exercise: Exercise, done: Work) -> str:
    if not done.is_started:
        return words.NOT_STARTED
    is_done = work.is_done(exercise, done)
    if exercise.rule:
        return (words.SOLVED if is_done else words.NOT_SOLVED).format(tries=done.tries, hints=done.hints)
    if done.first == done.final:
        score = words.SCORE if is_done else words.SCORE_SO_FAR
    else:
        score = words.SCORE_IMPROVED if is_done else words.SCORE_IMPROVED_SO_FAR
    first, final = sum(work.marks(exercise, done.first)), sum(work.marks(exercise, done.final))
    return score.format(first=first, final=final, total=len(exercise.changes), answered=len(done.first))


def _details(exercise: Exercise, done: Work) -> Iterator[str]:
    for line, total in ((words.OPENING, done.opening), (words.SECOND_OPENING, done.second)):
        if total is not None:
            yield line.format(sum=in_full(total), mark=words.MARKS[work.is_the_sum(exercise, total)])
    if done.words:
        yield words.OWN_WORDS.format(words=done.words)
    for change, after, first, final in zip(exercise.changes, exercise.setups[1:], done.first, done.final, strict=False):
        yield words.PREDICTED.format(
            change=wording.change(exercise, change),
            first=exercise.outputs[first],
            first_mark=words.MARKS[first == after.fires],
            final=exercise.outputs[final],
            final_mark=words.MARKS[final == after.fires],
        )
    if exercise.rule:
        for line, design in ((words.FIRST_ANSWER, done.first_design), (words.ANSWER, done.design)):
            if design:
                mark = words.MARKS[work.is_right(exercise, design)]
                yield line.format(design=wording.design(design.neuron), mark=mark)
        if done.impossible:
            yield words.ANSWER_IMPOSSIBLE.format(mark=words.MARKS[work.is_answer_right(exercise, done)])
        if done.clash:
            yield words.CLASH.format(cases=wording.picked(exercise, done.clash))


def read(exercises: ExerciseSet, text: str) -> Record:
    return from_content(exercises, content_in(text))


def content_in(text: str) -> dict[str, Any]:
    return codes.unpack(_code_in(text), codes.RECORD_LIMIT)


def from_content(exercises: ExerciseSet, content: dict[str, Any]) -> Record:
    name = codes.field(content, "name", str, "")
    check_text(name, complaints.NAME, TITLE)
    written, left_out = _work_for(exercises, content)
    marked, unmarked, answered = [], {}, {}
    tasks = {task.entry: task for task in exercises.tasks}
    for entry, answers in written.items():
        if task := tasks.get(entry):
            answered[task.identity] = task.judged(coursework.read_answers(answers))
        elif found := entries.find(exercises, entry):
            marked.append(Entry(*found, work.read(another_like(*found), answers)))
        else:
            unmarked[entry] = answers
    lessons = (
        share_of(exercises, coursework.read(content))
        if is_the_courses(exercises) or exercises.code_tasks
        else Coursework()
    )
    return Record(tuple(marked), name, paper.read(content), unmarked, left_out, lessons, answered)


def _code_in(text: str) -> str:
    require(len(text) <= LONGEST, complaints.RECORD_TOO_LONG)
    # A reply to a mail puts > before each line.
    _, begun, rest = text.replace(">", "").rpartition(BEGIN)
    require(begun, complaints.NOT_A_RECORD, begin=BEGIN)
    code, ended, _ = rest.partition(END)
    require(ended, complaints.CUT_SHORT)
    return code


def _work_for(exercises: ExerciseSet, content: dict[str, Any]) -> tuple[dict[str, Any], int]:
    """All the work in this set's own record. From any other, the work on exercises that both sets have."""
    written = codes.named_items(content, "work", dict)
    require(all(re.fullmatch(r"[\w-]{1,80}", entry, re.ASCII) for entry in written), complaints.DAMAGED)
    title, belongs_to = codes.field(content, "title", str), codes.field(content, "identity", str, "")
    check_text(title, complaints.SET_TITLE, TITLE)
    if belongs_to == exercises.identity:
        return written, 0
    heirs = {entry: entries.heirs(exercises, entry) for entry in written}
    taken = {heir: written[entry] for entry, names in heirs.items() for heir in names}
    # A record with no identity and no answers has only its title to go by.
    has_our_title = title == exercises.title or identity.checksum(title) == identity.stem(exercises.identity)
    require(taken or (has_our_title and not written and not belongs_to), complaints.OTHER_SET, title=title)
    return taken, sum(not names for names in heirs.values())
