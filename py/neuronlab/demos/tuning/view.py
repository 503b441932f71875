"""The weights and the input as pictures and as arrows, beside the tuning curve."""

import numpy as np

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.tuning import model, words
from neuronlab.demos.tuning.state import PATTERNS, State
from neuronlab.maths import geometry
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import applied, cos, equation, term
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.layers import grey, signed
from neuronlab.ui.numbers import apart, computed, figure, number, sign_of
from neuronlab.ui.vectors import Vectors
from neuronlab.ui.view import DemoView

REACH = 2.2
# The arrows are seen from closer up for as long as they fit.
NEAR, LONGEST_WHEN_NEAR = 1.4, 1.2
# The brightest pixel of a grating of length 1.
PEAK = model.grating(0).max()
A, B, G, W, X, Z = map(symbol, "abgwxz")


def _two_pixels(values: Array) -> Html:
    cells = [
        h("span.light" if shade > 0.46 else "span.dark", number(value), style=f"--shade:{shade:.0%}")
        for value, shade in zip(values, model.brightness(values), strict=True)
    ]
    return h("div.pixels", cells)


def _two_products(values: Array) -> Html:
    cells = [
        h(f"span.{sign_of(value)}", number(value), style=f"--strength:{min(abs(value), 1):.0%}") for value in values
    ]
    return h("div.pixels.products", cells)


def _figures(*pictures: Html) -> Child:
    captions = (["Weights ", W], ["Input ", X], "Products")
    parts = zip(captions, pictures, (None, None, "products"), strict=True)
    return [h("figure", h("figcaption", text), picture, data_part=part) for text, picture, part in parts]


def _response(neuron: Neuron, x: Array) -> Html:
    if neuron.fires(x) or neuron.output(x) != 0 or neuron.g.yes_or_no:
        return say(words.RESPONSE, response=computed(neuron.output(x), 3))
    return say(words.CLIPPED if neuron.weighted_sum(x) < -TIE else words.CLIPPED_BY_BIAS, g=neuron.g.label)


