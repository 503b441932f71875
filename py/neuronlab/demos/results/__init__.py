"""The class at a glance, from the records that it handed in."""

import pkgutil

from neuronlab import demos
from neuronlab.course import outline
from neuronlab.demos.results.state import State
from neuronlab.demos.results.view import View
from neuronlab.maths import bundled
from neuronlab.ui.view import Page

__all__ = ["PAGE", "State", "View"]

# Any demo may be asked to judge an answer, so this page carries them all, with their data.
DEMOS = [f"{demos.__name__}.{found.name}" for found in pkgutil.iter_modules(demos.__path__)]
DATA = sorted(file.name for file in bundled.FOLDER.glob("*.*"))

PAGE = Page(
    "See the results",
    "Drop the records that your class handed in. They stay in this browser tab.",
    "Teachers",
    145,
    files=(outline.FILE, *DATA),
    late_imports=("encodings.cp437", *DEMOS),
)
