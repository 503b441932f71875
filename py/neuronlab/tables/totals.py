"""Rows that sum up other rows, and so are no examples."""

import re
from math import isclose

from neuronlab.tables.cells import folded, is_number, number

TOTALS = "a total or other summary"
_TOTAL = r"(sub-?)?total(s|es?)?|sum|(zwischen)?summe|gesamt"
_SAYS_TOTAL = re.compile(rf"\b({_TOTAL})\b", re.IGNORECASE)
_SUMMARY = rf"((grand|class|overall|column) ?)?({_TOTAL}|mean|average|avg|median|mittelwert|moyenne)( ?\(.*\))?:?"
# These may as well be a state or a person, so they count only below a summary.
_FURTHER = rf"{_SUMMARY}|(sd|sem?|std?\.? ?dev|std|standard (deviation|error)|variance|min(imum)?|max(imum)?|count|n):?"
_TRIED = 10


def is_total(cells: list[str], above: list[list[str]], numeric: list[int]) -> bool:
    """It is called a total, unlike the rows just above it, and most of its numbers are larger than all of theirs."""
    if not _SAYS_TOTAL.search(cells[0], 0, 100):
        return False
    above = above[-_TRIED:]
    if len(above) < 2 or any(_SAYS_TOTAL.search(row[0], 0, 100) for row in above):
        return False
    columns = [j for j in numeric[-5:] if is_number(cells[j])]
    return 2 * sum(not any(number(row[j]) >= number(cells[j]) for row in above) for j in columns) > len(columns)


def _adds_up(cells: list[str], above: list[list[str]]) -> bool:
    """Whether each of its numbers is the sum or the mean of a column that varies."""
    columns = [j for j, cell in enumerate(cells[:_TRIED]) if is_number(cell)]
    for j in columns:
        values = [value for row in above if (value := number(row[j])) == value]
        shown, whole = number(cells[j]), sum(values)
        if len(set(values)) < 5 or not any(isclose(shown * n, whole, rel_tol=1e-6) for n in (1, len(values))):
            return False
    return len(columns) > 1


def summaries_at_end(rows: list[list[str]]) -> int:
    """How many of the last rows are means and the like. A word that other rows have too is a class."""

    def is_called(pattern: str, row: list[str]) -> bool:
        named = [j for j, cell in enumerate(row[:100]) if re.fullmatch(pattern, folded(cell[:100]))]
        return any(sum(other[j] == row[j] for other in rows) == 1 for j in named)

    found = 0
    for count in range(1, min(_TRIED, len(rows))):
        if is_called(_SUMMARY, rows[-count]) or _adds_up(rows[-count], rows[:-count]):
            found = count
        if not is_called(_FURTHER, rows[-count]):
            break
    return found
