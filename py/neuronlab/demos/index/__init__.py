"""The front page: a neuron to play with, and the path through the course."""

from neuronlab.course import outline
from neuronlab.demos.index.view import State, View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "State", "View"]

PAGE = Page(
    "Neuron Lab",
    "Live demos of how one artificial neuron works, from cell to learning rule.",
    "Your work",
    0,
    files=(outline.FILE,),
)
