"""A fair test of one neuron on a table: hold rows out, scale, train until it settles, and compare with baselines."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import DivergedError, check_sign, learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import Rule
from neuronlab.core.scores import accuracy, r_squared
from neuronlab.training.holdout import Scaling, split
from neuronlab.training.run import Moment, Part, Run
from neuronlab.training.settling import Valley

# A rule that learns row by row answers with a running mean of its weights, brought up to date after each batch.
# The k-th batch counts in proportion to about k ** (RECENCY - 1).
BATCH, RECENCY = 16, 3
# The decay is 1 / (C × rows). The first C is scikit-learn's usual one, and the second holds next to nothing back.
USUAL_C, LOOSE_C = 1.0, 1e8
# Each point of a learning curve has seen this many times the examples of the one before.
CURVE_SPACING = 1.2

UNSETTLED = "Training had not settled after {passes} passes. A low score may be due to that, and not to the table."
LOOSE = (
    "These inputs need large weights, so weight decay is all but off. "
    "To check the result in scikit-learn, use C=1e8 (alpha=1e-8) in place of its usual 1."
)
TOO_WIDE = "With more weights than training rows, many sets of weights fit. Do not read much into these."


def _between(least: int, value: float, most: int) -> int:
    return int(min(max(value, least), most))


def takes_rows_singly(rule: Rule) -> bool:
    """Whether it has no smooth loss to settle in, since its error asks a yes-or-no question of each row."""
    try:
        rule.error(np.ones(2), np.zeros(2))
    except (TypeError, ValueError):
        return True
    return rule.needs_mistakes


@dataclass(frozen=True)
class Training:
    """The scaled training rows, and how to learn from them."""

    inputs: Array
    targets: Array
    rule: Rule
    decay: float = 0.0

    @property
    def eta(self) -> float:
        return float(0.2 / np.sqrt(np.einsum("ij,ij->", self.inputs, self.inputs) / len(self.inputs)))

    def progress(self) -> Iterator[tuple[float, Array, bool]]:
        """From zero, every so often: the passes made, the weights, and whether they have settled."""
        return self._row_by_row() if takes_rows_singly(self.rule) else self._all_rows_at_once()

    def _all_rows_at_once(self) -> Iterator[tuple[float, Array, bool]]:
        valley = Valley(self.inputs, self.targets, self.rule.error, self.decay)

        def step(weights: Array, part: Part) -> None:
            weights[:] = valley.weights_after(part.lap + 1)

        def is_done(before: Moment, after: Moment) -> bool:
            return after.seen == valley.settled_after

        run = Run(step, valley.weights_after(0), length=_between(150, 6e8 / self.inputs.size, 600), is_done=is_done)
        for moment in _moments(run, 1):
            yield moment.seen, moment.weights, moment.seen == valley.settled_after

    def _row_by_row(self) -> Iterator[tuple[float, Array, bool]]:
        examples, eta = list(zip(self.inputs, self.targets.tolist(), strict=True)), self.eta
        batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]

        def step(both: Array, part: Part) -> None:
            weights, mean = both
            for k, batch in enumerate(batches[part.places], part.lap * len(batches) + part.places.start):
                learn(weights, batch, self.rule.error, eta)
                mean += (weights - mean) * RECENCY / (k + RECENCY)

        length = len(batches) * _between(3, 100_000 / len(examples), 50)
        run = Run(step, np.zeros((2, self.inputs.shape[1])), len(batches), length=length)
        for moment in _moments(run, min(32, len(batches))):
            mean = moment.weights[1]
            settled = run.has_ended(moment) and not any(self.rule.error(y, mean @ x) for x, y in examples)
            yield moment.seen / len(batches), mean, settled


def _moments(run: Run, stride: int) -> Iterator[Moment]:
    moment = run.start
    yield moment
    while not run.has_ended(moment):
        moment = run.at(moment.seen + stride)
        if run.diverged:
            raise DivergedError("The weights grew without limit, so this rule cannot be used on this table.")
        yield moment


def _share_done(passes: float) -> float:
    """Nobody knows how many passes it will take, so a progress bar gets ever closer to its end."""
    return passes / (passes + 10)


@dataclass(frozen=True)
class Trial:
    """A table's rows, parted and scaled. Scores are R² for a number, and accuracy for classes."""

    X: Array  # with its gaps filled
    y: Array
    is_number: bool
    training_rows: Array
    heldout_rows: Array
    scaling: Scaling
    target_scaling: Scaling  # which leaves classes as they are

    @classmethod
    def of(cls, X: Array, y: Array, is_number: bool, seed: int) -> "Trial":
        training, heldout = split(Chance(seed).order(len(y)), None if is_number else y)
        if (gaps := np.isnan(X)).any():
            known = np.maximum(np.sum(~gaps[training], axis=0), 1)
            X = np.where(gaps, np.where(gaps, 0, X)[training].sum(axis=0) / known, X)
        target_scaling = Scaling.of(y[training]) if is_number else Scaling(np.zeros(()))
        return cls(X, y, is_number, training, heldout, Scaling.of(X[training]), target_scaling)

    def score(self, z: Array, rows: Array) -> float:
        return (r_squared if self.is_number else accuracy)(self.y[rows], z[rows])

    def neuron(self, weights: Array, rule: Rule) -> Neuron:
        """In the table's units."""
        scaled = Neuron.from_weights(weights * self.target_scaling.spread, rule.g)
        return self.scaling.in_table_units(Neuron(scaled.w, scaled.b + self.target_scaling.mean, rule.g))


