"""The set being written. It lives in the link, and every edit is stored as a draft too."""

from dataclasses import replace
from typing import Any

from neuronlab.course import cartridge, drafts, identity, links, outline
from neuronlab.course.builtin import BUILT_IN
from neuronlab.course.complaints import refusing
from neuronlab.course.demo_task import LESSON, DemoTask
from neuronlab.course.model import Exercise, ExerciseSet, Item, printable
from neuronlab.demos.exercises import bench
from neuronlab.demos.exercises.bench import INPUTS, SLIDERS
from neuronlab.demos.teach import editing, words
from neuronlab.demos.teach.editing import BLANK, BLANK_SET, spliced
from neuronlab.ui import share
from neuronlab.ui.fields import Refused, typed_number
from neuronlab.ui.state import action, one_change

# In the memo, while the ways to add a task are on show.
ADDING = "adding"


def _or(typed: str, fallback: str) -> str:
    return printable(typed) if printable(typed).strip() else fallback


def _among[T: Item](items: tuple[T, ...], owner: str) -> T:
    """A box names its own item, since typing can arrive after another has been opened."""
    for item in items:
        if item.identity == owner:
            return item
    raise Refused(words.GONE)


class State(bench.Bench):
    is_personal = True

    set = bench.SetField(BLANK_SET, label="Set of exercises")
    exercise = bench.exercise_field()
    x1, x2, x3, x4, x5 = map(bench.input_field, INPUTS)
    w1, w2, w3, w4, w5 = map(bench.weight_field, INPUTS)
    threshold = bench.threshold_field()

    def link_for_bare_visit(self) -> str:
        return next((f"set={draft.code}" for draft in drafts.stored(self.browser)), "")

    @one_change
    def load(self, link: str) -> list[str]:
        """Opening a link stores nothing, even if it moves the sliders."""
        problems = super().load(link)
        try:
            with refusing(words.START_LEFT_OUT):
                moved = replace(self.chosen, start=self.setup)
            self._show(self._with(moved), self.exercise)
        except Refused as reason:
            problems.append(str(reason))
        self.put(self.given)
        return problems

    def changed(self, name: str) -> None:
        try:
            if name in SLIDERS:
                self._edit(self.chosen, start=self.setup)
        finally:
            self.put(self.given)

    def _show(self, exercises: ExerciseSet, number: int) -> None:
        with refusing(words.TOO_LARGE):
            links.encode(exercises)
        self.set, self.exercise = exercises, max(1, min(number, len(exercises.items)))
        self.put(self.given)

    def _changed_set(self, **fields: Any) -> ExerciseSet:
        """Everyone starts from the same blank set, so the first edit gives it an identity of its own."""
        with refusing():
            edited = replace(self.set, **fields)
        return edited.separate_copy() if self.set == BLANK_SET != edited else edited

    def _with(self, exercise: Item) -> ExerciseSet:
        exercises = tuple(exercise if one.identity == exercise.identity else one for one in self.set.items)
        return self._changed_set(items=exercises)

    def _save(self, exercises: ExerciseSet, number: int | None = None) -> None:
        before = self.set
        self._show(exercises, self.exercise if number is None else number)
        if exercises != before:
            drafts.save(self.browser, exercises, before)

    def _edit(self, exercise: Item, **fields: Any) -> None:
        with refusing():
            self._save(self._with(replace(exercise, **fields)))

    def _known_as(self, owner: str) -> Exercise:
        return _among(self.set.exercises, owner)

    @action
    def name_set(self, title: str) -> None:
        self._save(self._changed_set(title=_or(title, words.UNTITLED_SET)))

    @action
    def write_prompt(self, text: str) -> None:
        self._save(self._changed_set(prompt=printable(text)))

    @action
    def write_task(self, owner: str, part: str, text: str) -> None:
        written = _or(text, words.UNTITLED_TASK) if part == "title" else printable(text)
        self._edit(_among(self.set.tasks, owner), **{part: written})

    @action
    def write_option(self, owner: str, index: int, text: str) -> None:
        task = _among(self.set.tasks, owner)
        self._edit(task, options=spliced(task.options, index, printable(text)))

    @action
    def word_change(self, owner: str, index: int, part: str, text: str) -> None:
        """`part` is the sentence or the explanation."""
        exercise = self._known_as(owner)
        if index < len(exercise.changes):
            written: dict[str, Any] = {part: printable(text)}
            with refusing():
                worded = replace(exercise.changes[index], **written)
            self._edit(exercise, changes=spliced(exercise.changes, index, worded))

    @action
    def write(self, owner: str, part: str, text: str) -> None:
        """`part` is the title, the story or the lesson."""
        self._edit(self._known_as(owner), **{part: _or(text, words.UNTITLED) if part == "title" else printable(text)})

    @action
    def write_input(self, owner: str, index: int, part: str, text: str) -> None:
        exercise = self._known_as(owner)
        if index < len(exercise.inputs):
            fallback = editing.unnamed(index) if part == "name" else ""
            with refusing():
                renamed = replace(exercise.inputs[index], **{part: _or(text, fallback)})
            self._edit(exercise, inputs=spliced(exercise.inputs, index, renamed))

    @action
    def write_output(self, owner: str, index: int, text: str) -> None:
        exercise = self._known_as(owner)
        self._edit(exercise, outputs=spliced(exercise.outputs, index, _or(text, words.OUTPUTS[index])))

    @action
    def write_hints(self, owner: str, text: str) -> None:
        self._edit(self._known_as(owner), hints=tuple(line for line in printable(text).split("\n") if line.strip()))

    @action
    def count_inputs(self, count: str) -> None:
        with refusing():
            self._edit(editing.with_input_count(self.chosen, int(count)))

    @action
    def set_kind(self, design: bool) -> None:
        """Looking at the other kind of task does not cost the teacher this one."""
        exercise = self.chosen
        if design != bool(exercise.rule):
            self._edit(editing.with_other_task(exercise, drafts.other_task(self.browser, self.set, exercise)))
            drafts.set_task_aside(self.browser, self.set, exercise)

    @action
    def tick(self, row: int, ticked: str) -> None:
        self._edit(self.chosen, rule=spliced(self.chosen.rule, row, ticked == "1"))

    @action
    def add_change(self) -> None:
        exercise = self.chosen
        if exercise.changes:
            name = f"x{(len(exercise.changes) + 1) % len(exercise.inputs) + 1}"
            self._edit(self.chosen, changes=(*exercise.changes, editing.suggested_change(exercise.setups[-1], name)))
            # The list may have to scroll to it.
            self.browser.focus(".changes li:last-child select")

    @action
    def aim_change(self, index: int, name: str) -> None:
        exercise = self.chosen
        if index < len(exercise.changes) and name in exercise.start.values:
            value = editing.suggested_change(exercise.setups[index], name).value
            aimed = replace(exercise.changes[index], name=name, value=value)
            self._edit(exercise, changes=spliced(exercise.changes, index, aimed))

    @action
    def size_change(self, owner: str, index: int, typed: str) -> None:
        exercise = self._known_as(owner)
        if (value := typed_number(typed)) is None:
            raise Refused(words.NEEDS_NUMBER)
        if index < len(exercise.changes):
            resized = replace(exercise.changes[index], value=value)
            self._edit(exercise, changes=spliced(exercise.changes, index, resized))

    @action
    def remove_change(self, index: int) -> None:
        if len(self.chosen.changes) > 1:
            self._edit(self.chosen, changes=spliced(self.chosen.changes, index))
            self.browser.focus("[data-action=add_change]")

    def _arrange(self, exercises: tuple[Item, ...], number: int) -> None:
        self._save(self._changed_set(items=exercises), number)

    @action
    def add_exercise(self, copy: bool) -> None:
        exercises = self.set.items
        self._arrange((*exercises, editing.as_new(self.item if copy else BLANK)), len(exercises) + 1)

    @action
    def show_adding(self) -> None:
        if self.memo.pop(ADDING, None) is None:
            self.memo[ADDING] = ""

    @action
    def pick(self, part: str, name: str) -> None:
        """`part` is the demo or the task."""
        self.memo[part] = name

    @property
    def picked(self) -> tuple[outline.Lesson, outline.Heading]:
        lessons = editing.lessons_with_tasks()
        lesson = next((one for one in lessons if one.slug == self.memo.get("demo")), lessons[0])
        return lesson, next((one for one in lesson.tasks if one.name == self.memo.get("task")), lesson.tasks[0])

    @action
    def add_lesson_task(self) -> None:
        (lesson, heading), place = self.picked, editing.place_for_task(self.set)
        task = DemoTask(
            page=lesson.slug, kind=LESSON, name=heading.name, title=heading.title, identity=identity.fresh()
        )
        self._arrange((*self.set.items[: place - 1], task), place)

    @action
    def write_on_demo(self) -> None:
        own = self.set.separate_copy() if self.set == BLANK_SET else self.set
        self._go_to_demo(self.picked[0].slug, own, editing.place_for_task(self.set))

    @action
    def edit_on_demo(self) -> None:
        if isinstance(task := self.item, DemoTask):
            self._go_to_demo(task.page, self.set, self.exercise)

    def _go_to_demo(self, page: str, exercises: ExerciseSet, place: int) -> None:
        self.memo.pop(ADDING, None)
        self.browser.go(f"{page}.html#set={links.encode(exercises)}&edit={place}")

    @action
    def remove_exercise(self) -> None:
        self._arrange(spliced(self.set.items, self.exercise - 1) or (editing.as_new(BLANK),), self.exercise)

    @action
    def move_exercise(self, by: int) -> None:
        others, place = spliced(self.set.items, self.exercise - 1), max(0, self.exercise - 1 + by)
        self._arrange((*others[:place], self.item, *others[place:]), place + 1)

    @action
    def reset(self) -> None:
        left = self.set
        super().reset()
        if self.browser.storage_works and left != self.set and drafts.has(self.browser, left):
            self.browser.tell(words.STILL_KEPT.format(title=left.title))

    @action
    def open_pasted(self, pasted: str) -> None:
        if pasted.strip():
            with refusing(words.NOT_OPENED):
                self._show(links.decode(links.code_in(pasted)), 1)

    @action
    def open_draft(self, key: str) -> None:
        self.open_pasted(next((draft.code for draft in drafts.stored(self.browser) if draft.key == key), ""))
        self.browser.focus("[data-action=name_set]")

    @action
    def remove_draft(self, key: str) -> None:
        drafts.remove(self.browser, key)
        self.browser.focus("[data-action=open_built_in]")

    @action
    def open_built_in(self) -> None:
        self._show(BUILT_IN.separate_copy(), 1)

    @action
    def copy_set(self) -> None:
        self._save(self.set.separate_copy())
        self.browser.tell(words.COPIED)

    @property
    def own(self) -> ExerciseSet | None:
        """The set, once it is the teacher's own work."""
        return None if self.set in (BLANK_SET, BUILT_IN) else self.set

    @action
    def download_cartridge(self) -> None:
        address = share.public_address(self)
        if address is None:
            raise Refused(words.NEEDS_ADDRESS)
        with refusing(words.NO_CARTRIDGE):
            self.browser.download(cartridge.FILENAME, cartridge.whole_course(address, self.own))
