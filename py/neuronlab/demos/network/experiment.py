"""One network learning from one set of examples, a batch at each step, with the student's edits on the way."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np

from neuronlab.core import DivergedError, Network
from neuronlab.core.activations import ACTIVATIONS
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import RUNAWAY
from neuronlab.core.scores import accuracy, r_squared
from neuronlab.demos.network.examples import Examples
from neuronlab.demos.network.wiring import Block, Edit, Wiring
from neuronlab.maths.datasets import Points
from neuronlab.training.run import ENDLESS, Moment, Part, Run

# The learning curves have between half this many points and this many.
CURVE_POINTS = 64

# On the training examples, and on the held-out ones.
type Losses = tuple[float | None, float | None]


class Settings(NamedTuple):
    examples: Examples
    layers: tuple[int, ...]
    g: str
    eta: float
    batch: int
    decay: float
    start: str
    seed: int
    guess: int


class Score(NamedTuple):
    """`fit` is the share that is right, or R² for a number. With no examples there is neither."""

    loss: float | None
    fit: float | None


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The network at one moment of its run."""

    steps: int
    examples: Examples
    blocks: list[Block]
    network: Network

    @cached_property
    def signals(self) -> tuple[list[Array], list[Array]]:
        """Every layer's z and a, for the training examples."""
        return self.network.forward(self.examples.training.X)

    @cached_property
    def training(self) -> Score:
        return self._score(self.examples.training)

    @cached_property
    def held_out(self) -> Score:
        return self._score(self.examples.held_out)

    def _score(self, points: Points) -> Score:
        if not len(points.y):
            return Score(None, None)
        z = self.network.forward(points.X)[0][-1][:, 0]
        return Score(self.network.loss(*points), (accuracy if self.examples.has_classes else r_squared)(points.y, z))

    @cached_property
    def dead(self) -> list[Array]:
        """For each hidden layer: which neurons are on, yet have no slope on any training example."""
        hidden = zip(self.network.layers[:-1], self.blocks, self.signals[0], strict=False)
        return [~layer.g.slope(z).any(axis=0) & (block.on == 1) & (len(z) > 0) for layer, block, z in hidden]

    @property
    def has_twins(self) -> bool:
        """Whether the neurons of a hidden layer are all copies of each other, coming in and going out."""
        for (w, b, on), after in zip(self.blocks, self.blocks[1:], strict=False):
            if len(b) > 1 and all(np.abs(part - part[0]).max() < 1e-9 for part in (b, w, on, after.w.T)):
                return True
        return False


class Experiment:
    def __init__(self, settings: Settings, edits: tuple[Edit, ...] = ()) -> None:
        self.settings, self.examples = settings, settings.examples
        sizes = (self.examples.inputs, *settings.layers, 1)
        self.wiring = Wiring(sizes, ACTIVATIONS[settings.g], self.examples.output)
        self.size = len(self.examples.training.y)
        self._note(edits)
        self._begin()

    def _note(self, edits: tuple[Edit, ...]) -> None:
        self.edits = edits
        self._edits_at: dict[int, list[Edit]] = {}
        for edit in filter(self.wiring.has, edits):
            self._edits_at.setdefault(edit.at, []).append(edit)
        self._snapshot: Snapshot | None = None

    def _begin(self) -> None:
        settings = self.settings
        start = self.wiring.start(settings.start, 1000 * settings.guess + settings.seed + 2**40)
        for edit in self._edits_at.get(0, ()):
            self.wiring.apply(edit, start)
        per_pass = max(1, ceil(self.size / settings.batch))
        self.run = Run(self._step, start, per_pass, seed=settings.seed, length=ENDLESS if self.size else 0)
        self._losses: dict[int, Losses] = {}
        # Building a network takes longer than a step, so one is kept to learn in.
        self._row = start.copy()
        self._switches = np.concatenate([block.on for block in self.wiring.blocks(np.arange(len(start)))])
        self._learner = self.wiring.network(self._row)

    def change_edits(self, edits: tuple[Edit, ...]) -> None:
        """All that was learned before the first difference still holds."""
        since = min((edit.at for edit in set(edits) ^ set(self.edits)), default=0)
        self._note(edits)
        if since:
            self.run.forget_from(since)
            self._losses = {steps: pair for steps, pair in self._losses.items() if steps < since}
        else:
            self._begin()

    def _take_up(self, row: Array) -> None:
        is_rewired = (row[self._switches] != self._row[self._switches]).any()
        self._row[:] = row
        if is_rewired:
            self._learner = self.wiring.network(self._row)

    @np.errstate(over="ignore", invalid="ignore")
    def _step(self, row: Array, part: Part) -> None:
        batch, eta, decay = self.settings.batch, self.settings.eta, self.settings.decay
        order = Chance(part.seed).order(self.size)
        X, y = self.examples.training.X[order], self.examples.training.y[order, np.newaxis]
        before = part.lap * self.run.per_pass
        self._take_up(row)
        for place in range(part.places.start, part.places.stop):
            rows = slice(place * batch, (place + 1) * batch)
            self._learner.learn(X[rows], y[rows], eta, decay)
            for edit in self._edits_at.get(before + place + 1, ()):
                self.wiring.apply(edit, self._row)
                self._learner = self.wiring.network(self._row)
        if not np.abs(self._row).max() <= RUNAWAY:
            raise DivergedError
        row[:] = self._row

    def examples_seen(self, steps: int) -> int:
        passes, place = divmod(steps, self.run.per_pass)
        return passes * self.size + place * self.settings.batch

    def snapshot_of(self, steps: int, row: Array) -> Snapshot:
        return Snapshot(steps, self.examples, self.wiring.blocks(row), self.wiring.network(row))

    def at(self, steps: int) -> Snapshot:
        if self._snapshot is None or self._snapshot.steps != steps:
            self._snapshot = self.snapshot_of(*self.run.at(steps)[:2])
        return self._snapshot

    def curves(self, now: Snapshot) -> list[tuple[int, float | None, float | None]]:
        """Steps, training loss and held-out loss: at evenly spaced passes, and then now."""
        earlier = [(steps, *pair) for steps, pair in self.losses_before(now.steps).items()]
        return [*earlier, (now.steps, now.training.loss, now.held_out.loss)]

    def _plotted_before(self, end: int) -> range:
        return range(0, end, self.run.per_pass << (end // self.run.per_pass // CURVE_POINTS).bit_length())

    def losses_before(self, end: int) -> dict[int, Losses]:
        wanted = self._plotted_before(end)
        if missing := [steps for steps in wanted if steps not in self._losses]:
            kept = {moment.seen: moment.weights for moment in self.run.checkpoints(end)}
            # A very long run may have let one go.
            self._losses |= {steps: self._both_losses(kept.get(steps)) for steps in missing}
        return {steps: self._losses[steps] for steps in wanted}

    def resume(self, mark: Moment, losses: list[Losses]) -> None:
        """Carry on from a bookmark, with the learning curves that led to it."""
        self.run.resume(mark)
        self._losses = dict(zip(self._plotted_before(mark.seen), losses, strict=False)) | self._losses

    def _both_losses(self, row: Array | None) -> Losses:
        if row is None:
            return None, None
        self._take_up(row)
        training, held_out = self.examples.training, self.examples.held_out
        return self._learner.loss(*training), self._learner.loss(*held_out) if len(held_out.y) else None
