"""Decks made in Python, and building them."""

from itertools import cycle, islice
from pathlib import Path

from sc_print import Deck, Piece, Polyomino, build
from sc_print.shapes.enumeration import polyominoes

ROOT = Path(__file__).parents[2]


def deck_of(*shapes, name="Test", starters=(), **fields):
    def pieces(entries):
        return tuple(e if isinstance(e, Piece) else Piece(Polyomino(e)) for e in entries)

    return Deck(name, pieces(shapes), pieces(starters), **fields)


def deck_with_cards(count):
    shapes = [shape for size in range(3, 9) for shape in polyominoes(size)]
    return deck_of(*islice(cycle(shapes), count))


def built(deck, folder, part, **options):
    """The one file that building just this part writes."""
    (file,) = build(deck, folder, only=part, **options).files
    return file


def of_kind(file, *kinds):
    return [item for item in file.items if item["kind"] in kinds]


def inside(inner, outer, clear=0.0):
    """Whether the edges (left, top, right, bottom) lie `clear` within the box (x, y, w, h)."""
    x, y, width, height = outer
    gaps = inner[0] - x, inner[1] - y, x + width - inner[2], y + height - inner[3]
    return min(gaps) >= clear - 1e-3
