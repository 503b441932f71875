"""Turning away a file that a page cannot read as a table."""

from neuronlab.tables.work import TableError, check_bytes, quoted
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Refused


def not_loaded(filename: str, reason: TableError) -> Refused:
    return Refused(f"{quoted(filename)} was not loaded. {reason}")


def check_size(upload: Upload) -> None:
    """A file that is too large arrives empty, so reading it would give the wrong reason."""
    try:
        check_bytes(upload.size)
    except TableError as error:
        raise not_loaded(upload.name, error) from None
