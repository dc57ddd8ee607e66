"""A deck while it is being edited, and what is wrong with it so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from sc_print import limits
from sc_print.deck.checks import check_deck, check_fit
from sc_print.deck.duplicates import find_twins
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Board, Deck, Piece, Rules, plain_board
from sc_print.deck.read.boards import read_board
from sc_print.deck.read.syntax.nodes import Text
from sc_print.deck.read.values import Field
from sc_print.inputs.report import Report
from sc_print.jobs.decks import play_warnings
from sc_print.locale import Phrase, catalogue
from sc_print.messages import DeckError, Message, error, warning
from sc_print.shapes import Cell, Polyomino

_FIT_CODES = ("does-not-fit", "needs-a-move", "starter-misses-mark")


class EditedPiece(NamedTuple):
    """A piece with what only the editor knows of it."""

    id: int
    piece: Piece
    loose: bool
    """Whether its squares are meant not to join."""
    repeated: bool
    """Whether the file had it as a twin already, so that `duplicates` says what becomes of it."""


@dataclass(frozen=True, kw_only=True)
class EditedDeck:
    """A deck as the page has it, which may be unsound."""

    settings: Deck
    """All but its lists and its board."""
    board: str
    """A drawing, as in a deck's file."""
    pieces: Sequence[EditedPiece]
    starters: Sequence[EditedPiece]
    undrawn: Sequence[int]
    """The ids of pieces that have a name or the like, but no squares."""
    duplicates: str
    """As in a deck's file."""
    files: Mapping[str, bytes]
    """The files that its theme may name, by path."""


class Problem(NamedTuple):
    """Something to say about an edited deck."""

    place: int | Literal["board", "deck"]
    """A piece's id, or another part."""
    message: Message
    twin: int | None = None
    """The id of the piece's twin."""
    echo: bool = False
    """Whether this only repeats, at the earlier of two twins, the problem of the later one."""
    blocks: bool = True
    """Whether it keeps the deck from being printed and saved."""


class Review(NamedTuple):
    """An edited deck's problems, and the marked squares where they lie in its board's drawing."""

    deck: Deck
    problems: list[Problem]
    marked: list[Cell]


class Unfinished(DeckError):
    """An edited deck was to be printed or saved, but has these `problems`."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(*(problem.message for problem in problems))
        self.problems = problems


def review(edited: EditedDeck) -> Review:
    """Check an edited deck by the rules for a deck's file."""
    report = Report(None)
    board = read_board(
        Field("board", 1, Text(1, edited.board)), report, needs_mark=bool(edited.starters)
    )
    pieces, starters = (tuple(e.piece for e in each) for each in (edited.pieces, edited.starters))
    deck = replace(edited.settings, pieces=pieces, starters=starters, board=board or _widest())
    problems = [Problem("board", _reworded(m)) for m in report.messages if m.level == "error"]
    problems += [Problem(number, warning("drawn-empty")) for number in edited.undrawn]
    problems += [
        Problem(each.id, error("drawn-not-joined"))
        for each in (*edited.pieces, *edited.starters)
        if not each.loose and not each.piece.shape.connected
    ]
    # Twins are looked for below, where their ids are known.
    found = check_deck(replace(deck, keep_duplicates=True))
    errors = [message for message in found if message.level == "error"]
    if any(message.code in _FIT_CODES for message in errors):
        problems += _misfits(edited, Fitter(deck.board, deck.rules))
    problems += [Problem("deck", _reworded(m)) for m in errors if m.code not in _FIT_CODES]
    for listed in (edited.pieces, edited.starters) if edited.duplicates != "keep" else ():
        problems += _twins(listed, deck.rules, edited.duplicates)
    return Review(deck, problems, _marked(board, edited.board) if board else [])


def sound_deck(edited: EditedDeck) -> Deck:
    """The edited deck as a `Deck`, with every twin in it. Raises `Unfinished`."""
    reviewed = review(edited)
    if problems := [problem for problem in reviewed.problems if problem.blocks]:
        raise Unfinished(problems)
    return reviewed.deck


def game_warnings(edited: EditedDeck, reviewed: Review) -> list[Message]:
    """What `check` would say of the game that the saved deck makes, once it can be saved."""
    if any(problem.blocks for problem in reviewed.problems):
        return []
    left_out = {p.place for p in reviewed.problems if p.message.code == "drawn-left-out"}
    printed = tuple(each.piece for each in edited.pieces if each.id not in left_out)
    return play_warnings(replace(reviewed.deck, pieces=printed, file=None))


def twins_among(
    shapes: Sequence[Polyomino], pieces: Sequence[EditedPiece], rules: Rules
) -> list[int | None]:
    """For each shape, the id of the piece that the rules make the same piece, if there is one."""
    found: list[int | None] = [None] * len(shapes)
    for twin in find_twins([*(each.piece for each in pieces), *map(Piece, shapes)], rules):
        if twin.first < len(pieces) <= twin.later:
            found[twin.later - len(pieces)] = pieces[twin.first].id
    return found


@cache
def _widest() -> Board:
    """The largest board. Pieces are checked on it while the deck's own board is wrong."""
    return plain_board(limits.BOARD_SIDE, limits.BOARD_SIDE)


def _marked(board: Board, drawing: str) -> list[Cell]:
    rows = [row.replace("O", "X") for row in drawing.split("/")]
    top = next(number for number, row in enumerate(rows) if "X" in row)
    left = min(row.index("X") for row in rows if "X" in row)
    return [(row + top, column + left) for row, column in board.marked]


def _misfits(edited: EditedDeck, fitter: Fitter) -> Iterator[Problem]:
    what = Phrase("deck.this-piece")
    for listed, starter in ((edited.pieces, False), (edited.starters, True)):
        for each in listed:
            report = Report(None)
            check_fit(each.piece.shape, what, None, fitter, report, starter=starter)
            yield from (Problem(each.id, _reworded(message)) for message in report.messages)


def _twins(listed: Sequence[EditedPiece], rules: Rules, duplicates: str) -> Iterator[Problem]:
    for twin in find_twins([each.piece for each in listed], rules):
        later, first = listed[twin.later], listed[twin.first]
        if later.repeated and duplicates in ("drop", "add"):
            code = "drawn-left-out" if duplicates == "drop" else "drawn-added-up"
            yield Problem(later.id, warning(code, move=twin.move), first.id, blocks=False)
        else:
            yield Problem(later.id, warning("drawn-twin", move=twin.move), first.id)
            echo = warning("drawn-twin-later", move=twin.move)
            yield Problem(first.id, echo, later.id, echo=True)


def _reworded(message: Message) -> Message:
    """The same problem for someone who draws, where its usual words are about a file's text."""
    code = f"drawn-{message.code}"
    known = f"message.{code}" in catalogue().entries
    return error(code, cards=limits.CARDS) if known else message
