"""The baseline: a seven-slider, one-plot app as `panel convert --to pyodide-worker` writes it.

Only its addresses change: every file comes from loopback, and its wheels, without JavaScript and tests, go to
`loadPackage`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import bokeh
import panel

from neuronlab.publish import fetch, interpreter

APP = """
import numpy as np
import panel as pn
from bokeh.plotting import figure

pn.extension()
names = ["x1", "x2", "x3", "w1", "w2", "w3", "threshold"]
sliders = [pn.widgets.FloatSlider(name=name, start=-10, end=10, value=1) for name in names]
plot = figure(height=300)
line = plot.line(x=[0, 1], y=[0, 1])
total = pn.pane.HTML("sum 3", name="total")

def update(_):
    values = np.array([slider.value for slider in sliders])
    line.data_source.data = {"x": [0, 1], "y": [0, values[:3] @ values[3:6]]}
    total.object = f"sum {values[:3] @ values[3:6]:g}"

for slider in sliders:
    slider.param.watch(update, "value")
pn.Column(*sliders, plot, total).servable()
"""
WHEELS = (
    *("bokeh", "panel", "param", "pyviz_comms", "jinja2", "markupsafe", "pyyaml", "packaging", "narwhals"),
    *(
        "typing_extensions",
        "xyzservices",
        "markdown",
        "markdown-it-py",
        "mdit-py-plugins",
        "mdurl",
        "linkify-it-py",
        "tqdm",
    ),
)
# Moves a slider as soon as Python is attached, and notes when the readout has followed.
TIMER = """
const timer = setInterval(() => {
  const models = [...(window.jsdoc?.all_models ?? [])];
  const slider = models.find((model) => model.type.endsWith("Slider"));
  if (slider) slider.value = 2;
  if (models.some((model) => model.text === "sum 4")) [window.answeredAt] = [performance.now(), clearInterval(timer)];
}, 10);
"""


def _write_wheel(target, files):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, read in files:
            parts, suffix = set(Path(name).parts), Path(name).suffix
            javascript = suffix in (".js", ".map", ".ts", ".mjs") and not parts & {"_templates", "pyviz_comms"}
            if not (javascript or suffix == ".pyc" or parts & {"tests", "bundled", "static", ".."} or "linux" in name):
                wheel.writestr(name, read())


def _wheels(folder):
    numpy = fetch.wheel(interpreter.NUMPY)
    with zipfile.ZipFile(numpy) as source:
        _write_wheel(folder / numpy.name, [(name, lambda name=name: source.read(name)) for name in source.namelist()])
    for name in WHEELS:
        target = folder / f"{name.replace('-', '_')}-{metadata.version(name)}-py3-none-any.whl"
        _write_wheel(target, [(file.as_posix(), file.read_binary) for file in metadata.files(name)])
    return sorted(f"./{file.name}" for file in folder.glob("*.whl"))


def _rewrite(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text("utf-8"), flags=re.DOTALL)
    assert count, f"panel convert no longer writes {pattern}"
    file.write_text(text, "utf-8")


def _make(folder):
    fetch.progress("Building the stock baseline")
    (folder / "stock.py").write_text(APP)
    command = [sys.executable, "-m", "panel", "convert", "stock.py", "--to", "pyodide-worker", "--out", "."]
    subprocess.run(command, cwd=folder, env=os.environ | {"PANEL_CDN_ROOT": "./cdn/"}, check=True, capture_output=True)
    shutil.copytree(interpreter.pyodide(), folder / "pyodide")
    shutil.copytree(Path(bokeh.__file__).parent / "server/static/js", folder / "bokeh")
    shutil.copytree(Path(panel.__file__).parent / "dist", folder / f"cdn/{panel.__version__}/dist")
    page, worker = folder / "stock.html", folder / "stock.js"
    _rewrite(page, r"https://cdn\.bokeh\.org/bokeh/release/([a-z-]+)-[\d.]+\.min\.js", r"bokeh/\1.min.js")
    _rewrite(worker, r'from "https:[^"]+"', 'from "./pyodide/pyodide.mjs"')
    _rewrite(worker, r"loadPyodide\(\)", 'loadPyodide({env: {PANEL_CDN_ROOT: "./cdn/"}})')
    wheels = f"{json.dumps(_wheels(folder))}.map((name) => new URL(name, location).href)"
    _rewrite(worker, r'loadPackage\("micropip"\)', f"loadPackage({wheels})")
    _rewrite(worker, r"`\s+import micropip.*?`", "`pass`")


def folder():
    return fetch.cached(f"stock-{fetch.digest(Path(__file__), interpreter.library().name)}", _make)
