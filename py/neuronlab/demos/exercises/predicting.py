"""Explain the opening output; then, for each change: predict, make it, and see why."""

from dataclasses import replace

from neuronlab.course import card, entries, record, wording, work
from neuronlab.course.card import onward, verdict
from neuronlab.course.model import Change
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.bench import neuron_diagram
from neuronlab.demos.exercises.scene import Scene, arithmetic, mark, next_exercise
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
    why = not state.practice and controls.entry_box(words.WHY, state.progress.work(state.chosen).words, 5, **owner)
    side = h("div.side", h("p.note", words.AT_THE_START.format(situation=wording.situation(task, start.x))), why)
    question = say(words.EXPLAIN, output=task.outputs[start.fires], threshold=in_full(start.threshold))
    if not done.is_explained:
        label = state.fields()["sum"].label
        entry = h("span.entry", controls.number_box(label, state.sum, name="sum"))
        answers = [h("label.text", h("span", label), entry, data_control="sum"), onward("Check my sum", "explain")]
        scene = Scene(picture, side, question, answers, words.HIDDEN)
        return (
            replace(scene, verdict="wrong", feedback=[verdict(False, card.NOT_QUITE), words.SUM_HINT])
            if done.retry
            else scene
        )
    right = any(total is not None and work.is_the_sum(task, total) for total in (done.opening, done.second))
    said = verdict(right, card.RIGHT if right else card.THE_ANSWER.format(answer=in_full(start.sum)))
    outcome = wording.outcome(task, start), arithmetic(start)
    return Scene(picture, side, question, onward("Next", "go", 1), *outcome, "right" if right else "wrong", said)


def _change(state: State, change: Change) -> Scene:
    """With two outputs to choose from, a second try would mean nothing."""
    task, step = state.task, state.step
    after = task.setups[step]
    is_made = state.is_answered and state.setup == after
    picture = neuron_diagram(state, task, state.free, reveal=is_made)
    side = _steps(state, step if is_made else step - 1)
    question = say(words.PREDICT, change=h("bdi", wording.change(task, change)))
    if not state.is_answered:
        answers = [
            controls.button(f"{word} ({output})", "predict", step, bool(output), data_control=None)
            for output, word in enumerate(task.outputs)
        ]
        return Scene(picture, side, question, answers, words.HIDDEN)
    said = state.done.final[step - 1]
    if not is_made:
        symbol, value = wording.symbol(change.name), number(change.value)
        request = say(words.MAKE_IT, output=task.outputs[said], symbol=symbol, value=value)
        return Scene(
            picture, side, question, onward("Make the change", "make_change"), words.UNCHANGED, feedback=request
        )
    right = said == after.fires
    feedback = verdict(right, card.RIGHT if right else words.WRONG_PREDICTION.format(output=task.outputs[said]))
    outcome = h("bdi", wording.explanation(task, step)), arithmetic(after)
    return Scene(
        picture, side, question, onward("Next", "go", step + 1), *outcome, "right" if right else "wrong", feedback
    )


def _lesson(state: State) -> Scene:
    task, setup = state.task, state.setup
    right = all(work.marks(task, state.done.final))
    score = verdict(right, f"{record.summary(task, state.progress.work(state.chosen, state.practice))}.")
    answers = [controls.button("Try again", "try_again"), next_exercise(state)]
    side = h("div.side", _steps(state, len(task.changes)))
    outcome = wording.outcome(task, setup), arithmetic(setup)
    feedback = [score, words.ALL_FREE]
    return Scene(
        neuron_diagram(state, task), side, task.lesson, answers, *outcome, "right" if right else "wrong", feedback
    )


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
    return table("table.truth.so-far.result", ("change", "sum", "output", "you"), rows, "The changes so far")


def _result(state: State, step: int) -> Html:
    setup = state.task.setups[step]
    return join(h("td", number(setup.sum)), h("td", f"{'●' if setup.fires else '○'} {setup.fires:d}"))
