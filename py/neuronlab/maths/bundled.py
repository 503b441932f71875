"""The public data sets that ship in the package. site/docs/credits.md says where each is from."""

import io
from functools import cache
from pathlib import Path

import numpy as np

from neuronlab.core.arrays import Array

FOLDER = Path(__file__).with_name("data")
# Files that the host makes, by name: the course's lessons, and the faces of `--faces`.
supplied: dict[str, bytes] = {}


def path(filename: str) -> Path:
    return FOLDER / filename


def read(filename: str) -> bytes:
    return supplied[filename] if filename in supplied else path(filename).read_bytes()


@cache
def arrays(filename: str) -> dict[str, Array]:
    with np.load(io.BytesIO(read(filename))) as stored:
        return dict(stored)
