"""Records from an xlsx workbook: which sheet holds the table, and how wide it is."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice, pairwise

from neuronlab.tables.cells import is_number
from neuronlab.tables.layout import SAMPLE_ROWS, sample_of
from neuronlab.tables.text import Record
from neuronlab.tables.work import TableError, Work, WrongFile, check_count, listed, quoted
from neuronlab.tables.xlsx import Book

_SURE = SAMPLE_ROWS - 10  # Titles may take a few.
_APART = 100  # So many empty columns end the table.


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # Damage surfaces as whatever zipfile, the XML parser or openpyxl trips on.
        raise WrongFile("The file is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV.") from error


def _rows(book: Book, sheet: str) -> Iterator[Record]:
    with _refusing_damage():
        count = 0
        for record in book.rows(sheet):
            check_count(count := count + len(record[1]), "cells")
            yield record


def _promise(first: list[Record]) -> int:
    """How many rows of a table these are. Notes and lists of columns are short, and seldom have two numbers a row."""
    rows = [cells for _, cells, _ in first if len(cells) - cells.count("") > 1]
    measured = sum(sum(map(is_number, islice(filter(None, cells), 20))) > 1 for cells in rows)
    return _SURE if measured > max(3, len(rows) / 2) else min(len(rows), _SURE)


def _one_width(first: list[Record], rest: Iterator[Record], notes: list[str]) -> Iterator[Record]:
    """A sheet does not store the empty cells at a row's end, and its cells cannot slip into other columns."""
    used = sorted({j for _, cells, _ in first for j, cell in enumerate(cells) if cell})
    width = 1 + next((j for j, after in pairwise(used) if after - j > _APART), used[-1])
    is_whole = True
    for line, cells, done in chain(first, rest):
        if is_whole and len(cells) > width:
            notes.append(f"Cells to the right of column {width} are left out. The first is in line {line:,}.")
            is_whole = False
        yield line, cells and cells[:width] + [""] * (width - len(cells)), done


def open_sheet(data: bytes, wanted: str, notes: list[str]) -> Work[tuple[Iterator[Record], str, list[str]]]:
    """The records of the wanted sheet or else of the likeliest one, its name, and the names of all."""
    with _refusing_damage():
        with warnings.catch_warnings(action="ignore"):
            book = Book(data)
        yield from book.read_strings()
        yield from book.read_styles()
    names = list(book.sheets)
    if wanted and wanted not in names:
        raise TableError(f"There is no sheet {quoted(wanted)}. The sheets are {listed([*map(quoted, names)])}.")
    best, found = 1, None
    for name in [wanted] if wanted else names:
        rows = _rows(book, name)
        first = yield from sample_of(rows)
        if (promise := _promise(first)) > best:
            best, found = promise, (_one_width(first, rows, notes), name, names)
        if best == _SURE:
            break
    if found is None:
        raise TableError(f"Sheet {quoted(wanted)} holds no table." if wanted else "The workbook holds no table.")
    if len(names) > 1:
        notes.append(f"This is sheet {quoted(found[1])} of {listed([*map(quoted, names)])}.")
    if book.merged(found[1]):
        notes.append("A cell that is merged over several rows counts for each of them.")
    return found
