"""The public data sets that the build prepares, read from the folder that it names."""

import os
from functools import cache
from pathlib import Path

import numpy as np

from neuronlab.core.arrays import Array

FOLDER_VARIABLE = "NEURONLAB_DATA"


def path(filename: str) -> Path:
    return Path(os.environ[FOLDER_VARIABLE]) / filename


@cache
def arrays(filename: str) -> dict[str, Array]:
    with np.load(path(filename)) as stored:
        return dict(stored)
