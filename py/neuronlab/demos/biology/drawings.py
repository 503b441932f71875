"""The nerve cell, the model neuron and the synapse. Their colours are in the page's stylesheet."""

from functools import cache

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.chance import Chance
from neuronlab.demos.biology.pen import Drawing, Label, box, curve, dots, line, path, sideways, tapered, text, turned
from neuronlab.ui.html import Child, Html, h, join

# Each limb is a run of "x,y,width" points, and each branch starts on a point of its parent.
DENDRITES = (
    "200,172,58 170,143,24 146,116,12 124,92,8 108,62,5 104,30,2",
    "146,116,9 122,118,6 100,112,4.5 88,96,2",
    "124,92,6 136,66,4 134,40,2",
    "108,62,4 90,48,3 78,24,1.6",
    "200,176,56 158,180,21 126,178,11 100,180,7 80,172,4 66,154,1.8",
    "126,178,8 114,160,5 98,150,3.4 90,136,1.6",
    "100,180,5 90,198,3.6 76,212,1.6",
    "200,180,56 174,213,22 154,240,11 132,262,7 120,290,4 104,316,1.8",
    "154,240,8 162,268,5 156,294,3.4 162,322,1.6",
    "132,262,5.4 108,256,4 84,264,1.8",
    "162,268,4 182,284,3 190,306,1.6",
    "204,172,52 210,128,19 208,98,10 196,70,6 198,44,4 188,18,1.8",
    "208,98,7.5 226,78,5 234,54,3.4 250,36,1.6",
    "196,70,4.6 176,60,3.2 166,40,1.6",
    "204,182,48 218,222,16 224,248,8 242,270,4.6 246,298,1.8",
    "224,248,5.6 213,270,3.6 217,294,1.6",
)
AXON = "214,177,56 244,178,26 264,179,12 286,179,7.5 324,176,7 362,178,7 400,187,7 440,192,6.5"
TERMINALS = (
    "438,192,6.5 458,184,5 472,164,3.6 490,150,3",
    "458,184,4 480,186,3.2 504,180,3",
    "438,192,6 458,202,4.6 476,214,3.4 500,214,3",
    "458,202,4 466,226,3.2 484,244,3",
)
# The axons of three other cells, each ending on a dendrite.
INCOMING = (
    ("4,128,3 34,124,3 64,116,3 88,113,3", "positive"),
    ("4,190,3 28,186,3 52,186,3 74,181,3", "negative"),
    ("4,244,3 42,240,3 80,238,3 108,246,3", "positive"),
)
# From each excitatory synapse, along its dendrite, to the soma.
INWARDS = ("100,112,0 122,118,0 146,116,0 170,143,0 200,172,0", "108,256,0 132,262,0 154,240,0 174,213,0 200,180,0")
SOMA = "M166 174C166 150 184 139 204 139C226 139 239 156 239 178C239 200 226 215 202 215C180 215 166 197 166 174Z"

TERMINAL = (
    "M238-4V26C238 66 150 76 150 140C150 178 180 188 214 188H246c4 0 5-3 2-6a15 15 0 1 1 24 0c-3 3-2 6 2 6"
    "H306C340 188 370 178 370 140C370 76 282 66 282 26V-4"
)
SPINE = (
    "M-4 322H170C214 322 226 316 222 304C216 288 156 290 156 254C156 232 180 228 206 228"
    "H314C340 228 364 232 364 254C364 290 304 288 298 304C294 316 306 322 350 322H524V350H-4Z"
)
MITOCHONDRION_FOLDS = "M279 90q3-10 6 0t6 0 6 0 6 0 6 0 5 0"
SPIKE = "M168 52h18c5 0 5-38 8-38s3 46 8 46c4 0 4-8 16-8"
VESICLES = np.array([(196, 162), (226, 148), (294, 160), (322, 144), (188, 128), (260, 130), (294, 124), (224, 112)])


def _spike_train(x: float, y: float, *gaps: int) -> Html:
    return path("trace", f"M{x} {y}", *(f"h{gap}l1.5-16 1.5 19 2-3" for gap in gaps), "h6")


def _fibre(outline: str, sign: str) -> Html:
    return join(path("halo", outline), path(f"fibre.{sign}", outline))


