"""Where the table is among a file's records: its header, its width, and which lines are not rows."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from neuronlab.tables.cells import folded, is_number, is_word, number, tidy
from neuronlab.tables.text import Record
from neuronlab.tables.work import TableError

SAMPLE_ROWS = 100
_SAMPLE_COLUMNS = 40
_RULER = re.compile(r"(?=.*[-=_]{3})[-=:+|_\s]*+|\s*+(```|~~~)\w*+\s*+")
_UNIT = re.compile(r"\s*+([(\[].*[)\]]|\S{0,3}|\S{1,4}/\S{1,4}|years|units?)\s*+")

NOT_A_ROW = "a title, note or other text"
REPEATED_HEADER = "the header again"
TOTALS = "a total or other summary"
TOO_FEW = "too few cells"
TOO_MANY = "too many cells"


@dataclass(frozen=True)
class Layout:
    header_line: int  # 0 where there is none
    names: list[str]  # one for each column; empty where the header gives none
    needed: int  # a row may stop after this many cells
    numeric: list[int]  # some of the columns that hold numbers
    notes: list[str]

    def fault(self, cells: list[str]) -> str:
        """Why these cells are no row of the table. Empty if they are one."""
        width = len(self.names)
        if len(cells) == width and self.numeric:
            probe = cells[self.numeric[-1]]
            if probe[-1:].isdigit() and probe.strip().casefold() not in self._keys:
                return ""
        if self.header_line and all(folded(cell) in self._keys for cell in cells) and _filled(cells) > 1:
            if all(folded(cell) == folded(name) for cell, name in zip(cells, self.names, strict=False)):
                return REPEATED_HEADER
            if set(map(folded, cells)) == self._keys and any(map(is_word, cells)):
                raise TableError("The header comes again with its columns in another order. Put them in one order.")
        among_numbers = [cells[j] for j in self.numeric if j < len(cells)]
        if not any(map(is_number, among_numbers)):
            alone = _filled(cells) == 1 and (len(cells) == 1 or width > 2) and any(map(is_word, cells))
            if alone or sum(map(is_word, among_numbers)) > 1 or _RULER.fullmatch("".join(cells)):
                return NOT_A_ROW
        if cells[0].startswith("# ") and len(cells) != width:
            return NOT_A_ROW
        return TOO_FEW if len(cells) < self.needed else TOO_MANY if _filled(cells[width:]) else ""

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(folded, self.names))


def _filled(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _extent(cells: list[str]) -> int:
    return next((j + 1 for j in reversed(range(len(cells))) if cells[j].strip()), 0)


def _numeric_columns(rows: list[list[str]], width: int) -> list[int]:
    later = rows[len(rows) // 3 :][-20:]  # Titles and headers are at the top.
    return [
        j
        for j in range(min(width, _SAMPLE_COLUMNS))
        if sum(is_number(row[j]) for row in later) > sum(is_word(row[j]) for row in later)
    ]


def _has_numbers_for_names(cells: list[str], below: list[list[str]]) -> bool:
    """Such as years or wavelengths: they rise, and the row is unlike those below it."""
    values = [number(cell) for cell in cells if is_number(cell)]
    rises = {b - a for a, b in pairwise(values)}
    if not below or not rises or min(rises) <= 0:
        return False
    words = [j for j, cell in enumerate(cells[:_SAMPLE_COLUMNS]) if is_word(cell)]
    columns = {j: Counter(folded(row[j]) for row in below) for j in {*words, len(cells) - 1}}
    if any(folded(cells[j]) in columns[j] for j in words):
        return False
    heads_labels = any(is_word(cells[j]) and len(column) <= len(below) / 4 for j, column in columns.items())
    counts_up = len(rises) == 1 and len(values) >= 3 and (values[0] in (0, 1) or values[0] > 200)
    years = all(value.is_integer() and 1800 <= value <= 2100 for value in values)
    unlike = not any(row[1] == cells[1] for row in below)
    return unlike and (years or counts_up or (heads_labels and all(value.is_integer() for value in values)))


def _find_header(sample: list[Record], width: int, numeric: list[int]) -> Record | None:
    def is_row(cells: list[str]) -> bool:
        if len(cells) < width or 2 * _filled(cells) < usually_filled + 1:
            return False
        if numeric:
            return sum(is_number(cells[j]) for j in numeric) > sum(is_word(cells[j]) for j in numeric)
        return any(folded(cell) in repeated[j] for j, cell in enumerate(cells[: len(repeated)]))

    full = [cells for _, cells, _ in sample if len(cells) == width]
    usually_filled = Counter(map(_filled, full)).most_common(1)[0][0]
    counts = [] if numeric else [Counter(folded(row[j]) for row in full) for j in range(min(width, _SAMPLE_COLUMNS))]
    repeated = [{key for key, count in column.items() if key and count > 1} for column in counts]
    first = next((i for i, (_, cells, _) in enumerate(sample) if is_row(cells)), min(1, len(sample) - 1))
    below = [cells for _, cells, _ in sample[first + 1 :] if len(cells) == width]
    # A column of names may have no name of its own, but a title is a single cell.
    above = [
        record
        for record in sample[:first]
        if _filled(record[1]) > (0 if width == 2 == len(record[1]) else 1)
        and any(map(is_word, record[1]))
        and not _RULER.fullmatch("".join(record[1]))
    ]

    lines = {line for line, _, _ in above}

    def fitness(record: Record) -> tuple[bool, int, bool, int]:
        """Names are more complete and more varied than the groups above them or the units below them."""
        line, cells, _ = record
        units = 3 * sum(bool(_UNIT.fullmatch(cell)) for cell in cells) >= 2 * len(cells) and line - 1 in lines
        return width - 1 <= len(cells), _filled(cells) + len(set(cells) - {""}), not units, -line if units else line

    best = max(above, key=fitness, default=None)
    if best and 2 * _filled(best[1]) >= min(usually_filled, width) and len(best[1]) >= width - 1:
        return best
    if len(sample[first][1]) == width and _has_numbers_for_names(sample[first][1], below):
        return sample[first]
    # Names that are too few for the cells under them are an error to report, not a title.
    return best if best and len(best[1]) < width and best[0] + 1 == sample[first][0] else None


def find_layout(sample: list[Record], header_line: int | None, spaced: bool) -> Layout:
    """From the first records that are not blank. `spaced` says that single spaces part the columns."""
    body = [record for record in sample if record[0] > (header_line or 0)]
    widths = Counter(len(cells) for _, cells, _ in reversed(body) if len(cells) > 1)
    if not widths or len(sample) == 1:
        cause = "only one column, so check its separator" if len(body) > 1 else "no rows under its first line"
        raise TableError(f"The table has {cause}. It needs rows with a target and at least one input.")
    width = widths.most_common(1)[0][0]
    rows = [cells for _, cells, _ in body if len(cells) == width]
    numeric = _numeric_columns(rows, width)
    if header_line is None:
        header = _find_header(sample, width, numeric)
    else:
        header = next((record for record in sample if record[0] == header_line), None)
        if header_line and header is None:
            raise TableError(f"Line {header_line} is blank, so it cannot be the header.")
    needed = max(map(_extent, rows))
    if header is None:
        return Layout(0, [""] * width, needed, numeric, ["There is no header, so the columns are numbered."])

    line, names, notes = header[0], [tidy(cell) for cell in header[1]], []
    names[0] = names[0].removeprefix("# ")
    if spaced and len(names) == width + 1 and names[0] == "#":
        del names[0]
    below = [cells for at, cells, _ in body if at > line and len(cells) == width]
    if len(names) == needed - 1 and len({row[0] for row in below}) == len(below) and _are_row_names(below):
        names.insert(0, "")
        notes.append("The header is one name short, so the first column is taken to hold the names of the rows.")
    if len(names) < needed or (spaced and len(names) > width):
        raise TableError(
            f"Line {line} has {len(names)} names, but the rows have {width} cells. "
            "Check the separator and the header line, and put quotation marks round cells that hold the separator."
        )
    if _extent(names) > width:
        notes.append(f"Most rows stop after {width} of the {_extent(names)} columns. The rest are read as gaps.")
    return Layout(line, names + [""] * (width - len(names)), needed, numeric, notes)


def _are_row_names(rows: list[list[str]]) -> bool:
    """As R writes them: words, or the rows' numbers."""
    return all(is_word(row[0]) for row in rows) or all(row[0].strip() == str(i) for i, row in enumerate(rows, 1))
