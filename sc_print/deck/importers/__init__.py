"""Decks in other people's layouts. None of this is imported for a deck in our own format.

Each module here is one layout, and is found by being here. It has a `RANK` (the lowest is asked
first) and one of two functions, which answer None for what is not theirs:

- `read_file(source, report) -> Contents | None`, for a whole file;
- `read_sheet(table, report) -> Lists | None`, for one sheet of a workbook or a CSV file.

A layout only finds the entries. Their shapes and values are read and checked by `assemble`.
What several layouts share is in `parts`.
"""

from __future__ import annotations

import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sc_print.deck.read.assembly import Contents
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.syntax.lines import is_spaced
from sc_print.deck.read.syntax.nodes import Node
from sc_print.inputs.report import Report
from sc_print.messages import Message

if TYPE_CHECKING:
    from sc_print.inputs.tables import Table

Lists = dict[str, list[Entry]]
"""Entries under `pieces` and `starters`."""


@dataclass(frozen=True)
class Source:
    """A file that could not be read as our own format."""

    content: bytes
    file: str
    lines: list[str] | None = None
    """Its lines, if it is text."""
    tree: Node | None = None
    """Its one value, if it is well-formed JSON or YAML."""
    tree_warnings: tuple[Message, ...] = ()
    """What there is to say about its YAML."""

    @cached_property
    def has_keys(self) -> bool:
        """Whether it is an attempt at JSON or at our own format, whose errors are then shown."""
        lines = [text for line in self.lines or () if (text := line.lstrip()[:200])]
        first = next((line for line in lines if not re.match(r"#+ .*\w", line)), "")
        if first.startswith(("{", "[")) and not re.fullmatch(r"\[\w[\w ]*\]", first):
            return True
        keys = r"(?i)[- ]*+(?:pieces|starters|shape|cells|name|format|rules|notes) *+:"
        dashes = any(line.startswith("- ") and not is_spaced(line) for line in lines)
        if not self.file.lower().endswith((".txt", ".csv", ".tsv")):
            if dashes or any(re.search(r"\w: *[\[{]", line) for line in lines):
                return True
        elif not dashes:
            # Here "Pieces:" alone on its line may be a title.
            keys = r"(?i)(?:pieces|starters) *+: *+\S|shape *+:"
        return any(re.match(keys, line) for line in lines if ":" in line)


def read_other_layout(source: Source) -> tuple[Contents, Report] | None:
    """The file's contents by the first layout that knows it, and what that layout reported."""
    for read in _readers("read_file"):
        report = Report(source.file, source.lines or ())
        if contents := read(source, report):
            return contents, report
    return None


def read_any_sheet(table: Table, report: Report) -> Lists | None:
    """A sheet's entries by the first layout that knows it."""
    for read in _readers("read_sheet"):
        own = Report(report.file, report.lines)
        lists: Lists | None = read(table, own)
        if lists is not None:
            report.include(own.messages)
            return lists
    return None


@cache
def _readers(function: str) -> list[Callable[..., Any]]:
    names = (found.name for found in pkgutil.iter_modules(__path__) if not found.ispkg)
    modules = sorted((import_module(f"{__name__}.{name}") for name in names), key=lambda m: m.RANK)
    return [getattr(module, function) for module in modules if hasattr(module, function)]
