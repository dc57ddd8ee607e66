"""Reference cards: every piece of the deck with its count, by size."""

from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.names import deck_title, extent, where_in
from sc_print.drawing.piece import draw_piece, piece_fill, side_within
from sc_print.drawing.press import Press
from sc_print.messages import warning
from sc_print.page import paths
from sc_print.page.layout.flow import flow, spread
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import Type, leading
from sc_print.prints.kit.cards.card import READABLE, SAFE, Card, PlacedShape, card_unit

_SIDES = (4.0, 3.75, 3.5, 3.25, 3.0, 2.75, READABLE)
_BESIDE = 0.9
"""Between a piece and its count."""


class _Entry(NamedTuple):
    piece: Piece
    label: str
    type: Type
    label_width: float
    largest_side: float

    def size(self, side: float) -> tuple[float, float]:
        side = min(side, self.largest_side)
        shape = self.piece.shape
        return shape.width * side + self.label_width, max(shape.height * side, self.type.size * PT)


def reference_cards(press: Press, deck: Deck, size: tuple[float, float]) -> list[Card]:
    """As few cards as the smallest squares allow, with the largest squares that fit on them."""
    unit = card_unit(size)
    safe = Box(0, 0, *size).inset(SAFE + 0.9 * unit)
    small = press.type(6.3 * unit, "semibold", press.ink.soft)
    title = press.fit(deck_title(press, deck), safe.width, safe.height / 4, small, where_in(deck))
    footer = press.set(title, safe, "right", down=1)
    head = 6.2 * unit
    foot = len(title.lines) * leading(title.type) + 0.6
    room = Box(safe.x + 0.3, safe.y + head + 1, safe.width - 0.6, safe.height - head - foot - 1.3)
    pieces = sorted(deck.pieces, key=lambda piece: len(piece.shape))
    entries = [_entry(press, piece, unit, room) for piece in pieces]
    worst = min(entries, key=lambda entry: entry.largest_side)
    if worst.largest_side < READABLE:
        where, side = where_in(deck, worst.piece), round(worst.largest_side, 1)
        press.warn(warning("small-reference-squares", where, side=side, **extent(worst.piece)))

    def pages_at(side: float) -> list[list[Box]]:
        return flow([entry.size(side) for entry in entries], room, 2.4, 2)

    fewest = len(pages_at(READABLE))
    sides = (max(READABLE, side * max(1, unit)) for side in _SIDES)
    side = next((side for side in sides if len(pages_at(side)) <= fewest), READABLE)
    cards, waiting = [], iter(entries)
    pages = pages_at(side)
    for number, boxes in enumerate(pages, 1):
        count = f"{number}/{len(pages)}" if len(pages) > 1 else ""
        items = [*_heading(press, safe._replace(height=head), count, unit), *footer]
        drawn = []
        for box, entry in zip(spread(boxes, room, 2.5), waiting, strict=False):
            piece, own = entry.piece, min(side, entry.largest_side)
            y = box.centre[1] - piece.shape.height * own / 2
            fill = piece_fill(press.ink, piece)
            items.append(Group(draw_piece(press.ink, piece.shape, own, fill), box.x, y))
            items.append(press.centred(entry.label, box.right, box.centre[1], entry.type, "right"))
            drawn.append(PlacedShape(piece.shape, box.x, y, own, piece.count))
        cards.append(Card("reference", items, drawn))
    return cards


def _entry(press: Press, piece: Piece, unit: float, room: Box) -> _Entry:
    label = f"×{piece.count}"
    if piece.count > 1:
        type = press.type(7.5 * unit, "black")
    else:
        type = press.type(6.3 * unit, "semibold", press.ink.soft)
    width = press.setter.width(label, type) + _BESIDE
    largest = side_within(piece.shape, room.width - width, room.height)
    return _Entry(piece, label, type, width, largest)


def _heading(press: Press, box: Box, count: str, unit: float) -> list[Item]:
    small = press.type(7.5 * unit, "semibold", press.ink.soft)
    words = Box(box.x, box.y, box.width - press.setter.width(count, small) - 1, box.height - 1.2)
    rule = box.bottom - 0.6
    return [
        *press.label(press.say("card.reference"), words, press.type(11 * unit, "black")),
        press.centred(count, box.right, words.centre[1], small, "right"),
        paths.line((box.x, rule), (box.right, rule), press.ink.faint, 0.2),
    ]
