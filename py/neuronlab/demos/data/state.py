"""Which table, which choices, and the reading and training that follow from them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from neuronlab.core.rules import RULES
from neuronlab.demos.data.source import File, Source, built_in
from neuronlab.tables import exports
from neuronlab.tables.columns import Column
from neuronlab.tables.reading import Options, Table, read
from neuronlab.tables.task import Task, make_task
from neuronlab.tables.work import TableError, Work, check_bytes, finish, listed, quoted
from neuronlab.training.fitting import Fit, fit, shuffled_baseline
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Choice, Count, Refused, Text
from neuronlab.ui.state import DemoState, action, shorten

OWN = "own"
FOLLOW_THE_TARGET = ("predict", "first", "second", "inputs")


class Name(Text):
    """A column or class: its name in a built-in table, and its number, from 1, in your own."""

    __slots__ = ()

    def parse(self, text: str) -> str:
        return super().parse(text).strip().lower()


class Names(Name):
    """Columns, with commas between them: names in a built-in table, and numbers, from 1, in your own."""

    __slots__ = ()


@dataclass
class Outcome:
    source: Source
    choices: tuple[object, ...]
    task: Task
    fit: Fit
    shuffled: float | None = None


class State(DemoState):
    kept_on_reset = ("view", "table")

    view = Choice("results", {"results": "Results", "table": "Table"}, label="Show")
    table = Choice("penguins", {"penguins": "penguins", "iris": "iris", OWN: "your own"}, label="Data")
    target = Name("", 100, label="Predict")
    predict = Choice("classes", {"classes": "two classes", "number": "a number"}, label="As")
    first = Name("", 100, label="Silent for")
    second = Name("", 100, label="Fires for")
    inputs = Names("", 100_000, label="Inputs")
    rule = Choice("logistic", {name: name for name in RULES}, label="Rule")
    seed = Count(0, 0, 99, label="Split number")

    def __init__(self) -> None:
        self.own: Source | None = None
        # A file that is being read, or that could not be. What was loaded before stays until it has been.
        self.arriving: File | None = None
        self.outcome: Outcome | None = None
        self.obstacle = ""
        self.activity, self.progress = "", 0.0
        self._reading: Work[Table] | None = None
        super().__init__()
        # The page's first picture is taken before any job has run.
        self.outcome = finish(self._train())

    @property
    def source(self) -> Source | None:
        return self.own if self.table == OWN else built_in(self.table)

    @property
    def target_column(self) -> Column | None:
        return self.source.targets.get(self.target) if self.source else None

    @property
    def input_keys(self) -> list[str]:
        return [key for key in dict.fromkeys(self.inputs.split(",")) if key]

    @property
    def choices(self) -> tuple[object, ...]:
        return (self.source, self.target, self.predict, self.first, self.second, self.inputs, self.rule, self.seed)

    @property
    def is_current(self) -> bool:
        return self.outcome is not None and self.outcome.choices == self.choices

    @property
    def unsaved(self) -> bool:
        return self.own is not None

    def default(self, name: str) -> Any:
        if self.source and name == "target":
            return self.source.likely_target
        if self.source and self.target_column and name in FOLLOW_THE_TARGET:
            return self.source.defaults(self.target_column)[name]
        return super().default(name)

    def _unknown(self, name: str, value: str) -> str:
        """Why the table does not offer this value. Empty if it does."""
        source, target = self.source, self.target_column
        if source is None or value == self.default(name):
            return ""
        if name == "target":
            offered, wanted = list(source.targets), [value]
        elif name == "inputs":
            offered, wanted = list(source.columns), [key for key in value.split(",") if key]
        elif name in ("first", "second") and target:
            offered, wanted = list(source.classes(target)), [value] if value else []
        else:
            return ""
        return "" if set(wanted) <= set(offered) else f"this table offers {listed(offered) or 'none'}"

    def _restore(self, *names: str) -> None:
        for name in names:
            setattr(self, name, self.default(name))

    def set_field(self, name: str, text: str) -> None:
        if reason := self._unknown(name, text.strip().lower()):
            raise Refused(f"{self.fields()[name].label} cannot be “{shorten(text)}”: {reason}.")
        if text and (name, text) in (("first", self.second), ("second", self.first)):
            # Choosing the other class swaps the two.
            self.first, self.second = self.second, self.first
            self.changed(name)
        super().set_field(name, text)

    def load(self, link: str) -> list[str]:
        problems = super().load(link)
        for name in ("target", *FOLLOW_THE_TARGET):
            if reason := self._unknown(name, getattr(self, name)):
                problems.append(f"The link’s {name}={shorten(getattr(self, name))} was left out: {reason}.")
                self._restore(name, *(later for later in FOLLOW_THE_TARGET if f"{later}=" not in link))
        return problems

    def loaded(self) -> None:
        self.train()

    def changed(self, name: str) -> None:
        if name == "table":
            self._restore("target")
        if name in ("table", "target"):
            self._restore(*FOLLOW_THE_TARGET)
        if name != "view":
            self.train()

    @action
    def use(self, key: str, on: str) -> None:
        if self.source:
            chosen = set(self.input_keys) | {key} if on == "1" else set(self.input_keys) - {key}
            self.set_field("inputs", ",".join(other for other in self.source.columns if other in chosen))

    @action
    def upload(self, upload: Upload) -> None:
        try:
            check_bytes(upload.size, quoted(upload.name))
        except TableError as error:
            raise Refused(str(error)) from None
        self._receive(File(upload.name, upload.data, Options()))

    @action
    def correct(self, option: str, value: str) -> None:
        """Read the user's file again in another way."""
        if file := self.arriving or (self.own and self.own.file):
            setting: Any = (int(value) if value else None) if option == "header" else value
            self._receive(replace(file, options=replace(file.options, **{option: setting})))

    def _receive(self, file: File) -> None:
        self.arriving, self._reading = file, read(file.data, file.options)
        self.train()

    @action
    def dismiss(self) -> None:
        """Give up on the arriving file."""
        self.arriving = self._reading = None
        self.train()
        self.browser.focus("input[type=file]")

    @property
    def is_slow(self) -> bool:
        """Whether the work takes long enough to show its progress. Quick work would only flicker."""
        table = self.source.table if self.source else None
        return self.is_reading or (table is not None and len(table.lines) * (len(table.columns) + 20) > 30_000)

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def work(self) -> None:
        super().work()
        # One slice a picture leaves Python idle for a third of the time, which a large table turns into seconds.
        if self.is_slow:
            super().work()

    @action
    def train(self) -> None:
        self.obstacle = ""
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

    def _read(self, file: File, reading: Work[Table]) -> Work[None]:
        try:
            table = yield from self._doing(f"Reading {quoted(file.name)}", reading)
        except TableError as error:
            self._reading = None
            raise Refused(f"{quoted(file.name)} was not loaded. {error}") from None
        except Exception:
            self._reading = None  # It cannot be taken up again.
            raise
        self.own, self.table = Source(file.name, table, file), OWN
        self.arriving = self._reading = self.outcome = None
        self._restore("target", *FOLLOW_THE_TARGET)

    def _train(self) -> Work[Outcome]:
        source, target = self.source, self.target_column
        if source is None:
            raise TableError("Choose, drop or paste a table. A link never holds one, so it has to be loaded here.")
        if target is None:
            raise TableError("No column can be predicted: none holds numbers that vary, or a few classes.")
        classes = None
        if self.predict == "classes":
            names = source.classes(target)
            if len(names) > 1 and not (self.first in names and self.second in names):
                raise TableError(f"{quoted(target.name)} has {len(names)} classes, and a neuron parts two. Which two?")
            classes = [names[key] for key in (self.first, self.second) if key in names]
        inputs = [source.columns[key] for key in self.input_keys]
        task = yield from self._doing("Training", make_task(source.table, target, inputs, classes))
        result = yield from self._doing("Training", fit(task.X, task.y, task.rule(self.rule), self.seed), 0, 0.5)
        return Outcome(source, self.choices, task, result)

    def _catch_up(self) -> Iterator[float]:
        """Does whatever is still missing, so that any job can take over from any other."""
        if self.arriving and self._reading:
            yield from self._read(self.arriving, self._reading)
        if not self.is_current:
            try:
                self.outcome = yield from self._train()
            except TableError as error:
                self.outcome, self.obstacle = None, str(error)
        if (outcome := self.outcome) and outcome.shuffled is None:
            work = shuffled_baseline(outcome.task.X, outcome.task.y, outcome.fit, self.seed)
            outcome.shuffled = yield from self._doing("Training on shuffled labels", work, 0.5, 1)

    def _export(self, what: str) -> Iterator[float]:
        yield from self._catch_up()
        if self.outcome is None:
            return
        task, result = self.outcome.task, self.outcome.fit
        if what == "weights.csv":
            content = exports.weights_csv(task, result)
        else:
            write = exports.script if what == "neuron.py" else exports.predictions_csv
            content = yield from self._doing(f"Writing {what}", write(task, result))
        self.browser.download(what, content)
