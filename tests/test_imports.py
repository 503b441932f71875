"""Imports run one way, and the core needs NumPy alone."""

import ast
import sys

import pytest

from neuronlab.publish.fetch import PACKAGE

MAY_IMPORT = {
    "core": set(),
    "tables": {"core"},
    "ui": {"core"},
    "cartridge": {"core", "ui"},
    "demos": {"core", "tables", "ui", "cartridge"},
    "publish": {"core", "tables", "ui", "cartridge", "demos"},
}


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


def test_the_core_needs_numpy_alone():
    assert {parts[0] for parts in imported("core")} - sys.stdlib_module_names == {"neuronlab", "numpy"}
