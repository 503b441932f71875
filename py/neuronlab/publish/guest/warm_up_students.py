"""Readies the Python that runs students' code, for its snapshot. The worker calls `answer`."""

import gc
import importlib
import json
import random
import sys
from types import ModuleType

import numpy as np

# Any other module is compiled from the zip when a student imports it.
EVERYDAY = (
    *("bisect", "cmath", "collections", "copy", "csv", "dataclasses", "datetime", "decimal", "fractions", "functools"),
    *("heapq", "itertools", "operator", "pprint", "re", "statistics", "string", "textwrap", "time", "timeit", "typing"),
    *("numpy.fft", "numpy.linalg", "numpy.ma", "numpy.polynomial", "numpy.random", "numpy.rec", "zipimport", "zlib"),
    *("encodings.ascii", "encodings.cp437", "unicodedata", "pydoc", "numpy.testing"),
)
for name in EVERYDAY:
    importlib.import_module(name)

# The checks need these pages' formulas, but not their views, which would bring in Panel.
for page in ("code", "descent"):
    package = sys.modules[f"neuronlab.demos.{page}"] = ModuleType(f"neuronlab.demos.{page}")
    package.__path__ = [f"/lab/neuronlab/demos/{page}"]
judge = importlib.import_module("neuronlab.demos.code.checking.judge")


def answer(job: str) -> str:
    # Every check starts from the same memory, and so would draw the same numbers.
    random.seed()
    np.random.seed()
    return json.dumps(judge.check(**json.loads(job)))


# The first use of anything imports more.
for source in ("def relu(z): return np.median([0, z, z])", "def relu(z): return zz", "def relu(z)"):
    answer(json.dumps({"task": "relu", "source": source, "settings": {}}))
# And a task's first check works out its cases.
for task, function in judge.FUNCTIONS.items():
    settings = {"data": "clouds", "eta": 0.1, "passes": 1} if task == "rule" else {}
    answer(json.dumps({"task": task, "source": f"def {function.name}(*given): return 0", "settings": settings}))

# Python's ways into JavaScript.
sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
print(json.dumps([getattr(module, "__file__", None) for module in list(sys.modules.values())]))
for name in [name for name in sys.modules if name.partition(".")[0] in ("js", "pyodide_js")]:
    del sys.modules[name]
# From now on /python is a zip, not a folder.
sys.path_importer_cache.clear()
gc.collect()
gc.freeze()
