"""The kinds of value that a State can hold. Each is a Param type that also knows how it is spelt in a link."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import param

DECIMAL = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
# Other minus signs, and what an input method or an Arabic keyboard gives for a sign or a decimal mark.
AS_ASCII = str.maketrans("−–－ー＋．。，、٫", "----+..,,.")
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+")


class Refused(ValueError):
    """Input that cannot be used. The message is shown to the user as it is."""


def typed_number(text: str) -> float | None:
    """With a point or a comma, and a hyphen, a dash or a true minus sign. None for anything else."""
    text = text.strip().translate(AS_ASCII)
    return float(text.replace(",", ".")) if DECIMAL.fullmatch(text) else None


class Field[T](param.Parameter):
    """Subclass this for a value with a spelling of its own. `parse` raises Refused with what it expected."""

    __slots__ = ()

    def parse(self, text: str) -> T:
        raise NotImplementedError

    def spell(self, value: T) -> str:
        return str(value)

    def checked(self, value: Any) -> str:
        """The spelling of a value from Python, which may be spelt already. Raises ValueError for the wrong kind."""
        self._validate(value)
        try:
            return value if isinstance(value, str) else self.spell(value)
        except (TypeError, AttributeError):
            raise ValueError(f"{self.label} cannot be {value!r}.") from None

    if TYPE_CHECKING:

        def __get__(self, owner: Any, kind: Any = None) -> T: ...
        def __set__(self, owner: Any, value: T) -> None: ...


class Number(Field[float], param.Number):
    """With `stops`, the slider visits only those values, evenly spaced: use it for a logarithmic scale."""

    __slots__ = ("stops", "unit")

    def __init__(
        self,
        default: float,
        low: float,
        high: float,
        step: float = 0.1,
        *,
        label: str,
        unit: str = "",
        stops: Sequence[float] = (),
    ) -> None:
        finest = min((stop for stop in stops if stop > 0), default=step)
        super().__init__(default, bounds=(low, high), step=finest, label=label)
        self.unit, self.stops = unit, tuple(stops)

    @property
    def low(self) -> Any:
        return self.bounds and self.bounds[0]

    @property
    def high(self) -> Any:
        return self.bounds and self.bounds[1]

    def parse(self, text: str) -> float:
        value = typed_number(text.strip().removesuffix(self.unit.strip()))
        if value is None or not self.low <= value <= self.high:
            raise Refused(f"it must be a number from {self.spell(self.low)} to {self.spell(self.high)}")
        return value

    def spell(self, value: float) -> str:
        return repr(float(value) + 0.0).removesuffix(".0")


class Count(Number, param.Integer):
    __slots__ = ()

    def __init__(self, default: int, low: int, high: int, step: int = 1, *, label: str, **more: Any) -> None:
        super().__init__(default, low, high, step, label=label, **more)

    def parse(self, text: str) -> int:
        # A whole number has no decimals, so its commas can only part thousands.
        value = super().parse(text.replace(",", "") if THOUSANDS.fullmatch(text.strip()) else text)
        if value % 1:
            raise Refused("it must be a whole number")
        return int(value)

    if TYPE_CHECKING:

        def __get__(self, owner: Any, kind: Any = None) -> int: ...


class Choice(Field[str], param.Selector):
    """`options` maps each lower-case name in a link to its label on screen."""

    __slots__ = ()

    def __init__(self, default: Any, options: Mapping[str, str], *, label: str) -> None:
        super().__init__(default=default, objects={text: name for name, text in options.items()}, label=label)

    @property
    def options(self) -> dict[str, str]:
        return {name: text for text, name in self.names.items()}

    def parse(self, text: str) -> Any:
        if text.strip().lower() not in self.options:
            raise Refused(f"it must be one of {', '.join(self.options)}")
        return text.strip().lower()


class Choices(Choice, param.ListSelector):
    """A list of any number of the options, kept in their order."""

    __slots__ = ()

    def __init__(self, default: Sequence[str], options: Mapping[str, str], *, label: str) -> None:
        super().__init__(list(default), options, label=label)

    def parse(self, text: str) -> Any:
        chosen = {Choice.parse(self, part) for part in text.split(",") if part}
        return [name for name in self.options if name in chosen]

    def spell(self, value: Sequence[str]) -> str:
        return ",".join(value)

    if TYPE_CHECKING:

        def __get__(self, owner: Any, kind: Any = None) -> Any: ...
        def __set__(self, owner: Any, value: Any) -> None: ...


class Switch(Field[bool], param.Boolean):
    __slots__ = ()

    def __init__(self, default: bool, *, label: str) -> None:
        super().__init__(default, label=label)

    def parse(self, text: str) -> bool:
        if text not in ("0", "1"):
            raise Refused("it must be 0 or 1")
        return text == "1"

    def spell(self, value: bool) -> str:
        return str(int(value))


class Text(Field[str], param.String):
    __slots__ = ("limit",)

    def __init__(self, default: str, limit: int, *, label: str) -> None:
        super().__init__(default, label=label)
        self.limit = limit

    def parse(self, text: str) -> str:
        if len(text) > self.limit:
            raise Refused(f"it must be at most {self.limit:,} characters, and has {len(text):,}")
        return text
