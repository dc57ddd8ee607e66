"""Squared paper on a card, and the shapes, mirror lines and centres that lie on it."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import atan2, copysign, degrees, dist

from sc_print.drawing.figures import around
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE, grey, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import PT, Box, Item, Path
from sc_print.prints.worksheets import parts, terms
from sc_print.prints.worksheets.blocks import Cards, sentence
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.shapes import Cell
from sc_print.shapes.grid_moves import GridMove, GridPoint, Reflection, Rotation
from sc_print.shapes.outline import outline

_HUES = (6, 1, 7, 5)
"""Tasks take the colours of cards of these sizes. None of them looks like an answer's red."""
_SMALL_SQUARE = 4.0
"""Squares smaller than this are looked at and not drawn on, so their lines may be paler."""
_OVERHANG = 1.5
"""The most that a mirror line reaches beyond its grid."""
_BADGE = 4.0
"""How far a card's number reaches into the room inside the card."""


class SquaredGrid:
    """The largest grid of so many rows and columns that fits a room, in the middle of it."""

    def __init__(self, canvas: Canvas, room: Box, rows: int, columns: int) -> None:
        self.canvas, self.rows, self.columns = canvas, rows, columns
        self.side = side = min(room.width / columns, room.height / rows)
        self.box = around(room.centre, columns * side, rows * side)
        spot = parts.Spot(self.box.x, self.box.y, side)
        self.at, self.middle = spot.at, spot.middle
        # Large print has a black grid, from which an outline must stand out.
        most, share = (0.85, 0.11) if canvas.large_print else (0.7, 0.075)
        self.weight = max(THINNEST, min(most, 0.08 + share * side))
        """The width of a shape's outline. Other lines and marks are in proportion to it."""
        self._thin = max(THINNEST, min(0.22, 0.03 * side))

    def ruling(self) -> Path:
        """Make the lines of the grid."""
        across = [(self.at((n, 0)), self.at((n, self.columns))) for n in range(self.rows + 1)]
        down = [(self.at((0, n)), self.at((self.rows, n))) for n in range(self.columns + 1)]
        faint = self.canvas.ink.faint
        colour = mix(faint, WHITE, 0.4) if self.side < _SMALL_SQUARE else faint
        return paths.lines(across + down, colour, self._thin)

    def shape(self, squares: Sequence[Cell], hue: int) -> list[Path]:
        """Make a given shape. `hue` is its task's place on the page."""
        ink = self.canvas.ink
        fill = ink.of_size(_HUES[hue % len(_HUES)], 0.4) if ink.coloured else ink.of_size(2)
        return self._shaded(squares, fill, ink.dark)

    def answer(self, squares: Sequence[Cell]) -> list[Path]:
        """Make squares that the pupil is to find. In any ink they are darker than a given shape."""
        ink = self.canvas.ink
        fill = ink.fill(ink.theme.answer, 0.42) if ink.filled else grey(0.8)
        return self._shaded(squares, fill, self.canvas.red)

    def dashed(self, squares: Sequence[Cell], colour: str) -> list[Path]:
        """Make a shape that is only hinted at, with a dashed outline."""
        ink = self.canvas.ink
        inside, edge = self._shaded(squares, ink.fill(ink.faint, 0.8), colour)
        return [inside, edge._replace(dash=(self.side / 6, self.side / 6))]

    def mirror(self, line: Reflection, colour: str, strength: float = 1.2) -> Path:
        """Make a dashed line right across the grid, and a little beyond."""
        (row, column), (down, right) = line.through, line.direction
        beyond = min(0.15 if line.diagonal else 0.25, _OVERHANG / self.side)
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

    def centres(self, moves: Sequence[GridMove], colour: str) -> list[Path]:
        """Make a dot in a ring at the centre of each of these moves that is a rotation."""
        turns = (move for move in moves if isinstance(move, Rotation))
        return [mark for turn in turns for mark in self.ring(turn.about, colour)]

    def ring(self, centre: GridPoint, colour: str) -> list[Path]:
        """Make a dot in a ring."""
        ring = paths.circle(self.at(centre), 2.5 * self.weight, WHITE, colour, self._thin * 1.8)
        return [ring, paths.circle(self.at(centre), self.weight, colour)]

    def dot(self, point: GridPoint, colour: str) -> Path:
        """Make a marked corner."""
        return paths.circle(self.at(point), 1.7 * self.weight, colour)

    def letter(self, text: str, square: Cell) -> Item:
        """Make a letter or a number in a square."""
        type = self.canvas.type(max(7.5, min(14, 0.58 * self.side / PT)), "black")
        return self.canvas.centred(text, *self.middle(square), type)

    def corner_letter(
        self, text: str, point: GridPoint, towards: Cell, colour: str, gap: float = 1.3
    ) -> Item:
        """Make a point's letter, close to it on the side of a square that it is a corner of.

        `gap` keeps it clear of the point's mark, in widths of an outline.
        """
        type = self.canvas.type(10, "black", colour)
        width, height = self.canvas.width(text, type), 0.75 * type.size * PT
        (x, y), (far_x, far_y) = self.at(point), self.middle(towards)
        x += copysign(width / 2 + gap * self.weight, far_x - x)
        y += copysign(height / 2 + gap * self.weight, far_y - y)
        return self.canvas.centred(text, x, y, type)

    def draw_arrow(self, start: GridPoint, end: GridPoint) -> None:
        """Draw a straight arrow that stops just short of `end`."""
        (x, y), (far_x, far_y) = tail, tip = self.at(start), self.at(end)
        share = 1 - 2.5 * self.weight / dist(tail, tip)
        short = x + (far_x - x) * share, y + (far_y - y) * share
        parts.draw_arrow(self.canvas, tail, short, 0.4)

    def draw_turn(self, start: GridPoint, about: GridPoint, turns: int) -> None:
        """Draw an arrow that goes so many quarter turns clockwise, and stops just short."""
        angle = round(degrees(atan2(start[0] - about[0], start[1] - about[1])))
        radius = dist(start, about) * self.side
        terms.turning_arrow(self.canvas, self.at(about), radius, angle, angle + 90 * turns - 5)

    def _shaded(self, squares: Sequence[Cell], fill: str, colour: str) -> list[Path]:
        """Make the squares, each with its thin edge, and an outline with sharp corners."""
        each = self._loops([[(c, r), (c + 1, r), (c + 1, r + 1), (c, r + 1)] for r, c in squares])
        edge = self._loops(outline(squares))
        # Without a fill, only its outline tells a shape from the grid.
        width = self.weight * (1.5 if fill == WHITE else 1)
        each = each._replace(fill=fill, stroke=self.canvas.ink.soft, width=self._thin)
        return [each, edge._replace(stroke=colour, width=width)]

    def _loops(self, loops: Sequence[Sequence[tuple[int, int]]]) -> Path:
        steps = "".join("M" + "L" * (len(loop) - 1) + "Z" for loop in loops)
        points = [value for loop in loops for x, y in loop for value in self.at((y, x))]
        return Path(steps, points, None)


