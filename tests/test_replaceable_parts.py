"""A fourth rule and an eighth activation need one entry each in the core, and no other edit.

The entries go into a copy of the package, and the checks below run on that copy in a process of their own.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from neuronlab import cli
from neuronlab.core import train
from neuronlab.core.activations import sigmoid
from neuronlab.core.losses import squared_error
from neuronlab.core.rules import RULES, Rule
from neuronlab.demos.data.view import DOWNLOADS
from neuronlab.maths import bundled, datasets
from neuronlab.publish import course
from tests.demos.driver import Driver

SOFTSIGN = '"softsign": Activation("Softsign", lambda z: z / (1 + np.abs(z)), lambda z: 1 / (1 + np.abs(z)) ** 2),'
# The squared hinge: the delta rule, except that a sum past its target is left alone.
HINGE = """"hinge": Rule(
    "Squared hinge",
    lambda y, z: y - z if y * z < 1 else 0.0,
    lambda y, z: np.maximum(0.0, 1 - y * z) ** 2 / 2,
    recode=plus_or_minus,
),"""


def add_entry(file, table, entry):
    source, count = re.subn(rf"(?ms)^({table} = \{{.*?)^\}}", rf"\1{entry}\n}}", file.read_text("utf-8"))
    assert count == 1
    file.write_text(source, "utf-8")


def test_a_new_rule_and_a_new_activation_give_working_pages(tmp_path):
    root, copy = Path(__file__).parents[1], tmp_path / "py" / "neuronlab"
    shutil.copytree(root / "py" / "neuronlab", copy, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(root / "site", tmp_path / "site", ignore=shutil.ignore_patterns("node_modules"))
    add_entry(copy / "core" / "activations.py", "ACTIVATIONS", SOFTSIGN)
    add_entry(copy / "core" / "rules.py", "RULES", HINGE)
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", "-o", "python_functions=check_*", "-o", "pythonpath="]
    checks = subprocess.run(
        [sys.executable, "-m", "pytest", __file__, *options],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(copy.parent), str(root)])},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert checks.returncode == 0, checks.stdout + checks.stderr


def offering(slug, old):
    """The page's fields that offer all of these options."""
    fields = course.load(slug).module.State.fields()
    return [name for name, field in fields.items() if name != "task" and old <= set(getattr(field, "options", ()))]


@pytest.mark.parametrize(
    ("old", "new", "label", "pages"),
    [
        ({"step", "gelu"}, "softsign", "Softsign", {"perceptron", "boundary", "tuning", "activations"}),
        ({"perceptron", "delta"}, "hinge", "hinge", {"training", "data"}),
    ],
)
def check_every_view_of_every_page_that_offers_the_others(old, new, label, pages):
    shown_on = set()
    for slug in course.slugs():
        views = getattr(course.load(slug).module.State.fields().get("view"), "options", [""])
        for name, view in product(offering(slug, old), views):
            demo = Driver(slug, f"view={view}" if view else "").set(**{name: new}).work()
            assert demo.problems == []
            assert f"{name}={new}" in demo.state.link()
            assert not re.search(r"\b(nan|None)\b", demo.text)
            if label in demo.text:
                shown_on.add(slug)
    assert shown_on >= pages


@pytest.mark.parametrize(
    ("slug", "link", "readout", "expected"),
    [
        ("perceptron", "threshold=1", "output", 3 / 4),
        ("boundary", "w1=1&w2=1&b=0&x1=1&x2=2", "output", 3 / 4),
        ("tuning", "angle=60", "response", 0.5 / 1.5),
        ("activations", "x=3", "output", 3 / 4),
        ("activations", "x=1", "slope", 1 / 4),
    ],
)
def check_the_pages_compute_with_the_new_activation(slug, link, readout, expected):
    assert Driver(slug, f"g=softsign&{link}").read(readout) == pytest.approx(expected, abs=0.005)


def check_the_new_activation_has_a_row_and_an_overlay():
    demo = Driver("activations").call("overlay_all")
    assert "Overlay Softsign" in demo.markup
    assert any(np.isclose(max(layer.get("y", ()), default=0), 5 / 6) for layer in demo.layers("outputs"))


def check_the_new_rule_learns_alone_and_beside_the_others():
    assert train([[2, -1]], [0], "hinge", passes=1).w == pytest.approx([-0.2, 0.1])
    X, y = datasets.two_clouds(gap=0.6)
    assert (train(X, y, "hinge").output(X) == y).all()
    alone = Driver("training", "rule=hinge&data=own&points=1,0.5,1;1,0.5,1&start=zero&at=2")
    assert "Δb = 0.1 × 0.775 = 0.0775" in alone.text
    assert "Squared hinge got the ● at (1, 0.5) right" in alone.text
    assert Driver("training", "at=77").markup.count('class="lane"') == 4


def check_the_new_rule_is_watched_for_divergence():
    assert "Squared hinge diverged" in Driver("training", "rule=hinge&data=xor&eta=1&at=5000").work().text


@pytest.mark.parametrize("link", ["rule=hinge&at=5000", "at=5000"])
@pytest.mark.parametrize("error", [lambda y, z: z - y, lambda y, z: sigmoid(z) - y])
def check_a_rule_with_the_wrong_sign_is_reported(link, error, monkeypatch):
    monkeypatch.setitem(RULES, "hinge", Rule("Backwards", error, squared_error))
    assert "Backwards diverged" in Driver("training", link).work().text


def check_the_new_rule_fits_a_table(capsys):
    assert cli.main(["fit", str(bundled.path("iris.csv")), "--classes", "setosa", "virginica", "--rule", "hinge"]) == 0
    assert json.loads(capsys.readouterr().out)["heldout"] >= 0.9
    demo = Driver("data", "rule=hinge").work()
    assert demo.read("heldout") >= 90
    for what in DOWNLOADS:
        assert demo.call("download", what).work().state.browser.requests.pop()[0] == "download"
