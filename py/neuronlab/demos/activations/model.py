"""The curves of a neuron with one input, and a living cell's to compare them with."""

import math
from functools import lru_cache

import numpy as np

from neuronlab.core.activations import Activation
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.maths import spiking

# The living cell's drive above its threshold, for each unit of z.
MILLIVOLTS = 100
LARGEST_Z_FOR_CELL = 25
# The outputs to show when several curves are compared.
TOGETHER = (-1.25, 2.25)


def inputs(reach: int) -> Array:
    return np.linspace(-reach, reach, 401)[:, np.newaxis]


@lru_cache(maxsize=16)
def curves(g: Activation, w: float, b: float, reach: int) -> tuple[Array, Array]:
    """The output and the slope at each of the inputs."""
    neuron = Neuron([w], b, g)
    return neuron.output(inputs(reach)), neuron.slope(inputs(reach))


def cell_curve(neuron: Neuron, reach: int) -> Array:
    return spiking.share_of_ceiling(MILLIVOLTS * neuron.z(inputs(reach)), MILLIVOLTS * LARGEST_Z_FOR_CELL)


def tangent(neuron: Neuron, x: list[float], half_width: float) -> tuple[Array, Array]:
    steps = np.array([-half_width, half_width])
    return x + steps, neuron.output(x) + neuron.input_slopes(x) * steps


def real_change(neuron: Neuron, x: list[float], nudge: float) -> float:
    return neuron.nudged([nudge]).output(x) - neuron.output(x)


def input_for(neuron: Neuron, z: float) -> float:
    """The input that gives this sum. With no weight, one input is as good as another."""
    [w] = neuron.w.tolist()
    return float((z - neuron.b) / w) if w else z


def heights(g: Activation, reach: int) -> tuple[float, float]:
    """The lowest and highest outputs to show. Without limits of its own, g gets more room on a wider axis."""
    if math.isfinite(g.high - g.low):
        return g.low - 0.15, g.high + 0.15
    top = 1.05 * reach
    return -top if g(-reach) < -top / 4 else -top / 4, top
