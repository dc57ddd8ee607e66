"""Setting pieces out in centred rows."""

from collections.abc import Sequence

from sc_print.page.layout.flow import Size, centred_rows, extent_of, rows_of
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import Box
from sc_print.prints.worksheets.parts import Spot
from sc_print.shapes import Polyomino

_GAP = 4
_LEAST_SIDE = 0.5


def largest_side(shapes: Sequence[Polyomino], box: Box, most: float) -> float:
    """The largest side of a square, up to `most`, at which the shapes fit `box` in their order."""
    sides = shrinking(most, _LEAST_SIDE)
    return shrink_to_fit(sides, lambda s: _fits(_rows(shapes, s, box.width), box)) or _LEAST_SIDE


def spread(shapes: Sequence[Polyomino], box: Box, side: float) -> list[Spot]:
    """Where each shape lies in `box`, in rows of about equal length."""
    rows = _rows(shapes, side, box.width)
    width = box.width
    while (width := width - side) > 0:
        even = _rows(shapes, side, width)
        if len(even) > len(rows) or not _fits(even, box):
            break
        rows = even
    return [Spot(place.x, place.y, side) for place in centred_rows(rows, box, _GAP)]


def _rows(shapes: Sequence[Polyomino], side: float, width: float) -> list[list[Size]]:
    return rows_of([(shape.width * side, shape.height * side) for shape in shapes], width, _GAP)


def _fits(rows: list[list[Size]], box: Box) -> bool:
    width, height = extent_of(rows, _GAP)
    return width <= box.width and height <= box.height
