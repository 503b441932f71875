"""Who handed in what: the records in the files, sorted by set and by student."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from neuronlab.course import answers, codes, complaints, entries, identity, paper, record, work
from neuronlab.course.answers import Answers
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.coursework import Coursework
from neuronlab.course.model import TITLE, ExerciseSet, check_text, printable
from neuronlab.course.record import Record
from neuronlab.demos.results import files
from neuronlab.demos.results.files import File

# As "Download Submissions" names a student's upload or text entry. An anonymous student has a code and no name.
# A date, as in 2027_01_15_record.txt, is no ID: it would make one student of all who used it.
CANVAS_NAME = re.compile(
    r"(?!(?:\D*_)?20\d\d_\d\d?_)"
    r"(?:(?P<name>\w*?)_)??(?P<late>LATE_)?(?P<id>\d+|anon_[A-Za-z0-9]+)_(?:\d+_.+|text\.html)",
    re.DOTALL,
)
# No file system allows a longer name.
LONGEST_NAME = 255


class Unread(NamedTuple):
    name: str
    cause: str


class HandIn(NamedTuple):
    """One record, before it is known which set it answers."""

    file: str
    text: str
    content: dict[str, Any]


@dataclass
class Student:
    # The same in every set that they handed in.
    key: str
    name: str
    canvas_id: str
    is_late: bool
    record: Record
    handed_in: list[HandIn]


@dataclass
class Group:
    """The students who answered one set, which is None until the teacher has given its link."""

    title: str
    exercises: ExerciseSet | None
    students: dict[str, Student] = field(default_factory=dict)


def open_file(file: File) -> Iterator[HandIn | Unread]:
    """A zip holds several files, and a text may hold several records."""
    try:
        inside = files.in_zip(file) if file.is_zip else [file]
    except ExerciseError as cause:
        yield Unread(file.name, str(cause))
        return
    for one in inside:
        try:
            *ended, rest = files.text_of(one).split(record.END)
            texts = [text + record.END for text in ended]
            for text in texts + [rest] * (record.BEGIN in rest or not texts):
                yield _hand_in(one.name, text)
        except ExerciseError as cause:
            yield Unread(one.name, str(cause))


def _hand_in(name: str, text: str) -> HandIn | Unread:
    try:
        content = record.content_in(text)
        check_text(codes.field(content, "title", str), complaints.SET_TITLE, TITLE)
        check_text(codes.field(content, "name", str, ""), complaints.NAME, TITLE)
        codes.field(content, "identity", str, "")
        codes.field(content, "work", dict, {})
    except ExerciseError as cause:
        return Unread(name, str(cause))
    return HandIn(name, text, content)


def is_of(exercises: ExerciseSet, given: HandIn) -> bool:
    """A record names its set. The first release's did not, and go by their title and the exercises that they answer."""
    if named := given.content.get("identity"):
        return bool(named == exercises.identity)
    inherited = [bool(entries.heirs(exercises, entry)) for entry in given.content.get("work", {})]
    if given.content["title"] == exercises.title:
        return any(inherited) or not inherited
    # A set that has been given a new title. A teacher's may have copies of the built-in exercises.
    return bool(inherited) and all(inherited) and not record.is_the_courses(exercises)


def _read(given: HandIn, known: Sequence[ExerciseSet]) -> tuple[ExerciseSet | None, Record]:
    content = given.content
    fitting = [one for one in known if is_of(one, given)]
    if len(fitting) > 1 and not content.get("identity"):
        fitting.sort(key=lambda one: (one.title != content["title"], record.from_content(one, content).left_out))
    if fitting:
        return fitting[0], record.from_content(fitting[0], content)
    return None, Record(name=content.get("name", ""), paper=paper.read(content))


def _merged_answers(one: dict[str, Answers], other: dict[str, Answers]) -> dict[str, Answers]:
    return one | other | {name: answers.merge(one[name], other[name]) for name in one.keys() & other.keys()}


def _merged(one: Record, other: Record) -> Record:
    """As when a student loads one record over another: the first answers and the latest, in whichever they are."""
    by_name = {(entry.original.identity, entry.seed): entry for entry in one.entries}
    for entry in other.entries:
        here = by_name.setdefault((entry.original.identity, entry.seed), entry)
        if here != entry:
            merged = work.merge(entry.exercise, here.work, entry.work)
            by_name[entry.original.identity, entry.seed] = replace(entry, work=merged)
    code = other.lessons.code | one.lessons.code
    for task, text in other.lessons.code.items():
        if other.lessons.answers_to(task).time >= one.lessons.answers_to(task).time:
            code[task] = text
    return Record(
        tuple(by_name.values()),
        one.name or other.name,
        paper.merge(one.paper, other.paper),
        one.unmarked | other.unmarked,
        max(one.left_out, other.left_out),
        Coursework(_merged_answers(one.lessons.answers, other.lessons.answers), code),
        _merged_answers(one.tasks, other.tasks),
    )


def _in_canvas(given: HandIn) -> re.Match[str] | None:
    return CANVAS_NAME.fullmatch(given.file.rpartition("/")[2][:LONGEST_NAME])


def _signature(given: HandIn) -> str:
    return " ".join(given.content.get("name", "").casefold().split())


class Roll:
    """A student is known by their Canvas ID, or else by the name in the record, or else by the record itself."""

    def __init__(self, handed_in: Sequence[HandIn], known: Sequence[ExerciseSet]) -> None:
        self.groups: dict[str, Group] = {}
        self.unread: list[Unread] = []
        self._known = known
        self._ids: dict[str, set[str]] = defaultdict(set)
        for given in handed_in:
            if (canvas := _in_canvas(given)) and _signature(given):
                self._ids[_signature(given)].add(canvas["id"])

    def add(self, given: HandIn) -> None:
        try:
            exercises, found = _read(given, self._known)
        except ExerciseError as cause:
            self.unread.append(Unread(given.file, str(cause)))
            return
        title = exercises.title if exercises else given.content["title"]
        belongs_to = exercises.identity if exercises else identity.checksum(given.content.get("identity") or [title])
        group = self.groups.setdefault(belongs_to, Group(title, exercises))
        new = self._student(given, found)
        student = group.students.setdefault(new.key, new)
        student.is_late |= new.is_late
        if student is not new and not any(given.content == one.content for one in student.handed_in):
            student.record = _merged(student.record, found)
            student.name = student.record.name.strip() or student.name
        if given not in student.handed_in:
            student.handed_in.append(given)

    def _student(self, given: HandIn, found: Record) -> Student:
        canvas, namesakes = _in_canvas(given), self._ids[_signature(given)]
        known_as = canvas["id"] if canvas else min(namesakes) if len(namesakes) == 1 else ""
        key = f"id {known_as}" if known_as else f"name {_signature(given) or [given.content]}"
        name = found.name.strip() or (canvas["name"] or canvas["id"] if canvas else given.file)
        canvas_id = known_as if known_as.isdecimal() else ""
        return Student(key, printable(name), canvas_id, bool(canvas and canvas["late"]), found, [given])

    @property
    def student_count(self) -> int:
        return len({key for group in self.groups.values() for key in group.students})
