"""Squared paper on a card, and the shapes, mirror lines and centres that lie on it."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees, dist
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE, grey, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import PT, Box, Item, Path
from sc_print.prints.worksheets import parts, terms
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.shapes import Cell
from sc_print.shapes.grid_moves import GridPoint, Reflection
from sc_print.shapes.outline import outline

_HUES = (6, 1, 7, 5)
"""Tasks take the colours of cards of these sizes. None of them looks like an answer's red."""
_SMALL_SQUARE = 4.0
"""Squares smaller than this are looked at and not drawn on, so their lines may be paler."""
_BADGE = 4.0
"""How far a card's number reaches into the room inside the card."""


class SquaredGrid(NamedTuple):
    """A grid of so many `rows` and `columns` that fills `box`. Its methods draw on it."""

    canvas: Canvas
    box: Box
    rows: int
    columns: int

    @property
    def side(self) -> float:
        return self.box.width / self.columns

    @property
    def weight(self) -> float:
        """The width of a shape's outline. Other lines and marks are in proportion to it."""
        # Large print has a black grid, from which an outline must stand out.
        most, share = (0.85, 0.11) if self.canvas.large_print else (0.7, 0.075)
        return max(THINNEST, min(most, 0.08 + share * self.side))

    def at(self, point: GridPoint) -> paths.Point:
        """Where a point of the grid lies on the page."""
        return self.box.x + point[1] * self.side, self.box.y + point[0] * self.side

    def middle(self, square: Cell) -> paths.Point:
        """Where the middle of a square lies on the page."""
        return self.at((square[0] + 0.5, square[1] + 0.5))

    def ruling(self) -> Path:
        """The lines of the grid."""
        across = [(self.at((n, 0)), self.at((n, self.columns))) for n in range(self.rows + 1)]
        down = [(self.at((0, n)), self.at((self.rows, n))) for n in range(self.columns + 1)]
        faint = self.canvas.ink.faint
        colour = mix(faint, WHITE, 0.4) if self.side < _SMALL_SQUARE else faint
        return paths.lines(across + down, colour, self._thin)

    def shape(self, squares: Sequence[Cell], hue: int) -> list[Item]:
        """A given shape. `hue` is its task's place on the page."""
        ink = self.canvas.ink
        fill = ink.of_size(_HUES[hue % len(_HUES)], 0.4) if ink.coloured else ink.of_size(2)
        return self._shaded(squares, fill, ink.dark)

    def answer(self, squares: Sequence[Cell]) -> list[Item]:
        """Squares that the pupil is to find. In any ink they are darker than a given shape."""
        ink = self.canvas.ink
        fill = ink.fill(ink.theme.answer, 0.42) if ink.filled else grey(0.8)
        return self._shaded(squares, fill, self.canvas.red)

    def dashed(self, squares: Sequence[Cell], colour: str) -> list[Item]:
        """A shape that is only hinted at, with a dashed outline."""
        *inside, edge = self._shaded(
            squares, self.canvas.ink.fill(self.canvas.ink.faint, 0.8), colour
        )
        assert isinstance(edge, Path)
        return [*inside, edge._replace(dash=(self.side / 6, self.side / 6))]

    def mirror(self, line: Reflection, colour: str, strength: float = 1.2) -> Path:
        """A dashed line right across the grid, and a little beyond."""
        (row, column), (down, right) = line.through, line.direction
        beyond = 0.15 if line.diagonal else 0.25
        # For each of the two directions, how many steps along the line lead to the grid's edges.
        spans = [
            sorted(((-beyond - start) / step, (length + beyond - start) / step))
            for start, step, length in ((row, down, self.rows), (column, right, self.columns))
            if step
        ]
        ends = max(first for first, _ in spans), min(last for _, last in spans)
        start, end = (self.at((row + n * down, column + n * right)) for n in ends)
        width = max(THINNEST, strength * self.weight)
        return paths.line(start, end, colour, width, (3 * self.weight, 3 * self.weight))

    def centre(self, point: GridPoint, colour: str) -> list[Item]:
        """A centre of rotation: a dot in a ring."""
        return [
            paths.circle(self.at(point), 2.5 * self.weight, WHITE, colour, self._thin * 1.8),
            paths.circle(self.at(point), self.weight, colour),
        ]

    def dot(self, point: GridPoint, colour: str) -> Path:
        """A marked corner."""
        return paths.circle(self.at(point), 1.7 * self.weight, colour)

    def letter(self, text: str, square: Cell) -> Item:
        """A letter or a number in a square."""
        type = self.canvas.type(max(7.5, min(14, 0.58 * self.side / PT)), "black")
        return self.canvas.centred(text, *self.middle(square), type)

    def draw_arrow(self, start: GridPoint, end: GridPoint) -> None:
        """Draw a straight arrow that stops just short of `end`."""
        (x, y), (far_x, far_y) = tail, tip = self.at(start), self.at(end)
        share = 1 - 2.5 * self.weight / dist(tail, tip)
        short = x + (far_x - x) * share, y + (far_y - y) * share
        self.canvas.put(*parts.arrow(tail, short, self.canvas.ink.dark, 0.4))

    def draw_turn(self, start: GridPoint, about: GridPoint, turns: int) -> None:
        """Draw an arrow that goes so many quarter turns clockwise, and stops just short."""
        angle = round(degrees(atan2(start[0] - about[0], start[1] - about[1])))
        radius = dist(start, about) * self.side
        terms.turning_arrow(self.canvas, self.at(about), radius, angle, angle + 90 * turns - 5)

    @property
    def _thin(self) -> float:
        return max(THINNEST, min(0.22, 0.03 * self.side))

    def _shaded(self, squares: Sequence[Cell], fill: str, colour: str) -> list[Item]:
        """The squares, each with its thin edge, and an outline with sharp corners."""
        each = self._loops([[(c, r), (c + 1, r), (c + 1, r + 1), (c, r + 1)] for r, c in squares])
        edge = self._loops(outline(squares))
        # Without a fill, only its outline tells a shape from the grid.
        width = self.weight * (1.5 if fill == WHITE else 1)
        return [
            each._replace(fill=fill, stroke=self.canvas.ink.soft, width=max(THINNEST, self._thin)),
            edge._replace(stroke=colour, width=width),
        ]

    def _loops(self, loops: Sequence[Sequence[tuple[int, int]]]) -> Path:
        steps = "".join("M" + "L" * (len(loop) - 1) + "Z" for loop in loops)
        points = [value for loop in loops for x, y in loop for value in self.at((y, x))]
        return Path(steps, points, None)


def squared_grid(canvas: Canvas, room: Box, rows: int, columns: int) -> SquaredGrid:
    """The largest such grid that fits the room, in the middle of it."""
    side = min(room.width / columns, room.height / rows)
    x, y = room.centre
    box = Box(x - columns * side / 2, y - rows * side / 2, columns * side, rows * side)
    return SquaredGrid(canvas, box, rows, columns)


def caption(canvas: Canvas, room: Box, words: Phrase, others: Iterable[Phrase]) -> Box:
    """Write a task's own words beside its number, and give the room under them.

    They get as much room as the longest of the `others`, so that all grids of a page match.
    """
    type, x, width = canvas.type(10.5, "semibold"), room.x + _BADGE, room.width - _BADGE
    height = max(canvas.height(text, width, type) for text in (words, *others))
    canvas.write(words, x, room.y - 1, width, type)
    return Box(room.x, room.y + height, room.width, room.height - height)
