"""A hidden layer: set by hand, stepped through, and trained."""

from neuronlab.demos.network.state import State
from neuronlab.demos.network.tasks import TASKS
from neuronlab.demos.network.view import View
from neuronlab.ui.view import Page

PAGE = Page(
    "A hidden layer",
    "Hidden neurons move the points until one line can part them.",
    "Layers",
    105,
    question="How do many neurons learn together?",
    minutes=30,
    height=730,
)

__all__ = ["PAGE", "TASKS", "State", "View"]
