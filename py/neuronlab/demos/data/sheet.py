"""What was read, what was left out, and the controls that correct it."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import ceil

from neuronlab.demos.data import words
from neuronlab.demos.data.source import File, Source
from neuronlab.demos.data.state import Outcome
from neuronlab.tables.cells import label_key, tidy
from neuronlab.tables.columns import MARKS, Column
from neuronlab.tables.decoding import ENCODINGS
from neuronlab.tables.reading import Table, is_workbook
from neuronlab.tables.task import NOT_CHOSEN, OTHER_CLASS, why_not_input
from neuronlab.tables.text import SEPARATORS
from neuronlab.tables.work import LIMITS, listed, quoted
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, h, say
from neuronlab.ui.numbers import number
from neuronlab.ui.state import shorten

SHOWN_ROWS, SHOWN_COLUMNS, HEADER_LINES, GLIMPSE_ROWS = 30, 40, 30, 6
# Results names everything that was left out, but shortens the lists. Table has them whole.
BRIEF_LIST, BRIEF_NOTES = 6, 8


def scrolling(label: str, content: Child) -> Html:
    return h("div.scrolling", content, role="region", aria_label=label, tabindex=0)


def _correction(option: str, label: str, choices: Mapping[str, str], file: File, table: Table | None) -> Html:
    chosen, found = getattr(file.options, option), str(table and getattr(table.read_as, option))
    chosen = "" if chosen is None else str(chosen)
    automatic = words.FOUND.format(choice=choices[found]) if not chosen and found in choices else "automatic"
    listing = {"": automatic, **choices}
    options = [h("option", text, value=key, selected=key == chosen) for key, text in listing.items()]
    select = h("select", options, aria_label=label, autocomplete="off", **controls.calls("correct", option))
    return h("label.menu", h("span", label), select, id=f"correct-{option}")


def corrections(file: File, table: Table | None) -> Child:
    """`table` is None where the file could not be read."""
    menus = {
        "header": ("Header", {"0": "none", **{str(line): f"line {line}" for line in range(1, HEADER_LINES + 1)}}),
        "decimal": ("Decimal mark", {mark: mark for mark in MARKS}),
    }
    if not is_workbook(file.data):
        menus["separator"] = ("Separator", {name: name for name in SEPARATORS})
        if not file.is_typed:
            menus["encoding"] = ("Encoding", ENCODINGS)
    elif table and len(table.sheets) > 1:
        menus["sheet"] = ("Sheet", {name: name for name in table.sheets})
    return [_correction(option, label, choices, file, table) for option, (label, choices) in menus.items()]


def _grid(source: Source, columns: Sequence[Column], rows: Sequence[int], target: str, inputs: set[str]) -> Html:
    def heading(column: Column) -> Html:
        key = source.key(column)
        role = "target" if key == target else "input" if key in inputs else ""
        about = role or why_not_input(column) or "not used"
        return h(f"th.{role or 'unused'}", shorten(column.name), h("small", about), scope="col")

    def cells(column: Column) -> list[Html]:
        shown, gaps, texts = [], column.is_gap(), list(islice(column.cells(), max(rows, default=0) + 1))
        for row in rows:
            cell = texts[row]
            if gaps[row]:
                shown.append(h("td.gap", f"{shorten(tidy(cell)) if label_key(cell) else ''} (gap)"))
            else:
                shown.append(
                    h("td", shorten(tidy(cell)) if column.values is None else number(column.values[row], 0, 12))
                )
        return shown

    lines = zip(source.table.lines[list(rows)].tolist(), *map(cells, columns), strict=True)
    body = [h("tr", h("th", str(line), scope="row"), row) for line, *row in lines]
    return h("table", h("thead", h("tr", h("th", "line", scope="col"), map(heading, columns))), h("tbody", body))


def glimpse(outcome: Outcome, target: str, inputs: list[str]) -> Html:
    """A few of the rows in use, from all over the table, with only the columns in use."""
    source, lines = outcome.source, outcome.task.lines
    rows = source.table.lines.searchsorted(lines[:: ceil(len(lines) / GLIMPSE_ROWS)]).tolist()
    grid = _grid(source, [source.columns[key] for key in (*inputs, target)], rows, target, set(inputs))
    title = h("h2", "The table ", h("small", words.GLIMPSE.format(shown=len(rows), rows=len(lines))))
    return h("section.stack.preview.glimpse", title, scrolling("Some of the rows", grid))


def preview(source: Source, target: str, inputs: set[str]) -> Html:
    table = source.table
    grid = _grid(source, table.columns[:SHOWN_COLUMNS], range(min(SHOWN_ROWS, len(table.lines))), target, inputs)
    cut = len(table.lines) > SHOWN_ROWS or len(table.columns) > SHOWN_COLUMNS
    size = say(words.SIZE_CUT if cut else words.SIZE, rows=f"{len(table.lines):,}", columns=f"{len(table.columns):,}")
    title = h("h2", "What was read ", h("small", size))
    return h("section.stack.preview", title, scrolling("The first rows, as they were read", grid))


def _ranges(lines: list[int]) -> list[str]:
    """3, 4, 5 and 9 become 3–5 and 9."""
    ranges: list[list[int]] = []
    for line in lines:
        if ranges and line == ranges[-1][1] + 1:
            ranges[-1][1] = line
        else:
            ranges.append([line, line])
    return [str(first) if first == last else f"{first}–{last}" for first, last in ranges]


def _left_out(lines_by_reason: Mapping[str, list[int]], unused: Mapping[str, str], most: int) -> list[Html]:
    entries = [
        say(words.LINES if len(lines) > 1 else words.LINE, lines=listed(_ranges(lines), most), reason=reason)
        for reason, lines in lines_by_reason.items()
        if reason != OTHER_CLASS
    ]
    for reason in sorted(set(unused.values()) - {NOT_CHOSEN}):
        names = [quoted(name) for name in unused if unused[name] == reason]
        entries.append(say(words.COLUMNS if len(names) > 1 else words.COLUMN, names=listed(names, most), reason=reason))
    return entries


def _notes(outcome: Outcome) -> list[str]:
    return [*outcome.source.table.notes, *outcome.task.notes, *outcome.fit.cautions]


def summary(outcome: Outcome) -> Child:
    """For Results, so that no score is seen without what it rests on."""
    task, notes = outcome.task, _notes(outcome)
    # The built-in tables were read with no guess, and their columns of text are plain to see among the inputs.
    entries = _left_out(task.left_out, task.unused if outcome.source.file else {}, BRIEF_LIST)
    shown = notes[:BRIEF_NOTES] + [words.SEE_TABLE] * (len(notes) > BRIEF_NOTES)
    return [
        bool(entries) and h("p.note.left-out", "Left out:", [[" ", entry] for entry in entries]),
        bool(notes) and h("p.note", " ".join(shown)),
    ]


def account(table: Table, outcome: Outcome | None) -> Html:
    task = outcome.task if outcome else None
    entries = _left_out((task or table).left_out, task.unused if task else {}, LIMITS["lines"])
    if task and (others := task.left_out.get(OTHER_CLASS)):
        entries.append(say(words.OTHER_CLASSES, count=f"{len(others):,}"))
    items = [*(entries or [say(words.NOTHING_LEFT_OUT)]), *(_notes(outcome) if outcome else table.notes)]
    listing = h("ul", [h("li", item) for item in items])
    return h("section.stack.account", h("h2", "What was left out"), scrolling("Lines left out, and notes", listing))
