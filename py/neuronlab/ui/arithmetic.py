"""Arithmetic that is true as printed.

A page writes a calculation with terms, such as `term(0.1) * error * x`, and gives the answer that the model found.
The calculation is then redone from the rounded numbers, as a student would, and digits are added until it comes out.
"""

import math
import operator
from collections.abc import Callable, Iterable
from functools import lru_cache, partial, reduce
from html import escape
from typing import NamedTuple

import numpy as np

from neuronlab.core.arrays import Numbers
from neuronlab.ui.html import Html, h, join
from neuronlab.ui.numbers import DUST, TIMES_TEN, decimals, figures_for, number, readout, sign_of

# How tightly a piece holds together. It gets brackets inside one that holds tighter.
SUM, PRODUCT, POWER, WHOLE = range(4)
# No float has more.
ALL_DIGITS = 17

type Rounding = Callable[[float], float]


def _floats(value: Numbers) -> list[float]:
    """A vector's entries, or a number as the only entry."""
    return np.asarray(value, dtype=float).reshape(-1).tolist()


@lru_cache(maxsize=1024)
def _text(*rounded: float) -> str:
    entries = [number(entry, ALL_DIGITS, ALL_DIGITS) for entry in rounded]
    return entries[0] if len(entries) == 1 else f"({', '.join(entries)})"


class Term:
    """A piece of a calculation. Terms and numbers combine with + − * / and **."""

    # So that a NumPy number on the left of a term leaves the operation to the term.
    __array_ufunc__ = None

    def value(self, rounding: Rounding) -> Numbers:
        raise NotImplementedError

    def markup(self, rounding: Rounding, inside: int = SUM) -> str:
        raise NotImplementedError

    def __add__(self, other: "Term | Numbers") -> "Term":
        return Operation("{} + {}", operator.add, SUM, (self, SUM), (other, PRODUCT))

    def __sub__(self, other: "Term | Numbers") -> "Term":
        return Operation("{} − {}", operator.sub, SUM, (self, SUM), (other, PRODUCT))

    def __mul__(self, other: "Term | Numbers") -> "Term":
        return Operation("{} × {}", operator.mul, PRODUCT, (self, PRODUCT), (other, POWER))

    def __truediv__(self, other: "Term | Numbers") -> "Term":
        return Operation("{} ÷ {}", operator.truediv, PRODUCT, (self, PRODUCT), (other, POWER))

    def __neg__(self) -> "Term":
        return Operation("−{}", operator.neg, PRODUCT, (self, POWER))

    def __pow__(self, power: int) -> "Term":
        pattern = "{}²" if power == 2 else "{}" + h("sup", str(power))
        return Operation(pattern, lambda base: base**power, POWER, (self, WHOLE))


class Given(Term):
    def __init__(self, value: Numbers, colour: bool, unit: str) -> None:
        self.entries, self.colour, self.unit = _floats(value), colour, escape(unit)

    def value(self, rounding: Rounding) -> Numbers:
        rounded = [rounding(entry) for entry in self.entries]
        # Unlike Python's own numbers, NumPy's do not raise at 1 ÷ 0.
        return np.array(rounded) if len(rounded) > 1 else np.float64(rounded[0])

    def markup(self, rounding: Rounding, inside: int = SUM) -> str:
        rounded = [rounding(entry) for entry in self.entries]
        text = _text(*rounded)
        holds = WHOLE if text[0] == "(" else SUM if text[0] == "−" else PRODUCT if TIMES_TEN in text else WHOLE
        text = f"({text})" if holds < inside else text
        return (h(f"span.{sign_of(rounded[0])}", text) if self.colour else text) + self.unit


class Operation(Term):
    """Each part comes with how tightly it must hold together to go without brackets."""

    def __init__(
        self, pattern: str, function: Callable[..., Numbers], holds: int, *parts: tuple[Term | Numbers, int]
    ) -> None:
        self.pattern, self.function, self.holds = pattern, function, holds
        self.parts = [(part if isinstance(part, Term) else term(part), needs) for part, needs in parts]

    def value(self, rounding: Rounding) -> Numbers:
        return self.function(*(part.value(rounding) for part, _ in self.parts))

    def markup(self, rounding: Rounding, inside: int = SUM) -> str:
        text = self.pattern.format(*(part.markup(rounding, needs) for part, needs in self.parts))
        return f"({text})" if self.holds < inside else text


def term(value: Numbers, colour: bool = False, unit: str = "") -> Term:
    """A number or a vector. With `colour`, a number is coloured by its sign."""
    return Given(value, colour, unit)


def total(terms: Iterable[Term]) -> Term:
    return reduce(operator.add, terms)


