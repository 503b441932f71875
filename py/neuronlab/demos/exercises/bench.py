"""What the exercises and their editor share: a set, one exercise of it, and that exercise's neuron on sliders."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from neuronlab.course import card, links, model
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.model import Exercise, ExerciseSet, Item, Setup
from neuronlab.demos.exercises import words
from neuronlab.ui import controls
from neuronlab.ui.diagram import diagram
from neuronlab.ui.fields import Count, Field, Number, Refused
from neuronlab.ui.html import Child, Html, h, say, symbol
from neuronlab.ui.state import DemoState, one_change
from neuronlab.ui.view import DemoView

INPUTS = range(1, 6)
# What the sliders follow, out of sight, while the item is a task on another demo.
STAND_IN = replace(BUILT_IN.exercises[0], identity="00000000_0")


class SetField(Field[ExerciseSet]):
    """A set of exercises, as the editor on the teachers' page encodes it."""

    __slots__ = ()

    def parse(self, text: str) -> ExerciseSet:
        try:
            return links.decode(text)
        except ExerciseError as error:
            cause = str(error).removesuffix(".")
            raise Refused(cause[0].lower() + cause[1:]) from None

    def spell(self, value: ExerciseSet) -> str:
        return links.encode(value)


def exercise_field() -> Count:
    return Count(1, 1, model.MOST_EXERCISES, label="Exercise")


def input_field(i: int) -> Count:
    return Count(0, 0, 1, label=f"Input {i}")


def weight_field(i: int) -> Number:
    return Number(0, -model.WEIGHT_LIMIT, model.WEIGHT_LIMIT, model.STEP, label=f"Weight {i}")


def threshold_field() -> Number:
    return Number(0, -model.THRESHOLD_LIMIT, model.THRESHOLD_LIMIT, model.STEP, label="Threshold")


SWITCHES = tuple(f"x{i}" for i in INPUTS)
WEIGHTS = (*(f"w{i}" for i in INPUTS), "threshold")
SLIDERS = SWITCHES + WEIGHTS


class Bench(DemoState):
    """A subclass declares the sliders last, since their defaults follow from its other fields."""

    set: Any
    exercise: Any

    @property
    def item(self) -> Item:
        return self.set.items[min(self.exercise, len(self.set.items)) - 1]

    @property
    def chosen(self) -> Exercise:
        return item if isinstance(item := self.item, Exercise) else STAND_IN

    @property
    def given(self) -> Setup:
        """Where the sliders start."""
        return self.chosen.start

    @property
    def setup(self) -> Setup:
        """Where the sliders are."""
        return self.given.with_values({name: getattr(self, name) for name in SLIDERS})

    def default(self, name: str) -> Any:
        return self.given.values.get(name, 0) if name in SLIDERS else super().default(name)

    @property
    def held_settings(self) -> frozenset[str]:
        """Each exercise sets its own neuron."""
        return frozenset()

    def opening(self, number: int) -> dict[str, Any]:
        """What the button for this item calls."""
        return controls.calls("choose", f"exercise={number}")

    def put(self, setup: Setup, keep: Collection[str] = ()) -> None:
        """Moves the sliders to a set-up, except those to keep."""
        values = setup.values
        for name in SLIDERS:
            if name not in keep or name not in values:
                setattr(self, name, values.get(name, 0))

    @one_change
    def load(self, link: str) -> list[str]:
        problems = super().load(link)
        if self.exercise > len(self.set.items):
            problems.append(words.LAST_IS_SHOWN.format(number=self.exercise))
            self.exercise = len(self.set.items)
        return problems

    @one_change
    def set_field(self, name: str, text: str) -> None:
        if name == "exercise" and text.isdecimal() and float(text) > len(self.set.items):
            raise Refused(words.NO_SUCH_EXERCISE.format(number=text))
        super().set_field(name, text)
        self.exercise = min(self.exercise, len(self.set.items))


def picker(state: Bench, done: Sequence[bool] = ()) -> Html:
    exercises = state.set.items
    calls = [state.opening(number) for number in range(1, len(exercises) + 1)]
    titles, done = [exercise.title for exercise in exercises], done or [False] * len(exercises)
    return card.stepper(titles, list(done), state.exercise, calls, words.PICKER)


class BenchView[S: Bench](DemoView[S]):
    """A view whose Share hands out the set."""

    def leads_to_other_demos(self) -> bool:
        return bool(self.state.set.tasks)

    def controls_to_hide(self) -> dict[str, str]:
        """Those that no task needs. On other demos, "more" may hold a task's controls."""
        needed = ("exercise", "more") if self.leads_to_other_demos() else ()
        return {name: label for name, label in words.SPARE.items() if name not in needed}


def neuron_diagram(
    state: Bench, exercise: Exercise, free: Collection[str] = SLIDERS, names: Sequence[Child] = (), **shown: Any
) -> Html:
    """Only the `free` sliders can be moved. `names` stand in for the inputs' names."""
    setup = state.setup

    def slider(name: str, label: Child, spoken: str = "", **options: Any) -> Html:
        return controls.slider(state, name, label, spoken=spoken, disabled=name not in free, **options)

    inputs, weights = [], []
    for i, one in enumerate(exercise.inputs, 1):
        label = names[i - 1] if names else [h("bdi", one.name), " ", symbol("x", i)]
        inputs.append(slider(f"x{i}", label, words.INPUT.format(number=i, name=one.name), typed=False))
        label = say(words.WEIGHT_LABEL, symbol=symbol("w", i))
        weights.append(slider(f"w{i}", label, words.WEIGHT.format(number=i, name=one.name), signed=True))
    return diagram(
        setup.neuron,
        np.array(setup.x, dtype=float),
        inputs=inputs,
        weights=weights,
        threshold=slider("threshold", say(words.THRESHOLD_LABEL, symbol=symbol("θ"))),
        word=exercise.outputs[setup.fires],
        **shown,
    )
