"""Reading a deck's file into a `Deck`, with every problem reported."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from sc_print import limits
from sc_print.deck.bundled import bundled_decks, bundled_name
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Deck, Rules, plain_board
from sc_print.deck.read import keys
from sc_print.deck.read.boards import read_board
from sc_print.deck.read.entries import Entry, read_entries
from sc_print.deck.read.finding import deck_path, read_file
from sc_print.deck.read.piece_lists import DUPLICATES, PieceLists
from sc_print.deck.read.source import composed, decoded, tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document, refuse_if_huge
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text, is_blank, is_broken
from sc_print.deck.read.theme_files import FolderFiles, ThemeFiles
from sc_print.deck.read.values import (
    Field,
    read_choice,
    read_fields,
    read_flag,
    read_name,
    read_notes,
    read_word,
)
from sc_print.deck.theme import ThemeSettings
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase
from sc_print.messages import DeckError

FORMAT = 1
_TAB_WIDTHS = (2, 4, 8)


class Reading(NamedTuple):
    """A file as far as it could be read, with what `rewrite_deck` needs to find its way in it."""

    deck: Deck
    cursor: Cursor
    top: Node | None
    fields: dict[str, Field]
    entries: dict[str, list[Entry]]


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


def read_text(text: str, file: str, files: ThemeFiles | None = None) -> Reading:
    """Read as much as can be read. Only a deck past a limit, or of a newer format, raises."""
    lines = tidy_lines(text)
    refuse_if_huge(Report(file, lines))
    tried = []
    # A tab's width matters only where tabs and spaces are mixed; take the one that makes sense.
    for tab in _TAB_WIDTHS if "\t" in text else _TAB_WIDTHS[:1]:
        tried.append(_reading(Cursor(Report(file, lines), tab), file, files))
        if not tried[-1].cursor.report.errors:
            break
    return min(tried, key=lambda reading: reading.cursor.report.errors)


def _reading(cursor: Cursor, file: str, files: ThemeFiles | None) -> Reading:
    report = cursor.report
    top = read_document(cursor)
    fields = _deck_fields(top, report)
    name = read_name(fields.get("name"), report) or _name_from(file)
    author = read_name(fields.get("author"), report)
    notes = read_notes(fields.get("notes"), report)
    rules = _rules(fields.get("rules"), report)
    board = read_board(fields.get("board"), report)
    duplicates = read_choice(fields.get("duplicates"), DUPLICATES, report)
    theme = _theme(fields.get("theme"), report, files)
    errors = report.errors
    entries = {key: list(read_entries(fields.get(key), report)) for key in keys.LISTS}
    fitter = Fitter(board, rules) if board else None
    lists = PieceLists(rules, fitter, duplicates, report)
    lists.fill(*entries.values())
    pieces, starters = (tuple(p for e in entries[key] for p in e.pieces) for key in keys.LISTS)
    unexplained = not report.errors or (not entries["pieces"] and report.errors == errors)
    if not pieces and unexplained and _is_whole(top, fields):
        report.error("no-pieces", fields["pieces"].line if "pieces" in fields else None)
    messages = tuple(report.messages)
    deck = Deck(name, pieces, starters, board or plain_board(), rules, author, notes, file)
    deck = replace(deck, messages=messages, keep_duplicates=lists.kept_twins, theme=theme)
    return Reading(deck, cursor, top, fields, entries)


def _is_whole(top: Node | None, fields: dict[str, Field]) -> bool:
    """Whether every line that could hold a piece was read."""
    listing = fields["pieces"].node if "pieces" in fields else top
    if not isinstance(top, Pairs) or listing is None or is_broken(listing):
        return False
    return not getattr(listing, "damaged", False)


def _deck_fields(top: Node | None, report: Report) -> dict[str, Field]:
    if isinstance(top, Pairs):
        _check_format(top, report)
        return read_fields(top, keys.DECK, report)
    if top is None:
        report.error("empty-file", None)
    elif isinstance(top, Items):
        report.error("list-at-top", top.line)
    elif isinstance(top, Text):
        report.error("not-a-deck", top.line, kind=Phrase(f"file-kind.{_kind_of_text(report)}"))
    return {}


def _kind_of_text(report: Report) -> str:
    lines = [line for line in report.lines[:5] if line]
    table = any(all(mark in line for line in lines) for mark in ",;\t") and len(lines) > 1
    named = (report.file or "").lower().endswith((".csv", ".tsv"))
    return "table" if table or named else "text"


def _check_format(top: Pairs, report: Report) -> None:
    """Check `format`. A newer one stops the reading, as it may have keys unknown to us."""
    for key, value in top.pairs:
        if keys.spelt(key.text) != "format":
            continue
        text = read_word(Field("format", key.line, value), report)
        number = float(text) if text and re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
        if number > FORMAT:
            newer = Report(report.file, report.lines)
            newer.stop("newer-format", key.line, value=shortened(str(text)), known=FORMAT)
        if number != FORMAT and text is not None:
            report.error("bad-format", key.line, value=shortened(text), known=FORMAT)


def _rules(field: Field | None, report: Report) -> Rules:
    if field is None or is_blank(field.node) or is_broken(field.node):
        return Rules()
    if not isinstance(field.node, Pairs):
        report.error("bad-rules", field.line)
        return Rules()
    fields = read_fields(field.node, keys.RULES, report)
    return Rules(*(read_flag(fields.get(key), report) is not False for key in keys.RULES))


def _theme(field: Field | None, report: Report, files: ThemeFiles | None) -> ThemeSettings | None:
    if field is None:
        return None
    from sc_print.deck.read.theme import read_theme

    return read_theme(field, report, files)


def _name_from(file: str) -> str:
    stem = PurePath(file).stem.encode(errors="replace").decode()
    return composed("".join(filter(str.isprintable, stem)))[: limits.NAME_LENGTH].strip() or "Deck"
