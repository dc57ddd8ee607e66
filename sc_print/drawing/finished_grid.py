"""A grid with pieces drawn into it, as the rules, the playtest report and the class set show."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sc_print.drawing.contrast import text_on
from sc_print.drawing.grid import draw_grid, draw_marks
from sc_print.drawing.piece import blends_in, draw_piece
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import PT, Item
from sc_print.shapes import Cell, Polyomino

NUMBERED_SIDE = 3.6
"""Smaller squares than this, in mm, have no room for a label."""


class GridPiece(NamedTuple):
    """A piece on these squares of the grid. `label` is a number or a letter to write on it."""

    squares: Collection[Cell]
    fill: str
    label: str = ""


def finished_grid(
    press: Press,
    board: Polyomino,
    side: float,
    pieces: Sequence[GridPiece],
    *,
    marked: Iterable[Cell] = (),
    empty: Iterable[Cell] = (),
    stroke: str | None = None,
) -> list[Item]:
    """The grid with its top left corner at the origin. Place it with a Group.

    The `marked` squares get the sign of the centre, and the `empty` ones a dot. `stroke` is the
    colour of the pieces' outlines, if not the usual one.
    """
    ink = press.ink
    *items, edge = draw_grid(ink, board, side)
    labels = []
    for piece in pieces:
        # A white piece could not be told from empty squares.
        fill = mix(piece.fill, ink.dark, 0.14) if blends_in(piece.fill, WHITE) else piece.fill
        items += draw_piece(ink, piece.squares, side, fill, stroke, ground=None)
        if piece.label and side >= NUMBERED_SIDE:
            type = press.type(min(10, 0.6 * side / PT), "black", text_on(fill, ink.dark, WHITE))
            labels.append(press.centred(piece.label, *_middle(heart(piece.squares), side), type))
    dots = [paths.circle(_middle(square, side), 0.2 * side, ink.dark) for square in empty]
    return [*items, edge, *draw_marks(marked, side, ink.dark, 0.26), *labels, *dots]


def heart(squares: Collection[Cell]) -> Cell:
    """The square nearest to the middle of a piece: the place for its label."""
    return min(squares, key=lambda a: sum((a[0] - r) ** 2 + (a[1] - c) ** 2 for r, c in squares))


def _middle(square: Cell, side: float) -> paths.Point:
    row, column = square
    return (column + 0.5) * side, (row + 0.5) * side
