"""Checks one function that a student has written, and reports in facts. The page puts them into words."""

import inspect
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.code.checking import answers, values, wiring
from neuronlab.demos.code.checking.functions import FUNCTIONS, Case, Function, Trial, as_arguments
from neuronlab.demos.code.checking.program import Fault, Program, fault_of, line_that_gave_lists
from neuronlab.demos.code.checking.values import Value, WrongShapeError

type Report = dict[str, Any]
# Near enough to a slip, even with e typed as 2.718.
ROUGHLY = 0.005
# Any of these would only happen again in each further case, and slowly.
HOPELESS = (KeyboardInterrupt, MemoryError, RecursionError)


class Attempt(NamedTuple):
    """What one call did. `value` is None if it raised, or returned the wrong kind of thing."""

    trial: Trial
    value: Value
    returned: Any
    fault: Fault | None
    printed: str
    # The arguments and the result of each call of the given `fires`.
    neurons: list[Any]


def check(task: str, source: str, settings: dict[str, Any]) -> Report:
    """The report's "outcome" is right, wrong, shape, error, missing, parameters or endless."""
    judge = Judge(FUNCTIONS[task], source)
    with judge.program.watched():
        try:
            judge.judge(settings)
        except BaseException as error:
            outcome = "endless" if isinstance(error, KeyboardInterrupt) else "error"
            judge.report |= {"outcome": outcome, "fault": fault_of(error), "slip": _slip_of_fault(fault_of(error))}
            judge.report["printed"] += judge.program.printout.take()
    return _plain(judge.report)


def _plain(part: Any) -> Any:
    """As JSON can hold it."""
    if isinstance(part, dict):
        return {name: _plain(value) for name, value in part.items()}
    if isinstance(part, list | tuple):
        return [_plain(value) for value in part]
    return part.tolist() if isinstance(part, np.ndarray | np.generic) else part


def _slip_of_fault(fault: Fault | None) -> str:
    is_caret = fault and fault.kind == "TypeError" and ("for ^" in fault.message or "'bitwise_xor'" in fault.message)
    return "caret" if is_caret else ""


