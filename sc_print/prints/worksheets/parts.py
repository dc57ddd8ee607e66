"""The things that worksheets are drawn with: shapes, grids, marks and lists."""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from sc_print.drawing.grid import draw_grid
from sc_print.drawing.piece import corner_within, side_within
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.layout.flow import Size, centred_rows, extent_of, rows_of
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import SMALLEST
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.grid_moves import GridPoint

_HUES = (6, 1, 3, 7, 2, 5, 4, 11, 10, 9, 8, 12)
"""Tasks and pieces take the colours of cards of these sizes in turn, so that neighbours differ."""
_SHAPE_GAP, _LEAST_SIDE = 4, 0.5
LETTERED_SIDE = 2.4
"""Smaller squares than this have no room for a letter."""


class Spot(NamedTuple):
    """Where a shape or grid lies: its top left corner, and the side of a square."""

    x: float
    y: float
    side: float

    def at(self, point: GridPoint) -> paths.Point:
        """Return the place on the page of a point so many rows down and columns across."""
        return self.x + point[1] * self.side, self.y + point[0] * self.side

    def middle(self, square: Cell) -> paths.Point:
        """Return the middle of one of its squares."""
        return self.at((square[0] + 0.5, square[1] + 0.5))

    def inside(self, ground: Polyomino, shape: Polyomino) -> "Spot":
        """Place a shape on the middle squares of the grid `ground`, which lies here."""
        spare = (ground.height - shape.height) // 2, (ground.width - shape.width) // 2
        return Spot(*self.at(spare), self.side)


def centred(shape: Polyomino, side: float, box: Box) -> Spot:
    """Place a shape in the middle of `box`."""
    return Spot(*corner_within(shape, side, box), side)


def common_side(shapes: Iterable[Polyomino], room: Box, most: float = 12) -> float:
    """Return the largest side of a square, up to `most`, at which each shape fits the room."""
    return min(most, *(side_within(shape, room.width, room.height) for shape in shapes))


def fitted(shape: Polyomino, box: Box, most: float = 12) -> Spot:
    """Place a shape in the middle of `box`, with squares as large as fit, up to `most`."""
    return centred(shape, common_side([shape], box, most), box)


def rectangle(columns: int, rows: int) -> Polyomino:
    """Return a full rectangle of squares."""
    return Polyomino((row, column) for row in range(rows) for column in range(columns))


def above(box: Box, height: float) -> tuple[Box, Box]:
    """Split `box` into an upper part, and a strip of this height at the bottom."""
    rest = box._replace(height=box.height - height)
    return rest, Box(box.x, rest.bottom, box.width, height)


def below(box: Box, y: float) -> Box:
    """Return the part of `box` from `y` down."""
    return Box(box.x, y, box.width, box.bottom - y)


