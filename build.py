"""From a clone: python3 build.py [serve | test | bench | pictures] [options]. Alone, it builds dist/.

This file only prepares an environment with the pinned packages, and hands over. It must run on an old Python too.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MODULES = {"test": "tests.check", "bench": "tests.benchmarks", "pictures": "tests.pictures"}


def recent_python() -> str:
    check = "import sys; sys.exit(sys.version_info < (3, 12))"
    for name in (sys.executable, "python3", "python3.14", "python3.13", "python3.12"):
        # In the checkout, where .python-version applies.
        if shutil.which(name) and subprocess.run([name, "-c", check], cwd=ROOT, capture_output=True).returncode == 0:
            return name
    sys.exit(f"Neuron Lab needs Python 3.12 or later on PATH, and this is {sys.version.split()[0]}.")


def check_node(command: str) -> None:
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        sys.exit("Neuron Lab needs Node 20 or later, with npm, on PATH.")
    found = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    version = tuple(int(number) for number in re.findall(r"\d+", found))
    if version < (20,):
        sys.exit(f"Neuron Lab needs Node 20 or later, and this is {found}.")
    if command == "test" and not ((20, 19) <= version < (21,) or version >= (22, 12)):
        sys.exit(f"The tests' linter needs Node 20.19, or 22.12 or later, and this is {found}.")


def prepare() -> None:
    requirements = ROOT / "requirements.txt"
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(requirements.read_bytes()).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Installing the pinned Python packages into .venv (once; about a minute)", flush=True)
    if subprocess.run([recent_python(), "-m", "venv", "--clear", str(ENVIRONMENT)], cwd=ROOT).returncode:
        sys.exit("Could not make a virtual environment. On Debian and Ubuntu, install python3-venv.")
    install = [str(PYTHON), "-m", "pip", "install", "--require-hashes", "--no-deps", "-r", str(requirements)]
    # pip writes in the system's own encoding, which on Windows is seldom UTF-8.
    with subprocess.Popen(install, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace") as pip:
        said = []
        for line in pip.stdout or ():
            said.append(line)
            print("." * line.startswith("Collecting"), end="", flush=True)
    print()
    if pip.returncode:
        sys.exit(f"{''.join(said[-15:])}\npip could not install requirements.txt. Its reason is above.")
    stamp.touch()


def main() -> int:
    arguments = sys.argv[1:]
    command = arguments.pop(0) if arguments and not arguments[0].startswith("-") else "build"
    if command not in ("build", "serve", *MODULES):
        sys.exit(f"There is no command called {command}: use serve, {', '.join(MODULES)}, or none to build.")
    check_node(command)
    program = [MODULES[command]] if command in MODULES else ["neuronlab", command, "--out", str(ROOT / "dist")]
    paths = os.pathsep.join([str(ROOT / "py"), str(ROOT)])
    try:
        prepare()
        return subprocess.call([str(PYTHON), "-P", "-m", *program, *arguments], env={**os.environ, "PYTHONPATH": paths})
    except KeyboardInterrupt:
        return 0 if command == "serve" else 130


if __name__ == "__main__":
    sys.exit(main())
