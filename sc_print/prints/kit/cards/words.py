"""What is written on a front: number badges, the starters' tag, "this way up", and names."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import FOR_TEXT, contrast, is_dark, text_on
from sc_print.drawing.names import deck_title, where_in
from sc_print.messages import Position
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.layout.shrink import shrinking
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import SMALLEST, Fitted, Type, leading
from sc_print.prints.kit.cards.card import Ground, Sign, is_tall, number_badge

_TWO_TAGS = 40.0
"""On a narrower card, a second tag would leave no room for a starter's name."""


class Corners:
    """The signs of one kind of card. An `upright` card must not be turned, so it has one badge."""

    def __init__(self, ground: Ground, kind: str, upright: bool) -> None:
        self._press, self._ground, self._starter = ground.press, ground, kind == "starter"
        press, card, safe, unit = ground.press, ground.card, ground.safe, ground.unit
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
        self.taken = tuple(filter(None, (self.first, self.second, self.arrow and self.arrow.box)))
        """The boxes of all the signs."""
        self.items = cache(self._items)
        """Returns the signs for a piece with this many squares and this fill."""

    def _items(self, squares: int, fill: str) -> Sequence[Item]:
        items: list[Item] = [Group(self._badge(squares, fill, self._starter))]
        if self.second:
            card = self._ground.card
            second = self._badge(squares, fill, self._second_has_tag)
            items.append(Group(second, card.width, card.height, 180))
        return *items, *(self.arrow.items if self.arrow else ())

    def _badge(self, squares: int, fill: str, with_tag: bool) -> list[Item]:
        radius = self._radius
        centre = self.first.x + radius, self.first.y + radius
        stays_full = with_tag or self._ground.colour != WHITE
        if contrast(fill, self._press.ink.dark) < FOR_TEXT or not stays_full:
            fill = mix(fill, WHITE, 0.7 if lightness(fill) <= 0.4 else 0.45)
        if with_tag:
            return [*self._tag(), *number_badge(self._press, squares, centre, radius * 0.8, fill)]
        return number_badge(self._press, squares, centre, radius, fill)

    def _tag(self) -> list[Item]:
        ink, ground, radius = self._press.ink, self._ground, self._radius
        word, type = self._word
        fill = ink.fill(ink.dark)
        # On a dark or busy ground, only a light edge shows where the tag ends.
        edge = ground.text(ground.colour) if is_dark(ground.colour) else ink.dark
        edge = ground.colour if ground.busy and ink.filled else edge
        type = type._replace(colour=text_on(fill, WHITE, ink.dark))
        x, y = self.first.x + 2.15 * radius, self.first.y + radius
        return [
            paths.rectangle(self.first.inset(0.2), fill, edge, 0.4, radius - 0.2),
            self._press.centred(word, x, y, type, "left"),
        ]

    def _arrow(self) -> Sign:
        """Draw the arrow at the top: in the middle, or else in the room beside the badge."""
        press, ground = self._press, self._ground
        safe, head = ground.safe.inset(ground.padding), 2.7 * ground.unit
        words, type = press.say("card.up"), ground.small_type(6)
        left, width = self.first.right + 1.4 + ground.padding, press.setter.width(words, type)
        if left + width > safe.right:
            words, width = "", 1.4 * head
        x = min(max(ground.card.centre[0], left + width / 2), safe.right - width / 2)
        box = Box(x - width / 2, safe.y, width, head + (leading(type) + 0.7 if words else 0))
        items = [*ground.behind_words(box), ground.up_arrow((x, safe.y + 0.2), head)]
        if words:
            items.append(press.centred(words, x, box.bottom - leading(type) / 2, type))
        return Sign(items, box.inset(-ground.padding))


class _Words(NamedTuple):
    """One run of words, and the most height that it may take."""

    text: str
    type: Type
    height: float
    where: Position


