"""What the offline copy costs, and what a returning student downloads after a lesson is reworded."""

import shutil
import tempfile
from pathlib import Path

from tests.benchmarks.figures import table
from tests.benchmarks.network import Line
from tests.benchmarks.startup import Profile
from tests.browser.lab import Lab, serving
from tests.publish.copies import build_copy, copy_sources, reword

PAGE = "perceptron"
HAS_ONE_WHOLE_COPY = """async (older) => {
    const isDone = async (names) => names.length === 1 && names[0] !== older && (await caches.match("stand-in.html"));
    while (!(await isDone(await caches.keys()))) await new Promise((on) => setTimeout(on, 100));
    return (await caches.keys())[0];
}"""


def report(playwright, site):
    line = Line()

    class Handler(line.handler()):
        """The worst case for caches: a browser must ask before each use, and is always sent the whole file."""

        def send_header(self, keyword, value):
            if keyword != "Last-Modified":
                super().send_header(keyword, "no-cache" if keyword == "Cache-Control" else value)

    with tempfile.TemporaryDirectory() as scratch:
        sources = copy_sources(Path(scratch) / "sources")
        folder = shutil.copytree(site, sources / "dist")
        with serving(folder, Handler) as addresses:

            def visit(name, older_copy=None):
                line.bytes_sent = 0
                lab = Lab(Profile(playwright, Path(scratch) / "profile"), addresses).open(f"{PAGE}.html")
                until_live = line.bytes_sent
                copy = lab.frame.evaluate(HAS_ONE_WHOLE_COPY, older_copy)
                lab.close()
                sizes = until_live, line.bytes_sent - until_live, line.bytes_sent
                rows.append([name, *(f"{size / 1e6:.2f}" for size in sizes)])
                return copy

            rows = []
            copy = visit("First visit")
            reword(sources, PAGE)
            build_copy(sources)
            visit("After its lesson is reworded", copy)
    table(f"Sent for {PAGE}.html (MB)", ["Visit", "Until live", "Then, for the offline copy", "In all"], rows)
