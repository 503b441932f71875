"""From a file's bytes to its text."""

import re
from itertools import islice

# What a user can choose from, by Python's name for each.
ENCODINGS = {
    "utf_8": "Unicode",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "gb18030": "Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac_roman": "Old Mac",
}
# A table has few words to go by, so the candidates are few. Korean is sought in its strict form, since
# Western "°C" and "µm" are valid cp949.
CANDIDATES = (
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "gb18030", "cp932", "euc_kr"),
)
_BEYOND_ASCII = re.compile(rb"[A-Za-z]?[\x80-\xff][@-\xff]*")


def _evidence(data: bytes) -> bytes:
    """The words that tell encodings apart. Among a table's digits and line ends, chardet would lose sight of them."""
    if b"\0" in data:  # UTF-16 and binary files cannot be cut into words.
        return data
    words = [] if data.isascii() else islice(_BEYOND_ASCII.finditer(data), 1000)
    return b"".join(dict.fromkeys(word[0] + b"\n" for word in words))


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text and its encoding, which is detected unless it is given. Both are empty if the bytes are not text."""
    if not encoding and (evidence := _evidence(data)):
        import chardet  # It is large, and slow to import.

        found = chardet.detect(evidence, include_encodings=CANDIDATES, compat_names=False)["encoding"]
        if not found:
            return "", ""
        encoding = found.replace("-", "_").replace("euc_kr", "cp949")
    return data.decode(encoding or "utf_8", errors="replace").removeprefix("\ufeff"), encoding or "utf_8"
