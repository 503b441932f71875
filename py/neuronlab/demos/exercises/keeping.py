"""What is kept of a student's work: the note on their progress, and the panel with their record."""

from neuronlab.course import record, work
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.progress import Progress
from neuronlab.course.words import NOT_PROOF
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.state import State
from neuronlab.ui import controls
from neuronlab.ui.controls import calls, entry_box
from neuronlab.ui.html import Child, Html, h, say


def progress_note(state: State) -> Html:
    progress, exercises = state.progress, state.set.exercises
    if not state.browser.storage_works:
        return h("p.note.warning", words.NOT_KEPT)
    if progress.is_damaged:
        return h("p.note.warning", words.DAMAGED)
    if progress.has_other_version(state.chosen) and not state.done.is_started:
        return h("p.note.warning", words.CHANGED)
    done = sum(work.is_done(exercise, progress.work(exercise)) for exercise in exercises)
    return h("p.note", say(words.KEPT, title=h("bdi", state.set.title), done=str(done), total=str(len(exercises))))


def record_panel(state: State) -> Html:
    progress = state.progress
    erase = controls.button(words.ERASE, "forget", data_control=None)
    writing = h(
        "div.stack",
        entry_box(words.NAME, progress.name, **calls("sign")),
        entry_box(words.PAPER, progress.paper.text, 4, **calls("write_paper")),
        entry_box(words.PASTE, "", 2, **calls("paste_record")),
        controls.row(controls.file_button("Load a record file", "upload_record", accept=".txt", limit=record.LONGEST)),
        _whose_record(state),
    )
    handing_in = h(
        "div.stack",
        _record_text(progress),
        h("p.note", NOT_PROOF),
        controls.row(controls.button("Download the record", "download_record")),
        h("details.erase", h("summary", words.LEAVING), erase),
    )
    return controls.more(h("div.columns.wide", writing, handing_in), label="Your record")


def _whose_record(state: State) -> Child:
    if not state.waiting:
        return None
    question = say(words.WHOSE, there=h("bdi", state.waiting.name), here=h("bdi", state.progress.name))
    answers = [
        controls.button(words.REPLACE, "take_record", True, data_control=None),
        controls.button(words.MERGE, "take_record", False, data_control=None),
        controls.button(words.CANCEL, "leave_record", data_control=None),
    ]
    parts = h("p", question, id="whose-question"), controls.row(answers), h("p.note", words.REPLACE_NOTE)
    return h("div.stack.whose", parts, id="whose", tabindex=-1, role="group", aria_labelledby="whose-question")


def _record_text(progress: Progress) -> Html:
    try:
        return controls.copyable("Record to hand in", progress.as_text(), rows=9)
    except ExerciseError as error:
        return h("p.note.warning", words.NOT_WRITTEN.format(complaint=error))
