"""The jobs `decks` and `check`, which list and describe decks and write nothing."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from zlib import crc32

from sc_print.deck.bundled import bundled_decks, description
from sc_print.deck.model import Deck, Piece
from sc_print.deck.reader import load_bundled, load_deck
from sc_print.deck.theme import theme_data, theme_files
from sc_print.game.playability import play_warnings as play_warnings
from sc_print.output.records import digest


def list_decks() -> Iterator[dict[str, Any]]:
    """Describe the bundled decks as `decks --json` does, `classic` first."""
    for name, path in bundled_decks().items():
        deck = load_bundled(name)
        yield {
            "name": name,
            "title": deck.name,
            "description": description(path),
            "columns": deck.board.shape.width,
            "rows": deck.board.shape.height,
            "piece_cards": sum(piece.count for piece in deck.pieces),
            "starter_cards": sum(piece.count for piece in deck.starters),
        }


def review_deck(deck: str | os.PathLike[str]) -> Deck:
    """Read a deck, and add to its messages what keeps it from being a good game."""
    read = load_deck(deck)
    return replace(read, messages=(*read.messages, *play_warnings(read)))


def deck_json(deck: Deck) -> dict[str, object]:
    """Describe a deck as `check --json` does."""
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


def deck_digest(deck: Deck) -> str:
    """Return a digest that changes with any edit of the deck or of its theme's files."""
    return digest([deck_json(deck), list(map(crc32, theme_files(deck.theme).values()))])


def _piece_json(piece: Piece) -> dict[str, Any]:
    card = {"name": piece.name, "shape": str(piece.shape), "count": piece.count}
    return card | {"colour": piece.colour} | ({"text": piece.text} if piece.text else {})
