"""Two inputs and a target from the student's table. A link knows columns and classes by number, never by name."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from neuronlab.demos.network import words
from neuronlab.demos.network.examples import MOST_ROWS, Examples, of_table
from neuronlab.tables import task
from neuronlab.tables.columns import Column
from neuronlab.tables.reading import Table
from neuronlab.tables.work import TableError, finish

FIELDS = ("target", "across", "up", "first", "second")
FEWEST_ROWS = 10

type Options = dict[str, str]


@dataclass(frozen=True, eq=False)
class OwnTable:
    # Of the upload that it was read from.
    id: str
    table: Table


class Choice(NamedTuple):
    """The options of each field that applies, the one in use, and what comes of them."""

    options: dict[str, Options]
    chosen: dict[str, str]
    examples: Examples | None
    # What was left out, or why there are no examples.
    note: str

    def name(self, field: str) -> str:
        return self.options[field][self.chosen[field]]


def _numbered(columns: list[Column]) -> Options:
    return {str(column.position): column.name for column in columns}


def choose(own: OwnTable, wanted: tuple[str, ...], seed: int) -> Choice:
    """`wanted` has a value for each of the FIELDS. One that the table does not offer gives way to one that it does."""
    table = own.table
    options: dict[str, Options] = {}
    chosen: dict[str, str] = {}

    def pick(field: str, offered: Options, unlike: str = "", usual: str = "") -> str:
        options[field] = {key: name for key, name in offered.items() if key != chosen.get(unlike)}
        keys = (wanted[FIELDS.index(field)], usual, *options[field])
        chosen[field] = next(key for key in keys if key in options[field])
        return chosen[field]

    columns = {str(column.position): column for column in table.columns}
    try:
        likely = str(task.likely_target(table).position)
        target = columns[pick("target", _numbered(task.possible_targets(table)), usual=likely)]
        numbers = [column for column in task.possible_inputs(table, target) if column.values is not None]
        if len(numbers) < 2:
            raise TableError(words.TWO_INPUTS)
        offered = _numbered(sorted(numbers, key=lambda column: bool(task.why_not_input(column))))
        inputs = [columns[pick("across", offered)], columns[pick("up", offered, unlike="across")]]
        classes = None
        if task.holds_classes(target) and target.labels and len(target.labels.names) > 1:
            names = {str(place): name for place, name in enumerate(target.labels.names, 1)}
            classes = [names[pick("first", names)], names[pick("second", names, unlike="first")]]
        made = finish(task.make_task(table, target, inputs, classes))
        whole = ~np.isnan(made.X).any(axis=1)
        if whole.sum() < FEWEST_ROWS:
            raise TableError(words.FEW_ROWS.format(fewest=FEWEST_ROWS, count=whole.sum()))
    except TableError as error:
        return Choice(options, chosen, None, str(error))
    note = words.ROWS_USED if whole.sum() <= MOST_ROWS else words.ROWS_SAMPLED
    note = note.format(count=whole.sum(), most=MOST_ROWS, skipped=made.skipped + (~whole).sum())
    return Choice(
        options, chosen, of_table(made.X[whole], made.y[whole], bool(classes), seed), " ".join([note, *made.notes])
    )
