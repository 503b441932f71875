"""One sigmoid neuron with a weight for each pixel."""

from neuronlab.demos.faces.state import State
from neuronlab.demos.faces.tasks import TASKS
from neuronlab.demos.faces.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "A face readout",
    "One neuron, with a weight for every pixel, learns to tell faces from other things.",
    "Real data",
    120,
    menu="Face readout",
    question="Can one neuron spot a face?",
    minutes=20,
    height=700,
    files=("faces.npz", "digits.npz"),
    late_imports=("zipfile", "encodings.cp437"),
)
