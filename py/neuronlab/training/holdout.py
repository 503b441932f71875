"""A fair test: set some rows aside, and scale the inputs by what the other rows show."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.neuron import Neuron


def a_fifth(size: int) -> int:
    return ceil(size / 5)


def split(order: Array, groups: Array | None = None, how_many: Callable[[int], int] = a_fifth) -> tuple[Array, Array]:
    """The rows that stay, and the rows set aside: the first few of each group, in the given order."""
    group_of = np.zeros(len(order)) if groups is None else groups[order]
    aside = np.zeros(len(order), dtype=bool)
    for group in set(group_of.tolist()):
        members = np.flatnonzero(group_of == group)
        aside[members[: how_many(len(members))]] = True
    return order[~aside], order[aside]


@dataclass(frozen=True)
class Scaling:
    """Measures each column from its mean, in units of its spread."""

    mean: Array
    spread: Numbers = 1.0

    @classmethod
    def of(cls, training: Array) -> "Scaling":
        """In standard deviations of the training rows."""
        mean, spread = training.mean(axis=0), training.std(axis=0)
        # A column that never changes has no spread to divide by. It becomes 0.
        flat = (np.ptp(training, axis=0) == 0) | (spread <= 1e-100)
        return cls(np.where(flat, training[0], mean), np.where(flat, 1.0, spread))

    def apply(self, X: Array) -> Array:
        return (X - self.mean) / self.spread

    def in_table_units(self, scaled: Neuron) -> Neuron:
        """The neuron that gives the same z from the unscaled inputs."""
        w = scaled.w / self.spread
        return Neuron(w, scaled.b - w @ self.mean, scaled.g)
