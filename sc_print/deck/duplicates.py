"""Finding the pieces of a list that the rules make the same piece."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sc_print.deck.model import Piece, Rules
from sc_print.locale import Phrase
from sc_print.shapes import Move, Polyomino

_AGAIN = Phrase("deck.move.turned-0")


class Twin(NamedTuple):
    """The piece at `later` in its list is the one at `first` after `move`."""

    later: int
    first: int
    move: Phrase


def find_twins(pieces: Sequence[Piece], rules: Rules) -> Iterator[Twin]:
    """Yield each piece that repeats an earlier one, with the earliest of its kind."""
    twins: dict[Polyomino, Twin] = {}  # For each drawing seen: what a later copy of it repeats.
    kinds: dict[int, dict[Polyomino, int]] = {}
    alone: dict[int, int] = {}
    for index, piece in enumerate(pieces):
        shape = piece.shape
        if seen := twins.get(shape):
            yield Twin(index, seen.first, seen.move)
            continue
        twins[shape] = Twin(index, index, _AGAIN)
        # Most pieces differ in this already, and need no canonical form.
        mark = _fingerprint(shape)
        if alone.setdefault(mark, index) == index:
            continue
        if mark not in kinds:
            kinds[mark] = {
                pieces[alone[mark]].shape.canonical(rules.rotate, rules.flip): alone[mark]
            }
        first = kinds[mark].setdefault(shape.canonical(rules.rotate, rules.flip), index)
        if first != index:
            move = pieces[first].shape.move_to(shape, rules.rotate, rules.flip)
            twins[shape] = Twin(index, first, _in_words(move or Move()))
            yield twins[shape]


def _fingerprint(shape: Polyomino) -> int:
    """Return a number that every turn and flip of a shape shares: their least hash."""
    down, across = shape.height - 1, shape.width - 1
    sums = sum([_hashes(2 * r - down, 2 * c - across) for r, c in shape.cells])
    return min([sums >> shift & 0xFFFF_FFFF_FFFF for shift in range(0, 8 * 48, 48)])


@lru_cache(maxsize=8_192)
def _hashes(y: int, x: int) -> int:
    """Hash a point's eight turns and flips, side by side in one number, with room to add up."""
    orientations = [(a * u, b * v) for u, v in ((y, x), (x, y)) for a in (1, -1) for b in (1, -1)]
    return sum(
        (hash((u, v, u * v)) >> 16) % 2**32 << 48 * n for n, (u, v) in enumerate(orientations)
    )


def _in_words(move: Move) -> Phrase:
    return Phrase(f"deck.move.{'flipped' if move.flipped else 'turned'}-{move.turns}")
