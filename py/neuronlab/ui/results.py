"""The number at the end of a piece of arithmetic."""

from neuronlab.ui.html import Html, h
from neuronlab.ui.numbers import number, plain, readout


def result(name: str, value: float | None, digits: int = 2) -> Html:
    """A bold readout. A negative one shows a true minus sign, and keeps its ASCII out of sight for scripts."""
    if not plain(value, digits).startswith("-"):
        return h("b", readout(name, value, digits))
    return h("b", number(value, digits), h("span", readout(name, value, digits), hidden=True))