def _plain_response(neuron: Neuron, x: Array) -> Html:
    return say(words.PLAIN_RESPONSE[not neuron.fires(x)], z=computed(neuron.z(x)), response=computed(neuron.output(x)))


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
        neuron, x = state.neuron, state.x
        phi = geometry.angle(neuron.w, state.unit_input) or 0.0
        stimulus = (self._pixels if state.view == "pixels" else self._grating)(neuron, x, phi)
        # A task may leave the curve out, so its sliders stand together, next to the pictures.
        is_free = state.on_show is None
        angle = controls.slider(state, "angle", inline=True, high=state.last)
        sliders = controls.row(
            not is_free and angle,
            controls.slider(state, "length", inline=True),
            controls.slider(state, "b", ["Bias ", B], signed=True, inline=True),
            controls.more(controls.slider(state, "preferred"), controls.checkbox(state, "full")),
        )
        sentence = [self._match(phi), " ", _response(neuron, x)] if state.shows("g") else _plain_response(neuron, x)
        status = controls.status(state, sentence, self._arithmetic(neuron, x, phi))
        return [
            controls.toolbar(controls.segments(state, "view"), controls.run_button(state), controls.menu(state, "g")),
            h("div.stage", stimulus, self._curve(neuron, x, is_free and angle)),
            [status, sliders] if is_free else [sliders, status],
        ]

    @property
    def _arrow_reach(self) -> float:
        return NEAR if self.state.length <= LONGEST_WHEN_NEAR else REACH

    def _describe_arrows(self, phi: float) -> str:
        return words.ARROWS.format(length=figure(self.state.length), phi=number(phi, 0))

    def _pixels(self, neuron: Neuron, x: Array, phi: float) -> Html:
        w = neuron.w
        for axis in "xy":
            self.plane.rescale(axis, -self._arrow_reach, self._arrow_reach)
        self.vectors.show(w, x, 2 * self._arrow_reach)
        arrows = [
            h("h2", "As arrows"),
            self.plane.place(self._describe_arrows(phi), "point_input", [x.tolist()]),
            controls.legend(("gold.band", say(words.SHADOW_KEY, x=X, w=W))),
        ]
        pictures = _figures(_two_pixels(w), _two_pixels(x), _two_products(w * x))
        return h("div.two-pixels", h("div", arrows), h("div.result", h("h2", "As pictures"), pictures))

    def _grating(self, neuron: Neuron, x: Array, phi: float) -> Html:
        state, reach = self.state, self._arrow_reach
        template, grating = (np.reshape(1.5 * v / PEAK, (model.SIDE, -1)) for v in (neuron.w, x))
        images = (grey(model.brightness(template)), grey(model.brightness(grating)), signed(template * grating))
        for picture, image in zip(self.pictures, images, strict=True):
            picture.show(image, 0, 0, 1, 1)
        descriptions = (
            words.TEMPLATE.format(angle=number(state.preferred)),
            words.GRATING.format(angle=number(state.angle)),
            words.PRODUCTS.format(total=computed(neuron.weighted_sum(x))),
        )
        pictures = [frame.place(text) for frame, text in zip(self.frames, descriptions, strict=True)]
        # Any two vectors, however many entries they have, lie in one plane.
        self.slice.rescale("x", -reach, reach)
        self.slice.rescale("y", -0.6 * reach, 1.4 * reach)
        self.slice_vectors.show(geometry.direction(0), state.length * geometry.direction(phi), 2.6 * reach)
        arrows = h(
            "figure", h("figcaption", "As arrows"), self.slice.place(self._describe_arrows(phi)), data_part="arrows"
        )
        return h("div.grating", _figures(*pictures), arrows)

    def _curve(self, neuron: Neuron, x: Array, slider: Child) -> Html:
        state = self.state
        # A sweep draws the curve as it goes.
        angles = np.arange(0, int(state.angle if state.running else state.last) + 1, 2)
        inputs = state.length * model.turned(PATTERNS[state.view], state.preferred + angles)
        responses = neuron.output(inputs)
        self.sums.show(angles, neuron.z(inputs))
        self.responses.show(angles, responses)
        dots = [(state.angle, neuron.z(x)), (state.angle, neuron.output(x))]
        self.sum_now.show(*dots[0])
        self.response_now.show(*dots[1])
        reach = REACH if state.length + abs(state.b) < REACH else REACH + 1
        if not state.shows("length"):
            reach = NEAR
        self.marker.show(state.angle, -reach, state.angle, reach)
        self.curve.rescale("x", -0.025 * state.last, 1.025 * state.last)
        self.curve.rescale("y", -reach, reach)
        samples = [
            words.SAMPLE.format(response=number(a), angle=angle)
            for angle, a in zip(angles[::15], responses[::15], strict=True)
        ]
        keys = (
            (say(words.SUM_KEY, z=Z, g=G), say(words.RESPONSE_KEY, a=A, g=G)) if state.shows("g") else words.PLAIN_KEYS
        )
        return h(
            "div.curve",
            h("h2", "Tuning curve"),
            self.curve.place(words.CURVE.format(samples=", ".join(samples)), "probe", dots),
            controls.legend(("muted.dashed", keys[0]), ("positive", keys[1])),
            slider,
            data_part="curve",
        )

    def _arithmetic(self, neuron: Neuron, x: Array, phi: float) -> Child:
        state, z = self.state, neuron.z(x)
        weighed = term(1) * state.length * cos(state.angle if state.view == "pixels" else phi)
        response = equation(applied(neuron.g.label, neuron.g, z), neuron.output(x), 3, name="response")
        return [h("span", Z, " = ", equation(weighed + neuron.b, z, 3)), " ", h("span", A, " = ", response)]

    def _match(self, phi: float) -> str:
        if self.state.length == 0:
            return words.BLANK
        if exactly := {0.0: words.SAME, 90.0: words.RIGHT_ANGLE, 180.0: words.OPPOSITE}.get(round(phi, 7)):
            return exactly
        if self.state.view == "grating":
            # Nearly a right angle must not read as one.
            return words.TURNED.format(angle=figure(self.state.angle), phi=apart(phi, 90, 0)[0])
        return words.PARTLY if phi < 90 else words.AWAY