def _spines(dendrites: list[Array]) -> Html:
    """The knobs on thin branches, where most excitatory synapses sit."""
    roots = np.vstack([limb[3:] for limb in dendrites])
    reach = np.vstack([sideways(limb, beyond=3.2)[3:] for limb in dendrites])
    tips = roots[:, :2] + reach * (-1) ** np.arange(len(roots))[:, np.newaxis]
    grown = (roots[:, 2] < 7) & (Chance(3).uniform(len(roots)) < 0.65)
    return path("spines", *map(line, zip(roots[grown, :2], tips[grown], strict=True)), dots(tips[grown], 0.8))


def _journey() -> Html:
    """A dot for each route, which the stylesheet moves along it when its leg's turn comes."""
    twigs = [curve(limb) for limb in TERMINALS]
    legs = {
        "arriving": [curve(limb) for limb, sign in INCOMING if sign == "positive"],
        "spreading": [curve(route) for route in INWARDS],
        "leaving": [curve(AXON, 10)[24:]],
        # Every other twig forks from the one before it.
        "branching": [route for twig, fork in (twigs[:2], twigs[2:]) for route in (twig, np.vstack([twig[0], fork]))],
    }
    return h("g.journey", [h(f"path.{leg}", d=line(route), pathLength=1) for leg in legs for route in legs[leg]])


@cache
def cell() -> Drawing:
    branches, twigs, fibre = [curve(limb) for limb in DENDRITES], [curve(limb) for limb in TERMINALS], curve(AXON, 10)
    dendrites, terminals, knobs = tapered(branches), tapered(twigs), dots([twig[-1] for twig in twigs], 6.5)
    myelin = [line(fibre[start : start + 5]) for start in (31, 41, 51, 61)]
    incoming = [(curve(limb), sign) for limb, sign in INCOMING]
    outlines = (dendrites, tapered([fibre]), terminals, knobs, SOMA)
    # All the outlines lie under all the fills, so that the pieces read as one cell.
    backdrop = join(_spines(branches), path("outline", *outlines), path("tissue", outlines[1]))
    shapes: dict[str, Child] = {
        "inputs": [
            [_fibre(line(axon), sign) for axon, sign in incoming],
            _spike_train(6, 114, 4, 3, 8),
            _spike_train(6, 176, 14),
            _spike_train(6, 230, 8, 12),
        ],
        "bias": path("aura", dots([(203, 177)], 54)),
        "dendrites": path("tissue", dendrites),
        "synapses": [
            (path("glow", dots(axon[-1:], 14)), path(f"solid.{sign}", dots(axon[-1:], 6.5))) for axon, sign in incoming
        ],
        "terminals": [path("tissue", terminals), path("tissue", knobs)],
        "axon": [
            path("tissue", tapered([fibre[30:]])),
            path("sheath", *myelin),
            path("myelin", *myelin),
            _spike_train(330, 154, 6, 10, 4, 14),
        ],
        "hillock": [path("target", dots([(280, 179)], 21)), path("tissue", tapered([fibre[19:31]]))],
        "soma": [
            path("tissue", SOMA),
            path("organelle", dots([(200, 176)], 16)),
            path("molecule", dots([(204, 172)], 4.5)),
        ],
    }
    labels = {
        "inputs": Label("Spikes in", 4, 292, "start", "M30 278V247"),
        "synapses": Label("Synapse", 4, 70, "start", "M48 82L81 108"),
        "dendrites": Label("Dendrites", 280, 22, "start", "M274 24L248 41"),
        "soma": Label("Soma", 280, 66, "start", "M274 69C252 84 230 120 217 152"),
        "bias": Label("Excitability", 280, 110, "start", "M274 113L244 140"),
        "hillock": Label("Initial segment", 280, 282, "start", "M300 268L283 187"),
        "axon": Label("Axon", 372, 230, "middle", "M372 217V190"),
        "terminals": Label("Terminals", 516, 110, "end", "M484 122L488 142"),
    }
    return Drawing("A nerve cell. Choose a part.", 520, backdrop, shapes, labels, _journey())


def _unit(x: float, y: float, radius: float, symbol: str, classes: str = "symbol") -> Html:
    return join(path("unit", dots([(x, y)], radius)), text(classes, x, y, symbol))


