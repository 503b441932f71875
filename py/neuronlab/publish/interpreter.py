"""The Python that ships: Pyodide, its libraries, and a snapshot of its memory once they are imported."""

import json
import shutil
import zipfile
from importlib import metadata
from pathlib import Path

from neuronlab.publish import fetch
from neuronlab.ui.front_end import PACKAGE, SITE

NUMPY = fetch.Wheel(
    "numpy==2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc", "pyemscripten_2026_0_wasm32"
)
# Pure Python, so the browser runs the very versions that pre-render the pages here.
LIBRARIES = (
    *("bokeh", "panel", "param", "pyviz_comms", "jinja2", "markupsafe", "pyyaml", "packaging", "narwhals"),
    *("typing_extensions", "xyzservices", "chardet", "openpyxl", "et-xmlfile"),
)
LIB, BYTECODE, OURS = "/python", "/bytecode", "/lab"
DATA = f"{OURS}/neuronlab/maths/data"
# The snapshot keeps these. Optimising drops the docstrings.
ENVIRONMENT = {
    "PYTHONPATH": f"{LIB}:{OURS}:{OURS}/neuronlab/publish/guest",
    "PYTHONDONTWRITEBYTECODE": "1",
    # The frozen copies have their docstrings.
    "PYTHON_FROZEN_MODULES": "off",
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
    "PYTHONPYCACHEPREFIX": BYTECODE,
    "LANG": "C.UTF-8",
}
NUMPY_CORE = "numpy/_core/_multiarray_umath.cpython-314-wasm32-emscripten.so"
GUEST = Path(__file__).with_name("guest")
RUNTIME = SITE / "runtime"


def pyodide() -> Path:
    return fetch.node_modules() / "pyodide"


def library() -> Path:
    """Everything that Python in the browser could import. A page gets only the files that it does."""

    def gather(folder: Path) -> None:
        shutil.unpack_archive(pyodide() / "python_stdlib.zip", folder)
        shutil.unpack_archive(fetch.wheel(NUMPY), folder, "zip")
        for name in LIBRARIES:
            for file in metadata.files(name) or ():
                for_the_browser = {"static", "bundled", "tests", ".."} & set(file.parts)
                if not for_the_browser and file.suffix not in (".so", ".pyd", ".pyc"):
                    (folder / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file.locate(), folder / file)
        # It loads before Python starts. Importing the real file would only keep a second copy in memory.
        (folder / NUMPY_CORE).rename(folder / "numpy.wasm")
        (folder / NUMPY_CORE).write_bytes(b"\0")
        zipfile.ZipFile(folder / "empty.zip", "w").close()

    versions = [f"{name} {metadata.version(name)}" for name in LIBRARIES]
    return fetch.cached(
        f"library-{fetch.digest(NUMPY.sha256, pyodide() / 'package.json', *versions, NUMPY_CORE)}", gather
    )


def shared_libraries() -> dict[str, Path]:
    """Compiled code, by its path inside Pyodide."""
    return {f"{LIB}/{NUMPY_CORE}": library() / "numpy.wasm"}


def run_guest(
    doing: str, scripts: list[str], snapshot_file: Path, mounts: dict[str, Path], make: bool = False, **changes: object
) -> str:
    job = {
        "pyodide": pyodide(),
        "scripts": [GUEST / script for script in scripts],
        "snapshot": snapshot_file,
        "make": make,
        "env": ENVIRONMENT,
        "mounts": {LIB: library(), f"{OURS}/neuronlab": PACKAGE, **mounts},
        "emptyZip": library() / "empty.zip",
        "sharedLibraries": shared_libraries(),
        **changes,
    }
    return fetch.run(doing, ["node", RUNTIME / "build" / "guest.js", json.dumps(job, default=str)])


def shared_sources(package: Path) -> list[Path]:
    """Whatever of ours warm_up.py may import, which is no demo and nothing of the build."""
    layers = [file for file in package.glob("*/*.py") if file.parent.name not in ("demos", "publish")]
    return sorted([*package.glob("*.py"), package / "demos" / "__init__.py", *layers])


def snapshot() -> Path:
    """Editing a demo leaves it as it is; editing what the demos share remakes it."""

    def compile_libraries(folder: Path) -> None:
        fetch.progress("Compiling the libraries for the browser")
        run_guest("Compiling the libraries", ["compile_used.py"], folder / "unused", {BYTECODE: folder}, make=True)
        (folder / "unused").unlink()

    def make(folder: Path) -> None:
        compiled = fetch.cached(f"compiled-{recipe}", compile_libraries)
        fetch.progress("Starting Python once, to save its memory")
        run_guest("Making the snapshot", ["warm_up.py"], folder / "snapshot", {BYTECODE: compiled}, make=True)

    guests = [GUEST / name for name in ("sitecustomize.py", "warm_up.py", "compile_used.py", "compile_imported.py")]
    # What these two ask of Panel decides how much of it is kept.
    users = [PACKAGE / "ui" / name for name in ("app.py", "component.py")]
    scripts = [*guests, *users, RUNTIME / "worker/interpreter.js", Path(__file__)]
    recipe = fetch.digest(library().name, RUNTIME / "build/guest.js", *scripts)
    return fetch.cached(f"snapshot-{fetch.digest(recipe, *shared_sources(PACKAGE))}", make) / "snapshot"
