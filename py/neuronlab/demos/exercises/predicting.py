"""Explain the opening output; then, for each change: predict, make it, and see why."""

from neuronlab.course import entries, record, wording, work
from neuronlab.course.model import Change
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.bench import neuron_diagram
from neuronlab.demos.exercises.scene import Scene, arithmetic, mark, next_exercise, onward, verdict
from neuronlab.demos.exercises.state import State
from neuronlab.ui import controls
from neuronlab.ui.html import Html, h, join, say
from neuronlab.ui.numbers import in_full, number
from neuronlab.ui.table import table


def scene(state: State) -> Scene:
    if state.step == 0:
        return _opening(state)
    return _change(state, state.change) if state.change else _lesson(state)


def _opening(state: State) -> Scene:
    task, done = state.task, state.done
    start = task.start
    picture = neuron_diagram(state, task, state.free, reveal_sum=state.is_answered)
    owner = controls.calls("put_in_words", entries.name(state.chosen, 0))
    why = not state.practice and controls.entry_box(words.WHY, done.words, 5, **owner)
    side = h("div.side", h("p.note", words.AT_THE_START.format(situation=wording.situation(task, start.x))), why)
    if done.opening is None:
        question = say(words.EXPLAIN, output=task.outputs[start.fires], threshold=in_full(start.threshold))
        label = state.fields()["sum"].label
        box = h("label.text", h("span", label), controls.number_box(label, state.sum, name="sum"), data_control="sum")
        return Scene(picture, side, question, [box, onward("Check my sum", "explain")])
    right = done.opening == start.sum
    said = verdict(right, words.RIGHT if right else words.WRONG_SUM.format(sum=in_full(done.opening)))
    return Scene(picture, side, [said, wording.outcome(task, start)], onward("Next", "go", 1), arithmetic(start))


def _change(state: State, change: Change) -> Scene:
    task, step = state.task, state.step
    after = task.setups[step]
    is_made = state.is_answered and state.setup == after
    picture = neuron_diagram(state, task, state.free, reveal=is_made)
    side = _steps(state, step if is_made else step - 1)
    if not state.is_answered:
        question = say(words.PREDICT, change=wording.change(task, change))
        answers = [
            controls.button(f"{word} ({output})", "predict", step, bool(output), data_control=None)
            for output, word in enumerate(task.outputs)
        ]
        return Scene(picture, side, question, answers)
    said = state.done.final[step - 1]
    if not is_made:
        symbol, value = wording.symbol(change.name), number(change.value)
        request = say(words.MAKE_IT, output=task.outputs[said], symbol=symbol, value=value)
        return Scene(picture, side, request, onward("Make the change", "make_change"))
    right = said == after.fires
    sentence = [
        verdict(right, words.RIGHT if right else words.WRONG_PREDICTION.format(output=task.outputs[said])),
        wording.outcome(task, after),
    ]
    return Scene(picture, side, sentence, onward("Next", "go", step + 1), arithmetic(after))


def _lesson(state: State) -> Scene:
    task = state.task
    score = h("b", f"{record.summary(task, state.done)}. ")
    answers = [controls.button("Try again", "try_again"), next_exercise(state)]
    side = h("div.side", _steps(state, len(task.changes)), h("p.note", words.ALL_FREE))
    return Scene(neuron_diagram(state, task), side, [score, task.lesson], answers, arithmetic(state.setup))


def _steps(state: State, revealed: int) -> Html:
    """The changes so far, with the results of those that have been made."""
    task = state.task
    marks = work.marks(task, state.done.final)
    rows = [h("tr", h("th", "Start", scope="row"), _result(state, 0), h("td"))]
    for step, change in enumerate(task.changes, 1):
        name = f"{wording.symbol(change.name)} → {number(change.value)}" if step <= state.step else "…"
        if step <= revealed:
            cells = [_result(state, step), h("td", mark(marks[step - 1]))]
        else:
            cells = [h("td", "?" if step == state.step else "") for _ in range(3)]
        rows.append(h("tr.current" if step == state.step else "tr", h("th", name, scope="row"), cells))
    return table("table.truth.steps.result", ("change", "sum", "output", "you"), rows, "The changes so far")


def _result(state: State, step: int) -> Html:
    setup = state.task.setups[step]
    return join(h("td", number(setup.sum)), h("td", f"{'●' if setup.fires else '○'} {setup.fires:d}"))
