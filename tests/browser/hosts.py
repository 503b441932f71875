"""`panel serve` and JupyterLab on loopback, each with the package on its path and no Node."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from neuronlab.ui.front_end import PACKAGE
from tests.browser.lab import Lab


@contextmanager
def hosting(folder, *command, package=PACKAGE, **environment):
    """Gives the server's address. `{port}` in the command stands for a free port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {"PYTHONPATH": str(package.parent), "PATH": str(folder)} | environment
    arguments = [sys.executable, "-m", *(str(part).format(port=port) for part in command)]
    with (folder / "log.txt").open("w") as log:
        server = subprocess.Popen(arguments, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        for _ in range(1200):
            assert server.poll() is None, (folder / "log.txt").read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        server.wait()


def served_app(folder, source, package=PACKAGE):
    (folder / "app.py").write_text(source)
    options = ("--address", "127.0.0.1", "--port", "{port}", "--allow-websocket-origin", "127.0.0.1:{port}")
    return hosting(folder, "panel", "serve", "app.py", *options, package=package)


@contextmanager
def in_jupyterlab(browser, folder, notebook, package=PACKAGE):
    """Gives a visitor who has the notebook open."""
    (folder / "example.ipynb").write_text(json.dumps(notebook))
    settings = folder / "settings" / "@jupyterlab" / "notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    options = (
        *("--ip=127.0.0.1", "--port={port}", "--no-browser", "--allow-root", "--IdentityProvider.token=test"),
        *("--LabApp.extension_manager=readonly", "--LabApp.news_url=", "--LabApp.expose_app_in_browser=True"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    )
    homes = {"HOME": str(folder), "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings")}
    with hosting(folder, "jupyterlab", *options, package=package, **homes) as address:
        lab = Hosted(browser, address, viewport={"width": 1500, "height": 1000})
        lab.page.goto(f"{address}lab/tree/example.ipynb?token=test")
        lab.page.get_by_text("| Idle").wait_for()
        yield lab
        lab.close()


class Hosted(Lab):
    """A visitor to a Panel server or a notebook. `frame` is one demo of the page."""

    def __init__(self, browser, address, **options):
        self._address = address
        super().__init__(browser, None, **options)

    def _note_request(self, request):
        if not request.url.startswith((self._address, "data:", "blob:")):
            self.faults.append(f"Contacted {request.url}")

    def demo(self, index=0):
        self.frame = self.page.locator("#stage").nth(index)
        self.frame.and_(self.page.locator("[data-state=live]")).wait_for(state="attached")
        return self.settle()

    def run_cell(self, index):
        """Returns its output."""
        cell = self.page.locator(".jp-CodeCell").nth(index)
        cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        return cell.locator(".jp-OutputArea")

    def settle(self):
        self.frame.evaluate(
            """(stage) => new Promise(function check(done) {
                stage.querySelector("#demo[data-pending]") ? setTimeout(check, 10, done) : done();
            })"""
        )
        return self
