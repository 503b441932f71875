"""Imports and exercises the libraries and `ui`, so that the memory snapshot holds them ready to use."""

import gc
import importlib
import linecache
import pkgutil
import re
import sys
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# The libraries import these whether or not an app uses them. The pages are rendered at build time, and have
# no plot model, server, notebook, template or stock widget, and need no LAPACK.
# Each pattern covers a module and all that lies under it.
UNUSED = (
    r"jinja2|yaml|pyviz_comms|unittest|difflib|webbrowser",
    r"numpy\.linalg\._umath_linalg",
    r"bokeh\.(embed|protocol|server|resources|util\.compiler|util\.browser)",
    r"bokeh\.io\.(?!doc|state)\w+",
    r"bokeh\.models\.(annotations|axes|canvas|coordinates|expressions|filters|formatters|glyph|glyphs|graphics|graphs)",
    r"bokeh\.models\.(grids|labeling|map_plots|mappers|ranges|renderers|scales|selections|text|textures)",
    r"bokeh\.models\.(tickers|tiles|tools|transforms|widgets\.(?!markups|widget)\w+)",
    r"panel\.(chat|interact|param|pipeline|template|widgets)",
    r"panel\.io\.(browser|cache|embed|notebook|profile|save|mime_render)",
    r"panel\.layout\.(?!accordion|base)\w+",
    r"panel\.models\.(?!esm|layout|markup|reactive_html|resource)\w+",
    r"panel\.pane\.(?!base|markup)\w+",
    r"panel\.theme\.(bootstrap|fast|material)",
)
# Imported late, by error paths and by the demos, and small enough for everyone to carry.
ALSO = ("encodings.ascii", "encodings.cp437", "encodings.utf_8_sig")


class Absent(type):
    """Stands in for a name of an unused module, well enough for the importing module to finish loading."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if loaded:
            raise NotImplementedError(f"{cls.__name__} is left out of the browser's Python: see guest/warm_up.py")
        return cls

    def __setitem__(cls, key: Any, value: Any) -> None:
        pass


def absent(name: str) -> Absent:
    if name.startswith("__"):
        raise AttributeError(name)
    # Bokeh's properties refuse to name any other kind of class.
    serialization = sys.modules.get("bokeh.core.serialization")
    return Absent(name, (serialization.Serializable,) if serialization else (), {})


class SkipUnused(Loader):
    """An import hook that gives empty modules in place of the unused ones."""

    pattern = re.compile(f"({'|'.join(UNUSED)})($|\\.)")

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if self.pattern.match(name) else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__all__=(), __getattr__=absent)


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


loaded = False
sys.dont_write_bytecode = True
sys.meta_path.insert(0, SkipUnused())
for name in ALSO:
    importlib.import_module(name)
run_small_app()
loaded = True
sys.path_importer_cache.clear()
linecache.clearcache()
re.purge()
gc.collect()
# The libraries live as long as the page, so collections need not walk them.
gc.freeze()
