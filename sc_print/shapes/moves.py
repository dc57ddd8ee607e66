"""The eight ways to turn and flip a drawing."""

from dataclasses import dataclass
from functools import cache

Cell = tuple[int, int]
"""A square as (row, column), from 0 at the top left."""


@dataclass(frozen=True, slots=True)
class Move:
    """A left-right flip, if `flipped`, and then `turns` quarter turns clockwise."""

    flipped: bool = False
    turns: int = 0


@cache
def allowed_moves(rotate: bool = True, flip: bool = True) -> tuple[Move, ...]:
    """Return the moves that these rules allow, simplest first. A flip alone is left-right."""
    sides = (False, True) if flip else (False,)
    return tuple(Move(flipped, turns) for flipped in sides for turns in range(4 if rotate else 1))
