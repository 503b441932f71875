"""One example: move its output by hand, and watch the loss and the error."""

from typing import NamedTuple

import numpy as np

from neuronlab.core.activations import TIE, softmax, step
from neuronlab.core.arrays import Array
from neuronlab.demos.outputs import words
from neuronlab.demos.outputs.model import KINDS, logit, losses_and_errors
from neuronlab.demos.outputs.state import ASPECT, SCORES, SPECIES, State
from neuronlab.ui import controls, theme
from neuronlab.ui.arithmetic import Term, equation, exp, ln, term, total, worked
from neuronlab.ui.chart import Axis
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import computed, figure, in_full, number, percent, readout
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
        right, z = SCORES.index(state.moved), np.tile(scores(state), (len(outputs), 1))
        z[:, right] = outputs
        losses, errors = losses_and_errors(rule, np.eye(3)[right], z)
        return losses, errors[:, right]
    label = TRUE_RATE if state.view == "number" else float(state.answer == "yes")
    return losses_and_errors(rule, label, logit(outputs) if state.view == "probability" else outputs)


def scores(state: State) -> Array:
    return np.array([getattr(state, name) for name in SCORES], dtype=float)


class Curve:
    def __init__(self, view: DemoView[State], name: str, label: str) -> None:
        self.state = view.state
        self.chart = view.chart(name, Axis("Output", 0, 1), Axis(label, 0, 1), ASPECT)
        self.zero = self.chart.line(theme.MUTED, 1)
        self.line = self.chart.line(theme.INK, 2.5)
        self.drop = self.chart.line(theme.MUTED, 1.5, "dashed")
        self.rim = self.chart.points(theme.INK, size=18)
        self.point = self.chart.points(theme.GOLD, size=14)

    def show(self, across: Axis, low: float, high: float, x: Array, y: Array, description: str) -> Html:
        """The last of x and y is the present point, and the rest are the curve."""
        self.chart.rescale("x", across.low, across.high, across.label)
        self.chart.rescale("y", low, high)
        self.zero.show([across.low, across.high], [0, 0])
        if self.state.shows("curve"):
            self.line.show(x[:-1], y[:-1])
        else:
            self.line.clear()
            description = words.POINT_PLOT
        self.drop.show([x[-1], x[-1]], [0, y[-1]])
        self.rim.show(x[-1], y[-1])
        self.point.show(x[-1], y[-1])
        gaps = {"left": figure(y[0]), "right": figure(y[-2]), "output": figure(x[-1]), "now": figure(y[-1])}
        return self.chart.place(description.format_map(gaps), "drag", handles=[(x[-1], y[-1])])


class Moving:
    def __init__(self, view: DemoView[State]) -> None:
        self.state = view.state
        self.loss, self.error = Curve(view, "loss", "Loss ℓ"), Curve(view, "error", "Error")
        self.explanations = dict(zip(LOOKS, (self._yesno, self._number, self._probability, self._classes), strict=True))

    def render(self) -> Child:
        state = self.state
        look, field, output = LOOKS[state.view], state.fields()[state.moved], getattr(state, state.moved)
        outputs = np.append(np.linspace(field.low, field.high, POINTS), output)
        losses, errors = loss_and_error(state, outputs)
        top = look.largest_loss
        loss_plot = self.loss.show(look.output, -0.06 * top, top, outputs, losses, words.LOSS_PLOT)
        error_plot = self.error.show(
            look.output, -look.largest_error, look.largest_error, outputs, errors, words.ERROR_PLOT
        )
        loss, error = float(losses[-1]), float(errors[-1])
        # The heading rounds the loss as the working below does.
        shown = worked(term(loss), loss).shown("loss")
        plots = [panel(["Loss = ", shown], loss_plot, note=look.loss)]
        if state.story:
            plots.insert(0, self._story())
        else:
            plots.append(panel(["Error = ", readout("error", error, figures=2)], error_plot, note=look.error))
        return [
            controls.row(controls.segments(state, "stage"), controls.checkbox(state, "story"), self._controls()),
            state.view == "classes" and self._shares(),
            h("div.columns.pair", plots),
            controls.status(state, *self.explanations[state.view](loss, error)),
        ]

    def _story(self) -> Html:
        state = self.state
        truth = words.WEATHER[state.answer]
        if state.view == "yesno":
            says = words.SAYS_YES if step(state.z) else words.SAYS_NO
        elif state.view == "probability":
            says = words.SAYS_CHANCE.format(chance=percent(state.p, 1))
        elif state.view == "number":
            says, truth = words.SAYS_RATE.format(rate=in_full(state.rate)), words.FIRED.format(rate=TRUE_RATE)
        else:
            p = softmax(scores(state))
            says = words.SAYS_SPECIES.format(species=[*SPECIES.values()][p.argmax()], chance=percent(p.max(), 1))
            truth = words.WAS_SPECIES.format(species=SPECIES[state.species])
        lines = zip(words.STORY_HEADS, (words.ASKED[state.view], says, truth), strict=True)
        return h("dl.story.result", [h("div", h("dt", head), h("dd", text)) for head, text in lines])

    def _controls(self) -> Child:
        state = self.state
        if state.view == "classes":
            return controls.menu(state, "species")
        target = not state.story and h("span.note", words.TRUE_RATE.format(rate=TRUE_RATE))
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
                h("div.result", h("i", style=f"--share:{p:.3f}"), "p̂ = ", readout(f"p{i}", p, 3, figures=1)),
            )
            for i, (name, p) in enumerate(zip(SCORES, softmax(scores(state)), strict=True), 1)
        ]
        return h("div.columns.shares", shares)

    def _yesno(self, loss: float, error: float) -> tuple[Child, Child]:
        z = self.state.z
        why = (
            words.TIE if abs(z) <= TIE else words.RAISE_SUM if error > 0 else words.LOWER_SUM if error else words.RIGHT
        )
        return why, say(words.FIRES if step(z) else words.SILENT, z=symbol("z"), sum=computed(z), loss=number(loss))

    def _number(self, loss: float, error: float) -> tuple[Child, Child]:
        why = words.EXACT if abs(error) <= TIE else words.TOO_LOW if error > 0 else words.TOO_HIGH
        return why.format(miss=computed(abs(error))), _loss((term(TRUE_RATE) - self.state.rate) ** 2 / 2, loss)

    def _probability(self, loss: float, error: float) -> tuple[Child, Child]:
        given = term(self.state.p) if self.state.answer == "yes" else term(1) - self.state.p
        return [words.ANSWERS[self.state.answer], " ", _surprise(error)], _loss(-ln(given), loss)

    def _classes(self, loss: float, error: float) -> tuple[Child, Child]:
        z, right = scores(self.state), SCORES.index(self.state.moved)
        p = softmax(z)[right]
        share = [symbol("p̂"), " = ", equation(exp(z[right]) / total(map(exp, z)), p, 3), "; "]
        why = [words.SPECIES.format(species=SPECIES[self.state.species]), " ", _surprise(error)]
        return why, [share, _loss(-ln(p), loss)]


def _loss(working: Term, loss: float) -> Child:
    return h("span", "ℓ = ", equation(working, loss))


def _surprise(error: float) -> str:
    """The size of the error is the probability that went to wrong answers."""
    missed = round(abs(error), 6)
    if missed > 0.5:
        return words.SURE_AND_WRONG if missed >= 0.8 else words.LEANT_WRONG
    return words.ON_THE_FENCE if missed == 0.5 else words.LEANT_RIGHT if missed > 0.1 else words.SURE_AND_RIGHT
