"""What the user takes away: weights, predictions, and a script that trains the same neuron."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

import numpy as np

from neuronlab.core.activations import SIGMOID, TIE, step
from neuronlab.tables.task import Task
from neuronlab.tables.work import SPELL, Work
from neuronlab.training.as_code import training_code
from neuronlab.training.fitting import Fit

_SCRIPT = '''\
"""Trains the same neuron as Neuron Lab did, on the rows at the end of this file. It needs only NumPy."""

from __future__ import annotations

import numpy as np

INPUTS = {inputs!a}
TARGET = {target!a}
CLASSES = {classes!a}  # stored as 0 and 1; none where the target is a number
TRAINING_ROWS = {training_rows}  # the rest are held out


def main():
    table = np.loadtxt(ROWS.splitlines(), delimiter=",")
    training, heldout = table[:TRAINING_ROWS], table[TRAINING_ROWS:]
    X, y = training[:, :-1].copy(), training[:, -1].copy()

    # Scale by the training rows alone. The bias is the weight of a last input that is always 1.
    varies = np.ptp(X, axis=0) > 0
    mean, spread = np.where(varies, X.mean(axis=0), X[0]), np.where(varies, X.std(axis=0), 1)
    y_mean, y_spread = (0, 1) if CLASSES else (y.mean(), y.std() or 1)
    inputs = np.column_stack([(X - mean) / spread, np.ones(len(X))])
    weights = train(inputs, {targets}) * y_spread

    w = weights[:-1] / spread  # Back to the table's own units.
    b = weights[-1] + y_mean - w @ mean
    z, y = heldout[:, :-1] @ w + b, heldout[:, -1]
    for name, weight in zip(INPUTS, w):
        print(f"weight of {{name!a}}: {{weight:.10g}}")
    print(f"bias: {{b:.10g}}")
    if CLASSES:
        print(f"held-out accuracy: {{np.mean((z >= {tie}) == y):.10g}}")
    else:
        print(f"held-out R squared: {{1 - np.mean((y - z) ** 2) / y.var() if np.ptp(y) else 0:.10g}}")


def train(inputs, targets):
{train}

# The inputs and then the target, with the rows already shuffled and any gaps filled.
ROWS = """\\
'''
_SCRIPT_END = '"""\n\nif __name__ == "__main__":\n    main()\n'


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if re.fullmatch(r"[-+]?\d+(\.\d+)?", cell):
        return cell
    # Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
    parts = cell.split(";")
    return ";".join("'" * bool(re.match(r'[\s"]*[-=+@]', unicodedata.normalize("NFKC", p))) + p for p in parts)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def _spells(count: int, width: int) -> Iterator[slice]:
    size = max(1, SPELL // width)
    return (slice(start, start + size) for start in range(0, count, size))


def weights_csv(task: Task, fit: Fit) -> str:
    columns = (fit.neuron.w, fit.trial.scaling.mean, np.asarray(fit.trial.scaling.spread), fit.effects)
    rows = zip(map(as_text, task.inputs), *(column.tolist() for column in columns), strict=True)
    header = ["input", "weight", "training mean", "training standard deviation", "weight per standard deviation"]
    # The byte-order mark tells Excel that this is UTF-8.
    return "\ufeff" + as_csv([header, *rows, ["(bias)", fit.neuron.b, "", "", ""]])


def predictions_csv(task: Task, fit: Fit) -> Work[str]:
    held = np.zeros(len(task.y), dtype=int)
    held[fit.trial.heldout_rows] = 1
    columns = [("line", task.lines), ("set", np.array(["training", "held out"], dtype=object)[held])]
    columns += zip(task.inputs, fit.trial.X.T, strict=True)
    if task.classes:
        names = np.array([as_text(name) for name in task.classes], dtype=object)
        columns += [(task.target, names[task.y.astype(int)]), ("predicted", names[step(fit.z).astype(int)])]
        columns += [("z", fit.z)]
        if fit.neuron.g is SIGMOID:
            columns += [(f"probability of {task.classes[1]}", SIGMOID(fit.z))]
    else:
        columns += [(task.target, task.y), ("predicted", fit.z)]
    parts = ["\ufeff", as_csv([[as_text(name) for name, _ in columns]])]
    for rows in _spells(len(task.y), len(columns)):
        parts.append(as_csv(zip(*(values[rows].tolist() for _, values in columns), strict=True)))
        yield rows.start / len(task.y)
    return "".join(parts)


def script(task: Task, fit: Fit) -> Work[str]:
    trial, (low, high) = fit.trial, fit.training.rule.recode(np.array([0.0, 1.0]))
    head = _SCRIPT.format(
        inputs=task.inputs,
        target=task.target,
        classes=list(task.classes),
        training_rows=len(trial.training_rows),
        targets=f"np.where(y == 1, {high}, {low})" if task.classes else "(y - y_mean) / y_spread",
        tie=-TIE,
        train=training_code(fit),
    )
    order, parts = np.concatenate([trial.training_rows, trial.heldout_rows]), [head]
    for rows in _spells(len(order), len(task.inputs)):
        table = np.column_stack([trial.X[order[rows]], task.y[order[rows]]])
        parts.append("".join(",".join(map(repr, row)) + "\n" for row in table.tolist()))
        yield rows.start / len(order)
    return "".join([*parts, _SCRIPT_END])
