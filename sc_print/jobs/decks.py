"""Listing, describing and starting decks."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sc_print.deck.bundled import TEMPLATE, bundled_decks, description
from sc_print.deck.model import Deck, Piece
from sc_print.deck.read.finding import deck_path, read_file
from sc_print.deck.read.reader import load_bundled, load_deck, open_deck, read_deck
from sc_print.deck.read.source import decoded
from sc_print.deck.read.theme_files import FolderFiles, MemoryFiles
from sc_print.deck.theme import theme_data, theme_files
from sc_print.deck.write.writer import write_deck, write_json
from sc_print.game.playability import play_warnings
from sc_print.jobs.writing.files import write_new_file
from sc_print.jobs.writing.places import check_place
from sc_print.messages import Message, OptionError, error

_NOT_WRITTEN = (".xlsx", ".xls", ".ods", ".csv", ".tsv")


class BundledDeck(NamedTuple):
    """A deck that comes with sc-print, under its short `name`."""

    name: str
    description: str
    deck: Deck


class NewDeck(NamedTuple):
    """The files that `new_deck` wrote, the deck's own first, and the warnings about the deck."""

    files: list[Path]
    messages: tuple[Message, ...]


def list_decks() -> list[BundledDeck]:
    """The bundled decks, `classic` first."""
    found = bundled_decks().items()
    return [BundledDeck(name, description(path), load_bundled(name)) for name, path in found]


def deck_text(deck: str | os.PathLike[str] | None = None) -> str:
    """The text of a deck's file, comments and all. Without `deck`, a small one to start from."""
    if deck is None:
        return TEMPLATE.read_text("utf-8")
    file = os.fspath(deck)
    return decoded(read_file(deck_path(file), file), file).removeprefix("\ufeff")


def new_deck(file: Path, source: str | os.PathLike[str] | None = None) -> NewDeck:
    """Start a deck's file, as a copy of `source` if that is given. It never overwrites.

    The files that its theme names are copied beside it, or into it if `file` ends in `.zip`.
    """
    suffix = file.suffix.lower()
    if suffix in _NOT_WRITTEN:
        raise OptionError(error("cannot-write-layout", (str(file), None, None), suffix=suffix))
    given = os.fspath(TEMPLATE if source is None else source)
    path = deck_path(given)
    opened = open_deck(read_file(path, given), given, FolderFiles(path.parent))
    text = opened.text or opened.packed_text
    messages = () if text else opened.deck.messages
    if text is None:
        heading = f"Made from {path.name}. In a drawing X is a square and . is none."
        text = (
            write_json(opened.deck)
            if suffix == ".json"
            else write_deck(opened.deck, heading=heading)
        )
    text = text.removeprefix("\ufeff")
    beside = theme_files(opened.deck.theme)
    if suffix == ".zip":
        from sc_print.deck.archive import pack_deck

        content, beside = pack_deck(opened.deck, text), {}
    else:
        content = text.encode()
    deck = read_deck(content, str(file), MemoryFiles(beside))
    files = {file: content} | _missing({file.parent / name: beside[name] for name in beside})
    _write_all_new(files)
    return NewDeck(list(files), tuple(dict.fromkeys(messages or deck.messages)))


def _missing(files: dict[Path, bytes]) -> dict[Path, bytes]:
    """The files that are not there yet with this very content."""
    return {path: content for path, content in files.items() if not _holds(path, content)}


def _holds(path: Path, content: bytes) -> bool:
    try:
        return (
            path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
        )
    except (OSError, ValueError):
        return False


def _write_all_new(files: dict[Path, bytes]) -> None:
    """Write all of these new files, or none."""
    for path in files:
        check_place(path, "nothing")
    written = []
    try:
        for path, content in files.items():
            write_new_file(path, content)
            written.append(path)
    except BaseException:
        for path in written:
            path.unlink()
        raise


def review_deck(deck: str | os.PathLike[str]) -> Deck:
    """Read a deck, and add to its messages what keeps it from being a good game."""
    read = load_deck(deck)
    return replace(read, messages=(*read.messages, *play_warnings(read)))


def deck_json(deck: Deck) -> dict[str, object]:
    """A deck as `check --json` gives it."""
    return {
        "name": deck.name,
        "author": deck.author,
        "notes": deck.notes,
        "board": {"shape": str(deck.board.shape), "marked": list(map(list, deck.board.marked))},
        "rules": {"rotate": deck.rules.rotate, "flip": deck.rules.flip},
        "pieces": list(map(_piece_json, deck.pieces)),
        "starters": list(map(_piece_json, deck.starters)),
        "theme": deck.theme and theme_data(deck.theme),
    }


def _piece_json(piece: Piece) -> dict[str, object]:
    shape = str(piece.shape)
    fields: dict[str, object] = {
        "name": piece.name,
        "shape": shape,
        "count": piece.count,
        "colour": piece.colour,
    }
    return fields | ({"text": piece.text} if piece.text else {})
