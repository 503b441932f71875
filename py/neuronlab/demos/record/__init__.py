"""The record of the whole course, to hand in or to carry to another machine."""

from neuronlab.course import outline, record_panel
from neuronlab.course.keeper import Keeper as State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, h
from neuronlab.ui.view import DemoView, Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Your record",
    "Hand in your work, or carry it to another computer.",
    "Your work",
    150,
    height=560,
    files=(outline.FILE,),
)
DONE = "You have done {done} of the course’s {total} tasks."


class View(DemoView[State]):
    def render(self) -> Child:
        state = self.state
        done, total = map(sum, zip((0, 0), *map(state.progress.count, outline.lessons()), strict=True))
        said = h("p", h("b", DONE.format(done=done, total=total)), role="status")
        return [
            controls.toolbar(said, reset=False),
            record_panel.warning(state),
            record_panel.panel(state, rows=13),
        ]
