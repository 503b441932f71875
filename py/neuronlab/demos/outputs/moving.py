"""One example: move its output by hand, and watch the loss and the error."""

from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array, Numbers
from neuronlab.demos.outputs.model import KINDS, logit
from neuronlab.demos.outputs.state import ASPECT, SCORES, SPECIES, State
from neuronlab.ui import controls, theme
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, h, symbol
from neuronlab.ui.numbers import number, readout
from neuronlab.ui.panels import panel
from neuronlab.ui.view import DemoView

TRUE_RATE = 20
POINTS = 241


class Look(NamedTuple):
    output: Axis
    largest_loss: float
    largest_error: float
    loss: str
    error: str


LOOKS = {
    "yesno": Look(Axis("Sum z", -3.2, 3.2), 1.25, 1.2, "1 for a mistake, else 0", "±1 for a mistake, else 0"),
    "number": Look(Axis("Predicted rate ŷ (Hz)", 9.4, 30.6), 54, 12, "half the squared error", "y − ŷ"),
    "probability": Look(Axis("Probability of yes, p̂", -0.02, 1.02), 5, 1.2, "cross-entropy", "y − p̂"),
    "classes": Look(Axis("Score of the right species", -5.3, 5.3), 11, 1.2, "cross-entropy", "1 − p̂, for that species"),
}


def loss_and_error(state: State, outputs: Array) -> tuple[Array, Array]:
    """At each of these values of the field that the student moves."""
    rule = KINDS[state.view].rule
    if state.view == "classes":
        right = SCORES.index(state.moved)
        y, z = np.eye(3)[right], np.tile(scores(state), (len(outputs), 1))
        z[:, right] = outputs
        return rule.loss(y, z), rule.error(y, z).reshape(z.shape)[:, right]
    y = rule.recode(TRUE_RATE if state.view == "number" else float(state.answer == "yes"))
    z = logit(outputs) if state.view == "probability" else outputs
    error = np.vectorize(rule.error, otypes=[float]) if state.view == "yesno" else rule.error
    return rule.loss(y, z), error(y, z)


def scores(state: State) -> Array:
    return np.array([getattr(state, name) for name in SCORES], dtype=float)


class Curve:
    def __init__(self, view: DemoView[State], name: str, label: str) -> None:
        self.chart = view.chart(name, Axis("Output", 0, 1), Axis(label, 0, 1), ASPECT)
        self.zero = self.chart.line(theme.MUTED, 1)
        self.line = self.chart.line(theme.INK, 2.5)
        self.drop = self.chart.line(theme.MUTED, 1.5, "dashed")
        self.rim = self.chart.points(theme.INK, size=18)
        self.point = self.chart.points(theme.GOLD, size=14)

    def show(self, across: Axis, low: float, high: float, x: Array, y: Array) -> None:
        """The last of x and y is the present point, and the rest are the curve."""
        self.chart.rescale("x", across.low, across.high, across.label)
        self.chart.rescale("y", low, high)
        self.zero.show([across.low, across.high], [0, 0])
        self.line.show(x[:-1], y[:-1])
        self.drop.show([x[-1], x[-1]], [0, y[-1]])
        self.rim.show(x[-1], y[-1])
        self.point.show(x[-1], y[-1])


