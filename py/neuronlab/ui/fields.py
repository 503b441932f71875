"""The kinds of value that a State can hold. Each knows its range, its label, and how it is spelt in a link."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import param


class Refused(ValueError):
    """Input that cannot be used. The message is shown to the user as it is."""


class Field[T](param.Parameter):
    """Subclass this for a value with a spelling of its own. `parse` raises Refused with what it expected."""

    __slots__ = ()

    def parse(self, text: str) -> T:
        raise NotImplementedError

    def spell(self, value: T) -> str:
        return str(value)

    if TYPE_CHECKING:

        def __get__(self, owner: Any, kind: Any = None) -> T: ...
        def __set__(self, owner: Any, value: T) -> None: ...


class Number(Field[float]):
    """With `stops`, the slider visits only those values, evenly spaced: use it for a logarithmic scale."""

    __slots__ = ("high", "low", "step", "stops", "unit")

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
        super().__init__(default, label=label)
        self.low, self.high, self.step, self.unit, self.stops = low, high, step, unit, tuple(stops)

    def parse(self, text: str) -> float:
        try:
            value = float(text.replace("−", "-"))
        except ValueError:
            value = math.nan
        if not self.low <= value <= self.high:
            raise Refused(f"it must be a number from {self.spell(self.low)} to {self.spell(self.high)}")
        return value

    def spell(self, value: float) -> str:
        return repr(float(value) + 0.0).removesuffix(".0")


class Count(Number):
    __slots__ = ()

    def __init__(self, default: int, low: int, high: int, step: int = 1, *, label: str, **more: Any) -> None:
        super().__init__(default, low, high, step, label=label, **more)

    def parse(self, text: str) -> int:
        value = super().parse(text)
        if value % 1:
            raise Refused("it must be a whole number")
        return int(value)

    if TYPE_CHECKING:

        def __get__(self, owner: Any, kind: Any = None) -> int: ...


def _option(text: str, options: Mapping[str, str]) -> str:
    if text.strip().lower() not in options:
        raise Refused(f"it must be one of {', '.join(options)}")
    return text.strip().lower()


class Choice(Field[str]):
    """`options` maps each lower-case name in a link to its label on screen."""

    __slots__ = ("options",)

    def __init__(self, default: str, options: Mapping[str, str], *, label: str) -> None:
        super().__init__(default, label=label)
        self.options = options

    def parse(self, text: str) -> str:
        return _option(text, self.options)


class Choices(Field[tuple[str, ...]]):
    """Any number of the options, kept in their order."""

    __slots__ = ("options",)

    def __init__(self, default: tuple[str, ...], options: Mapping[str, str], *, label: str) -> None:
        super().__init__(default, label=label)
        self.options = options

    def parse(self, text: str) -> tuple[str, ...]:
        chosen = {_option(part, self.options) for part in text.split(",") if part}
        return tuple(name for name in self.options if name in chosen)

    def spell(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


class Switch(Field[bool]):
    __slots__ = ()

    def __init__(self, default: bool, *, label: str) -> None:
        super().__init__(default, label=label)

    def parse(self, text: str) -> bool:
        if text not in ("0", "1"):
            raise Refused("it must be 0 or 1")
        return text == "1"

    def spell(self, value: bool) -> str:
        return str(int(value))


class Text(Field[str]):
    __slots__ = ("limit",)

    def __init__(self, default: str, limit: int, *, label: str) -> None:
        super().__init__(default, label=label)
        self.limit = limit

    def parse(self, text: str) -> str:
        if len(text) > self.limit:
            raise Refused(f"it must be at most {self.limit:,} characters, and has {len(text):,}")
        return text
