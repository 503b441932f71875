"""What stands between a page and its demo's state. A lesson's guide, in course/guide.py, leads through its tasks."""

from collections.abc import Callable

from neuronlab.ui.html import Html
from neuronlab.ui.state import DemoState


class Guide:
    """This one leaves the user to explore."""

    can_make_tasks = False

    def __init__(self, state: DemoState) -> None:
        self.state = state

    def actions(self) -> dict[str, Callable[..., None]]:
        """These go before the state's own."""
        return {"explore": self.state.choose}

    def link(self) -> str:
        return self.state.link()

    def load(self, link: str) -> list[str]:
        return self.state.load(link)

    def shared_link(self) -> str | None:
        """What Share hands out, if not the view's own link."""
        return None

    def share_note(self) -> str:
        """Goes with `shared_link`."""
        return ""

    def make_task(self) -> None:
        """Begins to turn the present state into a task."""

    def may_hide(self, control: str) -> bool:
        """A task's own are needed to do it."""
        return control not in (self.state.on_show or ())

    def admit(self, name: str) -> None:
        """Raises Refused if the user may not set this field now."""

    def judge(self, is_passing: bool = False) -> None:
        """Called after every change. One that `is_passing` is a moment of a drag that has not ended."""

    def erased(self) -> None:
        """Called when a student's work has been erased, here or on another page."""

    def frame(self, demo: Html) -> Html:
        return demo
