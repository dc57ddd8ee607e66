"""The ways to score.

A `Way` is data: some groups of squares, and what each is worth. The referee, the simulator, the
score sheet and the rules all read the same list, so a new way is one more entry in `ways_to_score`,
with its words under `scoring.<kind>` in the catalogues.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, groupby
from typing import Literal, NamedTuple

from sc_print.deck.model import Deck, Scoring, SquareKind
from sc_print.deck.translation import squares_name
from sc_print.locale import Phrase
from sc_print.shapes import Cell
from sc_print.shapes.polyomino import joined_parts

SquareGroup = tuple[Cell, ...]


class Way(NamedTuple):
    """One way to score: `points` for each thing that it `counts`."""

    kind: str
    points: int
    counts: Literal["covered", "empty", "cards"] = "covered"
    """Its groups that are wholly covered, the empty squares, or the points on the drawn cards."""
    groups: tuple[SquareGroup, ...] = ()
    squares: SquareKind | None = None
    """The kind of square that it is about, if it is about one."""

    @property
    def key(self) -> tuple[str, str | None]:
        """Its identity among a deck's ways, which stays when its points or squares change."""
        return self.kind, self.squares.key if self.squares else None

    def count(self, empty: Collection[Cell], card_points: int = 0, wrote_one: bool = False) -> int:
        """Count this way's things on a sheet. A 1 is one empty square fewer, and covers nothing."""
        if self.counts == "covered":
            return sum(not any(square in empty for square in group) for group in self.groups)
        return card_points if self.counts == "cards" else len(empty) - wrote_one


def ways_to_score(deck: Deck) -> list[Way]:
    """List a deck's ways to score, in the order of the score sheet. The usual game has none."""
    if not deck.scored:
        return []
    scoring, board = deck.scoring or Scoring(), deck.board
    ways = []
    for kind in board.squares:
        singly = tuple((square,) for square in kind.cells)
        ways.append(Way("sign", kind.points, groups=singly, squares=kind))
        ways.append(Way("patch", kind.filled, groups=joined_parts(kind.cells), squares=kind))
    ways += line_ways(deck)
    if any(piece.points for piece in (*deck.whole.pieces, *deck.whole.starters)):
        ways.append(Way("cards", 1, "cards"))
    ways.append(Way("empty", scoring.empty, "empty"))
    return [way for way in ways if way.points] or ways[-1:]


def way_title(deck: Deck, way: Way) -> Phrase | str:
    """Return what a way to score is called, such as "Stars" or "Full rows"."""
    return squares_name(deck, way.squares) if way.squares else Phrase(f"scoring.{way.kind}.name")


def line_ways(deck: Deck) -> list[Way]:
    """Return the ways for full rows and for full columns, even if they give no points."""
    scoring, shape = deck.scoring or Scoring(), deck.board.shape
    return [
        Way("row", scoring.row, groups=_lines(shape, axis=0)),
        Way("column", scoring.column, groups=_lines(shape, axis=1)),
    ]


def with_way(deck: Deck, way: Way) -> Deck:
    """Return the deck in which this way, of its board or its `scoring`, is as given."""
    if way.squares is None:
        return replace(deck, scoring=replace(deck.scoring or Scoring(), **{way.kind: way.points}))
    kinds = {kind.key: kind for kind in deck.board.squares}
    kind = replace(kinds[way.squares.key], cells=tuple(sorted(chain(*way.groups))))
    is_patch = way.kind == "patch"
    kinds[kind.key] = (
        replace(kind, filled=way.points) if is_patch else replace(kind, points=way.points)
    )
    return replace(deck, board=replace(deck.board, squares=tuple(kinds.values())))


def _lines(squares: Iterable[Cell], axis: int) -> tuple[SquareGroup, ...]:
    """Group squares into rows (axis 0) or columns (axis 1)."""
    ordered = sorted(squares, key=lambda square: square[axis])
    return tuple(tuple(line) for _, line in groupby(ordered, key=lambda square: square[axis]))
