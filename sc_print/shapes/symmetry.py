"""A shape's mirror lines, order of rotation and class of symmetry."""

from typing import NamedTuple

from sc_print.shapes.moves import Move
from sc_print.shapes.polyomino import Polyomino

MIRRORS = {
    "vertical": Move(True, 0),
    "horizontal": Move(True, 2),
    "falling": Move(True, 3),
    "rising": Move(True, 1),
}
"""The reflection in each line through the middle of a shape's box. `falling` is the diagonal from
top left to bottom right, and `rising` the other one."""

CLASSES = (
    "none",
    "mirror",
    "diagonal",
    "half-turn",
    "two-mirrors",
    "two-diagonals",
    "quarter-turn",
    "full",
)
"""Every shape is in exactly one. `mirror` and `two-mirrors` have their lines along the grid."""


class Symmetry(NamedTuple):
    """`mirrors` are keys of `MIRRORS`; `rotation` is the order: 1, 2 or 4."""

    mirrors: tuple[str, ...]
    rotation: int

    @property
    def kind(self) -> str:
        """Which of `CLASSES` this is."""
        if not self.mirrors:
            return {1: "none", 2: "half-turn", 4: "quarter-turn"}[self.rotation]
        if self.mirrors[0] in ("vertical", "horizontal"):
            return {1: "mirror", 2: "two-mirrors", 4: "full"}[self.rotation]
        return {1: "diagonal", 2: "two-diagonals"}[self.rotation]


def symmetry(shape: Polyomino) -> Symmetry:
    """Return the mirror lines and the order of rotation of a shape as it is drawn."""
    cells, is_square = list(shape.cells), shape.width == shape.height

    def keeps(move: Move) -> bool:
        return (is_square or move.turns % 2 == 0) and shape._moved(move) == cells

    mirrors = tuple(line for line, move in MIRRORS.items() if keeps(move))
    return Symmetry(mirrors, 4 if keeps(Move(turns=1)) else 2 if keeps(Move(turns=2)) else 1)
