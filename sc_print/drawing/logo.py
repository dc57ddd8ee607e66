"""The emblem beside a deck's name: three pieces that fill a square."""

from sc_print.drawing.ink import Ink
from sc_print.drawing.piece import draw_piece
from sc_print.page.model import Group, Item

_PIECES = (
    (6, ((0, 0), (0, 1), (1, 0), (2, 0))),
    (3, ((1, 1), (2, 1), (2, 2))),
    (1, ((0, 2), (1, 2))),
)


def logo(ink: Ink, x: float, y: float, size: float) -> Item:
    """The emblem, `size` wide and high, with its top left corner at (x, y)."""
    parts = [draw_piece(ink, cells, size / 3, ink.of_size(shade)) for shade, cells in _PIECES]
    return Group([item for part in parts for item in part], x, y)
