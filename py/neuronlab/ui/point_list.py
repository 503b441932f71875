"""A student's own labelled points, as a field that a link can hold."""

from neuronlab.maths.datasets import LIMITS, Point
from neuronlab.ui.fields import Field, Refused
from neuronlab.ui.numbers import plain

FEWEST_POINTS, MOST_POINTS = 2, 200


class PointList(Field[tuple[Point, ...]]):
    """Points as x1,x2,label with a semicolon between them; each label is 0 or 1."""

    __slots__ = ()

    def parse(self, text: str) -> tuple[Point, ...]:
        rows = [part.split(",") for part in text.split(";") if part.strip()]
        if not FEWEST_POINTS <= len(rows) <= MOST_POINTS:
            raise Refused(f"it must list {FEWEST_POINTS} to {MOST_POINTS} points")
        try:
            points = [(float(x1), float(x2), int(label)) for x1, x2, label in rows]
        except ValueError:
            raise Refused("each point must be three numbers, such as 0.5,-1,0") from None
        if not all(abs(x1) <= LIMITS[0] and abs(x2) <= LIMITS[1] and label in (0, 1) for x1, x2, label in points):
            raise Refused(f"each x1 must be within ±{LIMITS[0]}, each x2 within ±{LIMITS[1]}, and each label 0 or 1")
        return tuple(point_at(*point) for point in points)

    def spell(self, value: tuple[Point, ...]) -> str:
        return ";".join(f"{plain(x1)},{plain(x2)},{label}" for x1, x2, label in value)


def point_at(x1: float, x2: float, label: float) -> Point:
    """Inside the picture, and with the two decimals that a link keeps."""
    x1, x2 = (round(min(max(float(x), -limit), limit), 2) + 0.0 for x, limit in zip((x1, x2), LIMITS, strict=True))
    return x1, x2, int(label)
