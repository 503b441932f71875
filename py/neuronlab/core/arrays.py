"""Names for the types that the core passes around."""

from typing import Any

import numpy as np

type Array = np.ndarray[Any, np.dtype[Any]]
# One number or an array of them: most formulas take either, and return the same kind.
type Numbers = Any
