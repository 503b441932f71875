"""The parts of the page that differ from step to step."""

from dataclasses import dataclass

import numpy as np

from neuronlab.course import record
from neuronlab.course.card import HAND_IN, onward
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
    question: Child
    answers: Child
    # Under the picture.
    status: Child
    arithmetic: Child = None
    # "open", "right" or "wrong", and what is said about that.
    verdict: str = "open"
    feedback: Child = None


def arithmetic(setup: Setup) -> Html:
    return threshold_text(setup.neuron, np.array(setup.x))


def mark(right: bool, spoken: str = "") -> Html:
    name = "right" if right else "wrong"
    return h(f"b.{name}", "✓" if right else "✗", role="img", aria_label=spoken or name)


def next_exercise(state: State) -> Child:
    if state.practice:
        return onward(words.BACK_TO.format(number=state.exercise), "open_exercise", state.exercise)
    if state.is_alone:
        return None
    if (following := state.exercise + 1) <= len(state.set.items):
        # Hidden with the picker, so that an exercise can be embedded alone.
        label = "Next task" if state.set.tasks else "Next exercise"
        return controls.button(label, "open_exercise", following, primary=True, data_control="exercise")
    if state.set.tasks:
        return onward(HAND_IN, "open_exercise", 0)
    is_in_course = state.browser.embedded_link is None and record.is_the_courses(state.set)
    return is_in_course and h("a.button.primary", "Next lesson", data_next_lesson=True)
