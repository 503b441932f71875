"""The editor, whose diagram and results are the preview."""

from functools import lru_cache
from typing import Any

from neuronlab.course import links, wording
from neuronlab.course.card import verdict
from neuronlab.course.model import FEWEST_INPUTS, Exercise, Input, Item
from neuronlab.demos.exercises.bench import BenchView, neuron_diagram, picker
from neuronlab.demos.exercises.scene import arithmetic
from neuronlab.demos.teach import demo_tasks, editing, takeaway, words
from neuronlab.demos.teach.state import ADDING, State
from neuronlab.maths import logic
from neuronlab.ui import controls
from neuronlab.ui.controls import calls, entry_box, select
from neuronlab.ui.html import Child, Html, aria, h, say
from neuronlab.ui.numbers import plain


def _named(label: str, value: str, fallback: str, *call: Any, prompt: str = "") -> Html:
    """A box that looks empty while its text is still the stand-in."""
    return entry_box(label, "" if value == fallback else value, placeholder=prompt or fallback, **calls(*call))


def _button(label: str, *call: Any, **attributes: Any) -> Html:
    return controls.button(label, *call, data_control=None, **attributes)


class View(BenchView[State]):
    def render(self) -> Child:
        state, item = self.state, self.state.item
        trial = links.to_item(state.set, state.exercise)
        can_add, is_adding = bool(state.browser.address and editing.lessons_with_tasks()), ADDING in state.memo
        return [
            controls.toolbar(
                picker(state),
                _button("Add an exercise", "add_exercise", False),
                can_add and _button("Add a task on a demo", "show_adding", aria_expanded=aria(is_adding)),
            ),
            can_add and is_adding and demo_tasks.adding(state),
            h(
                "div.stack",
                self._exercise(item)
                if isinstance(item, Exercise)
                else demo_tasks.editor(state, item, self._set_title()),
                id="exercise" if isinstance(item, Exercise) else "demo-task",
            ),
            controls.row(
                _button("Get the link and embed code", "share", primary=True),
                bool(state.browser.address) and h("a.button", "Try it as a student", href=trial, target="_blank"),
                self._more(item),
            ),
            takeaway.render(state),
        ]

    def _set_title(self) -> Html:
        return _named("Title of the set", self.state.set.title, words.UNTITLED_SET, "name_set")

    def _exercise(self, exercise: Exercise) -> Child:
        state = self.state
        names = [
            _named(
                words.INPUT_NAME.format(number=i + 1),
                one.name,
                editing.unnamed(i),
                *("write_input", exercise.identity, i, "name"),
                prompt="Name it",
            )
            for i, one in enumerate(exercise.inputs)
        ]
        kinds = [
            _button(label, "set_kind", design, aria_pressed=aria(design == bool(exercise.rule)))
            for design, label in words.KINDS.items()
        ]
        task = [
            h("div.row", kinds, role="group", aria_label="The student’s task"),
            _truth_table(exercise) if exercise.rule else _changes(exercise),
        ]
        status = controls.status(state, _judgement(exercise), not exercise.rule and arithmetic(exercise.start))
        return [
            self._story(exercise),
            h("div.bench", neuron_diagram(state, exercise, names=names), h("div.stack", task), status),
        ]

    def _story(self, exercise: Exercise) -> Html:
        counts = {str(count): str(count) for count in range(FEWEST_INPUTS, logic.MOST_INPUTS + 1)}
        count = select("Number of inputs", counts, str(len(exercise.inputs)), "count_inputs")
        owner = exercise.identity
        return h(
            "div.story",
            self._set_title(),
            _named("Title of this exercise", exercise.title, words.UNTITLED, "write", owner, "title"),
            h("label.text", h("span", "Number of inputs"), count),
            [
                _named(words.OUTPUT_WORD.format(output=i), word, words.OUTPUTS[i], "write_output", owner, i)
                for i, word in enumerate(exercise.outputs)
            ],
            entry_box("Story", exercise.story, 2, placeholder=words.STORY_PROMPT, **calls("write", owner, "story")),
        )

    def _more(self, item: Item) -> Html:
        prompt = entry_box(words.PROMPT, self.state.set.prompt, placeholder=words.USUAL_PROMPT, **calls("write_prompt"))
        return controls.more(
            h("div.wide", prompt),
            isinstance(item, Exercise) and _afterwords(item),
            h(
                "div.row.wide",
                _button("Move earlier", "move_exercise", -1),
                _button("Move later", "move_exercise", 1),
                _button("Duplicate", "add_exercise", True),
                _button(
                    "Remove this exercise" if isinstance(item, Exercise) else "Remove this task", "remove_exercise"
                ),
            ),
            label="Minute paper, hints and order",
        )

    def shared_link(self) -> tuple[str, str]:
        return "exercises", f"set={links.encode(self.state.set)}"

    def shared_title(self) -> str:
        return self.state.set.title

    def share_note(self) -> str:
        return words.SHARE_NOTE


