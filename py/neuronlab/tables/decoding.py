"""From a file's bytes to its text."""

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


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text and its encoding, which is detected unless it is given. Both are empty if the bytes are not text."""
    if not encoding:
        import chardet  # It is large, so a page downloads it only when a file arrives.

        found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=CANDIDATES, compat_names=False)
        encoding = (found["encoding"] or "").replace("-", "_").replace("euc_kr", "cp949")
    return (data.decode(encoding, errors="replace").removeprefix("\ufeff") if encoding else ""), encoding
