"""The parts of the page that differ from step to step."""

from dataclasses import dataclass

import numpy as np

from neuronlab.course.model import Setup
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.state import State
from neuronlab.ui import controls
from neuronlab.ui.diagram import threshold_text
from neuronlab.ui.html import Child, Html, h


@dataclass(frozen=True)
class Scene:
    picture: Child
    side: Child
    sentence: Child
    answers: Child
    arithmetic: Child = None
    below: Child = None


def arithmetic(setup: Setup) -> Html:
    return threshold_text(setup.neuron, np.array(setup.x))


def verdict(right: bool, text: str) -> Html:
    return h("b.right" if right else "b.wrong", h("span", "✓ " if right else "✗ ", aria_hidden="true"), text, " ")


def mark(right: bool) -> Html:
    name = "right" if right else "wrong"
    return h(f"b.{name}", "✓" if right else "✗", role="img", aria_label=name)


def onward(label: str, action: str, *arguments: object) -> Html:
    """One button from step to step, so that it keeps the focus."""
    return controls.button(label, action, *arguments, primary=True, id="onward", data_control=None)


def next_exercise(state: State) -> Child:
    if state.practice:
        return onward(words.BACK_TO.format(number=state.exercise), "open_exercise", state.exercise)
    following = state.exercise + 1
    # Hidden with the picker, so that an exercise can be embedded alone.
    return following <= len(state.set.exercises) and controls.button(
        "Next exercise", "open_exercise", following, primary=True, data_control="exercise"
    )
