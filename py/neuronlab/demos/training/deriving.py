"""Where a rule's last update came from: the slope of its loss, by the chain rule."""

from neuronlab.core.activations import sigmoid, sigmoid_slope
from neuronlab.core.rules import DELTA, LOGISTIC, Rule
from neuronlab.demos.training import words
from neuronlab.demos.training.learner import Snapshot, Update
from neuronlab.ui.arithmetic import applied, equation, ln, term
from neuronlab.ui.derivation import CHAIN_RULE, READING, line
from neuronlab.ui.html import Child, Html, h, say
from neuronlab.ui.numbers import figure, vector

DIGITS = 3


def _squared_error(update: Update) -> list[Html]:
    miss, loss = term(update.z) - update.y, DELTA.loss(update.y, update.z)
    return [
        line(words.SQUARED_LOSS, "ℓ = (*z* − *y*)² ÷ 2", equation(miss**2 / 2, loss, DIGITS)),
        line(words.SQUARE_SLOPE, "∂ℓ/∂*z* = *z* − *y*", equation(miss, -update.error, DIGITS)),
    ]


def _cross_entropy(update: Update) -> list[Html]:
    z, p, rest = update.z, sigmoid(update.z), sigmoid(-update.z)
    # The probability that went to the right label, and which way the loss goes as p̂ rises.
    given, written, sign = (p, "*p̂*", -1) if update.y else (rest, "(1 − *p̂*)", 1)
    by_p, by_z = sign / given, sigmoid_slope(z)
    return [
        line(words.PROBABILITY, "*p̂* = σ(*z*)", equation(applied("σ", sigmoid, z), p, DIGITS)),
        line(words.LOG_LOSS, f"ℓ = −ln {written}", equation(-ln(given), LOGISTIC.loss(update.y, z), DIGITS)),
        line(words.LOG_SLOPE, f"∂ℓ/∂*p̂* = {figure(sign)} ÷ {written}", equation(term(sign) / given, by_p, DIGITS)),
        line(words.SIGMOID_SLOPE, "∂*p̂*/∂*z* = *p̂* × (1 − *p̂*)", equation(term(p) * rest, by_z, DIGITS)),
        line(words.CANCELLING, "∂ℓ/∂*z* = ∂ℓ/∂*p̂* × ∂*p̂*/∂*z*", equation(term(by_p) * by_z, -update.error, DIGITS)),
    ]


# From the sum to the slope of the loss against it, for each rule that was derived from a loss.
TO_THE_SUM = {DELTA: _squared_error, LOGISTIC: _cross_entropy}


def _one_rule(rule: Rule, update: Update, eta: float) -> Child:
    if rule not in TO_THE_SUM:
        return h("p", say(words.RULE_OF_THUMB, rule=rule.label))
    x = update.x[:-1]
    gradient = -update.error * x
    lines = [
        TO_THE_SUM[rule](update),
        line(words.SUM_BY_WEIGHTS, "∂*z*/∂*w* = *x*", h("b", vector(x))),
        line(CHAIN_RULE, "∂ℓ/∂*w* = ∂ℓ/∂*z* × ∂*z*/∂*w*", equation(term(-update.error) * x, gradient, DIGITS)),
        line(words.DOWNHILL, "Δ*w* = −*η* × ∂ℓ/∂*w*", equation(-term(eta) * gradient, -eta * gradient, DIGITS)),
    ]
    return [h("p", say(words.DERIVED, rule=rule.label, y=figure(update.y), z=figure(update.z, DIGITS))), h("ol", lines)]


def derivation(snapshots: list[Snapshot]) -> Child:
    latest = {each.learner.rule: (each.update, each.learner.eta) for each in snapshots if each.update}
    rules = [_one_rule(rule, update, eta) for rule, (update, eta) in latest.items()]
    return [h("p", say(READING)), rules or h("p", words.NOTHING_TO_DERIVE)]
