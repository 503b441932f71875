"""From the living cell to the model neuron."""

from neuronlab.demos.biology.state import State
from neuronlab.demos.biology.tasks import TASKS
from neuronlab.demos.biology.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "From cell to model",
    "A nerve cell adds up what it hears, and decides whether to fire.",
    "One neuron",
    10,
    question="How does a nerve cell decide to fire?",
    minutes=15,
    height=640,
)
