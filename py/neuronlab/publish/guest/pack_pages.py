"""Runs each page on top of the snapshot, and packs as bytecode whatever more it imports."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path

WORK = Path("/work")
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
# Large, and imported only to read a user's file. They go in a second pack, which is fetched when one arrives.
READERS = {"chardet", "neuronlab.tables.workbook"}
# The first copies the second into the script that it exports.
READS_SOURCE = {"neuronlab.training.as_code": "neuronlab.training.settling"}


def imported_by_functions(module: str) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(Path(sys.modules[module].__file__ or "").read_bytes())):
        if isinstance(node, ast.Import) and node.col_offset:
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.col_offset and node.module:
            names.add(node.module)
    return names


def import_all_but_readers(wanted: set[str]) -> set[str]:
    """Imports these, and whatever our own functions import only when they run. Returns the readers among them."""
    scanned: set[str] = set()
    while True:
        for name in wanted - READERS:
            importlib.import_module(name)
        ours = {name for name in sys.modules if name.startswith("neuronlab")} - scanned
        if not ours:
            return wanted & READERS
        scanned |= ours
        wanted = wanted.union(*map(imported_by_functions, ours))


def import_readers(readers: set[str]) -> dict[str, bytes]:
    """Returns their data files."""
    for name in readers:
        importlib.import_module(name)
    if "chardet" not in readers:
        return {}
    from neuronlab.tables.decoding import CANDIDATES, ENCODINGS, decode

    for encoding in (*CANDIDATES, *ENCODINGS, "utf_32_le", "utf_32_be", "latin_1"):
        decode("Größe,体重,пол".encode(encoding, "replace"))  # Codecs, and more of chardet, load on first use.
    # Python remembers a codec without importing it again, so a later page must be given what an earlier one loaded.
    codecs_used.update(name for name in sys.modules if name.startswith("encodings."))
    for name in codecs_used:
        importlib.import_module(name)
    return {str(file): file.read_bytes() for file in sorted(Path(sys.modules["chardet"].__path__[0]).rglob("*.bin"))}


def bytecode(modules: set[str]) -> dict[str, bytes]:
    pack = {}
    for name in sorted(modules):
        source = str(getattr(sys.modules[name], "__file__", ""))
        if source.endswith(".so"):
            raise SystemExit(f"{name} is compiled code, and only NumPy's core ships with the site.")
        if name in READS_SOURCE:
            copied = str(sys.modules[READS_SOURCE[name]].__file__)
            pack[copied] = Path(copied).read_bytes()
        if source.endswith(".py"):
            pack[f"{source}c"] = HEADER + marshal.dumps(compile(Path(source).read_bytes(), source, "exec"))
    return pack


def forget(modules: set[str]) -> None:
    """So that the next page's needs are measured afresh."""
    for name in modules:
        if getattr(sys.modules[name], "__file__", None):
            parent, _, child = name.rpartition(".")
            if parent in SNAPSHOT:
                vars(sys.modules[parent]).pop(child, None)
            del sys.modules[name]


def packs(code: str, late_imports: list[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    exec(code, {})
    readers = import_all_but_readers(set(late_imports))
    at_start = set(sys.modules) - SNAPSHOT
    data = import_readers(readers)
    for_files = set(sys.modules) - SNAPSHOT - at_start
    result = bytecode(at_start), bytecode(for_files) | data
    forget(at_start | for_files)
    return result


codecs_used: set[str] = set()
SNAPSHOT = set(sys.modules)
for slug, page in json.loads((WORK / "pages.json").read_text()).items():
    (WORK / slug).write_bytes(marshal.dumps(packs(page["code"], page["late_imports"]), 4))
