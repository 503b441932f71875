"""The face readout and users' tables, small and large, through the page, the command and Python."""

import io
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import openpyxl
from PIL import Image

from neuronlab.core import train
from neuronlab.publish import site as publishing
from tests.benchmarks.figures import spread, table
from tests.benchmarks.interaction import open_lab
from tests.browser.lab import serving
from tests.browser.test_data_page import trained_on, upload
from tests.browser.test_faces_page import choose_many

TABLES = [(200, 5, "csv"), (20_000, 30, "csv"), (100_000, 30, "csv"), (200, 5, "xlsx"), (20_000, 30, "xlsx")]


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def made_up_table(rows, columns, kind):
    chance = np.random.default_rng(rows)
    X = chance.normal(size=(rows, columns - 1))
    labels = np.where(X @ chance.normal(size=columns - 1) + chance.normal(size=rows) > 0, "yes", "no").tolist()
    lines = [[*(f"c{i}" for i in range(1, columns)), "label"]]
    lines += [[*row, label] for row, label in zip((10 * X).round(2).tolist(), labels, strict=True)]
    if kind == "csv":
        return "\n".join(",".join(map(str, line)) for line in lines).encode()
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in lines:
        book.active.append(line)
    book.save(saved)
    return saved.getvalue()


def report_tables(browser, addresses, rounds):
    def on_page(setting, name, data, count):
        lab = open_lab(browser, addresses, setting, "data.html")
        taken = seconds(lambda: (upload(lab, name, data), trained_on(lab, count)))
        lab.close()
        return taken

    rows = []
    for count, columns, kind in TABLES:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / f"table.{kind}"
            file.write_bytes(data := made_up_table(count, columns, kind))
            repeats = range(rounds if len(data) < 1e6 or (count, kind) == (20_000, "csv") else 1)
            pages = [spread([on_page(way, file.name, data, count) for _ in repeats], 1) for way in ("http", "file")]
            command = [sys.executable, "-m", "neuronlab", "fit", file]
            fits = [seconds(subprocess.run, command, check=True, capture_output=True) for _ in repeats]
        rows.append([f"{count:,} × {columns}, {kind}", *pages, spread(fits, 1)])
    table("A table loaded and trained, baselines included (s)", ["Table", "http", "file", "`neuronlab fit`"], rows)


def write_caltech_sized_set(folder):
    """Noise, in Caltech-101's layout. The time to train does not depend on what the pictures show."""
    chance = np.random.default_rng(0)
    for category in ("Faces_easy", "other"):
        (folder / category).mkdir(parents=True)
        for index in range(435):
            picture = Image.fromarray(chance.integers(0, 256, (48, 48), dtype=np.uint8))
            picture.save(folder / category / f"image_{index:04}.jpg")


def report_faces(browser, addresses, rounds):
    def retrain(at, setting):
        lab = open_lab(browser, at, setting, "faces.html")
        lab.frame.wait_for_function("finished()")
        run = "timed(() => document.getElementById('run-button').click(), finished)"
        times = [lab.frame.evaluate(run) / 1000 for _ in range(rounds)]
        lab.close()
        return spread(times)

    def read_pictures(count):
        lab = open_lab(browser, addresses, "http", "faces.html#pictures=own")
        taken = seconds(
            lambda: (choose_many(lab, count), lab.frame.get_by_text(f"{count:,} pictures").first.wait_for())
        )
        lab.close()
        return f"{taken:.1f}"

    rows = [["Built-in, 160 × 625, 30 passes", retrain(addresses, "http")]]
    with tempfile.TemporaryDirectory() as scratch:
        write_caltech_sized_set(Path(scratch) / "pictures")
        publishing.build(Path(scratch) / "site", faces=Path(scratch) / "pictures", only=["faces"])
        with serving(Path(scratch) / "site") as large:
            rows += [[f"696 × 2,304, 30 passes, {way}", retrain(large, way)] for way in ("http", "frame", "file")]
    X = np.random.default_rng(0).normal(size=(696, 2304))
    in_python = [seconds(train, X, X[:, 0] > 0, "logistic", 0.001, 30, True, decay=0.144) for _ in range(rounds)]
    rows.append(["The same with `core.train`, on the host", spread(in_python)])
    rows += [[f"Reading {count:,} pictures of 900 × 900", read_pictures(count)] for count in (20, 2000)]
    table("The face readout (s)", ["Job", "Time"], rows)
