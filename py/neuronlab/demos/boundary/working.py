"""The numbers and sentences beside the picture: for one input, for many points, and for the cube."""

from neuronlab.core.activations import TIE
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.boundary import model, words
from neuronlab.demos.boundary.cube import CORNER_NAMES
from neuronlab.demos.boundary.model import CUBE, POINTS, SQUARES, STORIES
from neuronlab.demos.boundary.state import State
from neuronlab.maths import geometry
from neuronlab.ui.arithmetic import Term, applied, arccos, dot, equation, root, term
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.numbers import apart, coloured, computed, factor, number, readout, result
from neuronlab.ui.table import table

W, X, B, Z = map(symbol, "wxbz")


def _table(caption: str, heads: list[Child], rows: list[list[Child]]) -> Html:
    return table("table.cases.result", heads, [h("tr", [h("td", cell) for cell in row]) for row in rows], caption)


def _pythagoras(v: Array) -> Term:
    return root(term(v[0]) ** 2 + term(v[1]) ** 2)


def _length_of(arrow: Html, state: State) -> Child:
    return ["Length ‖", arrow, "‖"] if state.formulas else ["Length of ", arrow]


def measurements(state: State) -> Html:
    """Every length and angle in the picture, with the arithmetic that gives it."""
    neuron, x = state.neuron, state.x
    w = neuron.w
    w_x, w_length, x_length = neuron.weighted_sum(x), geometry.length(w), geometry.length(x)
    projection = geometry.projection(w, x)
    lines = [
        ("dot", [W, " · ", X], dot(w, x), w_x),
        ("length", _length_of(W, state), _pythagoras(w), w_length),
        ("input-length", _length_of(X, state), _pythagoras(x), x_length),
        ("projection", "Projection", term(w_x) / w_length, projection),
        ("angle", ["Angle ", symbol("φ")], arccos(term(projection or 0) / x_length), geometry.angle(w, x)),
        ("offset", "Offset", -term(neuron.b) / w_length, geometry.offset(w, neuron.b)),
    ]
    rows = []
    for name, label, working, value in lines:
        digits, unit = (2, h("b", "°")) if name == "angle" else (3, "")
        shown: Child
        if value is None:
            shown = words.NO_LENGTH
        elif state.formulas or name in ("dot", "offset"):
            shown = [equation(working, value, digits, name=name), unit]
        else:
            shown = [result(name, value, digits), unit]
        rows.append(h("tr", h("th", label, scope="row"), h("td", shown), data_part=name))
    return h("table.working.result", h("caption.unseen", "Lengths and angles"), h("tbody", rows))


def verdict(state: State) -> Child:
    neuron, x = state.neuron, state.x
    projection, offset = geometry.projection(neuron.w, x), geometry.offset(neuron.w, neuron.b)
    if projection is None or offset is None:
        return words.NO_BOUNDARY
    if abs(neuron.z(x)) <= TIE:
        return say(words.ON_THE_LINE[neuron.g.yes_or_no])
    if not state.shows("offset"):
        return say(words.SIDE[bool(neuron.fires(x))])
    sentences = words.PAST_THE_LINE if neuron.fires(x) else words.SHORT_OF_THE_LINE
    first, second = apart(projection, offset, 3)
    return say(sentences[neuron.g.yes_or_no], projection=first, offset=second)


def arithmetic(state: State) -> Child:
    neuron, x = state.neuron, state.x
    z = neuron.z(x)
    adding = equation(term(neuron.weighted_sum(x)) + neuron.b, z, 3, name="z")
    output = equation(applied(neuron.g.label, neuron.g, z), neuron.output(x), 3, name="output")
    return [
        h("span", Z, " = ", W, " · ", X, " + ", B, " = ", adding),
        " ",
        h("span", symbol("a"), " = ", output, data_part="output"),
    ]


def formula(neuron: Neuron) -> Html:
    terms = [[coloured(w, 3), " × ", symbol("x", i), " + "] for i, w in enumerate(neuron.w, start=1)]
    return h("span", Z, " = ", terms, factor(neuron.b, 3))


def point_table(neuron: Neuron, data: str) -> Html:
    (points, labels), right = POINTS[data], model.sorted_rightly(neuron, data)
    yes, no = words.WANTED[data in STORIES]
    if data not in SQUARES:
        tallies = [right[labels == label] for label in (1, 0)]
        rows: list[list[Child]] = [
            [name, str(tally.sum()), str((~tally).sum())]
            for name, tally in zip((f"● {yes}", f"▲ {no}"), tallies, strict=True)
        ]
        return _table("The points of each kind", ["Points", "Right", "Wrong"], rows)
    rows = [
        [*map(number, x), number(label), computed(neuron.z(x), 3), "✓ right" if is_right else h("b", "✗ wrong")]
        for x, label, is_right in zip(points, labels, right, strict=True)
    ]
    heads: list[Child] = (
        [*words.INPUTS[True], "Go?"] if data in STORIES else [symbol("x", 1), symbol("x", 2), data.upper()]
    )
    return _table("The four cases", [*heads, Z, "Neuron"], rows)


def point_verdict(state: State) -> Child:
    neuron, data = state.neuron, state.data
    right, count = model.sorted_rightly(neuron, data).sum(), len(POINTS[data][1])
    if not geometry.has_boundary(neuron.w):
        advice = words.NO_BOUNDARY
    elif right == count:
        advice = words.SEPARATED
    elif data == "xor" and right == 3:
        advice = words.BEST_ON_XOR
    else:
        advice = words.KEEP_TRYING if state.may_use("b") else words.RINGED
    return [say(words.POINTS_RIGHT, right=readout("right", right), count=str(count)), " ", advice]


def corner_table(neuron: Neuron) -> Html:
    sums, fires = neuron.z(CUBE), neuron.fires(CUBE)
    rows: list[list[Child]] = [
        [name, computed(z, 3), "● go" if goes else "▲ stay"]
        for name, z, goes in zip(CORNER_NAMES, sums, fires, strict=True)
    ]
    halves = (("Corners in bad weather", rows[:4]), ("Corners in good weather", rows[4:]))
    return h("div.pair", [_table(caption, ["Case", Z, "Answer"], half) for caption, half in halves])


def corner_verdict(neuron: Neuron) -> Child:
    firing = neuron.fires(CUBE).sum()
    if not geometry.has_boundary(neuron.w):
        reason = words.NO_BOUNDARY
    elif firing in (0, len(CUBE)):
        reason = words.CUBE_UNCUT
    elif abs(neuron.z(CUBE)).min() <= TIE:
        reason = words.CUBE_CUT_AT_CORNER
    else:
        reason = words.CUBE_CUT
    return [say(words.CORNERS_FIRING, firing=readout("firing", firing)), " ", reason]
