"""Shows only some of a demo. Its parts are the elements that `data-control` or `data-part` names."""

import re
from collections.abc import Collection
from functools import cache
from html import unescape

from neuronlab.ui.html import VOID, Html, h, text_of

# Markup made by `h` has no < or > but those of its tags.
PART = re.compile(r'<(\w+)[^<>]*? data-(control|part)="([\w-]+)"[^<>]*>')
EMPTY = re.compile(r'<div class="(?:row|abreast|pair|stack|transport|scrub|settings)\b[^"]*"></div>')


@cache
def _tags(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(/?){name}[ >]")


def _end(markup: str, opening: re.Match[str]) -> int:
    """Where the element that begins with this tag ends."""
    depth, end = int(opening[1] not in VOID), opening.end()
    while depth and (tag := _tags(opening[1]).search(markup, end)):
        depth, end = depth + (-1 if tag[1] else 1), tag.end()
    return end


def _locked(control: str) -> str:
    return re.sub(r"<(input|select|textarea|button)\b", r"<\1 disabled", re.sub(r' data-action="\w+"', "", control))


def only(markup: str, shown: Collection[str], usable: Collection[str]) -> Html:
    """A control that is shown but not usable keeps its value in view. A plot can be dragged if its action is usable."""
    pieces, done = [], 0
    while part := PART.search(markup, done):
        name, end = part[3], _end(markup, part)
        pieces.append(markup[done : part.start()])
        if name in usable or (name in shown and part[2] == "part"):
            end = part.end()
            pieces.append(part[0])
        elif name in shown:
            pieces.append(_locked(part[0] + only(markup[part.end() : end], shown, ())))
        done = end
    kept = "".join(pieces) + markup[done:]
    kept = re.sub(r' data-drag="(\w+)"', lambda drag: drag[0] if drag[1] in usable else "", kept)
    return Html(EMPTY.sub("", EMPTY.sub("", kept)))


def _value_alone(control: str) -> str:
    """A setting as it stands, with no way to change it. A button has no value, and leaves nothing."""
    if control.startswith('<div class="slider'):
        control = re.sub(r'<input class="number"[^>]*? value="([^"]*)"[^>]*>', r"\1", control)
        return re.sub(r'<input[^>]*>| data-control="\w+"', "", control)
    if control.startswith('<label class="menu'):
        chosen = re.findall(r'<option [^>]*selected="">([^<]*)', control)
        return h("span.fixed", text_of(control.partition("<select")[0]), ": ", h("b", map(unescape, chosen)))
    if control.startswith('<div class="segments'):
        return h("b.fixed", ", ".join(map(unescape, re.findall(r'checked=""[^>]*>([^<]*)', control))))
    if control.startswith(('<label class="check', '<label class="text')):
        return _locked(re.sub(r' data-control="\w+"', "", control))
    return ""


def without(markup: str, hidden: Collection[str]) -> Html:
    """For an embed: these controls are gone, and their values stay in view."""
    pieces, done = [], 0
    for part in PART.finditer(markup) if hidden else ():
        if part.start() >= done and part[2] == "control" and part[3] in hidden:
            end = _end(markup, part)
            pieces += [markup[done : part.start()], _value_alone(markup[part.start() : end])]
            done = end
    return Html(EMPTY.sub("", "".join(pieces) + markup[done:]) if hidden else markup)


def named_in(markup: str) -> set[str]:
    return {part[3] for part in PART.finditer(markup)}


def _called(control: str) -> list[str]:
    """`data-called` names a control whose text changes, or is a whole sentence."""
    if control.startswith('<div class="segments'):
        return [text_of(option) for option in control.split("</label>")[:-1]]
    own = re.match(r'<[^>]*? data-called="([^"]*)"', control)
    heading = re.search(r"<(?:summary|caption)[^>]*>([^<:]*)", control)
    label = re.search(r'aria-label="(?:Value of )?([^"]*)"', control)
    return [text_of(found[1] if (found := own or heading or label) else control).strip()]


def names_on_screen(markup: str) -> dict[str, str]:
    """What each control is called by its user. One that is several buttons goes by the first few."""
    names: dict[str, list[str]] = {}
    first_tags: dict[str, str] = {}
    for part in (found for found in PART.finditer(markup) if found[2] == "control"):
        if first_tags.setdefault(part[3], part[1]) == part[1] == "button" or part[3] not in names:
            known = names.get(part[3], [])
            names[part[3]] = [*dict.fromkeys([*known, *_called(markup[part.start() : _end(markup, part)])])]
    return {name: " / ".join(texts[:3]) + " / …" * (len(texts) > 3) for name, texts in names.items()}


def take_out(markup: str, name: str) -> tuple[Html, Html]:
    """The markup without this part, and the part."""
    part = next((found for found in PART.finditer(markup) if found[3] == name), None)
    start, end = (part.start(), _end(markup, part)) if part else (0, 0)
    return Html(markup[:start] + markup[end:]), Html(markup[start:end])
