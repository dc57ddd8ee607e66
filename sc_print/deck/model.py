"""What a deck is, once read."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from sc_print.deck.theme import NamedFile, ThemeSettings
from sc_print.messages import Message
from sc_print.shapes import Cell, Polyomino

SIGNS = ("star", "cross", "heart", "circle", "diamond", "triangle", "flower", "drop")
"""The signs that we draw."""


@dataclass(frozen=True)
class Rules:
    """How a game is played.

    `rotate` and `flip` say how a piece may be moved before it is drawn; a flip alone is left-right.
    `offer` cards are turned up in a round, and the game ends after `rounds` at the latest.
    """

    rotate: bool = True
    flip: bool = True
    offer: int = 2
    second_chance: bool = True
    rounds: int | None = None

    @property
    def usual(self) -> bool:
        """Whether the rounds go as in the usual game, however pieces may be moved."""
        return self == Rules(self.rotate, self.flip)

    def most_rounds(self, cards: int) -> int:
        """Return how many rounds a game with so many piece cards can last."""
        return min(cards // self.offer, self.rounds or cards)


@dataclass(frozen=True)
class Scoring:
    """The points for each empty square, each full row and each full column."""

    empty: int = -1
    row: int = 0
    column: int = 0


@dataclass(frozen=True)
class SquareKind:
    """The squares of a board that are drawn with the character `key`, and what they are worth.

    Each one that is covered gives `points`. Each patch of them, joined edge to edge, gives `filled`
    once it is wholly covered. `sign` is one of `SIGNS`, or a picture.
    """

    key: str
    cells: tuple[Cell, ...]
    name: str | None = None
    sign: str | NamedFile | None = None
    colour: str | None = None
    points: int = 0
    filled: int = 0
    line: int | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Board:
    """The squares of a score sheet. A starter must cover one of the `marked` squares."""

    shape: Polyomino
    marked: tuple[Cell, ...]
    squares: tuple[SquareKind, ...] = ()
    marks_drawn: bool = field(default=False, compare=False)
    """Whether the marks were drawn with O, and are not just the middle."""


@dataclass(frozen=True)
class Piece:
    """A shape as it was drawn, on `count` cards.

    `colour` is `#rrggbb`. `line` is where the piece stands in its file, for messages; several
    pieces may share one. `text` is printed on the card and has no effect on a playtest.
    `points` go to each player who draws it.
    """

    shape: Polyomino
    name: str | None = None
    count: int = 1
    colour: str | None = None
    line: int | None = field(default=None, compare=False, repr=False)
    text: str | None = None
    points: int = 0
    picture: NamedFile | None = None


def middle(shape: Polyomino) -> tuple[Cell, ...]:
    """Return the one, two or four places in the middle of a shape's box. They may be holes."""
    rows = sorted({(shape.height - 1) // 2, shape.height // 2})
    columns = sorted({(shape.width - 1) // 2, shape.width // 2})
    return tuple((row, column) for row in rows for column in columns)


def drawn_marks(board: Board) -> tuple[Cell, ...]:
    """Return the squares that a drawing marks with O: none if the middle is marked unasked."""
    return board.marked if board.marks_drawn or board.marked != middle(board.shape) else ()


def plain_board(columns: int = 9, rows: int = 9) -> Board:
    """Return a rectangle with its middle marked."""
    shape = Polyomino((row, column) for row in range(rows) for column in range(columns))
    return Board(shape, middle(shape))


class Extends(NamedTuple):
    """The bundled deck's name or the file that an expansion names, and the deck read from it."""

    source: str | NamedFile
    deck: Deck


@dataclass(frozen=True)
class Deck:
    """A whole game. Two decks are equal when they print and play alike, wherever they came from.

    `file` is the path as it was given, `bundled` the short name of a bundled deck, and
    `messages` the warnings from reading it. `keep_duplicates` says that pieces of the same shape
    are meant to be separate cards. `theme` is the look that the deck asks for, with its pictures.
    """

    name: str
    pieces: tuple[Piece, ...]
    starters: tuple[Piece, ...] = ()
    board: Board = field(default_factory=plain_board)
    rules: Rules = field(default_factory=Rules)
    author: str | None = None
    notes: str | None = None
    file: str | None = field(default=None, compare=False, repr=False)
    bundled: str | None = field(default=None, compare=False, repr=False)
    messages: tuple[Message, ...] = field(default=(), compare=False, repr=False)
    keep_duplicates: bool = False
    theme: ThemeSettings | None = None
    tagline: str | None = None
    scoring: Scoring | None = None
    base: Deck | None = None
    """The deck that this one is an expansion of. `pieces` and `starters` are only the new cards."""
    extends: Extends | None = field(default=None, compare=False, repr=False)
    named_files: tuple[NamedFile, ...] = field(default=(), compare=False, repr=False)
    """Every picture that its text names, also in entries that were left out."""
    lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
    """The line of each key under `rules` and `scoring`, for messages."""

    @cached_property
    def whole(self) -> Deck:
        """The game as it is played: for an expansion, the base's cards and then its own."""
        if self.base is None:
            return self
        base = self.base.whole
        pieces, starters = (*base.pieces, *self.pieces), (*base.starters, *self.starters)
        return replace(self, pieces=pieces, starters=starters, base=None, keep_duplicates=True)

    @cached_property
    def scored(self) -> bool:
        """Whether the most points win, and not the fewest empty squares."""
        on_squares = any(kind.points or kind.filled for kind in self.board.squares)
        on_cards = any(piece.points for piece in (*self.whole.pieces, *self.whole.starters))
        return bool(self.scoring or on_squares or on_cards)


def cards(pieces: Iterable[Piece]) -> list[Piece]:
    """List the cards: every piece as often as its count says."""
    return [piece for piece in pieces for _ in range(piece.count)]
