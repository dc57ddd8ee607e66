"""Taking a `Deck` that a program made. A value may be given as a deck's file would have it."""

import operator
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sc_print.deck import keys
from sc_print.deck.data import at
from sc_print.deck.make import make_deck
from sc_print.deck.model import Board, Deck, Piece, Rules, Scoring
from sc_print.deck.values import Field, read_flag
from sc_print.inputs.report import Place, Report
from sc_print.messages import Message
from sc_print.shapes import Polyomino


def checked_deck(deck: Deck) -> Deck:
    """Return the deck with each value in its proper type, and its warnings. Raises `DeckError`."""
    report = Report(os.fsdecode(deck.file) if isinstance(deck.file, str | os.PathLike) else None)
    place = Place(0, field="keep_duplicates")
    keep = Field("keep_duplicates", str(deck.keep_duplicates), place, report).read(read_flag)
    data = _attributes(deck, keys.DECK) | {"board": _board(deck.board)}
    data |= {key: _pieces(getattr(deck, key), key) for key in keys.LISTS}
    if isinstance(deck.rules, Rules):
        # As text, so that None is refused and not taken for a rule that is left out.
        rules = _attributes(deck.rules, keys.RULES)
        typed = {key: str(value) for key, value in rules.items()} | {"rounds": deck.rules.rounds}
        data["rules"] = _placed(typed, "rules.")
    if isinstance(deck.scoring, Scoring):
        data["scoring"] = _placed(_attributes(deck.scoring, keys.SCORING), "scoring.")
    made = make_deck(_placed(data, ""), report, twins="keep" if keep else "warn")
    earlier = [message for message in _plain(deck.messages) or () if isinstance(message, Message)]
    messages = tuple(dict.fromkeys((*earlier, *made.messages)))
    return replace(made, bundled=deck.bundled, messages=messages, keep_duplicates=bool(keep))


def _attributes(thing: object, known: tuple[str, ...]) -> dict[str, Any]:
    names = {key: key.replace("-", "_") for key in known}
    return {key: getattr(thing, name) for key, name in names.items() if hasattr(thing, name)}


def _placed(data: Mapping[str, object], path: str, line: int = 0) -> dict[str, object]:
    """Give each value its path, such as `pieces[0].name`, as its place in messages."""
    given = ((key, value) for key, value in data.items() if value is not None)
    return {at(Place(line, field=path + key), key): _plain(value) for key, value in given}


def _plain(value: Any) -> Any:
    """Turn tuples, generators and arrays into lists."""
    whole = isinstance(value, str | bytes | Mapping | Polyomino) or not isinstance(value, Iterable)
    return value if whole else [_plain(part) for part in value]


def _pieces(value: object, key: str) -> object:
    listed = [value] if isinstance(value, Piece) else _plain(value)
    if not isinstance(listed, list):
        return listed
    return [_piece(piece, f"{key}[{number}]") for number, piece in enumerate(listed)]


def _piece(value: Any, path: str) -> object:
    piece = value if isinstance(value, Piece) else Piece(value)
    data = _attributes(piece, keys.ENTRY) | {"loose": True}
    if isinstance(piece.shape, str):
        data["shape"] = "/".join(data["shape"].split())
    elif not isinstance(piece.shape, Polyomino):
        data["cells"] = data.pop("shape")
    line = piece.line if isinstance(piece.line, int) else 0
    return at(Place(line, field=path), _placed(data, f"{path}.", line))


def _board(value: object) -> object:
    """Convert the fields of a `Board`. One that has wrong ones becomes a value that is refused."""
    if not isinstance(value, Board):
        return str(value) if isinstance(value, Polyomino) else value
    with suppress(TypeError, ValueError):
        marked = tuple((operator.index(r), operator.index(c)) for r, c in value.marked or ())
        return replace(value, shape=Polyomino(value.shape), marked=marked)
    return {}
