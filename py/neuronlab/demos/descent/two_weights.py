"""A neuron's weight and bias on the contours of its loss, beside the line that they draw."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.descent import model
from neuronlab.demos.descent.model import Progress
from neuronlab.demos.descent.state import DIGITS, EXAMPLES, LINE, METHODS, NAMES, ORDER, STEPS, State, Walk, named
from neuronlab.maths.geometry import length
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h, symbol
from neuronlab.ui.numbers import factor, number, readout, vector
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

LEAST = float(LINE.loss(LINE.lowest()))
LEVELS = (0.1, 0.25, 0.5, 1, 2, 3.5, 6, 9, 13, 18)


def _pair(values: Array) -> str:
    return vector(values, DIGITS)


class TwoWeights:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.map = view.chart("contours", Axis("Weight w", -2.5, 3.8), Axis("Bias b", -1.4, 2.8), grid=False)
        contours = [LINE.contour(level) for level in LEVELS]
        for contour in contours[1:7:2]:
            self.map.area(theme.MUTED, 0.07).show(*contour.T)
        self.map.line(theme.MUTED, 1, alpha=0.6).show(*np.vstack([[*ring, (np.nan,) * 2] for ring in contours]).T)
        self.map.points(theme.INK, "plus", 10).show(*LINE.lowest())
        self.fit = view.chart("fit", Axis("Input x", -1, 3), Axis("Output y", -3, 5), aspect=0.78)
        self.misses = self.fit.segments(theme.MUTED, 1, alpha=0.7)
        self.history = view.chart(
            "loss",
            Axis("Steps", -2, STEPS["two"] + 2),
            Axis("Loss ℒ (log scale)", 0.03, 100, {0.1: "0.1", 1: "1", 10: "10"}, log=True),
            aspect=0.78,
        )
        styles = {"example": (theme.GREEN, "dashed", "square"), "whole": (theme.POSITIVE, "solid", "circle")}
        self.traces = {
            kind: (
                self.map.line(colour, 1.5),
                self.map.points(colour, marker, 6),
                self.fit.line(colour, 2.5, dash),
                self.history.line(colour, 2, dash),
            )
            for kind, (colour, dash, marker) in styles.items()
        }
        self.latest = self.history.points(theme.GOLD, size=11)
        self.partials = self.map.line(theme.PURPLE, 1.5, "dotted")
        self.here = self.map.points(theme.GOLD, size=13)
        self.uphill = self.map.arrows(theme.PURPLE, 2)
        self.fit.points(theme.INK, size=8).show(LINE.inputs[:, 0], LINE.y)
        self.current = self.fit.points(theme.GOLD, size=20, hollow=True)

    def render(self, walks: dict[str, Walk]) -> tuple[Child, Child, Child]:
        """The plots, the sliders for the start, and the status."""
        kind, walk = next(iter(walks.items()))
        weights, x = walk.path[-1], LINE.inputs[:, 0]
        self._draw_walks(walks)
        self._draw_gradient(weights)
        self.misses.show(x, LINE.y, x, LINE.outputs(weights))
        latest = ORDER[: walks["example"].steps][-1:] if "example" in walks else ORDER[:0]
        self.current.show(x[latest], LINE.y[latest])

        places = "; ".join(f"{METHODS[name]} is at {_pair(each.path[-1])}" for name, each in walks.items())
        contours = self.map.place(f"Contours around the lowest point, {_pair(LINE.lowest())}. {places}.", drag="pick")
        fit = self.fit.place(f"Twelve examples and the line y = {number(weights[0])}x + {factor(weights[1])}.")
        history = self.history.place(
            f"The loss went from {number(walk.losses[0])} to {number(walk.losses[-1], DIGITS)}."
        )
        keys = {"whole": ("positive", "whole set"), "example": ("green.dashed", "one example")}
        stage = h(
            "div.stage.two",
            panel(
                "The loss, as a map", contours, controls.legend(("purple", "gradient: uphill"), ("ink.plus", "lowest"))
            ),
            panel("The fit", fit, controls.legend(("ink.circle", "examples"), ("muted", "errors"))),
            panel("The loss so far", history, controls.legend(*(keys[name] for name in walks))),
        )
        settings = [controls.slider(self.state, name, signed=True) for name in ("w", "b")]
        sentence = self._race(walks) if len(walks) == 2 and walk.steps else self._report(kind, walk)
        return stage, settings, controls.status(self.state, sentence, self._update(kind, walk))

    def _draw_walks(self, walks: dict[str, Walk]) -> None:
        x = np.array([[-1.0], [3.0]])
        for kind, (trail, footprints, fit, losses) in self.traces.items():
            if (walk := walks.get(kind)) is None:
                for layer in self.traces[kind]:
                    layer.clear()
                continue
            trail.show(*walk.path.T)
            footprints.show(*walk.path.T)
            fit.show(x, Neuron(walk.path[-1, :1], walk.path[-1, 1]).z(x))
            losses.show(np.arange(len(walk.losses)), walk.losses)
        self.latest.show(*np.array([(walk.steps, walk.losses[-1]) for walk in walks.values()]).T)
        self.here.show(*np.array([walk.path[-1] for walk in walks.values()]).T)

    def _draw_gradient(self, weights: Array) -> None:
        """The arrow has one length, so that its direction shows even where the ground is nearly flat."""
        gradient = LINE.gradient(weights)
        if np.abs(gradient).max() < model.FLAT:
            self.uphill.clear()
            self.partials.clear()
            return
        (w, b), (tip_w, tip_b) = weights, weights + gradient / length(gradient)
        self.uphill.show(w, b, tip_w, tip_b)
        self.partials.show([w, tip_w, tip_w], [b, b, tip_b])

    def _progress(self, kind: str, walk: Walk) -> Progress:
        if kind == "example":
            return model.progress_by_example(walk.losses)
        return model.progress(walk.losses, LINE.gradient(walk.path[-2:]), LEAST)

    def _report(self, kind: str, walk: Walk) -> Child:
        progress = self._progress(kind, walk)
        limit = (
            progress is Progress.DIVERGING
            and kind == "whole"
            and f" The limit here is {number(LINE.largest_eta(), DIGITS)}."
        )
        return [named(progress), limit, " Loss: ", h("b", readout("loss", walk.losses[-1], DIGITS)), "."]

    def _race(self, walks: dict[str, Walk]) -> Child:
        sentences, progresses = [], [self._progress(*each) for each in walks.items()]
        for (kind, walk), progress in zip(walks.items(), progresses, strict=True):
            looks = readout(f"{kind}-looks", walk.steps * (EXAMPLES if kind == "whole" else 1))
            name = NAMES[progress][0].lower().rstrip(".")
            loss = readout(f"{kind}-loss", walk.losses[-1], DIGITS)
            sentences.append([h("b", METHODS[kind]), f": {name}, loss ", loss, " after ", looks, " looks. "])
        return [sentences, Progress.DIVERGING in progresses and "Lower η."]

    def _update(self, kind: str, walk: Walk) -> Child:
        pair = ["(", symbol("w"), ", ", symbol("b"), ")"]
        if not walk.steps:
            return ["At ", pair, f" = {_pair(walk.path[0])}, gradient = ", h("b", _pair(LINE.gradient(walk.path[0])))]
        landscape = LINE if kind == "whole" else LINE.only(ORDER[walk.steps - 1])
        before = walk.path[-2]
        step = f"{_pair(before)} − {number(self.state.eta, DIGITS)} × {_pair(landscape.gradient(before))}"
        return [self.state.method == "both" and "whole set: ", pair, f" ← {step} = ", h("b", _pair(walk.path[-1]))]
