"""Reading a text in our own format, YAML or JSON, as far as it can be read."""

from dataclasses import replace
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.read.assembly import Contents, assemble, contents_of
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.source import tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document, refuse_if_huge
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text
from sc_print.deck.read.values import (
    Field,
)
from sc_print.inputs.report import Report
from sc_print.locale import Phrase
from sc_print.messages import Message

_TAB_WIDTHS = (2, 4, 8)


class Reading(NamedTuple):
    """A file as far as it could be read, with what `rewrite_deck` needs to find its way in it."""

    deck: Deck
    cursor: Cursor
    top: Node | None
    fields: dict[str, Field]
    entries: dict[str, list[Entry]]
    duplicates: str
    """The file's own word for what is done with twins."""
    syntax_messages: tuple[Message, ...]
    """Those of the messages that are about its YAML, and not about the deck."""


def read_text(
    text: str, file: str, files: ThemeFiles | None = None, *, keep_twins: bool = False
) -> Reading:
    """Read a text in our own format as far as it can be read.

    Only a deck past a limit, or of a newer format, raises. With `keep_twins`, written twins stay
    separate pieces and get no message, whatever the file's `duplicates` says.
    """
    lines = tidy_lines(text)
    refuse_if_huge(Report(file, lines))
    tried = []
    # A tab's width matters only where tabs and spaces are mixed; take the one that makes sense.
    for tab in _TAB_WIDTHS if "\t" in text else _TAB_WIDTHS[:1]:
        tried.append(_reading(Cursor(Report(file, lines), tab), files, keep_twins))
        if not tried[-1].cursor.report.errors:
            break
    return min(tried, key=lambda reading: reading.cursor.report.errors)


def _reading(cursor: Cursor, files: ThemeFiles | None, keep_twins: bool) -> Reading:
    report = cursor.report
    top = read_document(cursor)
    syntax = tuple(report.messages)
    if isinstance(top, Pairs):
        contents = contents_of(top, report)
    else:
        _report_not_a_deck(top, report)
        contents = Contents(may_lack_pieces=True)
    duplicates = contents.duplicates
    deck = assemble(replace(contents, duplicates="keep") if keep_twins else contents, report, files)
    if keep_twins:
        deck = replace(deck, keep_duplicates=duplicates == "keep")
    return Reading(deck, cursor, top, contents.fields, contents.entries, duplicates, syntax)


def _report_not_a_deck(top: Node | None, report: Report) -> None:
    if top is None:
        report.error("empty-file", None)
    elif isinstance(top, Items):
        report.error("list-at-top", top.line)
    elif isinstance(top, Text):
        report.error("not-a-deck", top.line, kind=Phrase("file-kind.text"))
