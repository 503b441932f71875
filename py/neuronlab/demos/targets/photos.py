"""A real photograph, cut into input and target as the large systems cut theirs."""

from base64 import b64encode
from functools import cache

import numpy as np

from neuronlab.core.chance import Chance
from neuronlab.demos.targets import words
from neuronlab.demos.targets.cards import piece
from neuronlab.demos.targets.toys.common import SIDE
from neuronlab.demos.targets.toys.hidden_pixels import patch_masks
from neuronlab.maths import bundled
from neuronlab.ui.html import Child, Html, h

# A seed that leaves patches all over the photograph.
SCATTERED = 1161
# The left, top and side of each crop, and its brightness.
CROPS = ((0.3, 0.3, 5.5, 1.25), (2.5, 2, 5, 0.75))


@cache
def _address(name: str) -> str:
    return f"data:image/jpeg;base64,{b64encode(bundled.read(f'{name}.jpg')).decode()}"


def _photo(name: str, description: str, *over: Child, crop: tuple[float, ...] = (0, 0, SIDE, 1)) -> Html:
    left, top, side, brightness = crop
    return h(
        "svg.photo",
        h("image", href=_address(name), width=SIDE, height=SIDE),
        over,
        viewBox=f"{left} {top} {side} {side}",
        style=f"filter:brightness({brightness})",
        role="img",
        aria_label=description,
    )


def _cover(is_covered: object) -> Html:
    return h("path.covered", d="".join(f"M{x} {y}h1v1h-1z" for y, x in np.argwhere(np.asarray(is_covered)).tolist()))


def photo_cards(source: str, name: str, hidden: float) -> Html:
    caption = words.PHOTO_CAPTIONS[name]
    whole = _photo(name, caption)
    faces: tuple[Child, Child, Child]
    if source == "hidden":
        mask = patch_masks(1, hidden, Chance(SCATTERED)).reshape(SIDE, SIDE)
        faces = whole, _photo(name, words.PATCHES_LEFT, _cover(mask)), _photo(name, words.PATCHES, _cover(1 - mask))
    elif source == "views":
        frames = [h("rect", x=left, y=top, width=side, height=side) for left, top, side, _ in CROPS]
        first, second = (_photo(name, said, crop=crop) for said, crop in zip(words.CROPS, CROPS, strict=True))
        faces = _photo(name, caption, frames), first, second
    else:
        text = caption if source == "captions" else words.PHOTOS[name]
        faces = [whole, h("span.tag", text)], whole, h("p.words", h("mark", text))
    notes = words.PHOTO_NOTES[source]
    return h(
        "div.pieces.photos.result",
        piece("data", faces[0], notes[0]),
        piece("input", faces[1], notes[1], data_part="split"),
        piece("target", faces[2], notes[2], data_part="split"),
    )
