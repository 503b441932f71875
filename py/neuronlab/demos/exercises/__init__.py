"""Predict what a neuron will do, and design one that does what a story asks."""

from neuronlab.course import outline
from neuronlab.demos.exercises.state import State
from neuronlab.demos.exercises.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Exercises",
    "Predict what a neuron will do, then design your own.",
    "One neuron",
    30,
    question="Can you think like a neuron?",
    minutes=30,
    height=830,
    files=(outline.FILE,),
)
