"""Builds a copy of the sources, which a test may edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_sources(folder):
    for name in ("py", "site"):
        unwanted = shutil.ignore_patterns("__pycache__", "node_modules")
        shutil.copytree(ROOT / name, folder / name, ignore=unwanted, copy_function=shutil.copyfile)
    return folder


def reword(sources, slug):
    with (sources / "site" / "lessons" / f"{slug}.md").open("a", encoding="utf-8") as lesson:
        lesson.write("\nOne more sentence.\n")


def build_copy(sources, *options, umask=-1, **environment):
    """Returns the contents of each file of the site."""
    out = sources / "dist"
    command = [sys.executable, "-m", "neuronlab", "build", "--out", out, *options]
    environment = os.environ | {"PYTHONPATH": str(sources / "py"), **environment}
    subprocess.run(command, cwd=sources, env=environment, umask=umask, check=True)
    files = [file for file in [*out.glob("*"), *out.glob("assets/*")] if file.is_file()]
    return {file.relative_to(out).as_posix(): file.read_bytes() for file in files}
