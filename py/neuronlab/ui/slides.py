"""A sequence for a lecture: states of any demos, with captions. The page's side is runtime/page/present.js."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from neuronlab.ui.browser import Browser
from neuronlab.ui.fields import Field, Refused

MOST_SLIDES, LONGEST_CAPTION = 60, 200
# Encoded, a sequence must still fit in a link.
LONGEST = 60_000
STORED = "sequence"
LINE = re.compile(r"(\??)([a-z]+\.html(?:#\S*)?)(?: (.*))?")


class Slide(NamedTuple):
    # From the site's folder on, such as perceptron.html#w1=2.
    link: str
    caption: str = ""
    starts_hidden: bool = False


class Slides(Field[tuple[Slide, ...]]):
    """A line for each slide: a demo's link, a space, and a caption. A ? before the link hides its result at first."""

    __slots__ = ()

    def parse(self, text: str) -> tuple[Slide, ...]:
        lines = [LINE.fullmatch(line) for line in text.split("\n") if line]
        if len(lines) > MOST_SLIDES or len(text) > LONGEST:
            raise Refused(f"a sequence holds at most {MOST_SLIDES} slides, and {LONGEST:,} characters")
        slides = tuple(Slide(line[2], line[3] or "", bool(line[1])) for line in lines if line)
        if len(slides) < len(lines):
            raise Refused("each line must begin with a demo's link, such as perceptron.html#w1=2")
        if any(len(slide.caption) > LONGEST_CAPTION for slide in slides):
            raise Refused(f"a caption must be at most {LONGEST_CAPTION} characters")
        return slides

    def spell(self, value: Sequence[Slide]) -> str:
        return spell(value)


def spell(slides: Sequence[Slide]) -> str:
    return "\n".join("?" * hidden + link + (caption and f" {caption}") for link, caption, hidden in slides)


def checked(slides: Sequence[Slide]) -> tuple[Slide, ...]:
    try:
        return Slides().parse(spell(slides))
    except Refused as reason:
        raise Refused(f"Nothing was changed: {reason}.") from None


def stored(browser: Browser) -> tuple[Slide, ...]:
    """The sequence that the teacher is collecting. Share adds to it from any page."""
    try:
        return Slides().parse(browser.stored.get(STORED, ""))
    except Refused:
        return ()


def store(browser: Browser, slides: Sequence[Slide]) -> None:
    browser.store(STORED, spell(checked(slides)) or None)


def presenting(slides: Sequence[Slide], first: int = 1) -> tuple[str, str]:
    """The page and the fragment that present the sequence from this slide."""
    page, _, link = slides[first - 1].link.partition("#")
    settings = (link, "present=1", f"slides={quote(spell(slides), safe='')}", f"slide={first}")
    return page.removesuffix(".html"), "&".join(filter(None, settings))
