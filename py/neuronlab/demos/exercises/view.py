"""The frame around every step: the exercises to choose from, the story, the question, and the student's record."""

from functools import lru_cache

from neuronlab.course import record, work
from neuronlab.course.model import ExerciseError, ExerciseSet
from neuronlab.demos.exercises import designing, impossible, predicting
from neuronlab.demos.exercises.bench import entry_box, picker
from neuronlab.demos.exercises.state import BUILD, State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, h
from neuronlab.ui.view import DemoView

NOT_KEPT = (
    "Progress is not being kept: this browser refuses storage here. Copy or download your record before you leave."
)
DAMAGED = "Some saved work could not be read, so those exercises start afresh."


class View(DemoView[State]):
    def render(self) -> Child:
        state, task = self.state, self.state.task
        part = predicting if task.changes else designing if state.step == BUILD else impossible
        scene = part.scene(state)
        progress = state.progress
        heading = h("h2", f"{state.exercise}. ", h("bdi", self.shared_title()), id="task-title", tabindex=-1)
        answers = h("div.row", scene.answers, id="answers", tabindex=-1, role="group", aria_label="Your answer")
        return [
            controls.toolbar(
                picker(state, lambda exercise: work.is_done(exercise, progress.work(exercise))),
                controls.button("Another like this", "another"),
            ),
            h("div.story", heading, h("p", task.story, dir="auto")),
            h(
                "div.stage",
                scene.picture,
                scene.side,
                h("div.asking", controls.status(state, scene.sentence, scene.arithmetic), answers, id="asking"),
                scene.below,
            ),
            h("div.row", self._progress_note(), self._record()),
        ]

    def _progress_note(self) -> Html:
        state, progress = self.state, self.state.progress
        if not state.browser.storage_works:
            return h("p.note.warning", NOT_KEPT)
        if progress.is_damaged:
            return h("p.note.warning", DAMAGED)
        finished = sum(work.is_done(exercise, progress.work(exercise)) for exercise in state.set.exercises)
        count = f": {finished} of {len(state.set.exercises)} done. Progress is kept in this browser."
        return h("p.note", h("bdi", state.set.title), count)

    def _record(self) -> Html:
        state, kept = self.state, self.state.progress.record
        paper = "Minute paper (optional): what did you learn, and what is still unclear?"
        erase = controls.button("Yes, erase my work on this set", "forget", data_control=None)
        panel = [
            h(
                "div.stack",
                entry_box("Your name (optional)", kept.name, "sign", "name"),
                entry_box(paper, kept.reflection, "sign", "reflection", rows=4),
                entry_box("To carry on from another machine, paste a record here", "", "paste_record", rows=2),
                controls.row(
                    controls.file_button("Load a record file", "upload_record", accept=".txt", limit=record.LONGEST)
                ),
                h("p.note", state.notice, aria_live="polite"),
            ),
            h(
                "div.stack",
                _record_text(state.set, kept),
                h("p.note", record.NOT_PROOF),
                controls.row(controls.button("Download the record", "download_record")),
                h("details.erase", h("summary", "Leaving a shared computer?"), erase),
            ),
        ]
        return controls.more(h("div.columns.wide", panel), label="Your record")

    def shared_link(self) -> tuple[str, str]:
        pairs = self.state.link().split("&")
        return "", "&".join(pair for pair in pairs if pair.partition("=")[0] in State.kept_on_reset)

    def shared_title(self) -> str:
        state = self.state
        return f"{state.chosen.title}: practice {state.practice}" if state.practice else state.chosen.title

    def share_note(self) -> str:
        return "The link opens this exercise, without your answers. To embed it alone, hide “Exercise”."


@lru_cache(maxsize=1)
def _record_text(exercises: ExerciseSet, kept: record.Record) -> Html:
    try:
        return controls.copyable("Record to hand in", record.write(exercises, kept), rows=9)
    except ExerciseError as error:
        return h("p.note.warning", f"The record could not be written. {error}")
