"""The editor, whose diagram and results are the preview, and the course's downloads."""

from typing import Any

from neuronlab.course import links, wording
from neuronlab.course.model import FEWEST_INPUTS, STEP, Exercise
from neuronlab.demos.exercises.bench import entry_box, neuron_diagram, picker
from neuronlab.demos.exercises.scene import arithmetic, verdict
from neuronlab.demos.teach import editing
from neuronlab.demos.teach.state import State
from neuronlab.maths import logic
from neuronlab.ui import controls, share
from neuronlab.ui.html import Child, Html, aria, h
from neuronlab.ui.numbers import plain
from neuronlab.ui.view import DemoView

KINDS = {False: "Predict changes", True: "Build a rule"}


def _named(label: str, value: str, fallback: str, *call: Any, prompt: str = "") -> Html:
    """A box that looks empty while its text is still the stand-in."""
    return entry_box(label, "" if value == fallback else value, *call, placeholder=prompt or fallback)


def _select(label: str, options: dict[str, str], value: str, *call: Any) -> Html:
    choices = [h("option", text, value=key, selected=key == value) for key, text in options.items()]
    return h("select", choices, aria_label=label, autocomplete="off", **controls.calls(*call))


def _button(label: str, *call: Any, **attributes: Any) -> Html:
    return controls.button(label, *call, data_control=None, **attributes)


class View(DemoView[State]):
    def render(self) -> Child:
        state, exercise = self.state, self.state.chosen
        names = [
            _named(f"Name of input {i + 1}", one.name, editing.unnamed(i), "write_input", i, "name", prompt="Name it")
            for i, one in enumerate(exercise.inputs)
        ]
        kinds = [
            _button(label, "set_kind", design, aria_pressed=aria(design == bool(exercise.rule)))
            for design, label in KINDS.items()
        ]
        trial = f"exercises.html#set={links.encode(state.set)}&exercise={state.exercise}"
        return [
            controls.toolbar(picker(state), _button("Add an exercise", "add_exercise", False), _button("Undo", "undo")),
            self._story(exercise),
            neuron_diagram(state, exercise, names=names),
            h("div.row", h("h2", "The student’s task"), controls.row(kinds)),
            _truth_table(exercise) if exercise.rule else _changes(exercise),
            controls.status(state, _judgement(exercise), not exercise.rule and arithmetic(exercise.start)),
            controls.row(
                _button("Get the link and embed code", "share", primary=True),
                h("a.button", "Try it as a student", href=trial, target="_blank"),
                self._more(exercise),
            ),
            self._downloads(),
        ]

    def _story(self, exercise: Exercise) -> Html:
        counts = {str(count): str(count) for count in range(FEWEST_INPUTS, logic.MOST_INPUTS + 1)}
        count = _select("Number of inputs", counts, str(len(exercise.inputs)), "count_inputs")
        return h(
            "div.story",
            _named("Title of the set", self.state.set.title, editing.UNTITLED_SET, "name_set"),
            _named("Title of this exercise", exercise.title, editing.UNTITLED, "write", "title"),
            h("label.text", h("span", "Number of inputs"), count),
            [
                _named(f"Word for {i}", word, editing.OUTPUTS[i], "write_output", i)
                for i, word in enumerate(exercise.outputs)
            ],
            entry_box(
                "Story", exercise.story, "write", "story", rows=2, placeholder="What is being decided, and what counts?"
            ),
        )

    def _more(self, exercise: Exercise) -> Html:
        phrases = [
            entry_box(
                f"With “{one.name}” {part}, say “When …”",
                text,
                "write_input",
                index,
                part,
                placeholder=wording.phrase(one, part == "on"),
            )
            for index, one in enumerate(exercise.inputs)
            for part, text in (("on", one.on), ("off", one.off))
        ]
        hints = entry_box("Hints, one a line", "\n".join(exercise.hints), "write_hints", rows=3)
        return controls.more(
            h(
                "div.columns.wide",
                entry_box("Lesson, shown at the end", exercise.lesson, "write", "lesson", rows=3),
                bool(exercise.rule) and hints,
            ),
            h("div.columns.wide", phrases),
            h(
                "div.row.wide",
                _button("Move earlier", "move_exercise", -1),
                _button("Move later", "move_exercise", 1),
                _button("Duplicate", "add_exercise", True),
                _button("Remove this exercise", "remove_exercise"),
            ),
            label="Lesson, hints and order",
        )

    def _downloads(self) -> Html:
        state = self.state
        own = f", and for your set “{state.own.title}”." if state.own else ". A set that you write above is added."
        reopen = h(
            "section.stack",
            h("h2", "Edit an earlier set"),
            entry_box("Paste its link or embed code", "", "open_pasted", rows=2),
            controls.row(_button("Start from the built-in eight", "open_built_in")),
        )
        canvas = h(
            "section.stack",
            h("h2", "The course for Canvas"),
            h("p.note", f"A Common Cartridge: a page for each lesson, and self-grading quizzes for the exercises{own}"),
            share.address_question(state),
            controls.row(_button("Download the cartridge", "download_cartridge")),
        )
        offline = h(
            "section.stack",
            h("h2", "Offline, and the guide"),
            _offline_copy(state.browser.address),
            h("p", "Teacher’s guide: ", GUIDE),
        )
        return h("div.columns.takeaway", reopen, canvas, offline, id="takeaway")

    def shared_link(self) -> tuple[str, str]:
        return "exercises", f"set={links.encode(self.state.set)}"

    def shared_title(self) -> str:
        return self.state.set.title

    def share_note(self) -> str:
        return (
            "This is the students’ link to the whole set. Keep it: pasted into this page, it opens for editing again."
        )


