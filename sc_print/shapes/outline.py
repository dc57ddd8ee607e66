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
    # Every loop runs along the top of some square. It is walked with the squares on its right.
    tops = {(x, y) for y, x in cells if (y - 1, x) not in cells}
    loops = []
    while tops:
        (x, y), dx, dy, loop = min(tops), 1, 0, []
        while dx != 1 or (x, y) in tops:
            if dx == 1:
                tops.remove((x, y))
            ahead, left = (y + dy, x + dx) in cells, (y + dy - dx, x + dx + dy) in cells
            if ahead and not left:
                x, y = x + dx, y + dy
                continue
            loop.append((x + (dx + dy > 0), y + (dy > dx)))
            if ahead:  # An inner corner: turn left, onto the square there.
                x, y, dx, dy = x + dx + dy, y + dy - dx, dy, -dx
            else:
                dx, dy = -dy, dx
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
