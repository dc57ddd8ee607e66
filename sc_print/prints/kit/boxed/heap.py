"""The deck's own pieces on the box: a heap along its foot, and a few to show off."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.shapes import Cell, Polyomino

_NEIGHBOURS = list(product((-1, 0, 1), repeat=2))
_MOST_PIECES = 24
_BEST_SIZE = 4.6
"""Pieces of about this many squares look best in a heap."""
_FAVOURITES = ("Rocket", "Duck", "Cockerel", "Ladybird", "Teapot", "Butterfly", "Mushroom")
"""The bundled pieces whose doodles make the best cover, best first."""
_MOST_GAPS = 2
"""How many empty squares a piece may leave beneath it."""


class HeapedPiece(NamedTuple):
    """A piece in the heap. Row -1 is the lowest, and rows above it count down from there."""

    piece: Piece
    squares: list[Cell]
    colour: int
    """A number that the pieces beside it do not have."""


class _Orientation(NamedTuple):
    """One orientation of a piece, with the lowest and highest level that it fills per column."""

    piece: Piece
    shape: Polyomino
    lowest: dict[int, int]
    highest: dict[int, int]
    foot: int
    """The first column in which it reaches its lowest level."""
    dullness: float
    """Tiny and straight pieces make a dull heap."""


def showpieces(deck: Deck) -> list[Piece]:
    """Return the deck's pieces that look best on the box, best first."""
    pieces = sorted(deck.pieces, key=lambda piece: abs(len(piece.shape) - _BEST_SIZE))
    # The parts of a loose piece would look like pieces of their own.
    if not all(piece.shape.connected for piece in pieces[:_MOST_PIECES]):
        pieces = [piece for piece in pieces if piece.shape.connected] or pieces
    small = [piece for piece in pieces[_MOST_PIECES:] if len(piece.shape) < 3]
    return pieces[:_MOST_PIECES] + small[:3]


def mascots(deck: Deck) -> list[Piece]:
    """Choose up to three pieces for the front: our favourites, or else plump ones."""

    def rank(piece: Piece) -> tuple[int, int, int]:
        width, height = piece.shape.width, piece.shape.height
        place = _FAVOURITES.index(piece.name) if piece.name in _FAVOURITES else len(_FAVOURITES)
        return place, abs(width - 3) + abs(height - 3), -len(piece.shape)

    return sorted((*deck.pieces, *deck.starters), key=rank)[:3]


def heap(deck: Deck, limits: Sequence[int], palette: int) -> list[HeapedPiece]:
    """Drop pieces into columns as high as `limits`, turned only as the rules allow.

    `palette` is the number of colours to share out.
    """
    orientations = [
        _orientation(piece, shape)
        for piece in showpieces(deck)
        for shape in piece.shape.orientations(deck.rules.rotate, deck.rules.flip)
        if shape.height <= max(limits)
    ]
    chance, levels = Random(3), [0] * len(limits)
    used: Counter[Polyomino] = Counter()
    colours: dict[Cell, int] = {}
    heaped: list[HeapedPiece] = []
    unfinished = list(range(len(limits)))
    while unfinished:
        # 1. Find how each orientation would land with its lowest square in the lowest column.
        column = min(unfinished, key=levels.__getitem__)
        landings = []
        for oriented in orientations:
            left = column - oriented.foot
            if landing := _landing(oriented, left, levels, limits):
                base, flaws = landing
                cost = flaws + oriented.dullness + 1.2 * used[oriented.piece.shape]
                landings.append((cost + chance.random(), base, left, oriented))
        if not landings:
            unfinished.remove(column)
            continue
        # 2. Drop the one that fits most snugly and has been used least.
        _, base, left, oriented = min(landings, key=lambda landing: landing[0])
        top = -base - oriented.shape.height
        squares = [(top + row, left + across) for row, across in oriented.shape]
        for across, level in oriented.highest.items():
            levels[left + across] = base + level + 1
        used[oriented.piece.shape] += 1
        # 3. Give it the next colour that none of its neighbours has.
        near = {colours.get((r + dr, c + dc)) for r, c in squares for dr, dc in _NEIGHBOURS}
        in_turn = [(len(heaped) + step) % palette for step in range(palette)]
        colour = next((number for number in in_turn if number not in near), in_turn[0])
        colours |= dict.fromkeys(squares, colour)
        heaped.append(HeapedPiece(oriented.piece, squares, colour))
    return heaped


def _orientation(piece: Piece, shape: Polyomino) -> _Orientation:
    filled = sorted((column, shape.height - 1 - row) for row, column in shape)
    foot = min(column for column, level in filled if not level)
    dullness = 1.2 * max(0, 4 - len(shape)) + 2 * (shape.width == 1) + (shape.height == 1)
    return _Orientation(piece, shape, dict(reversed(filled)), dict(filled), foot, dullness)


def _landing(
    oriented: _Orientation, left: int, levels: Sequence[int], limits: Sequence[int]
) -> tuple[int, float] | None:
    """Return the level at which a piece comes to rest and how badly it lies; None if it cannot."""
    right = left + oriented.shape.width
    if left < 0 or right > len(levels):
        return None
    rests = [levels[left + across] - level for across, level in oriented.lowest.items()]
    base = max(rests)
    gaps = sum(base - rest for rest in rests)
    tops = {left + across: base + level + 1 for across, level in oriented.highest.items()}
    if gaps > _MOST_GAPS or any(top > limits[column] for column, top in tops.items()):
        return None
    # Steps of two or more make shafts that only a straight piece can fill.
    near = [tops.get(c, levels[c]) for c in range(max(0, left - 1), min(len(levels), right + 1))]
    cliffs = sum(max(0, abs(a - b) - 1) for a, b in pairwise(near))
    return base, 5 * gaps + 0.9 * cliffs
