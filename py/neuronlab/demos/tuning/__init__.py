"""Turn the input away from the weights, and trace the response."""

from collections.abc import Iterator

import numpy as np

from neuronlab.core.activations import LABELS, TIE
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.tuning import model
from neuronlab.maths import geometry
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.html import Child, Html, h, join, symbol
from neuronlab.ui.layers import grey, signed
from neuronlab.ui.numbers import factor, number, result, sign_of
from neuronlab.ui.state import PICTURE, DemoState, action, paced
from neuronlab.ui.vectors import Vectors
from neuronlab.ui.view import DemoView, Page

PAGE = Page(
    "Cosine tuning", "A neuron responds most to the input that looks like its weights.", "Geometry", 50, height=625
)
PATTERNS = {"pixels": geometry.direction, "grating": model.grating}
DEGREES_PER_SECOND = 45
REACH = 2.2
# The arrows are seen from closer up for as long as they fit.
NEAR, LONGEST_WHEN_NEAR = 1.4, 1.2
# The brightest pixel of a grating of length 1.
PEAK = model.grating(0).max()


class State(DemoState):
    view = Choice("pixels", {"pixels": "Two pixels", "grating": "Grating"}, label="Picture")
    angle = Number(30, 0, 360, 1, label="Angle", unit="°")
    length = Number(1, 0, 2, label="Input length")
    b = Number(0, -1, 1, 0.05, label="Bias")
    preferred = Count(-45, -180, 360, label="Preferred direction", unit="°")
    g = Choice("relu", LABELS, label="Activation")
    full = Switch(False, label="Go on to 360°")

    # Where a paused sweep would go on from.
    _swept_to: float | None = None

    def loaded(self) -> None:
        self.changed("angle")

    def changed(self, name: str) -> None:
        if name == "full":
            self.angle = min(self.angle, self.last_angle)
        elif self.angle > self.last_angle:
            self.full = True

    @action
    def run(self) -> None:
        if self.angle != self._swept_to or self.angle == self.last_angle:
            self.angle = 0
        self.begin(self._sweep())

    def _sweep(self) -> Iterator[object]:
        for due in paced(lambda: DEGREES_PER_SECOND):
            self._swept_to = self.angle = min(self.angle + due, self.last_angle)
            if self.angle == self.last_angle:
                return
            yield PICTURE

    @action
    def point_input(self, phase: str, x1: float, x2: float) -> None:
        self.angle = round(geometry.heading((x1, x2)) - self.preferred) % 360
        self.changed("angle")

    @action
    def probe(self, phase: str, angle: float, response: float) -> None:
        self.angle = min(max(round(angle), 0), self.last_angle)

    @property
    def last_angle(self) -> int:
        return 360 if self.full else 180

    @property
    def neuron(self) -> Neuron:
        return Neuron(PATTERNS[self.view](self.preferred), self.b, self.g)

    @property
    def unit_input(self) -> Array:
        return PATTERNS[self.view](self.preferred + self.angle)


def _brightness(pixels: Array) -> Array:
    """Mid-grey at 0, and never quite black or white, so that a longer input always looks stronger."""
    return (1 + np.tanh(pixels)) / 2


def _two_pixels(values: Array) -> Html:
    cells = [
        h("span.light" if shade > 0.46 else "span.dark", number(value), style=f"--shade:{shade:.0%}")
        for value, shade in zip(values, _brightness(values), strict=True)
    ]
    return h("div.pixels", cells)


def _two_products(values: Array) -> Html:
    cells = [
        h(f"span.{sign_of(value)}", number(value), style=f"--strength:{min(abs(value), 1):.0%}") for value in values
    ]
    return h("div.pixels.products", cells)