def corners_of(squares: Iterable[Cell]) -> dict[GridPoint, list[Cell]]:
    """Return the corners of some squares, each with those of the squares that meet there."""
    touching: dict[GridPoint, list[Cell]] = {}
    for (row, column), down, right in product(squares, (0, 1), (0, 1)):
        touching.setdefault((row + down, column + right), []).append((row, column))
    return touching


def outer_corners(squares: Iterable[Cell]) -> dict[GridPoint, Cell]:
    """Return the points that only one square touches, each with the empty square across from it."""
    return {
        (row, column): (round(2 * row - 1 - found[0][0]), round(2 * column - 1 - found[0][1]))
        for (row, column), found in corners_of(squares).items()
        if len(found) == 1
    }


def free_square(point: GridPoint, rows: int, columns: int, *taken: Sequence[Cell]) -> Cell:
    """Pick a square at a point for its letter: on the grid, and outside each of `taken` in turn."""
    row, column = map(round, point)
    near = product((row - 1, row), (column - 1, column))
    on_grid = [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns]
    return min(on_grid, key=lambda square: [square in some for some in taken])


def with_room_for_captions(canvas: Canvas, cards: Cards) -> Cards:
    """Make cards higher by a caption in a second language, if their grid has no room to give."""
    return cards._replace(height=cards.height + 6) if canvas.own_press else cards


def caption(canvas: Canvas, room: Box, words: Phrase, others: Iterable[Phrase]) -> Box:
    """Write a task's own words beside its number, and give the room under them.

    They get as much room as the longest of the `others`, so that all grids of a page match.
    """
    type, x, width = canvas.type(10.5, "semibold"), room.x + _BADGE, room.width - _BADGE
    height = max(sentence(canvas, text, width, type).height for text in {words, *others})
    sentence(canvas, words, width, type).draw(canvas, Box(x, room.y - 0.5, width, height))
    return Box(room.x, room.y + height, room.width, room.height - height)


def prompt(canvas: Canvas, room: Box, words: Phrase) -> Box:
    """Write a challenge's own words, at the left of a wide card or else on top. Return the rest."""
    if room.width < 2 * room.height:
        return caption(canvas, room, words, ())
    text, rest = parts.beside(room, min(62, 0.45 * room.width), 3)
    caption(canvas, text, words, ())
    return rest
