"""The marks on a chart. Each is built once and then only fed data."""

from typing import Any

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.ui import theme


def _column(values: Numbers) -> Array:
    # Single precision is finer than any screen, and halves what is sent to the page.
    return np.maximum(np.minimum(np.asarray(values, dtype=float).ravel(), 1e30), -1e30).astype(np.float32)


def _fingerprint(column: Any) -> Any:
    if isinstance(column, list):
        return [_fingerprint(item) for item in column]
    return (column.shape, column.tobytes()) if isinstance(column, np.ndarray) else column


class Layer:
    def __init__(self, name: str, columns: tuple[str, ...]) -> None:
        self.name, self._columns = name, columns
        self._shown: list[Any] = []
        # Replaced only when it differs, so that the same object means the same picture.
        self.data: dict[str, Any] = {column: [] for column in columns}

    def show(self, *columns: Numbers) -> None:
        """One number or one array for each of the layer's columns, in order. NaN leaves a gap in a line."""
        self._feed([_column(column) for column in columns])

    def clear(self) -> None:
        self._feed([_column([]) for _ in self._columns])

    def _feed(self, columns: list[Any]) -> None:
        fingerprint = _fingerprint(columns)
        if fingerprint != self._shown:
            self._shown = fingerprint
            self.data = dict(zip(self._columns, columns, strict=True))


class Labels(Layer):
    def show(self, *columns: Numbers) -> None:
        """x, y and the texts."""
        x, y, texts = columns
        self._feed([_column(x), _column(y), [texts] if isinstance(texts, str) else list(texts)])


class Picture(Layer):
    def show(self, *columns: Numbers) -> None:
        """Pixels from `grey` or `signed`, top row first; then the left, bottom, width and height that they fill."""
        pixels, *place = columns
        packed = np.ascontiguousarray(pixels[::-1], dtype=np.uint8).view(np.uint32)[..., 0]
        self._feed([[packed], *map(_column, place)])


def grey(brightness: Array) -> Array:
    """Pixels from black at 0 to white at 1."""
    pixels = np.full((*brightness.shape, 4), 255, dtype=np.uint8)
    pixels[..., :3] = (np.clip(brightness, 0, 1) * 255).round()[..., np.newaxis]
    return pixels


_SIGN_COLOURS = np.array([[*bytes.fromhex(colour[1:]), 0] for colour in (theme.NEGATIVE, theme.POSITIVE)], np.uint8)


def signed(values: Array) -> Array:
    """Pixels from orange at -1, through clear at 0, to blue at 1."""
    pixels = _SIGN_COLOURS[(values > 0).astype(int)]
    pixels[..., 3] = np.minimum(np.abs(values), 1) * 255
    return pixels
