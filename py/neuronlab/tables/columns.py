"""One column: its numbers, its labels, and whether it makes a sensible input."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from typing import Literal

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.tables.cells import GAPS_AMONG_NUMBERS, LARGEST, SIGNS, folded, is_word, label_key, number, tidy
from neuronlab.tables.work import Work, quoted

type Kind = Literal["number", "text", "ID", "constant", "empty"]

MOST_LABELS = 50
MARKS = {"point": ".", "comma": ","}

_EDGE = rf"[-+−{SIGNS} ]*+"
_UNCLEAR = {mark: rf"[1-9]\d{{0,2}}\{mark}\d{{3}}{_EDGE}$" for mark in ".,"}
# Cells that show the decimal mark: by having it where no thousands mark could be, or by having the other twice.
_PROOF = {
    mark: re.compile(
        rf"^{_EDGE}(?!{_UNCLEAR[mark]})(?:(?:\d[\d{other} ']*+)?\{mark}\d+(?:[eE][-+]?\d+)?"
        rf"|\d{{1,3}}(?:\{other}\d{{3}}){{2,}}){_EDGE}$",
        re.MULTILINE,
    )
    for mark, other in (".,", ",.")
}
_DOUBT = {mark: re.compile(rf"^{_EDGE}{_UNCLEAR[mark]}", re.MULTILINE) for mark in ".,"}
_AS_DECIMAL = "In {name}, {cell} is read as a decimal. If it means thousands, set the decimal mark."
_AS_THOUSANDS = "In {name}, {cell} is read as thousands, going by the other columns."
_UNCLEAR_MARK = "In {name}, {cell} could mean {point:g} or {comma:g}. Set the decimal mark to point or comma."
_ID_NAME = re.compile(r"(.* )?(id|uuid|identifier)|id .*|(sample|subject|patient|student|case|row) (number|no|code)")
# These are IDs only if no two rows share a number.
_COUNTER_NAME = re.compile(r"no|nr|#|index|idx|row( ?names?)?|unnamed 0|sample|subject|participant|patient")


@dataclass(frozen=True)
class Labels:
    names: list[str]  # in order, each in its commonest spelling
    keys: list[str]
    codes: Array  # for each row, an index into the names, or -1 for a gap
    respelled: list[str]  # other spellings that were taken for one of the names


@dataclass(frozen=True, eq=False)
class Column:
    position: int  # in the file, from 1
    name: str
    kind: Kind
    # The cells, a line each, in a few long strings: millions of separate ones would not fit in a browser.
    blocks: list[str]
    values: Array | None  # NaN where a cell is no number; None for text
    labels: Labels | None  # None where there are too many

    @property
    def has_classes(self) -> bool:
        """Whether its labels repeat, unlike people's names."""
        return self.labels is not None and 2 * len(self.labels.names) <= len(self.labels.codes)

    def is_gap(self) -> Array:
        if self.values is not None:
            return np.isnan(self.values)
        return self.labels.codes < 0 if self.labels else np.array([not cell.strip() for cell in self.cells()])

    def mixes_signs(self) -> bool:
        """Such as euros among dollars, or 0.5 among percentages."""
        signs = {sign for sign in SIGNS for block in self.blocks if sign in block}
        return len(signs) > 1 or ("%" in signs and any("%" not in cell and number(cell) > 0 for cell in self.cells()))

    def cells(self) -> Iterator[str]:
        for block in self.blocks:
            yield from block.split("\n")


def _first(pattern: re.Pattern[str], blocks: list[str], needs: str) -> str:
    found = (pattern.search(block) for block in blocks if any(mark in block for mark in needs))
    return next((match[0] for match in found if match), "")


def proven_marks(blocks: list[str]) -> set[str]:
    """Each decimal mark that these cells are sure to use."""
    commas = _first(_PROOF[","], blocks, ",") or _first(_PROOF[","], blocks[:1], ".")
    return {mark for mark, proof in ((".", _first(_PROOF["."], blocks, ".,")), (",", commas)) if proof}


