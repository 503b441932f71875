"""Where the table is among a file's records: its header, its width, and which lines are not rows."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from neuronlab.tables.cells import folded, is_number, is_word, number, tidy
from neuronlab.tables.text import Record
from neuronlab.tables.work import TableError, Work, check_count

SAMPLE_ROWS, _SAMPLE_COLUMNS = 100, 40
_RULER = re.compile(r"(?=.*[-=_]{3})[-=:+|_\s]*+|\s*+(```|~~~)\w*+\s*+")
_UNIT = re.compile(r"\s*+([(\[].*[)\]]|\S{0,3}|\S{1,4}/\S{1,4}|years|units?)\s*+")

NOT_A_ROW = "a title, note or other text"
REPEATED_HEADER = "the header again"
NO_NUMBERS = "words in place of all its numbers"
TOO_FEW = "too few cells"
TOO_MANY = "too many cells"


@dataclass(frozen=True)
class Layout:
    header_line: int  # 0 where there is none
    names: list[str]  # one for each column; empty where the header gives none
    needed: int  # a row may stop after this many cells
    numeric: list[int]  # some of the columns that hold numbers

    def fault(self, cells: list[str]) -> str:
        """Why these cells are no row of the table. Empty if they are one."""
        width = len(self.names)
        probe = cells[self.numeric[-1]] if self.numeric and len(cells) == width else ""
        if probe[-1:].isdigit() and probe.strip().casefold() not in self._keys:
            return ""  # Nearly every line, so it is settled quickly.
        if self.header_line and all(folded(cell) in self._keys for cell in cells) and _filled(cells) > 1:
            if all(folded(cell) == folded(name) for cell, name in zip(cells, self.names, strict=False)):
                return REPEATED_HEADER
            if set(map(folded, cells)) == self._keys and any(map(is_word, cells)):
                raise TableError("The header comes again with its columns in another order. Put them in one order.")
        among_numbers = [cells[j] for j in self.numeric if j < len(cells)]
        if not any(map(is_number, among_numbers)):
            if _is_title(cells, width) or _RULER.fullmatch("".join(cells)):
                return NOT_A_ROW
            if sum(map(is_word, among_numbers)) > 1:
                return NO_NUMBERS if len(cells) == width else NOT_A_ROW
        if cells[0].startswith("# ") and len(cells) != width:
            return NOT_A_ROW
        return TOO_FEW if len(cells) < self.needed else TOO_MANY if _filled(cells[width:]) else ""

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(folded, self.names))


def sample_of(records: Iterator[Record], header_line: int = 0) -> Work[list[Record]]:
    """The first records that are not blank."""
    sample, cells = [], 0
    for line, row, done in records:
        check_count(len(row), "columns")
        check_count(line, "lines")
        if "".join(row).strip():
            sample.append((line, row, done))
            check_count(cells := cells + len(row), "cells")
        if len(sample) >= SAMPLE_ROWS and sample[-SAMPLE_ROWS][0] > header_line:
            break
        yield 0.0
    return sample


def _filled(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _extent(cells: list[str]) -> int:
    return next((j + 1 for j in reversed(range(len(cells))) if cells[j].strip()), 0)


def _is_title(cells: list[str], width: int) -> bool:
    return _filled(cells) == 1 and (len(cells) == 1 or width > 2) and any(map(is_word, cells))


def _could_be_names(cells: list[str], width: int) -> bool:
    return any(map(is_word, cells)) and not _is_title(cells, width) and not _RULER.fullmatch("".join(cells))


def _are_units(cells: list[str]) -> bool:
    return not any(map(is_number, cells)) and sum(bool(_UNIT.fullmatch(cell)) for cell in cells) >= 2 / 3 * len(cells)


def _mostly_numbers(cells: list[str]) -> bool:
    return sum(map(is_number, cells)) > sum(map(is_word, cells))


def _first_row(sample: list[Record], rows: list[list[str]], numeric: list[int]) -> int:
    """Which record first looks like the rows: it has their numbers, or in a table of words a word that they share."""
    [(usually_filled, _)] = Counter(map(_filled, rows)).most_common(1)
    wordy = [] if numeric else [row[:_SAMPLE_COLUMNS] for row in rows]
    labels = Counter((j, folded(cell)) for row in wordy for j, cell in enumerate(row) if cell.strip())
    for place, (_, cells, _) in enumerate(sample):
        is_full = len(cells) >= len(rows[0]) and 2 * _filled(cells) > usually_filled
        shares_a_word = any(labels[j, folded(cell)] > 1 for j, cell in enumerate(cells[:_SAMPLE_COLUMNS]))
        if is_full and (shares_a_word or _mostly_numbers([cells[j] for j in numeric])):
            return place
    return min(1, len(sample) - 1)


def _numbers_are_names(cells: list[str], below: list[list[str]]) -> bool:
    """Rising whole numbers can be names: years, 0 1 2, or wavelengths beside a name for the column of labels."""
    values = [number(cell) for cell in cells if is_number(cell)]
    if len(values) < 2 or values != sorted(set(values)) or not all(value.is_integer() for value in values):
        return False
    under_words = [(cell, {row[j] for row in below}) for j, cell in enumerate(cells) if is_word(cell)]
    if not below or any(row[1] == cells[1] for row in below) or any(word in under for word, under in under_words):
        return False
    are_years = values[0] >= 1800 and values[-1] <= 2100
    count_up = len(values) > 2 and values[-1] - values[0] == len(values) - 1 and values[0] in (0, 1)
    return are_years or count_up or any(len(under) <= len(below) / 4 for _, under in under_words)


def _find_header(sample: list[Record], first: int, width: int) -> Record | None:
    """Of the lines above the first row, the one with the most different words."""
    line, row, _ = sample[first]
    above = [record for record in sample[:first] if _could_be_names(record[1], width)]
    wide = [record for record in above if len(record[1]) >= width - 1 and 2 * _filled(record[1]) >= _filled(row)]
    if wide := [record for record in wide if len(record[1]) == width] or wide:
        counts = [len(set(filter(is_word, cells))) for _, cells, _ in wide]
        *earlier, last = [record for record, count in zip(wide, counts, strict=True) if count == max(counts)]
        # Titles stand above the names, and units right below them.
        return earlier[-1] if earlier and earlier[-1][0] == last[0] - 1 and _are_units(last[1]) else last
    if len(row) == width and _numbers_are_names(row, [r for _, r, _ in sample[first + 1 :] if len(r) == width]):
        return sample[first]
    # Names that are too few for the cells right under them are an error to report, not a title.
    return above[-1] if above and above[-1][0] == line - 1 and len(above[-1][1]) < width else None


def find_layout(sample: list[Record], header_line: int | None, spaced: bool, notes: list[str]) -> Layout:
    """From the first records that are not blank. `spaced` says that single spaces part the columns."""
    body = [record for record in sample if record[0] > (header_line or 0)]
    widths = Counter(len(cells) for _, cells, _ in reversed(body) if len(cells) > 1)
    if not widths and len(body) > 1:
        raise TableError("The table has only one column, so check its separator. It needs a target and an input.")
    if not widths or len(sample) == 1:
        raise TableError("The table has no rows under its first line.")
    [(width, _)] = widths.most_common(1)
    rows = [cells for _, cells, _ in body if len(cells) == width]
    later = rows[len(rows) // 3 :][-20:]  # Titles and headers are at the top.
    numeric = [j for j in range(min(width, _SAMPLE_COLUMNS)) if _mostly_numbers([row[j] for row in later])]
    needed = max(map(_extent, rows))
    first = _first_row(sample, rows, numeric)
    if header_line is None:
        header = _find_header(sample, first, width)
    else:
        header = next((record for record in sample if record[0] == header_line), None)
        if header_line and header is None:
            raise TableError(f"Line {header_line} is blank, so it cannot be the header.")
    if header is None:
        notes.append("There is no header, so the columns are numbered.")
        return Layout(0, [""] * width, needed, numeric)

    line, names = header[0], [tidy(cell) for cell in header[1]]
    below = [cells for at, cells, _ in body if at > line and len(cells) == width]
    names[0] = names[0].removeprefix("# ")
    if spaced and len(names) == width + 1 and names[0] == "#":
        del names[0]
    if len(names) == needed - 1 and _are_row_names([row[0] for row in below]):
        names.insert(0, "")
        notes.append("The header is one name short, so the first column is taken to hold the names of the rows.")
    if len(names) < needed or (spaced and len(names) > width):
        raise TableError(
            f"Line {line} has {len(names)} names, but the rows have {width} cells. "
            "Check the separator and the header line, and put quotation marks round cells that hold the separator."
        )
    if header_line is None and any(map(is_number, names)):
        notes.append(f"Line {line} is taken as the header, though it holds numbers.")
    if _extent(names) > width:
        notes.append(f"Most rows stop after {width} of the {_extent(names)} columns. The rest are read as gaps.")
    return Layout(line, names + [""] * (width - len(names)), needed, numeric)


def _are_row_names(cells: list[str]) -> bool:
    """As R writes them: different words, or the rows' numbers."""
    counted = [str(place) for place in range(1, len(cells) + 1)]
    return cells == counted or (len(set(cells)) == len(cells) and all(map(is_word, cells)))
