"""Setting pieces out in centred rows."""

from collections.abc import Sequence

from sc_print.page.model import Box
from sc_print.prints.worksheets.parts import Spot
from sc_print.shapes import Polyomino

_GAP = 4
_Shelves = list[list[Polyomino]]


def largest_side(shapes: Sequence[Polyomino], box: Box, most: float) -> float:
    """The largest side of a square, up to `most`, at which the shapes fit `box` in their order."""
    side = most
    while not _fits(_shelves(shapes, side, box.width), side, box):
        side *= 0.95
    return side


def spread(shapes: Sequence[Polyomino], box: Box, side: float) -> list[Spot]:
    """Where each shape lies in `box`, in rows of about equal length."""
    shelves = _shelves(shapes, side, box.width)
    width = box.width
    while (width := width - side) > 0:
        even = _shelves(shapes, side, width)
        if len(even) > len(shelves) or not _fits(even, side, box):
            break
        shelves = even
    spots = []
    y = box.centre[1] - _height(shelves, side) / 2
    for shelf in shelves:
        x = box.centre[0] - _width(shelf, side) / 2
        rows = max(shape.height for shape in shelf)
        for shape in shelf:
            spots.append(Spot(x, y + (rows - shape.height) * side / 2, side))
            x += shape.width * side + _GAP
        y += rows * side + _GAP
    return spots


def _shelves(shapes: Sequence[Polyomino], side: float, width: float) -> _Shelves:
    shelves: _Shelves = []
    for shape in shapes:
        if shelves and _width([*shelves[-1], shape], side) <= width:
            shelves[-1].append(shape)
        else:
            shelves.append([shape])
    return shelves


def _fits(shelves: _Shelves, side: float, box: Box) -> bool:
    widest = max(_width(shelf, side) for shelf in shelves)
    return widest <= box.width and _height(shelves, side) <= box.height


def _width(shelf: list[Polyomino], side: float) -> float:
    return sum(shape.width * side + _GAP for shape in shelf) - _GAP


def _height(shelves: _Shelves, side: float) -> float:
    return sum(max(shape.height for shape in shelf) * side + _GAP for shelf in shelves) - _GAP
