"""Seeded random numbers that never change.

NumPy may change its streams between releases, and a link must replay for years. This is SplitMix64
(Steele, Lea & Flood 2014), which also spares the browser the download of `numpy.random`.
"""

import numpy as np

from neuronlab.core.arrays import Array

type Shape = int | tuple[int, ...]


class Chance:
    def __init__(self, seed: int) -> None:
        self._seed = np.uint64(seed % 2**64)
        self._drawn = 0

    def bits(self, count: int) -> Array:
        steps = np.arange(self._drawn + 1, self._drawn + count + 1, dtype=np.uint64)
        self._drawn += count
        mixed = self._seed + steps * np.uint64(0x9E3779B97F4A7C15)
        mixed = (mixed ^ (mixed >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ (mixed >> 27)) * np.uint64(0x94D049BB133111EB)
        return mixed ^ (mixed >> 31)

    def uniform(self, shape: Shape, low: float = 0.0, high: float = 1.0) -> Array:
        """From low up to, but not including, high."""
        unit = (self.bits(int(np.prod(shape))) >> 11) / 2.0**53
        return low + (high - low) * unit.reshape(shape)

    def normal(self, shape: Shape) -> Array:
        """Mean 0 and standard deviation 1, by the Box–Muller transform."""
        return np.sqrt(-2 * np.log(1 - self.uniform(shape))) * np.cos(2 * np.pi * self.uniform(shape))

    def integers(self, shape: Shape, below: int) -> Array:
        return self.uniform(shape, 0, below).astype(int)

    def order(self, count: int) -> Array:
        """The numbers 0 to count - 1, shuffled."""
        return np.argsort(self.bits(count), kind="stable")
