"""The dot product, and the line or plane at which a neuron changes its answer."""

from neuronlab.core import geometry
from neuronlab.core.activations import ACTIVATIONS, TIE
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary.cube import CORNER_NAMES, Cube
from neuronlab.demos.boundary.sheet import EDGE, Sheet
from neuronlab.demos.boundary.state import LIMIT, LOGIC, POINTS, State
from neuronlab.ui import controls
from neuronlab.ui.chart import Axis
from neuronlab.ui.diagram import weighted_sum_text
from neuronlab.ui.html import Child, Html, h, join, symbol
from neuronlab.ui.numbers import coloured, factor, number, readout
from neuronlab.ui.view import DemoView, Page

PAGE = Page(
    "Decision boundary",
    "The weights are an arrow, and a line across it divides yes from no.",
    "Geometry",
    40,
    height=600,
)
NO_BOUNDARY = "With every weight at 0 there is no boundary: the bias gives every input the same answer."
CUBE_HINT = "Drag the cube to turn it. A corner’s three digits are its inputs: weather, company, train."
W, X, B, Z = map(symbol, "wxbz")


def _table(caption: str, heads: list[Child], rows: list[list[Child]]) -> Html:
    head = h("thead", h("tr", [h("th", text, scope="col") for text in heads]))
    body = h("tbody", [h("tr", [h("td", cell) for cell in row]) for row in rows])
    return h("table.cases.result", h("caption.unseen", caption), head, body)


def _working(neuron: Neuron, x: Array) -> Html:
    """Every length and angle in the picture, with the arithmetic that gives it."""
    w = neuron.w
    dot, w_length, x_length = neuron.weighted_sum(x), geometry.length(w), geometry.length(x)
    squares = " + ".join(f"{factor(weight, 3)}²" for weight in w)
    cosine = f"cos⁻¹({number(dot, 3)} ÷ ({number(w_length, 3)} × {number(x_length, 3)}))"
    lines = [
        ("dot", [W, " · ", X], weighted_sum_text(neuron, x), dot),
        ("length", ["Length ‖", W, "‖"], f"√({squares})", w_length),
        ("angle", ["Angle ", symbol("φ")], cosine, geometry.angle(w, x)),
        ("projection", "Projection", f"{number(dot, 3)} ÷ {number(w_length, 3)}", geometry.projection(w, x)),
        ("offset", "Offset", f"−{factor(neuron.b, 3)} ÷ {number(w_length, 3)}", geometry.offset(w, neuron.b)),
    ]
    rows = []
    for name, label, working, value in lines:
        result = h("b", readout(name, value, 2 if name == "angle" else 3), "°" * (name == "angle"))
        shown = "none: it needs a length above 0" if value is None else [working, " = ", result]
        rows.append(h("tr", h("th", label, scope="row"), h("td", shown)))
    return h("table.working.result", h("caption.unseen", "Lengths and angles"), h("tbody", rows))


def _verdict(neuron: Neuron, x: Array) -> Child:
    projection, offset = geometry.projection(neuron.w, x), geometry.offset(neuron.w, neuron.b)
    if offset is None:
        return NO_BOUNDARY
    if abs(neuron.z(x)) <= TIE:
        return ["The input is on the boundary, and a tie ", h("b", "fires.")]
    fires = neuron.fires(x)
    comparison = "passes" if fires else "falls short of"
    cause = f"The projection, {number(projection, 3)}, {comparison} the offset, {number(offset, 3)}"
    if neuron.g != "step":
        return f"{cause}, so z is {'positive' if fires else 'negative'}."
    return [cause, ", so the neuron ", h("b", "fires." if fires else "is silent.")]


def _sum(neuron: Neuron, x: Array) -> Html:
    z = neuron.z(x)
    adding = f" = {number(neuron.weighted_sum(x), 3)} + {factor(neuron.b, 3)} = "
    output = [f" = {ACTIVATIONS[neuron.g].label}({number(z, 3)}) = ", h("b", readout("output", neuron.output(x), 3))]
    return join(
        h("span", Z, " = ", W, " · ", X, " + ", B, adding, h("b", readout("z", z, 3))),
        " ",
        h("span", symbol("a"), output),
    )


def _equation(neuron: Neuron) -> Html:
    terms = [[coloured(w, 3), " × ", symbol("x", i), " + "] for i, w in enumerate(neuron.w, start=1)]
    return h("span", Z, " = ", terms, factor(neuron.b, 3))


