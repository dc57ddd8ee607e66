"""Plain data, which every reader gives and `make_deck` takes: dicts, lists, strings and numbers.

A value may carry its place in a file. It is then a `Text`, `Items` or `Pairs`: a string, list or
dict like any other, with a few attributes more.
"""

from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any, Literal

from sc_print.inputs.report import Place, Where

Style = Literal["plain", "quoted", "folded", "block"]
"""How a string was typed. `folded` means that YAML has turned its line breaks into spaces."""


class Placed:
    """A value that knows where it stands. A bare `Placed` is one that could not be read."""

    line = 0
    end = 0
    """Its last line, for a value of an indented list or mapping."""
    cell: Place | None = None
    column: int | None = None
    """The column of a list's dashes or a mapping's keys; None if these are in brackets."""
    damaged = False
    """Whether a line that may belong to it could not be read."""


class Text(Placed, str):
    """A single value. One in brackets has its `column`, and a `gap` of spare spaces before it."""

    style: Style = "quoted"
    gap = 0


class Items(Placed, list[Any]):
    """A list."""


class Pairs(Placed, dict[Any, Any]):
    """A mapping. Pairs whose key has come before are kept in `repeats`, to be refused."""

    def __init__(self, pairs: Iterable[tuple[Any, Any]] = ()) -> None:
        self.repeats: list[tuple[Any, Any]] = []
        for key, value in pairs:
            self.add(key, value)

    def add(self, key: Any, value: Any) -> None:
        """Add a pair without replacing an earlier one."""
        if key in self:
            self.repeats.append((key, value))
        else:
            self[key] = value


BROKEN = Placed()
"""Stands for a value whose error has been reported already."""


def at(place: Where, value: Any) -> Any:
    """Copy a string, list or dict so that it knows its place. A number becomes a string."""
    placed: Placed
    if isinstance(value, Mapping):
        placed = Pairs(pairs_of(value))
    elif isinstance(value, list | tuple):
        placed = Items(value)
    elif isinstance(value, str | int | float):
        placed = Text(value)
    else:
        return value
    if isinstance(value, Placed):
        placed.__dict__ = vars(value) | vars(placed)
    placed.cell = place if isinstance(place, Place) else None
    placed.line = placed.end = place.line if isinstance(place, Place) else place or 0
    return placed


def place_of(value: object) -> Where:
    """Return where a value stands, if it knows."""
    return value.cell or value.line or None if isinstance(value, Placed) else None


def line_of(value: object) -> int:
    """Return the line that a value starts on, or 0 if it does not know."""
    return value.line if isinstance(value, Placed) else 0


def pairs_of(mapping: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    """List a mapping's keys with their values, and then those of keys that were typed twice."""
    return [*mapping.items(), *getattr(mapping, "repeats", ())]


def style_of(text: object) -> Style:
    """Return how a string was typed. One that is not from a file counts as quoted."""
    return text.style if isinstance(text, Text) else "quoted"


def is_broken(value: object) -> bool:
    """Tell whether the value could not be read, and an error already says so."""
    return type(value) is Placed


def is_blank(value: object) -> bool:
    """Tell whether nothing was written, or YAML's or JSON's word for nothing."""
    if not isinstance(value, str):
        return value is None
    return not value or (style_of(value) == "plain" and value.lower() in ("~", "null"))


def text_of(value: object) -> str | None:
    """Return a string as it is, a number or a truth value as text, and None for anything else."""
    if isinstance(value, str):
        return value
    return str(value) if isinstance(value, Number) else None
