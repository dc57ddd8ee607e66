"""What a theme gives the box: its colours, the pieces heaped on it, and ornaments."""

from collections.abc import Collection, Sequence

from sc_print.drawing.contrast import FOR_TEXT, contrast, readable
from sc_print.drawing.figures import is_clear, sparkle, strewn
from sc_print.drawing.piece import draw_piece, piece_paths
from sc_print.drawing.theme import BoxColours, Ink
from sc_print.page.colour import mix
from sc_print.page.model import Box, Item
from sc_print.shapes import Cell

_PLAIN_SIZES = (4.2, 2.6, 3.4, 2.2, 3.0, 2.2)
_OWN_SIZES = (7.5, 5.0, 6.0, 4.2, 5.0)
"""The widths in mm of plain sparkles, and of a theme's own ornaments."""


def box_colours(ink: Ink) -> BoxColours:
    """The box's colours in this ink. `text` and `soft` can be read on panels and flaps."""
    box = ink.theme.box
    ground, flap = ink.fill(box.ground), ink.fill(box.flap)
    if not ink.filled:
        return BoxColours(ground, flap, ink.dark, ink.soft, ink.soft)
    text, soft = (readable(ink.line(colour), ground) for colour in (box.text, box.soft))
    if min(contrast(text, flap), contrast(soft, flap)) < FOR_TEXT:
        flap = ground
    return BoxColours(ground, flap, text, soft, ink.line(box.accent))


def box_piece(ink: Ink, squares: Collection[Cell], side: float, number: int) -> Sequence[Item]:
    """A piece of the heap, placed as by `draw_piece`. Each `number` gives the next colour."""
    box = ink.theme.box
    colours = box.pieces or ink.theme.pieces
    colour = colours[number % len(colours)]
    if not ink.filled:
        return draw_piece(ink, squares, side, ink.fill(colour), ground=None)
    if box.outlined:
        return draw_piece(ink, squares, side, ink.fill(colour, 0.8), ink.line(colour), ground=None)
    ground = ink.fill(box.ground)
    fill = readable(ink.fill(colour), ground, 1.15)
    return piece_paths(squares, side, fill, ground, mix(fill, ground, 0.45), 0.15)


def ornaments(ink: Ink, panel: Box, keep_clear: Sequence[Box], corner: bool = False) -> list[Item]:
    """The theme's small ornaments, strewn over `panel` but for the boxes to keep clear.

    With `corner`, a theme may also hang something in the panel's top right corner.
    """
    art, box = ink.theme.art, ink.theme.box
    items, taken = [], list(keep_clear)
    if corner and art.corner:
        for size in (18, 15, 12):
            room = Box(panel.right - size, panel.y, size, size)
            if is_clear(room.inset(0.15 * size), keep_clear):
                items += art.corner(ink, panel, size, mix(box.accent, box.ground, 0.25))
                taken.append(room)
                break
    draw, sizes = (art.ornament, _OWN_SIZES) if art.ornament else (sparkle, _PLAIN_SIZES)
    for spot in strewn(panel.inset(3), sizes, taken, 6):
        items += draw(ink, spot.centre, spot.width, box.accent)
    return items
