"""Splitting a list of pieces into its entries, each with its keys. No shape is read yet."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import is_blank, is_broken, line_of, pairs_of, place_of, text_of
from sc_print.deck.model import Piece
from sc_print.deck.values import (
    Field,
    Unreadable,
    read_fields,
    read_small_values,
    read_word,
    report_unknown,
    whole_number,
)
from sc_print.inputs.report import Report, Where, shortened


@dataclass(slots=True)
class Entry:
    """One item of `pieces` or `starters`, from `line` to `end` of its file; both 0 without one."""

    place: Where
    line: int
    end: int
    fields: dict[str, Field] = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)
    """Its sound name, colour and so on, as arguments for `Piece`."""
    count: int = 1
    loose: bool = False
    source: Field | None = None
    """Its shape or cells. A bare drawing has the key ""."""
    size: int | None = None
    """The number after `all`."""
    pieces: list[Piece] = field(default_factory=list)
    """What it adds to the deck, once its shape is read."""
    twin_of: "Entry | None" = None
    """The earlier entry that it repeats, if it was left out for that."""


def read_entries(listing: Field) -> list[Entry]:
    """Read the list, or the mapping of names, under `pieces` or `starters`."""
    value, report = listing.value, listing.report
    if isinstance(value, list):
        return [_listed(item, report) for item in value]
    if isinstance(value, Mapping):
        return [_entry(value, None, report)] if _is_one_entry(value) else [*_named(value, report)]
    if is_blank(value):
        return []
    raise Unreadable("not-a-list", key=listing.key)


def _is_one_entry(mapping: Mapping[Any, Any]) -> bool:
    """Tell whether this is an entry without its dash, and no mapping of names."""
    used = {keys.spelt(str(key)) for key, value in mapping.items() if not isinstance(value, dict)}
    return not used.isdisjoint(keys.SOURCES) and ("all" not in used or used <= set(keys.ENTRY))


def _named(mapping: Mapping[Any, Any], report: Report) -> Iterator[Entry]:
    lines: dict[str, int] = {}
    for name, value in pairs_of(mapping):
        key, place = keys.spelt(str(name)), place_of(name)
        if lines.setdefault(name, line_of(name)) != line_of(name):
            report.error("name-twice", place, name=shortened(name), other=lines[name])
        if key == "all" and (text_of(value) or "").isdigit():
            entry = Entry(place, line_of(name), getattr(value, "end", 0))
            yield _filled(entry, {key: Field(key, value, place, report)}, report)
        elif (key in keys.ENTRY_ONLY or key == "<<") and not isinstance(value, Mapping):
            report.error("key-as-name", place, key=key)
        else:
            yield _entry(value, name, report)


def _listed(item: Any, report: Report) -> Entry:
    """Read an item of a list, which may be a name and what it stands for: `- Gate: XXX/X.X`."""
    if not isinstance(item, Mapping) or len(pairs_of(item)) != 1 or getattr(item, "damaged", False):
        return _entry(item, None, report)
    ((name, value),) = item.items()
    key = keys.spelt(str(name))
    if key in keys.EVERY or key == "<<" or is_blank(value):
        return _entry(item, None, report)
    could_be_entry = not re.search("[2-9]", text_of(value) or "")
    if (could_be_entry and not keys.nearest(key, keys.ENTRY_ONLY)) or _is_counted(name, value):
        entry = _entry(value, name, report)
    else:
        report_unknown(str(name), keys.ENTRY, place_of(name) or place_of(item), report)
        entry = Entry(None, 0, 0)
    entry.place, entry.line, entry.end = place_of(item), line_of(item), getattr(item, "end", 0)
    return entry


def _is_counted(name: object, value: object) -> bool:
    """Tell whether `name: value` is probably a drawing and its count, as in `XX/X.: 2`."""
    number = (text_of(value) or "").strip().isdigit()
    return number and bool(re.fullmatch(r"[Xx#./]{2,}", str(name)))


def _entry(value: Any, name: object, report: Report) -> Entry:
    """Read a mapping of keys or a bare drawing. `name` is the key that it stands under, if any."""
    place = place_of(name) or place_of(value)
    entry = Entry(place, line_of(name) or line_of(value), getattr(value, "end", 0))
    fields = {} if name is None else {"name": Field("name", name, place, report)}
    if name is not None and _is_counted(name, value):
        count = shortened(str(value).strip())
        report.error("drawing-with-count", place, shape=shortened(str(name)), count=count)
        return entry
    if not isinstance(value, Mapping):
        entry.source = Field("shape" if fields else "", value, place, report)
        return _filled(entry, fields, report)
    errors = report.errors
    fields |= read_fields(value, keys.ENTRY, place, report)
    explained = report.errors > errors or getattr(value, "damaged", False)
    if fields.keys().isdisjoint(keys.SOURCES) and not explained:
        report.error("no-shape", place)
    return _filled(entry, fields, report)


def _filled(entry: Entry, fields: dict[str, Field], report: Report) -> Entry:
    """Fill in an entry from its fields."""
    entry.fields, entry.details = fields, read_small_values(fields, keys.ENTRY_KINDS)
    entry.count = entry.details.pop("count", 1)
    # A wrong `loose` has its own error, so the shape gets none for not joining.
    entry.loose = entry.details.pop("loose", "loose" in fields)
    sources = [field for key, field in fields.items() if key in keys.SOURCES]
    if len(sources) > 1 and not any(is_broken(source.value) for source in sources):
        report.error("two-shapes", sources[1].place, one=sources[0].key, other=sources[1].key)
    elif sources and sources[0].key == "all":
        entry.size = sources[0].read(_read_size)
    elif sources:
        entry.source = sources[0]
    return entry


def _read_size(field: Field) -> int:
    size = whole_number(text := read_word(field)) or 0
    if not 1 <= size <= limits.SHAPE_SQUARES:
        raise Unreadable("bad-all", value=shortened(text), most=limits.SHAPE_SQUARES)
    return size
