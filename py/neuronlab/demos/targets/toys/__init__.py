"""Five one-layer toys. All call `learn`: they differ in where the target comes from."""

from neuronlab.demos.targets.toys.captions import Captions
from neuronlab.demos.targets.toys.common import HELD_OUT, NAMES, PASSES, PER_PASS, PIXELS, SIDE, Example
from neuronlab.demos.targets.toys.hidden_pixels import HIDDEN, HiddenPixels
from neuronlab.demos.targets.toys.labels import Labels
from neuronlab.demos.targets.toys.next_word import NextWord
from neuronlab.demos.targets.toys.two_views import TwoViews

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
