"""What is written on a front: the name plate, a card's text and points, and "this way up"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.contrast import contrast, is_dark, readable, text_on
from sc_print.drawing.figures import figure
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import signed
from sc_print.messages import Position
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.shrink import shrinking
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.letters import is_plain
from sc_print.page.text.typesetter import SMALLEST, Fitted, Type, leading
from sc_print.prints.kit.cards.card import Ground, Sign, is_tall, number_badge

_GAIN, _LOSS = "#ffdd66", "#ffc4bd"
_NARROW = 40.0
"""On a narrower card, the word "start" stands under the name plate, to leave room for the name."""
_BOLD = re.compile(r"\*\*(\S(?:.*?\S)?)\*\*")
_USUAL_TITLE = "Second Chance"
"""Any other deck has its name on its fronts, so that mixed decks can be sorted."""


@dataclass(eq=False)
class Foot:
    """The words at the foot of a card, and the places on its name plate."""

    box: Box
    """Holds all of them."""
    plate: Box
    name: Fitted
    name_room: Box
    small_print: Sequence[Item]


class Wording:
    """Sets the words of one kind of card.

    At the foot stand the name plate, the card's text and the deck's name, one under another.
    """

    def __init__(self, ground: Ground, deck: Deck, kind: str) -> None:
        self._press, self._ground, self._deck = ground.press, ground, deck
        press, unit = ground.press, ground.unit
        self._safe = ground.safe.inset(ground.padding)
        self._band = (9.6 if is_tall(ground.card) else 8.4) * unit
        """The height of a name plate with one line on it."""
        self._starter = kind == "starter"
        self._start = press.say("card.start") if self._starter else ""
        self._title = "" if deck.name == _USUAL_TITLE else deck_title(press, deck)
        if ground.card.width < _NARROW:
            self._start, self._title = "", " · ".join(filter(None, (self._start, self._title)))
        self._start_type = press.type(8 * unit, "black")
        self._start_width = press.setter.width(self._start, self._start_type)
        self.arrow = None if deck.rules.rotate else self._up_sign()
        self.head = cache(self._head)
        """Returns the signs at the top of a card with so many points."""
        self.name_plate = cache(self._name_plate)
        self._foot = cache(self._new_foot)

    def foot(self, name: str, piece: Piece, under: str) -> Foot:
        """Lay out a piece's name and text, either of which may be empty, on the colour `under`."""
        # Cards without words have nothing to warn of, and so can share one foot.
        where = where_in(self._deck, piece if name or piece.text else None)
        return self._foot(name, piece.text or "", under, where)

    def _new_foot(self, name: str, text: str, under: str, where: Position) -> Foot:
        press, ground, safe, band = self._press, self._ground, self._safe, self._band
        unit = ground.unit
        title, mark = self._title, 3.2 * unit if self._deck.base else 0
        # Each text takes a line however little room there is, so only the rest is shared.
        line = leading(Type(SMALLEST))
        rest = max(0, 0.52 * safe.height - band - line * (bool(text) + bool(title)))
        needs = [len(words) + 40 * words.count("\n") for words in (name, text, title)]
        for_name, for_text, for_title = (rest * need / (sum(needs) or 1) for need in needs)

        items: list[Item] = []
        room, widest = safe, 0.0
        if title or mark:
            type, most = ground.small_type(6, under), safe.width - 2 * mark
            fitted = press.fit(title, most, line + for_title, type, where_in(self._deck))
            widest, height = press.size_of(fitted)
            items += press.set(fitted, room, "centre", down=1)
            if mark:
                centre = room.centre[0] - widest / 2 - 0.6 * mark, room.bottom - height / 2 - 0.1
                items += expansion_mark(press, centre, 0.75 * mark, type.colour)
            room = room._replace(height=room.height - height - 0.4 * unit)
            widest += 2 * mark
        if text:
            type = press.type((8 if is_tall(ground.card) else 7) * unit, colour=ground.text(under))
            lines, (width, height) = _card_text(press, text, room, line + for_text, type, where)
            items += lines
            room = room._replace(height=room.height - height - 0.7 * unit)
            widest = max(widest, width)

        after = self._start_width + 0.6 * band if self._start else 0.4 * band
        width = min(safe.width, 56 * unit) if name else band + bool(self._start) * after
        type = press.type(band * 0.52 / PT, "title")
        name_width = max(1, width - 1.15 * band - after)
        fitted = press.fit(name, name_width, max(line, 0.8 * band + for_name), type, where)
        height = max(band, press.size_of(fitted)[1] + 0.2 * band)
        plate = Box(safe.centre[0] - width / 2, room.bottom - height, width, height)
        name_room = Box(plate.x + 1.15 * band, plate.y, name_width, height)
        # The name stands in the middle of the card if it can.
        evenly = plate.inset(max(1.15 * band, after), 0)
        name_room = evenly if press.size_of(fitted)[0] <= evenly.width else name_room
        widest = max(widest, width)
        box = Box(safe.centre[0] - widest / 2, plate.y, widest, safe.bottom - plate.y)
        return Foot(box.inset(-ground.padding), plate, fitted, name_room, items)

    def _name_plate(self, foot: Foot, squares: int, fill: str, under: str) -> list[Item]:
        """Draw the number and the name. A starter's plate is dark on light, or light on dark."""
        press, ink, plate, radius = self._press, self._press.ink, foot.plate, self._band / 2
        if plate.width == self._band and not self._starter:
            return number_badge(press, squares, plate.centre, radius, fill)
        if not ink.filled:
            colour, edge = WHITE, ink.dark
        elif self._starter:
            colour, edge = mix(fill, WHITE, 0.75) if is_dark(under) else ink.dark, None
        else:
            colour, edge = mix(under, fill, 0.22), None
        line = 0.7 if self._starter else 0.2
        y = plate.centre[1]
        items: list[Item] = [
            paths.rectangle(plate.inset(line / 2), colour, edge, line, radius - line / 2),
            *number_badge(press, squares, (plate.x + radius, y), 0.8 * radius, fill),
        ]
        words = text_on(colour, self._ground.text(under), ink.dark, WHITE)
        name = foot.name._replace(type=foot.name.type._replace(colour=words))
        items += press.set(name, foot.name_room, "centre")
        if self._start:
            x = plate.right - 0.8 * radius
            bright = fill if contrast(fill, colour) >= 4.5 else words
            if not ink.filled:
                tag = Box(x - self._start_width, y, self._start_width, 0)
                tag, bright = tag.inset(-0.35 * radius, -0.55 * radius), WHITE
                items.append(paths.rectangle(tag, ink.dark, radius=0.55 * radius))
            type = self._start_type._replace(colour=bright)
            items.append(press.centred(self._start, x, y, type, "right"))
        return items

    def _head(self, points: int) -> list[Sign]:
        signs = [self.arrow] if self.arrow else []
        if points:
            press, safe = self._press, self._ground.safe
            type = press.type(8.5 * self._ground.unit, "black")
            words = press.say("card.points", n=abs(points), points=signed(points))
            if points_width(press, words, type) > safe.width:
                words = signed(points)
            width, height = points_width(press, words, type), points_height(type)
            box = Box(safe.right - width, safe.y, width, height)
            if self.arrow and self.arrow.box.right + 1 > box.x:
                box = box._replace(y=self.arrow.box.bottom + 0.6)
            signs.append(Sign(points_flag(press, points, words, box, type), box))
        return signs

    def _up_sign(self) -> Sign:
        """Draw the arrow at the top, with its words if they fit."""
        press, ground, safe = self._press, self._ground, self._safe
        words, type, head = press.say("card.up"), ground.small_type(6), 2.7 * ground.unit
        x, width = safe.centre[0], press.setter.width(words, type)
        if width > safe.width:
            words, width = "", 1.4 * head
        box = Box(x - width / 2, safe.y, width, head + (leading(type) + 0.7 if words else 0))
        items = [*ground.behind_words(box), ground.up_arrow((x, safe.y + 0.2), head)]
        if words:
            items.append(press.centred(words, x, box.bottom - leading(type) / 2, type))
        return Sign(items, box.inset(-ground.padding))


