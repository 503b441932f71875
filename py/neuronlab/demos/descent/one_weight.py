"""One weight on a bowl, with its tangent and a table of the steps."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.descent import model
from neuronlab.demos.descent.model import BOTTOM, bowl, bowl_slope
from neuronlab.demos.descent.state import DIGITS, State, Walk, named
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, symbol
from neuronlab.ui.numbers import coloured, number, places, readout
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
        self.ball = self.bowl.points(theme.GOLD, size=18)

    def render(self, walk: Walk) -> tuple[Child, Child, Child]:
        """The plots, the sliders for the start, and the status."""
        state, w, slopes = self.state, float(walk.path[-1]), bowl_slope(walk.path)
        reach = np.array([w - 1.5, w + 1.5])
        self.tangent.show(reach, model.bowl_tangent(w, reach))
        self.hops.show(walk.path, walk.losses)
        self.landings.show(walk.path, walk.losses)
        self.ball.show(w, walk.losses[-1])
        where = f"at w = {number(w, DIGITS)}, where the loss is {number(walk.losses[-1], DIGITS)}"
        plot = self.bowl.place(f"A bowl with its bottom at w = {number(BOTTOM)}. The walk is {where}.", drag="pick")
        keys = controls.legend(
            ("gold.circle", "now"), ("positive.circle", "earlier steps"), ("purple.dashed", "tangent")
        )
        now = h("b", number(w, DIGITS))
        if walk.steps:
            step = [f"{number(walk.path[-2], DIGITS)} − {number(state.eta, DIGITS)} × ", coloured(slopes[-2], DIGITS)]
            arithmetic = [symbol("w"), " ← ", symbol("w"), " − ", symbol("η"), " × slope = ", step, " = ", now]
        else:
            slope = [f"2 × ({number(w, DIGITS)} − {number(BOTTOM)}) = ", h("b", number(slopes[-1], DIGITS))]
            arithmetic = ["At ", symbol("w"), " = ", now, ", slope = ", slope]
        return (
            h("div.stage.one", h("div.titled", plot, keys), self._table(walk, slopes)),
            controls.slider(state, "start", ["Start at ", symbol("w")]),
            controls.status(state, named(model.progress(walk.losses, slopes, bowl(BOTTOM))), arithmetic),
        )

    def _table(self, walk: Walk, slopes: Array) -> Html:
        first = max(0, walk.steps + 1 - TABLE_ROWS)
        # The last row of a finished walk has no move.
        moves = [*np.diff(self.state.walks["bowl"].path).tolist(), None]
        rows = []
        for step in range(first, first + TABLE_ROWS):
            cells: list[Child] = [""] * 4
            if step <= walk.steps:
                values = (walk.path[step], walk.losses[step], slopes[step], moves[step])
                cells = [number(value, places(walk.losses[step], DIGITS)) for value in values]
            if step == walk.steps:
                cells[0] = readout("w", walk.path[step], places(walk.path[step], DIGITS))
            row = [h("th", str(step), scope="row"), [h("td", cell) for cell in cells]]
            rows.append(h("tr.current" if step == walk.steps else "tr", row))
        heads = ("step", symbol("w"), "loss", "slope", ["−", symbol("η"), " × slope"])
        head = h("thead", h("tr", [h("th", name, scope="col") for name in heads]))
        caption = h("caption.unseen", "The latest steps. The last column is added to w to give the next row.")
        return h("table.steps.result", caption, head, h("tbody", rows), data_control="table")
