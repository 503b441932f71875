"""The envelope of links and records: a version, a full stop, then JSON that is deflated and written in base64url."""

import base64
import binascii
import json
import re
import zlib
from itertools import accumulate
from typing import Any

from neuronlab.course import complaints
from neuronlab.course.complaints import ExerciseError, require

# The second is for a set that a reader of the first would misread.
FORMATS = FIRST_FORMAT, SECOND_FORMAT = "1", "2"
# In kilobytes, once unpacked. A record may hold a student's code for every task.
SET_LIMIT, RECORD_LIMIT = 64, 640
DEEPER = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in DEEPER)


def pack(content: dict[str, Any], limit: int = SET_LIMIT, version: str = FIRST_FORMAT) -> str:
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    require(len(data) <= limit * 1024, complaints.TOO_LARGE, limit=limit)
    return f"{version}.{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"


def unpack(code: str, limit: int = SET_LIMIT) -> dict[str, Any]:
    require(len(code) <= 2 * limit * 1024, complaints.TOO_LARGE, limit=limit)
    # Mail programs break long lines, and a sentence may put its full stop after a link.
    version, _, body = "".join(code.split()).rstrip(".=").partition(".")
    require(re.fullmatch(r"[0-9]{1,4}", version), complaints.NO_FORMAT)
    require(version in FORMATS, complaints.OTHER_FORMAT, found=version, known=FORMATS[-1])
    require(re.fullmatch(r"[A-Za-z0-9_-]*", body), complaints.DAMAGED)
    return parse(_inflate(body, limit).decode(errors="replace"))


def _inflate(body: str, limit: int) -> bytes:
    inflater = zlib.decompressobj()
    # A cut can leave one character over, which is less than a byte.
    whole = body[:-1] if len(body) % 4 == 1 else body
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(whole + "=="), limit * 1024 + 1)
    except (binascii.Error, zlib.error):
        raise ExerciseError(complaints.DAMAGED) from None
    require(len(data) <= limit * 1024, complaints.TOO_LARGE, limit=limit)
    require(inflater.eof, complaints.CUT_SHORT)
    return data


def parse(text: str) -> dict[str, Any]:
    # Deep nesting could overflow the browser's stack before Python noticed.
    require(_depth(text) <= 16, complaints.TOO_DEEP)
    try:
        content = json.loads(text)
    except ValueError:
        raise ExerciseError(complaints.NOT_JSON) from None
    require(isinstance(content, dict), complaints.NOT_AN_OBJECT)
    return content


def _depth(text: str) -> int:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode(errors="ignore").translate(None, NOT_BRACKETS)
    return max(accumulate(map(DEEPER.__getitem__, brackets)), default=0)


def _expect(value: Any, kind: type, complaint: str, name: str) -> Any:
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    raise ExerciseError(complaint.format(name=name, kind=complaints.KINDS[kind]))


def field(content: dict[str, Any], name: str, kind: type, default: Any = None) -> Any:
    """A field of the given kind. It must be there unless it has a default."""
    require(name in content or default is not None, complaints.MISSING, name=name)
    return _expect(content.get(name, default), kind, complaints.WRONG_KIND, name)


def items(content: dict[str, Any], name: str, kind: type) -> tuple[Any, ...]:
    """A list whose items are all of the given kind. Left out, it is empty."""
    return tuple(_expect(item, kind, complaints.WRONG_ITEM, name) for item in field(content, name, list, []))


def named_items(content: dict[str, Any], name: str, kind: type) -> dict[str, Any]:
    """An object whose values are all of the given kind. Left out, it is empty."""
    found = field(content, name, dict, {})
    return {key: _expect(item, kind, complaints.WRONG_ITEM, name) for key, item in found.items()}


def read_bits(content: dict[str, Any], name: str) -> tuple[bool, ...]:
    text = field(content, name, str, "")
    require(set(text) <= {"0", "1"}, complaints.NOT_BITS, name=name)
    return tuple(digit == "1" for digit in text)


def write_bits(bits: tuple[bool, ...]) -> str:
    return "".join(str(int(bit)) for bit in bits)


def without_blanks(content: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in content.items() if value not in ("", [], (), {}, None)}
