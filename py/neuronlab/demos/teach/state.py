"""The set being written. It lives in the link, so a reload or a bookmark brings it back."""

from collections import deque
from dataclasses import replace
from typing import Any

from neuronlab.course import cartridge, links
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.model import Exercise, ExerciseSet
from neuronlab.demos.exercises import bench
from neuronlab.demos.exercises.bench import INPUTS, SLIDERS, printable, refusing
from neuronlab.demos.teach import editing
from neuronlab.demos.teach.editing import BLANK, BLANK_SET, spliced
from neuronlab.ui import share
from neuronlab.ui.fields import Refused
from neuronlab.ui.state import action

UNDO_STEPS = 100


def _or(typed: str, fallback: str) -> str:
    return printable(typed) if printable(typed).strip() else fallback


class State(bench.Bench):
    set = bench.SetField(BLANK_SET, label="Set of exercises")
    exercise = bench.exercise_field()
    x1, x2, x3, x4, x5 = map(bench.input_field, INPUTS)
    w1, w2, w3, w4, w5 = map(bench.weight_field, INPUTS)
    threshold = bench.threshold_field()

    def __init__(self) -> None:
        self._history: deque[tuple[ExerciseSet, int]] = deque(maxlen=UNDO_STEPS)
        self._last_edited: object = None
        super().__init__()

    def load(self, link: str) -> list[str]:
        self._remember()
        self._set_aside: dict[int, Exercise] = {}
        problems = super().load(link)
        try:
            self.changed("threshold")
        except Refused as reason:
            problems.append(f"The link’s starting values were left out. {reason}")
        return problems

    def changed(self, name: str) -> None:
        try:
            if name in SLIDERS and self.setup != self.given:
                self._edit(name, start=self.setup)
        finally:
            self.put(self.given)

    def _remember(self, edited: object = None) -> None:
        """A run of edits to one thing, such as typing, is undone in one step."""
        if edited is None or (edited, self.exercise) != self._last_edited:
            self._history.append((self.set, self.exercise))
        self._last_edited = edited, self.exercise

    def _adopt(self, exercises: ExerciseSet, shown: int, edited: object = None) -> None:
        with refusing("The set would no longer fit in a link."):
            links.encode(exercises)
        self._remember(edited)
        self.set, self.exercise = exercises, max(1, min(shown, len(exercises.exercises)))
        self.put(self.given)

    def _arrange(self, exercises: tuple[Exercise, ...], shown: int, edited: object = None) -> None:
        with refusing():
            self._adopt(replace(self.set, exercises=exercises), shown, edited)

    def _rewrite(self, exercise: Exercise, edited: object = None) -> None:
        self._arrange(spliced(self.set.exercises, self.exercise - 1, exercise), self.exercise, edited)

    def _edit(self, edited: object = None, **fields: Any) -> None:
        with refusing():
            self._rewrite(replace(self.chosen, **fields), edited)

    @action
    def undo(self) -> None:
        while self._history and self._history[-1][0] == self.set:
            self._history.pop()
        if not self._history:
            raise Refused("There is nothing to undo.")
        self.set, self.exercise = self._history.pop()
        self._last_edited = None
        self.put(self.given)

    @action
    def name_set(self, title: str) -> None:
        with refusing():
            self._adopt(replace(self.set, title=_or(title, editing.UNTITLED_SET)), self.exercise, "set")

    @action
    def write(self, part: str, text: str) -> None:
        """`part` is the title, the story or the lesson."""
        self._edit(part, **{part: _or(text, editing.UNTITLED) if part == "title" else printable(text)})

    @action
    def write_input(self, index: int, part: str, text: str) -> None:
        inputs = self.chosen.inputs
        if index < len(inputs):
            with refusing():
                renamed = replace(inputs[index], **{part: _or(text, editing.unnamed(index) if part == "name" else "")})
            self._edit((part, index), inputs=spliced(inputs, index, renamed))

    @action
    def write_output(self, index: int, text: str) -> None:
        self._edit(("output", index), outputs=spliced(self.chosen.outputs, index, _or(text, editing.OUTPUTS[index])))

    @action
    def write_hints(self, text: str) -> None:
        self._edit("hints", hints=tuple(line for line in printable(text).split("\n") if line.strip()))

    @action
    def count_inputs(self, count: str) -> None:
        with refusing():
            self._rewrite(editing.with_input_count(self.chosen, int(count)))

    @action
    def set_kind(self, design: bool) -> None:
        """Looking at the other kind of task does not cost the teacher this one."""
        exercise = self.chosen
        if design != bool(exercise.rule):
            self._rewrite(editing.with_other_task(exercise, self._set_aside.get(self.exercise)))
            self._set_aside[self.exercise] = exercise

    @action
    def tick(self, row: int, ticked: str) -> None:
        self._edit(rule=spliced(self.chosen.rule, row, ticked == "1"))

    @action
    def add_change(self) -> None:
        exercise = self.chosen
        if exercise.changes:
            name = f"x{(len(exercise.changes) + 1) % len(exercise.inputs) + 1}"
            self._edit(changes=(*exercise.changes, editing.suggested_change(exercise.setups[-1], name)))

    @action
    def aim_change(self, index: int, name: str) -> None:
        exercise = self.chosen
        if index < len(exercise.changes) and name in exercise.start.values:
            self._edit(changes=spliced(exercise.changes, index, editing.suggested_change(exercise.setups[index], name)))

    @action
    def size_change(self, index: int, typed: str) -> None:
        changes = self.chosen.changes
        try:
            value = float(typed)
        except ValueError:
            raise Refused("A change needs a number.") from None
        if index < len(changes):
            self._edit(("change", index), changes=spliced(changes, index, replace(changes[index], value=value)))

    @action
    def remove_change(self, index: int) -> None:
        if len(self.chosen.changes) > 1:
            self._edit(changes=spliced(self.chosen.changes, index))
            self.browser.focus("[data-action=add_change]")

    @action
    def add_exercise(self, copy: bool) -> None:
        exercises = self.set.exercises
        self._arrange((*exercises, self.chosen if copy else BLANK), len(exercises) + 1)

    @action
    def remove_exercise(self) -> None:
        self._arrange(spliced(self.set.exercises, self.exercise - 1) or (BLANK,), self.exercise)

    @action
    def move_exercise(self, by: int) -> None:
        others, place = spliced(self.set.exercises, self.exercise - 1), max(0, self.exercise - 1 + by)
        self._arrange((*others[:place], self.chosen, *others[place:]), place + 1)

    @action
    def open_pasted(self, pasted: str) -> None:
        if pasted.strip():
            with refusing("That link was not opened, and your set is unchanged."):
                self._adopt(links.decode(links.code_in(pasted)), 1)

    @action
    def open_built_in(self) -> None:
        self._adopt(BUILT_IN, 1)

    @property
    def own(self) -> ExerciseSet | None:
        """The set, once it is the teacher's own work."""
        return None if self.set in (BLANK_SET, BUILT_IN) else self.set

    @action
    def download_cartridge(self) -> None:
        address = share.public_address(self)
        if address is None:
            raise Refused("Give the site's public address first: the course's pages will embed the demos from there.")
        self.browser.download(cartridge.FILENAME, cartridge.whole_course(address, self.own))
