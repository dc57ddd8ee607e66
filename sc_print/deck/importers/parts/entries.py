"""Making the entries that every layout gives."""

from collections.abc import Mapping

from sc_print.deck.read.entries import Entry, finish_entry
from sc_print.deck.read.syntax.nodes import Node, Text
from sc_print.deck.read.values import Field
from sc_print.inputs.report import Place, Report


def field_at(key: str, value: str | Node, place: int | Place) -> Field:
    """A value under one of our keys, found at this line or cell."""
    line, cell = (place.line, place) if isinstance(place, Place) else (place, None)
    node = Text(line, value, "quoted") if isinstance(value, str) else value
    return Field(key, line, node, cell)


def entry_at(place: int | Place, values: Mapping[str, str | Field | None], report: Report) -> Entry:
    """An entry with these values under our keys. A `Field` brings its own place."""
    fields = {
        key: value if isinstance(value, Field) else field_at(key, value, place)
        for key, value in values.items()
        if value
    }
    whole = field_at("", "", place)
    return finish_entry(Entry(whole.line, whole.line, fields, cell=whole.cell), report)
