"""The arithmetic of an update, and the sentence that says what happened and what will."""

from neuronlab.core.arrays import Array
from neuronlab.core.rules import RULES
from neuronlab.demos.training.experiment import Experiment
from neuronlab.demos.training.novikoff import mistake_bound
from neuronlab.training.replay import Moment, Run, Update
from neuronlab.ui.html import Child, h, symbol
from neuronlab.ui.numbers import brief, coloured, factor, places, vector

PERCEPTRON, DELTA, LOGISTIC = RULES.values()
ERRORS = {PERCEPTRON: "error = y on a mistake", DELTA: "error = y − ŷ", LOGISTIC: "error = y − p̂"}
W, B, Z = map(symbol, "wbz")


def _factor(value: float, digits: int) -> str:
    return factor(value, places(value, digits))


def weights_text(experiment: Experiment, weights: Array, digits: int = 2) -> Child:
    bias = [", ", B, f" = {brief(weights[-1], digits)}"] if experiment.has_bias else ", no bias"
    return [W, f" = {vector(weights[:-1], digits)}", bias]


def _verdict(update: Update) -> Child:
    return h("b.flag", "✗ Mistake") if update.mistake else h("b", "✓ Right")


def _error(run: Run, update: Update, digits: int) -> Child:
    if run.rule is PERCEPTRON:
        return ["error = ", update.mistake and [symbol("y"), " = "], brief(update.error)]
    output = f"σ({brief(update.z, digits)})" if run.rule is LOGISTIC else _factor(update.z, digits)
    return f"error = {brief(update.y)} − {output} = {brief(update.error, digits)}"


def _change(run: Run, update: Update, digits: int) -> Child:
    return [f"{brief(run.eta, 6)} × ", coloured(update.error, places(update.error, digits))]


def short_working(experiment: Experiment, run: Run, moment: Moment) -> list[Child]:
    update, now = moment.update, weights_text(experiment, moment.weights)
    if update is None:
        return ["No example yet", ["Δ", W, " = ", symbol("η"), " × error × ", symbol("x")], now]
    change = ["Δ", W, " = ", _change(run, update, 2), f" × {vector(update.x[:-1])}"]
    return [[_verdict(update), " ", _error(run, update, 2)], change, now]


def full_working(experiment: Experiment, run: Run, moment: Moment) -> list[Child]:
    update = moment.update
    if update is None:
        return [
            *short_working(experiment, run, moment),
            experiment.has_bias and ["Δ", B, " = ", symbol("η"), " × error"],
        ]
    terms = [f"{_factor(w, 3)} × {_factor(x, 4)}" for w, x in zip(update.before[:-1], update.x[:-1], strict=True)]
    total = " + ".join(terms + [_factor(update.before[-1], 3)] * experiment.has_bias)
    step = moment.weights - update.before
    return [
        [Z, f" = {total} = {brief(update.z, 3)}"],
        [_verdict(update), " ", _error(run, update, 3)],
        ["Δ", W, " = ", _change(run, update, 3), f" × {vector(update.x[:-1], 4)} = {vector(step[:-1], 3)}"],
        experiment.has_bias and ["Δ", B, " = ", _change(run, update, 3), f" = {brief(step[-1], 3)}"],
        ["Now ", weights_text(experiment, moment.weights, 3)],
    ]


def bound(experiment: Experiment, run: Run) -> str:
    best = experiment.separation
    return f"{int(mistake_bound(best, run.start, run.eta) + 1e-6):,}" if best else "none"


def sentence(experiment: Experiment, moments: list[Moment]) -> str:
    pairs = list(zip(experiment.runs, moments, strict=True))
    ended = [(run, moment) for run, moment in pairs if run.has_ended(moment)]
    going = [(run, moment) for run, moment in pairs if not run.has_ended(moment)]
    for run, moment in ended:
        if run.diverged:
            return (
                f"The delta rule diverged after {moment.seen:,} examples: η = {brief(run.eta, 6)} is too large, so "
                "its steps overshot by more and more. Lower the learning rate."
            )
    if len(ended) == 3:
        return (
            "All three have stopped, each at the first line that worked for it, and each within Novikoff’s bound on "
            "its mistakes. The start decided which line."
        )
    if ended and experiment.settings.rule != "starts":
        run, moment = ended[0]
        others = " The other two never stop, since even a right answer leaves them some error." * bool(going)
        return f"The perceptron has stopped: pass {moment.seen // run.size:,} had no mistakes to learn from.{others}"
    return f"{_event(going)} {_outlook(experiment)}"


def _event(pairs: list[tuple[Run, Moment]]) -> str:
    run, moment = pairs[0]
    if moment.update is None:
        ready = "Nothing is learned yet" if moment.weights.any() else "With w = 0 there is no boundary yet"
        return f"{ready}: press Step or Run, or drag a point."
    example = f"the {'●' if run.labels[moment.update.row] else '▲'} at {vector(moment.update.x[:2])}"
    wrong = [bool(moment.update and moment.update.mistake) for _, moment in pairs]
    if len(pairs) > 1 and pairs[1][0].rule is PERCEPTRON:
        return f"{('None', 'One', 'Two', 'All')[sum(wrong)]} of them got {example} wrong, and only a mistake moves w."
    if wrong[0]:
        direction = "towards" if moment.update.error > 0 else "away from"
        return f"{_name(run)} got {example} wrong, so w moved {direction} it."
    if run.rule is PERCEPTRON:
        return f"The perceptron got {example} right and stood still{'; the others adjusted' * (len(pairs) > 1)}."
    return f"{_name(run)} got {example} right, yet missed its target of {brief(moment.update.y)}, so it adjusted."


def _name(run: Run) -> str:
    return run.rule.label if run.rule is LOGISTIC else f"The {run.rule.label.lower()}"


def _outlook(experiment: Experiment) -> str:
    rule = experiment.runs[0].rule
    if any(run.rule.can_diverge and run.eta * (run.inputs**2).sum(axis=1).max() > 2 for run in experiment.runs):
        return "For the furthest points η is too large: the delta rule overshoots them."
    shape = "boundary" if experiment.settings.product else "line" if experiment.has_bias else "line through the origin"
    if experiment.separation is None:
        fate = "the perceptron will never stop" if rule is PERCEPTRON else "the error will never reach zero"
        return f"No {shape} separates these points, so {fate}."
    if rule is PERCEPTRON:
        fate = "is sure to stop" if experiment.settings.rule == "all" else "will stop within Novikoff’s bound"
        return f"Some {shape} separates these points, so the perceptron {fate}."
    if rule is DELTA:
        return "It goes on for as long as any sum differs from ±1."
    return "It never stops, since larger weights would always lower the loss a little."
