"""A neuron's weight and bias on the contours of its loss, beside the line that they draw."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.descent import model, words
from neuronlab.demos.descent.deriving import derivation
from neuronlab.demos.descent.state import DIGITS, LINE, METHODS, ORDER, STEPS, State, path_of
from neuronlab.maths.geometry import length
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h, say, symbol
from neuronlab.ui.numbers import apart, brief, figure, readout, signed, vector
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

LEAST = float(LINE.loss(LINE.lowest()))
LEVELS = (0.1, 0.25, 0.5, 1, 2, 3.5, 6, 9, 13, 18)
KEYS = {"whole": ("positive", "whole set"), "example": ("green.dashed", "one example")}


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
        losses = Axis("Loss ℒ (log scale)", 0.03, 100, {0.1: "0.1", 1: "1", 10: "10"}, log=True)
        self.history = view.chart("loss", Axis("Steps", -2, STEPS["two"] + 2), losses, aspect=0.78)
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
        self.start = self.map.points(theme.INK, size=21, hollow=True)
        self.here = self.map.points(theme.GOLD, size=13)
        self.uphill = self.map.arrows(theme.PURPLE, 2)
        self.fit.points(theme.INK, size=8).show(LINE.inputs[:, 0], LINE.y)
        self.current = self.fit.points(theme.GOLD, size=20, hollow=True)

    def render(self) -> tuple[Child, Child, Child]:
        """The plots, the sliders for the start, and the status."""
        state = self.state
        paths = {kind: path_of(run, state.shown) for kind, run in state.walks.items()}
        losses = {kind: LINE.loss(path) for kind, path in paths.items()}
        kind, path = next(iter(paths.items()))
        (w, b), x = path[-1], LINE.inputs[:, 0]
        self._draw_walks(paths, losses)
        self._draw_gradient(path[-1])
        self.start.show(*path[0])
        self.misses.show(x, LINE.y, x, LINE.outputs(path[-1]))
        seen = ORDER[: len(paths["example"]) - 1 if "example" in paths else 0]
        ringed = [ORDER[self._step_derived()]] if state.derivation else seen[-1:]
        self.current.show(x[ringed], LINE.y[ringed])

        places = [words.PLACE.format(method=METHODS[name], weights=vector(each[-1])) for name, each in paths.items()]
        contours = self.map.place(
            words.MAP.format(lowest=vector(LINE.lowest()), places=" ".join(places)), "pick", handles=[path[0]]
        )
        fit = self.fit.place(words.FIT.format(line=f"{figure(w)}x{signed(b)}"))
        history = self.history.place(words.HISTORY.format(first=brief(losses[kind][0]), last=brief(losses[kind][-1])))
        keys = controls.legend(("ink.ring", "start"), ("purple", "gradient: uphill"), ("ink.plus", "lowest"))
        stage = h(
            "div.stage.two",
            panel("The loss, as a map", contours, keys),
            panel("The fit", fit, controls.legend(("ink.circle", "examples"), ("muted", "misses"))),
            state.shows("history")
            and panel("The loss so far", history, controls.legend(*(KEYS[name] for name in paths))),
        )
        settings = [controls.slider(state, name, signed=True) for name in ("w", "b")]
        is_race = len(paths) == 2 and state.shown
        sentence = self._race(paths, losses) if is_race else self._report(kind, path, losses[kind])
        return stage, settings, controls.status(state, sentence, self._update(kind, path))

    def _step_derived(self) -> int:
        """How many steps came before the last one."""
        return max(0, min(self.state.shown, self.state.runs[0].end) - 1)

    def derivation(self) -> Child:
        step = self._step_derived()
        return derivation(LINE, ORDER[step], self.state.runs[0].at(step).weights, "whole" in self.state.walks)

    def _draw_walks(self, paths: dict[str, Array], losses: dict[str, Array]) -> None:
        x = np.array([[-1.0], [3.0]])
        for kind, (trail, footprints, fit, history) in self.traces.items():
            if kind not in paths:
                for layer in self.traces[kind]:
                    layer.clear()
                continue
            trail.show(*paths[kind].T)
            footprints.show(*paths[kind].T)
            fit.show(x, Neuron.from_weights(paths[kind][-1]).z(x))
            history.show(np.arange(len(losses[kind])), losses[kind])
        self.latest.show([len(each) - 1 for each in losses.values()], [each[-1] for each in losses.values()])
        self.here.show(*np.array([path[-1] for path in paths.values()]).T)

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

    def _progress(self, kind: str, path: Array, losses: Array) -> str:
        if kind == "example":
            return model.progress_by_example(losses)
        return model.progress(losses, LINE.gradient(path[-2:]), LEAST)

    def _report(self, kind: str, path: Array, losses: Array) -> Child:
        progress = self._progress(kind, path, losses)
        name, meaning = words.PROGRESS[progress]
        if progress == "diverging":
            meaning += " " + words.LIMIT.format(eta=apart(LINE.largest_eta(), self.state.eta, DIGITS)[0])
        return [h("b", name), f" {meaning} ", say(words.LOSS, loss=readout("loss", losses[-1], DIGITS))]

    def _race(self, paths: dict[str, Array], losses: dict[str, Array]) -> Child:
        sentences, progresses = [], {kind: self._progress(kind, paths[kind], losses[kind]) for kind in paths}
        for kind, progress in progresses.items():
            looks = readout(f"{kind}-looks", (len(paths[kind]) - 1) * (len(LINE.y) if kind == "whole" else 1))
            name, loss = words.PROGRESS[progress][0], readout(f"{kind}-loss", losses[kind][-1], DIGITS)
            sentences.append([say(words.RACER, method=METHODS[kind], progress=name, loss=loss, looks=looks), " "])
        return [sentences, not {"diverging", "flung"}.isdisjoint(progresses.values()) and words.LOWER_ETA]

    def _update(self, kind: str, path: Array) -> Child:
        pair = ["(", symbol("w"), ", ", symbol("b"), ")"]
        if len(path) == 1:
            gradient = vector(LINE.gradient(path[0]), DIGITS)
            return say(words.GRADIENT, weights=pair, start=vector(path[0], DIGITS), gradient=gradient)
        landscape = LINE if kind == "whole" else LINE.only(ORDER[len(path) - 2])
        step = term(path[-2]) - term(self.state.eta) * landscape.gradient(path[-2])
        update = say(words.NEW_WEIGHTS, weights=pair, working=equation(step, path[-1], DIGITS))
        return say(words.WHOLE_SET_UPDATE, update=update) if self.state.method == "both" else update