class Judge:
    def __init__(self, function: Function, source: str) -> None:
        self.function = function
        self.program = Program(source, {"fires": answers.fires} if function.is_network else {})
        self.report: Report = {"printed": ""}
        self._neurons: list[Any] = []

    def judge(self, settings: dict[str, Any]) -> None:
        function, report = self.function, self.report
        try:
            self.program.run()
        except (TypeError, AttributeError) as error:
            # The examples are written with lists, but a function is promised arrays, and is judged on those.
            report["own_call"] = line_that_gave_lists(error, function.name)
            if not report["own_call"]:
                raise
        report["printed"] = self.program.printout.take()
        theirs = self.program.names.get(function.name)
        if not callable(theirs):
            report["outcome"] = "missing"
        elif not _takes(theirs, function.cases[0]):
            report["outcome"] = "parameters"
        else:
            if function.is_network:
                self._neurons = self.program.record_calls("fires")
            attempts = [self._attempt(theirs, trial) for trial in function.trials]
            self._give_verdict(attempts)
            self._draw(theirs, attempts, settings)

    def _attempt(self, theirs: Callable[..., Any], trial: Trial) -> Attempt:
        value = returned = fault = None
        self._neurons.clear()
        self.report["call"] = self.function.call(trial.case)
        try:
            returned = theirs(*as_arguments(trial.case))
            with suppress(WrongShapeError):
                value = values.shaped_like(trial.expected, returned)
        except HOPELESS:
            raise
        except (Exception, SystemExit) as error:
            fault = fault_of(error)
        return Attempt(trial, value, returned, fault, self.program.printout.take(), list(self._neurons))

    def _passes(self, attempt: Attempt) -> bool:
        if attempt.value is None:
            return False
        if self.function.answer is None:
            return math.isfinite(attempt.value)
        return values.agree(attempt.value, attempt.trial.expected)

    def _give_verdict(self, attempts: list[Attempt]) -> None:
        function, report = self.function, self.report
        failures = [attempt for attempt in attempts if not self._passes(attempt)]
        shown = failures[0] if failures else next(one for one in attempts if one.trial.case == function.cases[0])
        report |= {"call": function.call(shown.trial.case), "cases": len(attempts)}
        report["printed"] += shown.printed
        if not failures:
            is_built = not function.is_network or _is_built_of_neurons(attempts)
            report |= {"outcome": "right"} if is_built else {"outcome": "wrong", "slip": "not-neurons"}
            return
        report |= {"slip": self._slip(attempts, shown), "expected": values.spell(shown.trial.expected)}
        if shown.fault:
            report |= {"outcome": "error", "fault": shown.fault}
        elif shown.value is None or function.answer is None:
            report |= {"outcome": "shape", "got": values.describe(shown.returned)}
        else:
            report["expected"], report["got"] = values.spell_apart(shown.trial.expected, shown.value)
            report["outcome"] = "wrong"

    def _slip(self, attempts: list[Attempt], failure: Attempt) -> str:
        if failure.returned is None and not failure.fault:
            if any(attempt.returned is not None for attempt in attempts):
                return "sometimes-nothing"
            return "print" if failure.printed else "nothing"
        if failure.value is None and isinstance(failure.trial.expected, tuple):
            with suppress(WrongShapeError):
                values.shaped_like(failure.trial.expected[0], failure.returned)
                return "weights-only"
        for name, versions in self.function.slips.items():
            if any(_behaves_as(version, attempts) for version in versions):
                return name
        if self.function.parameters.startswith("x, w"):
            of_three = [attempt for attempt in attempts if len(attempt.trial.case[0]) == 3]
            longer = [attempt for attempt in attempts if len(attempt.trial.case[0]) > 3]
            if all(map(self._passes, of_three)) and not all(map(self._passes, longer)):
                return "three-inputs"
        return _slip_of_fault(failure.fault)

    def _draw(self, theirs: Callable[..., Any], attempts: list[Attempt], settings: dict[str, Any]) -> None:
        function, call = self.function, self.report.pop("call")
        if function.answer is None and self.report["outcome"] == "right":
            # With nothing to compare it with, it is right if it gets through the picture.
            try:
                self.report["picture"] = function.picture(self._giving_numbers(theirs), **settings)
            except HOPELESS:
                raise
            except Exception:
                self.report["picture"] = function.picture(_leaving_gaps(theirs, function.gap), **settings)
                raise
        elif any(attempt.value is not None for attempt in attempts):
            self.report["picture"] = function.picture(_leaving_gaps(theirs, function.gap), **settings)
            if function.is_network:
                self.report["picture"]["lines"] = _lines_of_first_layer(attempts)
        self.report["call"] = call

    def _giving_numbers(self, theirs: Callable[..., Any]) -> Callable[..., float]:
        def checked(*arguments: float) -> float:
            try:
                result = theirs(*arguments)
            except Exception:
                self.report["call"] = self.function.call(arguments)
                raise
            # Training calls this for every example, so the usual case comes first.
            if isinstance(result, (float, int)):
                return float(result)
            try:
                return values.as_number(result)
            except WrongShapeError:
                raise TypeError(f"{values.describe(result)} was returned for {values.spell(arguments)}") from None

        return checked


def _leaving_gaps(theirs: Callable[..., Any], gap: Value) -> Callable[..., Value]:
    def answer_or_gap(*case: Any) -> Value:
        try:
            return values.shaped_like(gap, theirs(*as_arguments(case)))
        except HOPELESS:
            raise
        except (Exception, SystemExit):
            return gap

    return answer_or_gap


def _takes(theirs: Callable[..., Any], case: Case) -> bool:
    try:
        inspect.signature(theirs).bind(*case)
    except TypeError:
        return False
    except ValueError:  # One that is written in C may have no signature.
        pass
    return True


def _behaves_as(slip: Callable[..., Any], attempts: list[Attempt]) -> bool:
    for attempt in attempts:
        try:
            slipped = slip(*as_arguments(attempt.trial.case))
        except ZeroDivisionError:
            continue
        is_defined = all(map(math.isfinite, values.flat(slipped)))
        if is_defined and (attempt.value is None or not values.agree(slipped, attempt.value, ROUGHLY)):
            return False
    return True


def _units(attempts: list[Attempt]) -> list[wiring.Unit]:
    return wiring.units([attempt.neurons for attempt in attempts])


def _switches(attempts: list[Attempt]) -> Array:
    return np.array([attempt.trial.case for attempt in attempts])


def _is_built_of_neurons(attempts: list[Attempt]) -> bool:
    return wiring.is_network(_units(attempts), _switches(attempts), [attempt.value for attempt in attempts])


def _lines_of_first_layer(attempts: list[Attempt]) -> list[list[float]]:
    """The weights and threshold of each neuron that is fed the two switches themselves."""
    first = [unit for unit in _units(attempts) if np.array_equal(unit.x, _switches(attempts)) and len(unit.w) == 2]
    return [[*unit.w, unit.threshold] for unit in first]
