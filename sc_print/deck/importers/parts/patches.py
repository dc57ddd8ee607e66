"""Splitting a picture into patches: squares of one letter or colour that join edge to edge."""

from collections.abc import Iterable, Iterator, Mapping

from sc_print import limits
from sc_print.shapes import Cell


def patches(picture: Mapping[Cell, str]) -> Iterator[list[Cell]]:
    """Each patch's squares in reading order. The patches come in that of their first squares."""
    left = dict(picture)
    for start in sorted(picture):
        if start not in left:
            continue
        kind = left.pop(start)
        patch = [start]
        for square in patch:
            for near in neighbours(square):
                if left.get(near) == kind:
                    del left[near]
                    patch.append(near)
        yield sorted(patch)


def neighbours(square: Cell) -> tuple[Cell, ...]:
    """The four squares that share an edge with this one."""
    row, column = square
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def as_drawing(squares: Iterable[Cell], marked: Iterable[Cell] = ()) -> str | None:
    """The squares drawn with X, and O where `marked`. None if they are larger than any board."""
    marks = dict.fromkeys(squares, "X") | dict.fromkeys(marked, "O")
    rows, columns = zip(*marks, strict=True)
    down, across = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
    if max(len(down), len(across)) > limits.BOARD_SIDE:
        return None
    return "/".join("".join([marks.get((r, c), ".") for c in across]) for r in down)
