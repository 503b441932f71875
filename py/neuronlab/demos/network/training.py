"""The network beside its plane, as it learns."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.network import shading, words
from neuronlab.demos.network.choices import choices, data_row
from neuronlab.demos.network.commentary import commentary
from neuronlab.demos.network.drawing import drawing, neuron_name
from neuronlab.demos.network.experiment import Score, Snapshot
from neuronlab.demos.network.planes import HiddenPlane, Shaded, mesh
from neuronlab.demos.network.shading import BOX, GRID
from neuronlab.demos.network.spelling import LARGEST_EDIT
from neuronlab.demos.network.state import State
from neuronlab.maths.datasets import Points
from neuronlab.maths.geometry import Box
from neuronlab.tables.work import quoted
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, join, say, symbol
from neuronlab.ui.numbers import NO_ANSWER, number, percent, places, plain, readout, sign_of
from neuronlab.ui.player import player
from neuronlab.ui.view import DemoView

ASPECT = BOX.right / BOX.top
MESH = mesh(BOX, 9)


def _ticks(box: Box, values: Sequence[float]) -> Iterable[Sequence[object]]:
    """Numbers just inside the bottom and the left of a picture."""
    inset = 0.043 * (box.top - box.bottom)
    marks = [(*place, number(k)) for k in values for place in ((k, box.bottom + inset), (box.left + inset, k))]
    return zip(*marks, strict=True)


@lru_cache(maxsize=64)
def _weight_box(layer: int, neuron: int, part: str, value: float) -> Html:
    name = symbol("b") if part == "b" else symbol("w", part[1:])
    label = words.BIAS_BOX if part == "b" else words.WEIGHT_BOX.format(input=part[1:])
    action = controls.calls("edit", layer, neuron, part) | {"data_step": 0.1}
    box = controls.number_box(label, plain(value, places(value, 3)), low=-LARGEST_EDIT, high=LARGEST_EDIT, **action)
    return h(f"label.{sign_of(value)}", h("span", name), box)


class Training:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        chart = view.chart("plane", Axis("", BOX.left, BOX.right), Axis("", BOX.bottom, BOX.top))
        chart.labels(theme.MUTED, 11).show(*_ticks(BOX, (-1, 0, 1)))
        self._inputs = Shaded(chart, 7)
        self._hidden = HiddenPlane(view.chart("hidden", Axis("", 0, 1), Axis("", 0, 1), ASPECT), 7, ASPECT)
        self._hidden_ticks = self._hidden.chart.labels(theme.MUTED, 11)
        self._pictures: tuple[object, Html] = None, Html()
        self._choices: tuple[object, Html] = None, Html()

    def render(self) -> Child:
        state, now = self.state, self.state.now
        experiment = state.experiment
        steps = min(state.at, state.last)
        seen, passes = experiment.examples_seen(steps), max(1, ceil(steps / experiment.run.per_pass))
        in_pass = h("span.passes", words.PASS.format(passes=passes))
        caption = [say(words.POSITION, examples=readout("examples", seen, 0)), in_pass]
        # An input that changes none of this is answered without drawing it again.
        shown = (state.on_show and frozenset(state.on_show), state.plane, state.held, state.data, state.tool)
        if (wanted := (now, state.neuron, state.columns, shown, state.is_flat_out)) != self._pictures[0]:
            self._pictures = wanted, join(self._network(now))
        chosen = (experiment.settings, state.speed, state.noise, state.size, shown)
        if chosen != self._choices[0]:
            self._choices = chosen, choices(state)
        return [
            controls.toolbar(controls.segments(state, "view"), player(state, caption=caption, high=state.upto)),
            h(f"div.learning{'.stale' * state.catching_up}", self._pictures[1], data_row(state), id="learning"),
            controls.status(state, self._sentence(now)),
            self._choices[1],
        ]

    def _sentence(self, now: Snapshot) -> str:
        state = self.state
        if upload := state.unread:
            return words.READING.format(file=quoted(upload.name))
        if not state.experiment.size:
            return state.columns.note if state.columns else words.NO_TABLE
        if state.catching_up:
            return words.REPLAYING.format(share=percent(min(1, state.experiment.run.reached.seen / max(1, state.at))))
        return state.in_turn("sentence", lambda: commentary(state.experiment, now))

    def _network(self, now: Snapshot) -> Child:
        state, examples = self.state, now.examples
        z, (_, *outputs) = now.network.forward(GRID.reshape(-1, 2) if examples.inputs == 2 else GRID[0, :, :1])
        if examples.has_classes:
            outputs[-1] = 2 * outputs[-1] - 1
        has_held_out = len(examples.held_out.y) > 0
        points = examples.held_out if has_held_out and state.held == "heldout" else examples.training
        has_hidden_plane = bool(state.layers) and examples.inputs == 2
        if has_hidden_plane and state.plane == "hidden":
            plane = self._hidden_plane(now, points)
        else:
            plane = self._inputs_plane(now, points, z[-1], outputs[-1])
        names = [name for name, applies in (("plane", has_hidden_plane), ("held", has_held_out)) if applies]
        tabs = h("div.tabs", [h("div", controls.segments(state, name), id=f"{name}-tabs") for name in names])
        return [
            drawing(state, now, outputs),
            h("div.outcome", tabs, plane),
            state.in_turn("inspector", lambda: self._inspector(now)),
            state.in_turn("progress", lambda: self._progress(now)),
        ]

    def _inputs_plane(self, now: Snapshot, points: Points, z: Array, output: Array) -> Html:
        state, plane = self.state, self._inputs
        plane.show_points(*points)
        if now.examples.inputs == 1:
            curve = np.column_stack([GRID[0, :, 0], output])
            return plane.over(
                None,
                np.hstack([curve[:-1], curve[1:]]),
                plane.chart.place(words.CURVE_PLANE),
                _axes(symbol("x"), symbol("y")),
            )
        boundary = shading.zero_line(z.reshape(GRID.shape[:2]))
        description = words.PLANE.format(count=len(points.y))
        place = plane.chart.place(description)
        if state.data == "own":
            is_moving = state.tool == "move"
            place = plane.chart.place(description, "drag", points.X.tolist() if is_moving else (), taps=not is_moving)
        names: list[Child] = [symbol("x", 1), symbol("x", 2)]
        if state.columns and state.columns.examples:
            names = [state.columns.name("across"), state.columns.name("up")]
        return plane.over(output.reshape(GRID.shape[:2]), boundary, place, _axes(*names))

    def _hidden_plane(self, now: Snapshot, points: Points) -> Html:
        self._hidden.show(now.network, *points, MESH)
        self._hidden_ticks.show(*_ticks(self._hidden.box, self._hidden.limits))
        count = self.state.layers[-1]
        sentence = words.HIDDEN_PLANE if count <= 2 else words.PART_OF_HIDDEN_PLANE
        note = count > 2 and h("span.scale", words.TWO_OF.format(count=count))
        place = self._hidden.chart.place(sentence.format(count=count))
        return h("div.shaded", place, _axes(symbol("h", 1), count > 1 and symbol("h", 2)), note)

    def _inspector(self, now: Snapshot) -> Html:
        """The chosen neuron's weights and bias, to read and to edit."""
        (layer, neuron), hidden_layers = self.state.chosen, len(self.state.layers)
        w, b, on = (part[neuron - 1] for part in now.blocks[layer - 1])
        values = {**{f"w{i}": weight for i, weight in enumerate(w.round(3).tolist(), 1)}, "b": round(float(b), 3)}
        switch = h("input", type="checkbox", checked=bool(on), **controls.calls("edit", layer, neuron, "on"))
        name = neuron_name(layer, neuron, hidden_layers)
        beside = h("label.check", switch, words.SWITCHED_ON) if layer <= hidden_layers else h("span.note", words.CHOOSE)
        boxes = h("div.boxes", [_weight_box(layer, neuron, part, value) for part, value in values.items()])
        return h(
            "div.inspector",
            h("div.row", h("h2", name), beside),
            boxes,
            role="group",
            aria_label=name,
            data_control="edits",
            data_called="The chosen neuron’s weights",
        )

    def _progress(self, now: Snapshot) -> Html:
        has_classes = now.examples.has_classes

        def scores(label: str, key: str, name: str, score: Score) -> Html:
            fit: Child = NO_ANSWER
            if score.fit is not None:
                fit = [readout(name, 100 * score.fit, 1), "%"] if has_classes else readout(name, score.fit)
            loss = readout(f"{name}-loss", score.loss, places(score.loss or 0, 3))
            return join(h("span", h(f"i.key.{key}"), label), h("b", loss), h("b", fit))

        heads = h("span"), h("span", words.LOSS), h("span", words.RIGHT if has_classes else "R²")
        rows = (
            scores(words.TRAINING, "ink", "training", now.training),
            scores(words.HELD_OUT, "green.dashed", "heldout", now.held_out),
        )
        return h("div.progress.result", h("div.scores", heads, rows), self._curves(now), data_part="scores")

    def _curves(self, now: Snapshot) -> Html:
        """Each axis doubles when a curve would leave it."""
        points, per_pass = self.state.experiment.curves(now), self.state.experiment.run.per_pass
        highest = max((loss for _, *losses in points for loss in losses if loss), default=0)
        top, passes = 1 << int(highest).bit_length(), 100 << (max(0, now.steps - 1) // (100 * per_pass)).bit_length()
        across, up = 1000 / (passes * per_pass), 100 / top
        paths = []
        for k, kind in ((2, "held-out"), (1, "training")):
            corners = [
                f"{int(point[0] * across)} {100 - int(loss * up)}" for point in points if (loss := point[k]) is not None
            ]
            paths.append(bool(corners) and h(f"path.{kind}", d=f"M{corners[0]}L{' '.join(corners)}"))
        plot = h("svg", paths, viewBox="0 0 1000 100", preserveAspectRatio="none", role="img", aria_label=words.CURVES)
        return h(
            "div.curves",
            h("span", words.LOSS_AXIS.format(top=number(top))),
            plot,
            h("span", words.PASSES_AXIS.format(passes=passes)),
        )


def _axes(across: Child, up: Child) -> Child:
    return [h("span.axis.across", across), h("span.axis.up", up)]
