"""Drawing a piece: one shape with a heavy rounded outline and light lines between its squares."""

from collections.abc import Collection

from sc_print.deck.model import Piece
from sc_print.drawing.ink import Ink
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.model import Box, Group, Item, Path
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.outline import inner_lines, outline

THINNEST = 0.1
"""The thinnest line that we print, in mm: a little over a quarter of a point."""


def outline_width(side: float) -> float:
    """The width of the line round a piece whose squares have this side."""
    return min(0.9, 0.1 + 0.065 * side)


def draw_piece(
    ink: Ink, squares: Collection[Cell], side: float, fill: str, stroke: str | None = None
) -> tuple[Item, ...]:
    """A piece with the top left corner of square (0, 0) at the origin. Place it with a Group."""
    stroke = stroke or ink.dark
    cells = set(squares)
    radius = min(0.17 * side, 1.8)
    body = paths.rounded(
        [[(x * side, y * side) for x, y in loop] for loop in outline(cells)], radius, fill
    )
    # Where the outline rounds off an inner corner, a line must run on a little to reach it.
    points: list[float] = []
    for (x0, y0), (x1, y1) in inner_lines(cells):
        if y0 == y1:
            before = radius * ((y0, x0 - 1) in cells or (y0 - 1, x0 - 1) in cells)
            after = radius * ((y1, x1) in cells or (y1 - 1, x1) in cells)
            points += (x0 * side - before, y0 * side, x1 * side + after, y1 * side)
        else:
            before = radius * ((y0 - 1, x0) in cells or (y0 - 1, x0 - 1) in cells)
            after = radius * ((y1, x1) in cells or (y1, x1 - 1) in cells)
            points += (x0 * side, y0 * side - before, x1 * side, y1 * side + after)
    light = mix(fill, stroke if lightness(fill) > 0.35 else WHITE, 0.5)
    thin = max(THINNEST, min(0.28, 0.032 * side))
    return (
        body,
        Path("ML" * (len(points) // 4), points, None, light, thin),
        Path(body.steps, body.points, None, stroke, outline_width(side)),
    )


def side_within(shape: Polyomino, width: float, height: float) -> float:
    """The largest side of a square at which the shape fits this room."""
    return min(width / shape.width, height / shape.height)


def corner_within(shape: Polyomino, side: float, box: Box) -> tuple[float, float]:
    """The top left corner of the shape when it stands in the middle of `box`."""
    x, y = box.centre
    return x - shape.width * side / 2, y - shape.height * side / 2


def piece_within(ink: Ink, shape: Polyomino, side: float, fill: str, box: Box) -> Group:
    """A piece in the middle of `box`."""
    return Group(draw_piece(ink, shape, side, fill), *corner_within(shape, side, box))


def piece_fill(ink: Ink, piece: Piece, tint: float = 0) -> str:
    """A piece's own colour, or that of its size."""
    return ink.fill(piece.colour, tint) if piece.colour else ink.of_size(len(piece.shape), tint)


def starter_fill(ink: Ink, piece: Piece, tint: float = 0) -> str:
    """A starter's own colour, or that of all starters."""
    return ink.fill(piece.colour or ink.theme.starter, tint)
