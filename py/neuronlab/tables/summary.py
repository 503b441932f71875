"""Fit a whole file in one go, and sum up the result for the command line."""

from collections.abc import Sequence
from typing import Any

from neuronlab.core.scores import confusion
from neuronlab.tables import task as tasks
from neuronlab.tables.columns import Column
from neuronlab.tables.reading import Table
from neuronlab.tables.work import TableError, finish, quoted
from neuronlab.training.fitting import shuffled_baseline


def _left_out(reason: str, lines: list[int]) -> dict[str, object]:
    return {"reason": reason, "count": len(lines), "lines": [] if reason == tasks.OTHER_CLASS else lines[:100]}


def _find_inputs(table: Table, wanted: Sequence[str]) -> list[Column]:
    """Each may also be a list with commas."""
    found = []
    for text in wanted:
        try:
            found.append(tasks.find_column(table, text))
        except TableError:
            found += [tasks.find_column(table, part) for part in text.split(",") if part.strip()]
    return list(dict.fromkeys(found))


def summary(
    table: Table,
    target: str = "",
    classes: Sequence[str] = (),
    inputs: Sequence[str] = (),
    rule: str = "",
    seed: int = 0,
) -> dict[str, Any]:
    column = tasks.find_column(table, target) if target else tasks.likely_target(table, classes)
    notes = [] if target else [f"No target was named, so {quoted(column.name)} is predicted."]
    used = _find_inputs(table, inputs) if inputs else tasks.default_inputs(table, column)
    may_be_number = not classes and column.values is not None and not (column.labels and len(column.labels.names) == 2)
    is_number = may_be_number and (rule == "delta" if rule else not tasks.holds_classes(column))
    if is_number:
        notes.append(f"{quoted(column.name)} is predicted as a number, so the scores are R squared.")
    task = finish(tasks.make_task(table, column, used, None if is_number else classes))
    rule = "delta" if is_number else rule or "logistic"
    result = finish(task.fit(rule, seed))
    shuffled, held = finish(shuffled_baseline(result, seed)), result.trial.heldout_rows
    return {
        "rows": len(task.y),
        "skipped": task.skipped,
        "target": task.target,
        "inputs": task.inputs,
        "classes": task.counts,
        "rule": rule,
        "weights": result.neuron.w.tolist(),
        "bias": result.neuron.b,
        "heldout": result.heldout,
        "training": result.training_score,
        "converged": result.settled,
        "baselines": {"majority" if task.classes else "mean": result.majority, "shuffled": shuffled},
        "confusion": confusion(task.y[held], result.z[held]).tolist() if task.classes else None,
        "left_out": [_left_out(reason, lines) for reason, lines in task.left_out.items()],
        "unused_columns": task.unused,
        "notes": table.notes + notes + task.notes + result.cautions,
    }
