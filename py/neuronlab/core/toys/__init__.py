"""Five one-layer toys. All call `learn`: they differ in where the target comes from."""

from neuronlab.core.toys.captions import Captions
from neuronlab.core.toys.common import HELD_OUT, NAMES, PASSES, PER_PASS, PIXELS, SIDE, Example
from neuronlab.core.toys.hidden_pixels import HIDDEN, HiddenPixels
from neuronlab.core.toys.labels import Labels
from neuronlab.core.toys.next_word import NextWord
from neuronlab.core.toys.two_views import TwoViews

__all__ = [
    "HELD_OUT",
    "HIDDEN",
    "NAMES",
    "PASSES",
    "PER_PASS",
    "PIXELS",
    "SIDE",
    "Captions",
    "Example",
    "HiddenPixels",
    "Labels",
    "NextWord",
    "TwoViews",
]
