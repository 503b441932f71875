"""The activation functions and their slopes, probed at one input."""

from neuronlab.demos.activations.state import State
from neuronlab.demos.activations.tasks import TASKS
from neuronlab.demos.activations.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Activation functions",
    "Seven ways to turn a sum into an output, and what each does to learning.",
    "Nonlinearity",
    60,
    question="Must the answer be all or nothing?",
    minutes=15,
    height=1120,
)
