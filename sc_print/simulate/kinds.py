"""Telling which cards play alike. Twins, which the rules turn into each other, are of one kind."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from sc_print.deck.model import Piece, Rules
from sc_print.shapes import Polyomino

Face = tuple[Polyomino, int]
"""All that a card shows a player: its drawing and its points."""


def face_of(piece: Piece) -> Face:
    """Return what a piece's cards show."""
    return piece.shape, piece.points


@lru_cache(maxsize=32_768)
def kind_of(shape: Polyomino, rules: Rules) -> Polyomino:
    """Return the one drawing that stands for a shape and all its twins."""
    return shape.canonical(rules.rotate, rules.flip)


def count_kinds(pieces: Iterable[Piece], rules: Rules) -> Counter[Polyomino]:
    """Count the cards of each kind."""
    counts: Counter[Polyomino] = Counter()
    for piece in pieces:
        counts[kind_of(piece.shape, rules)] += piece.count
    return counts


def card_of(shape: Polyomino, pieces: Iterable[Piece], rules: Rules) -> Piece:
    """Find the first of `pieces` that plays as this shape, or else make a plain one."""
    kind = kind_of(shape, rules)
    alike = (p for p in pieces if len(p.shape) == len(shape) and kind_of(p.shape, rules) == kind)
    return next(alike, Piece(shape))
