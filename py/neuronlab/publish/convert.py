"""Compiles each demo with `panel convert`, and takes from its output what our loader needs."""

import contextlib
import html
import io
import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from panel.io.convert import POST, convert_app

from neuronlab.publish.fetch import BuildError

ENTRY = """\
import neuronlab
import panel

# Both are for Panel's own JavaScript, which the site does not ship.
panel.config.browser_info = panel.config.lazy_resources = False
app = neuronlab.demo("{slug}")
app.servable(location=False)
"""
# In place of Panel's last line, which would render the document a second time.
CONNECT = "\napp.relay()\n"


@dataclass(frozen=True)
class Converted:
    markup: str
    # A stand-alone Bokeh document for each plot, so that one that is not showing costs nothing.
    plots: dict[str, Any]
    # What the worker runs. Its last line gives the relay.
    code: str


def _find(pattern: str, text: str, what: str) -> str:
    found = re.findall(pattern, text, re.DOTALL)
    if len(found) != 1:
        raise BuildError(f"The output of `panel convert` has changed shape: expected {what} once, found {len(found)}.")
    return str(found[0])


def _renumbered(plots: str) -> str:
    """Bokeh counts its models through the whole build, so a change to one demo would reach every later page."""
    numbers: dict[str, int] = {}
    return re.sub(r'"id": "(\w[\w-]*)"', lambda found: f'"id": "p{numbers.setdefault(found[1], len(numbers))}"', plots)


def convert(slug: str) -> Converted:
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stdout(io.StringIO()) as said:
        entry = Path(scratch) / f"{slug}.py"
        entry.write_text(ENTRY.format(slug=slug))
        # It reports a failure by printing it.
        if not convert_app(entry, Path(scratch), requirements=[], runtime="pyodide-worker"):
            raise BuildError(f"`panel convert` could not compile {slug}: {said.getvalue().strip()}")
        page, worker = (entry.with_suffix(suffix).read_text(encoding="utf-8") for suffix in (".html", ".js"))

    escaped = _find(r"root_ids\] = await self\.pyodide\.runPythonAsync\(`(.*?)`\)", worker, "the app's code")
    code = _find(f"(.*){re.escape(POST)}$", escaped.encode().decode("unicode_escape"), "the call of write_doc")
    documents = _find(r'<script type="application/json" id="[^"]+">(.*?)</script>', page, "the pre-rendered document")
    [document] = json.loads(html.unescape(documents)).values()
    [component] = document["roots"]
    first_picture = component["attributes"]["data"]["attributes"]
    if "markup" not in first_picture:
        raise BuildError(f"The demo {slug} could not draw its first picture. The reason is above.")
    return Converted(first_picture["markup"], json.loads(_renumbered(first_picture["plots"])), code + CONNECT)
