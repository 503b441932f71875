"""Builds the whole site."""

import json
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

from neuronlab.course import cartridge
from neuronlab.maths import bundled
from neuronlab.publish import assets, course, datasets, fetch, interpreter, output, packs, pages, students
from neuronlab.publish.convert import convert
from neuronlab.ui import embed, theme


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


def _pack_script(pack: packs.Pack, code: str = "") -> str:
    return assets.data_script({"code": code, "pack": assets.packed(packs.to_bytes(pack))})


def _write_pages(folder: Path, demos: Sequence[course.Demo], lessons: dict[str, str], data: Path) -> str:
    """Returns a name for this version of the site."""
    fetch.progress(f"Compiling {len(demos)} demos with panel convert")
    front, record = map(course.load, course.AROUND)
    apps = [*demos, record, front]
    converted = {demo.slug: convert(demo.slug) for demo in apps}
    interpreter.snapshot()
    fetch.progress("Packing what each page imports")
    code = packs.trace(apps, converted, data)

    files = assets.Assets(folder)
    in_course = [demo for demo in demos if demo.is_lesson]
    sheets = [pages.demo_sheet(demo, converted[demo.slug], lessons[demo.slug], in_course) for demo in (*demos, record)]
    sheets += [pages.index_sheet(front, converted[front.slug], _pictures(files)), *pages.manual_sheets(demos)]
    page_files = {
        sheet.slug: {
            "content": files.add(
                f"{sheet.slug}.js", assets.data_script({"title": sheet.window_title, "main": sheet.main})
            )
        }
        for sheet in sheets
    }
    for demo in apps:
        at_start, for_files = code[demo.slug]
        app = _pack_script(at_start | packs.data_files(demo, data), converted[demo.slug].code)
        page_files[demo.slug]["app"] = files.add(f"{demo.slug}-app.js", app)
        if for_files:
            page_files[demo.slug]["readers"] = files.add("readers.js", _pack_script(for_files))
    if students.PAGE in page_files:
        page_files[students.PAGE]["companion"] = students.add_companion(files)
    shell = {
        "site": {
            "runtime": files.add_runtime(),
            "pages": page_files,
            "bokeh": files.add("bokeh.js", assets.bokeh_script()),
            "palette": list(theme.PALETTE.values()),
            "browsers": assets.BROWSERS_IN_WORDS,
            "patience": assets.PATIENCE,
            "hashes": files.hashes,
        },
        "styles": files.add("site.css", assets.styles()),
        "script": files.add("site.js", assets.page_script()),
        "menu": pages.menu(demos),
    }
    version = fetch.digest(json.dumps(shell), *sorted((fetch.SITE / "templates").glob("*.html")))
    for sheet in sheets:
        (folder / f"{sheet.slug}.html").write_text(pages.whole_page(sheet, version=version, **shell), "utf-8")
    return version


def write_offline_copies(folder: Path, version: str) -> None:
    names = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))
    hashes = {name: assets.integrity((folder / name).read_bytes()) for name in names}
    worker = (interpreter.RUNTIME / output.SERVICE_WORKER).read_text("utf-8")
    (folder / output.SERVICE_WORKER).write_text(
        f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes)};\n{worker}', "utf-8"
    )
    # Without it, GitHub Pages drops the files whose names start with _. The zip's contents may be published too.
    (folder / ".nojekyll").touch()
    with zipfile.ZipFile(folder / pages.OFFLINE_ZIP, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in [*names, ".nojekyll"]:
            archive.write(folder / name, name)


def build(out: Path, url: str | None = None, faces: Path | None = None, only: Collection[str] = ()) -> None:
    """A build that fails leaves `out` as it was."""
    try:
        address = embed.site_address(url) if url else None
    except ValueError as reason:
        raise fetch.BuildError(f"--url: {reason}") from None
    output.read_record(out)  # The wrong folder is better refused before the wait.
    demos = course.find(only)
    fetch.checked.clear()
    with tempfile.TemporaryDirectory() as scratch:
        data, folder = Path(scratch) / "data", Path(scratch) / "site"
        folder.mkdir()
        lessons = course.supply_lessons(demos)
        course.supply_outline(demos)
        _gather_data(data, faces)
        shutil.copy(fetch.SITE / "docs" / "example.ipynb", folder)
        write_offline_copies(folder, _write_pages(folder, demos, lessons, data))
        if address:
            (folder / cartridge.FILENAME).write_bytes(cartridge.whole_course(address))
        output.install(folder, out)
    fetch.progress(f"Built {out}")
