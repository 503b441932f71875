"""What was read, what was left out, and the controls that correct it."""

from collections.abc import Mapping
from itertools import islice

from neuronlab.demos.data.source import File, Source
from neuronlab.tables.cells import label_key, tidy
from neuronlab.tables.columns import MARKS, Column
from neuronlab.tables.decoding import ENCODINGS
from neuronlab.tables.reading import Table
from neuronlab.tables.task import OTHER_CLASS, Task, why_not_input
from neuronlab.tables.text import SEPARATORS
from neuronlab.tables.work import listed
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.state import shorten

SHOWN_ROWS, SHOWN_COLUMNS, HEADER_LINES = 30, 40, 30


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def scrolling(label: str, content: Child) -> Html:
    return h("div.scrolling", content, role="region", aria_label=label, tabindex=0)


def _correction(option: str, label: str, choices: Mapping[str, str], file: File, table: Table | None) -> Html:
    chosen, found = getattr(file.options, option), table and getattr(table.read_as, option)
    automatic = f"{choices[str(found)]} (found)" if chosen in ("", None) and str(found) in choices else "automatic"
    listing = {"": automatic, **choices}
    options = [h("option", text, value=key, selected=key == str(chosen)) for key, text in listing.items()]
    select = h("select", options, aria_label=label, autocomplete="off", **controls.calls("correct", option))
    return h("label.menu", h("span", label), select, id=f"correct-{option}")


def corrections(file: File, table: Table | None) -> Child:
    """`table` is None where the file could not be read."""
    menus = {
        "header": ("Header", {"0": "none", **{str(line): f"line {line}" for line in range(1, HEADER_LINES + 1)}}),
        "decimal": ("Decimal mark", {mark: mark for mark in MARKS}),
    }
    if not file.data.startswith(b"PK"):
        menus |= {"separator": ("Separator", {name: name for name in SEPARATORS}), "encoding": ("Encoding", ENCODINGS)}
    elif table and len(table.sheets) > 1:
        menus["sheet"] = ("Sheet", {name: name for name in table.sheets})
    return [_correction(option, label, choices, file, table) for option, (label, choices) in menus.items()]


def preview(source: Source, target: str, inputs: set[str]) -> Html:
    table = source.table
    columns = table.columns[:SHOWN_COLUMNS]

    def heading(column: Column) -> Html:
        key = source.key(column)
        role = "target" if key == target else "input" if key in inputs else ""
        about = role or why_not_input(column, len(table.lines)) or "not used"
        return h(f"th.{role or 'unused'}", shorten(column.name), h("small", about), scope="col")

    def cells(column: Column) -> list[Html]:
        shown = []
        for row, cell in enumerate(islice(column.cells(), SHOWN_ROWS)):
            value = None if column.values is None else float(column.values[row])
            if value != value or (value is None and not label_key(cell)):
                shown.append(h("td.gap", f"{shorten(tidy(cell)) if label_key(cell) else ''} (gap)"))
            else:
                shown.append(h("td", shorten(tidy(cell)) if value is None else f"{value:.12g}"))
        return shown

    rows = zip(table.lines[:SHOWN_ROWS].tolist(), *map(cells, columns), strict=True)
    body = [h("tr", h("th", str(line), scope="row"), row) for line, *row in rows]
    size = f"{counted(len(table.lines), 'row')} and {counted(len(table.columns), 'column')}"
    cut = len(table.lines) > SHOWN_ROWS or len(table.columns) > SHOWN_COLUMNS
    grid = h("table", h("thead", h("tr", h("th", "line", scope="col"), map(heading, columns))), h("tbody", body))
    title = h("h2", "What was read ", h("small", size, cut and "; the first are shown"))
    return h("section.stack.preview", title, scrolling("The first rows, as they were read", grid))


def account(table: Table, task: Task | None) -> Html:
    entries = []
    for reason, lines in islice((task or table).left_out.items(), SHOWN_COLUMNS):
        where = f"Line{'s' * (len(lines) > 1)} {listed([*map(str, lines)], 12)}"
        entries.append(h("li", h("b", counted(len(lines), "line") if reason == OTHER_CLASS else where), f": {reason}"))
    notes = [h("li", note) for note in (table.notes + (task.notes if task else []))[:SHOWN_COLUMNS]]
    listing = h("ul", entries or h("li", "Nothing."), notes)
    return h("section.stack.account", h("h2", "What was left out"), scrolling("Lines left out, and notes", listing))
