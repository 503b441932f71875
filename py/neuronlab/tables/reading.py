"""From a file's bytes to a table, with an account of everything that was left out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.tables import text
from neuronlab.tables.cells import folded
from neuronlab.tables.columns import MARKS, Column, decimal_mark, proven_marks, read_column
from neuronlab.tables.decoding import decode
from neuronlab.tables.layout import NOT_A_ROW, SAMPLE_ROWS, TOTALS, Layout, find_layout
from neuronlab.tables.text import Record
from neuronlab.tables.totals import is_subtotal, summaries_at_end
from neuronlab.tables.work import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    SPELL,
    TableError,
    Work,
    check_bytes,
    check_count,
    listed,
    quoted,
    stage,
)

_BLOCK_ROWS = 1000
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Excel file",
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF": "a picture or recording",
    rb"\x1f\x8b|7z\xbc|Rar!": "a compressed archive",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or XML",
    rb'(\xef\xbb\xbf)?\s*(\[\s*[\[{]|\{\s*")': "JSON",
    rb"(?!\xff\xfe|\xfe\xff)([^\x01-\x08\x0e-\x19]*[\x01-\x08\x0e-\x19]){8}": "not text",
}


@dataclass(frozen=True)
class Options:
    """The user's corrections. What is left empty is worked out from the file."""

    separator: str = ""
    decimal: str = ""
    header: int | None = None  # its line, or 0 for none
    encoding: str = ""
    sheet: str = ""


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    lines: Array  # where each row is in the file
    left_out: dict[str, list[int]]  # the other lines that are not blank, by reason
    notes: list[str]
    read_as: Options
    sheets: list[str] = field(default_factory=list)


def read(data: bytes, options: Options = Options()) -> Work[Table]:
    check_bytes(len(data))
    if not data.strip():
        raise TableError("The file is empty.")
    notes: list[str] = []
    sheets: list[str] = []
    separator = encoding = sheet = ""
    is_workbook = data.startswith(b"PK\x03\x04")
    if is_workbook:
        from neuronlab.tables.workbook import open_sheet  # openpyxl is slow to import, and few files need it.

        yield 0.0
        records, sheet, sheets = yield from open_sheet(data, options.sheet)
        if len(sheets) > 1:
            notes.append(f"This is sheet {quoted(sheet)} of {listed([*map(quoted, sheets)])}.")
    else:
        _refuse_other_formats(data)
        decoded, encoding = decode(data, options.encoding)
        if not encoding:
            raise TableError("The file is not text. Save the table as CSV or xlsx.")
        yield 0.0
        if encoding == "cp1252" and not (options.encoding or data.isascii()):
            notes.append("The text is read as Western European. If letters look wrong, set the encoding.")
        separator = options.separator or text.find_separator(decoded)
        records = text.records(decoded, separator)
    sample = yield from _sample(records, options.header or 0)
    layout = find_layout(sample, options.header, spaced=separator == "space")
    gathered = 0.9 if is_workbook else 0.5  # The share of the time that it takes.
    blocks, lines, left_out = yield from stage(_gather(chain(sample, records), layout), 0.0, gathered)
    notes += layout.notes
    columns = yield from stage(_columns(layout.names, blocks, MARKS.get(options.decimal, ""), notes), gathered, 1.0)
    read_as = Options(separator, options.decimal, layout.header_line, encoding, sheet)
    return Table(columns, np.array(lines), left_out, notes, read_as, sheets)


def _refuse_other_formats(data: bytes) -> None:
    for signature, what in _OTHER_FORMATS.items():
        if re.match(signature, data[:500]):
            raise TableError(f"The file is {what}. Save the table as CSV or xlsx.")


def _sample(records: Iterator[Record], header_line: int) -> Work[list[Record]]:
    sample, cells, after_header = [], 0, 0
    for record in records:
        line, row, _ = record
        check_count(len(row), MOST_COLUMNS, "columns")
        check_count(line, MOST_LINES, "lines")
        if "".join(row).strip():
            sample.append(record)
            cells += len(row)
            after_header += line > header_line
            check_count(cells, MOST_CELLS, "cells")
        if after_header >= SAMPLE_ROWS:
            break
        if line % 20 == 0:
            yield 0.0
    return sample


def _gather(records: Iterator[Record], layout: Layout) -> Work[tuple[list[list[str]], list[int], dict[str, list[int]]]]:
    """Each column's blocks of cells, the lines that they came from, and the lines that are no rows."""
    width = len(layout.names)
    blocks: list[list[str]] = [[] for _ in range(width)]
    left_out: dict[str, list[int]] = defaultdict(list)
    lines: list[int] = []
    rows: list[list[str]] = []
    block_rows = max(100, min(_BLOCK_ROWS, 50_000 // width))
    most_rows, effort = min(MOST_ROWS, MOST_CELLS // width), 0

    def store(count: int) -> None:
        for column, cells in zip(blocks, zip(*rows[:count], strict=True), strict=True):
            block = "\n".join(cells)
            column.append(block if block.count("\n") < count else "\n".join(c.replace("\n", " ") for c in cells))
        del rows[:count]

    def check_size(spare: int) -> None:
        check_count(len(lines) - spare, MOST_ROWS, "rows")
        check_count((len(lines) - spare) * width, MOST_CELLS, "cells")

    for line, cells, done in records:
        effort += len(cells) + 10
        if effort > SPELL:
            effort = 0
            check_count(line, MOST_LINES, "lines")
            yield done
        if line == layout.header_line or not "".join(cells).strip():
            continue
        if fault := NOT_A_ROW if line < layout.header_line else layout.fault(cells):
            left_out[fault].append(line)
            continue
        row = cells if len(cells) == width else (cells + [""] * width)[:width]
        if is_subtotal(row, rows, layout.numeric):
            left_out[TOTALS].append(line)
            continue
        rows.append(row)
        lines.append(line)
        if len(lines) > most_rows:
            check_size(spare=10)  # The last few may yet turn out to be totals.
        if len(rows) == block_rows + SAMPLE_ROWS:
            store(block_rows)
    if not rows:
        raise TableError("The table has no rows under its header.")
    if count := summaries_at_end(rows):
        left_out[TOTALS] = sorted(left_out[TOTALS] + lines[-count:])
        del rows[-count:], lines[-count:]
    check_size(spare=0)
    store(len(rows))
    return blocks, lines, dict(left_out)


def _distinct_names(headers: list[str]) -> list[str]:
    names, taken = [], set()
    for position, header in enumerate(headers, 1):
        name = header or f"Column {position}"
        while folded(name) in taken:
            name += f" ({position})"
        taken.add(folded(name))
        names.append(name)
    return names


def _columns(headers: list[str], blocks: list[list[str]], mark: str, notes: list[str]) -> Work[list[Column]]:
    proofs = []
    for cells in blocks:
        proofs.append({mark: ""} if mark else proven_marks(cells))
        yield 0.0
    in_table = {proven for proof in proofs for proven in proof}
    columns = []
    for j, (header, name) in enumerate(zip(headers, _distinct_names(headers), strict=True)):
        own_mark, note = decimal_mark(name, blocks[j], proofs[j], in_table)
        # pandas and R leave the name of their row numbers out.
        called = "index" if j == 0 and not header and any(headers) else header
        work = read_column(j + 1, called, name, blocks[j], own_mark)
        column = yield from stage(work, j / len(headers), (j + 1) / len(headers))
        if header or column.kind != "empty":
            columns.append(column)
        if note:
            notes.append(note)
    return columns
