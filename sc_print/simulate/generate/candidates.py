"""The shapes that a generated deck may choose from. Plain Python."""

from itertools import islice
from math import isqrt
from random import Random

from sc_print import limits
from sc_print.game.grid import Grid
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.enumeration import lying, polyominoes

_LISTED = 9
"""Up to this size all shapes are listed. Larger ones are grown at random on the board."""
_CHOICE = 100
"""How many shapes of a size to choose from, unless more are needed."""


def candidates(
    grid: Grid, size: int, needed: int, random: Random, *, starters: bool = False
) -> list[Polyomino]:
    """List different shapes that can be drawn, roughly the most compact first.

    Long shapes and those with holes are there only if `needed`. Fewer come back only if there are
    no more.
    """

    def usable(shape: Polyomino) -> bool:
        return grid.can_start(shape) if starters else bool(grid.drawings(shape))

    wanted = max(needed, _CHOICE)
    shapes = _grown(grid, size, wanted, random, starters) if size > _LISTED else []
    if len(shapes) < needed and size <= limits.SHAPE_SQUARES:
        shapes = polyominoes(size, grid.rules.rotate, grid.rules.flip)
    # Half of the choice is the most compact shapes, and the rest are any.
    shapes.sort(key=lambda shape: _sprawl(shape) + 4 * random.random())
    others = shapes[wanted // 2 :]
    shapes[wanted // 2 :] = random.sample(others, len(others))
    chosen = list(islice((s for s in shapes if _pleasant(s) and usable(s)), wanted))
    spare = (shape for shape in shapes if not _pleasant(shape) and usable(shape))
    return chosen + list(islice(spare, max(0, needed - len(chosen))))


def _sprawl(shape: Polyomino) -> int:
    return shape.perimeter + shape.width * shape.height // 2


def _pleasant(shape: Polyomino) -> bool:
    return max(shape.width, shape.height) <= max(5, isqrt(len(shape)) + 2) and not shape.holes


def _grown(grid: Grid, size: int, wanted: int, random: Random, starters: bool) -> list[Polyomino]:
    board = set(grid.board.shape)
    seeds = grid.board.marked if starters else grid.board.shape.cells
    found: dict[Polyomino, None] = {}
    for _ in range(10 * wanted):
        if len(cells := _grow(board, random.choice(seeds), size, random)) == size:
            found[lying(Polyomino(cells), grid.rules.rotate, grid.rules.flip)] = None
        if len(found) >= wanted + 2 * _CHOICE:
            break
    return list(found)


def _grow(board: set[Cell], seed: Cell, size: int, random: Random) -> set[Cell]:
    """Grow a shape of up to `size` joined squares of the board."""
    cells: set[Cell] = set()
    # A square is listed once for each neighbour in the shape, so snug ones are likelier.
    edge = [seed]
    pull = random.choice((1, 2, 3))
    while edge and len(cells) < size:
        row, column = new = max(random.choices(edge, k=pull), key=edge.count)
        cells.add(new)
        beside = (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)
        edge = [cell for cell in (*edge, *beside) if cell in board and cell not in cells]
    return cells
