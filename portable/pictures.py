"""The pictures on the first screen's three choices, drawn as the cards are."""

from sc_print.drawing.piece import draw_piece
from sc_print.drawing.theme import Ink
from sc_print.drawing.themes import bundled_theme
from sc_print.page.model import Group, Page
from sc_print.render.svg import render_svg

_SIDE = 10
_MARGIN = 2
# Each letter is one piece.
_DRAWINGS = {
    "print": ("aa..b..cc", "a..bbb.c.", "a...b..cc"),
    "deck": ("aa...aa", ".aaaaa.", ".a...a."),
    "handouts": ("aabbb..e.", "acccb.eee", "aacdd...."),
}


def choice_pictures() -> dict[str, str]:
    """Draw an SVG for each view that the first screen offers."""
    return {view: _picture(rows) for view, rows in _DRAWINGS.items()}


def _picture(rows: tuple[str, ...]) -> str:
    ink = Ink("colour", bundled_theme("classic"))
    pieces: dict[str, list[tuple[int, int]]] = {}
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            if mark != ".":
                pieces.setdefault(mark, []).append((row, column))
    items = [
        item
        for n, squares in enumerate(pieces.values())
        for item in draw_piece(ink, squares, _SIDE, ink.of_size(len(squares) + n))
    ]
    width, height = (count * _SIDE + 2 * _MARGIN for count in (len(rows[0]), len(rows)))
    return render_svg(Page(width, height, [Group(tuple(items), _MARGIN, _MARGIN)]))
