"""A figure whose sides are all level or upright, and its measures."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from sc_print.shapes import Polyomino
from sc_print.shapes.outline import outline


class Corner(NamedTuple):
    """A point, in whole units from the top left of its figure."""

    row: int
    column: int


class FigureSide(NamedTuple):
    """A side, as one passes it on the way round, clockwise."""

    start: Corner
    end: Corner

    @property
    def length(self) -> int:
        return abs(self.end.row - self.start.row) + abs(self.end.column - self.start.column)

    @property
    def level(self) -> bool:
        return self.start.row == self.end.row

    @property
    def forwards(self) -> bool:
        """Whether it runs to the right or downwards."""
        return self.end > self.start


class Figure(NamedTuple):
    """The squares of a `plan`, with its columns and rows stretched to these lengths."""

    plan: Polyomino
    widths: tuple[int, ...]
    heights: tuple[int, ...]

    @property
    def width(self) -> int:
        return sum(self.widths)

    @property
    def height(self) -> int:
        return sum(self.heights)

    @property
    def corners(self) -> list[Corner]:
        """Clockwise, from the left end of the top."""
        columns, rows = [0, *accumulate(self.widths)], [0, *accumulate(self.heights)]
        [loop] = outline(self.plan)
        corners = [Corner(rows[y], columns[x]) for x, y in loop]
        first = corners.index(min(corners))
        return corners[first:] + corners[:first]

    @property
    def sides(self) -> list[FigureSide]:
        """Each starts at the corner that has its index."""
        corners = self.corners
        return [FigureSide(start, end) for start, end in pairwise([*corners, corners[0]])]

    @property
    def area(self) -> int:
        return sum(self.heights[row] * self.widths[column] for row, column in self.plan)

    @property
    def perimeter(self) -> int:
        return sum(side.length for side in self.sides)

    def with_side_moved(self, index: int, by: int) -> Figure:
        """The figure with an inner side moved down or right, and all sides in line with it."""
        side = self.sides[index]
        if side.level:
            return self._replace(heights=_line_moved(self.heights, side.start.row, by))
        return self._replace(widths=_line_moved(self.widths, side.start.column, by))


def _line_moved(lengths: Sequence[int], place: int, by: int) -> tuple[int, ...]:
    lines = [line + by * (line == place) for line in (0, *accumulate(lengths))]
    return tuple(after - before for before, after in pairwise(lines))
