"""Targets from the text itself, as for GPT."""

import numpy as np

from neuronlab.core.activations import SOFTMAX
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.core.learning import learn, with_bias_input
from neuronlab.core.neuron import Neuron
from neuronlab.core.rules import softmax_error
from neuronlab.core.scores import accuracy
from neuronlab.demos.targets.toys.common import PER_PASS, Example, Toy
from neuronlab.training.run import Part


class NextWord(Toy):
    """The target is the word that comes next. Each different word has an input and an output."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.vocabulary = list(dict.fromkeys(tokens))
        self.codes = np.array([self.vocabulary.index(token) for token in tokens])
        self._one_hot = np.eye(len(self.vocabulary), dtype=np.float32)
        self._inputs = with_bias_input(self._one_hot, bias=False).astype(np.float32)
        self.start = np.zeros_like(self._inputs)

    def places(self, part: Part) -> Array:
        """It reads the text from the start, over and over."""
        return (part.lap * PER_PASS + np.arange(PER_PASS)[part.places]) % (len(self.codes) - 1)

    def teach(self, weights: Array, part: Part) -> None:
        places = self.places(part)
        word, following = self._inputs[self.codes[places]], self._one_hot[self.codes[places + 1]]
        # Large steps learn the rare words, and ever smaller ones let the probabilities settle.
        learn(weights, zip(word, following, strict=True), softmax_error, eta=10 / (part.lap + 5))

    def score(self, weights: Array) -> float:
        # With a single input on and no bias, the sums are that input's weights.
        return accuracy(self.codes[1:], weights.T[self.codes[:-1]])

    def example(self, weights: Array, part: Part) -> Example:
        [place] = self.places(part)
        word, following = self._one_hot[self.codes[place : place + 2]]
        return Example(word, following, Neuron.from_weights(weights, SOFTMAX).output(word), self.vocabulary)

    def best_possible(self) -> float:
        """The score of always giving each word's commonest follower."""
        counts = np.zeros_like(self._one_hot)
        np.add.at(counts, (self.codes[:-1], self.codes[1:]), 1)
        return float(counts.max(axis=1).sum() / counts.sum())

    def babble(self, weights: Array, length: int) -> list[str]:
        """From the first word on, draw each next word with the probability that the toy gives it."""
        layer, codes = Neuron.from_weights(weights, SOFTMAX), [0]
        for draw in Chance(0).uniform(length - 1):
            # The words share the line from 0 to 1 by their probabilities, and the draw lands on one of them.
            borders = np.cumsum(layer.output(self._one_hot[codes[-1]]))[:-1]
            codes.append(int(np.searchsorted(borders, draw)))
        return [self.vocabulary[code] for code in codes]
