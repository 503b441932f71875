"""From a table and the user's choices to inputs X and targets y."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from neuronlab.core.arrays import Array
from neuronlab.core.learning import DivergedError
from neuronlab.core.rules import REGRESSION, RULES
from neuronlab.tables.cells import folded, label_key, tidy
from neuronlab.tables.columns import MOST_LABELS, Column, Labels, name_words
from neuronlab.tables.layout import NO_NUMBERS, TOO_FEW, TOO_MANY
from neuronlab.tables.reading import Table
from neuronlab.tables.work import LIMITS, TableError, Work, listed, quoted
from neuronlab.training.fitting import Fit, fit

OTHER_CLASS, NOT_CHOSEN = "another class", "not chosen"
_FEWEST = 6  # rows, to predict a number
# Where gaps would cost more than this share of the rows, they are filled instead.
_MOST_LOST = 0.2
# Up to this many different whole numbers are more likely codes for classes than amounts.
_MOST_CODES = 5
_GAP_CODES = {-99, -999, -9999, 99, 999, 9999, 99999}
_CLASS_NAME = re.compile(r"class(es)?|labels?|species|diagnosis|category|variety")
_TARGET_NAME = re.compile(rf"{_CLASS_NAME.pattern}|target|outcome")


@dataclass(frozen=True)
class Task:
    target: str
    classes: tuple[str, ...]  # the names of labels 0 and 1; empty where the target is a number
    inputs: list[str]  # a name for each column of X
    X: Array  # NaN where a gap is to be filled
    y: Array
    lines: Array
    left_out: dict[str, list[int]]  # every line that is not used, by reason
    skipped: int  # how many of those are rows with a gap or the wrong number of cells
    unused: dict[str, str]  # every column that is not used, and why
    notes: list[str]

    @property
    def counts(self) -> dict[str, int]:
        return {name: int(np.sum(self.y == label)) for label, name in enumerate(self.classes)}

    def fit(self, rule: str, seed: int) -> Work[Fit]:
        try:
            return (yield from fit(self.X, self.y, RULES[rule] if self.classes else REGRESSION, seed, not self.classes))
        except DivergedError as error:
            raise TableError(str(error)) from None


def find_column(table: Table, wanted: str) -> Column:
    """By name, however it is typed, or else by its place in the file."""
    for spelling in (folded, name_words):
        key = spelling(wanted)
        found = [column for column in table.columns if key and spelling(column.name) == key]
        if len(found) == 1:
            return found[0]
    for column in table.columns:
        if str(column.position) == wanted.strip():
            return column
    names = listed([quoted(column.name) for column in table.columns], 20)
    raise TableError(f"There is no column {quoted(wanted)}. The columns are {names}.")


def possible_targets(table: Table) -> list[Column]:
    return [c for c in table.columns if c.kind in ("number", "ID") or (c.kind == "text" and c.labels)]


def likely_target(table: Table, classes: Sequence[str] = ()) -> Column:
    """The column that holds these classes or is named like a target; else one at the table's edge."""
    columns = possible_targets(table)
    if not columns:
        raise TableError("No column can be predicted: none holds numbers that vary, or a few classes.")
    keys = {label_key(name) or folded(name) for name in classes}
    columns = [c for c in columns if c.labels and keys and keys <= set(c.labels.keys)] or columns
    columns = [c for c in columns if c.kind != "ID" and c.is_gap().mean() < 0.5] or columns
    named = [c for c in columns if _TARGET_NAME.fullmatch(name_words(c.name))]
    first = next((c for c in table.columns if c.kind != "ID"), None)
    at_edge = [c for c in columns[::-1] if c is columns[-1] or c is first]
    labelled = [c for c in at_edge if c.labels and c.has_classes and (c.kind == "text" or len(c.labels.names) == 2)]
    return (named[::-1] + labelled + columns[::-1])[0]


def holds_classes(column: Column) -> bool:
    if column.values is None or column.labels is None:
        return column.values is None
    whole = all(key.lstrip("-").isdigit() for key in column.labels.keys)
    count = len(column.labels.names)
    return count == 2 or (whole and (count <= _MOST_CODES or bool(_CLASS_NAME.fullmatch(name_words(column.name)))))


