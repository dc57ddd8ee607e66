"""Drawing a piece: one shape with a heavy rounded outline and light lines between its squares."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from sc_print.deck.model import Piece
from sc_print.drawing.contrast import contrast, readable
from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import Box, Group, Item, Path
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.outline import inner_lines, outline

_TOLD_APART = 1.25
"""The least contrast at which a filled square differs from an empty one."""


def piece_paths(
    squares: Collection[Cell], side: float, fill: str, stroke: str, inner: str, thin: float
) -> tuple[Path, Path, Path]:
    """Return a piece's area, the lines between its squares (`thin` mm wide), and its outline."""
    cells, radius = set(squares), min(0.17 * side, 1.8)
    loops = [[(x * side, y * side) for x, y in loop] for loop in outline(cells)]
    area = paths.rounded(loops, radius, fill)
    ends: list[float] = []
    for (x0, y0), (x1, y1) in inner_lines(cells):
        # Where the outline rounds off an inner corner, a line must run on a little to reach it.
        dx, dy = x1 > x0, y1 > y0
        before = radius * ((y0 - 1, x0 - 1) in cells or (y0 - dy, x0 - dx) in cells)
        after = radius * ((y1, x1) in cells or (y1 - dx, x1 - dy) in cells)
        ends += (x0 * side - before * dx, y0 * side - before * dy)
        ends += (x1 * side + after * dx, y1 * side + after * dy)
    edge = Path(area.steps, area.points, None, stroke, min(0.9, 0.1 + 0.065 * side))
    return area, Path("ML" * (len(ends) // 4), ends, None, inner, thin), edge


def draw_piece(
    ink: Ink,
    squares: Collection[Cell],
    side: float,
    fill: str,
    stroke: str | None = None,
    *,
    ground: str | None = WHITE,
    doodle: Sequence[Item] = (),
) -> tuple[Item, ...]:
    """Draw a piece with the top left corner of square (0, 0) at the origin. `side` is in mm.

    Without colour, or with a fill much like the `ground` under it, its holes are hatched, since
    they would look like squares. Give no ground where other pieces may lie in a hole.
    A `doodle` lies under the lines between squares, which are then stronger than its own.
    """
    stroke = stroke or ink.dark
    thin = max(THINNEST, min(0.28, 0.032 * side))
    inner = _inner_colour(fill, stroke, 0.9 if doodle else 0.5)
    area, *lines = piece_paths(squares, side, fill, stroke, inner, 1.5 * thin if doodle else thin)
    items = area, *doodle, *lines
    unclear = ground and (not ink.coloured or blends_in(fill, ground))
    if unclear and (holes := _holes(squares)):
        return (hatched(ink, holes, side), *items)
    return items


@lru_cache(maxsize=256)
def _inner_colour(fill: str, stroke: str, strength: float) -> str:
    """Return the colour of the lines between squares. They can be counted on any fill."""
    towards = (stroke, strength) if lightness(fill) > 0.35 else (WHITE, min(strength, 0.7))
    return readable(mix(fill, *towards), fill, 1.5)


@lru_cache(maxsize=256)
def blends_in(fill: str, ground: str) -> bool:
    """Tell whether a square with this fill looks like an empty place on this ground."""
    return contrast(fill, ground) < _TOLD_APART


def _holes(cells: Collection[Cell]) -> list[Cell]:
    if len(cells) < 4:
        return []
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return [(top + row, left + column) for row, column in Polyomino(cells).holes]


def hatched(ink: Ink, holes: Iterable[Cell], side: float) -> Path:
    """Draw slanting lines over holes, so that they do not look like squares."""
    strokes = 6 if side > 6 else 3
    lines = []
    for row, column in holes:
        x, y = column * side, row * side
        for step in range(strokes):
            along = side * (step + 0.5) / strokes
            lines.append(((x, y + along), (x + along, y)))
            lines.append(((x + along, y + side), (x + side, y + along)))
    return paths.lines(lines, ink.soft, max(THINNEST, min(0.22, 0.02 * side)))


def gap_grid(shape: Polyomino, side: float, colour: str, dash: tuple[float, float]) -> list[Path]:
    """Draw a dashed grid by which to count the gaps in a piece whose squares are not all joined."""
    if shape.connected:
        return []
    right, bottom = shape.width * side, shape.height * side
    down = [((n * side, 0.0), (n * side, bottom)) for n in range(shape.width + 1)]
    across = [((0.0, n * side), (right, n * side)) for n in range(shape.height + 1)]
    return [paths.lines(down + across, colour, 0.15)._replace(dash=dash)]


def side_within(shape: Polyomino, width: float, height: float) -> float:
    """Return the largest side of a square at which the shape fits this room."""
    return min(width / shape.width, height / shape.height)


def corner_within(shape: Polyomino, side: float, box: Box) -> tuple[float, float]:
    """Return the top left corner of the shape when it stands in the middle of `box`."""
    x, y = box.centre
    return x - shape.width * side / 2, y - shape.height * side / 2


def piece_within(ink: Ink, shape: Polyomino, side: float, fill: str, box: Box) -> Group:
    """Draw a piece in the middle of `box`."""
    return Group(draw_piece(ink, shape, side, fill), *corner_within(shape, side, box))


def piece_fill(ink: Ink, piece: Piece, tint: float = 0) -> str:
    """Return a piece's own colour, or else that of its size. `tint` is a share of white."""
    if piece.colour:
        return ink.of_piece(piece.colour, tint)
    return ink.of_size(len(piece.shape), tint)


def starter_fill(ink: Ink, piece: Piece, tint: float = 0) -> str:
    """Return a starter's own colour, or else the theme's. `tint` is a share of white."""
    return ink.of_piece(piece.colour or ink.theme.starter, tint)
