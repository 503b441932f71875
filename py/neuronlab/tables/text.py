"""Records from a text file, whatever parts its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from neuronlab.tables.cells import is_number
from neuronlab.tables.work import LIMITS, TableError, check_count

# The likeliest comes first. "aligned" is two or more spaces, so that a label may hold one.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "aligned": "\t", "space": " "}
_TRIED_LINES, _TRIED_CELLS = 60, 600

# Its line in the file, its cells, and the share of the file that has been read.
type Record = tuple[int, list[str], float]


def _lines(text: str) -> Iterator[str]:
    """In pieces, since one StringIO would take four bytes for each letter of the file."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 2**16) + 1 or len(text)
        yield from io.StringIO(text[start:end].replace("\0", ""), newline=None)
        start = end


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator == "space":
        lines = (" ".join(line.split()) for line in lines)
    elif separator == "aligned":
        lines = (re.sub(r"\s{2,}", "\t", line.strip()) for line in lines)
    return csv.reader(lines, delimiter=SEPARATORS[separator], skipinitialspace=True, strict=strict)


def _try(lines: list[str], separator: str) -> tuple[int, float]:
    """How many lines have the commonest number of cells, and the share of those cells that are numbers."""
    rows = [row for line in lines for row in _reader([line], separator) if len(row) > 1]
    if not rows:
        return 0, 0.0
    [(width, agreeing)] = Counter(map(len, rows)).most_common(1)
    cells = [cell for row in rows if len(row) == width for cell in row][-_TRIED_CELLS:]
    return agreeing, sum(map(is_number, cells)) / len(cells)


def without_arff(text: str) -> str:
    """Weka's ARFF as CSV, line for line: the names of its attributes take the place of "@data"."""
    data = re.search(r"(?im)^@data\b.*", text[: 2**20])
    names = re.findall(r"""(?im)^@attribute\s+('.*?'|".*?"|[^\s{]+)""", text[: data.start()]) if data else []
    if not (data and names):
        return text
    rows = re.sub(r"(?m)^%.*", "", ",".join(names) + text[data.end() :])
    return "\n" * text.count("\n", 0, data.start()) + rows.replace("'", '"')


def find_separator(text: str) -> str:
    lines = list(islice((line[:50_000] for line in _lines(text[: 2**18]) if line.strip()), _TRIED_LINES))
    best, most_agreeing, most_numeric = "tab", 0, 0.0
    for separator in SEPARATORS:
        agreeing, numeric = _try(lines, separator)
        is_better = agreeing > 1.5 * most_agreeing or (agreeing > most_agreeing and 0 < numeric >= most_numeric)
        # Decimal commas, or padding, between spaces.
        breaks_tie = agreeing == most_agreeing and best in ("comma", "aligned") and numeric > max(most_numeric, 0.5)
        if is_better or breaks_tie:
            best, most_agreeing, most_numeric = separator, agreeing, numeric
    return best


def records(text: str, separator: str) -> Iterator[Record]:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in _lines(text):
            if len(line) > LIMITS["columns"] and separator != "space":
                check_count(line.count(SEPARATORS[separator]) // 2, "columns")
            taken.append(line)
            yield line

    line, read = 1, 0
    try:
        for cells in _reader(lines(), separator):
            if len(taken) > 1:
                # A cell may hold line breaks, but a stray quotation mark would swallow whole rows in the same way.
                list(_reader(taken, separator, strict=True))
            read += len(taken[0])
            yield line, cells, read / len(text)
            line += len(taken)
            taken.clear()
    except csv.Error:
        if len(taken) > 1:
            raise TableError(f"Line {line:,} opens a quotation mark that is not closed.") from None
        raise TableError(f"Line {line:,} has a cell that is far too long.") from None
