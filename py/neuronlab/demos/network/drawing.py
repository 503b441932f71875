"""The network as it learns: a picture in each neuron, its bias below it, and a wire for each weight.

It is drawn thirty times a second, so each piece of markup is kept for as long as it may come again.
"""

from functools import lru_cache, partial

import numpy as np

from neuronlab.core.arrays import Array, Numbers
from neuronlab.demos.network import shading, words
from neuronlab.demos.network.experiment import Snapshot
from neuronlab.demos.network.spelling import MOST_LAYERS, MOST_NEURONS, Layers
from neuronlab.demos.network.state import State
from neuronlab.ui import controls
from neuronlab.ui.html import Child, Html, aria, h, join, symbol
from neuronlab.ui.numbers import brief

# With fewer rows than this, the pictures would only grow.
FEWEST_ROWS = 4
# How far down its row a picture's middle is, in hundredths.
MIDDLE = 35


def thickness(weights: Numbers) -> Numbers:
    """In pixels, to the nearest quarter."""
    return np.round(3 + 9 * np.minimum(np.abs(weights), 6) ** 0.8) / 4


def _heights(count: int, rows: int) -> range:
    top = 50 * (rows - count) + MIDDLE
    return range(top, top + 100 * count, 100)


@lru_cache(maxsize=2048)
def _wire(start: int, end: int, width: float, kind: str) -> Html:
    """A negative width stands for a negative weight."""
    return h(
        f"path.{'negative' if width < 0 else 'positive'}{kind}",
        d=f"M0 {start}C50 {start} 50 {end} 100 {end}",
        style=f"--weight:{abs(width)}",
    )


def _wires(w: Array, on: list[bool], feeding: list[bool], rows: int, chosen: int | None) -> Html:
    starts, ends = _heights(w.shape[1], rows), _heights(len(w), rows)
    widths = np.copysign(thickness(w), w).tolist()
    paths = [
        _wire(start, end, width, ".off" if not (on[k] and is_fed) else ".chosen" if k == chosen else "")
        for k, end in enumerate(ends)
        for start, width, is_fed in zip(starts, widths[k], feeding, strict=True)
    ]
    return h(
        "svg.wires",
        Html("".join(paths)),
        viewBox=f"0 0 100 {100 * rows}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )


@lru_cache(maxsize=64)
def _button(number: int, name: str, is_chosen: bool, note: str) -> Html:
    marks = {
        "aria_pressed": aria(is_chosen),
        "data_control": None,
        "aria_label": f"{name} {note}".strip(),
        "title": name,
    }
    return controls.button(note, "choose", f"neuron={number}", primary=False, repeats=True, **marks)


@lru_cache(maxsize=512)
def _bias(b: float) -> Html:
    return h("span.bias", symbol("b"), " ", brief(b))


@lru_cache(maxsize=2)
def _inputs(count: int) -> Html:
    points = shading.GRID.reshape(-1, 2) if count == 2 else shading.GRID[0, :, :1]
    names = [[h("span.frame"), h("span.bias", symbol("x", i + 1 if count > 1 else None))] for i in range(count)]
    return h("div.layer", shading.layer_image(points), names)


def neuron_name(layer: int, neuron: int, hidden_layers: int) -> str:
    return words.OUTPUT if layer > hidden_layers else words.NEURON.format(neuron=neuron, layer=layer)


def _layer(state: State, now: Snapshot, layer: int, outputs: Array, rows: int) -> Html:
    """The wires that lead into it, and then its neurons."""
    block, layers, (chosen_layer, chosen) = now.blocks[layer - 1], state.layers, state.chosen
    on, is_hidden = (block.on == 1).tolist(), layer <= len(layers)
    feeding = (now.blocks[layer - 2].on == 1).tolist() if layer > 1 else [True] * now.examples.inputs
    dead = now.dead[layer - 1].tolist() if is_hidden and state.shows("status") else [False] * len(on)
    cells = []
    for k, b in enumerate(block.b.round(2).tolist()):
        number = sum(layers[: layer - 1]) + k + 1 if is_hidden else 0
        note = words.OFF if not on[k] else words.FLAT if dead[k] else ""
        name = neuron_name(layer, k + 1, len(layers))
        cells += [_button(number, name, (chosen_layer, chosen) == (layer, k + 1), note), _bias(b)]
    wires = _wires(block.w, on, feeding, rows, chosen - 1 if chosen_layer == layer else None)
    return join(wires, h("div.layer", shading.layer_image(outputs), Html("".join(cells))))


def drawing(state: State, now: Snapshot, outputs: list[Array]) -> Html:
    """`outputs` has each layer's, on the grid."""
    sizes, layers = state.experiment.wiring.sizes, state.layers
    rows, columns = max(*sizes, FEWEST_ROWS), [_inputs(sizes[0])]
    for layer, values in enumerate(outputs, 1):
        columns.append(state.in_turn(("layer", layer), partial(_layer, state, now, layer, values, rows)))
    return h("div.net", _sizes(layers), h("div.layers.result", columns), style=f"--rows:{rows};--columns:{len(sizes)}")


@lru_cache(maxsize=1)
def _sizes(layers: tuple[int, ...]) -> Html:
    """Buttons over each hidden layer for one neuron fewer or more, and over the output for a new layer."""

    def button(text: str, label: str, counts: list[int], is_possible: bool = True) -> Child:
        spelt = Layers(()).spell(tuple(count for count in counts if count))
        marks = {"aria_label": label, "title": label, "aria_disabled": aria(not is_possible), "data_control": None}
        return controls.button(text, "choose", f"layers={spelt}", primary=False, repeats=True, **marks)

    heads = [h("div", h("span", words.INPUTS))]
    for k, count in enumerate(layers):
        fewer, more = ([*layers[:k], count + change, *layers[k + 1 :]] for change in (-1, 1))
        less = button("−", (words.FEWER if count > 1 else words.NO_LAYER).format(layer=k + 1), fewer)
        heads.append(
            h(
                "div.count",
                less,
                h("b", str(count)),
                button("+", words.MORE.format(layer=k + 1), more, count < MOST_NEURONS),
            )
        )
    new_layer = button(words.NEW_LAYER, words.NEW_LAYER_LABEL, [*layers, 2])
    heads.append(h("div", new_layer if len(layers) < MOST_LAYERS else h("span", words.LAST_LAYER)))
    return h("div.sizes", join(heads), role="group", aria_label="Layers", data_control="layers")
