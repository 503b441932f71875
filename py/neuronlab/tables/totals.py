"""Rows that sum up other rows, and so are no examples."""

import re
from math import isclose

from neuronlab.tables.cells import folded, is_number, number

_TOTAL = r"(sub-?)?totals?|sum|(zwischen)?summe|gesamt"
# With a word beside it, as in "Class average" or "North total".
_NAMES_A_TOTAL = re.compile(rf"\s*+(\S++ ){{0,2}}({_TOTAL})( \S++)?[\s:]*+", re.IGNORECASE)
_NAMES_A_SUMMARY = re.compile(
    rf"((grand|sub|class|overall|column) ?)?({_TOTAL}|mean|average|avg|median|mittelwert|moyenne)"
    r"|sd|sem|std?\.? ?dev|std|standard (deviation|error)|variance|min(imum)?|max(imum)?|count"
)
_COLUMNS_TRIED, _ROWS_TRIED = 40, 10


def is_subtotal(cells: list[str], above: list[list[str]], numeric: list[int]) -> bool:
    """It is called a total, unlike the rows just above it, and most of its numbers are larger than all of theirs."""
    if not _NAMES_A_TOTAL.fullmatch(cells[0]):
        return False
    above = above[-_ROWS_TRIED:]
    if len(above) < 2 or any(_NAMES_A_TOTAL.fullmatch(row[0]) for row in above):
        return False
    columns = [j for j in numeric[-5:] if is_number(cells[j])]
    larger = sum(not any(number(row[j]) >= number(cells[j]) for row in above) for j in columns)
    return 2 * larger > len(columns)


def _adds_up(cells: list[str], above: list[list[str]]) -> bool:
    """Whether each of its numbers is the sum or the mean of a column that varies."""
    columns = [j for j, cell in enumerate(cells[:_COLUMNS_TRIED]) if is_number(cell)]
    for j in columns:
        values = [value for row in above if (value := number(row[j])) == value]
        if len(values) < 5 or min(values) == max(values):
            return False
        if not any(isclose(number(cells[j]), sum(values) / count, rel_tol=1e-6) for count in (1, len(values))):
            return False
    return len(columns) > 1


def summaries_at_end(rows: list[list[str]]) -> int:
    """How many of the last rows are totals and the like. A word that other rows have too is a class."""

    def summary_word(row: list[str]) -> str:
        for j, cell in enumerate(row[:_COLUMNS_TRIED]):
            word = folded(cell).rstrip(":")
            if _NAMES_A_SUMMARY.fullmatch(word) and sum(other[j] == cell for other in rows) == 1:
                return word
        return ""

    count = next((count for count, row in enumerate(reversed(rows)) if not summary_word(row)), 0)
    if count == 1 and summary_word(rows[-1]) in ("max", "min"):
        return 0  # Alone, these are people.
    return count + _adds_up(rows[-count - 1], rows[: -count - 1])
