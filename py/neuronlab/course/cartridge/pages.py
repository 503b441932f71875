"""A lesson as a page, for Canvas or for other platforms: the demo in a frame, then the text."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape, unescape
from typing import Any
from urllib.parse import urljoin

from neuronlab.course.cartridge.portable import plain_html
from neuronlab.maths import bundled
from neuronlab.ui.embed import embed_code

LINK = re.compile(r'(<(?:a|img)\s(?:[^>]*?\s)?(?:href|src))="([^"]*)"')
SPACE = re.compile(r'<mspace width="(-?[\d.]+)em" ?/>')


@dataclass(frozen=True)
class Page:
    """`lesson` is HTML, and `height` that of the demo's frame where the host will not resize it."""

    slug: str
    title: str
    section: str
    lesson: str
    height: int
    # What the frame opens on.
    fragment: str = ""
    # Its tasks, as task_questions.py has written them down.
    questions: Sequence[dict[str, Any]] = ()


def course() -> list[Page]:
    """The lessons, in order, as the build recorded them."""
    return [Page(**entry) for entry in json.loads(bundled.read("course.json"))]


def with_absolute_links(lesson: str, link: str) -> str:
    """Links lead to the site, and in a new tab, so that the student keeps their place in the course."""

    def absolute(found: re.Match[str]) -> str:
        target = ' target="_blank"' if found[1].startswith("<a") else ""
        return f'{found[1]}="{escape(urljoin(link, unescape(found[2])))}"{target}'

    return LINK.sub(absolute, lesson)


def with_spaces_as_text(lesson: str) -> str:
    """Canvas takes the width off MathML's spaces, but keeps Unicode's: one of an em, and one of a sixth."""

    def as_text(found: re.Match[str]) -> str:
        ems, sixths = divmod(max(0, round(6 * float(found[1]))), 6)
        return "<mtext>" + "\u2003" * ems + "\u2006" * sixths + "</mtext>"

    return SPACE.sub(as_text, lesson)


def page_file(identifier: str, page: Page, link: str, *, portable: bool) -> str:
    lesson = with_spaces_as_text(page.lesson)
    framed = f"{link}#{page.fragment}" if page.fragment else link
    return f"""<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8">
<title>{escape(page.title)}</title>
<meta name="identifier" content="{identifier}">
<meta name="editing_roles" content="teachers">
<meta name="workflow_state" content="unpublished">
</head>
<body>
{embed_code(framed, page.title, page.height)}
{with_absolute_links(plain_html(lesson) if portable else lesson, link)}
</body>
</html>
"""
