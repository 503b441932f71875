"""The dot product, and the line or plane at which a neuron changes its answer."""

from neuronlab.demos.boundary.state import State
from neuronlab.demos.boundary.tasks import TASKS
from neuronlab.demos.boundary.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Decision boundary",
    "The weights are an arrow, and a line across it divides yes from no.",
    "Geometry",
    40,
    question="Where does yes turn into no?",
    minutes=20,
    height=620,
)
