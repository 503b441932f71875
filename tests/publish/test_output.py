"""What a build may touch in its folder, and what it leaves when it is stopped."""

import itertools
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from neuronlab.publish import fetch, output

FIRST_WORKER = Path(__file__).parents[1] / "samples" / "format-1" / "service-worker.txt"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and output.WORKSHOP not in file.parts]
    return {file.relative_to(folder).as_posix(): file.read_text("latin-1") for file in files}


def site(version):
    """Each page holds the name of the asset that it needs."""
    asset = f"assets/site.{version}.js"
    return {"index.html": asset, f"only-{version}.html": asset, asset: version, "service-worker.js": version}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path, out):
    return lambda version: output.install(write(tmp_path / version, site(version)), out)


def test_a_rebuild_removes_its_own_files_and_keeps_all_others(build, out):
    build("a")
    mine = {"CNAME": "x", "assets/syllabus.pdf": "x", "my-copy.html": site("a")["index.html"], "only-a.html": "edited"}
    write(out, mine)
    build("b")
    assert read(out) == site("b") | mine


@pytest.mark.parametrize("name", ["index.html", "service-worker.js", "only-b.html", "only-b.html/notes.txt"])
def test_a_file_in_the_way_is_named_and_nothing_changes(build, out, name):
    build("a")
    before = read(write(out, {name: "mine"}))
    with pytest.raises(fetch.BuildError, match=name.partition("/")[0]):
        build("b")
    assert read(out) == before


def test_a_folder_with_its_own_service_worker_is_not_a_build(out):
    with pytest.raises(fetch.BuildError, match="not a build"):
        output.read_record(write(out, {"service-worker.js": "mine", "assets/logo.png": "mine"}))


def test_a_folder_built_by_the_first_version_is_rebuilt_around_the_users_files(build, out):
    old = {name: text for name, text in site("a").items() if name != "service-worker.js"}
    worker = f'const VERSION = "a";\nconst FILES = {json.dumps(list(old))};\n{FIRST_WORKER.read_text()}'
    write(out, old | {"service-worker.js": worker, ".nojekyll": ""})
    with zipfile.ZipFile(out / "neuronlab-offline.zip", "w") as archive:
        for name, text in old.items():
            archive.writestr(name, text)
    with zipfile.ZipFile(out / "neuronlab.imscc", "w") as course:
        course.writestr(zipfile.ZipInfo("imsmanifest.xml"), "")
    mine = {"assets/syllabus.pdf": "x", "only-a.html": "edited"}
    write(out, mine)
    build("b")
    assert read(out) == site("b") | mine


@pytest.mark.parametrize("first_build", [True, False])
def test_a_build_stopped_at_any_step_leaves_whole_pages_and_a_folder_that_the_next_accepts(
    build, out, monkeypatch, first_build
):
    def stopping(action, steps_left):
        def act(*arguments):
            if next(steps_left) <= 0:
                raise KeyboardInterrupt
            return action(*arguments)

        return act

    for steps in itertools.count():
        output.install(write(out.with_name("empty"), {".nojekyll": ""}), out) if first_build else build("a")
        with monkeypatch.context() as patch:
            steps_left = itertools.count(steps, -1)
            for action in ("replace", "unlink"):
                patch.setattr(Path, action, stopping(getattr(Path, action), steps_left))
            try:
                build("b")
                break
            except KeyboardInterrupt:
                pass
        left = read(out)
        assert first_build or "index.html" in left
        assert {asset for name, asset in left.items() if name.endswith(".html")} <= left.keys()
        build("c")
        assert read(out) == site("c")
    assert steps > len(site("b"))


def test_builds_that_overlap_take_turns(build, out):
    with ThreadPoolExecutor() as builders:
        list(builders.map(build, "abcdef"))
    assert read(out) in [site(version) for version in "abcdef"]
