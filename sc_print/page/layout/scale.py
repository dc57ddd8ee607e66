"""Enlarging and reducing what has been drawn."""

from collections.abc import Sequence

from sc_print.page.model import Box, Group, Item, Path, Picture, Text
from sc_print.page.text.typesetter import SMALLEST

THINNEST = 0.1
"""The thinnest line that we print, in mm: a little over a quarter of a point."""


def scaled(items: Sequence[Item], scale: float) -> list[Item]:
    """Return items enlarged or reduced about the origin, but never too fine to print."""
    return [_scaled(item, scale) for item in items]


def _scaled(item: Item, scale: float) -> Item:
    if isinstance(item, Text):
        size = max(SMALLEST, item.size * scale)
        return item._replace(x=item.x * scale, y=item.y * scale, size=size)
    if isinstance(item, Path):
        return item._replace(
            points=[value * scale for value in item.points],
            width=max(THINNEST, item.width * scale),
            dash=item.dash and (item.dash[0] * scale, item.dash[1] * scale),
        )
    if isinstance(item, Picture):
        return item._replace(box=Box(*(length * scale for length in item.box)))
    clip = item.clip and Box(*(length * scale for length in item.clip))
    return Group(scaled(item.items, scale), item.x * scale, item.y * scale, item.turn, clip)
