"""From what the teacher dropped to the text of each file in it."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape
from typing import NamedTuple

from neuronlab.course import complaints, record
from neuronlab.course.complaints import ExerciseError, require
from neuronlab.course.model import printable
from neuronlab.demos.results import words
from neuronlab.tables.decoding import decode
from neuronlab.ui.browser import Upload

MB = 2**20
MOST_PACKED, MOST_UNPACKED, MOST_FILES = 50, 200, 5000
# What macOS and Windows leave in folders and zips.
LITTER = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
# How each line of a zip's directory begins.
DIRECTORY_LINE = b"PK\x01\x02"
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


class File(NamedTuple):
    name: str
    size: int
    # Unpacks it, or raises ExerciseError with the cause.
    content: Callable[[], bytes]

    @property
    def is_zip(self) -> bool:
        return self.name.lower().endswith(".zip")


def _whole(data: bytes, size: int) -> bytes:
    require(len(data) == size, words.NOT_OPENED)
    return data


def given(upload: Upload) -> Iterator[File]:
    """uploads.js sends a line with each file's name, its size and how much of it follows, and then their bytes."""
    stream = io.BytesIO(upload.data)
    for name, size, sent in json.loads(stream.readline()):
        data = stream.read(sent)
        if not LITTER.search(name):
            yield File(printable(name), size, partial(_whole, data, size))


def in_zip(file: File) -> list[File]:
    """Goes by the zip's directory alone, so that one past a limit is refused before anything is unpacked."""
    require(file.size <= MOST_PACKED * MB, words.ZIP_TOO_LARGE, limit=MOST_PACKED)
    data = file.content()
    require(data.count(DIRECTORY_LINE) <= MOST_FILES, words.TOO_MANY_FILES, limit=MOST_FILES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_FAULTS:
        raise ExerciseError(words.DAMAGED_ZIP) from None
    members = [one for one in archive.infolist() if not one.filename.endswith("/") and not LITTER.search(one.filename)]
    require(members, words.EMPTY_ZIP)
    require(sum(one.file_size for one in members) <= MOST_UNPACKED * MB, words.UNPACKS_TOO_LARGE, limit=MOST_UNPACKED)
    return [File(printable(one.filename), one.file_size, partial(_unpacked, archive, one)) for one in members]


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # With these two methods and a size to read, a directory that understates the size cannot fill the memory.
    require(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED), words.NOT_UNPACKED)
    try:
        with archive.open(member) as opened:
            return opened.read(member.file_size + 1)
    except ZIP_FAULTS:
        raise ExerciseError(words.NOT_UNPACKED) from None


def _is_as_written(data: bytes) -> bool:
    """Nearly every record is still in UTF-8, and to detect an encoding takes longer than all the rest of reading it."""
    return record.BEGIN.encode() in data and data.decode(errors="replace").encode() == data


def text_of(file: File) -> str:
    require(not file.is_zip, words.INNER_ZIP)
    require(file.size <= record.LONGEST, complaints.RECORD_TOO_LONG)
    require(file.size, words.EMPTY)
    data = file.content()
    text, encoding = decode(data, "utf_8" if _is_as_written(data) else "")
    require(encoding and not text.startswith("%PDF"), words.NOT_TEXT)
    if file.name.lower().endswith((".html", ".htm")):
        lines = re.sub(r"<(?:br|/p|/div)\b[^<>]*>\n?", "\n", text)
        return unescape(re.sub(r"<[^<>]*>", "", lines))
    return text
