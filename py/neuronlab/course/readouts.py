"""The numbers that a demo shows, and what its user knows each of them as."""

import re
from html import unescape

from neuronlab.ui.fields import typed_number

READOUT = re.compile(r'data-readout="([\w-]+)">([^<]*)')

NAMES = {
    "active": "Inputs on which the ReLU is active",
    "angle": "Angle φ",
    "change": "How far a really moves",
    "dot": "w · x",
    "entropy": "Cross-entropy: p̂",
    "examples": "Examples seen",
    "firing": "Corners that fire",
    "gap": "Largest gap",
    "gelu": "Output of GELU",
    "heldout": "Held-out score",
    "heldout-loss": "Held-out loss",
    "input-length": "Length ‖x‖",
    "leaky": "Output of Leaky ReLU",
    "length": "Length ‖w‖",
    "linear": "Output of Linear",
    "majority": "Always the commoner class",
    "p1": "p̂ of the first class",
    "p2": "p̂ of the second class",
    "p3": "p̂ of the third class",
    "passed": "Gradient passed back",
    "predicted": "Predicted rate",
    "probability": "p̂",
    "rate": "Firing rate",
    "relu": "Output of ReLU",
    "response": "Response a",
    "right": "Points that are right",
    "shuffled": "Trained on shuffled labels",
    "sigmoid": "Output of Sigmoid",
    "squared": "Squared error: p̂",
    "step": "Output of Step",
    "steps": "Step",
    "tanh": "Output of Tanh",
    "training": "Training score",
    "w": "w",
    "z": "z",
}


def name_of(readout: str) -> str:
    """Most are on screen under the name that scripts use."""
    return NAMES.get(readout, readout.replace("-", " ").capitalize())


def in_markup(markup: str) -> dict[str, float]:
    """Each as it is shown. One that has no value just now is left out."""
    found: dict[str, float] = {}
    for name, text in READOUT.findall(markup):
        if (value := typed_number(unescape(text))) is not None:
            found.setdefault(name, value)
    return found
