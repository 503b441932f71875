"""The pictures, the training settings, and the run that follows from them."""

from functools import lru_cache
from typing import Any, ClassVar

import numpy as np

from neuronlab.core.activations import SIGMOID
from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.demos.faces import words
from neuronlab.demos.faces.readout import Examples
from neuronlab.maths.pictures import FEWEST_IN_A_SET, MOST_IN_A_SET, Pictures, faces, two_digits
from neuronlab.training.run import SLICE, Moment, Run
from neuronlab.ui.browser import Upload
from neuronlab.ui.fields import Choice, Count, Number, Refused, Switch
from neuronlab.ui.player import FLAT_OUT, Player
from neuronlab.ui.state import action, shorten

OWN_SIDE = 32
PHOTO_SIDE = 96
MOST_PASSES = 200
# The slots of `uploads`.
SETS, PHOTO = ("A", "B"), "photo"
DIGIT_PAIRS = {f"{one}-{zero}": f"{one} and {zero}" for one, zero in ("38", "01", "17", "49", "56")}
# Many large pictures need smaller steps than a few small ones. Caltech-101's give its published result.
RECIPES = {"Caltech-101": {"eta": 0.001, "decay": 0.144}, "own": {"eta": 0.005, "decay": 0.01}}
ETAS = (0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
DECAYS = (0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)
TRAINING_FIELDS = ("digits", "shuffle", "size", "seed", "eta", "decay", "passes")


def squares(upload: Upload, side: int = OWN_SIDE) -> Array:
    """The page sends a byte for each grey pixel."""
    return np.frombuffer(upload.data, dtype=np.uint8).reshape(-1, side, side)


def own_pictures(first: Upload, second: Upload) -> Pictures:
    """Each set is called after its folder, if that tells the two apart."""
    names = shorten(first.name) or words.UNNAMED[0], shorten(second.name) or words.UNNAMED[1]
    return Pictures.of(squares(first), squares(second), words.UNNAMED if names[0] == names[1] else names, words.OWN)


class State(Player):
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
    picture = Count(1, 1, 2 * MOST_IN_A_SET, label="Held-out picture")
    noise = Number(1, 0, 1.5, 0.05, label="Shared noise")
    second = Switch(True, label="Use input 2")
    at = Count(4800, 0, MOST_PASSES * 2 * MOST_IN_A_SET, label="Pictures seen")

    kept_for_each: ClassVar = {"pictures": ("decay", "eta", "picture", "at")}
    shows_every_pass, at_once = True, 1

    def __init__(self) -> None:
        # Each is made again only when what it is made from has changed.
        self._own_pictures = lru_cache(maxsize=1)(own_pictures)
        self._examples = lru_cache(maxsize=1)(Examples)
        self._run = lru_cache(maxsize=1)(Examples.run)
        super().__init__()

    def default(self, name: str) -> Any:
        """The page opens on a finished run."""
        if name == "at":
            return self.last
        source = faces().source if self.pictures == "faces" else self.pictures
        return RECIPES.get(source, {}).get(name, super().default(name))

    @property
    def examples(self) -> Examples | None:
        """None until the user has given both sets of their own."""
        if self.pictures == "faces":
            chosen = faces()
        elif self.pictures == "digits":
            chosen = two_digits(*map(int, self.digits.split("-")))
        elif all(slot in self.uploads for slot in SETS):
            chosen = self._own_pictures(*(self.uploads[slot] for slot in SETS))
        else:
            return None
        return self._examples(chosen, self.size / 100, self.shuffle, self.seed)

    @property
    def runs(self) -> list[Run]:
        return [self._run(examples, self.eta, self.decay)] if (examples := self.examples) else []

    @property
    def last(self) -> int:
        return self.passes * len(examples.training) if (examples := self.examples) else 0

    @property
    def pace(self) -> float:
        """Slow motion speeds up, since single pictures soon cease to show."""
        return FLAT_OUT if self.speed == "max" else max(6, self.at)

    @property
    def neuron(self) -> Neuron:
        return Neuron.from_weights(self.runs[0].at(self.shown).weights, SIGMOID)

    @property
    def photo(self) -> Array | None:
        """The user's photo, while it is shown in place of a held-out picture."""
        is_shown = PHOTO in self.uploads and PHOTO in self.memo and self.shows("photo")
        return squares(self.uploads[PHOTO], PHOTO_SIDE)[0] if is_shown else None

    def scored(self) -> list[Moment]:
        """The start, each pass, and now. While it runs, a long pass is not scored midway: that would take too long."""
        run = self.runs[0]
        return run.checkpoints(self.shown) if self.running and run.per_pass > SLICE else run.curve(self.shown)

    def loaded(self) -> None:
        self._keep_in_range()
        super().loaded()

    def changed(self, name: str) -> None:
        if name == "picture":
            self.memo.pop(PHOTO, None)
        self._keep_in_range()
        if name in (*TRAINING_FIELDS, "pictures", "at"):
            self.go(self.last if name in TRAINING_FIELDS else self.at)

    def _keep_in_range(self) -> None:
        self.at = min(self.at, self.last)
        if examples := self.examples:
            self.picture = min(self.picture, len(examples.held_out))

    @action
    def memorise(self) -> None:
        """Settings under which even shuffled labels are fitted. Small pictures have too few weights for a full set."""
        roomy = self.examples and len(self.neuron.w) > 2000
        self.choose(f"decay=0&eta=0.1&passes=100&size={self.size if roomy else min(self.size, 25)}")
        self.browser.focus("#run-button")

    @action
    def next_mistake(self) -> None:
        if (examples := self.examples) and (wrong := examples.mistakes(self.scored()[-1].score)):
            self.picture = next((number for number in wrong if number > self.picture), wrong[0])
            self.changed("picture")

    @action
    def take_set(self, slot: str, upload: Upload) -> None:
        """The upload's name is that of the pictures' folder, if they came in one."""
        if (count := len(squares(upload))) < FEWEST_IN_A_SET:
            reason = words.TOO_FEW_READ if upload.skipped else words.TOO_FEW
            raise Refused(reason.format(fewest=FEWEST_IN_A_SET, count=count, files=shorten(", ".join(upload.skipped))))
        self.set_field("pictures", "own")
        self.uploads[slot] = upload
        self._keep_in_range()
        self.go(self.last)

    @action
    def take_photo(self, upload: Upload) -> None:
        if not upload.data:
            raise Refused(words.NOT_A_PICTURE.format(file=shorten(", ".join(upload.skipped))))
        self.uploads[PHOTO] = upload
        self.show_photo(True)

    @action
    def show_photo(self, shown: bool) -> None:
        self.memo.pop(PHOTO, None)
        if shown:
            self.memo[PHOTO] = "shown"
