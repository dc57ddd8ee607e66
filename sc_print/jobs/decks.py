"""The jobs `decks` and `check`, which list and describe decks and write nothing."""

import os
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any
from zlib import crc32

from sc_print.deck import keys
from sc_print.deck.bundled import bundled_decks, description
from sc_print.deck.companions import base_source, companions
from sc_print.deck.model import Deck, Piece, Scoring, SquareKind
from sc_print.deck.reader import load_bundled, load_deck
from sc_print.deck.theme import as_written, theme_data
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
    source, scoring = base_source(deck), deck.scoring or Scoring()
    own_game = {
        "tagline": deck.tagline,
        "extends": as_written(source),
        "scoring": deck.scored and asdict(scoring),
        "squares": list(map(_kind_json, deck.board.squares)),
    }
    rules = {"rotate": deck.rules.rotate, "flip": deck.rules.flip}
    return {
        "name": deck.name,
        "author": deck.author,
        "notes": deck.notes,
        "board": {"shape": str(deck.board.shape), "marked": list(map(list, deck.board.marked))},
        "rules": rules if deck.rules.usual else asdict(deck.rules),
        "pieces": list(map(_piece_json, deck.pieces)),
        "starters": list(map(_piece_json, deck.starters)),
        "theme": deck.theme and theme_data(deck.theme),
        **_given(own_game),
    }


def deck_digest(deck: Deck) -> str:
    """Return a digest that changes with any edit of the deck or of the files that it names."""
    return digest([deck_json(deck), [crc32(file.content) for file in companions(deck).values()]])


def _piece_json(piece: Piece) -> dict[str, Any]:
    card = {"name": piece.name, "shape": str(piece.shape), "count": piece.count}
    more = {"text": piece.text, "points": piece.points, "picture": as_written(piece.picture)}
    return card | {"colour": piece.colour} | _given(more)


def _kind_json(kind: SquareKind) -> dict[str, Any]:
    values = {key: as_written(getattr(kind, key)) for key in ("key", *keys.SQUARE)}
    return values | {"cells": list(map(list, kind.cells))}


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}
