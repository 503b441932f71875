"""Downloads, through pip and npm, checked against pinned hashes and kept in a cache."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from neuronlab.ui.front_end import SITE

CACHE = Path(os.environ.get("NEURONLAB_CACHE") or Path.home() / ".cache" / "neuronlab")
# In each of the cache's folders: the digest of all its other files.
SEAL = ".digest"
# Bytes: enough for a build and its tests, twice over.
CACHE_LIMIT = 800e6
# Seconds for which a folder may still be in use by another build.
IN_USE_FOR = 2 * 3600
# The folders that this build has found whole, so that it reads each only once.
checked: set[Path] = set()


class BuildError(Exception):
    """The build cannot go on. The message names the cause."""


@dataclass(frozen=True)
class Wheel:
    """One exact file, whichever machine asks for it."""

    requirement: str
    sha256: str
    platform: str = "any"
    python: str = "3.14"


def progress(message: str) -> None:
    print(f"• {message}", file=sys.stderr, flush=True)


def run(doing: str, command: Sequence[str | Path], cwd: Path | None = None, **environment: str) -> str:
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"{doing} needs `{command[0]}`, which is not on PATH. Installing Node brings node and npm.")
    options: dict[str, Any] = {"cwd": cwd, "env": os.environ | environment, "encoding": "utf-8", "errors": "replace"}
    done = subprocess.run([program, *command[1:]], capture_output=True, **options)
    if done.returncode:
        raise BuildError(f"{doing} failed:\n{(done.stdout + done.stderr).strip()[-3000:]}")
    return str(done.stdout)


def digest(*parts: str | bytes | Path) -> str:
    """A short name for these texts and the contents of these files."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part.encode() if isinstance(part, str) else part
        hasher.update(hashlib.sha256(data).digest())
    return hasher.hexdigest()[:12]


def _contents(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.name != SEAL)
    return digest(*(file.relative_to(folder).as_posix() for file in files), *files)


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / SEAL).read_bytes() == _contents(folder).encode()
    except OSError:
        return False


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's folder of this name, exactly as `make` filled it. One that has changed since is made again."""
    folder = CACHE / name
    CACHE.mkdir(parents=True, exist_ok=True)
    with locked(CACHE / "lock"), suppress(FileNotFoundError):
        os.utime(folder)  # Tells `trim_cache` that it is in use.
    if not (folder in checked and folder.exists()) and not _is_whole(folder):
        with tempfile.TemporaryDirectory(dir=CACHE, prefix="making-") as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            (draft / SEAL).write_text(_contents(draft))
            with locked(CACHE / "lock"):
                if not _is_whole(folder):  # Otherwise another build has just made the same.
                    if folder.exists():
                        folder.rename(Path(scratch) / "damaged")
                    draft.rename(folder)
    checked.add(folder)
    return folder


def trim_cache() -> None:
    """Removes the folders that have gone unused for longest, down to the limit, and what killed builds have left."""
    with locked(CACHE / "lock"):
        recent, size = time.time() - IN_USE_FOR, 0
        for draft in CACHE.glob("making-*"):
            with suppress(FileNotFoundError):  # Its build has just ended.
                if draft.stat().st_mtime < recent:
                    shutil.rmtree(draft, ignore_errors=True)
        folders = [seal.parent for seal in CACHE.glob(f"*/{SEAL}")]
        for folder in sorted(folders, key=os.path.getmtime, reverse=True):
            size += sum(file.lstat().st_size for file in folder.rglob("*"))
            if size > CACHE_LIMIT and folder.stat().st_mtime < recent:
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """One process at a time. SQLite's lock works on every system, and ends with a process that is killed."""
    try:
        with closing(sqlite3.connect(file, timeout=600)) as database:
            database.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        raise BuildError(f"Cannot lock {file} against other builds: {error}.") from None


def wheel(pin: Wheel) -> Path:
    def download(folder: Path) -> None:
        progress(f"Downloading {pin.requirement}")
        (folder / "pin.txt").write_text(f"{pin.requirement} --hash=sha256:{pin.sha256}\n")
        target = ["--only-binary", ":all:", "--platform", pin.platform, "--python-version", pin.python]
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes", "-r", "pin.txt"]
        run(f"Downloading {pin.requirement}", [*pip, *target], cwd=folder)

    return next(cached(f"wheel-{pin.sha256[:12]}", download).glob("*.whl"))


def node_modules(dev: bool = False) -> Path:
    """The packages of site/package.json; with `dev`, the linter and test tools too."""
    manifests = [SITE / "package.json", SITE / "package-lock.json"]

    def install(folder: Path) -> None:
        progress("Downloading the JavaScript test tools" if dev else "Downloading the Pyodide runtime")
        for manifest in manifests:
            shutil.copy(manifest, folder)
        selection = "--include=dev" if dev else "--omit=dev"
        run("Installing npm packages", ["npm", "ci", "--ignore-scripts", "--no-audit", selection], cwd=folder)

    return cached(f"npm-{digest(*manifests, str(dev))}", install) / "node_modules"
