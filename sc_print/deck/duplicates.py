"""Finding the pieces of a list that the rules make the same piece."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from sc_print.deck.model import Piece, Rules
from sc_print.locale import Phrase
from sc_print.shapes import Move, Polyomino


class Twin(NamedTuple):
    """The piece at `later` in its list is the one at `first` after `move`."""

    later: int
    first: int
    move: Phrase


def find_twins(pieces: Sequence[Piece], rules: Rules) -> Iterator[Twin]:
    """Yield each piece that repeats an earlier one, with the earliest of its kind."""

    @cache
    def canonical(shape: Polyomino) -> Polyomino:
        return shape.canonical(rules.rotate, rules.flip)

    firsts: dict[Polyomino, int] = {}
    for index, piece in enumerate(pieces):
        first = firsts.setdefault(canonical(piece.shape), index)
        if first != index:
            move = pieces[first].shape.move_to(piece.shape, rules.rotate, rules.flip) or Move()
            way = "flipped" if move.flipped else "turned"
            yield Twin(index, first, Phrase(f"deck.move.{way}-{move.turns}"))
