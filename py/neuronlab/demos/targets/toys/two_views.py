"""Targets from a teacher that sees another view, as for DINO."""

from collections.abc import Iterator

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import softmax_error
from neuronlab.demos.targets.toys.common import HELD_OUT, NAMES, PER_PASS, PIXELS, DigitToy, Example
from neuronlab.demos.targets.toys.hidden_pixels import patch_masks


class TwoViews(DigitToy):
    """The target is a teacher's answer to another view. The teacher is the student's own slow average."""

    GROUPS = "ABCDEFGHIJ"
    ETA = 0.02
    FOLLOW = 0.01
    SHARPEN = 10.0

    def __init__(self, centring: bool = True, seed: int = 0) -> None:
        self.centring = centring
        # Equal weights would give equal answers for ever, so this toy alone starts at random.
        start = 0.1 * Chance(seed).normal((len(self.GROUPS), PIXELS + 1))
        super().__init__(np.stack([start, start]), seed)

    def views(self, lap: int) -> Array:
        """Two copies of each digit, with different patches missing and different brightness."""
        chance, images = self.chance(lap, 1), self.images[self.rows(lap)]
        kept = 1 - patch_masks(2 * PER_PASS, 1 / 8, chance)
        return images * (kept * chance.uniform((2 * PER_PASS, 1), 0.7, 1.0)).reshape(2, PER_PASS, PIXELS)

    def teacher_inputs(self, views: Array) -> Array:
        """Centring takes the batch's mean off each of the teacher's sums, so that none can win on every digit."""
        x = with_bias_input(views)
        return x - x.mean(axis=0) if self.centring else x

    def target(self, x: Array) -> Array:
        return softmax(self.SHARPEN * (x @ self.weights[1].T))

    def teach(self, lap: int, part: slice) -> None:
        student, teacher = self.weights
        first, second = self.views(lap)

        def examples() -> Iterator[tuple[Array, Array]]:
            for x, other_view in zip(with_bias_input(first[part]), self.teacher_inputs(second)[part], strict=True):
                yield x, self.target(other_view)
                teacher[:] += self.FOLLOW * (student - teacher)

        learn(student, examples(), softmax_error, self.ETA)

    def guess(self, images: Array) -> Array:
        return softmax(with_bias_input(images) @ self.weights[0].T)

    def groups(self) -> Array:
        """The strongest output for each held-out digit."""
        return self.guess(self.images[:HELD_OUT]).argmax(axis=1)

    def portraits(self) -> tuple[Array, Array]:
        """How many held-out digits each group has, and their mean picture."""
        members = np.eye(len(self.GROUPS), dtype=int)[self.groups()].T
        sizes = members.sum(axis=1)
        return sizes, members @ self.images[:HELD_OUT] / np.maximum(sizes, 1)[:, np.newaxis]

    def sorting(self) -> Array:
        """How many held-out digits of each kind (columns) land in each group (rows)."""
        counts = np.zeros((len(self.GROUPS), len(NAMES)), dtype=int)
        np.add.at(counts, (self.groups(), self.labels[:HELD_OUT]), 1)
        return counts

    def score(self) -> tuple[float]:
        """The share of digits that are of their group's commonest kind. Labels only judge; they never teach."""
        return (float(self.sorting().max(axis=1).sum() / HELD_OUT),)

    def example(self) -> Example:
        first, second = self.views(self.lap)
        y = self.target(self.teacher_inputs(second)[self.place])
        return Example(first[self.place], y, self.guess(first[[self.place]])[0], self.GROUPS)
