"""Find weights and a threshold for a rule, or say that there are none."""

from neuronlab.core.neuron import input_cases
from neuronlab.course import card, clash, wording, work
from neuronlab.course.card import onward, verdict
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.bench import neuron_diagram
from neuronlab.demos.exercises.scene import Scene, arithmetic, mark, next_exercise
from neuronlab.demos.exercises.state import PROOF, State
from neuronlab.maths import logic
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, join, say, symbol
from neuronlab.ui.numbers import figure
from neuronlab.ui.table import table


def scene(state: State) -> Scene:
    task, done, setup = state.task, state.done, state.setup
    solved = work.is_done(task, done)
    is_checked = setup.is_same_neuron(done.design) and not state.picks
    wrong = logic.mistakes(setup.neuron, task.rule) if solved or is_checked else None
    hints = wording.hints(task) if done.hints else ()
    hint = controls.button("Hint", "hint", aria_disabled=aria(hints and done.hints >= len(hints)))
    question: Child = say(words.FIND_WEIGHTS)
    answers: Child = [
        hint,
        controls.button("This cannot be done", "claim_impossible", data_control=None),
        onward("Check", "check"),
    ]
    if state.is_proved:
        answers = onward("Show the proof", "go", PROOF)
    elif solved:
        question, answers = task.lesson, [controls.button("Check", "check", data_control=None), next_exercise(state)]
    elif state.picks:
        question = say(words.PICK)
        answers = [hint, controls.button("Back", "withdraw_claim", data_control=None), onward("Check", "check_clash")]
    shown = () if solved else hints[: done.hints]
    told = [say(words.HINT, number=str(at), total=str(len(hints)), hint=text) for at, text in enumerate(shown, 1)]
    earlier = told[1:] and h("details.hints", h("summary", "Earlier hints"), [h("p", one) for one in told[:-1]])
    status = told[-1] if told else wording.outcome(task, setup)
    feedback = _feedback(state, wrong, solved)
    judged = "right" if solved else "wrong" if feedback else "open"
    side = h("div.side", _table(state, wrong), earlier)
    return Scene(neuron_diagram(state, task), side, question, answers, status, arithmetic(setup), judged, feedback)


def _feedback(state: State, wrong: list[logic.Case] | None, solved: bool) -> Child:
    """`wrong` is None until this design has been checked."""
    task, done, setup = state.task, state.done, state.setup
    total = len(task.rule)
    if wrong == []:
        return verdict(True, words.SOLVED.format(total=total))
    if state.is_proved:
        return verdict(True, words.CANNOT_BE_DONE)
    if wrong and solved and done.design:
        return words.SOLVED_BEFORE.format(design=wording.design(done.design.neuron), wrong=len(wrong), total=total)
    if wrong:
        case = next((x for x in wrong if x == setup.x), wrong[0])
        count = words.SOME_WRONG.format(wrong=len(wrong), total=total)
        return [verdict(False, count), wording.counterexample(task, setup, case)]
    if state.picks and state.picks == done.clash:
        return [verdict(False, card.NOT_YET), words.NO_CLASH[clash.judge(task.rule, state.picks)]]
    return None


def _table(state: State, wrong: list[logic.Case] | None) -> Html:
    task, setup = state.task, state.setup
    count = len(task.inputs)
    sums = setup.neuron.weighted_sum(input_cases(count)).tolist()
    rows: list[Html] = []
    for x, total, wanted in zip(logic.cases(task.rule), sums, task.rule, strict=True):
        word, current = task.outputs[wanted], x == setup.x
        label = words.ROW.format(inputs=", ".join(map(str, x)), output=word)
        choice = h(
            "button", f"{'●' if wanted else '○'} {word}", type="button", aria_label=label, aria_pressed=aria(current)
        )
        cells = [h("td", cell) for cell in (*map(str, x), figure(total, 4), choice)]
        settings = "&".join(f"x{i}={bit}" for i, bit in enumerate(x, 1))
        if state.picks:
            label = words.PICK_ROW.format(inputs=", ".join(map(str, x)), output=word)
            calls = controls.calls("pick", len(rows))
            last = h(
                "label.check", h("input", type="checkbox", checked=state.picks[len(rows)], aria_label=label, **calls)
            )
            cells[-1] = h("td", choice, **controls.calls("choose", settings))
        else:
            last = join(wrong is not None and mark(x not in wrong))
        chooses = {} if state.picks else controls.calls("choose", settings)
        rows.append(h("tr.current" if current else "tr", cells, h("td", last), **chooses))
    last_head = "clash" if state.picks else h("span.unseen", "your neuron")
    heads = (*(symbol("x", i + 1) for i in range(count)), "sum", "wanted", last_head)
    rule = table("table.truth.result", heads, rows, words.PICK_CAPTION if state.picks else words.RULE_CAPTION)
    # A teacher can hide the table, but a claim cannot be proved without it.
    return h("div.scrolls", rule, data_control=None if state.picks else "table")
