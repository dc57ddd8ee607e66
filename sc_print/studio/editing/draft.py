"""A deck while it is being drawn: what is wrong with it so far, and the deck that it stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from sc_print import limits
from sc_print.deck.checks import check_deck
from sc_print.deck.duplicates import find_twins
from sc_print.deck.model import Board, Deck, Piece, Rules, plain_board
from sc_print.deck.read.boards import read_board
from sc_print.deck.read.reader import load_bundled, read_deck
from sc_print.deck.read.syntax.nodes import Text
from sc_print.deck.read.values import Field
from sc_print.deck.report import Report
from sc_print.deck.write.writer import write_deck
from sc_print.locale import catalogue
from sc_print.messages import DeckError, Message, error, warning
from sc_print.shapes import Cell, Polyomino


class Draft(NamedTuple):
    """A deck that may be unsound. Each piece's `line` is a number that no other piece has.

    `board` is a drawing, as in a deck's file, and stands in for `deck.board`. `loose` has the
    numbers of the pieces whose squares are meant not to join.
    """

    deck: Deck
    board: str
    loose: frozenset[int]


class Problem(NamedTuple):
    """What keeps a draft from being a deck. `place` and `twin` may be the numbers of pieces.

    Both pieces of a pair of twins have the problem; that of the earlier one is the `echo`.
    """

    place: int | Literal["board", "deck"]
    message: Message
    twin: int | None = None
    echo: bool = False


class Review(NamedTuple):
    """A draft's problems, and the marked squares of its board where they lie in the drawing."""

    deck: Deck
    problems: list[Problem]
    marked: list[Cell]


class Unfinished(DeckError):
    """A draft was to be used as a deck, but has these `problems`."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(*(problem.message for problem in problems))
        self.problems = problems


def review(draft: Draft) -> Review:
    """Check a draft by the rules for a deck's file."""
    report = Report(None)
    board = read_board(Field("board", 1, Text(1, draft.board)), report)
    deck = replace(draft.deck, board=board or _any_board())
    problems = [Problem("board", _reworded(m)) for m in report.messages if m.level == "error"]
    problems += [
        Problem(piece.line or 0, error("drawn-not-joined"))
        for piece in (*deck.pieces, *deck.starters)
        if piece.line not in draft.loose and not piece.shape.connected
    ]
    errors = (message for message in check_deck(deck) if message.level == "error")
    problems += [Problem(message.line or "deck", _reworded(message)) for message in errors]
    for pieces in (deck.pieces, deck.starters):
        problems += _twins(pieces, deck.rules)
    return Review(deck, problems, _marked(board, draft.board) if board else [])


def sound_deck(draft: Draft) -> Deck:
    """The draft as a deck. Raises `Unfinished`."""
    deck, problems, _ = review(draft)
    if problems:
        raise Unfinished(problems)
    return deck


def printed_deck(draft: Draft, language: str) -> Deck:
    """The deck as a command would read it once saved. Raises `Unfinished`.

    A bundled deck that was changed is no longer that deck, but its words still follow `language`.
    """
    deck = sound_deck(draft)
    if deck.bundled:
        if deck == (original := load_bundled(deck.bundled)):
            return original
        deck = _translated(deck, language)
    return replace(read_deck(write_deck(deck), "deck.yaml"), file=None)


def twins_among(
    shapes: Sequence[Polyomino], pieces: Sequence[Piece], rules: Rules
) -> list[Piece | None]:
    """For each shape, the one of `pieces` that the rules make the same piece, if there is one."""
    found: list[Piece | None] = [None] * len(shapes)
    for twin in find_twins([*pieces, *map(Piece, shapes)], rules):
        if twin.first < len(pieces) <= twin.later:
            found[twin.later - len(pieces)] = pieces[twin.first]
    return found


def _translated(deck: Deck, language: str) -> Deck:
    def said(text: str | None) -> str | None:
        return text and str(catalogue(language).entries.get(f"bundled.{text}", text))

    pieces, starters = (
        tuple(replace(piece, name=said(piece.name)) for piece in listed)
        for listed in (deck.pieces, deck.starters)
    )
    name, notes = said(deck.name) or "", said(deck.notes)
    return replace(deck, name=name, notes=notes, pieces=pieces, starters=starters)


@cache
def _any_board() -> Board:
    """The board to check pieces on while their own is wrong: all that may ever fit, fits it."""
    side = limits.BOARD_SIDE
    return plain_board(side, side)


def _marked(board: Board, drawing: str) -> list[Cell]:
    rows = [row.replace("O", "X") for row in drawing.split("/")]
    top = next(number for number, row in enumerate(rows) if "X" in row)
    left = min(row.index("X") for row in rows if "X" in row)
    return [(row + top, column + left) for row, column in board.marked]


def _twins(pieces: Sequence[Piece], rules: Rules) -> Iterator[Problem]:
    for twin in find_twins(pieces, rules):
        later, first = pieces[twin.later].line or 0, pieces[twin.first].line or 0
        yield Problem(later, warning("drawn-twin", move=twin.move), first)
        yield Problem(first, warning("drawn-twin-later", move=twin.move), later, echo=True)


def _reworded(message: Message) -> Message:
    """The same problem for someone who draws, where its usual words are about a file's text."""
    code = f"drawn-{message.code}"
    known = f"message.{code}" in catalogue().entries
    return error(code, cards=limits.CARDS) if known else message