@dataclass(frozen=True)
class Fit:
    trial: Trial
    training: Training
    weights: Array  # as they were trained, on the scaled rows
    neuron: Neuron  # in the table's units
    z: Array  # of every row
    settled: bool
    # One row for each point of the learning curves: passes, training score, held-out score.
    curve: Array

    @property
    def passes(self) -> int:
        return round(self.curve[-1, 0])

    @property
    def training_score(self) -> float:
        return float(self.curve[-1, 1])

    @property
    def heldout(self) -> float:
        return float(self.curve[-1, 2])

    @property
    def majority(self) -> float:
        """The held-out score of always giving the training rows' commonest class, or their mean."""
        trial = self.trial
        usual_z = trial.y[trial.training_rows].mean() - (0.0 if trial.is_number else 0.5)
        return trial.score(np.full(len(trial.y), usual_z), trial.heldout_rows)

    @property
    def effects(self) -> Array:
        """How far z moves when an input rises by one standard deviation. Unlike weights, these can be compared."""
        return self.neuron.w * self.trial.scaling.spread

    @property
    def is_loose(self) -> bool:
        return 0 < self.training.decay < 1 / (USUAL_C * len(self.training.inputs))

    @property
    def cautions(self) -> list[str]:
        rows, weights = self.training.inputs.shape
        applies = {UNSETTLED: not self.settled, LOOSE: self.is_loose, TOO_WIDE: weights > rows}
        return [sentence.format(passes=self.passes) for sentence in applies if applies[sentence]]


def _train(trial: Trial, training: Training, start: float, end: float) -> Generator[float, None, Fit]:
    curve: list[tuple[float, float, float]] = []

    def measure(passes: float, weights: Array) -> tuple[Neuron, Array]:
        neuron = trial.neuron(weights, training.rule)
        z = neuron.z(trial.X)
        curve.append((passes, trial.score(z, trial.training_rows), trial.score(z, trial.heldout_rows)))
        return neuron, z

    for report in training.progress():
        passes, weights, settled = report
        if not curve or passes >= CURVE_SPACING * curve[-1][0]:
            measure(passes, weights)
        yield start + (end - start) * _share_done(passes)
    return Fit(trial, training, weights, *measure(passes, weights), settled, np.array(curve))


def fit(X: Array, y: Array, rule: Rule, seed: int = 0, is_number: bool = False) -> Generator[float, None, Fit]:
    """Yields the share of the work that is done, often enough for a page to stay responsive. NaN in X is a gap."""
    check_sign(rule)
    trial = Trial.of(X, y, is_number, seed)
    yield 0.0
    inputs = with_bias_input(trial.scaling.apply(trial.X[trial.training_rows]))
    training = Training(inputs, rule.recode(trial.target_scaling.apply(y[trial.training_rows])), rule)
    if rule.can_diverge or takes_rows_singly(rule):
        return (yield from _train(trial, training, 0, 1))
    # Where a line parts the classes, an error that fades would let the weights grow for ever. Decay stops that.
    rows, weights = inputs.shape
    usual = yield from _train(trial, replace(training, decay=1 / (USUAL_C * rows)), 0, 0.5)
    # But some tables need large weights, as when the answer is the difference of two similar inputs. Looser weights
    # win about one training row each by luck alone, so they must win clearly more.
    to_beat = usual.training_score + weights / rows + 0.005
    if to_beat >= 1:
        return usual
    loose = yield from _train(trial, replace(training, decay=1 / (LOOSE_C * rows)), 0.5, 1)
    return loose if loose.training_score > to_beat else usual


def shuffled_baseline(real: Fit, seed: int = 0) -> Generator[float, None, float]:
    """The mean held-out score of the same training, when the training rows' targets are dealt out at random."""
    trial, targets = real.trial, real.training.targets
    shuffles, chance, scores = _between(1, 1400 / len(targets), 5), Chance(seed + 1), []
    for done in range(shuffles):
        for report in replace(real.training, targets=targets[chance.order(len(targets))]).progress():
            passes, weights, _ = report
            yield (done + _share_done(passes)) / shuffles
        scores.append(trial.score(trial.neuron(weights, real.training.rule).z(trial.X), trial.heldout_rows))
    return float(np.mean(scores))
