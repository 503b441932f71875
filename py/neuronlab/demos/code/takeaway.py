"""A student's functions as a script and as a notebook. Each is followed by a call of its example."""

import ast
import json
import warnings
from collections.abc import Sequence
from typing import NamedTuple

from neuronlab.demos.code import words
from neuronlab.demos.code.checking.values import spell
from neuronlab.demos.code.tasks import Write

IMPORTS = "import math\n\nimport numpy as np"
GIVEN_FIRES = "def fires(x, w, threshold):\n    return int(np.dot(x, w) >= threshold)"
TAKING_LISTS = """\
def taking_lists(function):
    # Turns lists into NumPy arrays on their way in, as the check does.
    def as_array(value):
        return np.array(value, dtype=float) if isinstance(value, (list, tuple)) else value

    return lambda *values, **named: function(*map(as_array, values), **{key: as_array(named[key]) for key in named})

"""


class Piece(NamedTuple):
    task: Write
    source: str
    # An unfinished one is kept as comments, so that it cannot stop the others.
    is_live: bool


def _commented(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.splitlines())


def _parsed(source: str) -> ast.Module | None:
    """None if Python cannot read it. Nothing is run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", dont_inherit=True)
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _taking_lists(source: str, program: ast.Module, name: str) -> str:
    """The examples are written with lists, so students' own calls are too, but their function was promised arrays."""
    defined = [one for one in program.body if isinstance(one, ast.FunctionDef) and one.name == name]
    calls = [one.func for one in ast.walk(program) if isinstance(one, ast.Call)]
    if not (defined and any(isinstance(called, ast.Name) and called.id == name for called in calls)):
        return source
    lines = source.split("\n")
    for definition in reversed(defined):
        lines.insert(definition.lineno - 1, "@taking_lists")
    return "\n".join([TAKING_LISTS, *lines])


def _code(piece: Piece) -> str:
    function = piece.task.function
    if not (piece.is_live and (program := _parsed(piece.source))):
        return _commented(f"{words.UNFINISHED}\n{piece.source}")
    case, expected = function.trial(function.cases[0])
    arguments = [f"np.array({spell(part)}, dtype=float)" if isinstance(part, list) else repr(part) for part in case]
    example = f"print({function.name}({', '.join(arguments)}))"
    if function.answer:
        example += "  " + _commented(words.SHOULD_GIVE.format(expected=spell(expected)))
    source = (
        _taking_lists(piece.source, program, function.name)
        if any(isinstance(part, list) for part in case)
        else piece.source
    )
    return "\n\n\n".join([*[GIVEN_FIRES] * function.is_network, source.rstrip(), example])


def script(pieces: Sequence[Piece]) -> str:
    sections = [f"{_commented(piece.task.title)}\n{_code(piece)}" for piece in pieces]
    return "\n\n\n".join([f"{_commented(words.FILE_TITLE)}\n{IMPORTS}", *sections]) + "\n"


def notebook(pieces: Sequence[Piece]) -> str:
    texts = [("markdown", f"# {words.FILE_TITLE}"), ("code", IMPORTS)]
    for piece in pieces:
        texts += [("markdown", f"## {piece.task.title}\n\n{piece.task.question}"), ("code", _code(piece))]
    cells: list[dict[str, object]] = [
        {"cell_type": kind, "id": f"cell-{place}", "metadata": {}, "source": text.splitlines(keepends=True)}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for place, (kind, text) in enumerate(texts)
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells}
    return json.dumps(whole, indent=1)
