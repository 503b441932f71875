"""SVG shapes for the drawings, and the frame that makes their parts choosable."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, join

HEIGHT = 340
# Room for a finger, and for a letter of the larger type that phones get.
TARGET, LETTER = 42, 11


def curve(limb: str, steps: int = 5) -> Array:
    """Rows of x, y and width along a smooth (Catmull–Rom) curve through a run of "x,y,width" points."""
    p = np.array([point.split(",") for point in limb.split()], dtype=float)
    tangent = np.gradient(p, axis=0)
    t = np.linspace(0, 1, steps, endpoint=False)[:, np.newaxis, np.newaxis]
    leaving = (1 + 2 * t) * (1 - t) ** 2 * p[:-1] + t * (1 - t) ** 2 * tangent[:-1]
    arriving = t**2 * (3 - 2 * t) * p[1:] + t**2 * (t - 1) * tangent[1:]
    return np.vstack([(leaving + arriving).transpose(1, 0, 2).reshape(-1, 3), p[-1]])


def sideways(limb: Array, beyond: float = 0) -> Array:
    """From each point of a limb's middle to its edge, or `beyond` it."""
    dx, dy = np.gradient(limb[:, :2], axis=0).T
    return (np.array([-dy, dx]) / np.hypot(dx, dy) * (limb[:, 2] / 2 + beyond)).T


def _points(points: Numbers) -> str:
    return " ".join(f"{x:.1f} {y:.1f}" for x, y, *_ in np.asarray(points).tolist())


def line(points: Numbers) -> str:
    return f"M{_points(points)}"


def tapered(limbs: Iterable[Array]) -> str:
    """Outlines that follow each limb's width, with a round tip."""
    outlines = []
    for limb in limbs:
        side = sideways(limb)
        out, back = limb[:, :2] + side, (limb[:, :2] - side)[::-1]
        outlines.append(f"{line(out)}A.5 .5 0 0 0 {_points(back[:1])}L{_points(back[1:])}Z")
    return "".join(outlines)


def dots(centres: Numbers, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    circle = f"m{-radius} 0{half} {2 * radius} 0{half} {-2 * radius} 0"
    return "".join(f"M{x:.1f} {y:.1f}{circle}" for x, y, *_ in np.asarray(centres).tolist())


def path(classes: str, *outlines: str) -> Html:
    return h(f"path.{classes}", d="".join(outlines))


def box(classes: str, x: float, y: float, width: float, height: float, radius: float) -> Html:
    """Centred on x and y."""
    return h(f"rect.{classes}", x=x - width / 2, y=y - height / 2, width=width, height=height, rx=radius)


def text(classes: str, x: float, y: float, words: str) -> Html:
    return h(f"text.{classes}", words, x=x, y=y)


def turned(degrees: float, x: float, y: float, *shapes: Child) -> Html:
    return h("g", shapes, transform=f"rotate({degrees} {x} {y})")


@dataclass(frozen=True)
class Label:
    words: str
    x: float
    y: float
    anchor: str = "middle"
    leader: str = ""

    def shapes(self) -> Html:
        width = LETTER * len(self.words)
        centre = self.x + {"start": width / 2, "middle": 0, "end": -width / 2}[self.anchor]
        return join(box("target", centre, self.y, width, TARGET, 0), text(self.anchor, self.x, self.y, self.words))


@dataclass(frozen=True)
class Drawing:
    """`shapes` are painted in their order. `labels` are the buttons, and Tab visits them in theirs."""

    title: str
    width: int
    backdrop: Html
    shapes: Mapping[str, Child]
    labels: Mapping[str, Label]
    foreground: Child = None

    def svg(self, field: str, chosen: str) -> Html:
        def part(name: str, content: Child, **attributes: object) -> Html:
            choose = controls.calls("choose", f"{field}={name}")
            return h("g.part.chosen" if name == chosen else "g.part", content, **choose, **attributes)

        leaders = path("leader", *(label.leader for label in self.labels.values()))
        parts = [part(*shape) for shape in self.shapes.items()]
        picture = h("g", self.backdrop, parts, leaders, self.foreground, aria_hidden="true")
        buttons = [
            part(name, label.shapes(), role="button", tabindex=0, aria_pressed=aria(name == chosen))
            for name, label in self.labels.items()
        ]
        frame = {"viewBox": f"0 0 {self.width} {HEIGHT}", "role": "group", "aria_label": self.title}
        return h("svg.anatomy", picture, buttons, style=f"--width:{self.width}", **frame)
