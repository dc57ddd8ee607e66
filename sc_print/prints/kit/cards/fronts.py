"""The fronts of piece cards and starter cards."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.names import deck_title, extent, piece_name, where_in
from sc_print.drawing.piece import (
    corner_within,
    draw_piece,
    piece_fill,
    side_within,
    starter_fill,
)
from sc_print.drawing.press import Press
from sc_print.messages import Where, warning
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import Type, leading
from sc_print.prints.kit.cards.card import (
    READABLE,
    SAFE,
    Card,
    PlacedShape,
    card_unit,
    number_badge,
)

_CLEAR = 1.3
"""Between a piece and anything else on its card."""
_ALONE = 1.39
"""One piece shrinks alone if the others can then be this many times larger."""


class _Caption(NamedTuple):
    """Small print along the top or the bottom, and how far in from that edge it reaches."""

    items: Sequence[Item]
    depth: float


class ShapeCards:
    """Makes the faces of one deck's piece cards, or of its starters, at one card size."""

    def __init__(self, press: Press, deck: Deck, size: tuple[float, float], kind: str) -> None:
        self._press, self._deck, self._kind = press, deck, kind
        self._pieces = deck.starters if kind == "starter" else deck.pieces
        self._size = size
        self._unit = unit = card_unit(size)
        self._safe = Box(0, 0, *size).inset(SAFE + 0.9 * unit)
        self._radius = 4.3 * unit
        self._word = press.say("card.start"), press.type(10 * unit, "black")
        self._badge_width = 2 * self._radius
        if kind == "starter":
            self._badge_width += press.setter.width(*self._word) + 3.6 * unit
        self._badges: dict[tuple[int, str], Sequence[Item]] = {}
        small = press.type(6.3 * unit, "semibold", press.ink.soft)
        self._title = self._caption(deck_title(press, deck), small, where_in(deck), top=True)
        self._names = [self._name(piece) for piece in self._pieces]
        self._rooms = [self._room(p, n) for p, n in zip(self._pieces, self._names, strict=True)]

    @property
    def side(self) -> float:
        """The side of a square that these cards can share."""
        sides = sorted(side for side, _ in self._rooms)
        alone = len(sides) > 2 and sides[1] >= _ALONE * sides[0]
        return min(min(self._size) / 3.5, sides[1] if alone else sides[0])

    def cards(self, side: float) -> list[Card]:
        """Every card, copies too, with squares of this side where the piece allows."""
        cards = []
        for piece, name, (most, room) in zip(self._pieces, self._names, self._rooms, strict=True):
            cards += [self._card(piece, name, min(side, most), room)] * piece.count
        smallest, piece = min(
            zip((most for most, _ in self._rooms), self._pieces, strict=True), key=lambda p: p[0]
        )
        if smallest < READABLE:
            where = where_in(self._deck, piece)
            self._press.warn(
                warning("small-card-squares", where, side=round(smallest, 1), **extent(piece))
            )
        return cards

    def _card(self, piece: Piece, name: _Caption, side: float, room: Box) -> Card:
        ink = self._press.ink
        fill = (starter_fill if self._kind == "starter" else piece_fill)(ink, piece)
        x, y = corner_within(piece.shape, side, room)
        items = (
            Group(self._corners(piece, fill)),
            *name.items,
            *self._gaps(piece, side, x, y),
            Group(draw_piece(ink, piece.shape, side, fill), x, y),
        )
        return Card(self._kind, items, (PlacedShape(piece.shape, x, y, side),), self._words(piece))

    def _gaps(self, piece: Piece, side: float, x: float, y: float) -> list[Item]:
        """For a loose piece, a faint grid behind it, by which to count the gaps."""
        shape = piece.shape
        if shape.connected:
            return []
        right, bottom = x + shape.width * side, y + shape.height * side
        down = [((x + n * side, y), (x + n * side, bottom)) for n in range(shape.width + 1)]
        across = [((x, y + n * side), (right, y + n * side)) for n in range(shape.height + 1)]
        return [paths.lines(down + across, self._press.ink.faint, 0.15)._replace(dash=(0.5, 0.7))]

    def _corners(self, piece: Piece, fill: str) -> Sequence[Item]:
        """What all cards of one size and colour share: both badges and the deck's name."""
        key = len(piece.shape), fill
        if key not in self._badges:
            press, safe, radius = self._press, self._safe, self._radius
            centre = safe.x + radius, safe.y + radius
            tint = 0.45 if lightness(fill) > 0.4 else 0.7
            if self._kind == "starter":
                badge = self._start_tag()
                fill = starter_fill(press.ink, piece, tint * (lightness(fill) < 0.6))
                badge += number_badge(press, key[0], centre, radius * 0.8, fill)
            else:
                fill = piece_fill(press.ink, piece, tint)
                badge = number_badge(press, key[0], centre, radius, fill)
            self._badges[key] = (Group(badge), Group(badge, *self._size, 180), *self._title.items)
        return self._badges[key]

    def _start_tag(self) -> list[Item]:
        ink, safe, radius = self._press.ink, self._safe, self._radius
        word, type = self._word
        tag = Box(safe.x, safe.y, self._badge_width, 2 * radius).inset(0.2)
        type = type._replace(colour=WHITE if ink.filled else ink.dark)
        return [
            paths.rectangle(tag, ink.fill(ink.dark), ink.dark, 0.4, radius - 0.2),
            self._press.centred(word, safe.x + 2.15 * radius, safe.y + radius, type, "left"),
        ]

    def _words(self, piece: Piece) -> str | None:
        return piece_name(self._press, self._deck, piece) or None

    def _name(self, piece: Piece) -> _Caption:
        name = self._words(piece)
        if not name:
            return _Caption((), self._safe.y)
        type = self._press.type(9.5 * self._unit, "semibold")
        return self._caption(name, type, where_in(self._deck, piece), top=False)

    def _caption(self, text: str, type: Type, where: Where, top: bool) -> _Caption:
        """Text beside a badge or, if it is too long for that, across the card further in."""
        press, safe, band = self._press, self._safe, 2 * self._radius
        width, height, start = safe.width - self._badge_width - 1.5, band, safe.y
        if press.setter.fit(text, width, height, type).cut:
            width, start = safe.width, safe.y + band + 0.6
            type, height = press.type(0, type.weight, type.colour), (safe.height - 2 * band) * 0.36
        fitted = press.fit(text, width, height, type, where)
        height = len(fitted.lines) * leading(fitted.type)
        if top:
            items = press.set(fitted, Box(safe.right - width, start, width, height), "right")
        else:
            items = press.set(fitted, Box(safe.x, self._size[1] - start - height, width, height))
        return _Caption(items, start + height)

    def _room(self, piece: Piece, name: _Caption) -> tuple[float, Box]:
        """The largest square that a piece allows, and the room that it is then centred in.

        A wide piece lies between the badges; a tall one may stand beside them.
        """
        safe, (width, height) = self._safe, self._size
        band = safe.y + 2 * self._radius
        top, bottom = max(band, self._title.depth), max(band, name.depth)
        wide = Box(safe.x, top + _CLEAR, safe.width, height - top - bottom - 2 * _CLEAR)
        tall = Box(0, 0, width, height).inset(
            safe.x + self._badge_width + _CLEAR, max(self._title.depth, name.depth) + _CLEAR
        )
        rooms = [(side_within(piece.shape, *room[2:]), room) for room in (wide, tall)]
        return max(rooms, key=lambda option: option[0])
