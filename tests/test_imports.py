"""Imports run one way, and the core needs NumPy alone."""

import ast
import sys

import pytest

from neuronlab.ui.front_end import PACKAGE

LAYERS = ["core", "maths", "training", "tables", "ui", "course", "demos", "publish"]
MAY_IMPORT = {layer: set(LAYERS[:place]) for place, layer in enumerate(LAYERS)}


def imported(layer):
    for file in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_every_package_has_a_rule():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    assert {parts[1] for parts in imported(layer) if parts[0] == "neuronlab"} <= {layer, *MAY_IMPORT[layer]}


@pytest.mark.parametrize("layer", ["core", "maths", "training"])
def test_the_formulas_need_numpy_alone(layer):
    assert {parts[0] for parts in imported(layer)} - sys.stdlib_module_names == {"neuronlab", "numpy"}
