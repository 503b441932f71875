"""Runs warm_up.py, and saves the libraries' bytecode without what the snapshot can do without."""

import ast
import importlib
import sys
from types import CodeType

from neuronlab.publish.guest.compile_imported import save_bytecode

# A page asks no more of these than warm_up.py does, so a function that it does not call needs no body.
ONLY_AS_CALLED = ("/python/panel/", "/python/bokeh/", "/python/param/reactive.py")
LEFT_OUT = "raise NotImplementedError('This function is left out of the browser\\'s Python: see guest/compile_used.py')"
called: set[tuple[str, str]] = set()


def note_call(code: CodeType, _offset: int) -> object:
    called.add((code.co_filename, code.co_name))
    return sys.monitoring.DISABLE


def is_needless(source: str, function: str) -> bool:
    # Python itself may call a special method at any time.
    is_special = function.endswith("__") and function != "__init__"
    return source.startswith(ONLY_AS_CALLED) and (source, function) not in called and not is_special


def trim(tree: ast.AST, source: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and is_needless(source, node.name):
            node.body = ast.parse(LEFT_OUT).body
    # Tables of line numbers pack badly. A traceback still names the library's file and function.
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)


sys.monitoring.use_tool_id(sys.monitoring.COVERAGE_ID, __name__)
sys.monitoring.register_callback(sys.monitoring.COVERAGE_ID, sys.monitoring.events.PY_START, note_call)
sys.monitoring.set_events(sys.monitoring.COVERAGE_ID, sys.monitoring.events.PY_START)
importlib.import_module("neuronlab.publish.guest.warm_up")
save_bytecode(trim)
