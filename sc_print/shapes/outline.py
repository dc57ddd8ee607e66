"""The edges of a set of squares: the loops round it and the lines within it."""

from collections.abc import Iterable

from sc_print.shapes.moves import Cell

Corner = tuple[int, int]
"""A point of the grid as (x, y): square (row, column) has (column, row) at its top left."""


def outline(squares: Iterable[Cell]) -> list[list[Corner]]:
    """Return the corners of each closed loop: clockwise round squares, anticlockwise round holes.

    Where two squares meet only at a point, the loop turns back round the square that it is
    following, so no loop crosses itself.
    """
    cells = set(squares)
    edges = set()
    for y, x in cells:
        if (y - 1, x) not in cells:
            edges.add((x, y, 1, 0))
        if (y, x + 1) not in cells:
            edges.add((x + 1, y, 0, 1))
        if (y + 1, x) not in cells:
            edges.add((x + 1, y + 1, -1, 0))
        if (y, x - 1) not in cells:
            edges.add((x, y + 1, 0, -1))
    loops = []
    unseen = set(edges)
    for edge in sorted(edges):
        loop = []
        while edge in unseen:
            unseen.remove(edge)
            x, y, dx, dy = edge
            x, y = x + dx, y + dy
            for edge in ((x, y, -dy, dx), (x, y, dx, dy), (x, y, dy, -dx)):
                if edge in edges:
                    break
            if edge[2] != dx:
                loop.append((x, y))
        if loop:
            loops.append(loop)
    return loops


def inner_lines(squares: Iterable[Cell]) -> list[tuple[Corner, Corner]]:
    """Return the lines between neighbouring squares, each as long as it can be."""
    cells = set(squares)
    across = {(x, y) for y, x in cells if (y - 1, x) in cells}
    down = {(x, y) for y, x in cells if (y, x - 1) in cells}
    lines = []
    for starts, dx, dy in ((across, 1, 0), (down, 0, 1)):
        for x, y in sorted(starts):
            if (x - dx, y - dy) not in starts:
                end = (x + dx, y + dy)
                while end in starts:
                    end = (end[0] + dx, end[1] + dy)
                lines.append(((x, y), end))
    return lines
