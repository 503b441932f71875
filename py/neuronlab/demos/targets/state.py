"""Which toy is showing, and how far it has trained."""

from functools import lru_cache
from typing import Any, ClassVar

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.targets import drawing, words
from neuronlab.demos.targets.tokens import tokens
from neuronlab.demos.targets.toys.captions import Captions
from neuronlab.demos.targets.toys.common import PASSES, PER_PASS, Toy
from neuronlab.demos.targets.toys.hidden_pixels import HiddenPixels
from neuronlab.demos.targets.toys.labels import Labels
from neuronlab.demos.targets.toys.next_word import NextWord
from neuronlab.demos.targets.toys.two_views import TwoViews
from neuronlab.training.run import Run
from neuronlab.ui.fields import Choice, Count, Refused, Switch, Text
from neuronlab.ui.player import Player
from neuronlab.ui.state import action

MOST_CHARACTERS = 1000
MOST_TOKENS = 150
# The page opens this many examples in, so that there are weights to see and plenty left to learn.
HEAD_START = 30


def obstacle(text: str) -> str:
    """Why no toy can learn from this text, if none can."""
    different = len(set(tokens(text)))
    if different > MOST_TOKENS:
        return words.TOO_MANY_WORDS.format(count=different, most=MOST_TOKENS)
    return words.TOO_FEW_WORDS if different < 2 else ""


def toy_for(source: str, text: str, covered: int, centring: bool, batch: int) -> Toy | None:
    match source:
        case "word":
            return None if obstacle(text) else NextWord(tokens(text))
        case "hidden":
            return HiddenPixels(covered / 100)
        case "views":
            return TwoViews(centring)
        case "captions":
            return Captions(batch)
    return Labels()


class Drawing(Text):
    """Strokes: each point is two characters from 0 to v, across and then up, and a hyphen lifts the pen."""

    __slots__ = ()

    def parse(self, text: str) -> str:
        if not drawing.SPELLING.fullmatch(super().parse(text)):
            raise Refused(words.NOT_A_DRAWING)
        return text


class State(Player):
    view = Choice("labels", words.SOURCES, label="Source of the target")
    text = Text(words.STORY, MOST_CHARACTERS, label="Your text")
    covered = Count(75, 25, 75, 25, label="Hidden", unit="%")
    centring = Switch(True, label="Centre the teacher")
    batch = Count(4, 2, 5, label="Captions a batch")
    example = Choice("toy", words.EXAMPLES, label="Example")
    photo = Choice("cat", words.PHOTOS, label="Photograph")
    drawing = Drawing("", drawing.MOST_CHARACTERS, label="Your drawing")
    at = Count(0, 0, PASSES * PER_PASS, label="Examples learned")

    kept_for_each: ClassVar = {"view": ("at",)}
    # An input is answered after at most one pass, and the rest follows picture by picture.
    shows_every_pass, at_once = True, PER_PASS - 1

    def __init__(self) -> None:
        self._toy = lru_cache(maxsize=4)(toy_for)
        self._run = lru_cache(maxsize=1)(Toy.run)
        super().__init__()

    def default(self, name: str) -> Any:
        return HEAD_START if (name, self.view) == ("at", "labels") else super().default(name)

    @property
    def toy(self) -> Toy | None:
        return self._toy(self.view, self.text, self.covered, self.centring, self.batch)

    @property
    def runs(self) -> list[Run]:
        return [self._run(self.toy)] if self.toy else []

    @property
    def last(self) -> int:
        return super().last if self.toy else 0

    @property
    def pace(self) -> float:
        """Slow while single examples still show, and then ever faster."""
        return max(6, self.at)

    @property
    def examples(self) -> list[str]:
        """What this source can show. Only the labels' toy can read a drawing, and a text has no photograph."""
        return {"labels": [*words.EXAMPLES], "word": ["toy"]}.get(self.view, ["toy", "photo"])

    @property
    def example_shown(self) -> str:
        return self.example if self.example in self.examples else "toy"

    @property
    def weights(self) -> Array:
        return self.runs[0].at(self.shown).weights

    @property
    def score(self) -> float:
        return self.toy.score(self.weights) if self.toy else 0.0

    @property
    def reading(self) -> Array:
        """The probability of each digit for the drawing."""
        toy = self.toy
        return toy.read(self.weights, drawing.pixels(self.drawing)) if isinstance(toy, Labels) else np.zeros(1)

    @action
    def draw(self, phase: str, x: float, y: float) -> None:
        if phase == "down":
            self.lift_pen()
        self.draw_to(x, y)
        if phase == "up":
            self.lift_pen()

    @action
    def draw_to(self, x: float, y: float) -> None:
        if not self.drawing.endswith(point := drawing.point(x, y)):
            # The last character is kept for lifting the pen.
            if len(self.drawing + point) >= drawing.MOST_CHARACTERS:
                raise Refused(words.PAD_FULL)
            self.drawing += point

    @action
    def lift_pen(self) -> None:
        if self.drawing and not self.drawing.endswith(drawing.LIFT):
            self.drawing = (self.drawing + drawing.LIFT)[: drawing.MOST_CHARACTERS]
