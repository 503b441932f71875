"""Squared error against cross-entropy, from the same confidently wrong start."""

import numpy as np

from neuronlab.core.activations import sigmoid, sigmoid_slope
from neuronlab.core.arrays import Array
from neuronlab.demos.outputs import words
from neuronlab.demos.outputs.model import CROSS_ENTROPY, SQUARED_SIGMOID, STEPS, steps_to_cross
from neuronlab.demos.outputs.state import ASPECT, State, probability, rate_slider, transport
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h, say
from neuronlab.ui.numbers import number, percent, readout
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

RACERS = ((CROSS_ENTROPY, theme.GREEN, "solid", "circle"), (SQUARED_SIGMOID, theme.PURPLE, "dashed", "square"))
# Below this probability the sigmoid is too flat for squared error to make headway.
SATURATED = 0.1


class Racing:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.hills = view.chart("two-losses", Axis("Sum z", -8.5, 6.5), Axis("Loss ℓ", -0.4, 8.5), ASPECT)
        probability = Axis("Probability p̂", -0.05, 1.05, (0, 0.5, 1))
        self.track = view.chart("race", Axis("Steps", -6, STEPS + 6), probability, ASPECT)
        sums = np.linspace(-8.5, 6.5, 76)
        for rule, colour, dash, _ in RACERS:
            self.hills.line(colour, 2.5, dash).show(sums, rule.loss(1, sums))
        self.paths = [self.track.line(colour, 2.5, dash) for _, colour, dash, _ in RACERS]
        self.balls, self.heads = (
            [chart.points(colour, marker, size=17 if marker == "circle" else 10) for _, colour, _, marker in RACERS]
            for chart in (self.hills, self.track)
        )

    def render(self) -> Child:
        state, at = self.state, self.state.shown
        so_far = [racer.sums(at) for racer in state.racers]
        for (rule, *_), sums, ball, path, head in zip(RACERS, so_far, self.balls, self.paths, self.heads, strict=True):
            ball.show(sums[-1], rule.loss(1, sums[-1]))
            path.show(np.arange(at + 1), sigmoid(sums))
            head.show(at, sigmoid(sums[-1]))
        fast, slow = (sums[-1] for sums in so_far)
        hills = words.HILLS_PLOT.format(fast=number(fast), slow=number(slow))
        track = words.RACE_PLOT.format(step=at, fast=probability(sigmoid(fast)), slow=probability(sigmoid(slow)))
        legend = controls.legend(
            ("green", ["Cross-entropy: p̂ = ", readout("entropy", sigmoid(fast), figures=1)]),
            ("purple.dashed", ["Squared error: p̂ = ", readout("squared", sigmoid(slow), figures=1)]),
        )
        return [
            controls.row(transport(state), controls.slider(state, "start", inline=True)),
            h(
                "div.columns.pair",
                panel("Two hills", self.hills.place(hills), note="one weight; x = 1 and y = 1"),
                panel("The race", self.track.place(track), note="above 0.5 is the right side"),
            ),
            controls.row(legend, rate_slider(state)),
            controls.status(state, self._verdict(*so_far), self._arithmetic(fast, slow)),
        ]

    def _verdict(self, fast: Array, slow: Array) -> str:
        if self.state.shown == 0:
            return words.RACE_STARTS.format(p=number(sigmoid(fast[0]), 4))
        first, second = steps_to_cross(fast), steps_to_cross(slow)
        if second is not None:
            return words.BOTH_CROSSED.format(first=first, second=second)
        leader = words.ON_ITS_WAY if first is None else words.CROSSED.format(first=first)
        follower = words.SATURATED if sigmoid(slow[-1]) < SATURATED else words.SLOWER
        return f"{leader} {follower.format(share=percent(sigmoid_slope(slow[-1]), 2))}"

    def _arithmetic(self, fast: float, slow: float) -> Child:
        entropy = equation(term(1) - sigmoid(fast), CROSS_ENTROPY.error(1, fast), 4)
        squared = equation((term(1) - sigmoid(slow)) * sigmoid_slope(slow), SQUARED_SIGMOID.error(1, slow), 4)
        return say(words.ERRORS, entropy=h("span.entropy", entropy), squared=h("span.squared", squared))
