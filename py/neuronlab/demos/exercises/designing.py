"""Find weights and a threshold for a rule, or say that there are none."""

from neuronlab.core.neuron import input_cases
from neuronlab.course import wording, work
from neuronlab.demos.exercises.bench import neuron_diagram
from neuronlab.demos.exercises.scene import Scene, arithmetic, mark, next_exercise, onward, verdict
from neuronlab.demos.exercises.state import PROOF, State
from neuronlab.maths import logic
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, symbol
from neuronlab.ui.numbers import number
from neuronlab.ui.table import table


def scene(state: State) -> Scene:
    task, done, setup = state.task, state.done, state.setup
    solved = work.is_done(task, done)
    is_checked = done.design is not None and (done.design.w, done.design.threshold) == (setup.w, setup.threshold)
    wrong = logic.mistakes(setup.neuron, task.rule) if solved or is_checked else None
    hints = wording.hints(task) if done.hints else ()
    answers: Child = [
        controls.button("Hint", "hint", aria_disabled=aria(hints and done.hints >= len(hints))),
        controls.button("This cannot be done", "claim_impossible", data_control=None),
        onward("Check", "check"),
    ]
    if solved:
        answers = onward("Show the proof", "go", PROOF) if state.is_proved else next_exercise(state)
    shown = [h("li", hint) for hint in hints[: done.hints]]
    below = h("div", shown and not solved and h("ol.hints", shown), aria_live="polite", id="hints")
    sentence = _sentence(state, wrong, solved)
    return Scene(neuron_diagram(state, task), _table(state, wrong), sentence, answers, arithmetic(setup), below)


def _sentence(state: State, wrong: list[logic.Case] | None, solved: bool) -> Child:
    """`wrong` is None until this design has been checked."""
    task, done, setup = state.task, state.done, state.setup
    total = len(task.rule)
    if wrong == []:
        return [verdict(True, f"Solved: all {total} cases are right."), task.lesson]
    if wrong and solved and done.design:
        return f"You solved this with {wording.design(done.design.neuron)}. These numbers miss {len(wrong)} of {total}."
    if wrong:
        case = next((x for x in wrong if x == setup.x), wrong[0])
        return [verdict(False, f"{len(wrong)} of {total} wrong."), wording.counterexample(task, setup, case)]
    if done.impossible:
        return [verdict(False, "It can be done."), "One neuron can get every row right. Keep going, or take a hint."]
    return [h("b", "Find weights and a threshold"), " that give the wanted output in every row, then check them."]


def _table(state: State, wrong: list[logic.Case] | None) -> Html:
    task, setup = state.task, state.setup
    count = len(task.inputs)
    sums = setup.neuron.weighted_sum(input_cases(count)).tolist()
    rows = []
    for x, total, wanted in zip(logic.cases(task.rule), sums, task.rule, strict=True):
        word, current = task.outputs[wanted], x == setup.x
        label = f"Inputs {', '.join(map(str, x))}: wanted {word}"
        choice = h(
            "button", f"{'●' if wanted else '○'} {word}", type="button", aria_label=label, aria_pressed=aria(current)
        )
        cells = [h("td", cell) for cell in (*map(str, x), number(total, 4), choice)]
        settings = "&".join(f"x{i}={bit}" for i, bit in enumerate(x, 1))
        judged = h("td", wrong is not None and mark(x not in wrong))
        rows.append(h("tr.current" if current else "tr", cells, judged, **controls.calls("choose", settings)))
    heads = (*(symbol("x", i + 1) for i in range(count)), "sum", "wanted", h("span.unseen", "your neuron"))
    rule = table("table.truth.result", heads, rows, "The rule: choose a row to set the inputs")
    return h("div.side.scrolls", rule, data_control="table")
