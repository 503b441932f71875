"""Imports and exercises the libraries and `ui`, so that the memory snapshot holds them ready to use."""

import gc
import importlib
import linecache
import pkgutil
import re
import sys
from types import ModuleType
from typing import Any

# Imported late, by error paths and by the demos, and small enough for everyone to carry.
ALSO = ("encodings.ascii", "encodings.cp437", "encodings.utf_8_sig")
# Besides `ui`: what nearly every page starts by importing, and what the slowest pages share.
OURS = (
    *("launch", "course.guide", "course.set_guide", "maths.geometry", "maths.datasets"),
    *("training.fitting", "tables.columns", "tables.layout", "tables.totals"),
)


def run_small_app() -> None:
    """The first use of anything imports more, and fills caches."""
    import panel as pn
    from panel.io.pyodide import init_doc

    from neuronlab import ui
    from neuronlab.ui import app, chart, controls, fields, state, view

    for found in pkgutil.iter_modules(ui.__path__):
        importlib.import_module(f"{ui.__name__}.{found.name}")

    class State(state.DemoState):
        x = fields.Number(0, 0, 1, label="x")

    class View(view.DemoView[State]):
        def __init__(self, state: State) -> None:
            super().__init__(state)
            self.dot = self.chart("plot", chart.Axis("x", 0, 1, [0, 1]), chart.Axis("y", 0, 1)).points()

        def render(self) -> Any:
            self.dot.show(self.state.x, 0)
            return controls.toolbar(controls.slider(self.state, "x"))

    demo = ModuleType("demo")
    vars(demo).update(State=State, View=View, PAGE=None)
    init_doc()
    # The page has its scripts already.
    pn.config.browser_info = pn.config.lazy_resources = False
    small = app.App(demo)
    small.servable(location=False)
    small.relay().answer('[{"kind": "link", "link": "x=1", "browser": {}}]')
    small.state.x = 0.5
    small.relay().close()  # As when an embed is removed.


for name in ALSO:
    importlib.import_module(name)
for name in OURS:
    importlib.import_module(f"neuronlab.{name}")
run_small_app()
vars(sys.modules["sitecustomize"])["is_loading"] = False
# A worker makes many apps, and the rest do not go quite the same way as the first.
run_small_app()
sys.path_importer_cache.clear()
linecache.clearcache()
re.purge()
gc.collect()
# The libraries live as long as the page, so collections need not walk them.
gc.freeze()
