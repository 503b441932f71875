"""Targets from the text itself, as for GPT."""

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.rules import softmax_error
from neuronlab.demos.targets.toys.common import PER_PASS, Example, hits
from neuronlab.demos.targets.words import tokens_to_learn
from neuronlab.training.lap_run import LapRun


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