def decimal_mark(name: str, blocks: list[str], own: set[str], in_table: set[str]) -> tuple[str, str]:
    """The mark by which to read cells such as 1,234, or none if only the user can tell; and any doubt about it."""
    doubtful = len(own) != 1 and (_first(_DOUBT[","], blocks, ",") or _first(_DOUBT["."], blocks, "."))
    if not doubtful or (not own and "." in doubtful and "." in in_table):
        return "," if own == {","} else ".", ""
    if not own and (len(in_table) == 1 or (not in_table and "." in doubtful)):
        [mark] = in_table or {"."}
        return mark, (_AS_DECIMAL if mark in doubtful else _AS_THOUSANDS).format(name=quoted(name), cell=doubtful)
    point, comma = number(doubtful, "."), number(doubtful, ",")
    return "", _UNCLEAR_MARK.format(name=quoted(name), cell=quoted(doubtful), point=point, comma=comma)


def _numbers(block: str, mark: str) -> Array:
    # Nearly every block is plain numbers, which NumPy reads many times faster.
    if "_" not in block and (mark == "." or "." not in block):
        try:
            values = np.array((block if mark == "." else block.replace(",", ".")).split("\n"), dtype=float)
            return np.where(np.abs(values) <= LARGEST, values, np.nan)
        except ValueError:
            pass
    cells = block.split("\n")
    read = {cell: number(cell, mark) for cell in set(cells)}
    return np.array([read[cell] for cell in cells])


def _order(key: str) -> tuple[float, bool, str]:
    """Numbers rise, and "no" comes before "yes", so that the second class is the one a neuron should fire for."""
    value = number(key)
    return value if value == value else np.inf, not re.match(r"(no|not|non)\b|-$", key), key


def _labels(blocks: list[str], mark: str) -> Work[Labels | None]:
    spellings: Counter[str] = Counter()
    for block in blocks:
        spellings.update(block.split("\n"))
        if len(spellings) > 4 * MOST_LABELS:
            return None
        yield 0.0
    key_of = {cell: label_key(cell, mark) for cell in spellings}
    others = {tidy(cell) for cell, key in key_of.items() if key}
    # Beside a single label, or among codes such as EU, a word such as NA is a label too.
    if any(re.fullmatch("(?!NO)[A-Z]{2}|APAC|EMEA", other) for other in others) or (
        len(others) == 1 and is_word(*others)
    ):
        key_of |= {cell: folded(cell) for cell in spellings if tidy(cell) in ("NA", "Na", "null")}
    keys = sorted(set(key_of.values()) - {""}, key=_order)
    if len(keys) > MOST_LABELS:
        return None
    name_of = {key_of[cell]: tidy(cell) for cell, _ in reversed(spellings.most_common())}
    code_of = {cell: keys.index(key) if key else -1 for cell, key in key_of.items()}
    codes = []
    for block in blocks:
        codes.append(np.array([code_of[cell] for cell in block.split("\n")], dtype=np.int8))
        yield 0.0
    respelled = sorted({tidy(cell) for cell, key in key_of.items() if key and tidy(cell) != name_of[key]})
    return Labels([name_of[key] for key in keys], keys, np.concatenate(codes), respelled)


def name_words(name: str) -> str:
    """PassengerId, passenger_id and PASSENGER ID are all "passenger id"."""
    return folded(re.sub(r"(?<=[a-z])(?=[A-Z])|[^\w#]|_", " ", name))


def _is_id(header: str, position: int, present: Array) -> bool:
    """Only a name makes an ID of a column. With no header, long codes in the first column do."""
    if (present != np.floor(present)).any():
        return False
    words, distinct = name_words(header), (1 + np.count_nonzero(np.diff(np.sort(present)))) / len(present)
    if not header:
        return bool(position == 1 and distinct > 0.8 and present.mean() >= 200_000)
    return bool(_ID_NAME.fullmatch(words) or (distinct == 1 and _COUNTER_NAME.fullmatch(words)))


def read_column(position: int, header: str, name: str, blocks: list[str], mark: str) -> Work[Column]:
    parts, words = [], 0
    for block in blocks:
        parts.append(_numbers(block, mark))
        if np.isnan(parts[-1]).any():
            unread = Counter(compress(block.split("\n"), np.isnan(parts[-1]).tolist()))
            words += sum(count for cell, count in unread.items() if folded(cell) not in GAPS_AMONG_NUMBERS)
        yield 0.0
    values = np.concatenate(parts)
    labels = yield from _labels(blocks, mark)
    present = values[~np.isnan(values)]
    if len(present) <= words:
        count = len(labels.names) if labels else MOST_LABELS
        return Column(position, name, "text" if count > 1 else "constant" if count else "empty", blocks, None, labels)
    kind: Kind = "constant" if np.ptp(present) == 0 else "ID" if _is_id(header, position, present) else "number"
    return Column(position, name, kind, blocks, values, labels)