@cache
def model() -> Drawing:
    rows = ((104, "₁", "positive"), (177, "₂", "negative"), (250, "₃", "positive"))
    onward = "M346 198V256M346 226l-22 28M346 226l22 28"
    shapes: dict[str, Child] = {
        "dendrites": [_fibre(f"M44 {y}H108C142 {y} 128 {142 + y / 5} 162 {152 + y / 7:.0f}", s) for y, _, s in rows],
        "inputs": [_unit(26, y, 20, f"x{i}") for y, i, _ in rows],
        "synapses": [(box(f"unit.{sign}", 86, y, 40, 32, 8), text("symbol", 86, y, f"w{i}")) for y, i, sign in rows],
        "bias": [path("wire", "M186 118V144"), _unit(186, 104, 18, "b")],
        "soma": [path("wire", "M218 177H242"), _unit(186, 177, 33, "Σ", "symbol.large")],
        "terminals": [
            path("halo", onward),
            path("wire", onward),
            path("unit", dots([(321, 260), (346, 264), (371, 260)], 8)),
        ],
        "axon": [path("wire", "M292 177H316"), path("solid", "M325 177l-11-6v12z"), _unit(346, 177, 20, "a")],
        "hillock": [
            box("unit", 268, 177, 52, 52, 10),
            path("trace", "M249 194h11c12 0 8-30 21-30h6"),
            text("symbol", 255, 165, "g"),
        ],
    }
    labels = {
        "inputs": Label("Inputs", 4, 298, "start"),
        "synapses": Label("Weights", 86, 62),
        "dendrites": Label("Products", 150, 298, "middle", "M146 284L131 240"),
        "soma": Label("Sum", 186, 226),
        "bias": Label("Bias", 186, 62),
        "hillock": Label("Activation", 270, 226),
        "axon": Label("Output", 346, 134),
        "terminals": Label("Next neurons", 380, 298, "end"),
    }
    return Drawing("The model neuron. Choose a part.", 384, join(), shapes, labels)


@cache
def synapse(receptors: int, sign: str) -> Drawing:
    places = (260 + 27 * (np.arange(receptors) - (receptors - 1) / 2)).tolist()
    packed = (VESICLES[:, np.newaxis] + np.array([(-4, -3), (4, -3), (0, 4)])).reshape(-1, 2)
    leaving = [(254, 167), (265, 170), (259, 179), (261, 191), (354, 200), (372, 196), (388, 188)]
    crossing = np.column_stack([np.linspace(194, 332, 15), Chance(5).uniform(15, 196, 211)])
    # Current flows in to excite, and out to inhibit.
    currents = [f"M{x} 245v17m-4-5 4 5 4-5" if sign == "positive" else f"M{x} 262v-17m-4 5 4-5 4 5" for x in places]
    backdrop = join(
        path("sender", TERMINAL),
        path("receiver", SPINE),
        turned(32, 296, 90, box("organelle", 296, 90, 48, 18, 9), path("spines", MITOCHONDRION_FOLDS)),
        text("aside.start", 300, 20, "sending axon"),
        text("aside.end", 516, 306, "receiving dendrite"),
    )
    shapes: dict[str, Child] = {
        "spike": [
            path("halo", "M260 12V62", SPIKE),
            path("wire", "M260 10V56"),
            path("solid", "M260 68l-7-13h14z"),
            path("trace", SPIKE),
        ],
        "vesicles": [path("unit", dots(VESICLES, 12)), path("molecule", dots(packed, 2.3))],
        "transmitter": [box("glow", 262, 204, 160, 24, 12), path("molecule", dots(crossing, 2.5), dots(leaving, 2.5))],
        "receptors": [box(f"protein.{sign}", x + side, 229, 8, 24, 4) for x in places for side in (-6, 6)],
        "current": [path("halo", *currents), path(f"wire.{sign}", *currents)],
        "transporter": turned(
            28,
            365,
            162,
            [box("protein", 365, y, 26, 9, 4.5) for y in (154.5, 169.5)],
            path("wire", "M390 162H340m5-4-5 4 5 4"),
        ),
    }
    edge = 14 * receptors
    labels = {
        "spike": Label("1 Spike", 4, 40, "start", "M66 40H182"),
        "vesicles": Label("2 Vesicles", 4, 118, "start", "M88 118H140L175 126"),
        "transmitter": Label("3 Transmitter", 4, 202, "start", "M114 202H186"),
        "receptors": Label("4 Receptors", 516, 236, "end", f"M416 236H{260 + edge}"),
        "current": Label("5 Current", 4, 260, "start", f"M84 260H{258 - edge}"),
        "transporter": Label("6 Transporter", 516, 112, "end", "M424 126L380 156"),
    }
    return Drawing("A synapse, close up. Choose a part.", 520, backdrop, shapes, labels)
