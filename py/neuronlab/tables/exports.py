"""What the user takes away: weights, predictions, and a script that trains the same neuron."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

import numpy as np

from neuronlab.core.activations import TIE, sigmoid, step
from neuronlab.core.rules import REGRESSION, RULES
from neuronlab.tables.task import Task
from neuronlab.tables.work import SPELL, Work
from neuronlab.training.fitting import BATCH, RECENCY, Fit

_SCRIPT = '''\
"""Trains the same neuron as Neuron Lab did, on the rows at the end of this file. It needs only NumPy."""

import numpy as np

INPUTS = {inputs!a}
TARGET = {target!a}
CLASSES = {classes!a}  # {classes_mean}
TRAINING_ROWS = {training_rows}  # the rest are held out
ETA, DECAY, PASSES = {eta!r}, {decay!r}, {passes}


def main():
    table = np.loadtxt(ROWS.splitlines(), delimiter=",")
    training, heldout = table[:TRAINING_ROWS], table[TRAINING_ROWS:]
    X, y = training[:, :-1], training[:, -1]

    # Scale by the training rows alone. The bias is the weight of a last input that is always 1.
    varies = np.ptp(X, axis=0) > 0
    mean, spread = np.where(varies, X.mean(axis=0), X[0]), np.where(varies, X.std(axis=0), 1)
    inputs = np.column_stack([(X - mean) / spread, np.ones(len(X))])
    targets = {targets}

    weights, average = np.zeros(inputs.shape[1]), np.zeros(inputs.shape[1])
    for k, start in enumerate(list(range(0, len(X), {batch})) * PASSES):
        for x, target in zip(inputs[start : start + {batch}], targets[start : start + {batch}]):
            z = weights.dot(x)
            weights[:-1] *= 1 - ETA * DECAY
            error = {error}
            weights += ETA * error * x
        average += (weights - average) * {recency} / (k + {recency})  # A running mean is steadier than the last step.

    w = average[:-1] / spread  # Back to the table's own units.
    b = average[-1] - w @ mean{centre}
    z, y = heldout[:, :-1] @ w + b, heldout[:, -1]
    for name, weight in zip(INPUTS, w):
        print(f"weight of {{name!a}}: {{weight:.10g}}")
    print(f"bias: {{b:.10g}}")
    print(f"held-out {score_name}: {{{score}:.10g}}")


# The inputs and then the target, with the rows already shuffled.
ROWS = """\\
'''
_SCRIPT_END = '"""\n\nif __name__ == "__main__":\n    main()\n'
_PLUS_OR_MINUS = "2 * y - 1"
_TARGETS_AND_ERROR = {
    RULES["perceptron"]: (_PLUS_OR_MINUS, "target if target * z <= 1e-09 else 0"),
    RULES["delta"]: (_PLUS_OR_MINUS, "target - z"),
    RULES["logistic"]: ("y", "target - np.exp(-np.logaddexp(0, -z))  # target - sigmoid(z)"),
    REGRESSION: ("y - y.mean()", "target - z"),
}


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if re.fullmatch(r"[-+]?\d+(\.\d+)?", cell):
        return cell
    # Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
    parts = cell.split(";")
    return ";".join("'" * bool(re.match(r'[\s"]*[-=+@]', unicodedata.normalize("NFKC", p))) + p for p in parts)


def _csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def _spells(count: int, width: int) -> Iterator[slice]:
    size = max(1, SPELL // width)
    return (slice(start, start + size) for start in range(0, count, size))


def weights_csv(task: Task, fit: Fit) -> str:
    columns = (fit.neuron.w, fit.scaling.mean, fit.scaling.spread, fit.effects)
    rows = zip(map(as_text, task.inputs), *(column.tolist() for column in columns), strict=True)
    header = ["input", "weight", "training mean", "training standard deviation", "weight per standard deviation"]
    # The byte-order mark tells Excel that this is UTF-8.
    return "\ufeff" + _csv([header, *rows, ["(bias)", fit.neuron.b, "", "", ""]])


def predictions_csv(task: Task, fit: Fit) -> Work[str]:
    held = np.zeros(len(task.y), dtype=int)
    held[fit.heldout_rows] = 1
    columns = [("line", task.lines), ("set", np.array(["training", "held out"], dtype=object)[held])]
    columns += zip(task.inputs, task.X.T, strict=True)
    if task.classes:
        names = np.array([as_text(name) for name in task.classes], dtype=object)
        columns += [(task.target, names[task.y.astype(int)]), ("predicted", names[step(fit.z).astype(int)])]
        columns += [("z", fit.z)]
        if fit.recipe.rule is RULES["logistic"]:
            columns += [(f"probability of {task.classes[1]}", sigmoid(fit.z))]
    else:
        columns += [(task.target, task.y), ("predicted", fit.z)]
    parts = ["\ufeff", _csv([[as_text(name) for name, _ in columns]])]
    for rows in _spells(len(task.y), len(columns)):
        parts.append(_csv(zip(*(values[rows].tolist() for _, values in columns), strict=True)))
        yield rows.start / len(task.y)
    return "".join(parts)


def script(task: Task, fit: Fit) -> Work[str]:
    targets, error = _TARGETS_AND_ERROR[fit.recipe.rule]
    head = _SCRIPT.format(
        inputs=task.inputs,
        target=task.target,
        classes=list(task.classes),
        classes_mean="stored as 0 and 1" if task.classes else "the target is a number",
        training_rows=len(fit.training_rows),
        eta=fit.recipe.eta,
        decay=fit.recipe.decay,
        passes=fit.recipe.passes,
        batch=BATCH,
        recency=RECENCY,
        targets=targets,
        error=error,
        centre="" if task.classes else " + y.mean()",
        score_name="accuracy" if task.classes else "R squared",
        score=f"np.mean((z >= {-TIE}) == y)" if task.classes else "1 - np.mean((y - z) ** 2) / y.var()",
    )
    order, parts = np.concatenate([fit.training_rows, fit.heldout_rows]), [head]
    for rows in _spells(len(order), len(task.inputs)):
        table = np.column_stack([task.X[order[rows]], task.y[order[rows]]])
        parts.append("".join(",".join(map(repr, row)) + "\n" for row in table.tolist()))
        yield rows.start / len(order)
    return "".join([*parts, _SCRIPT_END])
