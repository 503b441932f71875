"""What the neuron does, told in the words of an exercise's story. All of it is plain text."""

from collections.abc import Iterable
from dataclasses import replace

from neuronlab.core.neuron import Neuron
from neuronlab.course.model import Change, Exercise, Input, Setup
from neuronlab.maths import logic

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float) -> str:
    return f"{value + 0.0:g}".replace("-", "−")


def symbol(name: str) -> str:
    return "θ" if name == "threshold" else name.translate(SUBSCRIPTS)


def listed(parts: Iterable[str]) -> str:
    *most, last = parts
    return f"{', '.join(most)} and {last}" if most else last


def phrase(one: Input, value: float) -> str:
    return (one.on or f"“{one.name}” is on") if value else (one.off or f"“{one.name}” is off")


def situation(exercise: Exercise, x: Iterable[float]) -> str:
    """Finishes the sentence "When …"."""
    return listed(phrase(one, value) for one, value in zip(exercise.inputs, x, strict=True))


def condition(exercise: Exercise, needs: logic.Condition) -> str:
    return listed(phrase(exercise.inputs[position], value) for position, value in needs.items())


def change(exercise: Exercise, made: Change) -> str:
    value = number(made.value)
    if made.name == "threshold":
        return f"The threshold becomes {value}."
    one = exercise.inputs[int(made.name[1:]) - 1]
    if made.name.startswith("w"):
        return f"The weight of “{one.name}” becomes {value}."
    return f"Now {phrase(one, made.value)}: {symbol(made.name)} becomes {value}."


def design(neuron: Neuron) -> str:
    return f"weights {', '.join(number(weight) for weight in neuron.w)} and threshold {number(neuron.threshold)}"


def arithmetic(setup: Setup) -> str:
    weights = (f"({number(weight)})" if weight < 0 else number(weight) for weight in setup.w)
    terms = " + ".join(f"{weight} × {number(value)}" for weight, value in zip(weights, setup.x, strict=True))
    return f"{terms} = {number(setup.sum)} {'≥' if setup.fires else '<'} {number(setup.threshold)}"


def comparison(setup: Setup) -> str:
    verb = "reaches" if setup.fires else "falls short of"
    return f"sum, {number(setup.sum)}, {verb} the threshold, {number(setup.threshold)}"


def outcome(exercise: Exercise, setup: Setup) -> str:
    does = "fires" if setup.fires else "is silent"
    return f"The {comparison(setup)}, so the neuron {does}: “{exercise.outputs[setup.fires]}”."


def counterexample(exercise: Exercise, setup: Setup, x: logic.Case) -> str:
    """Tells a case that the design gets wrong."""
    wrong = replace(setup, x=x)
    given, wanted = exercise.outputs[wrong.fires], exercise.outputs[not wrong.fires]
    return (
        f"When {situation(exercise, x)}, the answer should be “{wanted}”. "
        f"Your neuron says “{given}”, because its {comparison(wrong)}."
    )


def weights_counted(counts: logic.Case) -> str:
    """The weighted sum in symbols: (1, 0, 2) is w₁ + 2w₃."""
    terms = [f"{count if count > 1 else ''}{symbol(f'w{i}')}" for i, count in enumerate(counts, 1) if count]
    return " + ".join(terms) or "0"


def inequality(x: logic.Case, fires: bool) -> str:
    return f"{weights_counted(x)} {'≥' if fires else '<'} θ"


def contradiction(clash: logic.Clash) -> str:
    total = weights_counted(clash.total)
    return (
        f"Add the two cases that must fire: {total} ≥ 2θ. Add the two that must not: {total} < 2θ. "
        "No numbers can make both true."
    )


def hints(exercise: Exercise) -> tuple[str, ...]:
    """The author's hints or else general ones, and last of all the answer."""
    side = "0 or below" if exercise.rule[0] else "above 0"
    general = (
        f"With every input off the sum is 0 and the answer is “{exercise.outputs[exercise.rule[0]]}”. "
        f"So the threshold must be {side}.",
        "Compare two rows that differ in one input. If switching it on starts the firing, its weight must be "
        "positive; if it stops the firing, negative.",
    )
    found = logic.decide(exercise.rule)
    if isinstance(found, Neuron):
        answer = f"One answer has {design(found)}."
    else:
        answer = "Some of the rows ask for opposite things. No weights will do."
    return (*(exercise.hints or general), answer)
