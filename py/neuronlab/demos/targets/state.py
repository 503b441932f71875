"""Which toy is showing, and how far it has trained."""

from typing import Any

from neuronlab.demos.targets import toys, words
from neuronlab.ui.fields import Choice, Count, Switch, Text
from neuronlab.ui.lap_player import LapState

type Toy = toys.Labels | toys.NextWord | toys.HiddenPixels | toys.TwoViews | toys.Captions

SOURCES = {
    "labels": "Labels",
    "word": "Next word",
    "hidden": "Hidden pixels",
    "views": "Two views",
    "captions": "Captions",
}
STORY = (
    "The cat sat on the mat. The dog sat on the cat. The cat ran up a tree. "
    "The dog ran round the tree. A bird sat in the tree and sang."
)
# The page opens this many examples in, so that there are weights to see and plenty left to learn.
HEAD_START = 30


class State(LapState):
    view = Choice("labels", SOURCES, label="Source of the target")
    text = Text(STORY, words.MOST_CHARACTERS, label="Your text")
    covered = Count(75, 25, 75, 25, label="Hidden", unit="%")
    centring = Switch(True, label="Centre the teacher")
    batch = Count(4, 2, 5, label="Captions a batch")
    at = Count(0, 0, toys.PASSES * toys.PER_PASS, label="Examples learned")

    def __init__(self) -> None:
        self._toy: tuple[Any, Toy | None] = (None, None)
        # Why there is no toy, when there is none.
        self.obstacle = ""
        super().__init__()

    def default(self, name: str) -> Any:
        return HEAD_START if (name, self.view) == ("at", "labels") else super().default(name)

    def _new_toy(self) -> Toy:
        match self.view:
            case "word":
                return toys.NextWord(self.text)
            case "hidden":
                return toys.HiddenPixels(self.covered / 100)
            case "views":
                return toys.TwoViews(self.centring)
            case "captions":
                return toys.Captions(self.batch)
        return toys.Labels()

    @property
    def training(self) -> Toy | None:
        key = (self.view, self.text, self.covered, self.centring, self.batch)
        if key != self._toy[0]:
            try:
                self._toy = (key, self._new_toy())
            except ValueError as reason:
                self._toy, self.obstacle = (key, None), str(reason)
        return self._toy[1]

    def changed(self, name: str) -> None:
        self.go(self.default("at") if name == "view" else self.at)
