"""The numbers that the core passes around, and the two things that learning does with vectors."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

type Array = np.ndarray[Any, np.dtype[Any]]
# One number or an array of them: most formulas take either, and return the same kind.
type Numbers = Any


def dot_and_add(w: Array | list[float]) -> tuple[Callable[..., Numbers], Callable[..., None]]:
    """w · x, and w += times × x. For a few numbers, a list is done before NumPy has started."""
    if isinstance(w, list):
        return math.sumprod, _add_to_list
    return np.ndarray.dot, _add_to_array


def _add_to_list(w: list[float], times: float, x: list[float]) -> None:
    if times := float(times):
        for i in range(len(x)):
            w[i] += times * x[i]


def _add_to_array(w: Array, times: Numbers, x: Array) -> None:
    w += times * x
