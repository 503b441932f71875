"""Students write the neuron themselves, and their own functions drive the lessons' pictures."""

from neuronlab.demos.code.state import State
from neuronlab.demos.code.tasks import TASKS
from neuronlab.demos.code.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Write it yourself",
    "A few lines of Python at a time. Your code draws the picture, right or wrong.",
    "Python",
    135,
    height=910,
    question="Can you write a neuron yourself?",
    minutes=90,
)
