"""Squared error against cross-entropy, from the same confidently wrong start."""

from functools import lru_cache

import numpy as np

from neuronlab.core.activations import sigmoid, sigmoid_slope
from neuronlab.core.arrays import Array
from neuronlab.demos.outputs.model import CROSS_ENTROPY, SQUARED_SIGMOID, STEPS, race, steps_to_cross
from neuronlab.demos.outputs.state import ASPECT, State, rate_slider
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h
from neuronlab.ui.numbers import number, percent, readout
from neuronlab.ui.panels import panel
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

RACERS = ((CROSS_ENTROPY, theme.GREEN, "solid", "circle"), (SQUARED_SIGMOID, theme.PURPLE, "dashed", "square"))
# Below this probability the sigmoid is too flat for squared error to make headway.
SATURATED = 0.1


@lru_cache(maxsize=32)
def _races(start: float, eta: float) -> list[Array]:
    return [race(rule, start, eta) for rule, *_ in RACERS]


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
        state, at = self.state, self.state.at
        so_far = [sums[: at + 1] for sums in _races(state.start, state.eta)]
        for (rule, *_), sums, ball, path, head in zip(RACERS, so_far, self.balls, self.paths, self.heads, strict=True):
            ball.show(sums[-1], rule.loss(1, sums[-1]))
            path.show(np.arange(at + 1), sigmoid(sums))
            head.show(at, sigmoid(sums[-1]))
        fast, slow = (sums[-1] for sums in so_far)
        hills = f"Cross-entropy is steep on the left, and at z = {number(fast)}. "
        hills += f"Squared error is flat there, and at z = {number(slow)}."
        track = f"After {at} steps, cross-entropy gives {number(sigmoid(fast))}, squared error {number(sigmoid(slow))}."
        legend = controls.legend(
            ("green", ["Cross-entropy: p̂ = ", readout("entropy", sigmoid(fast))]),
            ("purple.dashed", ["Squared error: p̂ = ", readout("squared", sigmoid(slow))]),
        )
        return [
            controls.row(
                player(state, caption=["step ", readout("steps", at)]), controls.slider(state, "start", inline=True)
            ),
            h(
                "div.columns.pair",
                panel("Two hills", self.hills.place(hills), note="one weight; x = 1 and y = 1"),
                panel("The race", self.track.place(track), note="above 0.5 is the right side"),
            ),
            controls.row(legend, rate_slider(state)),
            controls.status(state, self._verdict(*so_far), self._arithmetic(fast, slow)),
        ]

    def _verdict(self, fast: Array, slow: Array) -> str:
        if self.state.at == 0:
            return f"Both start at p̂ = {number(sigmoid(fast[0]), 4)}, and should say 1. Which pushes harder? Press Run."
        first, second = steps_to_cross(fast), steps_to_cross(slow)
        leader = f"Cross-entropy crossed at step {first}" if first is not None else "Cross-entropy is on its way"
        if second is not None:
            return f"{leader}, and squared error at step {second}."
        if sigmoid(slow[-1]) < SATURATED:
            share = percent(sigmoid_slope(slow[-1]), 2)
            return f"{leader}. Squared error is saturated: the flat sigmoid passes on only {share} of its miss."
        return f"{leader}. Squared error is picking up speed as the sigmoid steepens."

    def _arithmetic(self, fast: float, slow: float) -> Child:
        p = number(sigmoid(slow), 4)
        entropy = [f"1 − {number(sigmoid(fast), 4)} = ", h("b.green", number(CROSS_ENTROPY.error(1, fast), 4))]
        squared = [f"(1 − {p}) × {number(sigmoid_slope(slow), 4)} = "]
        return ["Errors: ", entropy, "; ", squared, h("b.purple", number(SQUARED_SIGMOID.error(1, slow), 4))]
