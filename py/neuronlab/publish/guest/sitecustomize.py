"""Leaves out of the browser's Python the modules that no page uses, but that the libraries import all the same.

Python runs a module of this name as it starts, which is before Pyodide imports anything.
"""

import __future__

import re
import sys
from collections.abc import Iterator
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# The pages are rendered at build time, and have no plot model, server, notebook, template or stock widget.
# They open no socket, start no process and need no LAPACK. Each pattern covers a module and all that lies under it.
UNUSED = (
    r"jinja2|yaml|pyviz_comms|unittest|difflib|webbrowser",
    r"socket|ssl|selectors|subprocess|email|pickle|gzip|platform|pprint|concurrent\.futures\.thread",
    r"asyncio\.(base_events|base_subprocess|graph|queues|selector_events|sslproto|streams|subprocess)",
    r"asyncio\.(taskgroups|timeouts)",
    r"packaging|importlib\.metadata",
    r"numpy\.(linalg|matrixlib|_array_api_info|_core\.(memmap|records))",
    r"numpy\.lib\._(arraypad_impl|arrayterator_impl|datasource|histograms_impl|iotools|polynomial_impl|scimath_impl)",
    r"param\.(serializer|version)",
    r"bokeh\.(embed|protocol|server|resources|core\.(property_mixins|validation))",
    r"bokeh\.util\.(compiler|browser)",
    r"bokeh\.io\.(?!doc|state)\w+",
    r"bokeh\.models\.(?!css|layouts|nodes|sources|ui)\w+",
    r"bokeh\.models\.ui\.(?!notifications|panes|ui_element)\w+",
    r"panel\.(chat|interact|links|param|pipeline|template|widgets|util\.dataframe)",
    r"panel\.io\.(browser|cache|embed|notebook|pages|profile|save|mime_render)",
    r"panel\.models\.(?!esm|layout|reactive_html|resource)\w+",
    r"panel\.(layout|pane)\.(?!accordion|base)\w+",
    r"panel\.theme\.(bootstrap|fast|material)",
)
# Until warm_up.py has imported the libraries, they may call what is absent.
is_loading = True


class Absent(type):
    """Stands in for a name of an unused module, well enough for the importing module to finish loading."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if not is_loading:
            raise NotImplementedError(f"{cls.__name__} is left out of the browser's Python: see guest/sitecustomize.py")
        return cls

    def __iter__(cls) -> Iterator[Any]:
        cls()
        return iter(())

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


# bokeh.models takes this for its own module `annotations`, unless `plots` has imported that.
vars(__future__.annotations)["__all__"] = ()
sys.meta_path.insert(0, SkipUnused())