def _afterwords(exercise: Exercise) -> Child:
    owner = exercise.identity
    lesson = entry_box("Lesson, shown at the end", exercise.lesson, 3, **calls("write", owner, "lesson"))
    hints = entry_box("Hints, one a line", "\n".join(exercise.hints), 3, **calls("write_hints", owner))
    return [h("div.columns.wide", lesson, bool(exercise.rule) and hints), _phrases(owner, exercise.inputs)]


def _own_words(exercise: Exercise, index: int) -> Html:
    """While a box is empty, it shows what students will read in its place."""
    change, number = exercise.changes[index], index + 1
    boxes = [
        entry_box(
            label.format(number=number),
            getattr(change, part),
            placeholder=ours,
            **calls("word_change", exercise.identity, index, part),
        )
        for part, label, ours in (
            ("sentence", words.OWN_SENTENCE, wording.change(exercise, change)),
            ("explanation", words.OWN_EXPLANATION, wording.explanation(exercise, number)),
        )
    ]
    return h("details", h("summary", "Own words", aria_label=words.OWN_WORDS.format(number=number)), boxes)


@lru_cache(maxsize=1)
def _phrases(owner: str, inputs: tuple[Input, ...]) -> Html:
    boxes = [
        entry_box(
            words.PHRASES[part].format(name=one.name),
            text,
            placeholder=wording.phrase(one, part == "on"),
            **calls("write_input", owner, index, part),
        )
        for index, one in enumerate(inputs)
        for part, text in (("on", one.on), ("off", one.off))
    ]
    return h("div.columns.wide", boxes)


def _changes(exercise: Exercise) -> Html:
    names = [one.name for one in exercise.inputs]
    labels = (*names, *(words.WEIGHT_OF.format(name=name) for name in names), "Threshold")
    targets = dict(zip(exercise.start.values, labels, strict=True))
    rows, is_alone = [], len(exercise.changes) == 1
    for index, change in enumerate(exercise.changes):
        before, after = exercise.setups[index : index + 2]
        number = index + 1
        label, call = words.CHANGE_VALUE.format(number=number), ("size_change", exercise.identity, index)
        if change.name.startswith("x"):
            value = select(label, {"0": "0 (off)", "1": "1 (on)"}, plain(change.value), *call)
        else:
            value = controls.number_box(label, plain(change.value), **calls(*call))
        target = select(words.CHANGE_TARGET.format(number=number), targets, change.name, "aim_change", index)
        result = [wording.arithmetic(after), ": ", h("b", exercise.outputs[after.fires])]
        remove = {"aria_label": words.REMOVE_CHANGE.format(number=number), "aria_disabled": aria(is_alone)}
        rows.append(
            h(
                "li.row",
                say(words.CHANGE, target=target, value=value),
                _button("×", "remove_change", index, title=remove["aria_label"], **remove),
                h("span.outcome.result", result, before == after and h("b.wrong", " ", words.NOTHING_CHANGES)),
                _own_words(exercise, index),
            )
        )
    return h("div.stack", h("ol.changes", rows), controls.row(_button("Add a change", "add_change")), id="changes")


def _truth_table(exercise: Exercise) -> Html:
    rows = []
    for row, (x, wanted) in enumerate(zip(logic.cases(exercise.rule), exercise.rule, strict=True)):
        on = [one.name for one, value in zip(exercise.inputs, x, strict=True) if value]
        box = h("input", type="checkbox", checked=wanted, autocomplete="off", **calls("tick", row))
        rows.append(h("label.check", box, h("code", "".join(map(str, x))), h("span", " + ".join(on) or "nothing on")))
    legend = h("legend", words.TICK.format(output=exercise.outputs[1]))
    return h("fieldset", legend, h("div.cases", rows), id="rule")


def _judgement(exercise: Exercise) -> Child:
    if exercise.changes:
        return [words.OPENING, " ", wording.outcome(exercise, exercise.start)]
    found = logic.decide(exercise.rule)
    if isinstance(found, logic.Clash):
        return [verdict(False, words.CANNOT_BUILD), wording.contradiction(found), " ", words.HOW_TO_PASS]
    too_easy = not logic.mistakes(exercise.start.neuron, exercise.rule)
    example = words.EXAMPLE.format(design=wording.design(found))
    return [verdict(True, words.CAN_BUILD), example, too_easy and h("b.wrong", " ", words.TOO_EASY)]
