"""Saves lean bytecode for every imported module. Compiling scatters the heap, and a tidy heap packs far smaller."""

import ast
import importlib.util
import marshal
import sys
from collections.abc import Callable
from pathlib import Path

# Marks bytecode as valid whatever its source says (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def drop_documentation(tree: ast.AST) -> None:
    """Beyond docstrings: the type hints of plain functions, and the help text of parameters."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if not any("register" in ast.unparse(decorator) for decorator in node.decorator_list):
                node.returns = None
                for argument in ast.walk(node.args):
                    if isinstance(argument, ast.arg):
                        argument.annotation = None
        elif isinstance(node, ast.keyword) and node.arg in ("help", "doc") and isinstance(node.value, ast.Constant):
            node.value.value = node.value.value and "-"


def save_bytecode(trim: Callable[[ast.AST, str], None] = lambda tree, source: None) -> None:
    for module in list(sys.modules.values()):
        source = str(getattr(module, "__file__", ""))
        if source.startswith("/python/") and source.endswith(".py"):
            tree = ast.parse(Path(source).read_bytes())
            trim(tree, source)
            drop_documentation(tree)
            target = Path(importlib.util.cache_from_source(source))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(HEADER + marshal.dumps(compile(tree, source, "exec", dont_inherit=True)))


if __name__ == "__main__":
    save_bytecode()
