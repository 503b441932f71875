"""Numbers as a reader expects them. Every number on the site is printed here."""

import math
from collections.abc import Iterable

import numpy as np

from neuronlab.ui.html import Html, h, join

NO_ANSWER = "–"
TIMES_TEN = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}10"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# Floats make 0.1 + 0.7 − 0.8 a little less than 0. A computed number this small is such an error.
DUST = 1e-9
# A number with no more significant figures than this was probably typed, and is shown whole.
SHORT = 4


def decimals(value: float, digits: int, figures: int = 0) -> int:
    """The decimal place to round at: `digits`, or further right if that would leave fewer than `figures`."""
    if not value or not math.isfinite(value):
        return digits
    power = math.floor(math.log10(abs(value)))
    if power >= 9:
        return max(digits + 1, figures, 3) - 1 - power
    return max(digits, figures - 1 - power) if figures else digits


def plain(value: float | None, digits: int = 2, figures: int = 0) -> str:
    """In ASCII, for links and scripts: `digits` decimals, or `figures` significant figures if that shows more."""
    if value is None or not math.isfinite(value):
        return NO_ANSWER
    rounded = round(float(value), decimals(value, digits, figures)) + 0.0
    if rounded and not 1e-6 <= abs(rounded) < 1e9:
        return np.format_float_scientific(rounded, trim="-", exp_digits=1)
    text = repr(rounded)
    return np.format_float_positional(rounded) if "e" in text else text.removesuffix(".0")


def typeset(text: str) -> str:
    """-1.5e-7 becomes −1.5 × 10⁻⁷."""
    front, _, power = text.partition("e")
    return front.replace("-", "−") + (TIMES_TEN + str(int(power)).translate(SUPERSCRIPTS) if power else "")


def number(value: float | None, digits: int = 2, figures: int = 0) -> str:
    return typeset(plain(value, digits, figures))


def in_full(value: float) -> str:
    """A setting, as it was typed."""
    return number(value, 0, 15)


def figures_for(value: float, dust: float = DUST) -> int:
    """How many significant figures keep a number from being mistaken for 0, or for a rounder one."""
    if float(f"{value:.{SHORT}g}") == value:
        return SHORT
    return 2 if abs(value) > dust else 0


def figure(value: float, digits: int = 2) -> str:
    """A number that the reader may calculate with. However small it is, it does not print as 0."""
    return number(value, places(value, digits), figures_for(value))


def computed(value: float, digits: int = 2) -> str:
    """A sum whose sign matters. It prints as 0 only for a tie."""
    return number(value, digits, 2 if abs(value) > DUST else 0)


def factor(value: float, digits: int = 2) -> str:
    """A figure inside a formula, where a negative one needs brackets."""
    text = figure(value, digits)
    return f"({text})" if text.startswith("−") else text


def signed(value: float, digits: int = 2) -> str:
    """A figure that is added on in a formula: " + 2" or " − 2"."""
    text = figure(value, digits)
    return f" − {text[1:]}" if text.startswith("−") else f" + {text}"


def telling_digits(first: float, second: float, digits: int = 2, tie: float = DUST) -> int:
    """Enough decimals for two numbers to look different, unless they tie."""
    while abs(first - second) > tie and digits < 17 and plain(first, digits) == plain(second, digits):
        digits += 1
    return digits


def apart(first: float, second: float, digits: int = 2) -> tuple[str, str]:
    """Two numbers that a sentence says are different."""
    digits = telling_digits(first, second, digits, tie=0)
    return number(first, digits), number(second, digits)


def places(value: float, digits: int) -> int:
    """How many decimals to show. The huge numbers of a diverging run need none, and have no room for them."""
    return digits if abs(value) < 100 else 0


def brief(value: float, digits: int = 2) -> str:
    return number(value, places(value, digits))


def vector(values: Iterable[float], digits: int = 2) -> str:
    return f"({', '.join(figure(float(value), digits) for value in values)})"


def percent(share: float, digits: int = 0) -> str:
    return f"{number(100 * share, digits)}%"


def sign_of(value: float) -> str:
    """The CSS class that colours a value."""
    return "positive" if value > 0 else "negative" if value < 0 else "zero"


def coloured(value: float, digits: int = 2) -> Html:
    return h(f"span.{sign_of(value)}", factor(value, digits))


def readout(name: str, value: float | None, digits: int = 2, figures: int = 0) -> Html:
    """A number that embedders' scripts may read. They get ASCII, out of sight if the reader's looks different."""
    text = plain(value, digits, figures)
    if typeset(text) == text:
        return h("span", text, data_readout=name)
    return join(typeset(text), h("span", h("span", text, data_readout=name), hidden=True))


def result(name: str, value: float | None, digits: int = 2, figures: int = 0) -> Html:
    return h("b", readout(name, value, digits, figures))
