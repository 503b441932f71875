"""A table that has been read, and the choices that it offers."""

from dataclasses import dataclass, field
from functools import cache, cached_property

from neuronlab.maths import bundled
from neuronlab.tables import task
from neuronlab.tables.columns import Column
from neuronlab.tables.reading import Options, Table, read
from neuronlab.tables.work import finish

# For each built-in table's species: two that overlap a little, and two inputs, so that there is a boundary to see.
OPENINGS = {
    "penguins": {"first": "adelie", "second": "chinstrap", "inputs": "bill_length_mm,bill_depth_mm"},
    "iris": {"first": "versicolor", "second": "virginica", "inputs": "petal_length_cm,petal_width_cm"},
}


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    options: Options
    is_typed: bool = False


@dataclass(eq=False)
class Source:
    """Choices go into the link, so those of a user's own table are known by number and never by name."""

    name: str
    table: Table
    file: File | None = None
    _defaults: dict[Column, dict[str, str]] = field(default_factory=dict)

    def key(self, column: Column) -> str:
        return str(column.position) if self.file else column.name

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {self.key(column): column for column in self.table.columns}

    @cached_property
    def targets(self) -> dict[str, Column]:
        return {self.key(column): column for column in task.possible_targets(self.table)}

    @cached_property
    def likely_target(self) -> str:
        return self.key(task.likely_target(self.table)) if self.targets else ""

    def classes(self, target: Column) -> dict[str, str]:
        names = target.labels.names if target.labels else []
        return {str(place) if self.file else name.lower(): name for place, name in enumerate(names, 1)}

    def defaults(self, target: Column) -> dict[str, str]:
        if target not in self._defaults:
            self._defaults[target] = self._work_out_defaults(target)
        return self._defaults[target]

    def _work_out_defaults(self, target: Column) -> dict[str, str]:
        """With more than two classes, the user is asked which."""
        classes = list(self.classes(target))
        first, second = classes if len(classes) == 2 else ("", "")
        return {
            "predict": "classes" if task.holds_classes(target) else "number",
            "first": first,
            "second": second,
            "inputs": ",".join(map(self.key, task.default_inputs(self.table, target))),
            **(OPENINGS[self.name] if not self.file and target.name == "species" else {}),
        }


@cache
def built_in(name: str) -> Source:
    options = Options(separator="comma", header=1, encoding="utf_8")
    return Source(name, finish(read(bundled.path(f"{name}.csv").read_bytes(), options)))
