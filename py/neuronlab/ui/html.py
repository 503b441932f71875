"""Markup built from parts, so that text stays text unless it is marked as Html."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape, unescape

type Child = str | bool | Iterable[Child] | None

VOID = {"br", "hr", "img", "input"}


class Html(str):
    """Markup that is safe to show as it is. Never wrap a user's text in this."""

    __slots__ = ()


def join(*children: Child) -> Html:
    """Strings are escaped, lists are flattened, and None and booleans are left out."""
    return Html(_joined(children))


def _joined(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif isinstance(child, (list, Iterable)):
            parts.append(_joined(child))
        elif child not in (None, True, False):
            raise TypeError(f"{child!r} is not text: format it with ui.numbers")
    return "".join(parts)


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """One element: h("td.positive", "4", aria_label="Sum"). None or False leaves an attribute out."""
    tag, opening = _opening(selector)
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += _attribute(name, "" if value is True else str(value))
    return Html(f"<{opening}>" if tag in VOID else f"<{opening}>{_joined(children)}</{tag}>")


# Most of a picture's tags and attributes were in the last one too.
@lru_cache(maxsize=512)
def _opening(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    return tag, f'{tag} class="{classes.replace(".", " ")}"' if classes else tag


@lru_cache(maxsize=512)
def _attribute(name: str, text: str) -> str:
    return f' {name.strip("_").replace("_", "-")}="{escape(text)}"'


def say(sentence: str, /, **gaps: Child) -> Html:
    """A whole sentence of ours, with text or markup in its {named} gaps. It may have **bold** words and a *w*."""
    return Html(_as_markup(sentence).format_map({name: join(filling) for name, filling in gaps.items()}))


@cache
def _as_markup(sentence: str) -> str:
    bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(sentence, quote=False))
    return re.sub(r"\*(\S{1,2})\*", r"<var>\1</var>", bold)


def text_of(markup: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", markup))


def aria(flag: object) -> str:
    """ARIA spells its booleans out."""
    return "true" if flag else "false"


def symbol(letter: str, index: object = None) -> Html:
    """A quantity as the lessons set it, such as w₁."""
    return join(h("var", letter), index is not None and h("sub", str(index)))
