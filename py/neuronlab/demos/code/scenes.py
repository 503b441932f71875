"""The pictures of one neuron at work, each drawn from the student's function beside ours."""

from functools import cache
from typing import Any

import numpy as np

from neuronlab.core.activations import step
from neuronlab.core.arrays import Array, Numbers
from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.demos.code import words
from neuronlab.demos.code.checking import pictures, values
from neuronlab.demos.code.checking.functions import FUNCTIONS
from neuronlab.demos.code.state import State
from neuronlab.maths import geometry
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.diagram import diagram
from neuronlab.ui.html import Child, Html, aria, h, say, symbol
from neuronlab.ui.numbers import number, result
from neuronlab.ui.table import table
from neuronlab.ui.vectors import Vectors
from neuronlab.ui.view import DemoView

# The drawing, and a sentence about the student's part in it, if they have one yet.
type Drawn = tuple[Child, Child]
LEGEND = controls.legend(("purple", words.YOURS), ("muted.dashed", words.OURS))


@cache
def _our_values(task: str) -> Array:
    return np.array(FUNCTIONS[task].picture(FUNCTIONS[task].answer)["values"], dtype=float)


def nearest(stops: Array, value: float) -> int:
    return int(np.abs(stops - value).argmin())


def finite(numbers: Any) -> Array:
    """With NaN, which is drawn as a gap, for any that has run away."""
    array = np.array(numbers, dtype=float)
    return np.where(np.abs(array) < 1e15, array, np.nan)


class Scene:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state

    @property
    def ours(self) -> Array:
        return _our_values(self.state.task)

    @property
    def yours(self) -> Array:
        picture = self.state.picture
        return finite(picture["values"]) if picture else np.full_like(self.ours, np.nan)

    def if_checked(self, sentence: str, **gaps: Child) -> Child:
        return self.state.picture is not None and say(sentence, **gaps)

    def draw(self) -> Drawn:
        raise NotImplementedError


class TwoCurves:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._yours, self._ours = chart.line(theme.PURPLE, 4), chart.line(theme.MUTED, dash="dashed")

    def show(self, x: Array, yours: Array, ours: Array) -> None:
        self._yours.show(x, yours)
        self._ours.show(x, ours)


def _results(yours: float, ours: float) -> list[Html]:
    """The two cells that end a row of a truth table."""
    is_wrong = not np.isnan(yours) and not values.agree(yours, ours)
    return [h("td.negative" if is_wrong else "td", "✗ " * is_wrong, number(yours, 3)), h("td", number(ours, 3))]


def _compare_rows(scene: Scene, yours: Array, ours: Array) -> Child:
    count = sum(not values.agree(*pair) for pair in zip(yours, ours, strict=True))
    return scene.if_checked(words.OTHER_ROWS if count else words.SAME_ROWS, count=str(count))


class StudentsNeuron(Neuron):
    """The festival's neuron, with the sum or the output that the student's function gave for one input."""

    def __init__(self, threshold: float, value: float, is_sum: bool) -> None:
        super().__init__(pictures.FESTIVAL, -threshold)
        self._value, self._is_sum = value, is_sum

    def weighted_sum(self, x: Numbers) -> Numbers:
        return self._value if self._is_sum else super().weighted_sum(x)

    def output(self, x: Numbers) -> Numbers:
        return super().output(x) if self._is_sum else self._value

    def fires(self, x: Numbers) -> Numbers:
        return step(self.output(x) - 0.5) == 1


class Festival(Scene):
    def draw(self) -> Drawn:
        state = self.state
        stop = nearest(pictures.THRESHOLDS, state.threshold)
        yours, ours, x = self.yours[stop], self.ours[stop], pictures.FESTIVAL_CASES[state.row]
        neuron = StudentsNeuron(pictures.THRESHOLDS[stop], yours[state.row], state.task == "sum")
        label = (
            [symbol("b"), " = ", number(neuron.b)]
            if state.task == "neuron"
            else [symbol("θ"), " = ", number(-neuron.b)]
        )
        drawing = diagram(
            neuron,
            x,
            inputs=words.INPUTS,
            weights=[number(w) for w in neuron.w],
            threshold=controls.slider(state, "threshold", label, typed=False),
            word=words.GO if neuron.fires(x) else words.STAY,
            reveal=not np.isnan(yours[state.row]),
        )
        rows = [self._row(row, *pair) for row, pair in enumerate(zip(yours, ours, strict=True))]
        truth = table("table.truth.result", ["Inputs", words.YOURS, words.OURS], rows, words.TABLE)
        return h("div.festival", drawing, truth), _compare_rows(self, yours, ours)

    def _row(self, row: int, yours: float, ours: float) -> Html:
        bits, is_current = " ".join(map(number, pictures.FESTIVAL_CASES[row])), row == self.state.row
        choice = h("button", bits, type="button", aria_label=words.ROW.format(bits=bits), aria_pressed=aria(is_current))
        cells = [h("td", choice), _results(yours, ours)]
        return h("tr.current" if is_current else "tr", cells, **controls.calls("choose", f"row={row}"))


