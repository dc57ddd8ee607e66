"""Decks as they travel between the server and the page."""

import re
from functools import lru_cache
from itertools import count

from flask import abort

from sc_print import Deck, Piece, Polyomino, Rules, limits
from sc_print.deck.write.writer import board_drawing
from sc_print.studio.editing.draft import Draft, Problem
from sc_print.studio.editing.files import Opened, bundled_names
from sc_print.studio.exchange import Json, messages_json, optional, part, say

_LISTS = ("pieces", "starters")
_ROW = f"[.XO]{{1,{limits.BOARD_SIDE}}}"
_DRAWING = re.compile(f"{_ROW}(?:/{_ROW}){{0,{limits.BOARD_SIDE - 1}}}")


def deck_json(deck: Deck) -> Json:
    """A deck for the page to edit. Each piece gets an `id`."""
    ids = count(1)

    def piece_json(piece: Piece) -> Json:
        shape = piece.shape
        plain = {"shape": str(shape), "name": piece.name, "count": piece.count}
        loose = {} if shape.connected else {"loose": True}
        return {"id": next(ids), **plain, "colour": piece.colour, **loose}

    return {
        "name": deck.name,
        "author": deck.author,
        "notes": deck.notes,
        "bundled": deck.bundled,
        "board": board_drawing(deck.board),
        "rules": {"rotate": deck.rules.rotate, "flip": deck.rules.flip},
        **{name: [piece_json(piece) for piece in getattr(deck, name)] for name in _LISTS},
    }


def opened_json(opened: Opened) -> Json:
    """What was read from a file, an upload or a bundled deck."""
    deck = deck_json(opened.deck) if opened.deck else None
    return {**opened._asdict(), "deck": deck, "messages": messages_json(opened.messages)}


def problem_json(problem: Problem) -> Json:
    """A problem with its place and its twin."""
    (message,) = messages_json([problem.message])
    place = {"place": problem.place, "twin": problem.twin, "echo": problem.echo}
    return {key: message[key] for key in ("level", "code", "text")} | place


def read_draft(request: Json) -> Draft:
    """The request's deck. Pieces with nothing drawn yet are left out."""
    deck = part(request, "deck", dict)
    rules, bundled = part(deck, "rules", dict), optional(deck, "bundled", str)
    lists = [[p for p in part(deck, name, list) if part(p, "shape", str)] for name in _LISTS]
    pieces, starters = (tuple(map(_piece, entries)) for entries in lists)
    loose = (p["id"] for entries in lists for p in entries if optional(p, "loose", bool))
    drawn = Deck(
        (optional(deck, "name", str) or "").strip() or say("studio.file.untitled"),
        pieces,
        starters,
        rules=Rules(part(rules, "rotate", bool), part(rules, "flip", bool)),
        author=optional(deck, "author", str),
        notes=optional(deck, "notes", str),
        bundled=bundled if bundled in bundled_names() else None,
    )
    return Draft(drawn, read_drawing(deck.get("board")), frozenset(loose))


def read_drawing(drawing: object) -> str:
    """Rows of squares, no more of them than the largest board has."""
    if not isinstance(drawing, str) or not _DRAWING.fullmatch(drawing):
        abort(400)
    return drawing


def _piece(piece: Json) -> Piece:
    name, colour = optional(piece, "name", str), optional(piece, "colour", str)
    copies, number = part(piece, "count", int), part(piece, "id", int)
    return Piece(_shape(piece["shape"]), name, copies, colour, number)


@lru_cache(maxsize=2 * limits.CARDS)
def _shape(drawing: str) -> Polyomino:
    try:
        return Polyomino(read_drawing(drawing))
    except ValueError:
        abort(400)
