"""Weights as a picture: the input of a given length that drives a neuron most is a copy of its weights.

A picture is a vector with one entry for each pixel: positive is brighter than mid-grey, and negative is darker.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.maths.geometry import direction

SIDE = 32
# Both in half-widths of the picture.
WAVELENGTH = 2 / 3
SPREAD = 0.42

_STEPS = np.linspace(-1, 1, SIDE)
# Where each pixel is, row by row from the top left.
PIXELS = np.stack(np.meshgrid(_STEPS, -_STEPS), axis=-1).reshape(-1, 2)


def unit(v: Array) -> Array:
    """The same pattern at length 1."""
    return v / np.sqrt((v**2).sum(axis=-1, keepdims=True))


def grating(degrees: Numbers) -> Array:
    """Stripes that fade towards the rim, upright at 0°."""
    stripes = np.sin(2 * np.pi * direction(degrees) @ PIXELS.T / WAVELENGTH)
    fading = np.exp(-(PIXELS**2).sum(axis=1) / (2 * SPREAD**2))
    return unit(stripes * fading)


@cache
def _full_turn(pattern: Callable[[Numbers], Array]) -> Array:
    return pattern(np.arange(360))


def turned(pattern: Callable[[Numbers], Array], degrees: Numbers) -> Array:
    """`direction` or `grating` at whole degrees, looked up because a tuning curve needs hundreds at once."""
    return _full_turn(pattern)[np.mod(degrees, 360)]


def brightness(pixels: Array) -> Array:
    """Mid-grey at 0, and never quite black or white, so that a longer input always looks stronger."""
    return (1 + np.tanh(pixels)) / 2
