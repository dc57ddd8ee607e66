"""Small signs for pictures that explain: ticks, crosses and arrows."""

from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import Box, Item

_TICK = ((-0.45, 0.03), (-0.12, 0.36), (0.46, -0.32))


def cross(centre: paths.Point, reach: float, colour: str) -> Item:
    """A cross that reaches this far to each side."""
    return paths.cross(centre, reach, colour, max(THINNEST, 0.62 * reach))


def verdict(ink: Ink, centre: paths.Point, radius: float, good: bool) -> list[Item]:
    """A tick or a cross on a disc."""
    colour = ink.line(ink.theme.good if good else ink.theme.bad)
    disc = paths.circle(centre, radius, ink.fill(colour), colour, 0.25)
    pen = WHITE if ink.filled else ink.dark
    if not good:
        return [disc, cross(centre, 0.36 * radius, pen)]
    tick = [(centre[0] + dx * radius, centre[1] + dy * radius) for dx, dy in _TICK]
    return [disc, paths.polyline(tick, None, pen, 0.24 * radius)]


def arrow(ink: Ink, room: Box, head: float) -> list[Item]:
    """An arrow to the right, across the middle of `room`."""
    x, y = room.centre
    tail, tip = (x - room.width * 0.4, y), (x + room.width * 0.4, y)
    return [
        paths.line(tail, tip, ink.soft, head / 4),
        paths.arrow_head(tail, tip, head, ink.soft, head / 4),
    ]
