"""Targets from a teacher that sees another view, as for DINO."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from neuronlab.core.activations import SOFTMAX, softmax
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import softmax_error
from neuronlab.core.scores import accuracy
from neuronlab.demos.targets.toys.common import HELD_OUT, PER_PASS, SIDE, DigitToy, Example, chance_for
from neuronlab.demos.targets.toys.hidden_pixels import patch_masks
from neuronlab.training.run import Part

GROUPS = "ABCDEFGHIJ"
FOLLOW = 0.02
SHARPEN = 4.0
# In the test, a view must pick out its partner from this many.
LINE_UP = 5
FADING = np.linspace([1, 0], [0, 1], SIDE).T
# How much of the light from each corner reaches each pixel.
LAMPS = np.array([np.outer(down, across).ravel() for down in FADING for across in FADING])


def view_of(images: Array, chance: Chance) -> Array:
    """Each digit with a patch missing, in uneven light. The toy has to learn to see past both."""
    kept = 1 - patch_masks(len(images), 1 / 16, chance)
    return (images * kept + chance.uniform((len(images), len(LAMPS))) @ LAMPS) / 2


def target(teacher: Array, x: Array) -> Array:
    return softmax(SHARPEN * teacher.dot(x))


class TwoViews(DigitToy):
    """The target is a teacher's answer to another view. The weights are the student's, and then the teacher's."""

    def __init__(self, centring: bool = True) -> None:
        super().__init__(len(GROUPS))
        self.centring = centring
        # Equal weights would give equal answers for ever, so this toy alone starts at random.
        self.start = np.stack([0.3 * Chance(0).normal(self.start.shape)] * 2)
        self.held_out_views = [view_of(self.held_out.images, Chance(seed)) for seed in (1, 2)]
        self._whole_pass = lru_cache(maxsize=2)(self._draw_pass)

    def views(self, part: Part) -> tuple[Array, Array, Array]:
        """Two views of each digit, and the second as the teacher's input."""
        first, second, X = self._whole_pass(part.lap, part.seed)
        return first[part.places], second[part.places], X[part.places]

    def _draw_pass(self, lap: int, seed: int) -> tuple[Array, Array, Array]:
        chance, images = chance_for(seed, 1), self.drawn(Part(lap, slice(PER_PASS), seed)).images
        first, second = view_of(images, chance), view_of(images, chance)
        X = with_bias_input(second)
        if self.centring:
            # This takes the pass's mean off each of the teacher's sums, so that none can win on every digit.
            X -= X.mean(axis=0)
        return first, second, X

    def teach(self, weights: Array, part: Part) -> None:
        student, teacher = weights
        first, _, for_teacher = self.views(part)

        def examples() -> Iterator[tuple[Array, Array]]:
            """One at a time, since the teacher follows the student a little after each."""
            for x, other in zip(with_bias_input(first), for_teacher, strict=True):
                yield x, target(teacher, other)
                teacher[:] += FOLLOW * (student - teacher)

        learn(student, examples(), softmax_error, eta=0.03)

    def groups(self, weights: Array) -> Array:
        """The student's strongest output for each held-out digit."""
        return Neuron.from_weights(weights[0]).z(self.held_out_views[0]).argmax(axis=1)

    def portraits(self, weights: Array) -> tuple[Array, Array]:
        """How many held-out digits each group has, and their mean picture."""
        members = np.eye(len(GROUPS), dtype=int)[self.groups(weights)].T
        sizes = members.sum(axis=1)
        return sizes, members @ self.held_out.images / np.maximum(sizes, 1)[:, np.newaxis]

    def largest_group(self, weights: Array) -> int:
        return int(np.bincount(self.groups(weights)).max())

    def score(self, weights: Array) -> float:
        """The share of held-out views whose answer is closest, by its cosine, to that of their own partner."""
        student = Neuron.from_weights(weights[0], SOFTMAX)
        first, second = (np.reshape(student.output(X), (-1, LINE_UP, len(GROUPS))) for X in self.held_out_views)
        second = second / np.sqrt((second**2).sum(axis=2, keepdims=True))
        likeness = first @ second.transpose(0, 2, 1)
        return accuracy(np.arange(HELD_OUT) % LINE_UP, likeness.reshape(HELD_OUT, LINE_UP))

    def example(self, weights: Array, part: Part) -> Example:
        student, teacher = weights
        [first], _, [other] = self.views(part)
        return Example(first, target(teacher, other), Neuron.from_weights(student, SOFTMAX).output(first), GROUPS)
