"""A leaky integrate-and-fire cell. Times are in ms, rates in Hz, and voltages in mV above rest.

A current is given as its drive: the voltage at which it would hold a cell that never fired.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, repeat

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array

TICK = 0.5
TICKS = 1000
DURATION = TICKS * TICK
TIMES = np.arange(1, TICKS + 1) * TICK
MS_PER_SECOND = 1000
STRONGEST_DRIVE = 100.0


@dataclass(frozen=True)
class Cell:
    tau: float = 20.0
    threshold: float = 15.0
    refractory: float = 2.0


TYPICAL = Cell()
type Moment = tuple[float, float | None]


def integrate_and_fire(cell: Cell, drives: Iterable[float]) -> Iterator[Moment]:
    """For each tick's drive: the voltage, and the time of the spike if there was one."""
    v = t = 0.0  # The voltage is v at time t.
    for tick, drive in enumerate(drives, start=1):
        now, spike = tick * TICK, None
        if now > t:  # Otherwise the cell is still recovering.
            # The leak: the gap between voltage and drive shrinks as time passes.
            after = drive + (v - drive) * math.exp((t - now) / cell.tau)
            if drive > cell.threshold and after >= cell.threshold - TIE:
                # Fire at the moment of crossing, then reset and recover.
                spike = t + (now - t) * (cell.threshold - v) / (after - v)
                v, t = 0.0, spike + cell.refractory
            else:
                v, t = after, now
        yield v, spike


@dataclass(frozen=True)
class Recording:
    """The voltage at each of TIMES, and when the cell fired."""

    voltage: Array
    spikes: Array

    @property
    def rate(self) -> float:
        return len(self.spikes) * MS_PER_SECOND / DURATION


def record(cell: Cell, drive: float | Array) -> Recording:
    """Run the cell from rest, on a steady drive or on one for each tick."""
    voltage, spikes = zip(*integrate_and_fire(cell, np.broadcast_to(drive, TICKS).tolist()), strict=True)
    return Recording(np.array(voltage), np.array([spike for spike in spikes if spike is not None]))


def measured_rate(drive: float, cell: Cell = TYPICAL) -> float:
    """Hold the drive steady and time the gap between two spikes, however long it takes."""
    if drive <= cell.threshold:
        return 0.0
    spikes = (spike for _, spike in integrate_and_fire(cell, repeat(drive)) if spike is not None)
    first, second = islice(spikes, 2)
    return MS_PER_SECOND / (second - first)


def climb_time(drive: float, cell: Cell = TYPICAL) -> float:
    """How long the voltage takes from rest to the threshold, in closed form."""
    return cell.tau * math.log(drive / (drive - cell.threshold)) if drive > cell.threshold else math.inf


def predicted_rate(drive: float, cell: Cell = TYPICAL) -> float:
    return MS_PER_SECOND / (climb_time(drive, cell) + cell.refractory)


def ceiling(cell: Cell = TYPICAL) -> float:
    """The rate that no drive can reach: one spike for each refractory period."""
    return MS_PER_SECOND / cell.refractory


@lru_cache(maxsize=32)
def f_i_curve(cell: Cell = TYPICAL, strongest: float = STRONGEST_DRIVE) -> tuple[Array, Array]:
    """Rising drives from 0 to `strongest`, and the rate measured at each."""
    # The curve is steepest just past the threshold, so the drives crowd there.
    drives = np.append(0.0, cell.threshold + (strongest - cell.threshold) * np.linspace(0, 1, 33) ** 2.5)
    return drives, np.array([measured_rate(drive, cell) for drive in drives.tolist()])


def share_of_ceiling(excess: Array, most: float, cell: Cell = TYPICAL) -> Array:
    """The f–I curve from 0 to 1, at drives this far above the threshold. It is NaN beyond `most`."""
    drives, rates = f_i_curve(cell, cell.threshold + most)
    return np.interp(cell.threshold + excess, drives, rates, right=np.nan) / ceiling(cell)
