"""The reading and training that follow from the user's choices."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from neuronlab.demos.data import words
from neuronlab.demos.data.choices import CHOICES, OWN, OWN_SHELF, Choices
from neuronlab.demos.data.own_table import ARRIVING, IN_USE
from neuronlab.demos.data.source import File, Source
from neuronlab.tables import exports
from neuronlab.tables.reading import Table, read
from neuronlab.tables.task import Task, likely_target, make_task
from neuronlab.tables.work import TableError, Work, WrongFile, finish, quoted
from neuronlab.training.fitting import Fit, shuffled_baseline
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Refused
from neuronlab.ui.state import action, one_change
from neuronlab.ui.table_upload import check_size, not_loaded

MOST_TYPED = 20_000


@dataclass
class Outcome:
    source: Source
    choices: tuple[object, ...]
    task: Task
    fit: Fit
    shuffled: float | None = None


class State(Choices):
    def __init__(self) -> None:
        self.outcome: Outcome | None = None
        self.obstacle = ""
        self.activity, self.progress = "", 0.0
        self._reading: tuple[File, Work[Table]] | None = None
        # It is still arriving, so that it can be read another way.
        self.refused: File | None = None
        super().__init__()
        # The page's first picture is taken before any job has run.
        self.outcome = finish(self._train())

    @property
    def choices(self) -> tuple[object, ...]:
        return (self.source, self.target, self.predict, self.first, self.second, self.inputs, self.rule, self.seed)

    @property
    def is_current(self) -> bool:
        return self.outcome is not None and self.outcome.choices == self.choices

    @one_change
    def load(self, link: str) -> list[str]:
        problems = super().load(link)
        self.train()
        return problems

    def changed(self, name: str) -> None:
        super().changed(name)
        if name != "view":
            self.train()

    @action
    def upload(self, upload: Upload) -> None:
        check_size(upload)
        self.arrive(upload)
        self._read_afresh()

    @action
    def type_rows(self, text: str) -> None:
        if len(text) > MOST_TYPED:
            raise Refused(words.TYPED_TOO_LONG.format(limit=MOST_TYPED))
        self.memo["typed"] = text

    @action
    def read_typed(self) -> None:
        self.arrive(self.memo.get("typed", ""))
        self._read_afresh()

    @action
    def correct(self, option: str, value: str) -> None:
        """Read the user's file again in another way."""
        slot = ARRIVING if self.file(ARRIVING) else IN_USE
        if file := self.file(slot):
            setting: Any = (int(value) if value else None) if option == "header" else value
            self.arrive(self.content(slot), replace(file.options, **{option: setting}))
            self._read_afresh()

    def _read_afresh(self) -> None:
        self.refused = None
        self.train()

    @action
    def dismiss(self) -> None:
        """Give up on the arriving file."""
        self.empty(ARRIVING)
        self._reading = None
        self._read_afresh()
        self.browser.focus("input[type=file]")

    @property
    def unread(self) -> File | None:
        """The file to read next. The one in use stays so until an arriving one has been read, after any task."""
        if not self.shows("upload"):
            return None
        if self.table == OWN and self.own is None and (file := self.file(IN_USE)):
            return file
        return None if (file := self.file(ARRIVING)) == self.refused else file

    @property
    def is_slow(self) -> bool:
        """Whether the work takes long enough to show its progress. Quick work would only flicker."""
        table = self.source.table if self.source else None
        return self.is_reading or (table is not None and len(table.lines) * (len(table.columns) + 20) > 30_000)

    @property
    def is_reading(self) -> bool:
        return self.unread is not None

    @action
    def train(self) -> None:
        self.obstacle = ""
        if self.table == OWN:
            self.put_aside(OWN_SHELF, CHOICES)
        self.begin(self._catch_up())

    @action
    def download(self, what: str) -> None:
        self.begin(self._export(what))

    def _doing[T](self, activity: str, work: Work[T], start: float = 0.0, end: float = 1.0) -> Work[T]:
        """Unlike `yield from`, this leaves the work open when a new job takes over, so that reading can go on."""
        while True:
            try:
                self.activity, self.progress = activity, start + (end - start) * next(work)
            except StopIteration as done:
                return done.value
            yield self.progress

    def _read_file(self, file: File) -> Work[None]:
        if self._reading is None or self._reading[0] != file:
            self._reading = file, read(file.data, file.options)
        try:
            table = yield from self._doing(words.READING.format(file=quoted(file.name)), self._reading[1])
        except Exception as error:
            self._reading, self.refused = None, file
            if not isinstance(error, TableError):
                raise
            if isinstance(error, WrongFile):
                self.empty(ARRIVING)
            raise not_loaded(file.name, error) from None
        self.put_aside(self.shelf("table"), CHOICES)
        if not self.put_in_use(file, table):
            self.memo.pop(OWN_SHELF, None)
        self.table, self._reading, self.outcome = OWN, None, None
        self.take_up(OWN_SHELF, CHOICES)
        self.drop_unknown(self.memo.get(OWN_SHELF, ""))

    def _train(self) -> Work[Outcome]:
        source = self.source
        if source is None:
            raise TableError(words.NO_TABLE)
        target = self.target_column or likely_target(source.table)
        classes = None
        if self.predict == "classes":
            names = source.classes(target)
            if len(names) > 1 and not (self.first in names and self.second in names):
                raise TableError(words.WHICH_TWO.format(target=quoted(target.name), count=len(names)))
            classes = [names[key] for key in (self.first, self.second) if key in names]
        inputs = [source.columns[key] for key in self.input_keys]
        task = yield from self._doing(words.TRAINING, make_task(source.table, target, inputs, classes))
        result = yield from self._doing(words.TRAINING, task.fit(self.rule, self.seed), 0, 0.5)
        return Outcome(source, self.choices, task, result)

    def _catch_up(self) -> Iterator[float]:
        """Does whatever is still missing, so that any job can take over from any other."""
        refusal = None
        try:
            while file := self.unread:
                yield from self._read_file(file)
        except Refused as error:
            refusal = error  # It waits until the earlier table is back on show.
        if not self.is_current:
            try:
                self.outcome = yield from self._train()
            except TableError as error:
                self.outcome, self.obstacle = None, str(error)
        if (outcome := self.outcome) and outcome.shuffled is None:
            work = shuffled_baseline(outcome.fit, self.seed)
            outcome.shuffled = yield from self._doing(words.SHUFFLING, work, 0.5, 1)
        if refusal:
            raise refusal

    def _export(self, what: str) -> Iterator[float]:
        yield from self._catch_up()
        if self.outcome is None:
            return
        task, result = self.outcome.task, self.outcome.fit
        if what == "weights.csv":
            content = exports.weights_csv(task, result)
        else:
            write = exports.script if what == "neuron.py" else exports.predictions_csv
            content = yield from self._doing(words.WRITING.format(file=what), write(task, result))
        self.browser.download(what, content)
