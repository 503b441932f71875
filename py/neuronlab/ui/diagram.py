"""One neuron, drawn with each control where its quantity lives."""

from collections.abc import Sequence

from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron
from neuronlab.ui.arithmetic import dot, inequality
from neuronlab.ui.html import Child, Html, aria, h
from neuronlab.ui.numbers import number, readout, sign_of, telling_digits

DIGITS = 4
# In characters.
ROOM_IN_SOMA = 5


def _wire(weight: float, signal: float, path: str) -> Html:
    """Thick for a large weight, dashed for a negative one, and faint while its input is off."""
    width = 1.5 + 2.6 * min(abs(weight), 10) ** 0.6
    return h(f"path.{sign_of(weight)}", d=path, style=f"--weight:{width:.1f}", opacity=f"{0.28 + 0.72 * signal:.2f}")


def _wires(selector: str, neuron: Neuron, x: Array, paths: Sequence[str], rows: int) -> Html:
    drawn = [_wire(w, signal, path) for w, signal, path in zip(neuron.w.tolist(), x.tolist(), paths, strict=True)]
    return h(
        f"svg.wires.{selector}", drawn, viewBox=f"0 0 100 {100 * rows}", preserveAspectRatio="none", aria_hidden="true"
    )


def _sum(neuron: Neuron, x: Array) -> Html:
    """It looks like the threshold only in a tie, and shrinks to fit the soma if that takes many digits."""
    total = neuron.weighted_sum(x)
    digits = telling_digits(total, neuron.threshold, DIGITS)
    size = min(1, ROOM_IN_SOMA / len(number(total, digits)))
    return h("span", readout("sum", total, digits), style=f"font-size:{size:.0%}")


def _node(signal: float, flip: tuple[str, dict[str, object]] | None) -> Html:
    classes = f"node{'.on' * (signal >= 0.5)}"
    if flip is None:
        return h(f"div.{classes}", number(signal), aria_hidden="true")
    name, calls = flip
    named = {"role": "switch", "aria_label": name, "aria_checked": aria(signal >= 0.5)}
    return h(f"button.{classes}", number(signal), type="button", **named, **calls)


def diagram(
    neuron: Neuron,
    x: Array,
    *,
    inputs: Sequence[Child],
    weights: Sequence[Child],
    threshold: Child,
    word: str,
    reveal: bool = True,
    reveal_sum: bool = True,
    flips: Sequence[tuple[str, dict[str, object]] | None] = (),
) -> Html:
    """`inputs`, `weights` and `threshold` are controls or text. Without `reveal`, nothing gives the answer away.

    `flips` has, for each input whose circle is a switch, its name and the `calls` that flip it.
    """
    count = len(x)
    heights = [100 * index + 50 for index in range(count)]
    offsets = [index - (count - 1) / 2 for index in range(count)]
    across = [
        f"M0 {y}C55 {y} 45 {50 * count + 15 * k} 100 {50 * count + 15 * k}"
        for y, k in zip(heights, offsets, strict=True)
    ]
    down = [f"M0 {y}H{50 - 72 * k / count:.0f}V{100 * count + 45}" for y, k in zip(heights, offsets, strict=True)]
    rows = [
        h(
            "div.synapse",
            h("div.input", control),
            _node(signal, flip),
            h(
                "svg.wires",
                _wire(w, signal, "M0 50H100"),
                viewBox="0 0 100 100",
                preserveAspectRatio="none",
                aria_hidden="true",
            ),
            h("div.weight", weight),
        )
        for control, weight, signal, w, flip in zip(
            inputs, weights, x.tolist(), neuron.w.tolist(), flips or [None] * count, strict=True
        )
    ]
    total = _sum(neuron, x) if reveal and reveal_sum else "?"
    output = readout("output", neuron.output(x), 3) if reveal else "?"
    return h(
        f"div.diagram{'.firing' * bool(reveal and neuron.fires(x))}",
        h("div.synapses", rows),
        _wires("across", neuron, x, across, count),
        _wires("down", neuron, x, down, count),
        h(
            "div.cell",
            h("div.threshold", threshold),
            h("div.soma.result", h("span", "sum "), h("b", total)),
            h("div.output.result", h("span.unseen", "output "), h("b", output), reveal and h("span", " ", word)),
        ),
    )


def threshold_text(neuron: Neuron, x: Array) -> Html:
    """4 × 1 + (−3) × 0 + 1 × 1 = 5 ≥ 4.5"""
    return inequality(dot(neuron.w, x), neuron.weighted_sum(x), neuron.threshold, neuron.fires(x), DIGITS)
