"""Numbers as a reader expects them."""

import math
from collections.abc import Iterable

from neuronlab.ui.html import Html, h

NO_ANSWER = "–"


def plain(value: float | None, digits: int = 2) -> str:
    """At most `digits` decimals, in ASCII."""
    if value is None or not math.isfinite(value):
        return NO_ANSWER
    if abs(value) >= 1e9:
        return f"{value:.2e}"
    text = f"{value:.{digits}f}"
    text = text.rstrip("0").rstrip(".") if digits else text
    return "0" if text == "-0" else text


def number(value: float | None, digits: int = 2) -> str:
    return plain(value, digits).replace("-", "−")


def factor(value: float, digits: int = 2) -> str:
    """A number inside a sum or a product, where a negative one needs brackets."""
    text = number(value, digits)
    return f"({text})" if text.startswith("−") else text


def places(value: float, digits: int) -> int:
    """How many decimals to show. The huge numbers of a diverging run need none, and have no room for them."""
    return digits if abs(value) < 100 else 0


def brief(value: float, digits: int = 2) -> str:
    return number(value, places(value, digits))


def vector(values: Iterable[float], digits: int = 2) -> str:
    return f"({', '.join(brief(float(value), digits) for value in values)})"


def percent(share: float, digits: int = 0) -> str:
    return f"{number(100 * share, digits)}%"


def sign_of(value: float) -> str:
    """The CSS class that colours a value."""
    return "positive" if value > 0 else "negative" if value < 0 else "zero"


def coloured(value: float, digits: int = 2) -> Html:
    return h(f"span.{sign_of(value)}", factor(value, digits))


def readout(name: str, value: float | None, digits: int = 2) -> Html:
    """A number that embedders' scripts may read, and so in ASCII."""
    return h("span", plain(value, digits), data_readout=name)


def result(name: str, value: float | None, digits: int = 2) -> Html:
    """A bold readout. A negative one shows a true minus sign, and keeps its ASCII out of sight for scripts."""
    if not plain(value, digits).startswith("-"):
        return h("b", readout(name, value, digits))
    return h("b", number(value, digits), h("span", readout(name, value, digits), hidden=True))
