"""The numbers and sentences beside the picture: for one input, for many points, and for the cube."""

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary.cube import CORNER_NAMES
from neuronlab.demos.boundary.state import LOGIC, POINTS
from neuronlab.maths import geometry
from neuronlab.ui.diagram import weighted_sum_text
from neuronlab.ui.html import Child, Html, h, join, symbol
from neuronlab.ui.numbers import coloured, factor, number, readout, result
from neuronlab.ui.table import table

NO_BOUNDARY = "With every weight at 0 there is no boundary: the bias gives every input the same answer."
W, X, B, Z = map(symbol, "wxbz")


def _table(caption: str, heads: list[Child], rows: list[list[Child]]) -> Html:
    return table("table.cases.result", heads, [h("tr", [h("td", cell) for cell in row]) for row in rows], caption)


def measurements(neuron: Neuron, x: Array) -> Html:
    """Every length and angle in the picture, with the arithmetic that gives it."""
    w = neuron.w
    dot, w_length, x_length = neuron.weighted_sum(x), geometry.length(w), geometry.length(x)
    w_root, x_root = (f"√({factor(v[0], 3)}² + {factor(v[1], 3)}²)" for v in (w, x))
    cosine = f"cos⁻¹({number(dot, 3)} ÷ ({number(w_length, 3)} × {number(x_length, 3)}))"
    lines = [
        ("dot", [W, " · ", X], weighted_sum_text(neuron, x), dot),
        ("length", ["Length ‖", W, "‖"], w_root, w_length),
        ("input-length", ["Length ‖", X, "‖"], x_root, x_length),
        ("angle", ["Angle ", symbol("φ")], cosine, geometry.angle(w, x)),
        ("projection", "Projection", f"{number(dot, 3)} ÷ {number(w_length, 3)}", geometry.projection(w, x)),
        ("offset", "Offset", f"−{factor(neuron.b, 3)} ÷ {number(w_length, 3)}", geometry.offset(w, neuron.b)),
    ]
    rows = []
    for name, label, working, value in lines:
        answer = [result(name, value), h("b", "°")] if name == "angle" else result(name, value, 3)
        shown = "none: it needs a length above 0" if value is None else [working, " = ", answer]
        rows.append(h("tr", h("th", label, scope="row"), h("td", shown)))
    return h("table.working.result", h("caption.unseen", "Lengths and angles"), h("tbody", rows))


def verdict(neuron: Neuron, x: Array) -> Child:
    projection, offset = geometry.projection(neuron.w, x), geometry.offset(neuron.w, neuron.b)
    if offset is None:
        return NO_BOUNDARY
    if abs(neuron.z(x)) <= TIE:
        return ["The input is on the boundary, and a tie ", h("b", "fires.")]
    fires = neuron.fires(x)
    comparison = "passes" if fires else "falls short of"
    cause = f"The projection, {number(projection, 3)}, {comparison} the offset, {number(offset, 3)}"
    if not neuron.g.yes_or_no:
        return f"{cause}, so z is {'positive' if fires else 'negative'}."
    return [cause, ", so the neuron ", h("b", "fires." if fires else "is silent.")]


def arithmetic(neuron: Neuron, x: Array) -> Html:
    z = neuron.z(x)
    adding = f" = {number(neuron.weighted_sum(x), 3)} + {factor(neuron.b, 3)} = "
    output = [f" = {neuron.g.label}({number(z, 3)}) = ", result("output", neuron.output(x), 3)]
    return join(
        h("span", Z, " = ", W, " · ", X, " + ", B, adding, result("z", z, 3)),
        " ",
        h("span", symbol("a"), output),
    )


def equation(neuron: Neuron) -> Html:
    terms = [[coloured(w, 3), " × ", symbol("x", i), " + "] for i, w in enumerate(neuron.w, start=1)]
    return h("span", Z, " = ", terms, factor(neuron.b, 3))


def point_table(neuron: Neuron, data: str) -> Html:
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


def point_verdict(neuron: Neuron, data: str) -> Child:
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


def corner_table(neuron: Neuron) -> Html:
    sums, fires = neuron.z(geometry.CUBE), neuron.fires(geometry.CUBE)
    rows: list[list[Child]] = [
        [name, number(z, 3), "● go" if goes else "▲ stay"]
        for name, z, goes in zip(CORNER_NAMES, sums, fires, strict=True)
    ]
    halves = (("Corners in bad weather", rows[:4]), ("Corners in good weather", rows[4:]))
    return h("div.pair", [_table(caption, ["Case", Z, "Answer"], half) for caption, half in halves])


def corner_verdict(neuron: Neuron) -> Child:
    firing = neuron.fires(geometry.CUBE).sum()
    if not geometry.has_boundary(neuron.w):
        reason = NO_BOUNDARY
    elif firing in (0, len(geometry.CUBE)):
        reason = "The plane does not cut the cube: move the bias to bring it back."
    else:
        reason = "They lie on the side of the plane that w points to."
    return [h("b", readout("firing", firing), " of 8"), " cases fire. ", reason]
