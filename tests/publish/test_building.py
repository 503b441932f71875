import os
import runpy
import shutil
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import nullcontext
from pathlib import Path

import pytest

from neuronlab import cli
from neuronlab.publish import fetch, interpreter, prose, serve

ROOT = Path(__file__).parents[2]


def test_a_folder_of_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "thesis.html").write_text("mine")
    assert cli.main(["build", "--out", str(tmp_path)]) == 2
    assert "not a build of this site" in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.html"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--url", "http://localhost/"], "--url"),
        (["--only", "nothing"], "no demo called"),
        (["--faces", "/absent"], "absent"),
    ],
)
def test_a_bad_option_is_named(tmp_path, capsys, options, cause):
    assert cli.main(["build", "--out", str(tmp_path / "site"), *options]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(fetch.BuildError, match="`node`, which is not on PATH"):
        fetch.run("Bundling", ["node"])


@pytest.fixture
def cache(monkeypatch, tmp_path):
    monkeypatch.setattr(fetch, "CACHE", tmp_path)
    return tmp_path


def test_a_failed_download_leaves_nothing_in_the_cache(cache):
    with pytest.raises(ZeroDivisionError):
        fetch.cached("half", lambda folder: (folder / "file").write_text(str(1 / 0)))
    assert [file.name for file in cache.iterdir()] == ["lock"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_text("who"),
        lambda file: file.write_text("WHOLE"),
        lambda file: file.unlink(),
        lambda file: file.with_name("extra").touch(),
        lambda file: file.with_name(fetch.SEAL).unlink(),
    ],
)
def test_a_cached_folder_is_made_again_only_if_it_has_changed(cache, damage):
    made = []

    def next_build():
        fetch.checked.clear()
        return fetch.cached("thing", lambda folder: made.append((folder / "file").write_text("whole")))

    assert next_build() == next_build()
    assert len(made) == 1
    damage(cache / "thing" / "file")
    assert [(file.name, file.read_text()) for file in next_build().glob("[!.]*")] == [("file", "whole")]


def test_the_cache_drops_what_has_gone_unused_longest_but_nothing_in_use_or_foreign(cache, monkeypatch):
    def use(name):
        return fetch.cached(name, lambda folder: (folder / "file").write_bytes(bytes(1000)))

    def left_under(limit):
        monkeypatch.setattr(fetch, "CACHE_LIMIT", limit)
        fetch.trim_cache()
        return {folder.name for folder in cache.iterdir()} - {"lock"}

    for name in ("mine", "making-killed"):
        (cache / name).mkdir()
    folders = [use("newer"), use("older"), use("wanted again"), cache / "mine", cache / "making-killed"]
    for days, folder in enumerate(folders, 1):
        os.utime(folder, (time.time() - days * 86400,) * 2)
    use("wanted again")
    assert left_under(2500) == {"wanted again", "newer", "mine"}
    assert left_under(0) == {"wanted again", "mine"}


def test_ctrl_c_ends_a_build_with_no_traceback(tmp_path):
    command = [sys.executable, "-m", "neuronlab", "build", "--out", tmp_path / "site"]
    listening = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=ROOT / "py", stderr=subprocess.PIPE, text=True, **listening) as build:
        build.stderr.readline()
        build.send_signal(signal.SIGINT)
        assert build.stderr.read() == "neuronlab: Stopped.\n"
    assert (build.returncode, list(tmp_path.iterdir())) == (130, [])


@pytest.mark.parametrize(
    ("version", "command", "accepted"),
    [
        ("v18.20.4", "build", False),
        ("v20.9.0", "build", True),
        ("v20.9.0", "test", False),
        ("v20.19.0", "test", True),
        ("v22.11.0", "test", False),
        ("v24.0.0", "test", True),
    ],
)
def test_a_node_that_is_too_old_is_named(monkeypatch, version, command, accepted):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 0, version + "\n"))
    with nullcontext() if accepted else pytest.raises(SystemExit, match=version):
        runpy.run_path(str(ROOT / "build.py"))["check_node"](command)


def test_a_port_in_use_is_named(tmp_path):
    with serve.server(tmp_path) as first, pytest.raises(fetch.BuildError, match="--port"):
        serve.server(tmp_path, first.server_port)


def test_the_wheel_builds_and_serves_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    out = tmp_path / "dist"
    command = [
        sys.executable,
        "-m",
        "neuronlab",
        "serve",
        "--port",
        "0",
        "--only",
        "perceptron",
        "--url",
        "a.example/b",
    ]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[4]
            page = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}perceptron.html").read()
        finally:
            server.terminate()
    assert b'data-readout="sum">4<' in page
    assert {file.name for file in out.iterdir()} >= {"neuronlab.imscc", "neuronlab-offline.zip", ".nojekyll"}
    assert (tmp_path / "installed/neuronlab/maths/data/faces.npz").is_file()


def test_lessons_get_mathml_source_and_questions():
    html = prose.render(
        "Let $x_1$ be.\n\n@source core.activations.relu\n\n?? Why *so*?\nBecause.\n\n[guide](guide.md#top)"
    )
    assert "<msub><mi>x</mi><mn>1</mn></msub>" in html
    assert "maximum" in html
    assert "<summary>Why <em>so</em>?</summary><p>Because.</p>" in html
    assert 'href="guide.html#top"' in html


def test_source_that_is_not_there_fails_the_build():
    with pytest.raises(fetch.BuildError, match=r"core\.activations\.absent"):
        prose.render("@source core.activations.absent")


def test_a_demo_of_one_module_is_no_source_of_the_snapshot(tmp_path):
    shared = ["core/neuron.py", "demos/__init__.py", "launch.py"]
    for name in [*shared, "demos/squash.py", "demos/tuning/view.py", "publish/site.py"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert interpreter.shared_sources(tmp_path) == [tmp_path / name for name in shared]
