"""Where the slope of the last step came from: one example's share of it, by the chain rule."""

from neuronlab.core.arrays import Array
from neuronlab.demos.descent import words
from neuronlab.demos.descent.model import Landscape
from neuronlab.demos.descent.state import DIGITS
from neuronlab.ui.arithmetic import dot, equation, term
from neuronlab.ui.derivation import CHAIN_RULE, READING, line
from neuronlab.ui.html import Child, h, say
from neuronlab.ui.numbers import figure


def derivation(examples: Landscape, row: int, weights: Array, takes_mean: bool = True) -> Child:
    """`weights` is (w, b), or (w,) for a neuron with no bias."""
    one, has_bias, count = examples.only(row), len(weights) == 2, len(examples.y)
    x, y, output = one.inputs[0, 0], one.y[0], one.outputs(weights)[0]
    miss, slopes, gradient = one.misses(weights)[0], one.gradient(weights), examples.gradient(weights)
    weighed = dot(weights[:1], [x], colour=False)
    lines = [
        line(
            words.OUTPUT,
            "*ŷ* = *wx* + *b*" if has_bias else "*ŷ* = *wx*",
            equation(weighed + weights[1] if has_bias else weighed, output, DIGITS),
        ),
        line(words.ITS_LOSS, "ℓ = (*ŷ* − *y*)² ÷ 2", equation((term(output) - y) ** 2 / 2, one.loss(weights), DIGITS)),
        line(words.LOSS_BY_OUTPUT, "∂ℓ/∂*ŷ* = *ŷ* − *y*", equation(term(output) - y, miss, DIGITS)),
        line(words.OUTPUT_BY_WEIGHT, "∂*ŷ*/∂*w* = *x*", h("b", figure(x))),
        line(CHAIN_RULE, "∂ℓ/∂*w* = ∂ℓ/∂*ŷ* × ∂*ŷ*/∂*w*", equation(term(miss) * x, slopes[0], DIGITS)),
    ]
    if has_bias:
        lines.append(line(words.BY_BIAS, "∂ℓ/∂*b* = ∂ℓ/∂*ŷ* × ∂*ŷ*/∂*b*", equation(term(miss) * 1, slopes[1], DIGITS)))
    if takes_mean:
        mean = (term(slopes) + (count * gradient - slopes)) / count
        formula = "(∂ℒ/∂*w*, ∂ℒ/∂*b*)" if has_bias else "∂ℒ/∂*w*"
        lines.append(line(words.MEAN.format(others=count - 1), formula, equation(mean, gradient, DIGITS)))
    example = say(words.EXAMPLE, x=figure(x), y=figure(y), w=figure(weights[0], DIGITS))
    return [h("p", example, " ", say(READING)), h("ol", lines)]
