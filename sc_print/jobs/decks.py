"""Listing, describing and starting decks."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sc_print.deck.bundled import TEMPLATE, bundled_decks, description
from sc_print.deck.model import Deck, Piece
from sc_print.deck.read.finding import deck_path, read_file
from sc_print.deck.read.reader import load_bundled, load_deck, read_deck
from sc_print.deck.read.source import decoded
from sc_print.deck.theme import theme_data
from sc_print.game.playability import play_warnings
from sc_print.jobs.writing.files import write_new_file


class BundledDeck(NamedTuple):
    """A deck that comes with sc-print, under its short `name`."""

    name: str
    description: str
    deck: Deck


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


def new_deck(file: Path, source: str | os.PathLike[str] | None = None) -> Deck:
    """Start a deck's file, as a copy of `source` if that is given. It never overwrites."""
    text = deck_text(source)
    if source is not None:
        # Errors are reported at the file that has them.
        read_deck(text, os.fspath(source))
    deck = read_deck(text, str(file))
    write_new_file(file, text.encode())
    return deck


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
