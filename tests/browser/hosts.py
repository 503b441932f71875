"""`panel serve` and JupyterLab on loopback, each with the package on its path and no Node."""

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

    def settle(self):
        self.frame.evaluate(
            """(stage) => new Promise(function check(done) {
                stage.querySelector("#demo[data-pending]") ? setTimeout(check, 10, done) : done();
            })"""
        )
        return self