class Curve(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._curves = TwoCurves(view.chart("curve", Axis("z", -4, 4), Axis("g(z)", -4, 4), aspect=1.9))

    def draw(self) -> Drawn:
        yours, ours, chart = self.yours, self.ours, self._curves.chart
        chart.rescale("y", *((-4, 4) if self.state.task == "relu" else (-0.5, 2)))
        self._curves.show(pictures.Z, yours, ours)
        worst = np.nan_to_num(np.abs(yours - ours), nan=np.inf).argmax()
        sentence = self.if_checked(
            words.SAME_CURVE if values.agree(yours, ours) else words.OTHER_CURVE,
            z=number(pictures.Z[worst]),
            yours=number(yours[worst], 6),
            ours=number(ours[worst], 6),
        )
        return [chart.place(words.PLOTS["curve"]), LEGEND], sentence


class Tuning(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._plane = view.chart("vectors", Axis("", -2, 2), Axis("", -2, 2))
        self._vectors = Vectors(self._plane)
        chart = view.chart("tuning", Axis("Angle φ (degrees)", 0, 360, range(0, 361, 90)), Axis("cos φ", -2, 2), 1.4)
        self._curves, self._point = TwoCurves(chart), chart.points(theme.GOLD, size=14)

    def draw(self) -> Drawn:
        yours, ours, stop = self.yours, self.ours, nearest(pictures.ANGLES, self.state.angle)
        angle = int(pictures.ANGLES[stop])
        self._vectors.show(pictures.PREFERRED, pictures.INPUT_LENGTH * geometry.direction(angle), 4)
        self._curves.show(pictures.ANGLES, yours, ours)
        self._point.show(angle, yours[stop])
        plots = (
            self._plane.place(words.PLOTS["vectors"].format(angle=angle)),
            self._curves.chart.place(words.PLOTS["tuning"]),
        )
        gaps = {"angle": number(angle), "yours": result("response", yours[stop], 3), "ours": number(ours[stop], 3)}
        drawing = [h("div.pair.uneven", plots), controls.row(controls.slider(self.state, "angle", inline=True), LEGEND)]
        return drawing, self.if_checked(words.TUNED, **gaps)


class Switches(Scene):
    BOX = geometry.Box(-0.5, 1.5, -0.5, 1.5)

    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._chart = chart = view.chart("switches", Axis("x₁", -0.5, 1.5, [0, 1]), Axis("x₂", -0.5, 1.5, [0, 1]))
        self._lines = chart.segments(theme.PURPLE, 2.5, "dashed")
        self._unknown = chart.points(theme.MUTED, size=12, hollow=True)
        self._on, self._off = chart.points(theme.POSITIVE, size=20), chart.points(theme.NEGATIVE, "triangle", size=22)

    def draw(self) -> Drawn:
        cases, yours = input_cases(2), self.yours
        for layer, chosen in ((self._on, yours >= 0.5), (self._off, yours < 0.5), (self._unknown, np.isnan(yours))):
            layer.show(*cases[chosen].T)
        neurons = np.nan_to_num(finite((self.state.picture or {}).get("lines", [])))
        ends = [geometry.boundary_line([w1, w2], -threshold, self.BOX) for w1, w2, threshold in neurons]
        self._lines.show(*np.reshape([line for line in ends if len(line)], (-1, 4)).T)
        rows = [
            h("tr", [h("td", number(bit)) for bit in case], _results(*pair))
            for case, *pair in zip(cases, yours, self.ours, strict=True)
        ]
        truth = table("table.truth.result", [symbol("x", 1), symbol("x", 2), words.YOURS, words.OURS], rows)
        key = controls.legend(("positive.circle", "1"), ("negative.triangle", "0"), ("purple.dashed", words.LINES))
        drawing = [h("div.pair", self._chart.place(words.PLOTS["switches"]), truth), key]
        return drawing, _compare_rows(self, yours, self.ours)
