"""What each page needs beyond the snapshot: our code, the libraries that only it uses, and its data."""

import json
import marshal
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from neuronlab.publish import fetch, interpreter
from neuronlab.publish.convert import Converted
from neuronlab.publish.course import Demo

type Pack = dict[str, bytes]
# The newest format that both the host's Python and Pyodide's can read.
MARSHAL_VERSION = 4


def trace(demos: Sequence[Demo], converted: Mapping[str, Converted], data: Path) -> dict[str, Pack]:
    pages = {demo.slug: {"code": converted[demo.slug].code, "late_imports": demo.page.late_imports} for demo in demos}
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        (work / "pages.json").write_text(json.dumps(pages))
        mounts = {f"{interpreter.OURS}/neuronlab": fetch.PACKAGE, interpreter.DATA: data, "/work": work}
        interpreter.run_guest("Running the demos in Pyodide", ["pack_pages.py"], interpreter.snapshot(), mounts)
        return {slug: marshal.loads((work / slug).read_bytes()) for slug in pages}


def split_off_shared(packs: Mapping[str, Pack]) -> tuple[Pack, dict[str, Pack]]:
    """What most pages need travels once, with the interpreter."""
    everything = {path: content for pack in packs.values() for path, content in pack.items()}
    shared = {
        path: content for path, content in everything.items() if 2 * sum(path in p for p in packs.values()) > len(packs)
    }
    own = {
        slug: {path: content for path, content in pack.items() if path not in shared} for slug, pack in packs.items()
    }
    return shared, own


def data_files(demo: Demo, data: Path) -> Pack:
    return {f"{interpreter.DATA}/{name}": (data / name).read_bytes() for name in demo.page.files}


def to_bytes(pack: Pack) -> bytes:
    return marshal.dumps(pack, MARSHAL_VERSION)
