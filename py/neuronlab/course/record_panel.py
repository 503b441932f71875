"""The panel in which a student signs, takes away, loads and erases their record."""

from neuronlab.course import record, words
from neuronlab.course.complaints import ExerciseError
from neuronlab.course.keeper import Keeper
from neuronlab.course.progress import Progress
from neuronlab.ui import controls
from neuronlab.ui.controls import calls, entry_box
from neuronlab.ui.html import Child, Html, h, say


def warning(state: Keeper) -> Child:
    if not state.browser.storage_works:
        return h("p.note.warning", words.NOT_KEPT)
    return state.progress.is_damaged and h("p.note.warning", words.DAMAGED)


def panel(state: Keeper, rows: int = 9) -> Html:
    progress = state.progress
    label = words.ERASE_COURSE if record.is_the_courses(state.recorded_set()) else words.ERASE_SET
    erase = h("p.note", words.ERASE_NOTE), controls.button(label, "forget", data_control=None)
    writing = h(
        "div.stack",
        entry_box(words.YOUR_NAME, progress.name, **calls("sign")),
        entry_box(
            state.recorded_set().prompt.strip() or words.YOUR_PAPER, progress.paper.text, 4, **calls("write_paper")
        ),
        entry_box(words.PASTE, "", 2, **calls("paste_record")),
        controls.row(controls.file_button("Load a record file", "upload_record", accept=".txt", limit=record.LONGEST)),
        _whose_record(state),
    )
    handing_in = h(
        "div.stack",
        _record_text(progress, rows),
        h("p.note", words.NOT_PROOF),
        controls.row(controls.button("Download the record", "download_record")),
        h("details.erase", h("summary", words.LEAVING), erase),
    )
    return h("div.columns.wide.record", writing, handing_in)


def _whose_record(state: Keeper) -> Child:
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


def _record_text(progress: Progress, rows: int) -> Html:
    try:
        return controls.copyable("Record to hand in", progress.as_text(), rows=rows)
    except ExerciseError as error:
        return h("p.note.warning", words.NOT_WRITTEN.format(complaint=error))
