"""The pictures of learning, each drawn from the student's function beside ours."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.learning import with_bias_input
from neuronlab.core.rules import RULES
from neuronlab.core.scores import accuracy
from neuronlab.demos.code import words
from neuronlab.demos.code.checking import pictures
from neuronlab.demos.code.checking.pictures import BOX, POINTS
from neuronlab.demos.code.scenes import LEGEND, Drawn, Scene, TwoCurves, finite, nearest
from neuronlab.demos.code.state import EXAMPLES, State
from neuronlab.demos.descent.model import bowl
from neuronlab.maths import geometry
from neuronlab.ui import controls, layers, theme
from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import h, say, symbol
from neuronlab.ui.numbers import number, percent, readout, result, vector
from neuronlab.ui.panels import abreast, panel
from neuronlab.ui.plane import Plane
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

# Each rival's line in the race: its colour, its dashes, and its key in the legend.
RIVALS = (
    (theme.MUTED, "dashed", "muted.dashed"),
    (theme.GREEN, "dotted", "green.dotted"),
    (theme.PINK, "solid", "pink"),
)


def _plane_chart(view: DemoView[State], name: str) -> Chart:
    return view.chart(name, Axis("x₁", BOX.left, BOX.right, [-1, 0, 1]), Axis("x₂", BOX.bottom, BOX.top, [-1, 0, 1]))


class Bowl(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._chart = chart = view.chart("bowl", Axis("Weight w", -3, 5), Axis("Loss", 0, 20), aspect=1.9)
        w = np.linspace(-3, 5, 81)
        chart.line(theme.INK).show(w, bowl(w))
        self._ours = chart.points(theme.MUTED, size=16, hollow=True)
        self._path, self._yours = chart.line(theme.PURPLE), chart.points(theme.PURPLE)

    def draw(self) -> Drawn:
        yours, ours = self.yours[:, 0], self.ours[:, 0]
        for layer, w in ((self._ours, ours), (self._path, yours), (self._yours, yours)):
            layer.show(w, bowl(w))
        steps = self.state.picture["end"] if self.state.picture else 0
        sentence = self.if_checked(
            words.DESCENDED if steps == pictures.DESCENT_STEPS else words.BROKE_OFF,
            eta=number(pictures.DESCENT_ETA),
            steps=str(steps),
            yours=result("w", yours[-1], 3),
            ours=number(ours[-1], 3),
        )
        key = controls.legend(("purple.circle", words.YOURS), ("muted.ring", words.OURS))
        return [self._chart.place(words.PLOTS["bowl"]), key], sentence


class Boundaries(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._planes = [Plane(_plane_chart(view, name), trail=True) for name in ("yours", "ours")]
        self._latest = [plane.chart.points(theme.GOLD, size=19, hollow=True) for plane in self._planes]
        for plane in self._planes:
            plane.show_points(*POINTS)

    def _show(self, side: int, path: Array) -> str:
        """Returns the share of the points that it gets right."""
        plane, seen = self._planes[side], self.state.at
        path = np.nan_to_num(path[: seen + 1])
        plane.show_neuron(path[-1, :-1], path[-1, -1], BOX)
        earlier = [geometry.boundary_line(weights[:-1], weights[-1], BOX) for weights in path[:-1:10]]
        plane.trail.show(*np.vstack([np.empty((0, 2)), *(np.vstack([line, [np.nan] * 2]) for line in earlier)]).T)
        self._latest[side].show(*POINTS.X[[(seen - 1) % len(POINTS.y)] if 0 < seen < EXAMPLES else []].T)
        return percent(accuracy(POINTS.y, with_bias_input(POINTS.X) @ path[-1]))

    def draw(self) -> Drawn:
        state = self.state
        scores = {"yours": self._show(0, self.yours), "ours": self._show(1, self.ours)}
        plots = [
            panel(title, plane.chart.place(words.PLOTS[plane.chart.name]))
            for title, plane in zip((words.YOURS, words.OURS), self._planes, strict=True)
        ]
        transport = controls.row(player(state, caption=words.SEEN.format(seen=state.at, total=EXAMPLES)))
        steps = state.picture["end"] if state.picture else 0
        sentence = words.LEARNED if state.at <= steps else words.BROKE_OFF
        gaps = {"examples": readout("examples", state.at), "steps": str(steps), **scores}
        return [h("div.pair", plots), transport], self.if_checked(sentence, **gaps)


class Blame(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        chart = view.chart("blame", Axis("The second hidden neuron’s sum", -1, 1), Axis("Its error", -1.5, 1.5), 3.6)
        self._curves, self._point = TwoCurves(chart), chart.points(theme.GOLD, size=14)

    def draw(self) -> Drawn:
        stop = nearest(pictures.Z_HIDDEN, self.state.z2)
        yours, ours, z = self.yours, self.ours, pictures.Z_HIDDEN[stop]
        self._curves.show(pictures.Z_HIDDEN, yours[:, 1], ours[:, 1])
        self._point.show(z, yours[stop, 1])
        hidden = [
            h(
                "div.hidden-neuron",
                h("span.node.on" if total > 0 else "span.node", number(total)),
                h("span", "error ", h("b", number(error, 4))),
                h("span.back", "← ", symbol("w"), " = ", number(weight)),
            )
            for total, error, weight in zip((0.5, z), yours[stop], pictures.W_OUT, strict=True)
        ]
        output = h("p", words.OUTPUT_ERROR.format(error=number(pictures.OUTPUT_ERROR, 4)))
        drawing = [
            h("div.blame.result", h("div.stack", hidden), output),
            self._curves.chart.place(words.PLOTS["blame"]),
            controls.row(controls.slider(self.state, "z2", inline=True), LEGEND),
        ]
        return drawing, self.if_checked(words.BLAMED, yours=vector(yours[stop], 4), ours=vector(ours[stop], 4))


class OwnActivation(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._curves = TwoCurves(view.chart("own", Axis("z", -4, 4), Axis("g(z)", -3.2, 3.2)))
        chart = _plane_chart(view, "network")
        self._answers, self._plane = chart.picture(0.3), Plane(chart)
        self._plane.show_points(*pictures.XOR_POINTS)

    def draw(self) -> Drawn:
        gaps = np.full_like(pictures.Z, np.nan)
        picture = self.state.picture or {"values": gaps, "slopes": gaps, "outputs": [[0.5]]}
        values = finite(picture["values"])
        height = 1.1 * np.nanmax([1, *np.abs(values)])
        self._curves.chart.rescale("y", -height, height)
        self._curves.show(pictures.Z, values, finite(picture["slopes"]))
        leaning = np.nan_to_num(2 * finite(picture["outputs"]) - 1)
        self._answers.show(layers.signed(leaning), BOX.left, BOX.bottom, BOX.right - BOX.left, BOX.top - BOX.bottom)
        plots = self._curves.chart.place(words.PLOTS["own"]), self._plane.chart.place(words.PLOTS["network"])
        drawing = [h("div.pair", plots), controls.legend(("purple", words.YOURS), ("muted.dashed", "Its slope"))]
        if not self.state.picture:
            return drawing, None
        if picture["diverged"] and self.state.report["outcome"] != "right":
            return drawing, words.NO_ANSWER
        sentence = words.NETWORK_DIVERGED if picture["diverged"] else words.NETWORK
        return drawing, say(sentence, yours=percent(picture["accuracy"]), relu=percent(picture["relu"]))


class Race(Scene):
    def __init__(self, view: DemoView[State]) -> None:
        super().__init__(view)
        self._plane = Plane(_plane_chart(view, "rule"), size=7)
        self._chart = chart = view.chart("race", Axis("Passes", 0, 20), Axis("Right (%)", 0, 104, [0, 50, 100]), 1.25)
        self._lines = {"yours": chart.line(theme.PURPLE, 4)}
        self._lines |= {
            name: chart.line(colour, 2, dash) for name, (colour, dash, _) in zip(RULES, RIVALS, strict=False)
        }

    def draw(self) -> Drawn:
        state, runs = self.state, self.state.picture or {}
        points = pictures.RACE_DATA[state.data]
        weights = runs["yours"]["weights"] if runs else [0, 0, 0]
        self._plane.show_points(*points)
        self._plane.show_neuron(weights[:-1], weights[-1], BOX)
        self._chart.rescale("x", 0, state.passes)
        for name, line in self._lines.items():
            scores = np.array(runs[name]["accuracy"] if runs else [])
            line.show(np.arange(len(scores)), 100 * scores)
        keys = [(key, rule.label) for rule, (_, _, key) in zip(RULES.values(), RIVALS, strict=False)]
        drawing = [
            h("div.pair", self._plane.chart.place(words.PLOTS["yours"]), self._chart.place(words.PLOTS["race"])),
            controls.legend(("purple", words.YOURS), *keys),
            h(
                "div.race",
                controls.menu(state, "data"),
                abreast(controls.slider(state, "eta"), controls.slider(state, "passes")),
            ),
        ]
        if not runs:
            return drawing, None
        if runs["yours"]["diverged"] and state.report["outcome"] != "right":
            return drawing, words.NO_ANSWER
        return drawing, say(
            words.RULE_DIVERGED if runs["yours"]["diverged"] else words.RACED,
            examples=readout("examples", state.passes * len(points.y)),
            yours=percent(runs["yours"]["accuracy"][-1]),
            best=percent(max(runs[name]["accuracy"][-1] for name in RULES)),
        )