class Moving:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.loss, self.error = Curve(view, "loss", "Loss ℓ"), Curve(view, "error", "Error")

    def render(self) -> Child:
        state = self.state
        look, field, output = LOOKS[state.view], state.fields()[state.moved], getattr(state, state.moved)
        outputs = np.append(np.linspace(field.low, field.high, POINTS), output)
        losses, errors = loss_and_error(state, outputs)
        self.loss.show(look.output, -0.06 * look.largest_loss, look.largest_loss, outputs, losses)
        self.error.show(look.output, -look.largest_error, look.largest_error, outputs, errors)

        def described(name: str, values: Array) -> str:
            ends = f"{number(values[0])} at the left to {number(values[-2])} at the right"
            return f"The {name} against the output, from {ends}. At {number(output)} it is {number(values[-1])}."

        loss, error = losses[-1], errors[-1]
        return [
            controls.row(controls.segments(state, "stage"), self._controls()),
            state.view == "classes" and self._shares(),
            h(
                "div.columns.pair",
                panel(
                    ["Loss = ", readout("loss", loss)],
                    self.loss.chart.place(described("loss", losses), "drag"),
                    note=look.loss,
                ),
                panel(
                    ["Error = ", readout("error", error)],
                    self.error.chart.place(described("error", errors), "drag"),
                    note=look.error,
                ),
            ),
            controls.status(state, *getattr(self, f"_{state.view}")(loss, error)),
        ]

    def _controls(self) -> Child:
        state = self.state
        if state.view == "classes":
            return controls.menu(state, "species")
        target = h("span.note", f"The true rate y is {TRUE_RATE} Hz")
        return [
            target if state.view == "number" else controls.menu(state, "answer"),
            controls.slider(state, state.moved, inline=True),
        ]

    def _shares(self) -> Child:
        state = self.state
        shares = [
            h(
                "div.species",
                controls.slider(state, name, signed=True),
                h("div.result", h("i", style=f"--share:{p:.3f}"), "p̂ = ", readout(f"p{i}", p, 3)),
            )
            for i, (name, p) in enumerate(zip(SCORES, softmax(scores(state)), strict=True), 1)
        ]
        return h("div.columns.shares", shares)

    def _yesno(self, loss: Numbers, error: Numbers) -> tuple[Child, Child]:
        z = self.state.z
        said = "yes" if KINDS["yesno"].g(z) else "no"
        if z == 0:
            why = "A tie says yes, but training counts it as a mistake either way."
        elif loss:
            why = (
                f"Wrong. The loss is flat here, so only the error says to {'raise' if error > 0 else 'lower'} the sum."
            )
        else:
            why = "Right, and being further from zero earns nothing more."
        return why, [symbol("z"), f" = {number(z)} {'≥' if said == 'yes' else '<'} 0, so “{said}”: ", _loss(loss)]

    def _number(self, loss: Numbers, error: Numbers) -> tuple[Child, Child]:
        miss = f"The guess is {number(abs(error))} Hz too {'low' if error > 0 else 'high'}."
        why = f"{miss} Twice the miss would cost four times as much." if error else "Exactly right: nothing to learn."
        return why, _loss(loss, f"½ × ({TRUE_RATE} − {number(self.state.rate)})² = ")

    def _probability(self, loss: Numbers, error: Numbers) -> tuple[Child, Child]:
        state = self.state
        given = number(state.p) if state.answer == "yes" else f"(1 − {number(state.p)})"
        return f"The answer was {state.answer}. {_surprise(error)}", _loss(loss, f"−ln {given} = ")

    def _classes(self, loss: Numbers, error: Numbers) -> tuple[Child, Child]:
        state = self.state
        powers = [[symbol("e"), h("sup", number(z))] for z in scores(state)]
        right = SCORES.index(state.moved)
        p = number(softmax(scores(state))[right], 5 if loss > 4 else 3)
        share = [symbol("p̂"), " = ", powers[right], " ÷ (", powers[0], " + ", powers[1], " + ", powers[2], f") = {p}; "]
        return f"The bird is {SPECIES[state.species]}. {_surprise(error)}", [share, _loss(loss, f"−ln {p} = ")]


def _loss(loss: float, working: str = "") -> Child:
    return h("span", "ℓ = ", working, h("b", number(loss)))


def _surprise(error: float) -> str:
    """The size of the error is the probability that went to wrong answers."""
    missed = round(abs(error), 6)
    if missed >= 0.8:
        return "The neuron was confident and wrong, which costs dearly."
    if missed > 0.5:
        return "The neuron thought that less likely than not."
    if missed == 0.5:
        return "The neuron sat on the fence."
    if missed > 0.1:
        return "The neuron leant the right way, and more confidence would cost less."
    return "The neuron was confident and right, so there is little left to learn."
