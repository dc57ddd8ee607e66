"""Finding the pieces of a list that the rules make the same piece."""

from collections.abc import Iterator, Sequence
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
    """Each piece that repeats an earlier one, with the earliest of its kind."""
    kinds: dict[tuple[int, ...], dict[Polyomino, int]] = {}
    alone: dict[tuple[int, ...], int] = {}
    for index, piece in enumerate(pieces):
        # Most pieces differ in this already, and need no canonical form.
        mark = _fingerprint(piece.shape)
        if alone.setdefault(mark, index) == index:
            continue
        if mark not in kinds:
            kinds[mark] = {
                pieces[alone[mark]].shape.canonical(rules.rotate, rules.flip): alone[mark]
            }
        first = kinds[mark].setdefault(piece.shape.canonical(rules.rotate, rules.flip), index)
        if first != index:
            move = pieces[first].shape.move_to(piece.shape, rules.rotate, rules.flip)
            yield Twin(index, first, _in_words(move or Move()))


def _fingerprint(shape: Polyomino) -> tuple[int, ...]:
    """How far the squares lie from the middle of their box, which no move changes."""
    down, across = shape.height - 1, shape.width - 1
    return tuple(sorted([(2 * r - down) ** 4 + (2 * c - across) ** 4 for r, c in shape.cells]))


def _in_words(move: Move) -> Phrase:
    return Phrase(f"deck.move.{'flipped' if move.flipped else 'turned'}-{move.turns}")
