"""The functions that students write: for each, the right answer, the cases to try, the slips, and the picture."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import nan
from typing import Any, NamedTuple

import numpy as np

from neuronlab.core import activations, rules
from neuronlab.core.chance import Chance
from neuronlab.demos.code.checking import answers, pictures, slips
from neuronlab.demos.code.checking.slips import Slips
from neuronlab.demos.code.checking.values import Value, flat, shaped_like, spell

# The arguments of one call. Each list arrives as a new array.
type Case = tuple[Any, ...]
RANDOM_CASES, MOST_INPUTS = 36, 6
NO_WEIGHTS = ([nan, nan], nan)


class Draw:
    """Seeded numbers. They are all quarters, which floats hold exactly, so a tie is a tie however it is added up."""

    def __init__(self, seed: int) -> None:
        self._chance = Chance(seed)

    def one_of(self, *options: Any) -> Any:
        return options[int(self._chance.integers(1, len(options))[0])]

    def vector(self, size: int) -> list[float]:
        return ((self._chance.integers(size, 25) - 12) / 4).tolist()

    def number(self) -> float:
        return self.vector(1)[0]

    def direction(self, size: int) -> list[float]:
        return [part or 1.0 for part in self.vector(size)]

    def eta(self) -> float:
        return self.one_of(0.25, 0.5, 1.0)


class Trial(NamedTuple):
    case: Case
    expected: Value


def as_arguments(case: Case) -> list[Any]:
    return [np.array(part, dtype=float) if isinstance(part, list | np.ndarray) else part for part in case]


@dataclass(frozen=True)
class Function:
    name: str
    parameters: str
    # None if there is no right answer. Then any number will do.
    answer: Callable[..., Any] | None
    picture: Callable[..., pictures.Picture]
    # The first is the worked example, and the rest are edge cases.
    cases: Sequence[Case]
    # Makes a case with this many inputs.
    random_case: Callable[[Draw, int], Case] | None = None
    slips: Slips = field(default_factory=dict)
    # What its picture gets in place of an answer that is missing.
    gap: Value = nan
    # Whether it must be built from calls of a given `fires`.
    is_network: bool = False

    def trial(self, case: Case) -> Trial:
        expected = self.answer(*as_arguments(case)) if self.answer else 0.0
        return Trial(case, shaped_like(expected, expected))

    @cached_property
    def trials(self) -> list[Trial]:
        """Smallest first: by how many numbers a case has, then by how long they are to write."""
        draw, cases = Draw(zlib.crc32(self.name.encode())), list(self.cases)
        if self.random_case:
            cases += [self.random_case(draw, 1 + count % MOST_INPUTS) for count in range(RANDOM_CASES)]
        distinct = {self.call(case): case for case in cases}.values()
        return [self.trial(case) for case in sorted(distinct, key=lambda case: (len(flat(case)), len(spell(case))))]

    def call(self, case: Case) -> str:
        return self.name + spell(case, 8)


def _update(name: str, answer: Callable[..., Any], rule: rules.Rule, known: Slips) -> Function:
    no, yes = (int(rule.recode(label)) for label in (0, 1))
    cases = [
        ([1, -1], 0.0, [1, 2], yes, 0.5),
        *(([w], b, [1], y, 1.0) for w, b in ((0, 0.0), (2, 0.0), (1, -1.0), (1, -2.0)) for y in (yes, no)),
        ([2, 1], 1.0, [0, 0], no, 0.1),
        ([1, -1], 0.0, [2, 2], no, 0.5),
    ]

    def random_case(draw: Draw, size: int) -> Case:
        return draw.vector(size), draw.number(), draw.vector(size), draw.one_of(no, yes), draw.eta()

    picture = partial(pictures.updates, rule=rule)
    return Function(name, "w, b, x, y, eta", answer, picture, cases, random_case, known, NO_WEIGHTS)


def _table(draw: Draw, size: int) -> Case:
    rows = [draw.vector(1 + size % 3) for _ in range(size + 1)]
    return rows, [draw.one_of(-1, 1) for _ in rows], draw.eta(), draw.one_of(1, 2, 3, 5)


def _single(*numbers: float) -> list[Case]:
    return [(float(number),) for number in numbers]


FUNCTIONS = {
    "sum": Function(
        "weighted_sum",
        "x, w",
        answers.weighted_sum,
        pictures.sums,
        [([1, 0, 1], [4, 3, 1]), ([2], [3]), ([1, 1], [2, 3]), ([0, 0, 0], [4, 3, 1]), ([0.1, 0.7], [0.123, -100])],
        lambda draw, size: (draw.vector(size), draw.vector(size)),
        slips.SUM,
    ),
    "fires": Function(
        "fires",
        "x, w, threshold",
        answers.fires,
        pictures.decisions,
        [
            ([1, 0, 1], [4, 3, 1], 4.5),
            *(([x], [2], threshold) for x in (1, 0) for threshold in (1.0, 2.0, 3.0, 0.0, -1.0)),
            *(([0, 1, 1], [4, 3, 1], threshold) for threshold in (4.0, 4.001, 3.999)),
        ],
        lambda draw, size: (draw.vector(size), draw.vector(size), draw.number()),
        slips.FIRES,
    ),
    "relu": Function(
        "relu",
        "z",
        activations.relu,
        pictures.curve,
        _single(2.5, 2, 0, -2, 0.001, -0.001, 1000, -1000),
        lambda draw, size: (size * draw.number(),),
        slips.RELU,
    ),
    "sigmoid": Function(
        "sigmoid",
        "z",
        activations.sigmoid,
        pictures.curve,
        _single(2, 0, 1, -1, 30, -30),
        lambda draw, size: (size * draw.number(),),
        slips.SIGMOID,
    ),
    "neuron": Function(
        "neuron",
        "x, w, b",
        answers.neuron,
        pictures.outputs,
        [([1, 0, 1], [4, 3, 1], -4.5), ([1], [1], 0.0), ([0], [1], 1.0), ([0, 0], [1, 1], 1.0)],
        lambda draw, size: (draw.vector(size), draw.vector(size), draw.number()),
        slips.NEURON,
    ),
    "cosine": Function(
        "cosine",
        "x, w",
        answers.cosine,
        pictures.tuning,
        [([2, 1], [3, 4]), ([2, 0], [3, 0]), ([0, 1], [1, 0]), ([-1, 0], [2, 0]), ([1, 1], [1, 0])],
        lambda draw, size: (draw.direction(size + 1), draw.direction(size + 1)),
        slips.COSINE,
    ),
    "descend": Function(
        "descend",
        "w, eta",
        answers.descend,
        pictures.descent,
        [(0.0, 0.1), (0.0, 1.0), (2.0, 1.0), (5.0, 0.5), (1.0, 0.0)],
        lambda draw, size: (size * draw.number(), draw.eta()),
        slips.DESCEND,
    ),
    "perceptron": _update("perceptron_update", answers.perceptron_update, rules.PERCEPTRON, slips.PERCEPTRON),
    "delta": _update("delta_update", answers.delta_update, rules.DELTA, slips.DELTA),
    "logistic": _update("logistic_update", answers.logistic_update, rules.LOGISTIC, slips.LOGISTIC),
    "train": Function(
        "train",
        "X, y, eta, passes",
        answers.train,
        pictures.training,
        [([[2, 1], [1, 2]], [1, -1], 1.0, 2), ([[1]], [1], 1.0, 1), ([[1], [2]], [1, -1], 1.0, 2)],
        _table,
        slips.TRAIN,
        NO_WEIGHTS,
    ),
    "xor": Function("xor", "x1, x2", answers.xor, pictures.switches, [(1, 0), (0, 0), (0, 1), (1, 1)], is_network=True),
    "backward": Function(
        "hidden_errors",
        "error, w_out, z_hidden",
        answers.hidden_errors,
        pictures.blame,
        [(0.5, [1, -2, 3], [0.5, 2, -1]), (1.0, [2], [3]), (1.0, [2], [-1]), (-1.0, [2], [0]), (0.0, [1, 1], [1, 1])],
        lambda draw, size: (draw.number(), draw.vector(size), draw.vector(size)),
        slips.BACKWARD,
        [nan, nan],
    ),
    "activation": Function("g", "z", None, pictures.own_activation, _single(1, 0, -1, 0.5, 4, -4)),
    "rule": Function("error", "y, z", None, pictures.own_rule, [(y, z) for z in (0.5, 0.0, -2.0) for y in (1.0, -1.0)]),
}
