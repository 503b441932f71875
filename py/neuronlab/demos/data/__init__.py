"""Train one neuron on a table of your own."""

from neuronlab.demos.data.state import State
from neuronlab.demos.data.tasks import TASKS
from neuronlab.demos.data.view import View
from neuronlab.ui.view import Page

PAGE = Page(
    "Your own data",
    "Bring a table, choose what to predict, and test the neuron on rows that it has never seen.",
    "Real data",
    130,
    question="What can it find in your own table?",
    minutes=20,
    height=890,
    files=("penguins.csv", "iris.csv"),
)

__all__ = ["PAGE", "TASKS", "State", "View"]
