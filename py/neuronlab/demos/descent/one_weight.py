"""One weight on a bowl, with its tangent, beside a table of the steps or the fit that it gives."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.descent import model, words
from neuronlab.demos.descent.deriving import derivation
from neuronlab.demos.descent.model import BOTTOM, bowl, bowl_slope
from neuronlab.demos.descent.state import DIGITS, THREE, State, path_of
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import equation, term, total
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import brief, computed, figure, places, readout, sign_of, vector
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

TABLE_ROWS = 7
# Which of the three examples the derivation follows.
DERIVED = 2


class OneWeight:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.bowl = view.chart("bowl", Axis("Weight w", -2.5, 6.5), Axis("Loss", -1, 18), aspect=1.8)
        w = np.linspace(-2.5, 6.5, 91)
        self.bowl.line(width=2.5).show(w, bowl(w))
        self.tangent = self.bowl.line(theme.PURPLE, 2, "dashed")
        self.rise = self.bowl.line(theme.PURPLE, 1.5, "dotted")
        self.hops = self.bowl.line(theme.POSITIVE, 1.5)
        self.landings = self.bowl.points(theme.POSITIVE)
        self.start = self.bowl.points(theme.INK, size=26, hollow=True)
        self.ball = self.bowl.points(theme.GOLD, size=18)
        self.fit = view.chart("three-examples", Axis("Input x", -1.5, 2.5), Axis("Output", -6, 10), aspect=1.4)
        self.misses = self.fit.segments(theme.NEGATIVE, 2, "dotted")
        self.line = self.fit.line(theme.POSITIVE, 2.5)
        self.fit.points(theme.INK, size=10).show(THREE.inputs, THREE.y)
        self.derived = self.fit.points(theme.GOLD, size=20, hollow=True)

    def render(self) -> tuple[Child, Child, Child]:
        """The plots, the sliders for the start, and the status."""
        state = self.state
        path = path_of(state.runs[0], state.shown)
        losses, slopes = bowl(path), bowl_slope(path)
        plot = self._bowl(path, losses)
        if state.fit:
            selector = "div.stage.fitted.sloped" if state.shows("slope") else "div.stage.fitted"
            stage = h(selector, self._fit(path[-1:]), panel(f"The loss: {brief(losses[-1], DIGITS)}", plot))
        else:
            stage = h("div.stage.one", h("div.titled", plot), self._table(path, losses, slopes))
        start = controls.slider(state, "start", ["Start at " if state.shows("walk") else "Weight ", symbol("w")])
        return stage, start, controls.status(state, *self._report(path, losses, slopes))

    def derivation(self) -> Child:
        before = self.state.runs[0].at(max(0, self.state.shown - 1))
        return derivation(THREE, DERIVED, before.weights.reshape(1))

    def _bowl(self, path: Array, losses: Array) -> Child:
        state, w, keys = self.state, float(path[-1]), []
        for layer in (self.tangent, self.rise, self.hops, self.landings, self.start):
            layer.clear()
        self.ball.show(w, losses[-1])
        if state.shows("walk"):
            self.hops.show(path, losses)
            self.landings.show(path, losses)
            self.start.show(path[0], losses[0])
            keys += [("ink.ring", "start"), ("positive.circle", "steps")]
        keys.append(("gold.circle", "now"))
        if state.shows("slope"):
            reach = np.array([w - 1.5, w + 1.5])
            self.tangent.show(reach, model.bowl_tangent(w, reach))
            keys.append(("purple.dashed", "tangent" if state.on_show is None else "slope"))
            if not state.shows("walk"):
                self.rise.show([w, w + 1, w + 1], [losses[-1], losses[-1], model.bowl_tangent(w, w + 1)])
                keys.append(("purple.dotted", "1 to the right"))
        description = words.BOWL.format(bottom=brief(BOTTOM), w=brief(w, DIGITS), loss=brief(losses[-1], DIGITS))
        return [self.bowl.place(description, "pick", handles=[(path[0], losses[0])]), controls.legend(*keys)]

    def _fit(self, weights: Array) -> Html:
        x, ends = THREE.inputs[:, 0], np.array([[-1.5], [2.5]])
        self.line.show(ends, ends @ weights)
        self.misses.show(x, THREE.y, x, THREE.outputs(weights))
        self.derived.show(*((x[DERIVED], THREE.y[DERIVED]) if self.state.derivation else ([], [])))
        examples = ", ".join(map(vector, zip(x, THREE.y, strict=True)))
        plot = self.fit.place(words.THREE_DOTS.format(examples=examples, w=brief(weights[0], DIGITS)))
        keys = controls.legend(("ink.circle", "examples"), ("positive", "neuron"), ("negative.dotted", "misses"))
        return panel("The fit", plot, keys)

    def _report(self, path: Array, losses: Array, slopes: Array) -> tuple[Child, Child]:
        """The sentence and the arithmetic: of the loss, its slope or the last step, as far as a task has come."""
        state, w, slope = self.state, float(path[-1]), float(slopes[-1])
        if not state.shows("slope"):
            misses = np.abs(THREE.misses(path[-1:]))
            first, second, third = (computed(miss, DIGITS) for miss in misses)
            working = equation(total(term(miss) ** 2 for miss in misses) / 2 / len(misses), losses[-1], DIGITS)
            sentence = say(words.MISSES, w=figure(w, DIGITS), first=first, second=second, third=third)
            return sentence, say(words.MEAN_LOSS, working=working)
        if state.shown:
            working = equation(term(path[-2]) - term(state.eta) * term(slopes[-2], colour=True), w, DIGITS)
            arithmetic = say(words.UPDATE, working=working)
        elif state.on_show is None:
            working = equation(term(2) * (term(w) - BOTTOM), slope, DIGITS)
            arithmetic = say(words.SLOPE, start=figure(w, DIGITS), working=working)
        else:
            numbers = {"w": w, "slope": slope, "size": abs(slope)}
            return say(words.TILTS[sign_of(slope)], **{gap: figure(it, DIGITS) for gap, it in numbers.items()}), None
        name, meaning = words.PROGRESS[model.progress(losses, slopes, bowl(BOTTOM))]
        return [h("b", name), " ", meaning], arithmetic

    def _table(self, path: Array, losses: Array, slopes: Array) -> Html:
        now = self.state.shown
        # The last row of a finished walk has no move.
        moves = np.diff(path_of(self.state.runs[0], now + 1))
        first, rows = max(0, now + 1 - TABLE_ROWS), []
        for step in range(first, first + TABLE_ROWS):
            values = [column[step] if step < len(column) else None for column in (path, losses, slopes, moves)]
            cells: list[Child] = [value is not None and computed(value, places(value, DIGITS)) for value in values]
            if step == now:
                cells[0] = readout("w", path[now], places(path[now], DIGITS))
            row = [h("th", str(step), scope="row"), [h("td", cell) for cell in cells]]
            rows.append(h("tr.current" if step == now else "tr", row))
        heads = ("step", symbol("w"), "loss", "slope", ["−", symbol("η"), " × slope"])
        head = h("thead", h("tr", [h("th", name, scope="col") for name in heads]))
        content = h("caption.unseen", words.TABLE), head, h("tbody", rows)
        return h("table.steps.result", content, data_control="table", data_called="Table of steps")
