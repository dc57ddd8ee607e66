"""The signs round the edge of a front: number badges, the starters' tag, and "this way up"."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sc_print.drawing.contrast import FOR_TEXT, contrast, is_dark, text_on
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import leading
from sc_print.prints.kit.cards.card import SAFE, is_tall, number_badge
from sc_print.prints.kit.cards.ground import Ground

_TWO_TAGS = 40.0
"""On a narrower card, a second tag would leave no room for a starter's name."""


class Sign(NamedTuple):
    """Something drawn, and the box that it fills."""

    items: Sequence[Item]
    box: Box


class Corners:
    """The signs of one kind of card. An `upright` card must not be turned, so it has one badge."""

    def __init__(self, press: Press, ground: Ground, kind: str, upright: bool) -> None:
        self._press, self._ground, self._starter = press, ground, kind == "starter"
        card, unit = ground.card, ground.unit
        self.safe = safe = card.inset(SAFE + 0.9 * unit)
        self._radius = 4.3 * unit
        self._word = press.say("card.start"), press.type(10 * unit, "black")
        band = wide = 2 * self._radius
        if self._starter:
            wide += press.setter.width(*self._word) + 3.6 * unit
        self.first = Box(safe.x, safe.y, wide, band)
        """The badge at the top left, with a starter's tag."""
        self._second_has_tag = self._starter and not is_tall(card) and card.width >= _TWO_TAGS
        wide = wide if self._second_has_tag else band
        self.second = None if upright else Box(safe.right - wide, safe.bottom - band, wide, band)
        """The same, upside down at the bottom right."""
        self.arrow = self._arrow() if upright else None
        self.items = cache(self._items)
        """Returns the signs for a piece with this many squares and this fill."""

    @property
    def taken(self) -> list[Box]:
        """The boxes of all the signs."""
        return [box for box in (self.first, self.second, self.arrow and self.arrow.box) if box]

    def _items(self, squares: int, fill: str) -> Sequence[Item]:
        items: list[Item] = [Group(self._badge(squares, fill, self._starter))]
        if self.second:
            card = self._ground.card
            second = self._badge(squares, fill, self._second_has_tag)
            items.append(Group(second, card.width, card.height, 180))
        return *items, *(self.arrow.items if self.arrow else ())

    def _badge(self, squares: int, fill: str, with_tag: bool) -> list[Item]:
        radius = self._radius
        centre = self.safe.x + radius, self.safe.y + radius
        stays_full = with_tag or self._ground.colour != WHITE
        if contrast(fill, self._press.ink.dark) < FOR_TEXT or not stays_full:
            fill = mix(fill, WHITE, 0.7 if lightness(fill) <= 0.4 else 0.45)
        if with_tag:
            return [*self._tag(), *number_badge(self._press, squares, centre, radius * 0.8, fill)]
        return number_badge(self._press, squares, centre, radius, fill)

    def _tag(self) -> list[Item]:
        ink, radius = self._press.ink, self._radius
        word, type = self._word
        fill = ink.fill(ink.dark)
        # On a dark or busy ground, only a light edge shows where the tag ends.
        ground = self._ground
        edge = ground.text(ground.colour) if is_dark(ground.colour) else ink.dark
        edge = ground.colour if ground.busy and ink.filled else edge
        type = type._replace(colour=text_on(fill, WHITE, ink.dark))
        x, y = self.safe.x + 2.15 * radius, self.safe.y + radius
        return [
            paths.rectangle(self.first.inset(0.2), fill, edge, 0.4, radius - 0.2),
            self._press.centred(word, x, y, type, "left"),
        ]

    def _arrow(self) -> Sign:
        """Draw the arrow at the top: in the middle, or else in the room beside the badge."""
        press, ground = self._press, self._ground
        safe = self.safe.inset(ground.padding)
        words = press.say("card.up")
        type = press.type(6 * ground.unit, "semibold", ground.soft(ground.colour))
        head = 2.7 * ground.unit
        left, width = self.first.right + 1.4 + ground.padding, press.setter.width(words, type)
        if left + width > safe.right:
            words, width = "", 1.4 * head
        x = min(max(ground.card.centre[0], left + width / 2), safe.right - width / 2)
        box = Box(x - width / 2, safe.y, width, head + (leading(type) + 0.7 if words else 0))
        items = [*ground.behind_words(box), up_arrow((x, safe.y + 0.2), head, ground.accent())]
        if words:
            items.append(press.centred(words, x, box.bottom - leading(type) / 2, type))
        return Sign(items, box.inset(-ground.padding))


def up_arrow(tip: paths.Point, height: float, colour: str) -> Item:
    """Draw a solid triangle that points to the top of a card."""
    x, y = tip
    half, base = 0.62 * height, y + height - 0.4
    return paths.polyline([tip, (x + half, base), (x - half, base)], colour, colour, 0.35)
