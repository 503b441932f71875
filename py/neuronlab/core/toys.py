"""Five one-layer toys. All call `learn`: they differ in where the target comes from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from neuronlab.core import bundled
from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.core.lap_run import LapRun
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.losses import squared_error
from neuronlab.core.pictures import WHITE
from neuronlab.core.rules import delta_error, softmax_error
from neuronlab.core.words import tokens_to_learn

NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SIDE = 8
PIXELS = SIDE * SIDE
HELD_OUT = 200
PER_PASS = 100
PASSES = 30
# No pixel has this brightness.
HIDDEN = -1


@cache
def digits() -> tuple[Array, Array]:
    """Rows of pixels from 0 to 1, and their labels, mixed once. The first rows are never trained on."""
    stored = bundled.arrays("digits.npz")
    order = Chance(0).order(len(stored["labels"]))
    return stored["images"][order].reshape(-1, PIXELS) / WHITE, stored["labels"][order].astype(int)


def hits(scores: Array, right: Array) -> float:
    """The share of rows whose highest score is the right one. A tie earns its share of a guess."""
    best = scores == scores.max(axis=1, keepdims=True)
    return float(np.mean(best[np.arange(len(right)), right] / best.sum(axis=1)))


@dataclass(frozen=True)
class Example:
    """What a toy will learn from next, and its answer beforehand. `choices` names the entries of y."""

    x: Array
    y: Numbers
    guess: Numbers
    choices: Sequence[str] = ()

    @property
    def error(self) -> Numbers:
        return delta_error(self.y, self.guess)


class DigitToy(LapRun):
    """Each pass draws its digits afresh."""

    def __init__(self, start: Array, seed: int) -> None:
        self.images, self.labels = digits()
        self.mean = self.images[HELD_OUT:].mean(axis=0)
        self.seed = seed
        super().__init__(start, PER_PASS)

    def chance(self, lap: int, purpose: int) -> Chance:
        return Chance((self.seed << 32 | lap + 1) << 2 | purpose)

    def rows(self, lap: int) -> Array:
        return HELD_OUT + self.chance(lap, 0).integers(PER_PASS, len(self.images) - HELD_OUT)

    @property
    def row(self) -> int:
        """The digit that comes next."""
        return self.rows(self.lap)[self.place]


class Labels(DigitToy):
    """The target is what a person said the digit is."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(np.zeros((len(NAMES), PIXELS + 1)), seed)

    def teach(self, lap: int, part: slice) -> None:
        rows = self.rows(lap)[part]
        x, y = with_bias_input(self.images[rows] - self.mean), np.eye(len(NAMES))[self.labels[rows]]
        learn(self.weights, zip(x, y, strict=True), softmax_error, eta=0.05)

    def guess(self, images: Array) -> Array:
        return softmax(with_bias_input(images - self.mean) @ self.weights.T)

    def score(self) -> tuple[float]:
        return (hits(self.guess(self.images[:HELD_OUT]), self.labels[:HELD_OUT]),)

    def example(self) -> Example:
        x, y = self.images[self.row], np.eye(len(NAMES))[self.labels[self.row]]
        return Example(x, y, self.guess(x[np.newaxis])[0], "0123456789")


class NextWord(LapRun):
    """The target is the word that comes next. Each different word has an input and an output."""

    def __init__(self, text: str, seed: int = 0) -> None:
        self.tokens = tokens_to_learn(text)
        self.vocabulary = list(dict.fromkeys(self.tokens))
        self.codes = np.array([self.vocabulary.index(token) for token in self.tokens])
        self.seed = seed
        self._one_hot = np.eye(len(self.vocabulary), dtype=np.float32)
        self._inputs = with_bias_input(self._one_hot, bias=False).astype(np.float32)
        super().__init__(np.zeros_like(self._inputs), PER_PASS)

    def places(self, lap: int) -> Array:
        """It reads the text from the start, over and over."""
        return (lap * PER_PASS + np.arange(PER_PASS)) % (len(self.codes) - 1)

    def teach(self, lap: int, part: slice) -> None:
        places = self.places(lap)[part]
        word, following = self._inputs[self.codes[places]], self._one_hot[self.codes[places + 1]]
        # Large steps learn the rare words, and ever smaller ones let the probabilities settle.
        learn(self.weights, zip(word, following, strict=True), softmax_error, eta=10 / (lap + 5))

    def guess(self, codes: Array) -> Array:
        # With a single input on, the sums are that input's weights.
        return softmax(self.weights.T[codes])

    def score(self) -> tuple[float]:
        return (hits(self.weights.T[self.codes[:-1]], self.codes[1:]),)

    def example(self) -> Example:
        word, following = self.codes[self.places(self.lap)[self.place] :][:2]
        return Example(self._one_hot[word], self._one_hot[following], self.guess(word), self.vocabulary)

    def best_possible(self) -> float:
        """The score of always giving each word's commonest follower."""
        counts = np.zeros_like(self._one_hot)
        np.add.at(counts, (self.codes[:-1], self.codes[1:]), 1)
        return float(counts.max(axis=1).sum() / counts.sum())

    def babble(self, length: int) -> list[str]:
        """From the first word on, draw each next word with the probability that the toy gives it."""
        codes = [0]
        for draw in Chance(self.seed).uniform(length - 1):
            codes.append(int(np.searchsorted(np.cumsum(self.guess(np.array(codes[-1])))[:-1], draw)))
        return [self.vocabulary[code] for code in codes]


