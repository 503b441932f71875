"""Builds the whole site."""

import json
import shutil
import stat
import tempfile
import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

from neuronlab.course import cartridge
from neuronlab.maths import bundled
from neuronlab.publish import assets, catalogue, course, datasets, fetch, interpreter, output, packs, pages, students
from neuronlab.publish.convert import convert
from neuronlab.ui import embed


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
    """Returns a name for this deployment."""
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
    sheets.append(pages.stand_in_sheet())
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
        app = _pack_script(at_start, converted[demo.slug].code)
        page_files[demo.slug]["app"] = files.add(f"{demo.slug}-app.js", app)
        # Apart from the code, since either changes without the other. The teachers' page has every lesson as data.
        if demo.page.files:
            page_files[demo.slug]["data"] = files.add("data-files.js", _pack_script(packs.data_files(demo, data)))
        if for_files:
            page_files[demo.slug]["readers"] = files.add("readers.js", _pack_script(for_files))
    if students.PAGE in page_files:
        page_files[students.PAGE]["companion"] = students.add_companion(files)
    return catalogue.write_pages(folder, sheets, page_files, files, pages.menu(demos))


def write_offline_copies(folder: Path, deployment: str) -> None:
    names = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))
    slugs = [name.removesuffix(".html") for name in names if name.endswith(".html")]
    # A page's text is among the assets too, and one page can stand in for all the others.
    kept = [name for name in names if not name.endswith(".html") and name != catalogue.FILE]
    hashes = {name: assets.integrity((folder / name).read_bytes()) for name in [*kept, f"{pages.STAND_IN}.html"]}
    constants = {"VERSION": deployment, "PAGES": slugs, "FILES": hashes}
    worker = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    worker += (interpreter.RUNTIME / output.SERVICE_WORKER).read_text("utf-8")
    (folder / output.SERVICE_WORKER).write_bytes(worker.encode())
    # Without it, GitHub Pages drops the files whose names start with _. The zip's contents may be published too.
    (folder / ".nojekyll").touch()
    with zipfile.ZipFile(folder / pages.OFFLINE_ZIP, "w") as archive:
        for name in [*names, ".nojekyll"]:
            entry = zipfile.ZipInfo(name)  # It has a fixed date.
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, (folder / name).read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=1)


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
    fetch.trim_cache()
    fetch.progress(f"Built {out}")
