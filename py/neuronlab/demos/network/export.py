"""What the student takes away: the weights, and a script that holds the network and can train it further."""

import numpy as np

from neuronlab.core.activations import ACTIVATIONS, TIE
from neuronlab.core.arrays import Array
from neuronlab.demos.network import words
from neuronlab.demos.network.experiment import Experiment, Snapshot
from neuronlab.demos.network.wiring import Block
from neuronlab.maths.datasets import Points
from neuronlab.ui.fields import Refused

SCRIPT = '''\
"""The network that Neuron Lab showed after {steps:,} steps. It needs only NumPy.

`python network.py` prints the page's scores. `python network.py 100` first trains for 100 more passes.
"""

{imports}

import numpy as np

ETA, BATCH, DECAY = {eta}, {batch}, {decay}


def g(z):
    """{label}"""
    return {value}


def slope(z):
    return {slope}


def forward(X):
    """Each layer's sums z. The signals a are X, and then each layer's outputs."""
    z, a = [], [X]
    for w, b, on in LAYERS:
        z.append(a[-1] @ w.T + b)
        a.append(g(z[-1]) * on)
    a[-1] = {output}
    return z, a


def step(X, y):
    """Backpropagation: every weight moves by eta x error x input, averaged over the batch."""
    z, a = forward(X)
    errors = [y - a[-1]]
    for k in range(len(LAYERS) - 1, 0, -1):
        w, on = LAYERS[k][0], LAYERS[k - 1][2]
        errors.insert(0, (errors[0] @ w) * slope(z[k - 1]) * on)
    for (w, b, on), error, inputs in zip(LAYERS, errors, a):
        w += ETA * (error.T @ inputs / len(X) - DECAY * w)
        b += ETA * error.mean(axis=0)


def train(passes):
    chance = np.random.default_rng(0)
    for _ in range(passes):
        rows = chance.permutation(TRAINING)
        for start in range(0, len(rows), BATCH):
            batch = rows[start : start + BATCH]
            step(batch[:, :-1], batch[:, -1:])


def report(name, rows):
    z, y = forward(rows[:, :-1])[0][-1][:, 0], rows[:, -1]
{report}

# For each layer: a row of weights for each neuron, their biases, and 1 for each neuron that is switched on.
LAYERS = [
{layers}]

# A row for each example: its inputs, and then its target.{scaling}
TRAINING = {training}
HELD_OUT = {held_out}

if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
    report("training", TRAINING)
    if len(HELD_OUT):
        report("held-out", HELD_OUT)
'''
FOR_CLASSES = {
    "output": "np.exp(-np.logaddexp(0, -z[-1]))  # The output is a sigmoid, 1 / (1 + e^-z).",
    "report": f"""\
    print(f"{{name}} loss: {{np.mean(np.logaddexp(0, z) - y * z):.10g}}")
    print(f"{{name}} accuracy: {{100 * np.mean((z >= -{TIE}) == y):.10g}}%")
""",
}
FOR_A_NUMBER = {
    "output": "z[-1]  # The output is linear.",
    "report": """\
    print(f"{name} loss: {np.mean((y - z) ** 2) / 2:.10g}")
    print(f"{name} R squared: {1 - np.mean((y - z) ** 2) / y.var() if np.ptp(y) else 0:.10g}")
""",
}
SCALING = "\n# Each column is the table's own, less {mean}, divided by {spread}."


def _array(values: Array, indent: str = "") -> str:
    if values.ndim == 1:
        return f"np.array({values.tolist()})"
    return "np.array([\n" + "".join(f"{indent}    {row},\n" for row in values.tolist()) + f"{indent}])"


def _rows(points: Points) -> str:
    return _array(np.column_stack(points))


def script(experiment: Experiment, now: Snapshot) -> str:
    settings, examples = experiment.settings, experiment.examples
    g, scaling = ACTIVATIONS[settings.g], examples.scaling
    if g.code is None:
        raise Refused(words.NO_CODE.format(g=g.label))
    layers = ("".join(f"        {_array(part, ' ' * 8)},\n" for part in block) for block in now.blocks)
    return SCRIPT.format(
        **settings._asdict() | {"layers": "".join(f"    (\n{parts}    ),\n" for parts in layers)},
        **(FOR_CLASSES if examples.has_classes else FOR_A_NUMBER),
        steps=now.steps,
        imports="import math\nimport sys" if "math." in g.code[0] else "import sys",
        label=g.label,
        value=g.code[0],
        slope=g.code[1],
        scaling=SCALING.format(mean=scaling.mean.tolist(), spread=scaling.spread.tolist()) if scaling else "",
        training=_rows(examples.training),
        held_out=_rows(examples.held_out),
    )


def _named_layers(now: Snapshot) -> dict[str, Block]:
    """A table's scaling is written as linear neurons, so that the weights work on its own numbers."""
    layers, scaling = {str(layer): block for layer, block in enumerate(now.blocks, 1)}, now.examples.scaling
    if not scaling:
        return layers
    mean, spread = scaling.mean, scaling.spread
    layers = {"scale inputs": Block(np.diag(1 / spread[:2]), -mean[:2] / spread[:2], np.ones(2)), **layers}
    if not now.examples.has_classes:
        layers["scale output"] = Block(np.diag(spread[2:]), mean[2:], np.ones(1))
    return layers


def weights_csv(experiment: Experiment, now: Snapshot) -> str:
    """A row for each neuron. The last one is the output."""
    widest = max(experiment.wiring.sizes[:-1])
    rows = [["layer", "neuron", "on", "bias", *(f"w{place + 1}" for place in range(widest))]]
    for layer, block in _named_layers(now).items():
        for neuron, (w, b, on) in enumerate(zip(*(part.tolist() for part in block), strict=True), 1):
            rows.append([*map(str, (layer, neuron, int(on), b, *w)), *[""] * (widest - len(w))])
    return "".join(",".join(row) + "\r\n" for row in rows)
