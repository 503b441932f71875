"""What every step of reading shares: the limits, the refusal, and working in short spells."""

from collections.abc import Generator

# What a browser's file picker offers.
ACCEPTED = ".csv,.tsv,.txt,.dat,.data,.tab,.md,.arff,.xlsx,.xlsm,text/*"
MOST_BYTES = 25 * 2**20
# Those on columns and lines are a spreadsheet's own, and bound the time that empty ones can take.
LIMITS = {"rows": 200_000, "cells": 5_000_000, "columns": 16_384, "lines": 1_048_576}
# About this many cells are handled between two reports of progress.
SPELL = 4_000

# Python cannot be interrupted in a browser, so long work yields the share that is done and returns its result.
type Work[T] = Generator[float, None, T]


class TableError(ValueError):
    """The table cannot be used as asked. The message is one line, and names the cause."""


class WrongFile(TableError):
    """No other way of reading the file would help."""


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


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise WrongFile(f"The file is larger than the limit of {MOST_BYTES >> 20} MB. Keep fewer rows or columns.")


def check_count(count: int, things: str) -> None:
    if count > LIMITS[things]:
        raise TableError(f"The table has more than the limit of {LIMITS[things]:,} {things}. Keep fewer {things}.")


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 50 else text[:49] + '…'}”"


def listed(texts: list[str], most: int = 8) -> str:
    return ", ".join(texts[:most]) + (f" and {len(texts) - most:,} more" if len(texts) > most else "")
