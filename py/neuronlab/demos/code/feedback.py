"""Puts the report of a check into words."""

from typing import Any

from neuronlab.course import card
from neuronlab.demos.code import words
from neuronlab.demos.code.checking.program import MOST_PRINTED, Fault
from neuronlab.demos.code.state import NO_VERDICT, State
from neuronlab.demos.code.tasks import Write
from neuronlab.ui.html import Child, Html, h, join, say


def code(text: str) -> Html:
    return h("code", text)


def with_code(sentence: str, **gaps: Child) -> Html:
    """A sentence of ours, in which words between backticks are code."""
    return join(code(part) if place % 2 else say(part, **gaps) for place, part in enumerate(sentence.split("`")))


def _sentences(*sentences: Child) -> Child:
    return [[sentence, " "] for sentence in sentences if sentence]


def faulty_line(state: State) -> int | None:
    fault = state.report.get("fault")
    line = Fault(*fault).line if fault else state.report.get("own_call")
    return None if state.is_edited else line


def feedback(state: State) -> Child:
    report, task = state.report, state.current
    if state.is_checking:
        return words.CHECKING
    if not report:
        return words.EARLIER.get(state.verdict)
    if report["outcome"] in NO_VERDICT:
        return words.OUTCOMES[report["outcome"]]
    notes = _sentences(
        bool(report.get("own_call")) and with_code(words.OWN_LISTS, line=str(report["own_call"])),
        state.is_edited and h("span.note", words.EDITED),
    )
    if report["outcome"] == "right":
        passed = not task.is_optional and words.PASSED.format(cases=report["cases"])
        return [card.verdict(True, words.RIGHT if passed else words.RUNS), _sentences(passed, task.lesson), notes]
    slip = report.get("slip") and h("span", with_code(words.SLIPS[report["slip"]]), data_slip=report["slip"])
    return [card.verdict(False, words.NOT_YET), _sentences(_what_happened(task, report), slip), notes]


def _what_happened(task: Write, report: dict[str, Any]) -> Child:
    outcome, function = report["outcome"], task.function
    facts = {name: code(report[name]) for name in ("call", "expected", "got") if name in report}
    fault = Fault(*report.get("fault", ("", "", 0)))
    if outcome == "error":
        during = words.DURING_EXPECTING if "expected" in facts and function.answer else words.DURING
        return _sentences(_explained(fault), "call" in facts and say(during, **facts))
    if outcome == "endless":
        return _sentences(words.OUTCOMES[outcome], bool(fault.line) and words.REACHED_LINE.format(line=fault.line))
    if outcome == "wrong" and "got" not in facts:
        return None
    sentence = words.NOT_A_NUMBER if outcome == "shape" and task.is_optional else words.OUTCOMES[outcome]
    return say(sentence, **facts, name=code(function.name), signature=code(task.starter.partition("\n")[0]))


def _explained(fault: Fault) -> Child:
    if fault.kind == "ModuleNotFoundError":
        explanation: Child = with_code(words.NO_MODULE, module=code(fault.message))
    else:
        message = code(f"{fault.kind}: {fault.message}".rstrip(":. "))
        explanation = _sentences(
            with_code(words.FAULTS.get(fault.kind, words.OTHER_FAULT)),
            fault.kind not in words.SAID_IN_FULL and say(words.PYTHON_SAYS, message=message),
        )
    return say(words.ON_LINE, line=str(fault.line), explanation=explanation) if fault.line else explanation


def printout(state: State) -> Child:
    text = state.report.get("printed", "")
    if not text:
        return None
    shown = text if len(text) <= MOST_PRINTED else f"{text[:MOST_PRINTED]}\n{words.PRINTED_MORE}"
    # HTML drops the first newline.
    box = h("pre", f"\n{shown}", tabindex=0, role="region", aria_label=words.PRINTED)
    return h("div.printout", h("span.note", words.PRINTED), box, id="printout")
