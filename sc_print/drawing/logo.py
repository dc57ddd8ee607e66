"""The emblem beside a deck's name: the theme's own, or three pieces that fill a square."""

from sc_print.drawing.figures import figure
from sc_print.drawing.pictures import fitted_box
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.theme import Ink
from sc_print.page.model import Box, Group, Item, Picture

LARGEST_LOGO = 20.0
"""No print shows the emblem larger than this, in mm."""

_PIECES = {
    6: ((0, 0), (0, 1), (1, 0), (2, 0)),
    3: ((1, 1), (2, 1), (2, 2)),
    1: ((0, 2), (1, 2)),
}
"""Each piece's squares, by the size of piece whose colour it takes."""


def logo(ink: Ink, x: float, y: float, size: float) -> Item:
    """Draw the logo in a square of this size that has its top left corner at (x, y)."""
    theme, square = ink.theme, Box(x, y, size, size)
    if theme.logo:
        return Picture(theme.logo.image, fitted_box(theme.logo, square), grey=not ink.coloured)
    if theme.art.emblem:
        return Group(figure(ink, theme.art.emblem, (x, y), size))
    parts = [draw_piece(ink, cells, size / 3, ink.of_size(n)) for n, cells in _PIECES.items()]
    return Group([item for part in parts for item in part], x, y)
