"""Turn the input away from the weights, and trace the response."""

from neuronlab.demos.tuning.state import State
from neuronlab.demos.tuning.tasks import TASKS
from neuronlab.demos.tuning.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Cosine tuning",
    "A neuron responds most to the input that looks like its weights.",
    "Geometry",
    50,
    question="What does a neuron like best?",
    minutes=15,
    height=630,
)
