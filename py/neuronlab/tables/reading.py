"""From a file's bytes to a table, with an account of everything that was left out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, compress

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.tables import text
from neuronlab.tables.cells import folded
from neuronlab.tables.columns import MARKS, Column, decimal_mark, proven_marks, read_column
from neuronlab.tables.decoding import ENCODINGS, decode
from neuronlab.tables.layout import NOT_A_ROW, TOO_FEW, TOO_MANY, Layout, find_layout, sample_of
from neuronlab.tables.text import Record
from neuronlab.tables.totals import TOTALS, summary_rows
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
        if not (options.encoding or encoding.startswith("utf")):
            notes.append(f"The text is read as {ENCODINGS[encoding]}. If letters look wrong, set the encoding.")
        read_as = Options(options.separator or text.find_separator(decoded), encoding=encoding)
        records = text.records(decoded, read_as.separator)
    sample = yield from sample_of(records, options.header or 0)
    layout = find_layout(sample, options.header, read_as.separator == "space", notes)
    gathered = 0.9 if sheets else 0.5  # The share of the time that it takes.
    blocks, lines, left_out = yield from stage(_gather(chain(sample, records), layout), 0.0, gathered)
    mark = MARKS.get(options.decimal, "")
    columns, doubts = yield from stage(_columns(layout.names, blocks, mark), gathered, 1.0)
    if totals := summary_rows(columns, len(lines)):
        left_out[TOTALS] = [lines[row] for row in sorted(totals)]
        stays = [row not in totals for row in range(len(lines))]
        lines, blocks = list(compress(lines, stays)), [_only(stays, column) for column in blocks]
        columns, doubts = yield from stage(_columns(layout.names, blocks, mark), 1.0, 1.0)
    for doubt, chosen_mark in doubts.items():
        if not chosen_mark:
            raise TableError(doubt)
        notes.append(doubt)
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
        check_count(len(lines), "rows")
        check_count(len(lines) * width, "cells")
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
        if fault := NOT_A_ROW if line < layout.header_line else layout.fault(cells):
            left_out[fault].append(line)
            continue
        rows.append(cells if len(cells) == width else (cells + [""] * width)[:width])
        lines.append(line)
        if len(rows) == 2 * block_rows:
            store(block_rows)  # So the last block is never a scrap, and totals can be sought in it.
    if not rows:
        raise TableError("The table has no rows under its header.")
    store(len(rows))
    return blocks, lines, dict(left_out)


def _only(stays: list[bool], blocks: list[str]) -> list[str]:
    flags = iter(stays)
    kept = ([cell for cell in block.split("\n") if next(flags)] for block in blocks)
    return ["\n".join(cells) for cells in kept if cells]


def _distinct_names(headers: list[str]) -> list[str]:
    names, taken = [], set()
    for position, header in enumerate(headers, 1):
        name = header or f"Column {position}"
        while folded(name) in taken:
            name += f" ({position})"
        taken.add(folded(name))
        names.append(name)
    return names


def _columns(headers: list[str], blocks: list[list[str]], mark: str) -> Work[tuple[list[Column], dict[str, str]]]:
    """Also each doubt about a decimal mark, with the mark that was chosen, if any could be."""
    proofs = []
    for cells in blocks:
        proofs.append({mark} if mark else proven_marks(cells))
        yield 0.0
    in_table = {proven for proof in proofs for proven in proof}
    columns, doubts = [], {}
    for j, (header, name) in enumerate(zip(headers, _distinct_names(headers), strict=True)):
        own_mark, doubt = decimal_mark(name, blocks[j], proofs[j], in_table)
        if doubt:
            doubts[doubt] = own_mark
        # pandas and R leave the name of their row numbers out.
        called = "index" if j == 0 and not header and any(headers) else header
        work = read_column(j + 1, called, name, blocks[j], own_mark or ".")
        column = yield from stage(work, j / len(headers), (j + 1) / len(headers))
        if header or column.kind != "empty":
            columns.append(column)
    return columns, doubts
