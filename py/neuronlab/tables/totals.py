"""Rows that sum up other rows, and so are no examples."""

import re
from collections import Counter

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.tables.cells import folded
from neuronlab.tables.columns import Column

TOTALS = "a total or other summary"
_WORD = r"(sub-?)?total(s|es?)?|sum|(zwischen)?summe|gesamt|mean|average|avg|median|mittelwert|moyenne"
_MENTION = re.compile(rf"\b({_WORD})\b", re.IGNORECASE)
_SUMMARY = rf"((grand|class|overall|column) ?)?({_WORD})( ?\(.*\))?:?"
# These may as well be a state or a person, so they count only below a summary.
_FURTHER = rf"{_SUMMARY}|(sd|sem?|std?\.? ?dev|std|standard (deviation|error)|variance|min(imum)?|max(imum)?|count|n):?"
_TRIED_COLUMNS, _TRIED_ROWS = 10, 1000


def _is_sum(row: Array, others: Array, fewest: int) -> bool:
    """Whether most of its numbers, and at least `fewest`, are each the sum of several in the other rows."""
    shown, several = np.abs(row) > 0, np.sum(np.abs(others) > 0, axis=0) > 1
    agree = np.sum(shown & several & np.isclose(row, np.nansum(others, axis=0), rtol=1e-3, atol=0))
    return bool(agree >= fewest and 2 * agree > shown.sum())


def _named_at_end(worded: list[Column], count: int) -> range:
    """The last rows, if they are called Mean and the like. A word that other rows have too is a class."""
    ends = [column.blocks[-1].split("\n") for column in worded]
    once = [{cell for cell, times in Counter(cells).items() if times == 1} for cells in ends]
    first = count
    for back in range(1, min(10, count, *map(len, ends)) if ends else 0):
        words = [folded(cells[-back][:100]) for cells, rare in zip(ends, once, strict=True) if cells[-back] in rare]
        if any(re.fullmatch(_SUMMARY, word) for word in words):
            first = count - back
        if not any(re.fullmatch(_FURTHER, word) for word in words):
            break
    return range(first, count)


def summary_rows(columns: list[Column], count: int) -> set[int]:
    """Elsewhere than at the end a name is not enough, since Total may be a firm: the numbers must add up."""
    numbers = [c.values for c in columns if c.kind == "number"][:_TRIED_COLUMNS]
    worded = [c for c in columns if c.values is None or c.is_gap().any()][:_TRIED_COLUMNS]
    found = set(_named_at_end(worded, count))
    if not numbers:
        return found
    values = np.array(numbers).T
    named = [c for c in worded if any(map(_MENTION.search, c.blocks))]
    mentions = {row for c in named for row, cell in enumerate(c.cells()) if _MENTION.search(cell)}
    subtotals = [-1]
    for row in sorted(mentions)[:_TRIED_ROWS]:
        if _is_sum(values[row], values[subtotals[-1] + 1 : row][-_TRIED_ROWS:], 1):
            subtotals.append(row)
    # Where "total" is a class, a row of it may add up by luck, but most will not.
    if 2 * len(subtotals[1:]) > len(mentions - found):
        found.update(subtotals[1:])
    rest = np.delete(np.arange(count), list(found))
    for edge in rest[[0, -1]].tolist() if len(rest) > 5 else ():
        others, fewest = values[rest[rest != edge]], 1 if edge in mentions else max(2, len(numbers) - 1)
        may_be_mean = any(c.kind == "text" and c.is_gap()[edge] for c in worded)
        if _is_sum(values[edge], others, fewest) or (may_be_mean and _is_sum(values[edge] * len(others), others, 2)):
            found.add(edge)
    return found
