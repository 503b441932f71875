"""One weight on a bowl, with its tangent and a table of the steps."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.descent import model, words
from neuronlab.demos.descent.model import BOTTOM, bowl, bowl_slope
from neuronlab.demos.descent.state import DIGITS, State, path_of
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import brief, computed, figure, places, readout
from neuronlab.ui.view import DemoView

TABLE_ROWS = 7


class OneWeight:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.bowl = view.chart("bowl", Axis("Weight w", -2.5, 6.5), Axis("Loss ℓ", -1, 18), aspect=1.8)
        w = np.linspace(-2.5, 6.5, 91)
        self.bowl.line(width=2.5).show(w, bowl(w))
        self.tangent = self.bowl.line(theme.PURPLE, 2, "dashed")
        self.hops = self.bowl.line(theme.POSITIVE, 1.5)
        self.landings = self.bowl.points(theme.POSITIVE)
        self.start = self.bowl.points(theme.INK, size=26, hollow=True)
        self.ball = self.bowl.points(theme.GOLD, size=18)

    def render(self) -> tuple[Child, Child, Child]:
        """The plots, the sliders for the start, and the status."""
        state = self.state
        path = path_of(state.runs[0], state.shown)
        w, losses, slopes = float(path[-1]), bowl(path), bowl_slope(path)
        reach = np.array([w - 1.5, w + 1.5])
        self.tangent.show(reach, model.bowl_tangent(w, reach))
        self.hops.show(path, losses)
        self.landings.show(path, losses)
        self.start.show(path[0], losses[0])
        self.ball.show(w, losses[-1])
        description = words.BOWL.format(bottom=brief(BOTTOM), w=brief(w, DIGITS), loss=brief(losses[-1], DIGITS))
        plot = self.bowl.place(description, "pick", handles=[(path[0], losses[0])])
        keys = ("ink.ring", "start"), ("positive.circle", "steps"), ("gold.circle", "now"), ("purple.dashed", "tangent")
        if state.shown:
            working = equation(term(path[-2]) - term(state.eta) * term(slopes[-2], colour=True), w, DIGITS)
            arithmetic = say(words.UPDATE, w=symbol("w"), eta=symbol("η"), working=working)
        else:
            working = equation(term(2) * (term(w) - BOTTOM), slopes[0], DIGITS)
            arithmetic = say(words.SLOPE, w=symbol("w"), start=figure(w, DIGITS), working=working)
        name, meaning = words.PROGRESS[model.progress(losses, slopes, bowl(BOTTOM))]
        return (
            h("div.stage.one", h("div.titled", plot, controls.legend(*keys)), self._table(path, losses, slopes)),
            controls.slider(state, "start", ["Start at ", symbol("w")]),
            controls.status(state, [h("b", name), " ", meaning], arithmetic),
        )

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
        return h("table.steps.result", h("caption.unseen", words.TABLE), head, h("tbody", rows), data_control="table")
