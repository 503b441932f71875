"""Reads a network off the calls that a student's function makes of the given `fires`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.code.checking import values


class Unit(NamedTuple):
    """One call. `x` has a row for each case, and `output` an entry."""

    x: Array
    w: list[float]
    threshold: float
    output: Array


def units(calls: Sequence[Sequence[Any]]) -> list[Unit]:
    """From each case's calls. Empty unless they are the same neurons in every case, as they are in a network."""
    found = []
    try:
        for same in zip(*calls, strict=True):
            x, w, threshold = (
                [values.flat(part) for part in each] for each in zip(*(it for it, _ in same), strict=True)
            )
            if any(each != [each[0]] * len(same) for each in (w, threshold)):
                return []
            outputs = [values.as_number(result) for _, result in same]
            found.append(Unit(np.array(x), w[0], threshold[0][0], np.array(outputs)))
    except (ValueError, TypeError, IndexError, values.WrongShapeError):
        return []
    return found


def is_network(neurons: Sequence[Unit], switches: Array, answers: Sequence[float]) -> bool:
    """Whether the last neuron gives the answers, and each is fed only the switches and the neurons before it."""
    sources: list[Array] = []
    for neuron in neurons:
        if not all(_is_weighed_sum(fed, switches) or _is_among(fed, sources) for fed in neuron.x.T):
            return False
        sources += [neuron.output, 1 - neuron.output, -neuron.output]
    return len(neurons) > 1 and np.array_equal(neurons[-1].output, answers)


def _is_among(fed: Array, sources: Sequence[Array]) -> bool:
    return any(np.array_equal(fed, source) for source in sources)


def _is_weighed_sum(fed: Array, switches: Array) -> bool:
    """Of two switches: then the cases in which they agree add up to the same as those in which they differ."""
    agree = switches[:, 0] == switches[:, 1]
    return values.agree(fed[agree].sum(), fed[~agree].sum())
