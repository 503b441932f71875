"""What a demo module gives the site, beside its State: a PAGE and a View."""

from dataclasses import dataclass

from neuronlab.ui.chart import Axis, Chart
from neuronlab.ui.html import Child
from neuronlab.ui.state import DemoState


@dataclass(frozen=True)
class Page:
    title: str
    tagline: str
    section: str
    # Its place in the course.
    order: int
    # Its name in the menu, if not the title.
    menu: str = ""
    # For the front page: what a lesson answers, in a few plain words, and about how long it takes with its tasks.
    question: str = ""
    minutes: int = 15
    # An embed's height in pixels, where the host ignores our requests to resize. Every view fits it from 700 px wide.
    height: int = 680
    # Files that it reads through maths.bundled.
    files: tuple[str, ...] = ()
    # Modules that libraries import only when used.
    late_imports: tuple[str, ...] = ()


class DemoView[S: DemoState]:
    """Builds its charts once, in `__init__`. `render` then feeds them, and returns the markup around them."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.charts: list[Chart] = []

    def chart(self, name: str, x: Axis, y: Axis, aspect: float | None = None, grid: bool = True) -> Chart:
        self.charts.append(Chart(name, x, y, aspect, grid))
        return self.charts[-1]

    def render(self) -> Child:
        raise NotImplementedError

    def shared_link(self) -> tuple[str, str]:
        """The page and fragment that Share hands out. An empty page means this one."""
        return "", self.state.link()

    def shared_title(self) -> str:
        """The embed's title, if not the page's."""
        return ""

    def leads_to_other_demos(self) -> bool:
        """Whether what is shared needs a frame that any task fits."""
        return False

    def controls_to_hide(self) -> dict[str, str] | None:
        """What the shared page can do without, by their names on screen. None means any control that is showing."""
        return None

    def share_note(self) -> str:
        """What the link leaves out, if anything."""
        return ""
