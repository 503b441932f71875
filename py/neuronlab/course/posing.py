"""Turns a set's task into one of the engine's, with the help of its demo."""

import re
from functools import lru_cache
from types import ModuleType
from typing import Any

from neuronlab.course import readouts, words
from neuronlab.course.complaints import ExerciseError, require
from neuronlab.course.demo_task import CHOOSE, DIGITS, LESSON, PREDICT, DemoTask
from neuronlab.course.judging import finish_job, link_to, settings_in, spelt
from neuronlab.course.tasks import EVERYTHING, Explain, Predict, Reach, Task
from neuronlab.ui.fields import Refused
from neuronlab.ui.html import join
from neuronlab.ui.state import DemoState, shorten


@lru_cache(maxsize=4)
def _view(demo: ModuleType, state: DemoState) -> Any:
    return demo.View(state)


def picture(demo: ModuleType, state: DemoState) -> str:
    """Drawn out of sight."""
    return join(_view(demo, state).render())


def twin(demo: ModuleType, start: str, change: str = "") -> DemoState:
    """A copy of the demo, as these settings leave it."""
    state: DemoState = demo.State()
    problems = state.load(start)
    require(not problems, words.NOT_POSED, reason=" ".join(problems))
    finish_job(state)
    try:
        state.choose(change)
    except KeyError as name:
        raise ExerciseError(words.NO_SUCH_SETTING.format(name=shorten(name.args[0]))) from None
    except Refused as reason:
        raise ExerciseError(words.NOT_POSED.format(reason=reason)) from None
    finish_job(state)
    return state


def read(demo: ModuleType, state: DemoState, readout: str) -> float | None:
    return readouts.in_markup(picture(demo, state)).get(readout)


def _controls(demo: ModuleType, *states: DemoState) -> set[str]:
    """Every name by which the student might work the demo."""
    actions = [name for name in dir(demo.State) if hasattr(getattr(demo.State, name, None), "is_action")]
    drawn = re.findall(r'data-(?:control|drag)="([\w-]+)"', "".join(picture(demo, state) for state in states))
    return {*demo.State.fields(), *actions, *drawn}


@lru_cache(maxsize=32)
def as_task(item: DemoTask, demo: ModuleType) -> Task:
    """Raises ExerciseError if this demo cannot set it, or if it cannot be solved."""
    if item.kind == LESSON:
        task = next((one for one in getattr(demo, "TASKS", ()) if one.name == item.name), None)
        if not isinstance(task, Predict | Reach | Explain):
            raise ExerciseError(words.NO_SUCH_TASK.format(name=item.name))
        return task
    before, after = twin(demo, item.start), twin(demo, item.start, item.change)
    # The engine's sentences have gaps and markup. The teacher's go into the gaps, where they stay text.
    texts = {name: getattr(item, name) for name in ("question", "brief", "lesson", "start", "change")}
    texts |= {f"option{number}": text for number, text in item.named_options.items()}
    locked = before.locked_with(item.fixed.split())
    # Spelt out, since another setting, such as a story, could give a locked one another default.
    fixed = spelt(before, (name for name in before.fields() if name in locked))
    texts["start"] = link_to(settings_in(item.start) | fixed)
    shared: dict[str, Any] = {
        "name": item.identity,
        "title": item.title,
        "start": "{start}",
        "question": "{question} **{brief}**" if item.brief else "{question}",
        "lesson": "{lesson}",
        "shows": EVERYTHING,
        "uses": " ".join(_controls(demo, before, after) - locked),
        "locks": " ".join(fixed),
        "variants": (texts,),
    }
    if item.kind == CHOOSE:
        options = {number: f"{{option{number}}}" for number in item.named_options}
        return Predict(**shared, options=options, answer=lambda _: str(item.key))
    if (truth := read(demo, after, item.readout)) is None:
        raise ExerciseError(words.NO_SUCH_READOUT.format(name=readouts.name_of(item.readout)))
    if item.kind == PREDICT:
        shared |= {"change": "{change}", "digits": DIGITS, "within": item.within}
        return Predict(**shared, veils="numbers" if item.plots else "results", answer=lambda _: truth)

    def goal(state: DemoState) -> bool:
        value = read(demo, state, item.readout)
        return value is not None and item.low <= value <= item.high

    require(not goal(before), words.HOLDS_AT_START)
    require(goal(after), words.NOT_REACHED)
    return Reach(**shared, goal=goal, one_way="{change}", hint=words.OUT_OF_RANGE)
