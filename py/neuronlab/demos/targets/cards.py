"""One example, drawn as the data, the input and target cut from it, and the toy's answer."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from neuronlab.core.activations import softmax
from neuronlab.core.arrays import Array
from neuronlab.demos.targets import words
from neuronlab.demos.targets.toys.captions import NEVER_SEEN, Captions
from neuronlab.demos.targets.toys.common import PIXELS, SIDE, Example, Toy
from neuronlab.demos.targets.toys.hidden_pixels import HIDDEN, HiddenPixels
from neuronlab.demos.targets.toys.next_word import NextWord
from neuronlab.demos.targets.toys.shapes import CAPTIONS
from neuronlab.demos.targets.toys.two_views import TwoViews
from neuronlab.training.run import Part
from neuronlab.ui.html import Child, Html, h, say
from neuronlab.ui.numbers import number, percent
from neuronlab.ui.state import shorten

SHADES = 8
MOST_ROWS = 5
CONTEXT = 3
SQUARES = [f"M{pixel % SIDE} {pixel // SIDE}h1v1h-1z" for pixel in range(PIXELS)]


def digit(pixels: Array, description: str, colour: str = "white") -> Html:
    return _in_shades(tuple(np.round(pixels * SHADES).astype(int).tolist()), description, colour)


@lru_cache(maxsize=16)
def _in_shades(shades: tuple[int, ...], description: str, colour: str) -> Html:
    """One path for each shade keeps the drawing small."""
    shapes: dict[int, str] = {}
    for square, shade in zip(SQUARES, shades, strict=True):
        shapes[shade] = shapes.get(shade, "") + square
    paths = [
        h("path", d=shape, opacity=shade / SHADES) if shade > 0 else h("path.covered", d=shape)
        for shade, shape in sorted(shapes.items())
        if shade
    ]
    return h("svg.digit", paths, viewBox=f"0 0 {SIDE} {SIDE}", fill=colour, role="img", aria_label=description)


def shape(pixels: Array, description: str) -> Html:
    """It has one colour, of varying strength."""
    colours = pixels.reshape(PIXELS, 3)
    return digit(colours.max(axis=1), description, "#" + bytes(round(255 * part) for part in colours.max(axis=0)).hex())


def piece(kind: str, face: Child, note: str, **attributes: object) -> Html:
    return h(f"div.{kind}", h("h2", say(words.PIECES[kind])), h("div.face", face), h("p.note", note), **attributes)


def columns(choices: Sequence[str], shares: Array) -> Html:
    """A bar for each of ten one-letter choices."""
    bars = "".join(f"M{10 * i + 1} 84v{-1 - 79 * share:.1f}h8V84z" for i, share in enumerate(shares.tolist()))
    names = h("text", "".join(choices), x=" ".join(str(10 * i + 5) for i in range(len(shares))), y=96)
    description = f"{choices[int(shares.argmax())]} gets {percent(shares.max())}, and none gets more."
    return h("svg.shares", h("path", d=bars), names, viewBox="-2 0 104 100", role="img", aria_label=description)


def rows(example: Example, shares: Array) -> Html:
    """A bar for each word: all of a few, or else the target and the toy's favourites."""
    shown = np.sort(np.argsort(-(example.y + example.guess), kind="stable")[:MOST_ROWS]).tolist()
    lines = [
        h("li", h("bdi", shorten(example.choices[i])), h("span", number(shares[i])), style=f"--share:{shares[i]:.2f}")
        for i in shown
    ]
    return h("ul.shares", lines)


def _passage(tokens: list[str], place: int) -> Html:
    *before, word, following = ([shorten(token), " "] for token in tokens[max(0, place - CONTEXT) : place + 2])
    return h("p.words", h("span", place > CONTEXT and "… ", before, h("b", word), h("mark", following)), dir="auto")


def cards(toy: Toy, part: Part, example: Example) -> Html:
    x, y, guess = example.x, example.y, example.guess
    data: Child
    match toy:
        case NextWord():
            word = h("p.words", h("b", shorten(example.choices[int(x.argmax())])), dir="auto")
            data = _passage(toy.tokens, toy.places(part)[0]), word, rows(example, y), rows(example, guess)
            notes = "a text", "one word", "the word after it"
        case HiddenPixels():
            covered = x == HIDDEN
            data = (
                digit(y, "A handwritten digit"),
                digit(x, f"The digit with {covered.sum()} of its {PIXELS} pixels covered"),
                digit(np.where(covered, y, HIDDEN), "The pixels that were covered"),
                digit(guess, "The digit as the toy fills it in"),
            )
            notes = "a picture", "what is left", "what was hidden"
        case TwoViews():
            # The teacher's view sits in whichever corner its tallest bar leaves free.
            corner = "left" if y.argmax() >= len(y) / 2 else "right"
            _, [other], _ = toy.views(part)
            second = h(f"div.inset.{corner}", digit(other, "The teacher’s view"), "its view")
            whole, first = digit(toy.drawn(part).images[0], "A handwritten digit"), digit(x, "A view, for the student")
            data = whole, first, [columns(example.choices, y), second], columns(example.choices, guess)
            notes = "a picture", "one view", "from a teacher"
        case Captions():
            caption = example.choices[y.argmax()]
            picture = shape(x, caption)
            data = [picture, h("span.tag", caption)], picture, rows(example, y), rows(example, guess)
            notes = "picture and caption", "the picture", "its own caption"
        case _:
            picture, tag = digit(x, "A handwritten digit"), h("span.tag", example.choices[y.argmax()])
            data = [picture, tag], picture, columns(example.choices, y), columns(example.choices, guess)
            notes = "picture and label", "the picture", "its label"
    return h(
        "div.pieces.result", map(piece, ("data", "input", "target", "answer"), data, (*notes, "before the update"))
    )


def never_seen(toy: Captions, weights: Array) -> Child:
    """A picture of each kind that training left out, and the caption that the toy picks for it."""
    lines = []
    for image, truth in zip(toy.held_out, NEVER_SEEN, strict=False):
        shares = softmax(toy.matches(weights, image))
        picked = CAPTIONS[int(shares.argmax())]
        sentence = (
            words.NO_PICK if not weights.any() else words.PICKS_RIGHTLY if picked == truth else words.PICKS_WRONGLY
        )
        lines.append(
            h("li", shape(image, truth), h("span", say(sentence, caption=picked, share=percent(shares.max()))))
        )
    heading = h("h2", "Never trained on ", h("small", words.PICKS.format(count=len(CAPTIONS))))
    return [heading, h("ul.unmet.result", lines)]
