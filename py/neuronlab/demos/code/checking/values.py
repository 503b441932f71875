"""Reads whatever a student's function returns as plain numbers, compares them, and writes them as Python."""

import math
import reprlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

# A number, a list of numbers, or a tuple of those.
type Value = Any
# Loose enough for any order of adding up, and for e typed to six figures.
TOLERANCE = 1e-6
LONGEST = 100


class WrongShapeError(Exception):
    """It is not the kind of thing that was asked for."""


def _items(got: object) -> list[Any]:
    if isinstance(got, np.ndarray):
        got = got.ravel()
    if not isinstance(got, list | tuple | np.ndarray | Iterator):
        raise WrongShapeError
    return list(islice(got, LONGEST))


def as_number(got: Any) -> float:
    if isinstance(got, list | tuple | np.ndarray) and len(items := _items(got)) == 1:
        got = items[0]
    if isinstance(got, str | bytes | complex | np.ndarray):
        raise WrongShapeError
    try:
        return float(got)
    except (TypeError, ValueError, OverflowError):
        raise WrongShapeError from None


def shaped_like(model: Value, got: object) -> Value:
    """`got` in plain floats. Lists, tuples and arrays are all alike, and so are booleans and any kind of number."""
    if not isinstance(model, list | tuple | np.ndarray):
        return as_number(got)
    items = _items(got)
    if len(items) != len(model):
        raise WrongShapeError
    parts = [shaped_like(part, item) for part, item in zip(model, items, strict=True)]
    return tuple(parts) if isinstance(model, tuple) else parts


def flat(value: Value) -> list[float]:
    if isinstance(value, list | tuple | np.ndarray):
        return [number for part in value for number in flat(part)]
    return [float(value)]


def agree(first: Value, second: Value, tolerance: float = TOLERANCE) -> bool:
    pairs = zip(flat(first), flat(second), strict=True)
    return all(math.isclose(one, other, rel_tol=tolerance, abs_tol=TOLERANCE) for one, other in pairs)


def spell(value: Value, figures: int = 4) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(spell(part, figures) for part in value)})"
    if isinstance(value, list | np.ndarray):
        return f"[{', '.join(spell(part, figures) for part in value)}]"
    return f"{value + 0:.{max(figures, 8) if abs(value) >= 10 else figures}g}"


def spell_apart(first: Value, second: Value) -> tuple[str, str]:
    """With enough figures to look different."""
    figures = next((count for count in (4, 6, 8) if spell(first, count) != spell(second, count)), 10)
    return spell(first, figures), spell(second, figures)


def describe(anything: object) -> str:
    """Briefly, for what is not even of the right shape."""
    with np.printoptions(threshold=12, precision=4, legacy="1.25"):
        return reprlib.Repr(maxother=120, maxstring=60).repr(anything)[:300]
