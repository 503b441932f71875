"""One step of backpropagation, a neuron at a time, with every number."""

from neuronlab.core.activations import sigmoid
from neuronlab.demos.network import words
from neuronlab.demos.network.drawing import thickness
from neuronlab.demos.network.small import NEURONS, WorkedStep
from neuronlab.demos.network.state import LAST_STAGE, State
from neuronlab.ui import controls
from neuronlab.ui.arithmetic import applied, dot, equation, exp, ln, term
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import number, sign_of
from neuronlab.ui.player import player

DIGITS = 4
OUTPUT = 2
# The stage at which each neuron gets its output, its error and its new weights. The output neuron comes last.
FORWARD, BACKWARD, UPDATE = (1, 2, 3), (6, 7, 5), (9, 10, 8)
LOSS = 4
# Where things are in the drawing, in hundredths of its width and height.
INPUTS, CELLS = ((7, 22), (7, 74)), ((50, 22), (50, 74), (90, 48))
NAMES = (symbol("h", 1), symbol("h", 2), symbol("p̂"))


def _sum(step: WorkedStep, k: int) -> Html:
    *w, b = step.weights[k]
    return equation(dot(w, step.inputs[k]) + b, step.z[k], DIGITS)


def _forward(step: WorkedStep, k: int, name: str) -> Child:
    g = step.network.layers[0].g
    output = applied("σ", sigmoid, step.z[k]) if k == OUTPUT else applied(g.label, g, step.z[k])
    value = equation(output, step.a[k], DIGITS, name=name)
    return [symbol("z"), " = ", _sum(step, k), "; ", h("span.whole", NAMES[k], " = ", value)]


def _loss(step: WorkedStep, name: str) -> Child:
    p, z = step.a[OUTPUT], step.z[OUTPUT]
    loss = -ln(p if step.y else term(1) - p)
    if not 1e-6 < p < 1 - 1e-6:
        # Too near 0 or 1 to print, so it is worked from the sum.
        loss = ln(term(1) + exp(-z if step.y else z))
    return [symbol("ℓ"), " = ", equation(loss, step.loss, DIGITS - 1, name=name)]


def _error(step: WorkedStep, k: int) -> Child:
    if k == OUTPUT:
        working = term(step.y) - step.a[k]
    else:
        working = term(step.errors[OUTPUT]) * term(step.weights[OUTPUT][k], colour=True) * step.slopes[k]
    return [
        say(words.ERROR_OF, neuron=NAMES[k]),
        " = ",
        equation(working, step.errors[k], DIGITS, name=f"error{k + 1}"),
    ]


def _update(step: WorkedStep, after: WorkedStep, k: int) -> Child:
    working = term(step.weights[k]) + term(step.eta) * step.errors[k] * [*step.inputs[k], 1]
    return equation(working, after.weights[k], DIGITS)


def _lines(step: WorkedStep, after: WorkedStep, stage: int) -> Child:
    """The arithmetic of one stage."""
    if stage in FORWARD:
        return _forward(step, FORWARD.index(stage), ("h1", "h2", "p")[FORWARD.index(stage)])
    if stage in BACKWARD:
        return _error(step, BACKWARD.index(stage))
    if stage in UPDATE:
        return _update(step, after, UPDATE.index(stage))
    if stage == LOSS:
        return _loss(step, "loss")
    hidden = [h("span.line", _forward(after, k, f"h{k + 1}-after")) for k in (0, 1)]
    return [hidden, h("span.line", _forward(after, OUTPUT, "p-after"))]


def _ledger(step: WorkedStep, after: WorkedStep, now: int) -> Html:
    """A stage that is still to come shows its recipe."""
    rows = [
        h(
            f"li.{'to-come' if stage > now else 'current' if stage == now else 'done'}",
            h("b", heading),
            h("p", recipe if stage > now else _lines(step, after, stage)),
        )
        for stage, (heading, recipe, _) in enumerate(words.STAGES[1:], 1)
    ]
    return h("ol.ledger.result", rows, data_part="ledger")


