"""The arithmetic of one update, line by line."""

from neuronlab.core.arrays import Array
from neuronlab.core.rules import Rule
from neuronlab.demos.training.learner import Snapshot, Update
from neuronlab.ui.arithmetic import PRODUCT, SUM, Operation, Term, dot, term, worked
from neuronlab.ui.html import Child, h, join, symbol
from neuronlab.ui.numbers import coloured, figure, in_full, vector

W, B, Z, X, ETA = map(symbol, "wbzxη")
RIGHT, MISTAKE = h("b", "✓ Right"), h("b.flag", "✗ Mistake")
BEFORE_ANY = ["No example yet", join("Δ", W, " = ", ETA, " × error × ", X)]


def _line(calculation: Term, answer: Array | float, digits: int) -> Child:
    line = worked(calculation, answer, digits)
    return [" = ", line.working, " = ", line.answer]


def _weights(weights: Array, has_bias: bool, digits: int) -> Child:
    return [
        W,
        f" = {vector(weights[:-1], digits)}, ",
        [B, f" = {figure(weights[-1], digits)}"] if has_bias else "no bias",
    ]


def _sum(update: Update, has_bias: bool) -> Child:
    weighed = dot(update.before[:-1], update.x[:-1], colour=False)
    return [Z, _line(weighed + update.before[-1] if has_bias else weighed, update.z, 3)]


def _error(rule: Rule, update: Update, digits: int) -> Child:
    verdict = MISTAKE if update.mistake else RIGHT
    if not rule.working:
        return [verdict, f" error = {figure(update.error, digits)}"]
    # A negative z needs brackets, unless the rule's working gives it some.
    z_holds = SUM if "({z})" in rule.working else PRODUCT
    calculation = Operation(
        rule.working.format(y="{0}", z="{1}"), rule.error, SUM, (update.y, SUM), (update.z, z_holds)
    )
    return [verdict, " error", _line(calculation, update.error, digits)]


def short_working(snapshot: Snapshot, has_bias: bool) -> list[Child]:
    learner, update, now = snapshot.learner, snapshot.update, _weights(snapshot.weights, has_bias, 2)
    if update is None:
        return [*BEFORE_ANY, now]
    change = ["Δ", W, f" = {in_full(learner.eta)} × ", coloured(update.error), f" × {vector(update.x[:-1])}"]
    return [_error(learner.rule, update, 2), change, now]


def full_working(snapshot: Snapshot, has_bias: bool) -> list[Child]:
    learner, update = snapshot.learner, snapshot.update
    if update is None:
        return [*short_working(snapshot, has_bias), has_bias and ["Δ", B, " = ", ETA, " × error"]]
    x = update.x[:-1]
    push, amount = term(learner.eta) * term(update.error, colour=True), learner.eta * update.error
    return [
        _sum(update, has_bias),
        _error(learner.rule, update, 3),
        ["Δ", W, _line(push * x, amount * x, 3)],
        has_bias and ["Δ", B, _line(push, amount, 3)],
        ["Now ", _weights(snapshot.weights, has_bias, 3)],
    ]


def first_working(snapshot: Snapshot, has_bias: bool) -> list[Child]:
    """Before the error has a name: a point that is wrong is simply added or subtracted."""
    update, now = snapshot.update, _weights(snapshot.weights, has_bias, 2)
    if update is None:
        return [BEFORE_ANY[0], now]
    before, amount = term(update.before[:-1]), snapshot.learner.eta * abs(update.error) * update.x[:-1]
    moved = ["New ", W, _line(before + amount if update.error > 0 else before - amount, snapshot.weights[:-1], 2)]
    return [_sum(update, has_bias), MISTAKE if update.mistake else RIGHT, moved if update.error else ["Still ", now]]
