"""The eight ways to turn and flip a drawing."""

from dataclasses import dataclass

Cell = tuple[int, int]
"""A square as (row, column), from 0 at the top left."""


@dataclass(frozen=True, slots=True)
class Move:
    """A left-right flip, if `flipped`, and then `turns` quarter turns clockwise."""

    flipped: bool = False
    turns: int = 0


_MOVES = {
    (rotate, flip): tuple(
        Move(flipped, turns)
        for flipped in ((False, True) if flip else (False,))
        for turns in range(4 if rotate else 1)
    )
    for rotate in (False, True)
    for flip in (False, True)
}


def allowed_moves(rotate: bool = True, flip: bool = True) -> tuple[Move, ...]:
    """The moves that these rules allow, simplest first. A flip alone is left-right."""
    return _MOVES[bool(rotate), bool(flip)]
