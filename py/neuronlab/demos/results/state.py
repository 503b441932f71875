"""The records that the teacher has dropped. Nothing of them is in the link, the memo or storage."""

import time
from collections.abc import Iterator
from contextlib import suppress

from neuronlab.course import drafts, links
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.complaints import ExerciseError, refusing
from neuronlab.course.model import ExerciseSet
from neuronlab.demos.results import exports, files, roll, words
from neuronlab.demos.results.roll import HandIn, Roll, Unread
from neuronlab.demos.results.sheet import Sheet
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Choice, Refused
from neuronlab.ui.state import DemoState, action

# In the memo: the link being pasted, and the start of each key that holds a set.
PASTED, SET = "pasted", "set "
# Seconds of work before the first picture, and between later ones.
FIRST_SPELL, SPELL = 1.5, 0.2


def _advance(job: Iterator[None], seconds: float) -> bool:
    """Returns whether there is more to do."""
    deadline = time.perf_counter() + seconds
    return any(time.perf_counter() > deadline for _ in job)


class State(DemoState):
    points = Choice("right", words.POINT_RULES, label=words.POINTS)

    def __init__(self) -> None:
        self._opened: dict[str, list[HandIn | Unread]] = {}
        self._marked: object = None
        self.sheets: list[Sheet] = []
        self.unread: list[Unread] = []
        self.student_count = 0
        # What is under way, and how often the marks have changed.
        self.progress, self.edition = "", 0
        # The sheet on show, its first row, and the row of a student whose answers are open.
        self.shown, self.first_row = 0, 0
        self.opened_row: int | None = None
        super().__init__()

    @property
    def sheet(self) -> Sheet | None:
        return self.sheets[self.shown] if self.sheets else None

    def _known_sets(self) -> list[ExerciseSet]:
        """Of two versions of a set, the earlier in this list does the marking."""
        pasted = [code for key, code in self.memo.items() if key.startswith(SET)]
        found = [BUILT_IN, *map(links.decode, pasted)]
        for draft in drafts.stored(self.browser):
            with suppress(ExerciseError):
                found.append(links.decode(draft.code))
        return found

    def loaded(self) -> None:
        known = self._known_sets() if self.uploads else []
        if self.progress or self._marked != (list(self.uploads), known):
            self._marked = (list(self.uploads), known)
            job = self._read_and_mark(known)
            if _advance(job, FIRST_SPELL):
                self.begin(iter(lambda: _advance(job, SPELL), False))

    def storage_changed(self) -> None:
        if not self.running:
            self.loaded()

    def _read_and_mark(self, known: list[ExerciseSet]) -> Iterator[None]:
        self.stop()
        self.sheets, self.unread, self.student_count = [], [], 0
        self.shown, self.first_row, self.opened_row = 0, 0, None
        self.edition += 1
        found: list[HandIn | Unread] = []
        yield from self._open_uploads(found)
        handed_in = [one for one in found if isinstance(one, HandIn)]
        students = Roll(handed_in, known)
        for given in handed_in:
            students.add(given)
            yield
        sheets = sorted(map(Sheet, students.groups.values()), key=lambda sheet: -len(sheet.students))
        for sheet in sheets:
            yield from sheet.mark()
        self.unread = list(dict.fromkeys([*(one for one in found if isinstance(one, Unread)), *students.unread]))
        self.sheets, self.student_count = sheets, students.student_count
        self.edition += 1
        claimed = [column for sheet in sheets for column in sheet.columns if column.claims]
        for number, column in enumerate(claimed, 1):
            self.progress = words.CHECKING.format(number=number, count=len(claimed))
            yield from column.check()
        self.progress = ""
        self.edition += 1

    def _open_uploads(self, found: list[HandIn | Unread]) -> Iterator[None]:
        self._opened = {slot: inside for slot, inside in self._opened.items() if slot in self.uploads}
        self.progress = words.READING.format(count=0)
        for slot, upload in list(self.uploads.items()):
            if slot not in self._opened:
                inside = []
                for file in files.given(upload):
                    for one in roll.open_file(file):
                        inside.append(one)
                        self.progress = words.READING.format(count=len(found) + len(inside))
                        yield
                self._opened[slot] = inside
            found += self._opened[slot]

    @action
    def add_records(self, upload: Upload) -> None:
        given = list(files.given(upload))
        if len(given) == 1 and given[0].is_zip:
            try:
                files.in_zip(given[0])
            except ExerciseError as cause:
                raise Refused(words.REFUSED.format(name=given[0].name, cause=cause)) from None
        self.uploads[upload.id] = upload
        self.loaded()

    @action
    def reset(self) -> None:
        self.uploads, self.memo = {}, {}
        super().reset()

    @action
    def type_link(self, text: str) -> None:
        self.memo[PASTED] = text

    @action
    def add_set(self) -> None:
        with refusing(words.NO_SET):
            exercises = links.decode(links.code_in(self.memo.get(PASTED, "").strip()))
        handed_in = [given for sheet in self.sheets for student in sheet.students for given in student.handed_in]
        if not any(roll.is_of(exercises, given) for given in handed_in):
            raise Refused(words.OTHER_SET.format(title=exercises.title))
        del self.memo[PASTED]
        self.memo[SET + exercises.identity] = links.encode(exercises)
        self.loaded()
        self.shown = next((place for place, sheet in enumerate(self.sheets) if sheet.exercises == exercises), 0)
        self.browser.focus("#marks")

    @action
    def show_sheet(self, place: str) -> None:
        if int(place) < len(self.sheets):
            self.shown, self.first_row, self.opened_row = int(place), 0, None

    @action
    def show_rows(self, first: int) -> None:
        if self.sheet and 0 <= first < len(self.sheet.students):
            self.first_row = first

    @action
    def show_student(self, row: int | None) -> None:
        if self.sheet and (row or 0) < len(self.sheet.students):
            self.browser.focus(f"#student-{self.opened_row}" if row is None else "#to-class")
            self.opened_row = row

    @action
    def download_table(self) -> None:
        self.browser.download("neuronlab-results.csv", exports.table(self.sheets, self.points))

    @action
    def download_gradebook(self) -> None:
        if not any(sheet.columns for sheet in self.sheets):
            raise Refused(words.NOTHING_MARKED)
        self.browser.download("neuronlab-gradebook.csv", exports.gradebook(self.sheets, self.points))
