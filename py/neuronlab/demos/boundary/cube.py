"""The eight cases of three inputs as the corners of a cube, cut by the plane z = 0."""

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.boundary import model, words
from neuronlab.demos.boundary.model import CUBE, CUBE_EDGES
from neuronlab.demos.boundary.state import State
from neuronlab.maths import geometry
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Chart
from neuronlab.ui.html import Child

CORNER_NAMES = ["".join(f"{bit:.0f}" for bit in corner) for corner in CUBE]
# The three corners next to 000 name the axes.
AXES = {"100": "100 weather", "010": "010 company", "001": "001 train"}
CORNER_LABELS = [AXES.get(name, name) for name in CORNER_NAMES]
ARROW_LENGTH = 0.4
# A finger can take hold of a corner, or of the cube within this centre and radius.
BODY = (0, 0, 0.6)


class Cube:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._far_edges = chart.segments(theme.MUTED, width=1.5, dash="dotted")
        self._section, self._outline = chart.area(theme.PURPLE, 0.2), chart.line(theme.PURPLE, 2.5)
        self._near_edges = chart.segments(theme.MUTED, width=1.5)
        self._firing = chart.points(theme.POSITIVE, size=17)
        self._silent = chart.points(theme.NEGATIVE, "triangle", size=18)
        self._corner_names = chart.labels()
        self._w, self._w_name = chart.arrows(theme.POSITIVE), chart.labels(size=16, italic=True)

    def render(self, state: State) -> Child:
        neuron = state.neuron
        fires, section = neuron.fires(CUBE), model.cube_section(neuron.w, neuron.b)

        def flat(points: Array) -> Array:
            return model.seen_from(points, state.turn, state.tilt)[..., :2]

        farthest = CUBE[model.seen_from(CUBE, state.turn, state.tilt)[:, 2].argmin()]
        is_far = (farthest == CUBE_EDGES).all(axis=2).any(axis=1)
        self._far_edges.show(*flat(CUBE_EDGES[is_far]).reshape(-1, 4).T)
        self._near_edges.show(*flat(CUBE_EDGES[~is_far]).reshape(-1, 4).T)
        self._firing.show(*flat(CUBE[fires]).T)
        self._silent.show(*flat(CUBE[~fires]).T)
        corners = flat(CUBE)
        self._corner_names.show(corners[:, 0], corners[:, 1] + np.copysign(0.1, corners[:, 1]), CORNER_LABELS)
        self._section.show(*flat(section).T)
        self._outline.show(*flat(np.vstack([section, section[:1]])).T)
        if len(section):
            foot = section.mean(axis=0)
            self._w.show(*flat(foot + geometry.along(neuron.w, [0, ARROW_LENGTH])).flat)
            self._w_name.show(*flat(foot + geometry.along(neuron.w, ARROW_LENGTH + 0.08)), "w")
        else:
            self._w.clear()
            self._w_name.clear()
        firing = ", ".join(np.compress(fires, CORNER_NAMES))
        description = words.CUBE.format(firing=firing) if firing else words.SILENT_CUBE
        return [
            self._chart.place(description, "turn_cube", [BODY, *corners.tolist()]),
            controls.legend(
                ("positive.circle", "Fires: go"), ("negative.triangle", "Silent: stay"), ("purple", "Boundary")
            ),
        ]
