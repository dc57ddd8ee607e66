"""Drawing a grid to write on, and the mark on its centre."""

from collections.abc import Iterable

from sc_print.drawing.piece import hatched
from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import Item
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.outline import inner_lines, outline


def draw_grid(ink: Ink, shape: Polyomino, side: float) -> list[Item]:
    """Light lines and, last, a firm edge, with the shape's top left corner at the origin.

    Holes are hatched, since a hole of one square would otherwise look like a square.
    """
    thin = max(THINNEST, min(0.22, 0.02 * side))
    inner = [
        ((x0 * side, y0 * side), (x1 * side, y1 * side))
        for (x0, y0), (x1, y1) in inner_lines(shape)
    ]
    loops = [[(x * side, y * side) for x, y in loop] for loop in outline(shape)]
    return [
        hatched(ink, shape.holes, side),
        paths.lines(inner, ink.faint, thin),
        paths.rounded(loops, min(0.12 * side, 1.5), None, ink.dark, min(0.8, 0.15 + 0.05 * side)),
    ]


def target(centre: paths.Point, radius: float, colour: str) -> list[Item]:
    """A ring with a dot in it: the sign of the centre, and of the starters that cover it."""
    return [
        paths.circle(centre, radius, None, colour, max(THINNEST, radius * 0.2)),
        paths.circle(centre, radius * 0.36, colour),
    ]


def draw_marks(marked: Iterable[Cell], side: float, colour: str, share: float = 0.22) -> list[Item]:
    """The sign of the centre on each marked square of a grid."""
    return [
        item
        for row, column in marked
        for item in target(((column + 0.5) * side, (row + 0.5) * side), side * share, colour)
    ]