def why_not_input(column: Column) -> str:
    """Empty for a column that is an input by default."""
    if column.kind == "number":
        return "mostly gaps" if column.is_gap().mean() > 0.5 else ""
    return {"ID": "looks like an ID", "constant": "never changes", "empty": "is empty", "text": "text"}[column.kind]


def possible_inputs(table: Table, target: Column) -> list[Column]:
    return [c for c in table.columns if c is not target and c.kind != "empty" and (c.values is not None or c.labels)]


def default_inputs(table: Table, target: Column) -> list[Column]:
    others = possible_inputs(table, target)
    return [c for c in others if not why_not_input(c)] or [c for c in others if c.kind == "text" and c.has_classes]


def _labels_of(column: Column) -> Labels:
    if column.labels is None:
        raise TableError(f"{quoted(column.name)} has more than {MOST_LABELS} different values, too many for classes.")
    return column.labels


def class_codes(target: Column, classes: Sequence[str]) -> list[int]:
    """Which of the target's labels are meant. One word of a label will do, if no other has it."""
    labels = _labels_of(target)
    choices = listed([f"{quoted(name)} ({np.sum(labels.codes == i):,})" for i, name in enumerate(labels.names)])
    if not classes:
        if len(labels.names) == 2:
            return [0, 1]
        advice = "Choose two." if target.values is None else "Choose two, or the delta rule to predict it as a number."
        raise TableError(f"{quoted(target.name)} has {len(labels.names)} classes: {choices}. {advice}")
    codes = []
    for name in classes:
        key = label_key(name) or folded(name)
        found = [i for i, other in enumerate(labels.keys) if key == other or tidy(name) == labels.names[i]]
        if not found and target.values is None:
            found = [i for i, other in enumerate(labels.keys) if key in re.findall(r"\w+", other)]
        if len(found) != 1:
            raise TableError(f"{quoted(target.name)} has no class {quoted(name)}. Its classes are {choices}.")
        codes += found
    if codes[0] == codes[1]:
        raise TableError("The two classes are the same. Choose two different ones.")
    return codes


def _as_inputs(column: Column, used: Array) -> dict[str, Array]:
    """Numbers as they are; text as a 0-or-1 input for each label after the first."""
    if column.values is not None:
        return {column.name: column.values[used]}
    labels = _labels_of(column)
    codes = labels.codes[used]
    present = np.flatnonzero(np.bincount(codes[codes >= 0])).tolist()
    gaps = np.where(codes < 0, np.nan, 0)
    return {f"{column.name} = {labels.names[code]}": gaps + (codes == code) for code in present[1:] or present}


def _gap_reason(column: Column, row: int) -> str:
    cell = next(islice(column.cells(), row, None))
    if label_key(cell):
        return f"no usable number in {quoted(column.name)}, such as {quoted(cell)}"
    return f"a gap in {quoted(column.name)}"


def _doubts(column: Column, used: Array) -> Iterator[str]:
    """What only the user can know about a column that is used."""
    name = quoted(column.name)
    if column.values is None:
        if respelled := _labels_of(column).respelled:
            yield f"In {name}, labels that differ only in spelling are joined: {listed([*map(quoted, respelled)])}."
    elif (values := column.values[used & ~column.is_gap()]).size:
        for code in {values.min(), values.max()} & _GAP_CODES:
            if (rest := values[values != code]).size and 0 < np.ptp(rest) < np.ptp(values) / 2:
                yield f"In {name}, {code:g} is used as a number. If it means “missing”, empty those cells."
        if column.mixes_signs():
            yield f"In {name}, the numbers differ in signs such as % or $. They are used as written, so 12% is 12."
        if values[0] in (0, 1) and len(values) > 5 and (np.diff(values) == 1).all():
            yield f"{name} rises by 1 with each row. If it only numbers the rows, leave it out."


