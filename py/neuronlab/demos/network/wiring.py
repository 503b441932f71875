"""A network as one row of numbers, which is how a run keeps it."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from neuronlab.core import Activation, Network, Neuron
from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance

EQUAL_WEIGHT = 0.5


class Block(NamedTuple):
    """One layer's part of the row. `on` is 1 for each neuron, or 0 while it is switched off."""

    w: Array
    b: Array
    on: Array


class Edit(NamedTuple):
    """Made after `at` steps. Layers and neurons count from 1. `part` is "w1", "w2" and so on, "b" or "on"."""

    at: int
    layer: int
    neuron: int
    part: str
    value: float


class Wiring:
    """`sizes` counts the inputs, and then the neurons of each layer."""

    def __init__(self, sizes: tuple[int, ...], g: Activation, output: Activation) -> None:
        self.sizes = sizes
        self._activations = [*[g] * (len(sizes) - 2), output]
        self.length = sum(neurons * (inputs + 2) for inputs, neurons in pairwise(sizes))

    def blocks(self, row: Array) -> list[Block]:
        """They are views: changing one changes the row."""
        blocks = []
        for inputs, neurons in pairwise(self.sizes):
            count = neurons * inputs
            w, b, on = row[:count], row[count : count + neurons], row[count + neurons : count + 2 * neurons]
            blocks.append(Block(w.reshape(neurons, inputs), b, on))
            row = row[count + 2 * neurons :]
        return blocks

    def network(self, row: Array) -> Network:
        """It learns in the row itself."""
        blocks = self.blocks(row)
        network = Network(
            Neuron(w, b, _switched(g, on)) for (w, b, on), g in zip(blocks, self._activations, strict=True)
        )
        for layer, block in zip(network.layers, blocks, strict=True):
            layer.w, layer.b = block.w, block.b
        return network

    def start(self, kind: str, seed: int) -> Array:
        """At "random", a neuron with more inputs gets smaller weights, so that its sum starts out about as large."""
        row, chance = np.zeros(self.length), Chance(seed)
        for w, b, on in self.blocks(row):
            on[:] = 1
            if kind == "equal":
                w[:] = EQUAL_WEIGHT
            elif kind == "random":
                reach = np.sqrt(3 / w.shape[1])
                w[:], b[:] = chance.uniform(w.shape, -reach, reach).round(2), chance.uniform(len(b), -0.5, 0.5).round(2)
        return row

    def has(self, edit: Edit) -> bool:
        if not (0 < edit.layer < len(self.sizes) and 0 < edit.neuron <= self.sizes[edit.layer]):
            return False
        if edit.part == "on":
            return edit.layer < len(self.sizes) - 1
        return edit.part == "b" or int(edit.part[1:]) <= self.sizes[edit.layer - 1]

    def apply(self, edit: Edit, row: Array) -> None:
        block = self.blocks(row)[edit.layer - 1]
        if edit.part in ("b", "on"):
            getattr(block, edit.part)[edit.neuron - 1] = edit.value
        else:
            block.w[edit.neuron - 1, int(edit.part[1:]) - 1] = edit.value


def _switched(g: Activation, on: Array) -> Activation:
    """A neuron that is off gives 0 and has no slope."""
    return g if on.all() else replace(g, value=lambda z: g(z) * on, slope=lambda z: g.slope(z) * on, slope_from=None)
