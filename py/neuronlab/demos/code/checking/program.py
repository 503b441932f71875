"""A student's code: runs it, calls its function, and notes what it printed and where it went wrong."""

import builtins
import inspect
import io
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

FILENAME = "<your code>"
# In characters.
MOST_PRINTED, LONGEST_MESSAGE = 4000, 300
# They are here, but lead to the browser, to a network or to the answers.
NOT_OFFERED = {"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "socket", "urllib", "ssl", "neuronlab"}


class Fault(NamedTuple):
    """An exception, in Python's own words. `line` is the last that it passed in the student's code, or 0."""

    kind: str
    message: str
    line: int


def fault_of(error: BaseException) -> Fault:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    kind = next(kind.__name__ for kind in type(error).__mro__ if kind.__module__ == "builtins")
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return Fault(kind, error.msg, error.lineno or 0)
    message = str(error)
    # NumPy says this of an array that no memory could hold.
    if message.startswith(("array is too big", "Maximum allowed")):
        return Fault("MemoryError", "", lines[-1] if lines else 0)
    if isinstance(error, ModuleNotFoundError):
        message = error.name or message
    elif isinstance(error, NameError):
        # This adds "Did you mean …?"
        message = "".join(traceback.TracebackException.from_exception(error).format_exception_only()).partition(": ")[2]
    return Fault(kind, message.strip()[:LONGEST_MESSAGE], lines[-1] if lines else 0)


def line_that_gave_lists(error: BaseException, name: str) -> int:
    """The line of the student's own call of this function, if the error came of one with a list in it. Otherwise 0."""
    frames = [pair for pair in traceback.walk_tb(error.__traceback__) if pair[0].f_code.co_filename == FILENAME]
    for (_, line), (frame, _) in pairwise(frames):
        given = [frame.f_locals.get(parameter) for parameter in frame.f_code.co_varnames[: frame.f_code.co_argcount]]
        if frame.f_code.co_name == name and any(isinstance(value, list | tuple) for value in given):
            return line
    return 0


class Printout(io.TextIOBase):
    """Keeps the beginning of what is printed, however much follows."""

    def __init__(self) -> None:
        self._text = ""

    def write(self, text: str) -> int:
        if len(self._text) <= MOST_PRINTED:
            self._text += text[: MOST_PRINTED + 1]
        return len(text)

    def take(self) -> str:
        text, self._text = self._text, ""
        return text


class Program:
    def __init__(self, source: str, given: dict[str, Any]) -> None:
        self._source = source
        self._modules: dict[str, ModuleType] = {}
        self.printout = Printout()
        own_builtins = vars(self._import("builtins")) | {"__import__": self._import}
        self.names = {"__name__": "__main__", "__builtins__": own_builtins, **given}
        self.names |= {"np": self._import("numpy"), "math": self._import("math")}

    def _import(self, name: str, *details: Any, **named: Any) -> ModuleType:
        """Gives a copy of the module, so that `np.dot = 0` cannot reach the code that does the judging."""
        if name.partition(".")[0] in NOT_OFFERED:
            raise ModuleNotFoundError(name=name)
        module = builtins.__import__(name, *details, **named)
        copy = self._modules.setdefault(module.__name__, ModuleType(module.__name__))
        vars(copy).update(vars(module) | vars(copy))
        return copy

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Everything that may run the student's code happens in here."""
        keyboard, sys.stdin, depth = sys.stdin, io.StringIO(), sys.getrecursionlimit()
        output: Any = self.printout
        try:
            with (
                redirect_stdout(output),
                redirect_stderr(output),
                warnings.catch_warnings(action="ignore"),
                np.errstate(),
            ):
                yield
        finally:
            sys.stdin = keyboard
            sys.setrecursionlimit(depth)

    def run(self) -> None:
        exec(compile(self._source, FILENAME, "exec", dont_inherit=True, optimize=0), self.names)

    def record_calls(self, name: str) -> list[tuple[tuple[Any, ...], Any]]:
        """Returns a list that will get the arguments and the result of each call of this function."""
        function: Callable[..., Any] = self.names[name]
        calls = []

        def recorded(*arguments: Any, **named: Any) -> Any:
            result = function(*arguments, **named)
            # Copied, since the caller may fill the same list again.
            calls.append((deepcopy(inspect.signature(function).bind(*arguments, **named).args), result))
            return result

        self.names[name] = recorded
        return calls
