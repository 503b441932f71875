"""Put states of any demos in order, to step through in a lecture."""

from neuronlab.demos.sequence.state import State
from neuronlab.demos.sequence.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Plan a lecture",
    "Collect states of any demos, give them captions, and step through them with a clicker.",
    "Teachers",
    138,
)