def _placed(selector: str, place: tuple[float, float], *content: Child) -> Html:
    return h(f"div.{selector}", content, style=f"left:{place[0]:.0f}%;top:{place[1]:.0f}%")


class OneStep:
    def __init__(self, state: State) -> None:
        self.state = state

    def render(self) -> Child:
        state, step = self.state, self.state.worked_step
        after, stage = step.following(), min(state.at, LAST_STAGE)
        caption = words.STAGE.format(stage=stage, last=LAST_STAGE)
        settings = controls.row(
            h("div.row", words.LABEL, controls.segments(state, "y"), data_part="y"),
            controls.menu(state, "g"),
            controls.slider(state, "eta", words.RATE, inline=True),
        )
        return [
            controls.toolbar(controls.segments(state, "view"), player(state, caption=caption)),
            h(
                "div.one-step",
                h("div.stack", self._drawing(step, after, stage), settings),
                _ledger(step, after, stage),
                id="one-step",
            ),
            controls.status(state, self._sentence(step, after, stage)),
        ]

    def _sentence(self, step: WorkedStep, after: WorkedStep, stage: int) -> Child:
        sentence = words.STAGES[stage].sentence
        if stage in BACKWARD[:OUTPUT] and not step.slopes[BACKWARD.index(stage)]:
            sentence = words.NO_SLOPE_HERE
        if stage == LAST_STAGE and after.loss >= step.loss:
            sentence = words.OVERSHOT if after.loss > step.loss else words.UNMOVED
        losses = {"before": number(step.loss, DIGITS - 1, 3), "after": number(after.loss, DIGITS - 1, 3)}
        return say(sentence, **losses)

    def _box(self, name: str) -> Html:
        field, value = self.state.fields()[name], getattr(self.state, name)
        box = controls.number_box(
            field.label, field.spell(value), low=field.low, high=field.high, name=name, data_step=field.step
        )
        return h(f"span.{sign_of(value)}", box, data_control=name)

    def _drawing(self, step: WorkedStep, after: WorkedStep, stage: int) -> Html:
        wires, parts = [], []
        for k, (x, y) in enumerate(CELLS):
            is_current, is_updated = stage in (FORWARD[k], BACKWARD[k], UPDATE[k]), stage >= UPDATE[k]
            boxes = [
                [self._box(name), is_updated and h("small.result", "→ ", number(value, 3))]
                for name, value in zip(NEURONS[k], after.weights[k], strict=True)
            ]
            for i, (from_x, from_y) in enumerate(CELLS[:OUTPUT] if k == OUTPUT else INPUTS):
                weight = (after if is_updated else step).weights[k][i]
                # A hidden neuron's error comes back along its outgoing weight.
                is_lit = stage in (FORWARD[k], UPDATE[k]) or (k == OUTPUT and stage == BACKWARD[i])
                path = f"M{from_x} {from_y}L{x} {y}"
                wires += [
                    is_lit and h("path.lit", d=path),
                    h(f"path.{sign_of(weight)}", d=path, style=f"--weight:{thickness(weight)}"),
                ]
                share = 0.5 if from_y == y or k == OUTPUT else 0.3
                parts.append(
                    _placed("weight", (from_x + share * (x - from_x), from_y + share * (y - from_y)), boxes[i])
                )
            value = (after if stage == LAST_STAGE else step).a[k]
            error = stage >= BACKWARD[k] and h("small.error.result", say(words.ERROR, error=number(step.errors[k], 3)))
            cell = [h("span", NAMES[k]), h("b.result", number(value, 3) if stage >= FORWARD[k] else "?"), error]
            parts += [
                _placed("unit.current" if is_current else "unit", (x, y), cell),
                _placed("bias", (x, y), symbol("b"), boxes[-1]),
            ]
        for i, place in enumerate(INPUTS, 1):
            parts.append(_placed("unit.input", place, h("span", symbol("x", i)), self._box(f"x{i}")))
        drawn = h("svg.wires", wires, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")
        return h("div.small-network", drawn, parts)
