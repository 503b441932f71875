"""Pictures as inputs: small grey squares, with one number from 0 to 255 for each pixel."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.maths import bundled

WHITE = 255
FEWEST_IN_A_SET = 5
MOST_IN_A_SET = 10_000


@dataclass(frozen=True, eq=False)
class Pictures:
    """Two kinds of picture. Those labelled 1 come first, and so does their name."""

    images: Array
    labels: Array
    names: tuple[str, str]
    source: str

    @classmethod
    def of(cls, ones: Array, zeros: Array, names: tuple[str, str], source: str) -> "Pictures":
        for name, images in zip(names, (ones, zeros), strict=True):
            if not FEWEST_IN_A_SET <= len(images) <= MOST_IN_A_SET:
                raise ValueError(
                    f"Each set needs {FEWEST_IN_A_SET} to {MOST_IN_A_SET:,} pictures, and {name} has {len(images):,}."
                )
        return cls(np.concatenate([ones, zeros]), np.repeat([1.0, 0.0], [len(ones), len(zeros)]), names, source)

    @property
    def side(self) -> int:
        return self.images.shape[1]

    def name(self, label: float) -> str:
        return self.names[0 if label else 1]


@cache
def faces() -> Pictures:
    stored = bundled.arrays("faces.npz")
    images, labels = stored["images"], stored["labels"]
    return Pictures.of(images[labels == 1], images[labels == 0], ("face", "non-face"), str(stored["source"]))


@cache
def two_digits(one: int, zero: int) -> Pictures:
    stored = bundled.arrays("digits.npz")
    images, labels = stored["images"], stored["labels"]
    return Pictures.of(images[labels == one], images[labels == zero], (str(one), str(zero)), "handwritten digits")


def resized(image: Array, side: int) -> Array:
    """Each new pixel is the mean of the area that it covers."""
    edges = np.linspace(0, len(image), side + 1)[:, np.newaxis]
    old = np.arange(len(image))
    overlap = np.clip(np.minimum(edges[1:], old + 1) - np.maximum(edges[:-1], old), 0, None)
    share = overlap * side / len(image)
    return np.round(share @ image @ share.T).astype(np.uint8)
