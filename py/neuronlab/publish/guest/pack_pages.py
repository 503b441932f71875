"""Runs each page on top of the snapshot, and packs as bytecode whatever more it imports."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path
from types import ModuleType

WORK = Path("/work")
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def import_late_imports(module: ModuleType) -> None:
    """Our own functions may import a heavy library only when it is needed."""
    for node in ast.walk(ast.parse(Path(module.__file__ or "").read_bytes())):
        if isinstance(node, ast.Import) and node.col_offset:
            for alias in node.names:
                importlib.import_module(alias.name)
        elif isinstance(node, ast.ImportFrom) and node.col_offset and node.module:
            __import__(node.module, fromlist=[alias.name for alias in node.names])


def files_of(names: list[str]) -> list[Path]:
    """A name that ends in .* stands for a package's modules, which need not be imported to be packed."""
    files: list[Path] = []
    for name in names:
        module = importlib.import_module(name.removesuffix(".*"))
        if name.endswith(".*"):
            files += Path(module.__path__[0]).glob("*.py")
    return files


def pack(code: str, late_imports: list[str]) -> dict[str, bytes]:
    before = set(sys.modules)
    exec(code, {})
    files = files_of(late_imports)
    scanned: set[str] = set()
    while ours := [name for name in set(sys.modules) - scanned if name.startswith("neuronlab")]:
        scanned.update(ours)
        for name in ours:
            import_late_imports(sys.modules[name])
    for name in sorted(set(sys.modules) - before):
        source = str(getattr(sys.modules[name], "__file__", ""))
        if source.endswith(".so"):
            raise SystemExit(f"{name} is compiled code, and only NumPy's core ships with the site.")
        if source.endswith(".py"):
            files.append(Path(source))
            parent, _, child = name.rpartition(".")
            # Forgotten, so that the next page's needs are measured afresh.
            if parent in before:
                vars(sys.modules[parent]).pop(child, None)
            del sys.modules[name]
    return {f"{file}c": HEADER + marshal.dumps(compile(file.read_bytes(), file, "exec")) for file in sorted(files)}


for slug, page in json.loads((WORK / "pages.json").read_text()).items():
    (WORK / slug).write_bytes(marshal.dumps(pack(page["code"], page["late_imports"]), 4))
