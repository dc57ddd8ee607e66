"""Drawing a board's grid: empty, with its marks, or with pieces drawn into it."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sc_print.deck.model import Deck, middle
from sc_print.drawing.contrast import text_on
from sc_print.drawing.figures import figure, transformed
from sc_print.drawing.piece import blends_in, draw_piece, hatched
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import PT, Group, Item
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.outline import inner_lines, outline

NUMBERED_SIDE = 3.6
"""Smaller squares than this, in mm, have no room for a label."""


def draw_grid(ink: Ink, shape: Polyomino, side: float) -> list[Item]:
    """Draw an empty grid with its top left corner at the origin. The last item is its edge.

    Holes are hatched, since a hole of one square would otherwise look like a square.
    """
    thin = max(THINNEST, min(0.22, 0.02 * side))
    loops = [[(x * side, y * side) for x, y in loop] for loop in outline(shape)]
    return [
        hatched(ink, shape.holes, side),
        transformed(paths.lines(inner_lines(shape), ink.faint, thin), (0, 0), side),
        paths.rounded(loops, min(0.12 * side, 1.5), None, ink.dark, min(0.8, 0.15 + 0.05 * side)),
    ]


def printed_marks(deck: Deck) -> Sequence[Cell]:
    """Return the squares to mark. The middle is marked unasked only for starters to cover."""
    board = deck.board
    chosen = board.marks_drawn or set(board.marked) != set(middle(board.shape))
    return board.marked if deck.starters or chosen else ()


def draw_marks(ink: Ink, marked: Iterable[Cell], side: float, radius: float, colour: str) -> Item:
    """Draw a target, the sign of starters, on each marked square."""
    centres = (middle_of(square, side) for square in marked)
    targets = (figure(ink, "signs/target", centre, radius, main=colour) for centre in centres)
    return Group([item for target in targets for item in target])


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
    signs: Sequence[Item] = (),
) -> list[Item]:
    """Draw a grid with pieces in it, with its top left corner at the origin.

    The `marked` squares get a target, and the `empty` ones a dot. `stroke` is the
    colour of the pieces' outlines, if not the usual one. `signs` lie over the pieces.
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
            labels.append(press.centred(piece.label, *middle_of(heart(piece.squares), side), type))
    dots = [paths.circle(middle_of(square, side), 0.2 * side, ink.dark) for square in empty]
    marks = draw_marks(ink, marked, side, 0.26 * side, ink.dark)
    return [*items, *signs, edge, marks, *labels, *dots]


def heart(squares: Collection[Cell]) -> Cell:
    """Return the square nearest to the middle of a piece: the place for its label."""
    return min(squares, key=lambda a: sum((a[0] - r) ** 2 + (a[1] - c) ** 2 for r, c in squares))


def middle_of(square: Cell, side: float) -> paths.Point:
    """Return the middle of a square of the grid."""
    row, column = square
    return (column + 0.5) * side, (row + 0.5) * side
