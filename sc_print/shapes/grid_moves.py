"""Moves that take squares from one place on a grid to another."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sc_print.shapes.moves import Cell

GridPoint = tuple[float, float]
"""A point as (row, column): (0, 0) is the top left corner of the square (0, 0)."""
Squares = tuple[Cell, ...]
"""Squares where they lie on a grid, in reading order."""


class GridMove(ABC):
    """A translation, a reflection or a rotation that takes squares to squares."""

    @abstractmethod
    def point(self, point: GridPoint) -> GridPoint:
        """Return where a point goes."""

    @abstractmethod
    def json(self) -> dict[str, object]:
        """Return the move as `--json` gives it."""

    def squares(self, squares: Iterable[Cell]) -> Squares:
        """Return where these squares go."""
        middles = (self.point((row + 0.5, column + 0.5)) for row, column in squares)
        return tuple(sorted([(int(row // 1), int(column // 1)) for row, column in middles]))


@dataclass(frozen=True)
class Translation(GridMove):
    """A slide. Negative steps go up and left."""

    down: int
    right: int

    def point(self, point: GridPoint) -> GridPoint:
        return point[0] + self.down, point[1] + self.right

    def json(self) -> dict[str, object]:
        return {"translate": [self.down, self.right]}


VERTICAL, HORIZONTAL, FALLING, RISING = (1, 0), (0, 1), (1, 1), (-1, 1)
"""The directions of a mirror line, each as a step (down, right) along it."""


@dataclass(frozen=True)
class Reflection(GridMove):
    """A flip over the line that runs `through` a point in one of the four directions."""

    through: GridPoint
    direction: tuple[int, int]

    @property
    def diagonal(self) -> bool:
        return all(self.direction)

    def side(self, point: GridPoint) -> float:
        """Return 0 for a point on the line, above 0 on one side of it, and below 0 on the other."""
        down, right = self.direction
        return (point[1] - self.through[1]) * down - (point[0] - self.through[0]) * right

    def point(self, point: GridPoint) -> GridPoint:
        down, right = self.direction
        steps = self.side(point) * (1 if self.diagonal else 2)
        return point[0] + steps * right, point[1] - steps * down

    def json(self) -> dict[str, object]:
        (row, column), (down, right) = self.through, self.direction
        return {"reflect": [[row, column], [row + down, column + right]]}


@dataclass(frozen=True)
class Rotation(GridMove):
    """One, two or three quarter `turns` clockwise `about` a point."""

    turns: int
    about: GridPoint

    def point(self, point: GridPoint) -> GridPoint:
        down, right = point[0] - self.about[0], point[1] - self.about[1]
        for _ in range(self.turns):
            down, right = right, -down
        return self.about[0] + down, self.about[1] + right

    def json(self) -> dict[str, object]:
        return {"rotate": self.turns, "about": list(self.about)}


def completed(squares: Iterable[Cell], symmetry: Sequence[GridMove]) -> Squares:
    """Return the smallest figure that has these squares and that each move leaves as it is."""
    figure: set[Cell] = set()
    new = set(squares)
    while new:
        figure |= new
        new = {square for move in symmetry for square in move.squares(new)} - figure
    return tuple(sorted(figure))


def neighbours(squares: Iterable[Cell]) -> list[Cell]:
    """Return the other squares that share a side with one of these, in reading order."""
    own = set(squares)
    near = {s for r, c in own for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    return sorted(near - own)


def squares_json(squares: Iterable[Cell]) -> list[list[int]]:
    """Return squares as `--json` gives them."""
    return [list(square) for square in squares]
