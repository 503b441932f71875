"""Builds the whole site."""

import json
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

from neuronlab.course import cartridge
from neuronlab.maths import bundled
from neuronlab.publish import assets, course, datasets, fetch, interpreter, packs, pages
from neuronlab.publish.convert import convert
from neuronlab.ui import embed, theme

SERVICE_WORKER = "service-worker.js"
# The names of what a build writes beside its pages.
OURS = {"assets", ".nojekyll", SERVICE_WORKER, pages.OFFLINE_ZIP, cartridge.FILENAME}


def _gather_data(folder: Path, faces: Path | None) -> None:
    """Every file that a page may read, for the pages as they are rendered here and as they run in Pyodide."""
    bundled.supplied["faces.npz"] = datasets.caltech_file(faces) if faces else bundled.path("faces.npz").read_bytes()
    bundled.arrays.cache_clear()
    shutil.copytree(bundled.FOLDER, folder)
    for name, content in bundled.supplied.items():
        (folder / name).write_bytes(content)


def _pictures(files: assets.Assets) -> dict[str, dict[str, str]]:
    pictures: dict[str, dict[str, str]] = {}
    for file in sorted((fetch.SITE / "pictures").glob("*.webp")):
        slug, _, scheme = file.stem.rpartition("-")
        pictures.setdefault(slug, {})[scheme] = files.add(file.name, file.read_bytes())
    return pictures


def _write_pages(folder: Path, demos: Sequence[course.Demo], lessons: dict[str, str], data: Path) -> str:
    """Returns a name for this version of the site."""
    fetch.progress(f"Compiling {len(demos)} demos with panel convert")
    converted = {demo.slug: convert(demo.slug) for demo in demos}
    interpreter.snapshot()
    fetch.progress("Packing what each page imports")
    code = packs.trace(demos, converted, data)

    files = assets.Assets(folder)
    in_course = [demo for demo in demos if demo.is_lesson]
    sheets = [pages.demo_sheet(demo, converted[demo.slug], lessons[demo.slug], in_course) for demo in demos]
    sheets += [pages.index_sheet(in_course, _pictures(files)), *pages.manual_sheets(demos)]
    page_files = {
        sheet.slug: {
            "content": files.add(
                f"{sheet.slug}.js", assets.data_script({"title": sheet.window_title, "main": sheet.main})
            )
        }
        for sheet in sheets
    }
    for demo in demos:
        pack = packs.to_bytes(code[demo.slug].at_start | code[demo.slug].for_files | packs.data_files(demo, data))
        app = assets.data_script({"code": converted[demo.slug].code, "pack": assets.packed(pack), "size": len(pack)})
        page_files[demo.slug]["app"] = files.add(f"{demo.slug}-app.js", app)
    shell = {
        "site": {
            "runtime": files.add_runtime(),
            "pages": page_files,
            "bokeh": files.add("bokeh.js", assets.bokeh_script()),
            "palette": list(theme.PALETTE.values()),
        },
        "styles": files.add("site.css", assets.styles()),
        "script": files.add("site.js", assets.page_script()),
        "menu": pages.menu(demos),
    }
    version = fetch.digest(json.dumps(shell), fetch.SITE / "templates" / "shell.html")
    for sheet in sheets:
        (folder / f"{sheet.slug}.html").write_text(pages.whole_page(sheet, version=version, **shell), "utf-8")
    return version


def _write_offline_copies(folder: Path, version: str) -> None:
    names = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))
    worker = (interpreter.RUNTIME / SERVICE_WORKER).read_text("utf-8")
    (folder / SERVICE_WORKER).write_text(
        f'const VERSION = "{version}";\nconst FILES = {json.dumps(names)};\n{worker}', "utf-8"
    )
    with zipfile.ZipFile(folder / pages.OFFLINE_ZIP, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in names:
            archive.write(folder / name, name)


def _earlier_build(out: Path) -> list[Path]:
    """What an earlier build left in the folder. Anything else there is someone's work, and stays."""
    entries = list(out.iterdir()) if out.is_dir() else []
    if out.is_file() or (entries and not (out / SERVICE_WORKER).is_file() and any(e.name[0] != "." for e in entries)):
        raise fetch.BuildError(f"{out} holds files that are not a build of this site. Choose an empty or new folder.")
    return [e for e in entries if e.name in OURS or (e.suffix == ".html" and b"neuronlabStarted" in e.read_bytes())]


def build(out: Path, url: str | None = None, faces: Path | None = None, only: Collection[str] = ()) -> None:
    """A build that fails leaves `out` as it was."""
    try:
        address = embed.site_address(url) if url else None
    except ValueError as reason:
        raise fetch.BuildError(f"--url: {reason}") from None
    earlier = _earlier_build(out)
    demos = course.find(only)
    fetch.checked.clear()
    with tempfile.TemporaryDirectory() as scratch:
        data, folder = Path(scratch) / "data", Path(scratch) / "site"
        folder.mkdir()
        lessons = course.supply_lessons(demos)
        _gather_data(data, faces)
        _write_offline_copies(folder, _write_pages(folder, demos, lessons, data))
        (folder / ".nojekyll").touch()
        if address:
            (folder / cartridge.FILENAME).write_bytes(cartridge.whole_course(address))
        for entry in earlier:
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
        shutil.copytree(folder, out, dirs_exist_ok=True)
    fetch.progress(f"Built {out}")
