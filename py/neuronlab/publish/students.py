"""What only the code page fetches: its editor, and a second, whole Python for students' code."""

import json
import shutil
import zipfile
from pathlib import Path

from neuronlab.publish import assets, fetch, interpreter
from neuronlab.ui.front_end import PACKAGE

PAGE = "code"
# The service worker keeps files of this name only once they have been used.
PREFIX = "students-"
# Nothing is optimised away, so `assert` works.
ENVIRONMENT = {
    "PYTHONPATH": f"{interpreter.LIB}:{interpreter.OURS}",
    "LANG": "C.UTF-8",
    "PYTHONNODEBUGRANGES": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
}
COMPILED = ("random/*.so", "linalg/_umath_linalg*.so", "fft/*.so")
# For networks, processes, databases and building extensions.
LEFT_OUT = {"tests", "f2py", "http", "xmlrpc", "wsgiref", "multiprocessing", "xml", "sqlite3"}


def _compiled() -> dict[str, Path]:
    """NumPy's compiled code beyond its core, by its path inside Pyodide."""
    library = interpreter.library()
    files = [file for pattern in COMPILED for file in sorted(library.glob(f"numpy/{pattern}"))]
    return {f"{interpreter.LIB}/{file.relative_to(library).as_posix()}": file for file in files}


def _warm_up(library: Path, snapshot: Path, *more: str) -> set[str]:
    """Returns the files that it imported."""
    said = interpreter.run_guest(
        "Making the students' snapshot",
        ["warm_up_students.py", *more],
        snapshot,
        {interpreter.LIB: library},
        make=True,
        env=ENVIRONMENT,
        sharedLibraries=interpreter.shared_libraries() | _compiled(),
    )
    return set(json.loads(said.splitlines()[-1]))


def _gather_library(folder: Path) -> None:
    fetch.progress("Compiling the libraries for students' code")
    shutil.unpack_archive(interpreter.pyodide() / "python_stdlib.zip", folder)
    shutil.copytree(interpreter.library() / "numpy", folder / "numpy", ignore=shutil.ignore_patterns("tests"))
    # They load before Python starts. Importing the real files would only keep second copies in memory.
    for file in folder.rglob("*.so"):
        file.write_bytes(b"\0")
    _warm_up(folder, folder / "unused", "compile_imported.py")
    (folder / "unused").unlink()


def runtime() -> dict[str, Path]:
    """A snapshot with the everyday modules imported, a zip of the rest, and the compiled code."""

    def make(folder: Path) -> None:
        library = fetch.cached(f"students-library-{recipe}", _gather_library)
        fetch.progress("Starting the students' Python once, to save its memory")
        imported = _warm_up(library, folder / "snapshot")
        with zipfile.ZipFile(folder / "library", "w") as archive:
            for name in sorted(file.relative_to(library).as_posix() for file in library.rglob("*.py")):
                if f"{interpreter.LIB}/{name}" not in imported and not LEFT_OUT & set(name.split("/")):
                    archive.writestr(zipfile.ZipInfo(name), (library / name).read_bytes(), zipfile.ZIP_DEFLATED)

    guests = [interpreter.GUEST / name for name in ("warm_up_students.py", "compile_imported.py")]
    scripts = [interpreter.RUNTIME / name for name in ("worker/interpreter.js", "build/guest.js")]
    recipe = fetch.digest(interpreter.library().name, Path(__file__), *guests, *scripts)
    ours = ("core/*.py", "maths/*.py", "training/run.py", "demos/descent/model.py", "demos/code/checking/*.py")
    sources = [file for pattern in ours for file in sorted(PACKAGE.glob(pattern))]
    folder = fetch.cached(f"students-{fetch.digest(recipe, *sources)}", make)
    return _compiled() | {name: folder / name for name in ("snapshot", "library")}


def add_companion(files: assets.Assets) -> str:
    """Returns the address of the script, which knows those of all the rest."""
    parts = [files.add_binary(name, file.read_bytes(), PREFIX) for name, file in runtime().items()]
    worker = assets.bundle(interpreter.RUNTIME / "worker" / "students.js", "--format=esm")
    constants = [f"--define:WORKER_SOURCE={json.dumps(worker)}", f"--define:STUDENTS_RUNTIME={json.dumps(parts)}"]
    bundled = assets.bundle(interpreter.RUNTIME / "students" / "main.js", "--global-name=students", *constants)
    return files.add(f"{PREFIX}editor.js", assets.script(f"{bundled}return students"))
