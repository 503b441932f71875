"""Records from an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any

import openpyxl

from neuronlab.tables.layout import SAMPLE_ROWS
from neuronlab.tables.text import Record
from neuronlab.tables.work import MOST_CELLS, MOST_LINES, TableError, check_bytes, check_count, listed, quoted


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # Damage surfaces as whatever zipfile, the XML parser or openpyxl trips on.
        raise TableError("The file is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV.") from error


def _text(value: object) -> str:
    text = "" if value is None else str(value)
    # 1.2340 cannot be taken for a thousand and more, whatever decimal mark the cells typed as text have.
    return text + "0" if isinstance(value, float) and text[-4:-3] == "." and "e" not in text else text


def _filled_rows(sheet: Any) -> Iterator[Record]:
    with _refusing_damage():
        height, cells = sheet.max_row or MOST_LINES, 0
        sheet.reset_dimensions()  # Some programs state a wrong size.
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values)
            check_count(cells, MOST_CELLS, "cells")
            check_count(line, MOST_LINES, "lines")
            if values.count(None) < len(values):
                yield line, [_text(value) for value in values], min(line / height, 1.0)


def _one_width(rows: Iterator[Record]) -> Iterator[Record]:
    """A sheet does not store the empty cells at a row's end, and its cells cannot slip into other columns."""
    first = list(islice(rows, SAMPLE_ROWS))
    width = max(len(cells) for _, cells, _ in first)
    for line, cells, done in chain(first, rows):
        yield line, cells[:width] + [""] * (width - len(cells)), done


def open_sheet(data: bytes, wanted: str) -> tuple[Iterator[Record], str, list[str]]:
    """The records of the wanted sheet or else of the first with a table, its name, and the names of all."""
    with _refusing_damage(), warnings.catch_warnings(action="ignore"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_bytes(sum(part.file_size for part in archive.infolist()), "Unpacked, the workbook")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        names = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if wanted and wanted not in names:
        raise TableError(f"There is no sheet {quoted(wanted)}. The sheets are {listed([*map(quoted, names)])}.")
    for name in [wanted] if wanted else names:
        rows = _filled_rows(book[name])
        first = list(islice(rows, 30))
        if sum(len(cells) > 1 for _, cells, _ in first) > 1:
            return _one_width(chain(first, rows)), name, names
    raise TableError(f"{f'Sheet {quoted(wanted)}' if wanted else 'The workbook'} holds no table.")
