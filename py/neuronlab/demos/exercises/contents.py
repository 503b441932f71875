"""The first and last page of a set that has tasks on other demos: its items, and the record to hand in."""

from neuronlab.course import record_panel
from neuronlab.demos.exercises import words
from neuronlab.demos.exercises.scene import mark
from neuronlab.demos.exercises.state import State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h


def render(state: State) -> Child:
    finished, number = state.progress.finished, state.first_unfinished
    items = [
        h(
            "li",
            controls.button(h("bdi", item.title), "open_exercise", place, data_control=None),
            done and mark(True, "done"),
        )
        for place, (item, done) in enumerate(zip(state.set.items, finished, strict=True), 1)
    ]
    said = (words.SET_SO_FAR if number else words.SET_DONE).format(done=sum(finished), total=len(finished))
    label = "Carry on" if any(finished) else "Start"
    return [
        controls.toolbar(h("h2", h("bdi", state.set.title), id="task-title", tabindex=-1), reset=False),
        controls.row(
            bool(number) and controls.button(label, "open_exercise", number, primary=True, data_control=None),
            h("p", said, role="status"),
        ),
        h("ol.contents", items, id="contents"),
        record_panel.warning(state),
        record_panel.panel(state, rows=7),
    ]