def points_height(type: Type) -> float:
    """Return the height of a flag with points in this type."""
    return 1.45 * type.size * PT


def points_width(press: Press, words: str, type: Type) -> float:
    """Return the width of a flag with these words on it."""
    return press.setter.width(words, type) + 0.75 * points_height(type)


def points_flag(press: Press, points: int, words: str, box: Box, type: Type) -> list[Item]:
    """Draw a card's points on a swallow-tailed flag, unlike the round badge of its squares."""
    ink, (_, y), notch = press.ink, box.centre, 0.28 * box.height
    fill = ink.fill(_GAIN if points > 0 else _LOSS)
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    flag = paths.polyline([*corners, (box.x + notch, y)], fill, ink.dark, 0.055 * box.height)
    type = type._replace(colour=readable(ink.dark, fill))
    return [flag, press.centred(words, box.centre[0] + notch / 2, y, type)]


def expansion_mark(press: Press, centre: paths.Point, size: float, colour: str) -> list[Item]:
    """Draw the sparkle by which an expansion's cards are sorted out again."""
    return figure(press.ink, "signs/sparkle", centre, size, main=colour)


def _card_text(
    press: Press, text: str, room: Box, height: float, type: Type, where: Position
) -> tuple[list[Item], tuple[float, float]]:
    """Set a text at the foot of `room`, with `**these words**` in bold. Also return its size."""
    parts = _BOLD.split(text)
    plain = "".join(parts)
    if len(parts) == 1 or not is_plain(" ".join(plain.split())):
        # A text that needs shaping cannot be set in parts.
        fitted = _with_line_breaks(press, plain, room.width, height, type, where)
        return press.set(fitted, room, "centre", down=1), press.size_of(fitted)
    fitted = _with_line_breaks(
        press, plain, room.width, height, type._replace(weight="black"), where
    )
    is_bold = (n % 2 == 1 for n, part in enumerate(parts) for letter in part if letter.strip())
    types = {True: fitted.type, False: fitted.type._replace(weight="regular")}
    items: list[Item] = []
    for number, line in enumerate(fitted.lines):
        y = room.bottom - (len(fitted.lines) - number - 0.5) * leading(fitted.type)
        letters = groupby(re.findall(r"\S\s*", line), lambda _: next(is_bold, False))
        runs = [("".join(run), types[bold]) for bold, run in letters]
        x = room.centre[0] - sum(press.setter.width(*run) for run in runs) / 2
        for words, own in runs:
            items.append(press.centred(words, x, y, own, "left"))
            x += press.setter.width(words, own)
    return items, press.size_of(fitted)


def _with_line_breaks(
    press: Press, text: str, width: float, height: float, type: Type, where: Position
) -> Fitted:
    """Break a text into lines. Typed line breaks are kept as long as there is room for them."""
    for size in shrinking(type.size, SMALLEST) if "\n" in text else ():
        smaller = type._replace(size=size)
        lines = Fitted(press.setter.wrap(text, width, smaller), smaller, False)
        if press.size_of(lines)[1] <= height:
            press.warnings.note_source(text, where)
            return lines
    return press.fit(text, width, height, type, where)
