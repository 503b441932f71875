"""What each page needs beyond the snapshot: its own code, the libraries that only it uses, and its data."""

import json
import marshal
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from neuronlab.publish import interpreter
from neuronlab.publish.convert import Converted
from neuronlab.publish.course import Demo

type Pack = dict[str, bytes]
# The newest format that both the host's Python and Pyodide's can read.
MARSHAL_VERSION = 4


class Packs(NamedTuple):
    at_start: Pack
    # Wanted only once the user gives the page a file. Empty for most pages.
    for_files: Pack


def trace(demos: Sequence[Demo], converted: Mapping[str, Converted], data: Path) -> dict[str, Packs]:
    pages = {demo.slug: {"code": converted[demo.slug].code, "late_imports": demo.page.late_imports} for demo in demos}
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        (work / "pages.json").write_text(json.dumps(pages))
        mounts = {interpreter.DATA: data, "/work": work}
        interpreter.run_guest("Running the demos in Pyodide", ["pack_pages.py"], interpreter.snapshot(), mounts)
        return {slug: Packs(*marshal.loads((work / slug).read_bytes())) for slug in pages}


def data_files(demo: Demo, data: Path) -> Pack:
    return {f"{interpreter.DATA}/{name}": (data / name).read_bytes() for name in demo.page.files}


def to_bytes(pack: Pack) -> bytes:
    return marshal.dumps(pack, MARSHAL_VERSION)
