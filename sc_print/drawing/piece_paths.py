"""The paths of a piece: its rounded outline, and the lines between its squares.

All that lies on one line of the grid follows from the two rows beside that line. Even thousands
of different pieces have few such pairs of rows, so each pair is worked out once. A row is a bit
mask, with the lowest bit for its first column.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sc_print.page import paths
from sc_print.shapes import Cell

_UP, _DOWN = -1, 1
_PAIRS_KEPT = 8192


class PiecePaths(NamedTuple):
    """The steps and points of the outline, as in a `Path`, and the ends of the inner lines."""

    steps: str
    outline: list[float]
    lines: list[float]


class _Edge(NamedTuple):
    """A level part of the outline, which runs clockwise round squares."""

    start: tuple[int, int, int]
    """Its first corner's x and y, and which way the outline runs before it."""
    end: tuple[int, int, int]
    """Its last corner's x and y, and which way the outline runs after it."""
    points: tuple[float, ...]
    """Both corners, rounded."""


def piece_paths(squares: Collection[Cell], side: float) -> PiecePaths:
    """The paths with the top left corner of square (0, 0) at the origin."""
    all_rows, all_columns = zip(*squares, strict=True)
    top, left = min(all_rows), min(all_columns)
    # Both lists have an empty row at each end.
    rows, columns = [0] * (max(all_rows) - top + 3), [0] * (max(all_columns) - left + 3)
    for row, column in squares:
        rows[row - top + 1] |= 1 << (column - left)
        columns[column - left + 1] |= 1 << (row - top)
    edges: dict[tuple[int, int, int], _Edge] = {}
    lines: list[float] = []
    for y, (above, below) in enumerate(pairwise(rows), top):
        edges.update(_edges(above, below, left, y, side))
        lines += _lines(above, below, left, y, side, True)
    for x, (before, after) in enumerate(pairwise(columns), left):
        lines += _lines(before, after, top, x, side, False)
    return PiecePaths(*_joined(edges), lines)


def _joined(edges: dict[tuple[int, int, int], _Edge]) -> tuple[str, list[float]]:
    """The steps and points of the closed loops that these edges make, given by their starts."""
    steps = ""
    points: list[float] = []
    waiting = dict(edges)
    while waiting:
        edge = waiting.pop(next(iter(waiting)))
        steps += "MCLC"
        while True:
            points += edge.points
            x, y, way = edge.end
            y += way
            while (x, y, way) not in edges:
                y += way
            if (x, y, way) not in waiting:
                break
            edge = waiting.pop((x, y, way))
            steps += "LCLC"
        steps += "Z"
    return steps, points


@lru_cache(maxsize=_PAIRS_KEPT)
def _edges(
    above: int, below: int, left: int, y: int, side: float
) -> dict[tuple[int, int, int], _Edge]:
    """The level edges between two rows, by their starts.

    Where two squares meet only at a point, the outline turns back round the one that it follows.
    """
    edges = []
    for first, past in _runs(below & ~above):
        before, after = (
            _DOWN if _has(below, first - 1) else _UP,
            _UP if _has(below, past) else _DOWN,
        )
        edges.append(_edge(left + first, left + past, y, before, after, side))
    for first, past in _runs(above & ~below):
        before, after = (
            _UP if _has(above, past) else _DOWN,
            _DOWN if _has(above, first - 1) else _UP,
        )
        edges.append(_edge(left + past, left + first, y, before, after, side))
    return {edge.start: edge for edge in edges}


def _edge(start: int, end: int, y: int, before: int, after: int, side: float) -> _Edge:
    corners = [(start, y - before), (start, y), (end, y), (end, y + after)]
    loop = [(across * side, down * side) for across, down in corners]
    points = paths.rounded([loop], _corner_radius(side), None).points
    each = len(points) // len(corners)
    return _Edge((start, y, before), (end, y, after), tuple(points[each:-each]))


@lru_cache(maxsize=_PAIRS_KEPT)
def _lines(one: int, other: int, offset: int, at: int, side: float, level: bool) -> list[float]:
    """The ends of the lines between two rows if `level`, or else between two columns."""
    radius = _corner_radius(side)
    points: list[float] = []
    for first, past in _runs(one & other):
        # Where the outline rounds off an inner corner, a line must run on a little to reach it.
        start = (offset + first) * side - radius * _has(one | other, first - 1)
        end = (offset + past) * side + radius * _has(one | other, past)
        points += (
            (start, at * side, end, at * side) if level else (at * side, start, at * side, end)
        )
    return points


def _corner_radius(side: float) -> float:
    return min(0.17 * side, 1.8)


def _has(row: int, column: int) -> bool:
    return column >= 0 and bool(row >> column & 1)


def _runs(row: int) -> Iterator[tuple[int, int]]:
    """The first column of each run of squares, and the column past its last."""
    changes = row ^ (row << 1)
    columns = [column for column in range(changes.bit_length()) if changes >> column & 1]
    return zip(columns[::2], columns[1::2], strict=True)
