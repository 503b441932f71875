"""The pictures, the training settings, and the run that follows from them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.demos.faces.readout import Readout, Split
from neuronlab.maths import pictures as sets
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Choice, Count, Number, Refused, Switch
from neuronlab.ui.lap_player import LapState
from neuronlab.ui.state import action, shorten

OWN_SIDE = 32
PHOTO_SIDE = 96
MOST_PASSES = 200
SET_NAMES = ("set A", "set B")
DIGIT_PAIRS = {f"{one}-{zero}": f"{one} and {zero}" for one, zero in ("38", "01", "17", "49", "56")}
# Many large pictures need smaller steps than a few small ones. Caltech-101's give its published result.
RECIPES = {"Caltech-101": {"eta": 0.001, "decay": 0.144}, "own": {"eta": 0.005, "decay": 0.01}}
ETAS = (0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
DECAYS = (0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)
TRAINING_FIELDS = ("pictures", "digits", "shuffle", "size", "seed", "eta", "decay", "passes")


@dataclass(frozen=True)
class OwnSet:
    name: str
    images: Array | None = None
    skipped: tuple[str, ...] = ()


def grey_squares(upload: Upload, side: int) -> Array:
    squares = np.frombuffer(upload.data, dtype=np.uint8).reshape(-1, side, side, 4)
    # In parts, since as floats a large set would take most of the memory.
    return np.concatenate([sets.grey(part) for part in np.array_split(squares, 50)])


class State(LapState):
    view = Choice("train", {"train": "Training", "one": "One picture", "noise": "Two inputs"}, label="View")
    pictures = Choice("faces", {"faces": "faces", "digits": "digits", "own": "your own"}, label="Pictures")
    digits = Choice("3-8", DIGIT_PAIRS, label="Digits")
    shuffle = Switch(False, label="Shuffle the labels")
    size = Count(100, 5, 100, 5, label="Training set", unit="%")
    decay = Number(0.002, 0, 1, label="Weight decay", stops=DECAYS)
    eta = Number(0.05, 0.0001, 0.5, label="Learning rate", stops=ETAS)
    passes = Count(30, 1, MOST_PASSES, label="Passes")
    seed = Count(0, 0, 99, label="Seed")
    speed = Choice("max", {"slow": "slow", "max": "full"}, label="Speed")
    picture = Count(1, 1, 2 * sets.MOST_IN_A_SET, label="Held-out picture")
    noise = Number(1, 0, 1.5, 0.05, label="Shared noise")
    second = Switch(True, label="Use input 2")
    at = Count(4800, 0, MOST_PASSES * 2 * sets.MOST_IN_A_SET, label="Pictures seen")

    def __init__(self) -> None:
        self.own = [OwnSet(name) for name in SET_NAMES]
        self.photo: Array | None = None
        self._split: tuple[Any, Split | None] = (None, None)
        self._readout: Readout | None = None
        super().__init__()

    def default(self, name: str) -> Any:
        """The page opens on a finished run."""
        if name == "at":
            return self.last
        source = sets.faces().source if self.pictures == "faces" else self.pictures
        return RECIPES.get(source, {}).get(name, super().default(name))

    @property
    def unsaved(self) -> bool:
        return self.photo is not None or any(own.images is not None for own in self.own)

    def _chosen_pictures(self) -> sets.Pictures | None:
        if self.pictures != "own":
            return sets.faces() if self.pictures == "faces" else sets.two_digits(*map(int, self.digits.split("-")))
        first, second = self.own
        if first.images is None or second.images is None:
            return None
        names = SET_NAMES if first.name == second.name else (first.name, second.name)
        return sets.Pictures.of(first.images, second.images, names, "your own pictures")

    @property
    def training(self) -> Readout | None:
        key = (self.pictures, self.digits, self.size, self.shuffle, self.seed)
        if key != self._split[0]:
            chosen = self._chosen_pictures()
            self._split = (key, Split(chosen, self.size / 100, self.shuffle, self.seed) if chosen else None)
        split, run = self._split[1], self._readout
        if run is None or (run.split, run.eta, run.decay) != (split, self.eta, self.decay):
            self._readout = Readout(split, self.eta, self.decay, self.seed) if split else None
        return self._readout

    @property
    def last(self) -> int:
        return self.passes * self.training.per_pass if self.training else 0

    @property
    def pace(self) -> float:
        return 1e9 if self.speed == "max" else super().pace

    def loaded(self) -> None:
        self.photo = None
        self._keep_picture_in_range()
        super().loaded()

    def changed(self, name: str) -> None:
        if name == "pictures":
            self.eta, self.decay = self.default("eta"), self.default("decay")
        if name in ("pictures", "picture"):
            self.photo = None
        self._keep_picture_in_range()
        if name in (*TRAINING_FIELDS, "at"):
            self.go(self.at if name == "at" else self.last)

    def _keep_picture_in_range(self) -> None:
        if self.training:
            self.picture = min(self.picture, len(self.training.split.held_out))

    @action
    def memorise(self) -> None:
        """Settings under which even shuffled labels are fitted. Small pictures have too few weights for a full set."""
        roomy = self.training and len(self.training.w) > 2000
        self.choose(f"decay=0&eta=0.1&passes=100&size={self.size if roomy else min(self.size, 25)}")
        self.browser.focus("#run-button")

    @action
    def next_mistake(self) -> None:
        if self.training and len(wrong := self.training.mistakes()):
            places = (np.searchsorted(self.training.split.held_out, wrong) + 1).tolist()
            self.picture = next((place for place in places if place > self.picture), places[0])
            self.photo = None

    @action
    def take_set(self, index: int, upload: Upload) -> None:
        """`upload` holds RGBA squares, and its name is their folder's, if they came in one."""
        images, skipped = grey_squares(upload, OWN_SIDE), upload.skipped
        if len(images) < sets.FEWEST_IN_A_SET:
            others = f" Skipped: {', '.join(map(shorten, skipped[:5]))}{'…' * (len(skipped) > 5)}" if skipped else ""
            raise Refused(
                f"A set needs at least {sets.FEWEST_IN_A_SET} pictures (JPEG, PNG or WebP), "
                f"and this one has {len(images)}.{others}"
            )
        self.own[index] = OwnSet(upload.name[:16] or SET_NAMES[index], images, tuple(skipped))
        self._split = (None, None)
        self.set_field("pictures", "own")
        self.changed("size")

    @action
    def take_photo(self, upload: Upload) -> None:
        if not upload.data:
            raise Refused(
                f"“{shorten(upload.skipped[0])}” could not be read as a picture. Try a JPEG, PNG or WebP file."
            )
        self.photo = grey_squares(upload, PHOTO_SIDE)[0]
