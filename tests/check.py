"""python3 build.py test [pytest's options]: the linters, the type checker, a build, and every test."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from neuronlab.publish import fetch
from tests.browser.lab import chromium_on_path

ROOT = Path(__file__).parents[1]
PYTHON = [sys.executable, "-m"]


def passes(*command):
    return subprocess.run(command, cwd=ROOT).returncode == 0


def run(name, command):
    fetch.progress(f"Running {name}")
    if not passes(*command):
        sys.exit(f"Stopped: {name} failed.")


def ensure_chromium():
    if chromium_on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    fetch.progress("Installing Chromium")
    if passes(*PYTHON, "playwright", "install", "chromium"):
        return
    if shutil.which("apt-get"):
        fetch.progress("Playwright's download is out of reach, so trying the system's package")
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        if passes(*apt, "update") and passes(*apt, "install", "-y", "chromium"):
            return
    sys.exit("The tests need Chromium, and it could not be installed. Install it so that `chromium` is on PATH.")


def main():
    oxlint = fetch.node_modules(dev=True) / "oxlint" / "bin" / "oxlint"
    checks = {
        "ruff": [*PYTHON, "ruff", "check"],
        "ruff format": [*PYTHON, "ruff", "format", "--check"],
        "oxlint": ["node", oxlint, "--config", "site/.oxlintrc.json", "--deny-warnings", "site/runtime"],
        "mypy": [*PYTHON, "mypy"],
    }
    # The build keeps only one core busy.
    with ThreadPoolExecutor() as threads:
        building = threads.submit(run, "the build", [*PYTHON, "neuronlab", "build", "--out", "dist"])
        ensure_chromium()
        for name, command in checks.items():
            run(name, command)
        building.result()
    run("pytest", [*PYTHON, "pytest", "-q", "-n", "2", "--dist", "worksteal", "--site=dist", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except fetch.BuildError as error:
        sys.exit(str(error))
