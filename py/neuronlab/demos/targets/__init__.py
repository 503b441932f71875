"""Five toys that differ only in where their targets come from."""

from neuronlab.demos.targets.state import State
from neuronlab.demos.targets.tasks import TASKS
from neuronlab.demos.targets.view import View
from neuronlab.ui.view import Page

__all__ = ["PAGE", "TASKS", "State", "View"]

PAGE = Page(
    "Where targets come from",
    "Five one-layer toys share one learning loop. Only the source of the target differs.",
    "Learning",
    100,
    question="Who supplies the right answers?",
    minutes=15,
    height=640,
    files=("digits.npz", "cat.jpg", "cup.jpg", "rocket.jpg", "astronaut.jpg"),
    late_imports=("zipfile", "encodings.cp437"),
)
