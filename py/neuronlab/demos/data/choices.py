"""What the user chooses. The table decides what is on offer, and each table keeps its own choices."""

from collections.abc import Iterable
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

from neuronlab.core.rules import RULES
from neuronlab.demos.data import words
from neuronlab.demos.data.own_table import OwnTable
from neuronlab.demos.data.source import Source, built_in
from neuronlab.tables.columns import Column
from neuronlab.tables.work import listed
from neuronlab.ui.fields import Choice, Count, Refused, Text
from neuronlab.ui.state import PUNCTUATION, action, one_change, shorten

OWN = "own"
OWN_SHELF = f"table={OWN}"
CHOICES = ("target", "predict", "first", "second", "inputs")


class Name(Text):
    """A column or class: its name in a built-in table, and its number, from 1, in your own."""

    __slots__ = ()

    def parse(self, text: str) -> str:
        return super().parse(text).strip().lower().rstrip(PUNCTUATION)


class Names(Name):
    """Columns, with commas between them: names in a built-in table, and numbers, from 1, in your own."""

    __slots__ = ()


class Choices(OwnTable):
    kept_on_reset = ("view", "table")
    kept_for_each: ClassVar[dict[str, tuple[str, ...]]] = {"table": CHOICES}

    view = Choice("results", {"results": "Results", "table": "Table"}, label="Show")
    table = Choice("penguins", {"penguins": "penguins", "iris": "iris", OWN: "your own"}, label="Data")
    target = Name("", 100, label="Predict")
    predict = Choice("classes", {"classes": "two classes", "number": "a number"}, label="As")
    first = Name("", 100, label="Silent for")
    second = Name("", 100, label="Fires for")
    inputs = Names("", 100_000, label="Inputs")
    rule = Choice("logistic", {name: name for name in RULES}, label="Rule")
    seed = Count(0, 0, 99, label="Split number")

    @property
    def source(self) -> Source | None:
        return self.own if self.table == OWN else built_in(self.table)

    @property
    def target_column(self) -> Column | None:
        return self.source.targets.get(self.target) if self.source else None

    @property
    def input_keys(self) -> list[str]:
        return [key for key in dict.fromkeys(self.inputs.split(",")) if key]

    def default(self, name: str) -> Any:
        if self.source and name == "target":
            return self.source.likely_target
        if self.source and self.target_column and name in CHOICES:
            return self.source.defaults(self.target_column)[name]
        return super().default(name)

    def _unknown(self, name: str, value: str) -> str:
        """Why the table does not offer this value. Empty if it does."""
        source, target = self.source, self.target_column
        if source is None or value == self.default(name):
            return ""
        if name == "target":
            offered, wanted = list(source.targets), [value]
        elif name == "inputs":
            offered, wanted = list(source.columns), [key for key in value.split(",") if key]
        elif name in ("first", "second") and target:
            offered, wanted = list(source.classes(target)), [value] if value else []
        else:
            return ""
        if set(wanted) <= set(offered):
            return ""
        return words.NOT_OFFERED.format(choices=listed(offered)) if offered else words.NONE_OFFERED

    def _restore(self, names: Iterable[str]) -> None:
        for name in names:
            setattr(self, name, self.default(name))

    def drop_unknown(self, settings: str) -> list[str]:
        """Puts back to its default each choice that the table does not offer, and those that followed from it."""
        problems = []
        for place, name in enumerate(CHOICES):
            if reason := self._unknown(name, text := getattr(self, name)):
                problems.append(words.LEFT_OUT_OF_LINK.format(name=name, text=shorten(text), reason=reason))
                self._restore([name, *(later for later in CHOICES[place:] if f"{later}=" not in settings)])
        return problems

    @one_change
    def set_field(self, name: str, text: str) -> None:
        if reason := self._unknown(name, text.strip().lower()):
            raise Refused(words.CANNOT_BE.format(label=self.fields()[name].label, text=shorten(text), reason=reason))
        if text and (name, text) in (("first", self.second), ("second", self.first)):
            # Choosing the other class swaps the two.
            self.first, self.second = self.second, self.first
            self.changed(name)
        super().set_field(name, text)

    def put_aside(self, shelf: str, names: Iterable[str]) -> None:
        """With no table there are no defaults to compare with, so what was put aside for it stays."""
        if self.source:
            super().put_aside(shelf, names)

    @one_change
    def load(self, link: str) -> list[str]:
        problems = super().load(link) + self.drop_unknown(link)
        if self.source is None:
            # The link's choices wait for their table.
            waiting = parse_qsl(f"{self.memo.get(OWN_SHELF, '')}&{link}", keep_blank_values=True)
            if choices := {name: text for name, text in waiting if name in CHOICES}:
                self.memo[OWN_SHELF] = urlencode(choices, safe=",")
        return problems

    def changed(self, name: str) -> None:
        if name == "table":
            self.drop_unknown(self.memo.get(self.shelf(name), ""))
        if name == "target":
            self._restore(CHOICES[1:])

    @action
    def use(self, key: str, on: str) -> None:
        if self.source:
            chosen = set(self.input_keys) | {key} if on == "1" else set(self.input_keys) - {key}
            self.set_field("inputs", ",".join(other for other in self.source.columns if other in chosen))
