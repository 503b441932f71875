"""A server that can be told to give the wrong thing."""

import io
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.lab import UnderSubPath, serving

LINK = "tuning.html#angle=60"
DAMAGE = {
    "missing": lambda data: None,
    "cut short": lambda data: data[: len(data) // 2],
    "a block page": lambda data: b"<!doctype html><html><h1>Blocked by your school</h1></html>",
    "altered": lambda data: data.replace(b"{", b"{window.ranAltered=true;", 1),
}


class Wrong(dict):
    def __init__(self):
        self.asked = []


@contextmanager
def unreliable(folder, cache_control="max-age=600"):
    """Serves as GitHub Pages does, but for `wrong`: by a file's name, other bytes, None, or an event to wait for."""
    wrong = Wrong()

    class Handler(UnderSubPath):
        def send_head(self):
            name = Path(urlsplit(self.path).path).name
            wrong.asked.append(name)
            answer = wrong.get(name, "right")
            if isinstance(answer, threading.Event):
                answer.wait()
            if answer is None:
                return self.send_error(404)
            if not isinstance(answer, bytes):
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            return io.BytesIO(answer)

        def send_header(self, keyword, value):
            super().send_header(keyword, cache_control if keyword == "Cache-Control" else value)

    with serving(folder, Handler) as addresses:
        yield addresses, wrong


def asset(folder, pattern):
    return max(folder.glob(f"assets/{pattern}"), key=lambda file: file.stat().st_size)


def assert_comes_alive(lab):
    expect(lab.frame.locator("html[data-state=live]")).to_be_attached(timeout=30_000)
    expect(lab.button("Try again")).to_have_count(0, timeout=30_000)
    assert lab.live().read("response") == 0.5
    lab.faults.clear()
