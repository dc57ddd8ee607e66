"""A deck while it is being edited, and what is wrong with it so far."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, NamedTuple

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import at
from sc_print.deck.duplicates import find_twins
from sc_print.deck.make import draft_deck
from sc_print.deck.model import Board, Deck, Piece, Rules
from sc_print.deck.named_files import MemoryFiles
from sc_print.deck.writer import piece_data, settings_data
from sc_print.inputs.report import Report
from sc_print.jobs.decks import play_warnings
from sc_print.locale import catalogue
from sc_print.messages import DeckError, Message, error, warning
from sc_print.shapes import Cell, Polyomino

_BOARD = 1
"""Problems are placed by number, as by line in a file: the board is 1, and the pieces follow."""
_ABOUT_SQUARES = ("square-unused", "squares-alike")
Part = int | Literal["board", "deck"]
"""A piece's id, or another part of the page."""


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
    """All but its lists and its board's drawing. The kinds of square have no cells."""
    board: str
    """A drawing, as in a deck's file."""
    pieces: Sequence[EditedPiece]
    starters: Sequence[EditedPiece]
    undrawn: Sequence[int]
    """The ids of pieces that have a name or the like, but no squares."""
    duplicates: str
    """As in a deck's file."""
    files: Mapping[str, bytes]
    """The files that it may name, by path."""


class Problem(NamedTuple):
    """Something to say about an edited deck."""

    place: Part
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
    """Check an edited deck as any other is checked, and say where on the page each problem is."""
    numbers = count(_BOARD + 1)
    data = settings_data(edited.settings, edited.duplicates)
    data |= {"board": at(_BOARD, edited.board), "theme": edited.settings.theme}
    data |= {"extends": edited.settings.extends, "squares": at(_BOARD, data.get("squares"))}
    files = MemoryFiles(edited.files)
    lists = {
        key: [
            at(
                next(numbers),
                piece_data(each.piece) | {"shape": each.piece.shape, "loose": each.loose},
            )
            for each in getattr(edited, key)
        ]
        for key in keys.LISTS
    }
    try:
        # Twins are looked for below, since only the editor knows which of them are new.
        draft = draft_deck(data | lists, Report(None), files, keep_twins=True)
        messages = draft.deck.messages
    except DeckError as past_limit:
        draft = draft_deck(data, Report(None), files)
        messages = tuple(
            replace(message, line=None) if message.code == "too-many-cards" else message
            for message in past_limit.messages
        )
    places: list[Part] = ["deck", "board", *(e.id for e in (*edited.pieces, *edited.starters))]
    problems = [Problem(places[m.line or 0], _reworded(m)) for m in messages if m.level == "error"]
    squares = (message for message in messages if message.code in _ABOUT_SQUARES)
    problems += [Problem("board", replace(m, line=None), blocks=False) for m in squares]
    problems += [Problem(number, warning("drawn-empty")) for number in edited.undrawn]
    for listed in (edited.pieces, edited.starters) if edited.duplicates != "keep" else ():
        problems += _twins(listed, draft.deck.rules, edited.duplicates)
    deck = replace(draft.deck, bundled=edited.settings.bundled, messages=())
    return Review(deck, problems, _marked(draft.board, edited.board) if draft.board else [])


def sound_deck(edited: EditedDeck) -> Deck:
    """Return the edited deck as a `Deck`, with every twin in it. Raises `Unfinished`."""
    reviewed = review(edited)
    if problems := [problem for problem in reviewed.problems if problem.blocks]:
        raise Unfinished(problems)
    return reviewed.deck


def game_warnings(edited: EditedDeck, reviewed: Review) -> list[Message]:
    """List what `check` would say of the game that the saved deck makes, once it can be saved."""
    if any(problem.blocks for problem in reviewed.problems):
        return []
    left_out = {p.place for p in reviewed.problems if p.message.code == "drawn-left-out"}
    printed = tuple(each.piece for each in edited.pieces if each.id not in left_out)
    return play_warnings(replace(reviewed.deck, pieces=printed, file=None))


def twins_among(
    shapes: Sequence[Polyomino], pieces: Sequence[EditedPiece], rules: Rules
) -> list[int | None]:
    """Find for each shape the id of the piece that the rules make its twin, if any."""
    found: list[int | None] = [None] * len(shapes)
    for twin in find_twins([*(each.piece for each in pieces), *map(Piece, shapes)], rules):
        if twin.first < len(pieces) <= twin.later:
            found[twin.later - len(pieces)] = pieces[twin.first].id
    return found


def _marked(board: Board, drawing: str) -> list[Cell]:
    rows = [re.sub("[^.]", "X", row) for row in drawing.split("/")]
    top = next(number for number, row in enumerate(rows) if "X" in row)
    left = min(row.index("X") for row in rows if "X" in row)
    return [(row + top, column + left) for row, column in board.marked]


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
    """Reword a problem for someone who draws, where its usual words are about a file's text."""
    code = f"drawn-{message.code}"
    known = f"message.{code}" in catalogue().entries
    return error(code, cards=limits.CARDS) if known else replace(message, line=None)