def _answer(fires: bool) -> str:
    return "● fires" if fires else "▲ silent"


def _scores(neuron: Neuron, data: str) -> Html:
    points, labels = POINTS[data]
    right = neuron.fires(points) == labels
    if data not in LOGIC:
        tallies = [right[labels == label] for label in (1, 0)]
        rows: list[list[Child]] = [
            [name, str(tally.sum()), str((~tally).sum())]
            for name, tally in zip(("● Should fire", "▲ Should not"), tallies, strict=True)
        ]
        return _table("The points of each cloud", ["Cloud", "Right", "Wrong"], rows)
    rows = [
        [*map(number, x), number(label), number(neuron.z(x), 3), "✓ right" if is_right else h("b", "✗ wrong")]
        for x, label, is_right in zip(points, labels, right, strict=True)
    ]
    return _table("The four cases", [symbol("x", 1), symbol("x", 2), data.upper(), Z, "Neuron"], rows)


def _count(neuron: Neuron, data: str) -> Child:
    points, labels = POINTS[data]
    right = (neuron.fires(points) == labels).sum()
    if not geometry.has_boundary(neuron.w):
        advice = NO_BOUNDARY
    elif right == len(labels):
        advice = "This line separates them."
    elif data == "xor" and right == 3:
        advice = "No line does better on XOR."
    else:
        advice = "Turn the line with the weights, and slide it with the bias."
    return [h("b", readout("right", right), f" of {len(labels)}"), " points are on the right side. ", advice]


def _corners(neuron: Neuron) -> Html:
    sums, fires = neuron.z(geometry.CUBE), neuron.fires(geometry.CUBE)
    rows: list[list[Child]] = [
        [name, number(z, 3), "● go" if goes else "▲ stay"]
        for name, z, goes in zip(CORNER_NAMES, sums, fires, strict=True)
    ]
    halves = (("Corners in bad weather", rows[:4]), ("Corners in good weather", rows[4:]))
    return h("div.pair", [_table(caption, ["Case", Z, "Answer"], half) for caption, half in halves])


def _cut(neuron: Neuron) -> Child:
    firing = neuron.fires(geometry.CUBE).sum()
    if not geometry.has_boundary(neuron.w):
        reason = NO_BOUNDARY
    elif firing in (0, len(geometry.CUBE)):
        reason = "The plane does not cut the cube: move the bias to bring it back."
    else:
        reason = "They lie on the side of the plane that w points to."
    return [h("b", readout("firing", firing), " of 8"), " cases fire. ", reason]


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        whole = range(-LIMIT, LIMIT + 1)
        self.sheet = Sheet(
            self.chart("plane", Axis("Input x₁", -EDGE, EDGE, whole), Axis("Input x₂", -EDGE, EDGE, whole))
        )
        self.cube = Cube(self.chart("cube", Axis("", -1.05, 1.05), Axis("", -1.02, 1.02)))

    def render(self) -> Child:
        state, neuron = self.state, self.state.neuron
        sliders = [self._slider("w", i, "Weight") for i in range(1, len(neuron.w) + 1)]
        bias = controls.slider(state, "b", ["Bias ", B], signed=True)
        if state.view == "cube":
            sliders += [bias, controls.slider(state, "turn"), controls.slider(state, "tilt")]
            hint, figures = CUBE_HINT, _corners(neuron)
            status = controls.status(state, _cut(neuron), _equation(neuron))
        elif state.data == "none":
            sliders += [bias, h("span.gap"), self._slider("x", 1, "Input"), self._slider("x", 2, "Input")]
            hint, figures = "Drag the tip of either arrow.", _working(neuron, state.x)
            status = controls.status(state, _verdict(neuron, state.x), _sum(neuron, state.x))
        else:
            sliders.append(bias)
            hint, figures = "Drag the tip of the arrow.", _scores(neuron, state.data)
            status = controls.status(state, _count(neuron, state.data), _equation(neuron))
        is_flat = state.view == "plane"
        return [
            controls.toolbar(
                controls.segments(state, "view"), is_flat and [controls.menu(state, "data"), controls.menu(state, "g")]
            ),
            h(
                "div.stage",
                h("div", (self.sheet if is_flat else self.cube).render(state)),
                h("div.stack", h("p.note", hint), h("div.pair", sliders), figures),
            ),
            status,
        ]

    def _slider(self, letter: str, i: int, word: str) -> Html:
        return controls.slider(self.state, f"{letter}{i}", [f"{word} ", symbol(letter, i)], signed=letter == "w")
