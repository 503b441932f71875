"""What every step of reading shares: the limits, the refusal, and working in short spells."""

from collections.abc import Generator

MOST_BYTES = 25 * 2**20
MOST_ROWS = 200_000
MOST_CELLS = 5_000_000
# A spreadsheet's own limits, which bound the time that empty rows and columns can take.
MOST_COLUMNS = 16_384
MOST_LINES = 1_048_576
# About this many cells are handled between two reports of progress.
SPELL = 4_000

# Python cannot be interrupted in a browser, so long work yields the share that is done and returns its result.
type Work[T] = Generator[float, None, T]


class TableError(ValueError):
    """The table cannot be used as asked. The message is one line, and names the cause."""


def finish[T](work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


def stage[T](work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, as the part of a larger job that runs from `start` to `end`."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as done:
            return done.value


def check_bytes(size: int, what: str = "The file") -> None:
    if size > MOST_BYTES:
        raise TableError(f"{what} is larger than the limit of {MOST_BYTES >> 20} MB. Keep fewer rows or columns.")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise TableError(f"The table has more than the limit of {limit:,} {things}. Keep fewer {things}.")


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 50 else text[:49] + '…'}”"


def listed(texts: list[str], most: int = 8) -> str:
    return ", ".join(texts[:most]) + (f" and {len(texts) - most:,} more" if len(texts) > most else "")
