"""A table with a heading over each column."""

from collections.abc import Iterable

from neuronlab.ui.html import Child, Html, h


def table(selector: str, heads: Iterable[Child], rows: Child, caption: str = "", **attributes: object) -> Html:
    """`rows` are `tr` elements. Only screen readers are given the caption."""
    head = h("thead", h("tr", [h("th", text, scope="col") for text in heads]))
    return h(selector, caption and h("caption.unseen", caption), head, h("tbody", rows), **attributes)
