"""The envelope of links and records: a version, a full stop, then JSON that is deflated and written in base64url."""

import base64
import binascii
import json
import re
import zlib
from typing import Any

from neuronlab.course.model import ExerciseError, require

VERSION = "1"
MOST_BYTES = 64 * 1024
TOO_LARGE = "It holds more than 64 KB, which is the limit."
CUT_SHORT = "It is cut short: its end is missing. Copy the whole of it again."
DAMAGED = "It is damaged: some of its characters were changed or lost."

_KINDS = {
    str: "text",
    float: "a number",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def pack(content: dict[str, Any]) -> str:
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    require(len(data) <= MOST_BYTES, TOO_LARGE)
    return f"{VERSION}.{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"


def unpack(code: str) -> dict[str, Any]:
    require(len(code) <= 2 * MOST_BYTES, TOO_LARGE)
    # Mail programs break long lines, and a sentence may put its full stop after a link.
    version, _, body = "".join(code.split()).rstrip(".=").partition(".")
    require(re.fullmatch(r"[0-9]{1,4}", version), "It does not begin with a version number, so its start is missing.")
    require(version == VERSION, f"It is in format {version}, and this copy of Neuron Lab reads format {VERSION}.")
    require(re.fullmatch(r"[A-Za-z0-9_-]*", body), DAMAGED)
    return parse(_inflate(body).decode(errors="replace"))


def _inflate(body: str) -> bytes:
    inflater = zlib.decompressobj()
    # A cut can leave one character over, which is less than a byte.
    whole = body[:-1] if len(body) % 4 == 1 else body
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(whole + "=="), MOST_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise ExerciseError(DAMAGED) from None
    require(len(data) <= MOST_BYTES, TOO_LARGE)
    require(inflater.eof, CUT_SHORT)
    return data


def parse(text: str) -> dict[str, Any]:
    # Deep nesting could overflow the browser's stack before Python noticed.
    require(_depth(text) <= 16, "Its content is nested too deeply.")
    try:
        content = json.loads(text)
    except ValueError:
        raise ExerciseError("Its content is not valid JSON.") from None
    return expect(content, dict, "Its content")


def _depth(text: str) -> int:
    depth = deepest = 0
    for token in re.findall(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', text, flags=re.DOTALL):
        depth += (token in "[{") - (token in "]}")
        deepest = max(deepest, depth)
    return deepest


def expect(value: Any, kind: type, what: str) -> Any:
    require(type(value) is kind or (kind is float and type(value) is int), f"{what} must be {_KINDS[kind]}.")
    return value


def field(content: dict[str, Any], name: str, kind: type, default: Any = None) -> Any:
    """A field of the given kind. It must be there unless it has a default."""
    require(name in content or default is not None, f"“{name}” is missing.")
    return expect(content.get(name, default), kind, f"“{name}”")


def items(content: dict[str, Any], name: str, kind: type) -> tuple[Any, ...]:
    """A list whose items are all of the given kind. Left out, it is empty."""
    return tuple(expect(item, kind, f"Each item of “{name}”") for item in field(content, name, list, []))


def read_bits(content: dict[str, Any], name: str) -> tuple[bool, ...]:
    text = field(content, name, str, "")
    require(set(text) <= {"0", "1"}, f"“{name}” must be made of 0 and 1.")
    return tuple(digit == "1" for digit in text)


def write_bits(bits: tuple[bool, ...]) -> str:
    return "".join(str(int(bit)) for bit in bits)


def without_blanks(content: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in content.items() if value not in ("", [], (), None)}