GUIDE = [
    [h("a", title, href=f"{page}.html"), end]
    for page, title, end in (
        ("class", "a 75-minute class", ", "),
        ("canvas", "Canvas", ", "),
        ("offline", "offline use", ", "),
        ("publish", "your own copy", "."),
    )
]


def _offline_copy(address: str) -> Html:
    if address.startswith("file:"):
        return h("p.note", "This is the offline copy. To hand it out, share its folder or the zip that it came in.")
    return controls.row(h("a.button", "Download the offline zip", href="neuronlab-offline.zip", download=True))


def _changes(exercise: Exercise) -> Html:
    names = [one.name for one in exercise.inputs]
    labels = (*names, *(f"Weight of {name}" for name in names), "Threshold")
    targets = dict(zip(exercise.start.values, labels, strict=True))
    rows = []
    for index, change in enumerate(exercise.changes):
        before, after = exercise.setups[index : index + 2]
        label, call = f"New value in change {index + 1}", ("size_change", index)
        if change.name.startswith("x"):
            value = _select(label, {"0": "0 (off)", "1": "1 (on)"}, plain(change.value), *call)
        else:
            value = h(
                "input", type="number", step=STEP, value=plain(change.value), aria_label=label, **controls.calls(*call)
            )
        result = [wording.arithmetic(after), ": ", h("b", exercise.outputs[after.fires])]
        remove = {"aria_label": f"Remove change {index + 1}", "aria_disabled": aria(len(exercise.changes) == 1)}
        rows.append(
            h(
                "li.row",
                _select(f"What change {index + 1} sets", targets, change.name, "aim_change", index),
                "becomes",
                value,
                h("span.outcome.result", result, before == after and h("b.wrong", " (nothing changes)")),
                _button("Remove", "remove_change", index, **remove),
            )
        )
    return h("div.stack", h("ol.changes", rows), controls.row(_button("Add a change", "add_change")), id="changes")


def _truth_table(exercise: Exercise) -> Html:
    rows = []
    for row, (x, wanted) in enumerate(zip(logic.cases(exercise.rule), exercise.rule, strict=True)):
        on = [one.name for one, value in zip(exercise.inputs, x, strict=True) if value]
        box = h("input", type="checkbox", checked=wanted, autocomplete="off", **controls.calls("tick", row))
        rows.append(h("label.check", box, h("code", "".join(map(str, x))), h("span", " + ".join(on) or "nothing on")))
    legend = h("legend", f"Tick each case in which the answer should be “{exercise.outputs[1]}”.")
    return h("fieldset", legend, h("div.cases", rows), id="rule")


def _judgement(exercise: Exercise) -> Child:
    if exercise.changes:
        return f"Students first explain this start. {wording.outcome(exercise, exercise.start)}"
    found = logic.decide(exercise.rule)
    if isinstance(found, logic.Clash):
        proof = f"{wording.contradiction(found)} Students pass by answering “This cannot be done”."
        return [verdict(False, "One neuron cannot build this rule."), proof]
    too_easy = not logic.mistakes(exercise.start.neuron, exercise.rule)
    warning = too_easy and h("b.wrong", " Your starting values already solve it: move them.")
    return [verdict(True, "One neuron can build this rule,"), f"for example with {wording.design(found)}.", warning]
