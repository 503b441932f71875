"""A cell that listens to spikes: a volley that arrives at once, or many inputs that fire at random."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.chance import Chance
from neuronlab.maths.spiking import MS_PER_SECOND, TICK, TICKS, TIMES, TYPICAL, Cell, Recording, record


def pulse(jump: Numbers, cell: Cell) -> Numbers:
    """The drive that moves the voltage by `jump` within one tick."""
    return jump / (1 - math.exp(-TICK / cell.tau))


def summed(count: Numbers, strength: float) -> Numbers:
    """Potentials that arrive together simply add."""
    return count * strength


def volley(count: int, strength: float, at: float, cell: Cell = TYPICAL) -> Recording:
    """What a resting cell does when `count` input spikes arrive together."""
    return record(cell, pulse(summed(count, strength), cell) * np.isclose(TIMES, at))


def spikes_needed(strength: float, cell: Cell = TYPICAL) -> int | None:
    """How many input spikes must coincide to fire a resting cell. No number of inhibitory ones will."""
    return math.ceil((cell.threshold - TIE) / strength) if strength > TIE else None


@lru_cache(maxsize=4)
def _lots(seed: int, count: int) -> Array:
    return Chance(seed).uniform((count, TICKS))


@dataclass(frozen=True)
class Inputs:
    """Cells that fire at random. Each spike moves our cell's voltage by `strength`, which is negative to inhibit."""

    count: int
    rate: float
    strength: float
    seed: int = 0

    def raster(self) -> Array:
        """Whether each input (row) fires in each tick. The lots are fixed, so a higher rate only adds spikes."""
        return _lots(self.seed, self.count) < self.rate * TICK / MS_PER_SECOND


def listen(cell: Cell, groups: Iterable[Inputs]) -> Recording:
    jumps = sum(summed(group.raster().sum(axis=0), group.strength) for group in groups)
    return record(cell, pulse(jumps, cell))


def mean_drive(cell: Cell, groups: Iterable[Inputs]) -> float:
    """Rate times strength, summed over the inputs: the model's w·x, scaled by τ."""
    return sum(group.count * group.rate * group.strength for group in groups) * cell.tau / MS_PER_SECOND


def reaches_threshold(cell: Cell, voltage: float) -> bool:
    return voltage >= cell.threshold - TIE


def cause(cell: Cell, exciting: Inputs, inhibiting: Inputs, recording: Recording) -> str:
    """Why the cell fired or did not. Inhibition and the leak are blamed only if it would have fired without."""
    mean = mean_drive(cell, (exciting, inhibiting))
    if len(recording.spikes):
        return "drive" if reaches_threshold(cell, mean) else "bursts"
    excitation = summed(exciting.raster().sum(), exciting.strength)
    if not excitation:
        return "only inhibition" if inhibiting.raster().any() else "no input"
    if mean < -TIE:
        return "more inhibition"
    if len(listen(cell, [exciting]).spikes):
        return "inhibition"
    return "leak" if reaches_threshold(cell, excitation) else "too little"
