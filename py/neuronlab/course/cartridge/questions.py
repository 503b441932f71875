"""An exercise as questions that grade themselves. The core's neuron gives every answer."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape

from neuronlab.core.chance import Chance
from neuronlab.core.neuron import Neuron
from neuronlab.course import identity, wording, words
from neuronlab.course.model import Exercise, Setup
from neuronlab.maths import logic
from neuronlab.ui.numbers import in_full

DESIGNS_OFFERED = 4
DESIGNS_TRIED = 100


@dataclass(frozen=True)
class Choice:
    text: str
    right: bool
    feedback: str = ""


@dataclass(frozen=True)
class Question:
    """Answered by a number, by a choice, or else in words. `body` is HTML, and all other text is plain."""

    title: str
    body: str
    answer: float | tuple[Choice, ...] | None
    feedback: str
    # How far off a number may be.
    within: float = 0
    # What it is known by within its quiz, if not by its place.
    name: str = ""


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
    rows = [(one.name, in_full(x), in_full(w)) for one, x, w in zip(exercise.inputs, setup.x, setup.w, strict=True)]
    return table(words.THRESHOLD_IS.format(threshold=in_full(setup.threshold)), words.SETUP_HEADS, rows)


def prediction_questions(exercise: Exercise) -> list[Question]:
    """The sum and the output, at the start and after each change. No question gives away another's answer."""
    setups = exercise.setups
    steps = [(words.START_TITLES, shown(exercise, exercise.start), exercise.start)]
    for number, change in enumerate(exercise.changes, 1):
        premise = shown(exercise, setups[number - 1]) + paragraphs(wording.change(exercise, change))
        steps.append((words.CHANGE_TITLES, premise, setups[number]))
    asked = []
    for number, (titles, premise, setup) in enumerate(steps):
        of_sum, of_output = (title.format(number=number) for title in titles)
        working = f"{wording.arithmetic(setup)}\n{wording.explanation(exercise, number)}"
        outputs = tuple(
            Choice(words.OUTPUT_CHOICES[fires].format(output=exercise.outputs[fires]), right=fires == setup.fires)
            for fires in (False, True)
        )
        asked += [
            Question(of_sum, premise + paragraphs(words.WHAT_SUM), setup.sum, working),
            Question(of_output, premise + paragraphs(words.WHAT_OUTPUT), outputs, working),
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
    premise = table(words.RULE_CAPTION, [*(one.name for one in exercise.inputs), words.OUTPUT_HEAD], rows)
    premise += paragraphs(words.FIRING_MEANS.format(output=exercise.outputs[1]))

    flawed, *others = near_misses(rule)
    found = logic.decide(rule)
    choices = [Choice(wording.design(design), False, counterexample(exercise, design)) for design in others]
    if isinstance(found, Neuron):
        choices.insert(0, Choice(wording.design(found), right=True))
        why = words.EVERY_ROW_RIGHT.format(design=wording.design(found))
    else:
        needs = [wording.inequality(x, rule[logic.cases(rule).index(x)]) for x in (*found.firing, *found.quiet)]
        why = f"{words.RULE_NEEDS.format(inequalities=wording.listed(needs))}\n{wording.contradiction(found)}"
    designs = sorted(choices[:DESIGNS_OFFERED], key=lambda choice: choice.text)
    impossible = Choice(words.IMPOSSIBLE, right=isinstance(found, logic.Clash))

    wrong = logic.mistakes(flawed, rule)
    sound = [x for x in logic.cases(rule) if x not in wrong]
    offered = sorted([wrong[0], *(sound[i] for i in Chance(identity.seed(exercise.identity)).order(len(sound))[:3])])
    cases = tuple(
        Choice(words.CASE.format(situation=wording.situation(exercise, x)), right=x in wrong) for x in offered
    )
    flaw = paragraphs(words.WHICH_CASE.format(design=wording.design(flawed)))
    return [
        Question(words.CHOOSE_TITLE, premise + paragraphs(words.WHICH_NEURON), (*designs, impossible), why),
        Question(words.FLAW_TITLE, premise + flaw, cases, counterexample(exercise, flawed)),
    ]
