"""What the neuron does, told in the words of an exercise's story. All of it is plain text."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import compress

from neuronlab.core.neuron import Neuron
from neuronlab.course import words
from neuronlab.course.model import Change, Exercise, Input, Setup
from neuronlab.maths import logic
from neuronlab.ui.arithmetic import Worked, compared, dot
from neuronlab.ui.numbers import in_full

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def symbol(name: str) -> str:
    return "θ" if name == "threshold" else name.translate(SUBSCRIPTS)


def listed(parts: Iterable[str]) -> str:
    *most, last = parts
    return words.AND.format(most=", ".join(most), last=last) if most else last


def phrase(one: Input, value: float) -> str:
    own, general = (one.on, words.INPUT_ON) if value else (one.off, words.INPUT_OFF)
    return own or general.format(name=one.name)


def situation(exercise: Exercise, x: Iterable[float]) -> str:
    """Finishes the sentence "When …"."""
    return listed(phrase(one, value) for one, value in zip(exercise.inputs, x, strict=True))


def condition(exercise: Exercise, needs: logic.Condition) -> str:
    return listed(phrase(exercise.inputs[position], value) for position, value in needs.items())


def new_rule(exercise: Exercise, conditions: list[logic.Condition]) -> str:
    """The story of a rule with one condition or two."""
    whens = [condition(exercise, needs) for needs in conditions]
    no, yes = exercise.outputs
    story = words.NEW_RULE if len(whens) == 1 else words.NEW_RULE_OF_TWO
    return story.format(yes=yes, no=no, first=whens[0], last=whens[-1])


def change(exercise: Exercise, made: Change) -> str:
    if made.sentence.strip():
        return made.sentence
    value = in_full(made.value)
    if made.name == "threshold":
        return words.THRESHOLD_BECOMES.format(value=value)
    one = exercise.inputs[int(made.name[1:]) - 1]
    if made.name.startswith("w"):
        return words.WEIGHT_BECOMES.format(name=one.name, value=value)
    return words.INPUT_BECOMES.format(phrase=phrase(one, made.value), symbol=symbol(made.name), value=value)


def design(neuron: Neuron) -> str:
    return words.DESIGN.format(weights=", ".join(map(in_full, neuron.w)), threshold=in_full(neuron.threshold))


def _compared(setup: Setup) -> tuple[Worked, str]:
    return compared(dot(setup.w, setup.x, colour=False), setup.sum, setup.threshold, setup.fires)


def _sum_and_threshold(setup: Setup) -> dict[str, str]:
    line, versus = _compared(setup)
    return {"sum": line.answer, "threshold": versus.lstrip("≥< ")}


def arithmetic(setup: Setup) -> str:
    line, versus = _compared(setup)
    return f"{line.working} = {line.answer} {versus}"


def outcome(exercise: Exercise, setup: Setup) -> str:
    sentence = words.FIRES if setup.fires else words.IS_SILENT
    return sentence.format(output=exercise.outputs[setup.fires], **_sum_and_threshold(setup))


def explanation(exercise: Exercise, step: int) -> str:
    """Of the output after so many changes."""
    own = exercise.changes[step - 1].explanation.strip() if step else ""
    return own or outcome(exercise, exercise.setups[step])


def counterexample(exercise: Exercise, setup: Setup, x: logic.Case) -> str:
    """Tells a case that the design gets wrong."""
    wrong = replace(setup, x=x)
    no, yes = exercise.outputs
    sentence = words.WRONGLY_FIRES if wrong.fires else words.WRONGLY_SILENT
    return sentence.format(situation=situation(exercise, x), yes=yes, no=no, **_sum_and_threshold(wrong))


def weights_counted(counts: logic.Case) -> str:
    """The weighted sum in symbols: (1, 0, 2) is w₁ + 2w₃."""
    terms = [f"{count if count > 1 else ''}{symbol(f'w{i}')}" for i, count in enumerate(counts, 1) if count]
    return " + ".join(terms) or "0"


def inequality(x: logic.Case, fires: bool) -> str:
    return f"{weights_counted(x)} {'≥' if fires else '<'} θ"


def contradiction(clash: logic.Clash) -> str:
    return words.CONTRADICTION.format(total=weights_counted(clash.total))


def picked(exercise: Exercise, picks: Iterable[bool]) -> str:
    """The cases that were picked, as their inputs: 01, 10."""
    return ", ".join("".join(map(str, x)) for x in compress(logic.cases(exercise.rule), picks))


def hints(exercise: Exercise) -> tuple[str, ...]:
    """The author's hints or else general ones, and last of all the answer."""
    fires_at_rest = exercise.rule[0]
    threshold = (words.HINT_LOW if fires_at_rest else words.HINT_HIGH).format(output=exercise.outputs[fires_at_rest])
    found = logic.decide(exercise.rule)
    answer = words.HINT_ANSWER.format(design=design(found)) if isinstance(found, Neuron) else words.HINT_NO_ANSWER
    return (*(exercise.hints or (threshold, words.HINT_SIGNS)), answer)
