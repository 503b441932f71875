"""The page's settings, and what its three parts share."""

from functools import lru_cache
from typing import Any, ClassVar

from neuronlab.demos.outputs import words
from neuronlab.demos.outputs.model import CROSS_ENTROPY, KINDS, SQUARED_SIGMOID, STEPS, Racer, Training
from neuronlab.training.run import Run
from neuronlab.ui import controls
from neuronlab.ui.fields import Choice, Count, Number, Switch
from neuronlab.ui.html import Child, Html, say, symbol
from neuronlab.ui.numbers import apart, readout
from neuronlab.ui.player import Player, player
from neuronlab.ui.state import action

VIEWS = {
    "yesno": "Yes or no",
    "number": "A number",
    "probability": "A probability",
    "classes": "Classes",
    "compare": "Race two losses",
    "match": "Match",
}
SPECIES = {"adelie": "Adélie", "chinstrap": "Chinstrap", "gentoo": "Gentoo"}
SCORES = ("z1", "z2", "z3")
RATES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1)
RACE_RATE = 0.5
ASPECT = 1.75

_training = lru_cache(maxsize=2 * len(RATES))(Training)
_racer = lru_cache(maxsize=64)(Racer)


def _score(default: float, species: str) -> Number:
    return Number(default, -5, 5, label=f"{SPECIES[species]} score")


def _output_for(question: str) -> Choice:
    return Choice("none", {"none": "Choose…"} | {kind: VIEWS[kind] for kind in KINDS}, label=question)


class State(Player):
    kept_on_reset = ("view", "stage")
    kept_for_each: ClassVar = {"view": ("eta", "at")}

    view = Choice("probability", VIEWS, label="Kind of output")
    stage = Choice("move", {"move": "Move the output", "train": "Train it"}, label="Stage")
    answer = Choice("yes", {"yes": "yes", "no": "no"}, label="Right answer")
    z = Number(-1, -3, 3, label="Sum z")
    rate = Number(16, 10, 30, 0.5, label="Predicted rate ŷ")
    p = Number(0.5, 0.01, 0.99, 0.01, label="Probability of yes")
    species = Choice("adelie", SPECIES, label="Right species")
    z1, z2, z3 = map(_score, (1, 2, -1), SPECIES)
    start = Number(-4, -8, 0, 0.5, label="Starting sum")
    eta = Number(0.1, RATES[0], RATES[-1], label="Learning rate", stops=RATES)
    at = Count(0, 0, STEPS, label="Steps taken")
    story = Switch(False, label="Tell its story")
    digit, alarm, price, recovery = (_output_for(question) for question, _ in words.QUESTIONS.values())

    def default(self, name: str) -> Any:
        return RACE_RATE if (name, self.view) == ("eta", "compare") else super().default(name)

    def changed(self, name: str) -> None:
        if name == "stage":
            self.stop()
        super().changed(name)

    @property
    def training(self) -> Training:
        return _training(KINDS[self.view], self.eta)

    @property
    def racers(self) -> list[Racer]:
        return [_racer(rule, self.start, self.eta) for rule in (CROSS_ENTROPY, SQUARED_SIGMOID)]

    @property
    def runs(self) -> list[Run]:
        if self.view == "compare":
            return [racer.run for racer in self.racers]
        return [self.training.run] if self.stage == "train" and self.view in KINDS else []

    @property
    def pace(self) -> float:
        # The first steps change the most, so they go slowly.
        return 5 + self.at / 4

    @property
    def moved(self) -> str:
        """The field along the bottom of the loss curve."""
        right_score = SCORES[list(SPECIES).index(self.species)]
        return {"yesno": "z", "number": "rate", "probability": "p"}.get(self.view, right_score)

    @property
    def misfits(self) -> int:
        """How many of the questions lack the kind of output that answers them."""
        return sum(getattr(self, name) != kind for name, (_, kind) in words.QUESTIONS.items())

    @action
    def drag(self, phase: str, x: float, y: float) -> None:
        field = self.fields()[self.moved]
        setattr(self, self.moved, max(field.low, min(field.high, round(round(x / field.step) * field.step, 2))))


def transport(state: State) -> Child:
    return player(state, caption=say(words.STEP, step=readout("steps", state.shown)), high=STEPS)


def probability(p: float) -> str:
    """With enough digits not to look certain."""
    return apart(p, round(p))[0]


def rate_slider(state: State) -> Html:
    return controls.slider(state, "eta", ["Learning rate ", symbol("η")], inline=True)
