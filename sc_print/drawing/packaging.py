"""What a theme gives the box: its colours, the pieces heaped on it, and ornaments."""

from collections.abc import Collection, Sequence

from sc_print.drawing.contrast import readable
from sc_print.drawing.ink import Ink
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.theme import BoxColours
from sc_print.page.model import Box, Item
from sc_print.shapes import Cell


def box_colours(ink: Ink) -> BoxColours:
    """The box's colours in this ink. `text` and `soft` can be read on panels and flaps."""
    box = ink.theme.box
    ground, flap = ink.fill(box.ground), ink.fill(box.flap)
    if not ink.filled:
        return BoxColours(ground, flap, ink.dark, ink.soft, ink.soft)
    text, soft = (readable(readable(ink.line(c), ground), flap) for c in (box.text, box.soft))
    return BoxColours(ground, flap, text, soft, ink.line(box.accent))


def box_piece(ink: Ink, squares: Collection[Cell], side: float, number: int) -> Sequence[Item]:
    """A piece of the heap, placed as by `draw_piece`. Each `number` gives the next colour."""
    box = ink.theme.box
    colours = box.pieces or ink.theme.pieces
    edge = ink.fill(box.ground) if ink.filled else ink.dark
    return draw_piece(ink, squares, side, ink.fill(colours[number % len(colours)]), edge)


def ornaments(ink: Ink, panel: Box, keep_clear: Sequence[Box], corner: bool = False) -> list[Item]:
    """The theme's small ornaments, strewn over `panel` but for the boxes to keep clear."""
    return []
