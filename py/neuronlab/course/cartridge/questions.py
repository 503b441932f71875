"""An exercise as questions that grade themselves. The core's neuron gives every answer."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape

from neuronlab.core.chance import Chance
from neuronlab.core.neuron import Neuron
from neuronlab.course import wording
from neuronlab.course.model import Exercise, Setup
from neuronlab.maths import logic

DESIGNS_OFFERED = 4
DESIGNS_TRIED = 100
IMPOSSIBLE = "No single neuron can follow this rule"
FIRING = "<p>The neuron fires when its weighted sum reaches the threshold or passes it.</p>"


@dataclass(frozen=True)
class Choice:
    text: str
    right: bool
    feedback: str = ""


@dataclass(frozen=True)
class Question:
    """Answered by a number or by one of several choices. `body` is HTML, and all other text is plain."""

    title: str
    body: str
    answer: float | tuple[Choice, ...]
    feedback: str


def questions(exercise: Exercise) -> list[Question]:
    *most, last = design_questions(exercise) if exercise.rule else prediction_questions(exercise)
    return [*most, replace(last, feedback=f"{last.feedback}\n{exercise.lesson}")]


def paragraphs(text: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line.strip())


def table(caption: str, heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in heads)
    body = "".join("<tr>" + "".join(f"<td>{escape(text)}</td>" for text in row) + "</tr>" for row in rows)
    return (
        f'<table border="1" cellpadding="6" style="border-collapse: collapse;"><caption>{escape(caption)}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def shown(exercise: Exercise, setup: Setup) -> str:
    rows = [
        (one.name, wording.number(x), wording.number(w))
        for one, x, w in zip(exercise.inputs, setup.x, setup.w, strict=True)
    ]
    return table(f"The threshold is {wording.number(setup.threshold)}", ("Input", "Value", "Weight"), rows)


def prediction_questions(exercise: Exercise) -> list[Question]:
    """The sum and the output, at the start and after each change. No question gives away another's answer."""
    setups = exercise.setups
    steps = [("At the start", shown(exercise, exercise.start), exercise.start)]
    for number, change in enumerate(exercise.changes, 1):
        premise = shown(exercise, setups[number - 1]) + paragraphs(wording.change(exercise, change))
        steps.append((f"Change {number}", premise, setups[number]))
    asked = []
    for title, premise, setup in steps:
        working = f"{wording.arithmetic(setup)}\n{wording.outcome(exercise, setup)}"
        outputs = tuple(
            Choice(f"It {does}: {word}", right=fires == setup.fires)
            for fires, does, word in zip((False, True), ("stays quiet", "fires"), exercise.outputs, strict=True)
        )
        asked += [
            Question(f"{title}: the sum", f"{premise}<p>What is the weighted sum now?</p>", setup.sum, working),
            Question(f"{title}: the output", f"{premise}<p>What does the neuron do now?</p>", outputs, working),
        ]
    return asked


def near_misses(rule: logic.Rule) -> list[Neuron]:
    """Wrong designs with small weights, each wrong in its own way, with the most nearly right first."""
    chance = Chance(0)
    weights = chance.integers((DESIGNS_TRIED, logic.input_count(rule)), 7) - 3
    thresholds = chance.integers(DESIGNS_TRIED, 6) - 1.5
    designs = map(Neuron.with_threshold, weights, thresholds.tolist())
    by_mistakes = {tuple(logic.mistakes(design, rule)): design for design in designs}
    return [by_mistakes[wrong] for wrong in sorted(by_mistakes, key=len) if wrong]


def counterexample(exercise: Exercise, design: Neuron) -> str:
    setup = Setup(exercise.start.x, tuple(design.w.tolist()), design.threshold)
    return wording.counterexample(exercise, setup, logic.mistakes(design, exercise.rule)[0])


def design_questions(exercise: Exercise) -> list[Question]:
    """A quiz cannot judge free weights, so the student picks a design, and then finds the flaw in another."""
    rule = exercise.rule
    rows = [(*map(str, x), exercise.outputs[fires]) for x, fires in zip(logic.cases(rule), rule, strict=True)]
    premise = table("The rule", [*(one.name for one in exercise.inputs), "Output"], rows)
    premise += paragraphs(f"Firing means “{exercise.outputs[1]}”. Weights are in the order of the columns.")

    flawed, *others = near_misses(rule)
    found = logic.decide(rule)
    choices = [Choice(wording.design(design), False, counterexample(exercise, design)) for design in others]
    if isinstance(found, Neuron):
        choices.insert(0, Choice(wording.design(found), right=True))
        why = f"With {wording.design(found)}, every row comes out right."
    else:
        why = wording.contradiction(found)
        needs = [wording.inequality(x, rule[logic.cases(rule).index(x)]) for x in (*found.firing, *found.quiet)]
        why = f"The rule needs {wording.listed(needs)}.\n{why}"
    designs = sorted(choices[:DESIGNS_OFFERED], key=lambda choice: choice.text)
    impossible = Choice(IMPOSSIBLE, right=isinstance(found, logic.Clash))

    wrong = logic.mistakes(flawed, rule)
    sound = [x for x in logic.cases(rule) if x not in wrong]
    offered = sorted([wrong[0], *(sound[i] for i in Chance(int(exercise.key, 16)).order(len(sound))[:3])])
    cases = tuple(Choice(f"When {wording.situation(exercise, x)}", right=x in wrong) for x in offered)
    flaw = paragraphs(f"A neuron has {wording.design(flawed)}. Which of these cases does it get wrong?")
    return [
        Question("Choose a design", f"{premise}<p>Which neuron follows the rule?</p>", (*designs, impossible), why),
        Question("Find the flaw", premise + flaw, cases, counterexample(exercise, flawed)),
    ]
