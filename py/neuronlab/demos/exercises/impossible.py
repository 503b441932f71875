"""Why one neuron cannot build a rule, and how two layers can."""

from functools import lru_cache

from neuronlab.core import Network
from neuronlab.core.neuron import Neuron
from neuronlab.course import wording
from neuronlab.course.card import onward, verdict
from neuronlab.course.clash import proof
from neuronlab.course.model import Exercise
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.scene import Scene, next_exercise
from neuronlab.demos.exercises.state import PROOF, WAY_OUT, State
from neuronlab.maths import logic
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import number, sign_of
from neuronlab.ui.table import table

# A drawing with more hidden neurons is a tangle, and the list beside it says the same.
MOST_DRAWN = 4


def scene(state: State) -> Scene:
    task = state.task
    clash = proof(task.rule, state.done.clash)
    back = controls.button("Back", "go", state.step - 1, data_control=None)
    right = verdict(True, words.CANNOT_BE_DONE)
    if clash and state.step == PROOF:
        picture = h("div.evidence", _inequalities(task, clash), _square(task, clash))
        answers = [back, onward("The way out", "go", WAY_OUT)]
        return Scene(
            picture, None, words.WHY_NOT, answers, wording.contradiction(clash), verdict="right", feedback=right
        )
    network = logic.two_layers(task.rule)
    count = len(_hidden(network))
    drawing = count <= MOST_DRAWN and _network(task, network)
    picture = h("div.evidence", drawing, h("div.stack", _neurons(task, network), _workings(task)))
    further = h("a", words.TO_NETWORK, href="network.html#view=hand")
    status = [say(words.WAY_OUT, count=str(count)), " ", further]
    return Scene(picture, None, task.lesson, [back, next_exercise(state)], status, verdict="right", feedback=right)


def _hidden(network: Network) -> list[Neuron]:
    layer = network.layers[0]
    return [Neuron(w, b) for w, b in zip(layer.w, layer.b, strict=True)]


def _inequalities(task: Exercise, clash: logic.Clash) -> Html:
    rows = [
        h(
            "tr",
            h("td", wording.situation(task, x)),
            h("td", f"{'●' if fires else '○'} {task.outputs[fires]}"),
            h("td.inequality", wording.inequality(x, fires)),
        )
        for fires, pair in ((True, clash.firing), (False, clash.quiet))
        for x in pair
    ]
    return h("div", h("h2", words.DEMANDS), table("table.clash", ("When", "wanted", "so"), rows))


def _text(content: Child, x: float, y: float, selector: str = "text", **more: object) -> Html:
    return h(selector, content, x=f"{x:.0f}", y=f"{y:.0f}", **more)


def _square(task: Exercise, clash: logic.Clash) -> Html:
    """The four cases are always the corners of a parallelogram, with the two pairs on its diagonals."""
    corners = dict(zip(sorted(clash.firing + clash.quiet), ((80, 185), (80, 45), (220, 185), (220, 45)), strict=True))
    parts = [h("path.frame", d="M80 45H220V185H80Z")]
    for kind, pair in (("positive", clash.firing), ("negative", clash.quiet)):
        parts.append(h(f"path.link.{kind}", d="M{} {}L{} {}".format(*corners[pair[0]], *corners[pair[1]])))
    for case, (x, y) in corners.items():
        fires = case in clash.firing
        parts.append(
            h("circle.dot.positive", cx=x, cy=y, r=11)
            if fires
            else h("path.dot.negative", d=f"M{x} {y - 13}l13 22h-26z")
        )
        parts.append(_text(f"({', '.join(map(str, case))})", x, y + (27 if y > 100 else -25)))
    parts.append(h("circle.crossing", cx=150, cy=115, r=9))
    if len(task.inputs) == 2:
        parts += [
            _text("x₁ →", 150, 200, "text.axis"),
            _text("x₂ →", 62, 115, "text.axis", transform="rotate(-90 62 115)"),
        ]
    no, yes = task.outputs
    legend = controls.legend(("positive.circle", yes), ("negative.triangle", no))
    drawing = h("svg", parts, viewBox="20 5 260 220", role="img", aria_label=words.SQUARE)
    return h("figure.square", drawing, h("figcaption.note", legend, words.SQUARE_CAPTION))


def _network(task: Exercise, network: Network) -> Html:
    def column(x: int, count: int) -> list[tuple[float, float]]:
        return [(x, 260 * (index + 0.5) / count) for index in range(count)]

    inputs, hidden, output = column(28, len(task.inputs)), column(200, len(_hidden(network))), column(335, 1)
    wires, labels, cells = [], [], []
    for sources, targets, neurons in ((inputs, hidden, _hidden(network)), (hidden, output, [network.layers[-1]])):
        for (x, y), neuron in zip(targets, neurons, strict=True):
            for (from_x, from_y), weight in zip(sources, neuron.w.tolist(), strict=True):
                if weight:
                    wires.append(h(f"path.link.{sign_of(weight)}", d=f"M{from_x} {from_y:.0f}L{x} {y:.0f}"))
                if weight and len(inputs) == 2:
                    at = (from_x + 0.33 * (x - from_x), from_y + 0.33 * (y - from_y))
                    labels.append(_text(number(weight), *at, f"text.weight.{sign_of(weight)}"))
            name = "out" if neuron is network.layers[-1] else wording.symbol(f"h{targets.index((x, y)) + 1}")
            threshold = _text(f"θ = {number(neuron.threshold)}", x, y + 9, "text.small")
            cells += [h("circle.unit", cx=x, cy=y, r=31), _text(name, x, y - 10), threshold]
    for i, (x, y) in enumerate(inputs, 1):
        cells += [h("circle.unit", cx=x, cy=y, r=21), _text(wording.symbol(f"x{i}"), x, y)]
    label = words.NETWORK.format(count=len(hidden))
    return h("svg.network", wires, labels, cells, viewBox="0 -2 370 264", role="img", aria_label=label)


def _neurons(task: Exercise, network: Network) -> Html:
    neurons = []
    for i, (neuron, needs) in enumerate(zip(_hidden(network), logic.conditions(task.rule), strict=True), 1):
        design, condition = wording.design(neuron), wording.condition(task, needs)
        neurons.append(h("li", say(words.HIDDEN_NEURON, symbol=symbol("h", i), design=design, condition=condition)))
    return h("ul", neurons, h("li", words.OUTPUT_NEURON.format(design=wording.design(network.layers[-1]))))


@lru_cache(maxsize=2)
def _workings(task: Exercise) -> Html:
    network = logic.two_layers(task.rule)
    rows = []
    for x in logic.cases(task.rule):
        _, hidden, output = network.forward(x)[1]
        fires = bool(output)
        cells = (*map(number, (*x, *hidden)), f"{'●' if fires else '○'} {task.outputs[fires]}")
        rows.append(h("tr", [h("td", cell) for cell in cells]))
    counts = {"x": len(task.inputs), "h": len(_hidden(network))}
    heads = [*(symbol(letter, i + 1) for letter, count in counts.items() for i in range(count)), "output"]
    cases = table("table.truth", heads, rows)
    return h("div.scrolls", cases, tabindex=0, role="group", aria_label=words.CASE_BY_CASE)