def _check_choices(table: Table, target: Column, inputs: Sequence[Column]) -> None:
    if target.kind in ("constant", "empty"):
        raise TableError(f"{quoted(target.name)} never changes, so there is nothing to predict.")
    if not inputs:
        others = [] if default_inputs(table, target) else [c for c in table.columns if c is not target]
        causes = listed([f"{quoted(c.name)} ({why_not_input(c)})" for c in others])
        causes = causes and f" Left out by default: {causes}."
        raise TableError(f"There is no input. Choose at least one column besides the target.{causes}")
    for column in inputs:
        if column is target:
            raise TableError(f"{quoted(target.name)} is the target, so it cannot also be an input.")
        if column.values is None and column.labels is None:
            example = quoted(next(cell for cell in column.cells() if label_key(cell)))
            raise TableError(f"{quoted(column.name)} cannot be an input: it holds text such as {example}.")


def _check_enough(task: Task) -> None:
    gaps = max(task.left_out, key=lambda reason: len(task.left_out[reason]) * (reason != OTHER_CLASS), default="")
    cause = f" The commonest reason to skip a row was {gaps}." if task.skipped else ""
    for name, count in task.counts.items():
        if count < 2:
            raise TableError(f"Each class needs 2 usable rows or more, but {quoted(name)} has {count}.{cause}")
    if not task.classes and len(task.y) < _FEWEST:
        raise TableError(f"Predicting a number needs {_FEWEST} usable rows, but the table has {len(task.y)}.{cause}")
    if np.ptp(task.y) == 0:
        raise TableError(f"{quoted(task.target)} never changes in the usable rows.{cause}")


def make_task(table: Table, target: Column, inputs: Sequence[Column], classes: Sequence[str] | None) -> Work[Task]:
    """With `classes` None the target is a number; with none named, it must have just two."""
    _check_choices(table, target, inputs)
    left_out, notes = dict(table.left_out), []
    used: Array = np.ones(len(table.lines), dtype=bool)
    names: tuple[str, ...] = ()
    if classes is None:
        if target.values is None:
            raise TableError(f"{quoted(target.name)} holds text, so it cannot be predicted as a number.")
        y = target.values
    else:
        labels, codes = _labels_of(target), class_codes(target, classes)
        names, y = tuple(labels.names[code] for code in codes), (labels.codes == codes[1]) * 1.0
        used = (labels.codes == codes[0]) | (labels.codes == codes[1]) | (labels.codes < 0)
        if not used.all():
            left_out[OTHER_CLASS] = table.lines[~used].tolist()
    skipped = sum(len(left_out.get(reason, ())) for reason in (TOO_FEW, TOO_MANY, NO_NUMBERS)) + int(used.sum())
    gaps = {target: _labels_of(target).codes < 0 if names else target.is_gap()} | {c: c.is_gap() for c in inputs}
    known, holes = used & ~gaps[target], np.array([gaps[column] for column in inputs])
    if np.sum(known & holes.any(axis=0)) > _MOST_LOST * known.sum():
        # Only a row with no input at all is then skipped.
        empty = holes.all(axis=0)
        if filled := [quoted(column.name) for column in inputs if (gaps[column] & known & ~empty).any()]:
            notes.append(f"Gaps are too many to skip, so they are filled with the training mean in {listed(filled)}.")
        gaps |= dict.fromkeys(inputs, empty)
    for column, is_gap in gaps.items():
        if (lost := used & is_gap).any():
            left_out[_gap_reason(column, int(lost.argmax()))] = table.lines[lost].tolist()
            used &= ~lost
    made: dict[str, Array] = {}
    if not names or target.values is None:
        notes += _doubts(target, used)
    for column in inputs:
        notes += _doubts(column, used)
        made |= _as_inputs(column, used)
        if len(made) * int(used.sum()) > LIMITS["cells"]:
            raise TableError(f"An input for each label makes over {LIMITS['cells']:,} cells. Use fewer columns.")
        yield 0.0
    X, skipped = np.array(list(made.values()), dtype=float).T, skipped - int(used.sum())
    unused = {c.name: why_not_input(c) or NOT_CHOSEN for c in table.columns if c not in gaps}
    task = Task(target.name, names, list(made), X, y[used], table.lines[used], left_out, skipped, unused, notes)
    _check_enough(task)
    return task
