"""What one cell means: a number, a label or a gap."""

import re
import unicodedata
from math import nan

GAPS = frozenset({"", "?", "na", "n/a", "n.a", "nan", "null", "<na>", "#n/a", "#div/0!", "#value!", "#ref!", "#num!"})
# Among numbers these are gaps too, but among labels they can be classes.
GAPS_AMONG_NUMBERS = GAPS | {"-", "--", "–", "—", ".", "..", "...", "none", "missing", "nd", "n.d", "unknown"}
SIGNS = "%$€£¥₹"
# Larger numbers are codes for "missing" rather than measurements, and their squares can overflow.
LARGEST = 1e30

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_WITHOUT_SIGNS = str.maketrans("−–’", "--'", SIGNS)
# A whole part in groups of three digits (or of two, as in India), with any mark but the decimal one between them.
_GROUPED = {
    ".": re.compile(r"[-+]?[1-9]\d{0,2}([, '])(?:\d{2,3}\1)*\d{3}(?:\.\d*)?"),
    ",": re.compile(r"[-+]?[1-9]\d{0,2}([. '])(?:\d{3}\1)*\d{3}(?:,\d*)?"),
}
OTHER_MARK = {".": ",", ",": "."}


def tidy(text: str) -> str:
    """Without invisible characters and stray spaces, and with one form of each accent."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def folded(text: str) -> str:
    """The same for all the ways in which people type one word."""
    text = unicodedata.normalize("NFKC", tidy(text)).casefold()
    return text.rstrip(".") or text


def _read_with(mark: str, text: str) -> float:
    if grouped := _GROUPED[mark].fullmatch(text):
        text = text.replace(grouped[1], "")
    if OTHER_MARK[mark] in text or "_" in text:
        return nan
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return nan
    return value if abs(value) <= LARGEST else nan


def number(cell: str, mark: str = ".") -> float:
    """NaN if it is none. The decimal mark matters only for a cell such as 1,234, which can be read in two ways."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFKC", tidy(re.sub("[²³¹⁰-₉]", "^", cell)))  # 10² is not 102.
    text = cell.translate(_WITHOUT_SIGNS).strip()
    value = _read_with(mark, text)
    return value if value == value else _read_with(OTHER_MARK[mark], text)


def is_number(cell: str) -> bool:
    value = number(cell)
    return value == value


def is_word(cell: str) -> bool:
    return not is_number(cell) and folded(cell) not in GAPS_AMONG_NUMBERS


def label_key(cell: str, mark: str = ".") -> str:
    """The same for cells that name one class, such as 1 and 1.0, or Yes and YES. Empty for a gap."""
    value = number(cell, mark)
    if value == value:
        return f"{value + 0.0:.15g}"
    key = folded(cell)
    return "" if key in GAPS else key
