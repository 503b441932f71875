"""The manual's pages, with the parts that are generated from the code."""

import re
from collections.abc import Iterator, Sequence
from importlib import metadata
from typing import Any

from neuronlab.demos.sequence.first_class import FIRST_CLASS
from neuronlab.publish import assets, fetch, interpreter
from neuronlab.publish.course import Demo
from neuronlab.ui import slides
from neuronlab.ui.fields import Choice, Choices, Count, Number, Switch, Text
from neuronlab.ui.html import h


def _allowed(field: Any) -> str:
    match field:
        case Number():
            kind = "A whole number, " if isinstance(field, Count) else ""
            return f"{kind}{field.spell(field.low)} to {field.spell(field.high)}"
        case Choice() | Choices():
            names = ", ".join(f"`{name}`" for name in field.options)
            return names if isinstance(field, Choice) else f"Any of {names}, joined by commas"
        case Switch():
            return "`0` or `1`"
        case Text():
            return f"Text, up to {field.limit:,} characters"
    return (type(field).__doc__ or "").strip().partition("\n")[0]


def link_parameters(demos: Sequence[Demo]) -> str:
    lines = []
    for demo in demos:
        lines += ["", f"### {demo.slug}.html", "", "| Name | Sets | Values | Default |", "|---|---|---|---|"]
        if hasattr(demo.module, "TASKS"):
            names = ", ".join(f"`{task.name}`" for task in demo.module.TASKS)
            lines.append(f"| `task` | Task | {names} | none |")
        state = demo.module.State()
        for name, field in state.fields().items():
            default = field.spell(state.default(name))
            shown = f"`{default}`" if 0 < len(default) <= 30 else "built in" if default else "none"
            lines.append(f"| `{name}` | {field.label} | {_allowed(field)} | {shown} |")
    return "\n".join(lines)


def licences() -> str:
    texts = {}
    for name in ("numpy", *interpreter.LIBRARIES):
        files = [f for f in metadata.files(name) or () if re.match(r"[^/]+-info/.*(LICEN|COPY)", f.as_posix())]
        texts[f"{name} {metadata.version(name)}"] = "\n\n".join(f.read_text("utf-8") for f in files) or (
            f"Licence: {metadata.metadata(name)['License']}"
        )
    texts["zstddec and Zstandard"] = (fetch.node_modules() / "zstddec" / "LICENSE").read_text("utf-8")
    # These come with no licence text of their own, or from packages that a build does not install.
    texts |= {file.stem: file.read_text("utf-8") for file in sorted((fetch.SITE / "licences").glob("*.txt"))}
    # Each on one line, since a blank line would end the HTML and resume Markdown.
    blocks = [h("details", h("summary", name), h("pre.licence", text)) for name, text in texts.items()]
    return "\n\n".join(block.replace("\n", "&#10;") for block in blocks)


def read(demos: Sequence[Demo]) -> Iterator[tuple[str, str, str]]:
    """Each page's name, title and Markdown."""
    generated = {"@licences": licences, "@link-parameters": lambda: link_parameters(demos)}
    for file in sorted((fetch.SITE / "docs").glob("*.md")):
        title, *lines = file.read_text("utf-8").splitlines()
        text = "\n".join(generated[line]() if line in generated else line for line in lines)
        text = text.replace("@class-sequence", "{}.html#{}".format(*slides.presenting(FIRST_CLASS)))
        yield file.stem, title.removeprefix("# "), text.replace("@browsers", assets.BROWSERS_IN_WORDS)
