"""Decks as they travel between Python and the page."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import count
from typing import Any

from flask import abort

from sc_print import Deck, DeckError, Piece, Polyomino, Rules, Scoring, SquareKind, limits
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.companions import base_source, companions
from sc_print.deck.duplicates import find_twins
from sc_print.deck.expansions import read_extends
from sc_print.deck.keys import DUPLICATES, LISTS, SCORING, SQUARE
from sc_print.deck.model import SIGNS, Extends, cards, plain_board
from sc_print.deck.named_files import Contents, MemoryFiles, Unavailable, inner_path
from sc_print.deck.theme import NamedFile, as_written, theme_data
from sc_print.deck.theme_reader import theme_from_data
from sc_print.deck.values import Field
from sc_print.deck.writer import board_drawing, piece_data
from sc_print.inputs.report import Report
from sc_print.studio.added import added_files
from sc_print.studio.editing.opening import Opened
from sc_print.studio.editing.review import EditedDeck, EditedPiece, Problem
from sc_print.studio.exchange import Json, optional, required, say
from sc_print.studio.wording import messages_json

_ROW = f"[.XO]{{1,{limits.BOARD_SIDE}}}"
_DRAWING = re.compile(f"{_ROW}(?:/{_ROW}){{0,{limits.BOARD_SIDE - 1}}}")
_BOARD = re.compile(_DRAWING.pattern.replace("[.XO]", r"[^/\s]"))
"""A drawing that may have the characters of `squares`."""
_WORDS = ("name", "author", "tagline", "notes")
_MORE_RULES = {"offer": int, "second_chance": bool, "rounds": int}
_DETAILS = {"name": str, "colour": str, "text": str, "points": int}


def deck_json(deck: Deck, duplicates: str = "drop") -> Json:
    """Describe a deck for the page to edit.

    Each piece gets an `id`, and a twin `repeats`, the index of the first of its kind. `theme` is
    as in a file, and `files` has the added file for each path in the deck. An expansion has
    the board, rules and scoring that it is played with, and no theme. A default is null.
    """
    ids = count(1)

    def list_json(pieces: tuple[Piece, ...]) -> list[Json]:
        listed = [
            {"id": next(ids), "name": None, "count": 1} | piece_data(piece) for piece in pieces
        ]
        for twin in find_twins(pieces, deck.rules) if duplicates != "keep" else ():
            listed[twin.later]["repeats"] = twin.first
        return listed

    files = companions(deck, as_typed=True)
    source, rules, usual = base_source(deck), asdict(deck.rules), asdict(Rules())
    return {
        **{key: getattr(deck, key) for key in (*_WORDS, "bundled")},
        "extends": as_written(source),
        "base": deck.base and _base_json(deck.base),
        "board": board_drawing(deck.board),
        "rules": {"rotate": deck.rules.rotate, "flip": deck.rules.flip},
        **{key: rules[key] if rules[key] != usual[key] else None for key in _MORE_RULES},
        "scoring": deck.scoring and asdict(deck.scoring),
        "squares": list(map(_kind_json, deck.board.squares)) or None,
        "duplicates": None if duplicates == "drop" else duplicates,
        "theme": None if deck.base else deck.theme and theme_data(deck.theme),
        "files": {path: added_files().add(file) for path, file in files.items()} or None,
        **{name: list_json(getattr(deck, name)) for name in LISTS},
    }


def _base_json(base: Deck) -> Json:
    counts = {name: len(cards(getattr(base.whole, name))) for name in LISTS}
    return {"name": base.name, **counts}


def _kind_json(kind: SquareKind) -> Json:
    return {key: as_written(getattr(kind, key)) or None for key in ("key", *SQUARE)}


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
    """Read the request's deck. Pieces with nothing drawn, typed or chosen are left out.

    Work that a browser stored may lack the newer fields, which then have their defaults.
    """
    deck = required(request, "deck", dict)
    bundled = optional(deck, "bundled", str)
    duplicates = optional(deck, "duplicates", str) or "drop"
    if duplicates not in DUPLICATES:
        abort(400)
    files = _read_files(deck)
    lists = [required(deck, name, list) for name in LISTS]
    pieces, starters = (
        [_piece(p, files) for p in each if required(p, "shape", str)] for each in lists
    )
    undrawn = [p for each in lists for p in each if not p["shape"] and _has_details(p)]
    extends = _extends(optional(deck, "extends", str), files)
    base = extends and extends.deck
    kinds = tuple(_kind(each, files, base) for each in optional(deck, "squares", list) or ())
    theme = theme_from_data(deck["theme"], files) if deck.get("theme") and not base else None
    points = optional(deck, "scoring", dict)
    # An expansion that drops its base's scoring needs the usual one, or the base's would come back.
    scoring = Scoring(**_given(points or {}, dict.fromkeys(SCORING, int)))
    settings = Deck(
        (optional(deck, "name", str) or "").strip() or say("studio.file.untitled"),
        (),
        board=replace(plain_board(1, 1), squares=kinds),
        rules=_rules(deck),
        scoring=scoring if points is not None or (base and base.scoring) else None,
        bundled=bundled if bundled in bundled_decks() else None,
        keep_duplicates=duplicates == "keep",
        theme=base.theme if base else theme,
        base=base,
        extends=extends,
        **_given(deck, dict.fromkeys(_WORDS[1:], str)),
    )
    return EditedDeck(
        settings=settings,
        board=read_drawing(deck.get("board"), _BOARD if kinds else _DRAWING),
        pieces=pieces,
        starters=starters,
        undrawn=[required(piece, "id", int) for piece in undrawn],
        duplicates=duplicates,
        files=files,
    )


def read_drawing(drawing: object, pattern: re.Pattern[str] = _DRAWING) -> str:
    """Accept rows of squares, no more of them than the largest board has."""
    if not isinstance(drawing, str) or not pattern.fullmatch(drawing):
        abort(400)
    return drawing


def _given(sent: Json, types: Mapping[str, type]) -> dict[str, Any]:
    """Return those of these fields that were sent and are not null."""
    values: dict[str, Any] = {key: optional(sent, key, kind) for key, kind in types.items()}
    return {key: value for key, value in values.items() if value is not None}


def _rules(deck: Json) -> Rules:
    moves = required(deck, "rules", dict)
    rotate, flip = required(moves, "rotate", bool), required(moves, "flip", bool)
    return Rules(rotate, flip, **_given(deck, _MORE_RULES))


def _read_files(deck: Json) -> Contents:
    references = {path: to for path, to in (optional(deck, "files", dict) or {}).items() if to}
    try:
        paths = [inner_path(path) for path in references]
    except Unavailable:
        abort(400)
    return Contents(dict(zip(paths, added_files().find_unread(references.values()), strict=True)))


def _extends(name: str | None, files: Contents) -> Extends | None:
    report = Report(None)
    extends = Field("extends", name, None, report).read(read_extends, files=MemoryFiles(files))
    if report.errors:
        raise DeckError(*report.messages)
    return extends


def _picture(path: str | None, files: Contents) -> NamedFile | None:
    """Return the file at a path. One that is not there is left for the review to report."""
    return replace(files.files.get(path) or NamedFile("", b""), path=path) if path else None


def _kind(sent: Json, files: Contents, base: Deck | None) -> SquareKind:
    types = {"name": str, "colour": str, "points": int, "filled": int}
    kind = SquareKind(required(sent, "key", str), (), **_given(sent, types))
    sign = optional(sent, "sign", str)
    # The path of a sign that comes from the base starts at the base's folder.
    for inherited in base.board.squares if base else ():
        if (inherited.key, as_written(inherited.sign)) == (kind.key, sign):
            return replace(kind, sign=inherited.sign)
    return replace(kind, sign=sign if sign in SIGNS else _picture(sign, files))


def _has_details(piece: Json) -> bool:
    return piece.get("count") != 1 or any(piece.get(key) for key in (*_DETAILS, "picture"))


def _piece(sent: Json, files: Contents) -> EditedPiece:
    piece = Piece(
        _shape(sent["shape"]),
        count=required(sent, "count", int),
        picture=_picture(optional(sent, "picture", str), files),
        **_given(sent, _DETAILS),
    )
    loose, repeated = bool(optional(sent, "loose", bool)), sent.get("repeats") is not None
    return EditedPiece(required(sent, "id", int), piece, loose, repeated)


@lru_cache(maxsize=2 * limits.CARDS)
def _shape(drawing: str) -> Polyomino:
    try:
        return Polyomino(read_drawing(drawing))
    except ValueError:
        abort(400)
