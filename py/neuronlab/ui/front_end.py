"""The script, styles and plots that a browser needs to show a demo. This runs on the host, and needs no Node."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import bokeh.embed

from neuronlab.ui import theme
from neuronlab.ui.chart import Chart

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries site/ inside the package; a checkout has it at the top.
SITE = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent.parent / "site"


def component_script() -> str:
    """The very modules that the site bundles, as text, and the few lines that link them in the browser."""
    folder = SITE / "runtime"
    modules = {file.name: file.read_text("utf-8") for file in [folder / "base64.js", *sorted(folder.glob("demo/*.js"))]}
    settings = {"MODULES": modules, "PALETTE": list(theme.PALETTE.values())}
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in settings.items())
    return constants + (folder / "component.js").read_text("utf-8")


def demo_styles() -> str:
    """For a page, and for a component's shadow tree alike."""
    light, dark = ("".join(f"--{name}:{pair[side]};" for name, pair in theme.PALETTE.items()) for side in (0, 1))
    palette = f":root,:host{{{light}}}@media screen and (prefers-color-scheme:dark){{:root,:host{{{dark}}}}}"
    folder = SITE / "styles"
    sheets = [folder / f"{name}.css" for name in ("stage", "controls", "diagram", "task", "derivation")] + sorted(
        folder.glob("pages/*.css")
    )
    styles = "\n".join([palette, *(sheet.read_text("utf-8") for sheet in sheets)])
    # Presenting sets --least, the size below which no text may go.
    return re.sub(r"(font(?:-size)?: )(0\.\d+rem)", r"\1max(\2, var(--least, 0px))", styles)


def plot_items(charts: Iterable[Chart]) -> dict[str, Any]:
    """A stand-alone Bokeh document for each plot, so that one that is not showing costs nothing."""
    items = {chart.name: bokeh.embed.json_item(chart.plot()) for chart in charts}
    # Panel defines its own models in every document, and these use none of them.
    return {name: {"version": item["version"], "roots": item["doc"]["roots"]} for name, item in items.items()}
