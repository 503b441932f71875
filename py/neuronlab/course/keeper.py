"""What a student can do with their record: sign it, take it away, load it and erase it."""

from neuronlab.course import complaints, record, words
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.complaints import refusing
from neuronlab.course.model import ExerciseSet, printable
from neuronlab.course.progress import Progress
from neuronlab.course.record import Record
from neuronlab.tables.decoding import decode
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Refused
from neuronlab.ui.state import DemoState, action


class Keeper(DemoState):
    is_personal = True
    _progress: Progress | None = None
    # A record under another name, until the student has said what to do with it.
    waiting: Record | None = None

    def recorded_set(self) -> ExerciseSet:
        """The built-in set's record is the whole course's."""
        return BUILT_IN

    def record_changed(self) -> None:
        """Called after a record has been loaded or erased."""

    @property
    def progress(self) -> Progress:
        if not (self._progress and self._progress.is_current(self.recorded_set())):
            self._progress = Progress(self.browser, self.recorded_set())
        return self._progress

    def loaded(self) -> None:
        self.waiting = None

    @action
    def sign(self, name: str) -> None:
        with refusing():
            self.progress.sign(printable(name))

    @action
    def write_paper(self, text: str) -> None:
        with refusing():
            self.progress.write_paper(printable(text))

    @action
    def download_record(self) -> None:
        with refusing(words.NOT_WRITTEN):
            self.browser.download(record.filename(self.progress.name), self.progress.as_text())

    @action
    def upload_record(self, upload: Upload) -> None:
        if upload.size > record.LONGEST:
            raise Refused(words.NOT_LOADED.format(complaint=complaints.RECORD_TOO_LONG))
        text, _ = decode(upload.data)
        self._offer(text)

    @action
    def paste_record(self, text: str) -> None:
        if text.strip():
            self._offer(text)

    def _offer(self, text: str) -> None:
        self.waiting = None
        with refusing(words.NOT_LOADED):
            self.waiting = record.read(self.recorded_set(), text)
        if self.progress.is_someone_elses(self.waiting):
            self.browser.focus("#whose")
        else:
            self._take_waiting()

    def _take_waiting(self) -> None:
        if loaded := self.waiting:
            self.waiting = None
            self.progress.merge(loaded)
            self.record_changed()
            news = words.LOADED_IN_PART if loaded.left_out else words.LOADED
            self.browser.tell(
                news.format(
                    count=len(loaded.entries) + len(loaded.tasks) + len(loaded.lessons.answers),
                    left_out=loaded.left_out,
                )
            )

    @action
    def take_record(self, replacing: bool) -> None:
        if self.waiting and replacing:
            self.progress.erase()
        self._take_waiting()
        self.browser.focus("[data-action=download_record]")

    @action
    def leave_record(self) -> None:
        self.waiting = None
        self.browser.focus("[data-action=download_record]")

    @action
    def forget(self) -> None:
        self.waiting = None
        self.progress.erase()
        self.browser.erase_history()
        self.record_changed()
        self.browser.tell(words.ERASED)
