"""Splitting a list of pieces into its entries, each with its keys. No shape is read yet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.model import Piece
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text, is_blank, is_broken
from sc_print.deck.read.values import (
    Field,
    read_count,
    read_fields,
    read_word,
    report_unknown,
    whole_number,
)
from sc_print.inputs.report import Place, Report, shortened


@dataclass(slots=True)
class Entry:
    """One item of `pieces` or `starters` as it was typed. Every layout is read into these."""

    line: int
    end: int
    """Its last line."""
    fields: dict[str, Field]
    source: Field | None = None
    """Its shape or cells. A bare drawing has the key ""."""
    count: int = 1
    size: int | None = None
    """The number after `all`."""
    cell: Place | None = None
    """Its cell, if it comes from a table."""
    pieces: list[Piece] = field(default_factory=list)
    """What it adds to the deck, once it is read."""
    twin_of: "Entry | None" = None
    """The earlier entry that it repeats, if it was left out for that."""

    @property
    def place(self) -> int | Place:
        """Where its problems are reported."""
        return self.cell or self.line


def read_entries(listing: Field | None, report: Report) -> Iterator[Entry]:
    """The entries under `pieces` or `starters`."""
    if listing is None or is_blank(listing.node) or is_broken(listing.node):
        return
    node = listing.node
    if isinstance(node, Items):
        for item in node.values:
            yield _listed(item, report)
    elif not isinstance(node, Pairs):
        report.error("not-a-list", listing.line, key=listing.key)
    elif _is_one_entry(node):
        yield _entry(node, node.line, None, report)
    else:
        yield from _named(node, report)


def _is_one_entry(node: Pairs) -> bool:
    """Whether this is an entry without its dash, and no mapping of names."""
    used = [keys.spelt(key.text) for key, value in node.pairs if not isinstance(value, Pairs)]
    if "all" in used and not set(used) <= set(keys.ENTRY):
        return False
    return not set(used).isdisjoint(keys.SOURCES)


def _named(node: Pairs, report: Report) -> Iterator[Entry]:
    lines: dict[str, int] = {}
    for name, value in node.pairs:
        key = keys.spelt(name.text)
        if lines.setdefault(name.text, name.line) != name.line:
            report.error("name-twice", name.line, name=shortened(name.text), other=lines[name.text])
        if key == "all" and isinstance(value, Text) and value.text.isdigit():
            yield finish_entry(
                Entry(name.line, value.end, {key: Field(key, name.line, value)}), report
            )
        elif (key in keys.ENTRY_ONLY or key == "<<") and not isinstance(value, Pairs):
            report.error("key-as-name", name.line, key=key)
        else:
            yield _entry(value, name.line, name, report)


def _listed(item: Node, report: Report) -> Entry:
    """An item of a list, which may be a name and what it stands for: `- Gate: XXX/X.X`."""
    if type(item) is Text:
        return Entry(item.line, item.end, {}, Field("", item.line, item))
    if isinstance(item, Pairs) and len(item.values) == 2 and not item.damaged:
        ((name, value),) = item.pairs
        key = keys.spelt(name.text)
        if key not in keys.EVERY and key != "<<" and not is_blank(value):
            named = not keys.nearest(key, keys.ENTRY_ONLY) and _could_be_entry(value)
            if named or _is_counted(name, value):
                entry = _entry(value, item.line, name, report)
                entry.end = item.end
                return entry
            report_unknown(name, keys.ENTRY, report)
            return Entry(item.line, item.end, {})
    return _entry(item, item.line, None, report)


def _could_be_entry(node: Node) -> bool:
    return not isinstance(node, Text) or not any(digit in node.text for digit in "23456789")


def _is_counted(name: Text, node: Node) -> bool:
    """Whether `name: value` is probably a drawing and its count, as in `XX/X.: 2`."""
    number = isinstance(node, Text) and node.text.strip().isdigit()
    return number and bool(re.fullmatch(r"[Xx#./]{2,}", name.text))


def _entry(node: Node, line: int, name: Text | None, report: Report) -> Entry:
    if name and isinstance(node, Text) and _is_counted(name, node):
        shape, count = shortened(name.text), shortened(node.text.strip())
        report.error("drawing-with-count", line, shape=shape, count=count)
        return Entry(line, node.end, {})
    entry = Entry(line, node.end, {"name": Field("name", line, name)} if name else {})
    if not isinstance(node, Pairs):
        entry.source = Field("shape" if name else "", line, node)
        return entry
    errors = report.errors
    entry.fields |= read_fields(node, keys.ENTRY, report)
    if (
        entry.fields.keys().isdisjoint(keys.SOURCES)
        and not node.damaged
        and report.errors == errors
    ):
        report.error("no-shape", line)
    return finish_entry(entry, report)


def finish_entry(entry: Entry, report: Report) -> Entry:
    """Fill in an entry's count and its source or size from its fields."""
    fields = entry.fields
    if "count" in fields:
        entry.count = read_count(fields["count"], report)
    sources = [fields[key] for key in keys.SOURCES if key in fields]
    if len(sources) > 1:
        sources.sort(key=lambda source: source.line)
    if len(sources) > 1 and not any(is_broken(source.node) for source in sources):
        report.error("two-shapes", sources[1].place, one=sources[0].key, other=sources[1].key)
    elif sources and sources[0].key != "all":
        entry.source = sources[0]
    elif sources and (text := read_word(sources[0], report)) is not None:
        size = whole_number(text) or 0
        if 1 <= size <= limits.SHAPE_SQUARES:
            entry.size = size
        else:
            report.error(
                "bad-all", sources[0].place, value=shortened(text), most=limits.SHAPE_SQUARES
            )
    return entry
