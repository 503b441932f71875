"""The numbers that a demo shows, and what its user knows each of them as."""

import re
from html import unescape

from neuronlab.ui.fields import typed_number

READOUT = re.compile(r'data-readout="([\w-]+)">([^<]*)')

NAMES = {
    "active": "Examples on which the ReLU is active",
    "angle": "Angle φ",
    "change": "How far a really moves",
    "dot": "w · x",
    "entropy": "Cross-entropy: p̂",
    "error1": "Error of h₁",
    "error2": "Error of h₂",
    "error3": "Error of the output",
    "example-looks": "One example: looks",
    "example-loss": "One example: loss",
    "examples": "Examples seen",
    "firing": "Corners that fire",
    "gap": "Largest gap",
    "gelu": "Output of GELU",
    "h": "h",
    "h1": "h₁",
    "h1-after": "h₁ after the update",
    "h2": "h₂",
    "h2-after": "h₂ after the update",
    "heldout": "Held-out score",
    "heldout-loss": "Held-out loss",
    "input-length": "Length ‖x‖",
    "leaky": "Output of Leaky ReLU",
    "length": "Length ‖w‖",
    "linear": "Output of Linear",
    "majority": "Always the commoner class",
    "p": "p̂",
    "p-after": "p̂ after the update",
    "p1": "p̂ of Adélie",
    "p2": "p̂ of Chinstrap",
    "p3": "p̂ of Gentoo",
    "passed": "What gets through",
    "predicted": "Predicted rate",
    "probability": "p̂",
    "rate": "Firing rate",
    "relu": "Output of ReLU",
    "response": "Response a",
    "right": "Points that are right",
    "rows": "Rows used",
    "score": "Score, in per cent",
    "shuffled": "Trained on shuffled labels",
    "sigmoid": "Output of Sigmoid",
    "squared": "Squared error: p̂",
    "step": "Output of Step",
    "steps": "Step",
    "tanh": "Output of Tanh",
    "training": "Training score",
    "w": "w",
    "whole-looks": "Whole set: looks",
    "whole-loss": "Whole set: loss",
    "x": "Input x",
    "y": "Output ŷ",
    "z": "z",
}


def name_of(readout: str) -> str:
    """The rest are plain words, which are on screen as scripts spell them."""
    return NAMES.get(readout, readout.replace("-", " ").capitalize())


def in_markup(markup: str) -> dict[str, float]:
    """Each as it is shown. One that has no value just now is left out."""
    found: dict[str, float] = {}
    for name, text in READOUT.findall(markup):
        if (value := typed_number(unescape(text))) is not None:
            found.setdefault(name, value)
    return found