def _figures(*pictures: Html) -> Child:
    captions = (["Weights ", symbol("w")], ["Input ", symbol("x")], "Products")
    return [h("figure", h("figcaption", text), picture) for text, picture in zip(captions, pictures, strict=True)]


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        whole = (-2, -1, 0, 1, 2)
        self.plane = self.chart(
            "arrows", Axis("Left pixel", -REACH, REACH, whole), Axis("Right pixel", -REACH, REACH, whole)
        )
        self.plane.line(theme.MUTED, width=1, alpha=0.5).show(*geometry.direction(np.arange(0, 361, 5)).T)
        self.vectors = Vectors(self.plane)

        degrees = {float(angle): "" if angle % 90 else f"{angle}°" for angle in range(0, 361, 30)}
        self.curve = self.chart(
            "tuning-curve", Axis("Angle turned", 0, 180, degrees), Axis("Sum and response", -REACH, REACH), aspect=1.3
        )
        self.curve.segments(theme.MUTED).show(-20, 0, 380, 0)
        self.marker = self.curve.segments(theme.GOLD, width=2)
        self.sums = self.curve.line(theme.MUTED, dash="dashed")
        self.responses = self.curve.line(theme.POSITIVE, 3.5)
        self.sum_now = self.curve.points(theme.MUTED, size=11, hollow=True)
        self.response_now = self.curve.points(theme.GOLD, size=16)

        names = ("template", "grating", "products", "angle")
        *self.frames, self.slice = (self.chart(name, Axis("", 0, 1), Axis("", 0, 1)) for name in names)
        self.pictures = [frame.picture() for frame in self.frames]
        self.slice_vectors = Vectors(self.slice)

    def render(self) -> Child:
        state = self.state
        neuron, unit_input = state.neuron, state.unit_input
        x = state.length * unit_input
        phi = geometry.angle(neuron.w, unit_input) or 0.0
        stimulus = (self._pixels if state.view == "pixels" else self._grating)(neuron.w, x, phi)
        return [
            controls.toolbar(controls.segments(state, "view"), controls.run_button(state), controls.menu(state, "g")),
            h("div.stage", stimulus, self._curve(neuron, x)),
            controls.status(state, self._verdict(neuron, x, phi), self._arithmetic(neuron, x, phi)),
            controls.row(
                controls.slider(state, "length", inline=True),
                controls.slider(state, "b", ["Bias ", symbol("b")], signed=True, inline=True),
                controls.more(controls.slider(state, "preferred"), controls.checkbox(state, "full")),
            ),
        ]

    @property
    def _arrow_reach(self) -> float:
        return NEAR if self.state.length <= LONGEST_WHEN_NEAR else REACH

    def _describe_arrows(self, phi: float) -> str:
        return f"w has length 1 and x has length {number(self.state.length)}. They are {number(phi, 0)}° apart."

    def _pixels(self, w: Array, x: Array, phi: float) -> Html:
        for axis in "xy":
            self.plane.rescale(axis, -self._arrow_reach, self._arrow_reach)
        self.vectors.show(w, x, 2 * self._arrow_reach)
        arrows = [
            h("h2", "As arrows"),
            self.plane.place(self._describe_arrows(phi), "point_input"),
            controls.legend(("gold.band", ["Shadow of ", symbol("x"), " on ", symbol("w")])),
        ]
        pictures = _figures(_two_pixels(w), _two_pixels(x), _two_products(w * x))
        return h("div.two-pixels", h("div", arrows), h("div.result", h("h2", "As pictures"), pictures))

    def _grating(self, w: Array, x: Array, phi: float) -> Html:
        state, reach = self.state, self._arrow_reach
        template, grating = (np.reshape(1.5 * v / PEAK, (model.SIDE, -1)) for v in (w, x))
        images = (grey(_brightness(template)), grey(_brightness(grating)), signed(template * grating))
        for picture, image in zip(self.pictures, images, strict=True):
            picture.show(image, 0, 0, 1, 1)
        descriptions = (
            f"Light and dark stripes, {number(state.preferred)}° from upright",
            f"The same stripes, turned a further {number(state.angle)}°",
            f"Blue where they agree and orange where they differ. The products add up to {number(w @ x)}.",
        )
        pictures = [frame.place(text) for frame, text in zip(self.frames, descriptions, strict=True)]
        # Any two vectors, however many entries they have, lie in one plane.
        self.slice.rescale("x", -reach, reach)
        self.slice.rescale("y", -0.6 * reach, 1.4 * reach)
        self.slice_vectors.show(geometry.direction(0), state.length * geometry.direction(phi), 2.6 * reach)
        arrows = h("figure", h("figcaption", "As arrows"), self.slice.place(self._describe_arrows(phi)))
        return h("div.grating", _figures(*pictures), arrows)

    def _curve(self, neuron: Neuron, x: Array) -> Html:
        state = self.state
        # A sweep draws the curve as it goes.
        angles = np.arange(0, int(state.angle if state.running else state.last_angle) + 1, 2)
        inputs = state.length * model.turned(PATTERNS[state.view], state.preferred + angles)
        responses = neuron.output(inputs)
        self.sums.show(angles, neuron.z(inputs))
        self.responses.show(angles, responses)
        self.sum_now.show(state.angle, neuron.z(x))
        self.response_now.show(state.angle, neuron.output(x))
        reach = REACH if state.length + abs(state.b) < REACH else REACH + 1
        self.marker.show(state.angle, -reach, state.angle, reach)
        self.curve.rescale("x", -0.025 * state.last_angle, 1.025 * state.last_angle)
        self.curve.rescale("y", -reach, reach)
        samples = [f"{number(a)} at {angle}°" for angle, a in zip(angles[::15], responses[::15], strict=True)]
        return h(
            "div.curve",
            h("h2", "Tuning curve"),
            self.curve.place(f"The response is {', '.join(samples)}.", "probe"),
            controls.legend(
                ("muted.dashed", ["Sum ", symbol("z"), ", before ", symbol("g")]),
                ("positive", ["Response ", symbol("a"), ", after ", symbol("g")]),
            ),
            controls.slider(state, "angle", inline=True, high=state.last_angle),
        )

    def _arithmetic(self, neuron: Neuron, x: Array, phi: float) -> Html:
        z, g = number(neuron.z(x), 3), neuron.g.label
        shown = self.state.angle if self.state.view == "pixels" else phi
        product = f" = 1 × {number(self.state.length, 3)} × cos {number(shown)}° + {factor(neuron.b, 3)} = "
        response = result("response", neuron.output(x), 3)
        return join(
            h("span", symbol("z"), product, h("b", z)), " ", h("span", symbol("a"), f" = {g}({z}) = ", response)
        )

    def _verdict(self, neuron: Neuron, x: Array, phi: float) -> Child:
        if self.state.length == 0:
            match = "The input is blank, so only the bias is left"
        elif phi < 0.5:
            match = "The input matches the weights: no angle gives more"
        elif abs(phi - 90) < 0.005:
            match = "The input is at a right angle to the weights, so the products cancel"
        elif phi > 179.5:
            match = "The input is the opposite of the weights"
        elif self.state.view == "grating":
            match = f"A turn of {number(self.state.angle)}° puts the pictures {number(phi, 0)}° apart as arrows"
        else:
            match = f"The input {'partly matches' if phi < 90 else 'points away from'} the weights"
        clipped = ": ReLU clips the negative sum" if self.state.g == "relu" and neuron.z(x) < -TIE else ""
        return [match, ". The response is ", h("b", number(neuron.output(x), 3)), clipped, "."]
