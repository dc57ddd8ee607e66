"""Decks as they travel between Python and the page."""

import re
from functools import lru_cache
from itertools import count
from posixpath import basename

from flask import abort

from sc_print import Deck, Piece, Polyomino, Rules, limits
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.duplicates import find_twins
from sc_print.deck.keys import DUPLICATES
from sc_print.deck.named_files import Unavailable, inner_path
from sc_print.deck.theme import ThemeSettings, files_of, theme_data
from sc_print.deck.theme_reader import theme_from_data
from sc_print.deck.writer import board_drawing, piece_data
from sc_print.options.files import Upload
from sc_print.studio.added import added_files
from sc_print.studio.editing.opening import Opened
from sc_print.studio.editing.review import EditedDeck, EditedPiece, Problem
from sc_print.studio.exchange import Json, optional, required, say
from sc_print.studio.wording import messages_json

_LISTS = ("pieces", "starters")
_ROW = f"[.XO]{{1,{limits.BOARD_SIDE}}}"
_DRAWING = re.compile(f"{_ROW}(?:/{_ROW}){{0,{limits.BOARD_SIDE - 1}}}")


def deck_json(deck: Deck, duplicates: str = "drop") -> Json:
    """Describe a deck for the page to edit.

    Each piece gets an `id`, and a twin `repeats`, the index of the first of its kind. `theme` is
    as in a file, and `files` has the added file for each path in it.
    """
    ids = count(1)

    def list_json(pieces: tuple[Piece, ...]) -> list[Json]:
        listed = [
            {"id": next(ids), "name": None, "count": 1} | piece_data(piece) for piece in pieces
        ]
        for twin in find_twins(pieces, deck.rules) if duplicates != "keep" else ():
            listed[twin.later]["repeats"] = twin.first
        return listed

    return {
        "name": deck.name,
        "author": deck.author,
        "notes": deck.notes,
        "bundled": deck.bundled,
        "board": board_drawing(deck.board),
        "rules": {"rotate": deck.rules.rotate, "flip": deck.rules.flip},
        "duplicates": None if duplicates == "drop" else duplicates,
        "theme": deck.theme and theme_data(deck.theme),
        "files": deck.theme and (_files_json(deck.theme) or None),
        **{name: list_json(getattr(deck, name)) for name in _LISTS},
    }


def _files_json(theme: ThemeSettings) -> Json:
    files = files_of(theme)
    return {path: added_files().add(Upload(basename(path), files[path])) for path in files}


def opened_json(opened: Opened) -> Json:
    """Describe what was read from a file, an upload or a bundled deck."""
    return {
        **{key: getattr(opened, key) for key in ("name", "file", "stamp", "text", "foreign")},
        "deck": opened.deck and deck_json(opened.deck, opened.duplicates),
        "messages": messages_json(opened.messages),
    }


def problem_json(problem: Problem) -> Json:
    """Describe a problem with its place and its twin."""
    (message,) = messages_json([problem.message])
    about = {key: getattr(problem, key) for key in ("place", "twin", "echo", "blocks")}
    return {key: message[key] for key in ("level", "code", "text")} | about


def read_edited_deck(request: Json) -> EditedDeck:
    """Read the request's deck. Pieces with nothing drawn, typed or chosen are left out."""
    deck = required(request, "deck", dict)
    rules, bundled = required(deck, "rules", dict), optional(deck, "bundled", str)
    duplicates = optional(deck, "duplicates", str) or "drop"
    if duplicates not in DUPLICATES:
        abort(400)
    lists = [required(deck, name, list) for name in _LISTS]
    pieces, starters = ([_piece(p) for p in each if required(p, "shape", str)] for each in lists)
    undrawn = [p for each in lists for p in each if not p["shape"] and _has_details(p)]
    files = _read_files(deck)
    settings = Deck(
        (optional(deck, "name", str) or "").strip() or say("studio.file.untitled"),
        (),
        rules=Rules(required(rules, "rotate", bool), required(rules, "flip", bool)),
        author=optional(deck, "author", str),
        notes=optional(deck, "notes", str),
        bundled=bundled if bundled in bundled_decks() else None,
        keep_duplicates=duplicates == "keep",
        theme=theme_from_data(deck["theme"], files) if deck.get("theme") else None,
    )
    return EditedDeck(
        settings=settings,
        board=read_drawing(deck.get("board")),
        pieces=pieces,
        starters=starters,
        undrawn=[required(piece, "id", int) for piece in undrawn],
        duplicates=duplicates,
        files=files,
    )


def read_drawing(drawing: object) -> str:
    """Accept rows of squares, no more of them than the largest board has."""
    if not isinstance(drawing, str) or not _DRAWING.fullmatch(drawing):
        abort(400)
    return drawing


def _read_files(deck: Json) -> dict[str, bytes]:
    references = {path: to for path, to in (optional(deck, "files", dict) or {}).items() if to}
    try:
        paths = [inner_path(path) for path in references]
    except Unavailable:
        abort(400)
    uploads = added_files().find(references.values())
    return {path: upload.content for path, upload in zip(paths, uploads, strict=True)}


def _has_details(piece: Json) -> bool:
    return piece.get("count") != 1 or any(piece.get(key) for key in ("name", "colour", "text"))


def _piece(sent: Json) -> EditedPiece:
    piece = Piece(
        _shape(sent["shape"]),
        name=optional(sent, "name", str),
        count=required(sent, "count", int),
        colour=optional(sent, "colour", str),
        text=optional(sent, "text", str),
    )
    loose, repeated = bool(optional(sent, "loose", bool)), sent.get("repeats") is not None
    return EditedPiece(required(sent, "id", int), piece, loose, repeated)


@lru_cache(maxsize=2 * limits.CARDS)
def _shape(drawing: str) -> Polyomino:
    try:
        return Polyomino(read_drawing(drawing))
    except ValueError:
        abort(400)
