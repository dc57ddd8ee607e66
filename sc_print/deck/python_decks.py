"""Taking a `Deck` that a program made. A value may be given as a deck's file would have it."""

import operator
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sc_print.deck import keys
from sc_print.deck.companions import base_source
from sc_print.deck.data import Pairs, at
from sc_print.deck.make import make_deck
from sc_print.deck.model import Board, Deck, Extends, Piece, Rules, Scoring, SquareKind
from sc_print.deck.named_files import FolderFiles
from sc_print.deck.pictures import picture_at
from sc_print.deck.values import Field, read_flag
from sc_print.inputs.report import Place, Report
from sc_print.messages import Message
from sc_print.shapes import Cell, Polyomino

_WHOLE = (str, bytes, Mapping, Polyomino, Extends)


def checked_deck(deck: Deck) -> Deck:
    """Return the deck with each value in its proper type, and its warnings. Raises `DeckError`."""
    report = Report(os.fsdecode(deck.file) if isinstance(deck.file, str | os.PathLike) else None)
    place = Place(0, field="keep_duplicates")
    keep = Field("keep_duplicates", str(deck.keep_duplicates), place, report).read(read_flag)
    data = _attributes(deck, keys.DECK) | _game(deck) | {"extends": _extends(deck)}
    data |= {key: _pieces(getattr(deck, key), key) for key in keys.LISTS}
    files = FolderFiles(Path(report.file or "deck").parent)
    made = make_deck(_placed(data, ""), report, files, twins="keep" if keep else "warn")
    earlier = [message for message in _plain(deck.messages) or () if isinstance(message, Message)]
    messages = tuple(dict.fromkeys((*earlier, *made.messages)))
    kept = {name: getattr(deck, name) for name in ("bundled", "named_files", "lines")}
    return replace(made, messages=messages, keep_duplicates=bool(keep), **kept)


def _game(deck: Deck) -> dict[str, object]:
    """Convert the board, the rules and the scoring."""
    data = {"board": _board(deck.board)}
    if isinstance(board := data["board"], Board) and board.squares:
        data["squares"] = Pairs(_kind(kind, number) for number, kind in enumerate(board.squares))
    if isinstance(deck.rules, Rules):
        # As text, so that None is refused and not taken for a rule that is left out.
        rules = _attributes(deck.rules, keys.RULES)
        data["rules"] = _placed({key: str(value) for key, value in rules.items()}, "rules.")
    if isinstance(deck.scoring, Scoring):
        data["scoring"] = _placed(_attributes(deck.scoring, keys.SCORING), "scoring.")
    if deck.base and not deck.extends:
        # This expansion was not read, so what it has by default is its base's to give.
        usual = Deck("", ())
        data |= {k: None for k in ("board", "rules") if getattr(deck, k) == getattr(usual, k)}
    return data


def _kind(kind: SquareKind, number: int) -> tuple[object, object]:
    path, line = f"board.squares[{number}]", kind.line or 0
    values = _placed(_attributes(kind, keys.SQUARE), f"{path}.", line)
    return at(Place(line, field=path), str(kind.key)), values


def _extends(deck: Deck) -> object:
    if not isinstance(deck.base, Deck):
        return deck.base
    if deck.extends and deck.extends.deck == deck.base:
        return deck.extends
    base = checked_deck(deck.base)
    return Extends(base_source(replace(deck, base=base)) or "", base)


def _attributes(thing: object, known: tuple[str, ...]) -> dict[str, Any]:
    names = {key: key.replace("-", "_") for key in known}
    return {key: getattr(thing, name) for key, name in names.items() if hasattr(thing, name)}


def _placed(data: Mapping[str, object], path: str, line: int = 0) -> dict[str, object]:
    """Give each value its path, such as `pieces[0].name`, as its place in messages."""
    given = ((key, value) for key, value in data.items() if value is not None)
    return {at(Place(line, field=path + key), key): _plain(value) for key, value in given}


def _plain(value: Any) -> Any:
    """Turn tuples, generators and arrays into lists, and a path into text or its file."""
    if isinstance(value, Path):
        return picture_at(value) if value.is_absolute() else str(value)
    whole = isinstance(value, _WHOLE) or not isinstance(value, Iterable)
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
    with suppress(AttributeError, TypeError, ValueError):
        kinds = tuple(replace(kind, cells=_cells(kind.cells)) for kind in value.squares or ())
        shape, marked = Polyomino(value.shape), _cells(value.marked)
        return replace(value, shape=shape, marked=marked, squares=kinds)
    return {}


def _cells(value: Any) -> tuple[Cell, ...]:
    return tuple((operator.index(row), operator.index(column)) for row, column in value or ())
