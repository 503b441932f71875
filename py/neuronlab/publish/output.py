"""Puts a built site into its folder, which may hold an earlier build and someone's own files.

The folder keeps a record of what builds wrote there. A file is replaced or removed only while it matches that record.
"""

import json
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from neuronlab.course import cartridge
from neuronlab.publish import fetch
from neuronlab.publish.pages import OFFLINE_ZIP

SERVICE_WORKER = "service-worker.js"
WORKSHOP = ".neuronlab-build"
RECORD = f"{WORKSHOP}/record.json"
# The digest of version 0.1's service worker, below its list of files.
FIRST_SERVICE_WORKER = "3b85fe575776"
NOT_A_BUILD = "{out} holds files that are not a build of this site. Choose an empty or new folder."
IN_THE_WAY = (
    "{out} is unchanged, because the site would replace files that are not as a build left them: {names}. "
    "Move or delete them, or choose another folder."
)

# Each entry is a file's name and the digest of its contents.
type Record = set[tuple[str, str]]


def _listing(folder: Path) -> dict[str, str]:
    return {file.relative_to(folder).as_posix(): fetch.digest(file) for file in folder.rglob("*") if file.is_file()}


def _digest(file: Path) -> str | None:
    return fetch.digest(file) if file.is_file() and not file.is_symlink() else None


def _record_of_first_version(out: Path) -> Record:
    """Version 0.1 kept no record, but its service worker lists its files, and its zip holds a copy of each."""
    record: Record = set()
    with suppress(OSError, ValueError, KeyError, zipfile.BadZipFile):
        worker = (out / SERVICE_WORKER).read_text("utf-8")
        if parts := re.fullmatch(r'const VERSION = "\w+";\nconst FILES = (\[.*?\]);\n(.*)', worker, re.DOTALL):
            names = json.loads(parts[1])
            record.add((".nojekyll", fetch.digest("")))
            if fetch.digest(parts[2]) == FIRST_SERVICE_WORKER:
                record.add((SERVICE_WORKER, fetch.digest(out / SERVICE_WORKER)))
            with zipfile.ZipFile(out / OFFLINE_ZIP) as archive:
                record |= {(name, fetch.digest(archive.read(name))) for name in names}
                if archive.namelist() == names:
                    record.add((OFFLINE_ZIP, fetch.digest(out / OFFLINE_ZIP)))
            with zipfile.ZipFile(out / cartridge.FILENAME) as course:
                # We leave its entries undated, and an editor would not.
                if all(entry.date_time == zipfile.ZipInfo().date_time for entry in course.infolist()):
                    record.add((cartridge.FILENAME, fetch.digest(out / cartridge.FILENAME)))
    return record


def read_record(out: Path) -> Record:
    """Refuses a folder that is in use for something else."""
    with suppress(OSError, ValueError, TypeError):
        return {(name, digest) for name, digest in json.loads((out / RECORD).read_bytes())}
    record = _record_of_first_version(out)
    in_use = out.is_file() or any(out.glob("[!.]*"))
    if in_use and not record and not (out / WORKSHOP).is_dir():
        raise fetch.BuildError(NOT_A_BUILD.format(out=out))
    return record


def _write_record(out: Path, record: Record) -> None:
    draft = out / WORKSHOP / "record.draft"
    draft.write_text(json.dumps(sorted(record)))
    draft.replace(out / RECORD)


def install(site: Path, out: Path) -> None:
    """Wherever this is stopped, every page in `out` has all its files, and the next build knows what is its own."""
    waiting = out / WORKSHOP / "waiting"
    waiting.parent.mkdir(parents=True, exist_ok=True)
    with fetch.locked(out / WORKSHOP / "lock"):
        record, new = read_record(out), _listing(site)
        present = {file.relative_to(out).as_posix(): file for file in [*out.glob("*"), *out.glob("assets/*")]}
        found = {name: _digest(present[name]) for name in present.keys() & (new.keys() | dict(record).keys())}
        ours = {name: digest for name, digest in found.items() if digest and (name, digest) in record}
        changing = [name for name in new if found.get(name) != new[name]]
        if theirs := sorted(name for name in changing if name in found and name not in ours):
            raise fetch.BuildError(IN_THE_WAY.format(out=out, names=", ".join(theirs)))

        # The slow copying comes first. What is left is renaming, which never leaves half a file.
        shutil.rmtree(waiting, ignore_errors=True)
        shutil.copytree(site, waiting)
        _write_record(out, {*ours.items(), *new.items()})
        (out / "assets").mkdir(exist_ok=True)
        # Assets arrive before the pages that need them, and leave after.
        for name in sorted(changing, key=lambda name: (not name.startswith("assets/"), name == SERVICE_WORKER)):
            (waiting / name).replace(out / name)
        for name in sorted(ours.keys() - new.keys(), key=lambda name: name.startswith("assets/")):
            (out / name).unlink()
        _write_record(out, set(new.items()))
        shutil.rmtree(waiting)
