"""Reference cards, which list every piece of a game."""

from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.contrast import readable
from sc_print.drawing.names import deck_title, sets_of, where_in
from sc_print.drawing.piece import piece_fill, side_within
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import signed
from sc_print.page import paths
from sc_print.page.layout.flow import flow, spread
from sc_print.page.layout.shrink import shrink_to_fit
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import Type
from sc_print.prints.kit.cards.card import (
    READABLE,
    SAFE,
    Card,
    Ground,
    PlacedShape,
    card_piece,
    warn_of_piece,
)
from sc_print.prints.kit.cards.words import (
    expansion_mark,
    points_flag,
    points_height,
    points_width,
)

_SIDES = (4.0, 3.75, 3.5, 3.25, 3.0, 2.75, READABLE)
_APART = 2.8
"""Between two pieces in a row of a reference card."""
_BESIDE = 0.7
"""Between a piece and its count."""


class _Entry(NamedTuple):
    """A piece on a reference card, with its count and points beside it."""

    piece: Piece
    label: list[Item]
    """Drawn to the right of its origin, which is level with the middle of the piece."""
    label_width: float
    label_height: float
    largest_side: float

    def size(self, side: float) -> tuple[float, float]:
        side = min(side, self.largest_side)
        shape = self.piece.shape
        return shape.width * side + self.label_width, max(shape.height * side, self.label_height)


def reference_cards(deck: Deck, ground: Ground) -> list[Card]:
    """Make as few cards as readable squares allow, with the largest squares that fit on them."""
    press, unit = ground.press, ground.unit
    plate = press.ink.fill(press.ink.theme.front.plate)
    shared, head, room = _frame(press, deck, ground)
    pieces = deck.whole.pieces
    first_new = len(pieces) - len(deck.pieces) if deck.base else len(pieces)
    type = press.type(7.5 * unit, "black", readable(press.ink.dark, plate))
    entries = [_entry(press, piece, n >= first_new, type, room) for n, piece in enumerate(pieces)]
    entries.sort(key=lambda entry: len(entry.piece.shape))
    worst = min(entries, key=lambda entry: entry.largest_side)
    if worst.largest_side < READABLE:
        side = round(worst.largest_side, 1)
        warn_of_piece(press, deck, "small-reference-squares", worst.piece, side=side)

    def pages_at(side: float) -> list[list[Box]]:
        return flow([entry.size(side) for entry in entries], room, _APART, 2)

    fewest = len(pages_at(READABLE))
    sides = (max(READABLE, side * max(1, unit)) for side in _SIDES)
    side = shrink_to_fit(sides, lambda side: len(pages_at(side)) <= fewest) or READABLE
    cards, waiting = [], iter(entries)
    pages = pages_at(side)
    for number, boxes in enumerate(pages, 1):
        count = f"{number}/{len(pages)}" if len(pages) > 1 else ""
        items = [*shared, *_heading(press, ground, head, count)]
        drawn = []
        for box, entry in zip(spread(boxes, room, 2.5), waiting, strict=False):
            piece, own = entry.piece, min(side, entry.largest_side)
            y = box.centre[1] - piece.shape.height * own / 2
            drawn.append(PlacedShape(piece.shape, box.x, y, own, piece.count))
            items.append(card_piece(press.ink, drawn[-1], piece_fill(press.ink, piece), plate))
            if entry.label:
                items.append(Group(entry.label, box.right - entry.label_width, box.centre[1]))
        cards.append(Card("reference", items, drawn, None, number, number))
    return cards


def _entry(press: Press, piece: Piece, is_new: bool, type: Type, room: Box) -> _Entry:
    """Label a piece with its count, its points, and the mark of an expansion if it `is_new`."""
    label: list[Item] = []
    width, height = 0.0, type.size * PT
    if piece.count > 1:
        label.append(press.centred(f"×{piece.count}", _BESIDE, 0, type, "left"))
        width += _BESIDE + press.setter.width(f"×{piece.count}", type)
    if is_new:
        size = 0.85 * height
        label += expansion_mark(press, (width + _BESIDE + size / 2, 0), size, type.colour)
        width += _BESIDE + size
    if piece.points:
        points, small = signed(piece.points), press.type(0.8 * type.size, "black")
        height = points_height(small)
        flag = Box(width + _BESIDE, -height / 2, points_width(press, points, small), height)
        label += points_flag(press, piece.points, points, flag, small)
        width = flag.right
    largest = side_within(piece.shape, max(1, room.width - width), room.height)
    return _Entry(piece, label, width, height, largest)


def _frame(press: Press, deck: Deck, ground: Ground) -> tuple[list[Item], Box, Box]:
    """Draw what all reference cards share. Also return the boxes for a heading and the pieces."""
    unit, safe = ground.unit, ground.safe
    items = list(ground.items)
    if ground.busy:
        items += ground.plate(ground.card.inset(SAFE), 2 * unit)
        safe = safe.inset(0.8)
    small = ground.small_type(6.3)
    names = " + ".join(deck_title(press, one) for one in sets_of(deck))
    title = press.fit(names, safe.width, safe.height / 4, small, where_in(deck))
    items += press.set(title, safe, "right", down=1)
    heading = safe._replace(height=6.2 * unit)
    if not deck.rules.rotate:
        items += _this_way_up(press, ground, safe)
        heading = heading.moved(0, 3.2 * unit)
    top, bottom = heading.bottom, safe.bottom - press.size_of(title)[1] - 0.6
    room = Box(safe.x + 0.3, top + 1, safe.width - 0.6, bottom - top - 1.3)
    if ground.items and not ground.busy:
        items += ground.plate(room.inset(-0.9, -0.5).moved(0, -0.5), 2 * unit)
    else:
        items.append(paths.line((safe.x, top - 0.6), (safe.right, top - 0.6), press.ink.faint, 0.2))
    if ground.needs_plate or ground.scene:
        room = room.inset(0.7).moved(0, -0.5)
    return items, heading, room


def _this_way_up(press: Press, ground: Ground, safe: Box) -> list[Item]:
    """Draw the arrow with its words beside it, along the top."""
    head, words, type = 2.4 * ground.unit, press.say("card.up"), ground.small_type(6)
    width = 1.7 * head + press.setter.width(words, type)
    if width > safe.width:
        return [ground.up_arrow((safe.centre[0], safe.y), head)]
    left = safe.centre[0] - width / 2
    return [
        ground.up_arrow((left + 0.65 * head, safe.y), head),
        press.centred(words, left + 1.7 * head, safe.y + 0.5 * head, type, "left"),
    ]


def _heading(press: Press, ground: Ground, box: Box, count: str) -> list[Item]:
    small = ground.small_type(7.5)
    large = press.type(11 * ground.unit, "title", ground.text(ground.colour))
    words = Box(box.x, box.y, box.width - press.setter.width(count, small) - 1, box.height - 1.2)
    return [
        *press.label(press.say("card.reference"), words, large),
        press.centred(count, box.right, words.centre[1], small, "right"),
    ]
