"""What `neuronlab.demo` does."""

import pkgutil
import sys
from importlib import import_module
from typing import Any
from urllib.parse import urlencode

import panel as pn

from neuronlab import demos
from neuronlab.course import outline
from neuronlab.maths import bundled
from neuronlab.ui.app import App


def launch(name: str, settings: dict[str, Any]) -> App:
    try:
        module = import_module(f"{demos.__name__}.{name}")
    except ModuleNotFoundError as error:
        if not (error.name or "").startswith(demos.__name__):
            raise  # The demo is there, but a library that it needs is not.
        names = ", ".join(found.name for found in pkgutil.iter_modules(demos.__path__))
        raise ValueError(f"There is no demo called {name!r}: choose from {names}.") from None
    if sys.platform != "emscripten":
        _prepare_host(module.PAGE.files)
    app = App(module)
    if settings:
        fields = app.state.fields()
        of_tasks = ("task", "variant") if hasattr(module, "TASKS") else ()
        if unknown := settings.keys() - fields - set(of_tasks):
            raise TypeError(f"{name} has no setting called {', '.join(unknown)}: choose from {', '.join(fields)}.")
        link = urlencode({key: it if key in of_tasks else fields[key].checked(it) for key, it in settings.items()})
        # As in an embed, Reset returns to what the teacher set up.
        if problems := app.respond([{"kind": "link", "link": link, "browser": {"embedded_link": link}}]):
            raise ValueError(" ".join(problem.text for problem in problems))
    return app


def _prepare_host(files: tuple[str, ...]) -> None:
    if "course.json" in files:
        import_module("neuronlab.publish.course").supply_lessons()
    if outline.FILE in files and outline.FILE not in bundled.supplied:
        import_module("neuronlab.publish.course").supply_outline()
    shell = sys.modules.get("IPython")
    if shell and shell.get_ipython() and not pn.extension._loaded:
        # Inline, so that the notebook needs no network.
        pn.extension(inline=True)
