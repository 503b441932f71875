"""The perceptron, delta and logistic rules, learning from the same examples."""

from neuronlab.demos.training.state import State
from neuronlab.demos.training.tasks import TASKS
from neuronlab.demos.training.view import View
from neuronlab.ui.view import Page

PAGE = Page(
    "Three learning rules",
    "Same points, same order, same start. Only the error differs.",
    "Learning",
    90,
    question="How can mistakes teach a neuron?",
    minutes=25,
    height=800,
)

__all__ = ["PAGE", "TASKS", "State", "View"]
