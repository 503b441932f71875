"""From a file's bytes to a table, with an account of everything that was left out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.tables import text
from neuronlab.tables.cells import folded
from neuronlab.tables.columns import MARKS, Column, decimal_mark, proven_marks, read_column
from neuronlab.tables.decoding import ENCODINGS, decode
from neuronlab.tables.layout import NOT_A_ROW, SAMPLE_ROWS, TOO_FEW, TOO_MANY, Layout, find_layout, sample_of
from neuronlab.tables.text import Record
from neuronlab.tables.totals import TOTALS, is_total, summaries_at_end
from neuronlab.tables.work import SPELL, TableError, Work, WrongFile, check_bytes, check_count, stage

_BLOCK_ROWS = 1000
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "The file is an old or password-protected Excel file.",
    rb"%PDF": "The file is a PDF.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF": "The file is a picture or recording.",
    rb"\x1f\x8b|7z\xbc|Rar!": "The file is a compressed archive.",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "The file is a web page or XML.",
    rb'(\xef\xbb\xbf)?\s*(\[\s*[\[{]|\{\s*")': "The file is JSON.",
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
    sheets: list[str]


def read(data: bytes, options: Options = Options()) -> Work[Table]:
    check_bytes(len(data))
    notes: list[str] = []
    sheets: list[str] = []
    if is_workbook(data):
        from neuronlab.tables.workbook import open_sheet  # openpyxl is slow to import, and few files need it.

        yield 0.0
        records, sheet, sheets = yield from open_sheet(data, options.sheet, notes)
        read_as = Options(sheet=sheet)
    else:
        decoded, encoding = _text_of(data, options.encoding)
        yield 0.0
        if not (options.encoding or encoding.startswith("utf") or decoded.isascii()):
            notes.append(f"The text is read as {ENCODINGS[encoding]}. If letters look wrong, set the encoding.")
        read_as = Options(options.separator or text.find_separator(decoded), encoding=encoding)
        records = text.records(decoded, read_as.separator)
    sample = yield from sample_of(records, options.header or 0)
    layout = find_layout(sample, options.header, read_as.separator == "space", notes)
    gathered = 0.9 if sheets else 0.5  # The share of the time that it takes.
    blocks, lines, left_out = yield from stage(_gather(chain(sample, records), layout), 0.0, gathered)
    columns = yield from stage(_columns(layout.names, blocks, MARKS.get(options.decimal, ""), notes), gathered, 1.0)
    if len(left_out.get(TOO_FEW, []) + left_out.get(TOO_MANY, [])) > len(lines):
        raise TableError("The file does not look like a table: its lines have different numbers of cells.")
    if not any(c.values is not None or (c.kind == "text" and c.has_classes) for c in columns):
        raise TableError("The file does not look like a table: no column holds numbers, or labels that repeat.")
    return Table(columns, np.array(lines), left_out, notes, replace(read_as, header=layout.header_line), sheets)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def _text_of(data: bytes, encoding: str) -> tuple[str, str]:
    if not data.strip():
        raise WrongFile("The file is empty.")
    for signature, sentence in _OTHER_FORMATS.items():
        if re.match(signature, data[:500]):
            raise WrongFile(f"{sentence} Save the table as CSV or xlsx.")
    decoded, encoding = decode(data, encoding)
    if not encoding:
        raise WrongFile("The file is not text. Save the table as CSV or xlsx.")
    return text.without_arff(decoded), encoding


def _gather(records: Iterator[Record], layout: Layout) -> Work[tuple[list[list[str]], list[int], dict[str, list[int]]]]:
    """Each column's blocks of cells, the lines that they came from, and the lines that are no rows."""
    width = len(layout.names)
    blocks: list[list[str]] = [[] for _ in range(width)]
    left_out: dict[str, list[int]] = defaultdict(list)
    lines: list[int] = []
    rows: list[list[str]] = []
    block_rows = max(100, min(_BLOCK_ROWS, 50_000 // width))
    effort = 0

    def store(count: int) -> None:
        stored = len(lines) - len(rows) + count
        check_count(stored, "rows")
        check_count(stored * width, "cells")
        for column, cells in zip(blocks, zip(*rows[:count], strict=True), strict=True):
            block = "\n".join(cells)
            column.append(block if block.count("\n") < count else "\n".join(c.replace("\n", " ") for c in cells))
        del rows[:count]

    for line, cells, done in records:
        effort += len(cells) + 10
        if effort > SPELL:
            effort = 0
            check_count(line, "lines")
            yield done
        if line == layout.header_line or not "".join(cells).strip():
            continue
        if fault := NOT_A_ROW if line < layout.first_line else layout.fault(cells):
            left_out[fault].append(line)
            continue
        row = cells if len(cells) == width else (cells + [""] * width)[:width]
        if is_total(row, rows, layout.numeric):
            left_out[TOTALS].append(line)
            continue
        rows.append(row)
        lines.append(line)
        if len(rows) == block_rows + SAMPLE_ROWS:
            store(block_rows)  # The last rows wait, since they may turn out to be totals.
    if not rows:
        raise TableError("The table has no rows under its header.")
    if count := summaries_at_end(rows):
        left_out[TOTALS] = sorted(left_out[TOTALS] + lines[-count:])
        del rows[-count:], lines[-count:]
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
        proofs.append({mark} if mark else proven_marks(cells))
        yield 0.0
    in_table = {proven for proof in proofs for proven in proof}
    columns = []
    for j, (header, name) in enumerate(zip(headers, _distinct_names(headers), strict=True)):
        own_mark = decimal_mark(name, blocks[j], proofs[j], in_table, notes)
        # pandas and R leave the name of their row numbers out.
        called = "index" if j == 0 and not header and any(headers) else header
        work = read_column(j + 1, called, name, blocks[j], own_mark)
        column = yield from stage(work, j / len(headers), (j + 1) / len(headers))
        if header or column.kind != "empty":
            columns.append(column)
    return columns
