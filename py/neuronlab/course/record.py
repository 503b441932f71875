"""A study record: text for people to read, ending in a code from which the work can be loaded again."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from neuronlab.course import codes, wording, work
from neuronlab.course.model import PARAGRAPH, TITLE, Exercise, ExerciseSet, check_text, require
from neuronlab.course.practice import LAST_SEED, another_like
from neuronlab.course.work import Work

NOT_PROOF = "This is a study record, not proof against cheating: anyone can edit it."
BEGIN, END = "[neuronlab-record]", "[end-of-record]"
# The readable part is longer than the code, but never by this much.
LONGEST = 16 * codes.MOST_BYTES
TOO_LONG = "It is far longer than any record: the limit is 1 MB of text."


@dataclass(frozen=True)
class Entry:
    """The work on one exercise of a set (seed 0), or on a practice problem made from it."""

    original: Exercise
    seed: int
    work: Work

    @property
    def exercise(self) -> Exercise:
        return another_like(self.original, self.seed)


@dataclass(frozen=True)
class Record:
    entries: tuple[Entry, ...]
    name: str = ""
    reflection: str = ""

    def __post_init__(self) -> None:
        check_text(self.name, "The name", TITLE)
        check_text(self.reflection, "The minute paper", PARAGRAPH)


def entry_name(original: Exercise, seed: int) -> str:
    return f"{original.key}-{seed}"


def find(exercises: ExerciseSet, name: str) -> tuple[Exercise, int] | None:
    """The exercise and the seed that a name stands for, if they belong to this set."""
    key, _, seed = name.partition("-")
    if re.fullmatch(r"[0-9]{1,3}", seed) and int(seed) <= LAST_SEED:
        return next(((original, int(seed)) for original in exercises.exercises if original.key == key), None)
    return None


def write(exercises: ExerciseSet, record: Record) -> str:
    lines = [
        f"Neuron Lab study record: {exercises.title}",
        *([f"Name: {record.name}"] if record.name else []),
        NOT_PROOF,
    ]
    for number, original in enumerate(exercises.exercises, 1):
        entries = sorted((e for e in record.entries if e.original.key == original.key), key=lambda e: e.seed)
        own = next((entry.work for entry in entries if entry.seed == 0), Work())
        lines += ["", f"{number}. {original.title}: {summary(original, own)}"]
        lines += [f"   {line}" for line in _details(original, own)]
        lines += [f"   {e.exercise.title}: {summary(e.exercise, e.work)}" for e in entries if e.seed]
    if record.reflection:
        lines += ["", "Minute paper", textwrap.indent(record.reflection, "   ")]
    content = {
        "title": exercises.title,
        "name": record.name,
        "reflection": record.reflection,
        "work": {entry_name(entry.original, entry.seed): work.write(entry.work) for entry in record.entries},
    }
    code = codes.pack(codes.without_blanks(content))
    rows = [code[start : start + 64] for start in range(0, len(code), 64)]
    return "\n".join([*lines, "", "To load this record again, keep the lines below.", BEGIN, *rows, END, ""])


def summary(exercise: Exercise, done: Work) -> str:
    if done == Work():
        return "not started"
    if exercise.changes:
        first, final = sum(work.marks(exercise, done.first)), sum(work.marks(exercise, done.final))
        unfinished = "" if work.is_done(exercise, done) else f", {len(done.first)} answered"
        later = "" if done.first == done.final else f", {final} in the end"
        return f"{first} of {len(exercise.changes)} right first time{later}{unfinished}"
    state = "solved" if work.is_done(exercise, done) else "not solved yet"
    return f"{state} (tries: {done.tries}, hints: {done.hints})"


def _details(exercise: Exercise, done: Work) -> Iterator[str]:
    def marked(text: str, right: bool) -> str:
        return f"{text} ({'right' if right else 'wrong'})"

    if done.opening is not None:
        yield marked(f"Opening sum: {wording.number(done.opening)}", done.opening == exercise.start.sum)
    if done.words:
        yield f"In my words: {done.words}"
    for change, after, *said in zip(exercise.changes, exercise.setups[1:], done.first, done.final, strict=False):
        first, final = (marked(exercise.outputs[fires], fires == after.fires) for fires in said)
        yield f"{wording.change(exercise, change)} First: {first}. Final: {final}."
    if exercise.rule and (done.design or done.impossible):
        answer = wording.design(done.design.neuron) if done.design else "this cannot be done"
        yield marked(f"Answer: {answer}", work.is_right(exercise, done.design))


def read(exercises: ExerciseSet, text: str) -> tuple[Record, int]:
    """The record, and how many of its entries belong to exercises that are not in this set."""
    require(len(text) <= LONGEST, TOO_LONG)
    # The code is ASCII, so it survives any encoding once UTF-16's zero bytes are gone. A reply puts > before lines.
    _, begun, rest = re.sub(r"[\0>]", "", text).rpartition(BEGIN)
    require(begun, f"It has no line {BEGIN}, so it is not a record, or its last lines are missing.")
    code, ended, _ = rest.partition(END)
    require(ended, codes.CUT_SHORT)
    content = codes.unpack(code)
    written = codes.field(content, "work", dict)
    entries = tuple(
        Entry(*found, work.read(another_like(*found), codes.field(written, name, dict)))
        for name in written
        if (found := find(exercises, name))
    )
    title = codes.field(content, "title", str)
    check_text(title, "The set's title", TITLE)
    require(entries or not written, f"It belongs to another set, “{title}”. Open that set's link and load it there.")
    record = Record(entries, codes.field(content, "name", str, ""), codes.field(content, "reflection", str, ""))
    return record, len(written) - len(entries)
