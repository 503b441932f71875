"""Find weights and a threshold for a rule, or say that there are none."""

from neuronlab.core.neuron import input_cases
from neuronlab.course import wording, work
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.bench import neuron_diagram
from neuronlab.demos.exercises.scene import Scene, arithmetic, mark, next_exercise, onward, verdict
from neuronlab.demos.exercises.state import PROOF, State
from neuronlab.maths import logic
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, say, symbol
from neuronlab.ui.numbers import figure
from neuronlab.ui.table import table


def scene(state: State) -> Scene:
    task, done, setup = state.task, state.done, state.setup
    solved = work.is_done(task, done)
    is_checked = setup.is_same_neuron(done.design)
    wrong = logic.mistakes(setup.neuron, task.rule) if solved or is_checked else None
    hints = wording.hints(task) if done.hints else ()
    answers: Child = [
        controls.button("Hint", "hint", aria_disabled=aria(hints and done.hints >= len(hints))),
        controls.button("This cannot be done", "claim_impossible", data_control=None),
        onward("Check", "check"),
    ]
    if state.is_proved:
        answers = onward("Show the proof", "go", PROOF)
    elif solved:
        answers = [controls.button("Check", "check", data_control=None), next_exercise(state)]
    shown = [h("li", hint) for hint in hints[: done.hints]]
    below = h("div", shown and not solved and h("ol.hints", shown), aria_live="polite", id="hints")
    sentence = _sentence(state, wrong, solved)
    return Scene(neuron_diagram(state, task), _table(state, wrong), sentence, answers, arithmetic(setup), below)


def _sentence(state: State, wrong: list[logic.Case] | None, solved: bool) -> Child:
    """`wrong` is None until this design has been checked."""
    task, done, setup = state.task, state.done, state.setup
    total = len(task.rule)
    if wrong == []:
        return [verdict(True, words.SOLVED.format(total=total)), task.lesson]
    if state.is_proved:
        return verdict(True, words.CANNOT_BE_DONE)
    if wrong and solved and done.design:
        return words.SOLVED_BEFORE.format(design=wording.design(done.design.neuron), wrong=len(wrong), total=total)
    if wrong:
        case = next((x for x in wrong if x == setup.x), wrong[0])
        count = words.SOME_WRONG.format(wrong=len(wrong), total=total)
        return [verdict(False, count), wording.counterexample(task, setup, case)]
    if done.impossible:
        return [verdict(False, words.CAN_BE_DONE), words.KEEP_GOING]
    return say(words.FIND_WEIGHTS)


def _table(state: State, wrong: list[logic.Case] | None) -> Html:
    task, setup = state.task, state.setup
    count = len(task.inputs)
    sums = setup.neuron.weighted_sum(input_cases(count)).tolist()
    rows = []
    for x, total, wanted in zip(logic.cases(task.rule), sums, task.rule, strict=True):
        word, current = task.outputs[wanted], x == setup.x
        label = words.ROW.format(inputs=", ".join(map(str, x)), output=word)
        choice = h(
            "button", f"{'●' if wanted else '○'} {word}", type="button", aria_label=label, aria_pressed=aria(current)
        )
        cells = [h("td", cell) for cell in (*map(str, x), figure(total, 4), choice)]
        settings = "&".join(f"x{i}={bit}" for i, bit in enumerate(x, 1))
        judged = h("td", wrong is not None and mark(x not in wrong))
        rows.append(h("tr.current" if current else "tr", cells, judged, **controls.calls("choose", settings)))
    heads = (*(symbol("x", i + 1) for i in range(count)), "sum", "wanted", h("span.unseen", "your neuron"))
    rule = table("table.truth.result", heads, rows, words.RULE_CAPTION)
    return h("div.side.scrolls", rule, data_control="table")
