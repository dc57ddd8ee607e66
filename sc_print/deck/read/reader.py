"""Reading a deck's file into a `Deck`, with every problem reported."""

import os
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from sc_print.deck.bundled import bundled_decks, bundled_name
from sc_print.deck.model import Deck
from sc_print.deck.read.assembly import Contents, assemble, contents_of
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.finding import deck_path, read_file
from sc_print.deck.read.source import decoded, tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document, refuse_if_huge
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text
from sc_print.deck.read.theme_files import FolderFiles, ThemeFiles
from sc_print.deck.read.values import (
    Field,
)
from sc_print.inputs.report import Report
from sc_print.locale import Phrase
from sc_print.messages import DeckError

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


class DeckFile(NamedTuple):
    """A deck with its file's `text`. That is None if the file is not in our own format."""

    deck: Deck
    text: str | None


def load_deck(deck: str | os.PathLike[str] = "classic") -> Deck:
    """Read the deck in a file or, if no file has that name, the bundled deck that has it.

    Raises `DeckError` with every problem. Warnings alone are in the deck's `messages`.
    """
    file = os.fspath(deck)
    path = deck_path(file)
    read = read_deck(read_file(path, file), file, FolderFiles(path.parent))
    return replace(read, bundled=bundled_name(path))


@cache
def load_bundled(name: str) -> Deck:
    """The bundled deck of that name, even where a file has that name too."""
    return load_deck(bundled_decks()[name])


def read_deck(content: bytes | str, file: str, files: ThemeFiles | None = None) -> Deck:
    """Read a deck in any layout from memory. Raises `DeckError`.

    `file` names it in messages, and names a deck that has no name. `files` are those that its
    theme may name.
    """
    return open_deck(content, file, files).deck


def open_deck(content: bytes | str, file: str, files: ThemeFiles | None = None) -> DeckFile:
    """The same as `read_deck`, for a caller who may want to save over the file."""
    text = decoded(content, file)
    reading = read_text(text, file, files)
    if reading.cursor.report.errors:
        raise DeckError(*reading.deck.messages)
    return DeckFile(reading.deck, text)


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
    if isinstance(top, Pairs):
        contents = contents_of(top, report)
    else:
        _report_not_a_deck(top, report)
        contents = Contents(may_lack_pieces=True)
    duplicates = contents.duplicates
    deck = assemble(replace(contents, duplicates="keep") if keep_twins else contents, report, files)
    if keep_twins:
        deck = replace(deck, keep_duplicates=duplicates == "keep")
    return Reading(deck, cursor, top, contents.fields, contents.entries, duplicates)


def _report_not_a_deck(top: Node | None, report: Report) -> None:
    if top is None:
        report.error("empty-file", None)
    elif isinstance(top, Items):
        report.error("list-at-top", top.line)
    elif isinstance(top, Text):
        report.error("not-a-deck", top.line, kind=Phrase("file-kind.text"))
