"""The task, the editor, and the picture that the student's function drives."""

import json

from neuronlab.course import card
from neuronlab.demos.code import scenes, scenes_of_learning, words
from neuronlab.demos.code.checking.values import spell
from neuronlab.demos.code.feedback import code, faulty_line, feedback, printout, with_code
from neuronlab.demos.code.state import State
from neuronlab.demos.code.tasks import TASKS, WRITING
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, say
from neuronlab.ui.view import DemoView

# For a phone, whose keyboard has no Tab and no Ctrl. Each is named as the editor knows it.
KEYS = {"indentMore": "Indent", "indentLess": "Unindent", "undo": "Take back", "redo": "Put back"}


class View(DemoView[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        festival, curve, boundary = scenes.Festival(self), scenes.Curve(self), scenes_of_learning.Boundaries(self)
        self._scenes: dict[str, scenes.Scene] = {
            **dict.fromkeys(("sum", "fires", "neuron"), festival),
            **dict.fromkeys(("relu", "sigmoid"), curve),
            **dict.fromkeys(("perceptron", "delta", "logistic", "train"), boundary),
            "cosine": scenes.Tuning(self),
            "xor": scenes.Switches(self),
            "descend": scenes_of_learning.Bowl(self),
            "backward": scenes_of_learning.Blame(self),
            "activation": scenes_of_learning.OwnActivation(self),
            "rule": scenes_of_learning.Race(self),
        }

    def share_note(self) -> str:
        return "The link opens this task. It never holds your code."

    def render(self) -> Child:
        drawing, sentence = self._scenes[self.state.task].draw()
        scene = h("div.stack.scene", drawing, controls.status(self.state, sentence or words.WAITING), id="scene")
        return [self._card(), h("div.workbench", self._desk(), scene)]

    def _card(self) -> Html:
        state, task = self.state, self.state.current
        place = TASKS.number_of(task)
        is_alone = "task=" in (link := state.browser.embedded_link or "") and "task=next" not in link
        steps = not is_alone and card.stepper(
            [one.title for one in WRITING],
            [state.answers_to(one.name).is_done for one in WRITING],
            place,
            [controls.calls("open_task", one.name) for one in WRITING],
        )
        has_next = state.verdict == "right" and not is_alone and place < len(WRITING)
        onwards = has_next and card.onward("Next task", "open_task", WRITING[place].name)
        if state.homework:
            steps, onwards = state.homework.stepper(), state.verdict == "right" and state.homework.onward()
        tools = h("div.task-tools", bool(state.homework) and card.whole_set("open_item"), controls.toolbar())
        example = task.function.trial(task.function.cases[0])
        shown = {"call": code(task.function.call(example.case)), "expected": code(spell(example.expected))}
        return card.card(
            task.name,
            state.verdict,
            head=[steps, h("h2", task.title, id="task-title", tabindex=-1), tools],
            question=[
                with_code(task.question),
                " ",
                not task.is_optional and h("span.example", say(words.EXAMPLE, **shown)),
            ],
            answer=onwards,
            feedback=feedback(state),
        )

    def _desk(self) -> Html:
        state = self.state
        box = h(
            "textarea",
            # HTML drops a textarea's first newline.
            f"\n{state.source_of(state.task)}",
            id="source",
            aria_label="Your code",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            data_faulty_line=faulty_line(state),
            **controls.calls("write", state.task),
        )
        keys = [h("button", label, type="button", data_command=command) for command, label in KEYS.items()]
        hints = [
            h("p", say(words.HINT, number=str(number), hint=with_code(hint)))
            for number, hint in enumerate(state.current.hints[: state.hints_given], 1)
        ]
        return h(
            "div.stack.desk",
            h("div.editor", box, h("div", id="editor", data_scripted=True)),
            h("div.row.keys", keys),
            self._buttons(),
            h("div.stack.hints", hints, id="hints", aria_live="polite"),
            printout(state),
            h("p.note", with_code(words.GIVEN), " ", h("span", words.KEYS, id="editor-keys")),
            not state.browser.storage_works and h("p.note", words.NOT_KEPT),
            id="desk",
        )

    def _buttons(self) -> Html:
        """Check and Stop are the page's own: see site/runtime/students/main.js."""
        state = self.state
        has_hints = state.hints_given < len(state.current.hints)
        check = {"data_job": json.dumps(state.job)} if state.can_check else controls.calls("cannot_check")
        return controls.row(
            h("button.primary", "Check", type="button", id="check", **check),
            h("button", "Stop", type="button", data_command="stop", aria_disabled=aria(not state.awaited)),
            controls.button("Hint", "hint", aria_disabled=aria(not has_hints)),
            h(
                "div.ending",
                h("span.note", "Download", aria_hidden="true", data_control="download"),
                controls.button(".py", "download", "py", aria_label="Download .py"),
                controls.button("Notebook", "download", "ipynb", aria_label="Download notebook"),
            ),
        )
