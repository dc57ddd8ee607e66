"""From a deck's file to a `Deck`."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from sc_print.deck.bundled import bundled_decks, bundled_name
from sc_print.deck.model import Board, Deck, Piece, Rules, middle, plain_board
from sc_print.messages import DeckError, Message
from sc_print.shapes import Polyomino


def load_deck(deck: str | os.PathLike[str] = "classic") -> Deck:
    """Read the deck at a path, or the bundled deck of that name."""
    path = bundled_decks().get(str(deck), Path(deck))
    try:
        content = path.read_bytes()
    except OSError as failure:
        raise DeckError(Message("error", "no-deck", str(failure), str(deck))) from None
    return replace(read_deck(content, str(deck)), bundled=bundled_name(path))


def read_deck(content: bytes | str, file: str) -> Deck:
    """Read a deck from its file's content."""
    top = yaml.load(content, yaml.CBaseLoader)
    rules = Rules(**{key: on in ("yes", "true") for key, on in top.get("rules", {}).items()})
    pieces, starters = (_pieces(top.get(key, []), rules) for key in ("pieces", "starters"))
    name, board = top.get("name", Path(file).stem), _board(top.get("board", "9"))
    notes = top.get("notes", "").strip() or None
    return Deck(name, pieces, starters, board, rules, top.get("author"), notes, file)


def _cells(drawing: Any, marks: str = "X#O") -> list[tuple[int, int]]:
    rows = re.split("[/\n]", drawing) if isinstance(drawing, str) else drawing
    return [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in marks]


def _board(text: str) -> Board:
    if text[0].isdigit():
        sides = text.split("x")
        return plain_board(int(sides[0]), int(sides[-1]))
    shape = Polyomino(_cells(text))
    return Board(shape, tuple(_cells(text, "O")) or middle(shape))


def _pieces(entries: Any, rules: Rules) -> tuple[Piece, ...]:
    found = []
    for name, entry in (
        entries.items() if isinstance(entries, dict) else [(None, e) for e in entries]
    ):
        entry = entry if isinstance(entry, dict) else {"shape": entry}
        if "all" in entry:
            from sc_print.shapes.enumeration import polyominoes

            found += map(Piece, polyominoes(int(entry["all"]), rules.rotate, rules.flip))
            continue
        cells = [(int(r), int(c)) for r, c in entry.get("cells", [])] or _cells(entry["shape"])
        count, colour = int(entry.get("count", 1)), entry.get("colour", "").lower() or None
        found.append(Piece(Polyomino(cells), entry.get("name", name), count, colour))
    return tuple(found)
