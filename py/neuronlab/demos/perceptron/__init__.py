"""Weigh, add, compare."""

from neuronlab.demos.perceptron.state import State
from neuronlab.demos.perceptron.tasks import TASKS
from neuronlab.demos.perceptron.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Perceptron",
    "Weigh three things, add them up, and decide. Will you go to the festival?",
    "One neuron",
    20,
    question="Can adding up make a decision?",
    minutes=15,
    height=770,
)
