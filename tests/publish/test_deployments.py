"""A deployment changes only the files whose sources changed."""

import re
import shutil

import pytest

from neuronlab.publish import fetch, interpreter
from tests.publish.copies import build_copy, copy_sources, reword

LISTS = {"catalogue.js", "stand-in.html", "service-worker.js", "neuronlab-offline.zip"}
EXTRA_PLOT = '        from neuronlab.ui.chart import Axis as A; self.chart("extra", A("x", 0, 1), A("y", 0, 1)).line()'


def changed(before, after):
    """The files' names, without their hashes."""
    return {re.sub(r"\.\w{12}\.", ".", name) for name in after if after[name] != before.get(name)}


@pytest.mark.sample(0)
def test_a_reworded_lesson_and_an_edited_demo_change_only_their_own_files(tmp_path):
    sources, only = copy_sources(tmp_path), ("--only", "boundary", "tuning", "descent", "teach")
    before = build_copy(sources, *only)
    reword(sources, "tuning")
    # A new layer of a plot takes Bokeh's ids, and the later pages are made after it.
    view = sources / "py/neuronlab/demos/boundary/view.py"
    edited, count = re.subn(r"(super\(\).__init__\(state\)\n)", rf"\1{EXTRA_PLOT}\n", view.read_text("utf-8"))
    assert count == 1
    view.write_text(edited, "utf-8")
    own = {"tuning.html", "assets/tuning.js", "boundary.html", "assets/boundary.js", "assets/boundary-app.js"}
    for_the_cartridge = {"teach.html", "assets/data-files.js"}
    assert changed(before, build_copy(sources, *only)) == own | for_the_cartridge | LISTS


@pytest.mark.sample(0)
def test_two_machines_build_the_same_bytes(tmp_path):
    downloads = [fetch.node_modules().parent, fetch.wheel(interpreter.NUMPY).parent]

    def build_on(machine, umask, **environment):
        cache = tmp_path / machine / "cache"
        for folder in downloads:  # They are pinned by their hashes.
            shutil.copytree(folder, cache / folder.name, symlinks=True)
        sources = copy_sources(tmp_path / machine)
        return build_copy(sources, "--url", "a.example/b", umask=umask, NEURONLAB_CACHE=str(cache), **environment)

    first = build_on("one", 0o022, PYTHONHASHSEED="1", TZ="UTC", PYTHONDONTWRITEBYTECODE="1")
    second = build_on("another/by a longer path", 0o077, PYTHONHASHSEED="2", TZ="Asia/Tokyo", LANG="de_DE.UTF-8")
    assert (changed(first, second), first.keys()) == (set(), second.keys())