def dot(w: Iterable[float], x: Iterable[float], colour: bool = True) -> Term:
    """4 × 1 + (−3) × 0"""
    return total(term(weight, colour) * signal for weight, signal in zip(w, x, strict=True))


def applied(name: str, g: Callable[[Numbers], Numbers], z: float) -> Term:
    """σ(0.5), or ReLU(−2). A tie prints as 0."""
    return Operation(join(name) + "({})", g, WHOLE, (z if abs(z) > DUST else 0, SUM))


def root(square: Term | float) -> Term:
    return Operation("√{}", np.sqrt, POWER, (square, WHOLE))


def ln(value: Term | float) -> Term:
    return Operation("ln {}", np.log, POWER, (value, WHOLE))


def exp(power: float) -> Term:
    return Operation(h("var", "e") + h("sup", "{}"), np.exp, POWER, (power, SUM))


def cos(degrees: float) -> Term:
    return Operation("cos {}°", lambda angle: np.cos(np.radians(angle)), POWER, (degrees, WHOLE))


def arccos(cosine: Term) -> Term:
    """In degrees."""
    return Operation("cos⁻¹({})", lambda ratio: np.degrees(np.arccos(ratio)), WHOLE, (cosine, SUM))


class Worked(NamedTuple):
    """A calculation as printed. Unless it has colours or powers, `working` is plain text too."""

    working: Html
    answer: str
    rounded: Numbers

    def shown(self, name: str | None = None) -> Html:
        """The answer, as the readout `name` if one is given."""
        return readout(name, self.rounded, ALL_DIGITS, ALL_DIGITS) if name else join(self.answer)


@lru_cache(maxsize=1024)
def _operand(digits: int, figures: int, extra: int, value: float) -> float:
    """A number rounded for the working. Most are the same as in the last picture."""
    least = max(figures, figures_for(value, DUST / 10**extra))
    return round(value, decimals(value, digits + extra, least + extra if least else 0))


def _place(answer: float, digits: int, figures: int) -> int:
    """The decimal place at which to round an answer."""
    # A huge number has no room for decimals.
    digits = digits if abs(answer) < 1e4 else max(digits - 4, 0)
    place = decimals(answer, digits, figures or (2 if abs(answer) > DUST else 0))
    # People round a final 5 in different ways, so it stays.
    is_half = place < 300 and math.isclose(abs(answer) * 10.0**place % 1, 0.5, abs_tol=1e-4)
    return place + is_half


def worked(calculation: Term, answer: Numbers, digits: int = 2, figures: int = 0) -> Worked:
    """The answer gets `digits` decimals, or more if it is small. For numbers of any size, ask for `figures`."""
    answers = _floats(answer)
    places = [_place(one, digits, figures) for one in answers]
    rounded = [round(one, place) + 0.0 for one, place in zip(answers, places, strict=True)]
    with np.errstate(all="ignore"):
        for extra in range(ALL_DIGITS):
            rounding = partial(_operand, digits, figures, extra)
            redone = _floats(calculation.value(rounding))
            if all(abs(a - b) <= 0.49999 * 10.0**-place for a, b, place in zip(redone, rounded, places, strict=True)):
                break
    return Worked(Html(calculation.markup(rounding)), _text(*rounded), rounded if len(rounded) > 1 else rounded[0])


def equation(calculation: Term, answer: Numbers, digits: int = 2, figures: int = 0, name: str | None = None) -> Html:
    """0.1 × 0.007 × 2 = 0.0014, with the answer in bold, and as the readout `name` if one is given."""
    line = worked(calculation, answer, digits, figures)
    return join(line.working, " = ", h("b", line.shown(name)))


def compared(calculation: Term, answer: float, limit: float, reaches: bool, digits: int = 2) -> tuple[Worked, str]:
    """A calculation, and "≥ 4.5" or "< 4.5" to follow it. The model says whether it `reaches` the limit."""
    for more in range(digits, digits + ALL_DIGITS):
        line, bar = worked(calculation, answer, more), _operand(more, 0, 0, float(limit))
        if reaches and answer <= limit + DUST:
            # A tie: the two print alike.
            bar = min(bar, line.rounded)
        if (line.rounded >= bar) == reaches:
            break
    return line, f"{'≥' if reaches else '<'} {_text(bar)}"


def inequality(calculation: Term, answer: float, limit: float, reaches: bool, digits: int = 2) -> Html:
    """4 × 1 + 1 × 1 = 5 ≥ 4.5"""
    line, versus = compared(calculation, answer, limit, reaches, digits)
    return join(line.working, " = ", h("b", line.answer), " ", versus)
