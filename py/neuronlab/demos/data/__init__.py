"""Train one neuron on a table of your own."""

from neuronlab.demos.data.state import State
from neuronlab.demos.data.view import View
from neuronlab.tables.text import ENCODINGS
from neuronlab.ui.view import Page

_CODECS = (*ENCODINGS, "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp437")

PAGE = Page(
    "Your own data",
    "Bring a table, choose what to predict, and test the neuron on rows that it has never seen.",
    "Real data",
    130,
    height=820,
    files=("penguins.csv", "iris.csv"),
    late_imports=tuple(f"encodings.{codec}" for codec in _CODECS),
)

__all__ = ["PAGE", "State", "View"]
