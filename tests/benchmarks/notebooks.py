"""A demo as a Panel object: in JupyterLab, under `panel serve`, and from Python alone."""

import json
import tempfile
from pathlib import Path
from statistics import median

import neuronlab
from neuronlab.ui.front_end import SITE
from tests.benchmarks.figures import spread, table
from tests.benchmarks.interaction import INPUTS, RATE, TOOLS, delays
from tests.benchmarks.real_data import seconds
from tests.browser.hosts import Hosted, in_jupyterlab, served_app

# Each demo's settings, and the slider to move.
CASES = {
    "perceptron": ({}, "w1"),
    "tuning": ({}, "angle"),
    "training": ({"rule": "all", "data": "xor", "speed": "max"}, "eta"),
    "network": ({"layers": (4, 2), "speed": "max"}, "eta"),
}
SERVED = f"""
import panel as pn
import neuronlab

name = pn.state.session_args["demo"][0].decode()
neuronlab.demo(name, **{CASES}[name][0]).servable()
"""


def once_shown(lab, slug, rounds):
    """Input to painted result, and the rate of training."""
    settings, name = CASES[slug]
    lab.page.evaluate(f"() => {{{TOOLS}}}")
    lab.frame.evaluate("(stage) => void (window.demo = window.watched = stage.querySelector('#demo'))")
    lab.frame.scroll_into_view_if_needed()
    inputs = delays(lab.page.evaluate(INPUTS, [10 * rounds, f"[type=range][name={name}]"]))
    if "speed" not in settings:
        return [inputs, "", ""]
    lab.press("Run")
    examples, pictures = zip(*(lab.page.evaluate(RATE, 2) for _ in range(rounds)), strict=True)
    lab.press("Pause")
    return [inputs, spread(examples, 0), spread(pictures, 0)]


def in_notebook(browser, folder, rounds):
    notebook = json.loads((SITE / "docs" / "example.ipynb").read_text("utf-8"))
    sources = [f"import neuronlab; neuronlab.demo({slug!r}, **{settings})" for slug, (settings, _) in CASES.items()]
    notebook["cells"] = [notebook["cells"][-1] | {"id": f"c{i}", "source": text} for i, text in enumerate(sources)]
    with in_jupyterlab(browser, folder, notebook) as lab:
        for index, slug in enumerate(CASES):
            shown = seconds(lambda cell: (lab.run_cell(cell), lab.demo(cell)), index)
            yield [slug, "JupyterLab", f"{shown:.1f}", *once_shown(lab, slug, rounds)]


def served(browser, folder, rounds):
    with served_app(folder, SERVED) as address:
        lab = Hosted(browser, address)
        for slug in CASES:
            shown = seconds(lambda link: (lab.page.goto(link), lab.demo()), f"{address}app?demo={slug}")
            yield [slug, "`panel serve`", f"{shown:.1f}", *once_shown(lab, slug, rounds)]
        lab.close()


def from_python(rounds):
    for slug, (settings, name) in CASES.items():
        made = seconds(neuronlab.demo, slug, **settings)
        state = neuronlab.demo(slug, **settings).state
        times = [1000 * seconds(setattr, state, name, 1 / k) for k in range(2, 2 + 10 * rounds)]
        yield [slug, "Python", f"{made:.2f}", f"{median(times):.0f}", "", ""]


def report(browser, rounds):
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        rows = [*in_notebook(browser, Path(one), rounds), *served(browser, Path(other), rounds), *from_python(rounds)]
    heads = ["Demo", "Through", "Shown after (s)", "Input (ms)", "Examples a second", "Pictures a second"]
    table("Demos as Panel objects", heads, rows)
