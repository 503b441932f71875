"""A fair test of one neuron on a table: hold rows out, scale, train, and compare with two baselines."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import REGRESSION, RULES, Rule
from neuronlab.core.scores import accuracy, r_squared
from neuronlab.training.holdout import Scaling, split

# The answer is a running mean of the weights, which is brought up to date after this many examples.
BATCH = 16
# How strongly that mean favours recent weights: the k-th counts in proportion to about k ** (RECENCY - 1).
RECENCY = 3
STEPS = 100_000
FEWEST_PASSES, MOST_PASSES = 3, 50
SHUFFLED_STEPS, MOST_SHUFFLES = 70_000, 5
BATCHES_A_REPORT = 16
# Each point of a learning curve has seen this many times the examples of the one before.
CURVE_SPACING = 1.3


@dataclass(frozen=True)
class Recipe:
    rule: Rule
    eta: float
    decay: float
    passes: int

    @classmethod
    def suited_to(cls, inputs: Array, rule: Rule) -> "Recipe":
        """Settings that need no tuning, from the scaled training inputs alone."""
        rows = len(inputs)
        squared_lengths = np.einsum("ij,ij->i", inputs, inputs)
        passes = min(max(STEPS // rows, FEWEST_PASSES), MOST_PASSES)
        if rule.can_diverge:
            # No step then overshoots its own example, however far out that lies.
            eta = min(1 / squared_lengths.max(), 0.2 / squared_lengths.mean())
        else:
            eta = 0.2 / np.sqrt(squared_lengths.mean())
        # Where a line parts the classes, the logistic rule's weights would otherwise grow for ever.
        decay = 1 / rows if rule is RULES["logistic"] else 0.0
        return cls(rule, float(eta), decay, passes)


def averaged_run(inputs: Array, targets: Array, recipe: Recipe) -> Iterator[tuple[int, Neuron]]:
    """Train from zero. Every so often, give the examples seen and the running mean of the weights."""
    examples = list(zip(inputs, targets.tolist(), strict=True))
    batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)] * recipe.passes
    weights, mean, seen = np.zeros(inputs.shape[1]), np.zeros(inputs.shape[1]), 0
    yield seen, Neuron(mean[:-1], mean[-1])
    for k, batch in enumerate(batches):
        learn(weights, batch, recipe.rule.error, recipe.eta, recipe.decay, limit=np.inf)
        mean = mean + (weights - mean) * RECENCY / (k + RECENCY)
        seen += len(batch)
        # Most of the learning happens early, so the first batches are all reported.
        if k < BATCHES_A_REPORT or k % BATCHES_A_REPORT == 0 or k == len(batches) - 1:
            yield seen, Neuron(mean[:-1], mean[-1])


@dataclass(frozen=True)
class Fit:
    """Scores are accuracy for classes and R² for a number."""

    training_rows: Array
    heldout_rows: Array
    scaling: Scaling
    recipe: Recipe
    neuron: Neuron  # in the table's units
    z: Array  # of every row
    # One row for each point of the learning curves: examples seen, training score, held-out score.
    curve: Array
    # The held-out score of always giving the training rows' commonest class, or their mean.
    majority: float

    @property
    def training(self) -> float:
        return float(self.curve[-1, 1])

    @property
    def heldout(self) -> float:
        return float(self.curve[-1, 2])

    @property
    def effects(self) -> Array:
        """How far z moves when an input rises by one standard deviation. Unlike weights, these can be compared."""
        return self.neuron.w * self.scaling.spread


def _score(rule: Rule, y: Array, z: Array) -> float:
    return r_squared(y, z) if rule is REGRESSION else accuracy(y, z)


def _in_table_units(inputs: Array, y: Array, scaling: Scaling, recipe: Recipe) -> Iterator[tuple[int, Neuron]]:
    # A number is learned as its distance from the mean, so that training starts from the baseline.
    centre = y.mean() if recipe.rule is REGRESSION else 0.0
    for seen, scaled in averaged_run(inputs, recipe.rule.recode(y) - centre, recipe):
        yield seen, scaling.in_table_units(Neuron(scaled.w, scaled.b + centre))


def fit(X: Array, y: Array, rule: Rule, seed: int = 0) -> Generator[float, None, Fit]:
    """Yields the share of the work that is done, often enough for a page to stay responsive."""
    training, heldout = split(Chance(seed).order(len(y)), None if rule is REGRESSION else y)
    X_training = X[training]
    yield 0.0
    scaling = Scaling.of(X_training)
    yield 0.0
    inputs = with_bias_input(scaling.apply(X_training))
    yield 0.0
    recipe = Recipe.suited_to(inputs, rule)
    steps = recipe.passes * len(training)
    curve: list[tuple[int, float, float]] = []
    for seen, neuron in _in_table_units(inputs, y[training], scaling, recipe):
        if not curve or seen >= CURVE_SPACING * curve[-1][0] or seen == steps:
            z = neuron.z(X)
            curve.append((seen, _score(rule, y[training], z[training]), _score(rule, y[heldout], z[heldout])))
        yield seen / steps
    usual_z = y[training].mean() - (0.0 if rule is REGRESSION else 0.5)
    majority = _score(rule, y[heldout], np.full(len(heldout), usual_z))
    return Fit(training, heldout, scaling, recipe, neuron, z, np.array(curve), majority)


def shuffled_baseline(X: Array, y: Array, real: Fit, seed: int = 0) -> Generator[float, None, float]:
    """The mean held-out score of the same training, when the training rows' targets are dealt out at random."""
    training, heldout = real.training_rows, real.heldout_rows
    inputs = with_bias_input(real.scaling.apply(X[training]))
    yield 0.0
    steps = real.recipe.passes * len(training)
    shuffles = min(max(SHUFFLED_STEPS // steps, 1), MOST_SHUFFLES)
    scores, chance = [], Chance(seed + 1)
    for done in range(shuffles):
        for report in _in_table_units(inputs, y[training[chance.order(len(training))]], real.scaling, real.recipe):
            seen, neuron = report
            yield (done + seen / steps) / shuffles
        scores.append(_score(real.recipe.rule, y[heldout], neuron.z(X[heldout])))
    return float(np.mean(scores))