def beside(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    """Split `box` into a strip of this width at the left, and the rest."""
    rest = box._replace(x=box.x + width + gap, width=box.width - width - gap)
    return box._replace(width=width), rest


def panel(press: Press, box: Box) -> Item:
    """Make a pale background, or only its outline where ink is being saved."""
    if press.ink.filled:
        return paths.rectangle(box, press.ink.fill(press.ink.theme.accent, 0.91), radius=2.5)
    return paths.rectangle(box, None, press.ink.faint, 0.25, 2.5)


def piece(
    canvas: Canvas, squares: Sequence[Cell], spot: Spot, hue: int, bold: bool = False
) -> Item:
    """Make a shape pale enough to write on, or `bold` to stand out from others that it touches.

    `hue` is its place on the page, and never has to do with its answer.
    """
    size = _HUES[hue % len(_HUES)] if canvas.ink.coloured or bold else 2
    fill = canvas.ink.of_size(size, 0.22 if bold else 0.5)
    return Group(canvas.piece(tuple(squares), spot.side, fill), spot.x, spot.y)


def put_shape(canvas: Canvas, shape: Polyomino, box: Box, hue: int, most: float = 12) -> Spot:
    """Draw a shape in the middle of `box`, as large as fits, and say where it lies."""
    spot = fitted(shape, box, most)
    canvas.put(piece(canvas, shape.cells, spot, hue))
    return spot


def grid(canvas: Canvas, shape: Polyomino, spot: Spot) -> Item:
    """Make empty squares to draw on."""
    return Group(draw_grid(canvas.ink, shape, spot.side), spot.x, spot.y)


def put_on_grid(canvas: Canvas, shape: Polyomino, box: Box, hue: int, most: float = 12) -> Spot:
    """Draw a shape in `box` with empty squares all round it, and say where the shape lies."""
    ground = rectangle(shape.width + 2, shape.height + 2)
    spot = fitted(ground, box, most)
    canvas.put(grid(canvas, ground, spot))
    canvas.put(piece(canvas, shape.cells, spot.inside(ground, shape), hue))
    return spot.inside(ground, shape)


def added_squares(canvas: Canvas, squares: Iterable[Cell], spot: Spot) -> list[Item]:
    """Make a key's mark for each square that the pupil is to add: an outline with a dot."""
    marks: list[Item] = []
    for square in squares:
        box = Box(*spot.at(square), spot.side, spot.side).inset(spot.side / 12)
        marks.append(paths.rectangle(box, None, canvas.red, min(0.7, spot.side / 9)))
        marks.append(paths.circle(box.centre, spot.side / 7, canvas.red))
    return marks


def crosses(canvas: Canvas, squares: Iterable[Cell], spot: Spot) -> list[Item]:
    """Make a key's cross on each of these squares."""
    reach, width = spot.side * 0.22, min(0.7, spot.side / 8)
    return [paths.cross(spot.middle(square), reach, canvas.red, width) for square in squares]


def on_square(
    canvas: Canvas, text: str, spot: Spot, square: Cell, colour: str | None = None
) -> Item:
    """Make a letter or a number in the middle of a square."""
    type = canvas.type(min(16, 0.7 * spot.side / PT), "black", colour)
    return canvas.centred(text, *spot.middle(square), type)


def writing_lines(canvas: Canvas, box: Box, count: int, step: float, width: float = 0.25) -> None:
    """Draw lines to write on, `step` apart, starting one step below the top of `box`."""
    ends = [((box.x, box.y + n * step), (box.right, box.y + n * step)) for n in range(1, count + 1)]
    canvas.put(paths.lines(ends, canvas.ink.faint, width))


def tick(centre: paths.Point, reach: float, colour: str, width: float = 0.8) -> Item:
    """Make a ✓ that extends `reach` from its centre."""
    corners = [(-1, 0), (-0.3, 0.75), (1.1, -0.9)]
    points = [(centre[0] + x * reach, centre[1] + y * reach) for x, y in corners]
    return paths.polyline(points, None, colour, width)


def star(centre: paths.Point, reach: float, colour: str) -> Item:
    """Make a star whose five points extend `reach` from its centre."""
    spokes = [(reach * (0.45 if n % 2 else 1), n * pi / 5) for n in range(10)]
    points = [(centre[0] + far * sin(turn), centre[1] - far * cos(turn)) for far, turn in spokes]
    return paths.polyline(points, colour)


def draw_arrow(canvas: Canvas, tail: paths.Point, tip: paths.Point, width: float = 0.5) -> None:
    """Draw a straight arrow."""
    head = paths.arrow_head(tail, tip, 4 * width, canvas.ink.dark, width)
    canvas.put(paths.line(tail, tip, canvas.ink.dark, width), head)


def numbered(press: Press, points: Sequence[Phrase], box: Box, size: float) -> list[Item]:
    """Make a numbered list that fills `box`, in type of this size or smaller if it must be."""
    texts, indent = [press.say(point) for point in points], 1.5 * size * PT
    width = box.width - indent

    def spare(size: float) -> float:
        used = sum(press.paragraph(text, 0, 0, width, press.type(size))[1] for text in texts)
        return (box.height - used) / len(texts)

    size = shrink_to_fit(shrinking(size, SMALLEST, 0.96), lambda s: spare(s) >= 0.5) or SMALLEST
    items, y, gap = [], box.y, min(spare(size), 1.5 * size * PT)
    for number, text in enumerate(texts, 1):
        items += press.paragraph(str(number), box.x, y, indent, press.type(size, "black"))[0]
        lines, y = press.paragraph(text, box.x + indent, y, width, press.type(size))
        items += lines
        y += gap
    return items


def in_rows(shapes: Sequence[Polyomino], box: Box, most: float) -> list[Spot]:
    """Place the shapes in `box` in centred rows of about equal length, as large as fit."""
    sides = shrinking(most, _LEAST_SIDE)
    side = shrink_to_fit(sides, lambda s: _fits(_rows(shapes, s, box.width), box)) or _LEAST_SIDE
    rows, width = _rows(shapes, side, box.width), box.width
    while (width := width - side) > 0:
        even = _rows(shapes, side, width)
        if len(even) > len(rows) or not _fits(even, box):
            break
        rows = even
    return [Spot(place.x, place.y, side) for place in centred_rows(rows, box, _SHAPE_GAP)]


def _rows(shapes: Sequence[Polyomino], side: float, width: float) -> list[list[Size]]:
    return rows_of([(s.width * side, s.height * side) for s in shapes], width, _SHAPE_GAP)


def _fits(rows: list[list[Size]], box: Box) -> bool:
    width, height = extent_of(rows, _SHAPE_GAP)
    return width <= box.width and height <= box.height