class Wording:
    """Sets the words of one kind of card.

    They stand at the foot: centred on a tall card, and otherwise at the left. Only on a plain
    square card is the deck's name at the top, as `heading`.
    """

    def __init__(self, ground: Ground, corners: Corners, deck: Deck) -> None:
        self._press, self._ground, self._corners = ground.press, ground, corners
        self._tall = is_tall(ground.card)
        self._safe = ground.safe.inset(ground.padding)
        self._band = corners.first.height
        self._spare = ground.safe.height - 2 * self._band
        """The height between the badges."""
        small = ground.small_type(6.3, ground.floor_colour)
        self._title = [_Words(deck_title(ground.press, deck), small, self._band, where_in(deck))]
        self.heading: Sign | None = None
        if not (self._tall or corners.arrow or ground.scene):
            self.heading = self._heading(self._title.pop())

    def foot(self, name: str, text: str, where: Position) -> Sign:
        """Set a piece's name and text, either of which may be empty, above the deck's name."""
        press, ground, safe = self._press, self._ground, self._safe
        under, unit = ground.floor_colour, ground.unit
        runs = []
        if name:
            own_font = self._tall or ground.scene or press.ink.theme.font
            size = (15 if self._tall else 9.5) * unit
            type = press.type(size, "title" if own_font else "semibold", ground.text(under))
            runs.append(_Words(name, type, self._band, where))
        if text:
            type = press.type((8 if self._tall else 7) * unit, "regular", ground.text(under))
            runs.append(_Words(text, type, 2.1 * leading(type), where))
        runs += self._title
        second = self._corners.second
        if second is None:
            return self._stack(self._enlarged(runs, safe.width), safe)
        clear = second.width + 1.5 + ground.padding
        beside = safe.inset(clear, 0) if self._tall else safe._replace(width=safe.width - clear)
        if self._all_fit(runs, beside.width):
            return self._stack(runs, beside)
        above = safe._replace(height=safe.height - self._band - 0.6)
        return self._stack(self._enlarged(runs, above.width), above)

    def _heading(self, title: _Words) -> Sign:
        """Set the deck's name beside the badge or, if it is too long for that, under it."""
        safe, first = self._safe, self._corners.first
        left = first.right + 1.5 + self._ground.padding
        room = Box(left, safe.y, safe.right - left, self._band)
        if not self._all_fit([title], room.width):
            top = first.bottom + 0.6 + self._ground.padding
            room = safe._replace(y=top, height=0.36 * self._spare)
            title = title._replace(type=title.type._replace(size=SMALLEST), height=room.height)
        fitted = self._fitted(title, room.width)
        width, height = self._press.size_of(fitted)
        box = Box(room.right - width, room.y, width, height)
        items = [*self._ground.behind_words(box), *self._press.set(fitted, box, "right")]
        return Sign(items, box.inset(-self._ground.padding))

    def _all_fit(self, runs: Sequence[_Words], width: float) -> bool:
        """Whether the runs fit this width whole, and leave most of the card to the piece."""
        if width < 8 or any("\n" in run.text for run in runs):
            return False
        fitted = [self._press.setter.fit(run.text, width, run.height, run.type) for run in runs]
        most = self._band + 0.3 * self._spare
        return not any(one.cut for one in fitted) and sum(map(self._height, fitted)) <= most

    def _enlarged(self, runs: Sequence[_Words], width: float) -> list[_Words]:
        """Share the height between the badges among the runs, if they need more room."""
        if self._all_fit(runs, width):
            return list(runs)
        # Each run takes a line however little room there is, so only the rest is shared.
        line = leading(Type(SMALLEST))
        rest = max(0, (0.36 if self.heading else 0.62) * self._spare - line * len(runs))
        needs = [len(run.text) + 25 + 40 * run.text.count("\n") for run in runs]
        return [
            run._replace(height=line + rest * need / sum(needs))
            for run, need in zip(runs, needs, strict=True)
        ]

    def _stack(self, runs: Sequence[_Words], room: Box) -> Sign:
        """Set the runs one under another, at the bottom of `room`."""
        fitted = [self._fitted(run, room.width) for run in runs]
        gap = (0.9 if self._tall else 0.2) * self._ground.unit
        height = max(0, sum(self._height(one) + gap for one in fitted) - gap)
        width = max((self._press.size_of(one)[0] for one in fitted), default=0)
        x = room.centre[0] - width / 2 if self._tall else room.x
        box = Box(x, room.bottom - height, width, height)
        items = self._ground.behind_words(box) if fitted else []
        items += self._press.stack(fitted, box, "centre" if self._tall else "left", gap)
        return Sign(items, box.inset(-self._ground.padding))

    def _fitted(self, run: _Words, width: float) -> Fitted:
        """Break a run into lines. Typed line breaks are kept as long as there is room for them."""
        press = self._press
        for size in shrinking(run.type.size, SMALLEST) if "\n" in run.text else ():
            type = run.type._replace(size=size)
            lines = Fitted(press.setter.wrap(run.text, width, type), type, False)
            if self._height(lines) <= run.height:
                press.warnings.note_source(run.text, run.where)
                return lines
        return press.fit(run.text, width, run.height, run.type, run.where)

    def _height(self, fitted: Fitted) -> float:
        return self._press.size_of(fitted)[1]