def patch_masks(count: int, hidden: float, chance: Chance) -> Array:
    """Rows of pixels, 1 where a 2 × 2 patch is hidden. Each row hides the same share."""
    across = SIDE // 2
    patches = np.argsort(chance.uniform((count, across**2)), axis=1, kind="stable") < round(hidden * across**2)
    return patches.reshape(count, across, across).repeat(2, axis=1).repeat(2, axis=2).reshape(count, PIXELS) * 1.0


def hidden_error(target: tuple[Numbers, Array], z: Numbers) -> Array:
    """The delta rule's error, counted on the hidden pixels only."""
    y, mask = target
    return (mask * delta_error(y, z))[:, np.newaxis]


class HiddenPixels(DigitToy):
    """The target is the part of the picture that was covered."""

    def __init__(self, hidden: float = 0.75, seed: int = 0) -> None:
        self.hidden = hidden
        self.held_out_masks = patch_masks(HELD_OUT, hidden, Chance(seed))
        super().__init__(np.zeros((PIXELS, PIXELS + 1)), seed)

    def masks(self, lap: int) -> Array:
        return patch_masks(PER_PASS, self.hidden, self.chance(lap, 1))

    def visible(self, images: Array, masks: Array) -> Array:
        return with_bias_input((images - self.mean) * (1 - masks), bias=False)

    def teach(self, lap: int, part: slice) -> None:
        images, masks = self.images[self.rows(lap)[part]], self.masks(lap)[part]
        targets = zip(images - self.mean, masks, strict=True)
        learn(self.weights, zip(self.visible(images, masks), targets, strict=True), hidden_error, eta=0.03)

    def guess(self, images: Array, masks: Array) -> Array:
        """The pictures with their hidden pixels filled in. Zero weights fill in the mean digit."""
        return np.where(masks, np.clip(self.mean + self.visible(images, masks) @ self.weights.T, 0, 1), images)

    def score(self) -> tuple[float]:
        """How much of the squared error of guessing the mean digit is gone."""
        images, masks = self.images[:HELD_OUT], self.held_out_masks
        left = squared_error(images, self.guess(images, masks)).sum()
        return (float(1 - left / (masks * squared_error(images, self.mean)).sum()),)

    def example(self) -> Example:
        """x is HIDDEN where the picture is covered."""
        images, mask = self.images[[self.row]], self.masks(self.lap)[self.place]
        return Example(np.where(mask, HIDDEN, images[0]), images[0], self.guess(images, mask)[0])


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


def spelling_codes(captions: tuple[str, ...]) -> Array:
    """A fixed code of length 1 for each caption: how often it uses each letter."""
    letters = sorted(set("".join(captions)))
    counts = np.array([[caption.count(letter) for letter in letters] for caption in captions])
    return counts / np.linalg.norm(counts, axis=1, keepdims=True)


def caption_error(batch: Array, z: Array) -> Array:
    """Softmax over the batch's captions, the picture's own first: towards that one, away from the others."""
    return batch.T @ softmax_error(np.arange(len(batch)) == 0, batch @ z)


class Captions(DigitToy):
    """The target is which caption in the batch came with the picture."""

    CODES = spelling_codes(NAMES)

    def __init__(self, batch: int = 4, seed: int = 0) -> None:
        self.batch = batch
        super().__init__(np.zeros((self.CODES.shape[1], PIXELS + 1)), seed)

    def batches(self, lap: int) -> Array:
        """For each digit, its own caption and then its rivals."""
        draws = self.chance(lap, 1).uniform((PER_PASS, len(NAMES)))
        draws[np.arange(PER_PASS), self.labels[self.rows(lap)]] = -1
        return np.argsort(draws, axis=1, kind="stable")[:, : self.batch]

    def teach(self, lap: int, part: slice) -> None:
        x = with_bias_input(self.images[self.rows(lap)[part]] - self.mean)
        learn(self.weights, zip(x, self.CODES[self.batches(lap)[part]], strict=True), caption_error, eta=0.1)

    def matches(self, images: Array) -> Array:
        """The dot product of each picture's code with each caption's."""
        return with_bias_input(images - self.mean) @ self.weights.T @ self.CODES.T

    def score(self) -> tuple[float]:
        return (hits(self.matches(self.images[:HELD_OUT]), self.labels[:HELD_OUT]),)

    def grid(self) -> tuple[Array, Array]:
        """A held-out digit of each kind, and the probability that each (columns) gives to each name (rows)."""
        images = self.images[[self.labels.tolist().index(label) for label in range(len(NAMES))]]
        return images, softmax(self.matches(images)).T

    def example(self) -> Example:
        x, batch = self.images[self.row], np.sort(self.batches(self.lap)[self.place])
        guess = softmax(self.matches(x[np.newaxis])[0, batch])
        return Example(x, (batch == self.labels[self.row]) * 1.0, guess, [NAMES[label] for label in batch])
