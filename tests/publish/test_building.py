import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from neuronlab import cli
from neuronlab.publish import fetch, prose, serve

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


def test_a_failed_download_leaves_nothing_in_the_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(fetch, "CACHE", tmp_path)
    with pytest.raises(ZeroDivisionError):
        fetch.cached("half", lambda folder: (folder / "file").write_text(str(1 / 0)))
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_named(tmp_path):
    with serve.server(tmp_path) as first, pytest.raises(fetch.BuildError, match="--port"):
        serve.server(tmp_path, first.server_port)


def test_the_wheel_builds_and_serves_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    out = tmp_path / "dist"
    out.mkdir()
    for name, text in {"service-worker.js": "", "gone.html": "neuronlabStarted", "CNAME": "kept"}.items():
        (out / name).write_text(text)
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
    assert {file.name for file in out.iterdir()} >= {"CNAME", "neuronlab.imscc", "neuronlab-offline.zip", ".nojekyll"}
    assert not (out / "gone.html").exists()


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
