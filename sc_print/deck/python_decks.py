"""Taking a `Deck` that a program made. A value may be given as a deck's file would have it."""

import operator
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sc_print.deck.checks import check_deck
from sc_print.deck.model import Board, Deck, Piece, Rules, plain_board
from sc_print.deck.read.assembly import name_from_file
from sc_print.deck.read.boards import read_board
from sc_print.deck.read.syntax.nodes import Text
from sc_print.deck.read.values import NO, YES, Field, printable
from sc_print.deck.theme import ThemeSettings, bundled_theme_names
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase
from sc_print.messages import DeckError, Message
from sc_print.shapes import Polyomino


def checked_deck(deck: Deck) -> Deck:
    """The deck with every value in its proper type, and its warnings. Raises `DeckError`."""
    file = os.fsdecode(deck.file) if isinstance(deck.file, str | os.PathLike) else None
    report = Report(file)
    deck = _Converter(report).deck(deck)
    if report.errors:
        raise DeckError(*report.messages)
    found = check_deck(deck)
    if errors := [message for message in found if message.level == "error"]:
        raise DeckError(*errors)
    return replace(deck, messages=tuple(dict.fromkeys((*deck.messages, *report.messages, *found))))


class _Converter:
    """Converts each value, or reports it and goes on with a stand-in."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def deck(self, deck: Deck) -> Deck:
        name = self._text(deck.name, "name")
        starters = self._pieces(deck.starters or (), "starters")
        messages = deck.messages if isinstance(deck.messages, list | tuple) else ()
        return Deck(
            name_from_file(self._report.file or "") if name is None else name,
            self._pieces(deck.pieces, "pieces"),
            starters,
            self._board(deck.board, needs_mark=bool(starters)),
            self._rules(deck.rules),
            self._text(deck.author, "author"),
            self._lines(deck.notes, "notes"),
            self._report.file,
            self._text(deck.bundled, "bundled"),
            tuple(message for message in messages if isinstance(message, Message)),
            self._flag(deck.keep_duplicates, "keep_duplicates"),
            self._theme(deck.theme),
        )

    def _wrong(self, value: object, field: str, expected: str) -> None:
        shown = shortened(ascii(value) if isinstance(value, bytes) else printable(repr(value)))
        self._report.error(
            "wrong-type", field=field, value=shown, expected=Phrase(f"deck.type.{expected}")
        )

    def _text(self, value: object, field: str) -> str | None:
        if isinstance(value, str):
            return value if value.isprintable() else printable(value)
        if value is not None and type(value) is not int:
            self._wrong(value, field, "text")
        return None if value is None else str(value)

    def _lines(self, value: object, field: str) -> str | None:
        if isinstance(value, list | tuple):
            lines = (self._text(line, f"{field}[{at}]") or "" for at, line in enumerate(value))
            return "\n".join(lines) or None
        return self._text(value, field)

    def _flag(self, value: object, field: str) -> bool:
        word = str(value).strip().lower()
        if word not in YES + NO:
            self._wrong(value, field, "flag")
        return word in YES

    def _rules(self, value: object) -> Rules:
        if isinstance(value, Mapping) and set(value) <= {"rotate", "flip"}:
            value = Rules(**value)
        if isinstance(value, Rules):
            rotate = self._flag(value.rotate, "rules.rotate")
            return Rules(rotate, self._flag(value.flip, "rules.flip"))
        if value is not None:
            self._wrong(value, "rules", "rules")
        return Rules()

    def _shape(self, value: Any, field: str) -> Polyomino:
        if isinstance(value, Polyomino):
            return value
        try:
            if isinstance(value, str):
                return Polyomino("/".join(value.split()))
            return Polyomino(map(_square, value))
        except (TypeError, ValueError):
            self._wrong(value, field, "shape")
            return Polyomino("X")

    def _pieces(self, value: object, field: str) -> tuple[Piece, ...]:
        if isinstance(value, Piece):
            value = [value]
        if isinstance(value, str | bytes | Mapping | Polyomino) or not isinstance(value, Iterable):
            self._wrong(value, field, "pieces")
            return ()
        return tuple(self._piece(piece, f"{field}[{at}]") for at, piece in enumerate(value))

    def _piece(self, value: object, field: str) -> Piece:
        if isinstance(value, str | Polyomino):
            return Piece(self._shape(value, field))
        if not isinstance(value, Piece):
            self._wrong(value, field, "piece")
            return Piece(Polyomino("X"))
        count = value.count
        return Piece(
            self._shape(value.shape, f"{field}.shape"),
            self._text(value.name, f"{field}.name"),
            # NumPy's integers are as good as Python's. A wrong count is left to `check_deck`.
            operator.index(count)
            if type(count).__module__ == "numpy" and _is_whole(count)
            else count,
            value.colour,
            value.line if isinstance(value.line, int) else None,
            self._lines(value.text, f"{field}.text"),
        )

    def _board(self, value: object, needs_mark: bool) -> Board:
        if isinstance(value, Board):
            shape = self._shape(value.shape, "board.shape")
            try:
                return Board(shape, tuple(map(_square, value.marked or ())))
            except (TypeError, ValueError):
                self._wrong(value.marked, "board.marked", "marks")
        elif isinstance(value, str | Polyomino) or _is_whole(value):
            field = Field("board", 0, Text(0, str(value), "quoted"))
            return read_board(field, self._report, needs_mark=needs_mark) or plain_board()
        elif value is not None:
            self._wrong(value, "board", "board")
        return plain_board()

    def _theme(self, value: object) -> ThemeSettings | None:
        if isinstance(value, str) and value.lower() in bundled_theme_names():
            return ThemeSettings(value.lower())
        if value is None or isinstance(value, ThemeSettings):
            return value
        self._wrong(value, "theme", "theme")
        return None


def _is_whole(value: object) -> bool:
    return hasattr(value, "__index__") and not isinstance(value, bool)


def _square(pair: Any) -> tuple[int, int]:
    row, column = pair
    return operator.index(row), operator.index(column)
