"""Which areas and perimeters go together, and a shape for each pair that does."""

from itertools import count
from math import isqrt
from random import Random

from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.symmetry import symmetry

COLUMNS, ROWS = 7, 6
"""Every shape that is built fits a grid of this size."""
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def shortest_perimeter(area: int) -> int:
    """2⌈2√area⌉."""
    return 2 * (isqrt(4 * area - 1) + 1)


def longest_perimeter(area: int) -> int:
    """The first square has 4 sides, and each further one adds 2 at most."""
    return 2 * area + 2


def perimeters(area: int) -> range:
    """All that a shape of this area can have."""
    return range(shortest_perimeter(area), longest_perimeter(area) + 1, 2)


def largest_rectangle(perimeter: int) -> tuple[int, int]:
    """The width and height of the largest shape with this even perimeter."""
    return (perimeter + 2) // 4, perimeter // 4


def shape_with(random: Random, area: int, perimeter: int) -> Polyomino:
    """A tight block with arms, whose squares each add 2 to the perimeter. It has no hole."""
    block = next(n for n in count(1) if shortest_perimeter(n) + 2 * (area - n) == perimeter)
    width = isqrt(block - 1) + 1
    while True:
        squares = [(n // width, n % width) for n in range(block)]
        while len(squares) < area:
            squares.append(random.choice(_tips(squares)))
        if _fits(shape := Polyomino(squares)):
            return shape


def symmetric_shape(random: Random, area: int, mirror: bool) -> Polyomino:
    """A shape with just one line of symmetry, or else with a half turn and no such line."""
    while True:
        last = random.randrange(2)
        squares = {(0, 0), (0, last)}
        while len(squares) < area:
            row, column = random.choice(sorted(squares))
            down, right = random.choice(_STEPS)
            row, column = row + down, column + right
            squares |= {(row, column), (row if mirror else -row, last - column)}
        shape = Polyomino(squares)
        found = symmetry(shape)
        as_wanted = (len(found.mirrors), found.rotation) == ((1, 1) if mirror else (0, 2))
        if as_wanted and len(shape) == area and _fits(shape) and not shape.holes:
            return shape


def _tips(squares: list[Cell]) -> list[Cell]:
    """The empty squares that touch the shape along one side, and close no ring."""
    return [
        (row + down, column + right)
        for row, column in squares
        for down, right in _STEPS
        if not any(
            (row + ahead * down + aside * right, column + ahead * right + aside * down) in squares
            for ahead in (1, 2)
            for aside in (-1, 0, 1)
        )
    ]


def _fits(shape: Polyomino) -> bool:
    return shape.width <= COLUMNS and shape.height < ROWS
