"""The run that follows from the settings, and what the student does to it."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from neuronlab.core import Network
from neuronlab.core.activations import ACTIVATIONS, SIGMOID, STEP
from neuronlab.demos.network import examples, export, own_table, spelling, words
from neuronlab.demos.network.experiment import Experiment, Settings, Snapshot
from neuronlab.demos.network.settings import PACES, SEEDS, Fields
from neuronlab.demos.network.small import WEIGHTS, WorkedStep, small_network
from neuronlab.demos.network.wiring import Edit
from neuronlab.maths.datasets import Point
from neuronlab.tables.reading import Options, read
from neuronlab.tables.work import TableError
from neuronlab.training.run import Run
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Refused, typed_number
from neuronlab.ui.point_list import FEWEST_POINTS, MOST_POINTS, point_at
from neuronlab.ui.state import action, shorten
from neuronlab.ui.table_upload import check_size, not_loaded

LAST_STAGE = len(words.STAGES) - 1
# A link's bookmark is never more steps behind than this.
BOOKMARK_EVERY = 10_000
# How near the pointer must be to a point.
REACH = 0.3
# The slots of the table in use, and of one that is to replace it.
IN_USE, ARRIVING = "table", "arriving"


class State(Fields):
    # Up to this many steps, a changed setting replays the run to the same place. Further in, it starts again.
    at_once = 200

    _experiment: Experiment | None = None
    _own: own_table.OwnTable | None = None
    _bookmarked = 0
    _held: int | None = None

    def __init__(self) -> None:
        self._choose = lru_cache(maxsize=1)(own_table.choose)
        super().__init__()

    # By hand, and one step.

    @property
    def small(self) -> Network:
        output = STEP if self.view == "hand" else SIGMOID
        return small_network([getattr(self, name) for name in WEIGHTS], ACTIVATIONS[self.g], output)

    @property
    def worked_step(self) -> WorkedStep:
        return WorkedStep(self.small, (self.x1, self.x2), int(self.y), self.eta)

    # The run.

    @property
    def experiment(self) -> Experiment:
        self._experiment = self._experiment or Experiment(self.settings, self.edits)
        return self._experiment

    @property
    def settings(self) -> Settings:
        if self.data == "table":
            chosen = (self.columns and self.columns.examples) or examples.NO_EXAMPLES
        elif self.data == "own":
            chosen = examples.of_points(self.points)
        else:
            chosen = examples.ready_made(self.data, self.size, self.noise, self.seed)
        return Settings(chosen, *(getattr(self, name) for name in Settings._fields[1:]))

    @property
    def now(self) -> Snapshot:
        return self.experiment.at(self.shown)

    @property
    def runs(self) -> list[Run]:
        return [self.experiment.run] if self.view == "train" else []

    @property
    def last(self) -> int:
        return super().last if self.view == "train" else LAST_STAGE

    @property
    def pace(self) -> float:
        return PACES[self.speed] if self.view == "train" else 0.5

    def burst(self) -> int:
        """A step takes longer with each layer, and with each weight that each example meets."""
        work = 16 * (len(self.layers) + 1) + self.experiment.wiring.length * self.batch / 100
        return max(1, round(1700 / work))

    def loaded(self) -> None:
        self._follow_settings(is_by_hand=False)
        super().loaded()

    def changed(self, name: str) -> None:
        if name == "layers":
            self.edits, self.neuron = (), 0
        self._follow_settings(is_by_hand=name != "view")
        super().changed(name)

    def _follow_settings(self, is_by_hand: bool) -> None:
        if self.view != "train":
            return
        if self.settings != self.experiment.settings:
            if is_by_hand and self.at > self.at_once and self.experiment.size:
                self.browser.tell(words.RESTARTED)
                self.at, self.edits = 0, tuple(edit for edit in self.edits if edit.at == 0)
                self.upto = self.default("upto")
            self._experiment = None
        if self.edits != self.experiment.edits:
            self.experiment.change_edits(self.edits)
            # The step that was on show may now be a long replay away.
            self.shown = 0
        bookmark = spelling.read_bookmark(self.experiment, self.resume)
        self._bookmarked = bookmark[0].seen if bookmark else 0
        if bookmark:
            self.experiment.resume(*bookmark)
        elif is_by_hand:
            self.resume = ""

    def after_moving(self) -> None:
        self.upto = max(self.upto, self.at)
        if self.runs and not self.catching_up and abs(self.shown - self._bookmarked) > BOOKMARK_EVERY:
            mark = self.experiment.run.bookmark(self.shown)
            self._bookmarked = self.shown
            # Weights that were learned from a table are the student's own, as the table is.
            is_wanted = self.shown > BOOKMARK_EVERY and self.data != "table"
            self.resume = spelling.write_bookmark(self.experiment, mark) if is_wanted else ""

    @action
    def redraw(self, name: str) -> None:
        """The next seed for the points, or for the random start."""
        self.choose(f"{name}={(getattr(self, name) + 1) % SEEDS}" + "&start=random" * (name == "guess"))

    @action
    def download(self, filename: str) -> None:
        if not self.experiment.size:
            raise Refused(words.NO_TABLE)
        write = export.script if filename.endswith(".py") else export.weights_csv
        self.browser.download(filename, write(self.experiment, self.now))

    # Edits to the network.

    @property
    def places(self) -> list[tuple[int, int]]:
        """The layer of each neuron and its place there, in the order of the `neuron` field."""
        hidden = [(layer, place + 1) for layer, count in enumerate(self.layers, 1) for place in range(count)]
        return [(len(self.layers) + 1, 1), *hidden]

    @property
    def chosen(self) -> tuple[int, int]:
        return self.places[self.neuron if self.neuron < len(self.places) else 0]

    @action
    def edit(self, layer: int, neuron: int, part: str, text: str) -> None:
        """It holds from the step on show. Edits that were made further on give way to it."""
        value = typed_number(text)
        if value is None or abs(value) > spelling.LARGEST_EDIT:
            raise Refused(words.NOT_A_WEIGHT.format(text=shorten(text), most=spelling.LARGEST_EDIT))
        new = Edit(self.shown, layer, neuron, part, value + 0.0)
        earlier = [edit for edit in self.edits if edit.at <= new.at and edit[:-1] != new[:-1]]
        if len(earlier) >= spelling.MOST_EDITS:
            raise Refused(words.TOO_MANY_EDITS.format(most=spelling.MOST_EDITS))
        if any(edit.at > new.at for edit in self.edits):
            self.browser.tell(words.LATER_EDITS_DROPPED)
        self.at, self.edits = new.at, (*earlier, new)
        self._follow_settings(is_by_hand=True)
        self.experiment.run.at(new.at)
        self.follow()

    # The student's points.

    @action
    def drag(self, phase: str, x1: float, x2: float) -> None:
        if phase == "down":
            self._held = self._nearest(x1, x2) if self.tool == "move" else None
            if self.tool != "move":
                self.use_tool(self.tool, x1, x2)
        elif phase == "move" and self._held is not None and self._held < len(self.points):
            points = list(self.points)
            points[self._held] = point_at(x1, x2, points[self._held][2])
            self._keep(points)

    @action
    def use_tool(self, tool: str, x1: float, x2: float) -> None:
        if tool != "remove":
            self._keep([*self.points, point_at(x1, x2, tool == "one")])
        elif (nearest := self._nearest(x1, x2)) is None:
            raise Refused(words.NO_POINT_THERE)
        else:
            self._keep([point for place, point in enumerate(self.points) if place != nearest])

    def _nearest(self, x1: float, x2: float) -> int | None:
        distances = np.hypot(*(np.array(self.points)[:, :2] - [x1, x2]).T)
        return int(distances.argmin()) if distances.min() < REACH else None

    def _keep(self, points: list[Point]) -> None:
        if not FEWEST_POINTS <= len(points) <= MOST_POINTS:
            raise Refused(words.WRONG_COUNT.format(fewest=FEWEST_POINTS, most=MOST_POINTS))
        self.points = tuple(points)
        self.changed("points")

    # The student's table.

    @property
    def _has_read_table(self) -> bool:
        return bool(self._own and IN_USE in self.uploads and self._own.id == self.uploads[IN_USE].id)

    @property
    def columns(self) -> own_table.Choice | None:
        if self.data != "table" or not (self._own and self._has_read_table):
            return None
        return self._choose(self._own, tuple(getattr(self, name) for name in own_table.FIELDS), self.seed)

    @property
    def unread(self) -> Upload | None:
        """The table in use must be read again after Undo or a restart."""
        if self.view != "train" or self.data != "table":
            return None
        return self.uploads.get(IN_USE if IN_USE in self.uploads and not self._has_read_table else ARRIVING)

    @action
    def upload(self, upload: Upload) -> None:
        check_size(upload)
        self.uploads[ARRIVING] = upload
        self.follow()

    def follow(self, at_once: int = 0) -> None:
        """A run cannot start before its table has been read."""
        super().follow(at_once)
        if self.unread:
            self.begin(self._read_tables())

    @action
    def run(self) -> None:
        if self.unread:
            self.follow()
        else:
            super().run()

    def _read_tables(self) -> Iterator[float]:
        while upload := self.unread:
            is_new = upload != self.uploads.get(IN_USE)
            try:
                table = yield from read(upload.data, Options())
            except TableError as error:
                del self.uploads[ARRIVING]
                raise not_loaded(upload.name, error) from None
            if upload == self.uploads.get(ARRIVING):
                self.uploads[IN_USE] = self.uploads.pop(ARRIVING)
            self._own = own_table.OwnTable(upload.id, table)
            self._follow_settings(is_by_hand=is_new)
        super().follow()
