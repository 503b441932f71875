"""Write exercises, and take the course away."""

from neuronlab.course import outline
from neuronlab.demos import exercises
from neuronlab.demos.teach.state import State
from neuronlab.demos.teach.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "For teachers",
    "Set homework on any demo and hand it out as a link, or take the whole course away.",
    "Teachers",
    140,
    menu="Author and download",
    # What this page shares is the exercises page.
    height=exercises.PAGE.height,
    files=("course.json", outline.FILE),
)
