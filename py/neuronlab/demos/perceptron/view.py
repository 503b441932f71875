"""The neuron's diagram, its arithmetic and its truth table."""

from functools import cache

from neuronlab.core.arrays import Array
from neuronlab.core.neuron import Neuron, input_cases
from neuronlab.demos.perceptron.state import INPUTS, PRESETS, State
from neuronlab.ui import controls
from neuronlab.ui.arithmetic import applied, dot, equation, inequality
from neuronlab.ui.diagram import DIGITS, diagram, threshold_text
from neuronlab.ui.html import Child, Html, aria, h, join, say, symbol
from neuronlab.ui.numbers import number, telling_digits
from neuronlab.ui.table import table
from neuronlab.ui.view import DemoView

# By how the neuron is written, and whether it fires.
VERDICTS = {
    ("threshold", True): "The sum reaches the threshold, so the neuron fires: **{word}.**",
    ("threshold", False): "The sum falls short of the threshold, so the neuron is silent: **{word}.**",
    ("bias", True): "With the bias added, the sum reaches zero, so the neuron fires: **{word}.**",
    ("bias", False): "With the bias added, the sum is below zero, so the neuron is silent: **{word}.**",
}
SMOOTH = "The activation turns {z} into the output: {output}."
ROW = "Inputs {bits}: {output}"
CAPTION = "Truth table: choose a row to set the inputs"
HEADS = [*(symbol("x", i) for i in INPUTS), "sum", "output"]
CASES = input_cases(len(INPUTS))


@cache
def _inputs_of_row(*case: float) -> tuple[str, Html, dict[str, object]]:
    """In words, as cells, and as the attributes that make a click choose them."""
    bits = [number(bit) for bit in case]
    settings = "&".join(f"x{i}={bit}" for i, bit in zip(INPUTS, bits, strict=True))
    return ", ".join(bits), join(h("td", bit) for bit in bits), controls.calls("choose", settings)


class View(DemoView[State]):
    def render(self) -> Child:
        state = self.state
        neuron, x = state.neuron, state.x
        return [
            controls.toolbar(controls.menu(state, "story"), controls.segments(state, "show")),
            h("div.stage", self._diagram(neuron, x), self._explanation(neuron, x), self._truth_table(neuron, x)),
            controls.more(
                controls.menu(state, "g"),
                h(
                    "div.row.wide",
                    "Presets",
                    [controls.button(name, "preset", name) for name in PRESETS],
                    role="group",
                    aria_label="Presets",
                    data_control="preset",
                ),
                [controls.text_box(state, name) for name in ("name1", "name2", "name3", "yes", "no")],
            ),
        ]

    def _word(self, fires: bool) -> str:
        return self.state.yes if fires else self.state.no

    def _diagram(self, neuron: Neuron, x: Array) -> Html:
        state = self.state
        names = {i: getattr(state, f"name{i}") for i in INPUTS}
        label = ["Threshold ", symbol("θ")] if state.show == "threshold" else ["Bias ", symbol("b")]
        return diagram(
            neuron,
            x,
            inputs=[controls.slider(state, f"x{i}", name, spoken=f"Input {i}: {name}") for i, name in names.items()],
            weights=[
                controls.slider(state, f"w{i}", ["Weight ", symbol("w", i)], spoken=f"Weight {i}: {name}", signed=True)
                for i, name in names.items()
            ],
            threshold=controls.slider(state, state.show, label),
            flips=[
                (name, controls.calls("flip", i) | {"data_repeats": True}) if state.may_use(f"x{i}") else None
                for i, name in names.items()
            ],
            word=self._word(neuron.fires(x)) if neuron.g.yes_or_no else neuron.g.label,
        )

    def _explanation(self, neuron: Neuron, x: Array) -> Html:
        state, fires, z = self.state, bool(neuron.fires(x)), neuron.z(x)
        weighed = dot(neuron.w, x)
        shifted = weighed + neuron.b if state.show == "bias" else weighed - neuron.threshold
        if not neuron.g.yes_or_no:
            output = equation(applied(neuron.g.label, neuron.g, z), neuron.output(x), 3)
            arithmetic = [symbol("z"), " = ", equation(shifted, z, DIGITS)]
            return controls.status(state, say(SMOOTH, z=symbol("z"), output=output), arithmetic)
        sentence = say(VERDICTS[state.show, fires], word=self._word(fires))
        if state.show == "bias":
            return controls.status(state, sentence, [symbol("z"), " = ", inequality(shifted, z, 0, fires, DIGITS)])
        return controls.status(state, sentence, threshold_text(neuron, x))

    def _truth_table(self, neuron: Neuron, x: Array) -> Html:
        results = zip(
            CASES.tolist(), neuron.weighted_sum(CASES), neuron.output(CASES), neuron.fires(CASES), strict=True
        )
        rows = []
        for case, total, output, fires in results:
            bits, cells, sets_inputs = _inputs_of_row(*case)
            current = case == x.tolist()
            shown = f"{'●' if fires else '○'} {self._word(fires)}" if neuron.g.yes_or_no else number(output, 3)
            label = ROW.format(bits=bits, output=shown)
            choice = h("button", shown, type="button", aria_label=label, aria_pressed=aria(current))
            summed = number(total, telling_digits(total, neuron.threshold, DIGITS))
            rows.append(h("tr.current" if current else "tr", cells, h("td", summed), h("td", choice), **sets_inputs))
        return table("table.truth.result", HEADS, rows, CAPTION, data_control="table")
