"""Reading a deck's file, in any layout, into a `Deck`. Our own format is tried first."""

import os
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from sc_print.deck.bundled import bundled_decks, bundled_name
from sc_print.deck.model import Deck
from sc_print.deck.read.assembly import name_from_file
from sc_print.deck.read.finding import deck_path, is_zip, read_file
from sc_print.deck.read.own_format import Reading, read_text
from sc_print.deck.read.source import decoded
from sc_print.deck.read.theme_files import FolderFiles, ThemeFiles
from sc_print.inputs.text_files import is_workbook, other_kind
from sc_print.messages import DeckError

__all__ = [
    "DeckFile",
    "Reading",
    "load_bundled",
    "load_deck",
    "open_deck",
    "read_deck",
    "read_text",
]


class DeckFile(NamedTuple):
    """A deck, and what its file is."""

    deck: Deck
    text: str | None
    """The file's text if that is in our own format. Any other file must never be saved over."""
    packed_text: str | None = None
    """The text of the deck in an archive, if that is in our own format."""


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
    if isinstance(content, bytes) and is_zip(content) and _is_archive(content, file):
        return _open_archive(content, file)
    text, reading = None, None
    try:
        text = decoded(content, file)
        reading = read_text(text, file, files)
        refusal = reading.deck.messages
        if not reading.cursor.report.errors:
            return DeckFile(reading.deck, text)
    except DeckError as stopped:
        refusal = stopped.messages
    from sc_print.deck.read import other_files

    if text is None:
        source = other_files.binary_source(content if isinstance(content, bytes) else b"", file)
    else:
        source = other_files.text_source(text, file, reading, refusal)
    if deck := other_files.read_other_file(source, files):
        return DeckFile(deck, None)
    raise DeckError(*refusal)


def _is_archive(content: bytes, file: str) -> bool:
    """Whether a zip file is neither a workbook nor a word processor's document."""
    kind = other_kind(content, file)
    document = kind and kind.key != "file-kind.archive" and not file.lower().endswith(".zip")
    return not (document or is_workbook(content, file))


def _open_archive(content: bytes, file: str) -> DeckFile:
    from sc_print.deck.archive import unpack_deck

    inner = unpack_deck(content, file)
    inner_file = f"{file}/{inner.path}"
    # Only text is taken, so an archive in the archive is refused.
    opened = open_deck(decoded(inner.content, inner_file), inner_file, inner.files)
    name = name_from_file(file) if opened.deck.name == "deck" else opened.deck.name
    return DeckFile(replace(opened.deck, name=name, file=file), None, opened.text)
