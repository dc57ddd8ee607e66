"""The fronts of piece cards and starters, and of reference cards, which list every piece."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial
from math import floor, hypot
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.contrast import readable
from sc_print.drawing.names import deck_title, piece_name, where_in
from sc_print.drawing.piece import corner_within, piece_fill, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Stage
from sc_print.messages import warning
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
    Sign,
    card_piece,
    is_tall,
)
from sc_print.prints.kit.cards.words import Corners, Wording
from sc_print.shapes import Polyomino

_CLEAR = 1.3
"""Between a piece and anything else on its card, in mm."""
_LEAST_ROOM = 1.5
"""A piece gets this height even on a card that its words fill."""
_ALONE, _VERY_LONG, _FEW = 1.39, 6, 0.25
"""One piece shrinks alone if the others' squares can then be this many times larger, it is at
least this many squares long, and it is on at most this share of the cards."""
_REFERENCE_SIDES = (4.0, 3.75, 3.5, 3.25, 3.0, 2.75, READABLE)
_APART = 2.8
"""Between two pieces in a row of a reference card."""
_BESIDE = 0.7
"""Between a piece and its count."""


class _Layout(NamedTuple):
    """What a card's words leave for its piece."""

    foot: Sign
    rooms: Sequence[Box]
    """The boxes that the piece may be centred in. The first lies between the badges."""
    floor: float
    """Where the foot of the card begins."""
    radius: float
    """In a scene, the light ground reaches this far from the middle of the first room."""


class _Front(NamedTuple):
    """One piece's card, before the side of its squares is settled."""

    piece: Piece
    name: str
    layout: _Layout
    room: Box
    largest_side: float


class ShapeCards:
    """Makes the faces of one deck's piece cards, or of its starters, at one card size."""

    def __init__(self, deck: Deck, ground: Ground, kind: str) -> None:
        self._press, self._deck, self._ground, self._kind = ground.press, deck, ground, kind
        self._corners = Corners(ground, kind, upright=not deck.rules.rotate)
        self._wording = Wording(ground, self._corners, deck)
        self._warn = partial(_warn, ground.press, deck)
        self._on_plate = ground.needs_plate and not ground.scene
        self._layouts: dict[tuple[str, str | None], _Layout] = {}
        self._fronts = list(map(self._front, deck.starters if kind == "starter" else deck.pieces))

    @cached_property
    def side(self) -> float:
        """The side of a square that these cards can share, as a length that is easy to type."""
        worst, *others = sorted(self._fronts, key=lambda front: front.largest_side)
        card, piece = self._ground.card, worst.piece
        most = min(card.width, card.height) / 3.5
        side = min([most, *(front.largest_side for front in others)])
        if not (
            side >= _ALONE * worst.largest_side
            and max(piece.shape.width, piece.shape.height) >= _VERY_LONG
            and piece.count <= _FEW * sum(front.piece.count for front in self._fronts)
        ):
            side = min(side, worst.largest_side)
        return floor(side * 20 + 1e-6) / 20 or side

    def cards(self, side: float) -> list[Card]:
        """Make every card, copies too, with squares of this side where the piece allows."""
        cards: list[Card] = []
        for front in self._fronts:
            items, placed = self._face(front, min(side, front.largest_side))
            first = len(cards) + 1
            cards += [
                Card(self._kind, items, placed, front.name or None, number, first)
                for number in range(first, first + front.piece.count)
            ]
        smallest = min(self._fronts, key=lambda front: front.largest_side)
        if (least := smallest.largest_side) < READABLE:
            self._warn("small-card-squares", smallest.piece, side=round(least, 1))
        return cards

    def warn_of_smaller(self, side: float, printed: Collection[Card], asked: bool) -> None:
        """Warn if any `printed` card has squares smaller than `side`, which may be `asked` for."""
        shapes = {card.drawn[0].shape for card in printed if card.drawn[0].side < side - 0.05}
        if fronts := [front for front in self._fronts if front.piece.shape in shapes]:
            worst = min(fronts, key=lambda front: front.largest_side)
            fits = floor(worst.largest_side * 10) / 10
            if asked:
                self._warn("square-too-large", worst.piece, n=len(shapes), wanted=side, side=fits)
            elif worst.largest_side >= READABLE:  # Below that, `cards` has warned of it.
                self._warn("long-piece-smaller", worst.piece, others=side, side=fits)

    def _front(self, piece: Piece) -> _Front:
        name = piece_name(self._press, self._deck, piece)
        layout = self._layouts.get((name, piece.text))
        if layout is None:
            foot = self._wording.foot(name, piece.text or "", where_in(self._deck, piece))
            layout = self._layouts[name, piece.text] = self._layout(foot)
        shape = piece.shape
        room = max(layout.rooms, key=lambda room: side_within(shape, room.width, room.height))
        side = side_within(shape, room.width, room.height)
        if self._ground.scene:
            side = min(side, (layout.radius - 0.9) / _reach(shape))
        return _Front(piece, name, layout, room, side)

    def _layout(self, foot: Sign) -> _Layout:
        """Find the room for a piece: below the top badge or, on a plain card, also beside it."""
        corners, ground, heading = self._corners, self._ground, self._wording.heading
        safe, card, unit = ground.safe, ground.card, ground.unit
        above = max(sign.box.bottom if sign else safe.y for sign in (heading, corners.arrow))
        top = max(corners.first.bottom, above) + _CLEAR
        floor = min(foot.box.y, safe.bottom - corners.first.height)
        under = _CLEAR * (2 if is_tall(card) and not ground.scene else 1)
        wide = Box(safe.x, top, safe.width, max(_LEAST_ROOM, floor - under - top))
        if self._on_plate:
            return _Layout(foot, [wide.inset(min(2 * unit, wide.height / 6))], floor, 0)
        if ground.scene:
            # The scene's horizon needs some room above the words.
            wide = wide._replace(height=wide.height - min(2 * unit, wide.height / 6))
            headroom = wide.centre[1] - above - (3.8 if corners.arrow or heading else 2) * unit
            radius = min(card.width / 2 - 5.6 * unit, wide.height / 2 + 6 * unit, headroom)
            if card.height > card.width:
                # On a tall card the scene stands on the horizon, under an open sky.
                wide = wide._replace(y=wide.bottom - min(wide.height, 2 * radius))
                wide = wide._replace(height=min(wide.height, 2 * radius))
            return _Layout(foot, [wide], floor, max(radius, wide.height / 4, 1.5))
        depth = max(above + _CLEAR, card.height - foot.box.y + under)
        return _Layout(foot, [wide, card.inset(corners.first.right + _CLEAR, depth)], floor, 0)

    def _face(self, front: _Front, side: float) -> tuple[Sequence[Item], Sequence[PlacedShape]]:
        ink, shape, heading = self._press.ink, front.piece.shape, self._wording.heading
        fill = (starter_fill if self._kind == "starter" else piece_fill)(ink, front.piece)
        placed = PlacedShape(shape, *corner_within(shape, side, front.room), side)
        items = (
            *self._ground.items,
            *self._setting(front, placed),
            Group(self._corners.items(len(shape), fill)),
            *([Group(heading.items)] if heading else ()),
            *front.layout.foot.items,
            card_piece(ink, placed, fill, self._ground.under_piece),
        )
        return items, (placed,)

    def _setting(self, front: _Front, piece: PlacedShape) -> list[Item]:
        """Draw the scene or the plate behind a piece."""
        ground, layout, unit = self._ground, front.layout, self._ground.unit
        if self._on_plate:
            inner = piece.box if ground.busy else front.room
            return ground.plate(inner.inset(-min(2 * unit, front.room.height / 4)), 3 * unit)
        if not ground.scene:
            return []
        stage = Stage(
            card=ground.card,
            covered=ground.covered,
            centre=front.room.centre,
            radius=layout.radius,
            floor=layout.floor - 0.8 * unit,
            piece=piece.box,
            taken=self._corners.taken,
            unit=unit,
        )
        return ground.scenery(stage)


def _warn(press: Press, deck: Deck, code: str, piece: Piece, **values: object) -> None:
    """Warn about a piece. Its columns and rows identify one that has no line in a file."""
    size = {"columns": piece.shape.width, "rows": piece.shape.height}
    press.warnings.add(warning(code, where_in(deck, piece), **values, **size))


def _reach(shape: Polyomino) -> float:
    """Return how far the shape's corners lie from the middle of its box at most, in squares."""
    down, across = (shape.height - 1) / 2, (shape.width - 1) / 2
    return max(hypot(abs(row - down) + 0.5, abs(column - across) + 0.5) for row, column in shape)


class _Entry(NamedTuple):
    """A piece on a reference card, with its count beside it."""

    piece: Piece
    label: str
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
    shared, head, room = _reference_frame(press, deck, ground)
    pieces = sorted(deck.pieces, key=lambda piece: len(piece.shape))
    type = press.type(7.5 * unit, "black", readable(press.ink.dark, plate))
    entries = [_entry(press, piece, type, room) for piece in pieces]
    worst = min(entries, key=lambda entry: entry.largest_side)
    if worst.largest_side < READABLE:
        side = round(worst.largest_side, 1)
        _warn(press, deck, "small-reference-squares", worst.piece, side=side)

    def pages_at(side: float) -> list[list[Box]]:
        return flow([entry.size(side) for entry in entries], room, _APART, 2)

    fewest = len(pages_at(READABLE))
    sides = (max(READABLE, side * max(1, unit)) for side in _REFERENCE_SIDES)
    side = shrink_to_fit(sides, lambda side: len(pages_at(side)) <= fewest) or READABLE
    cards, waiting = [], iter(entries)
    pages = pages_at(side)
    for number, boxes in enumerate(pages, 1):
        count = f"{number}/{len(pages)}" if len(pages) > 1 else ""
        items = [*shared, *_reference_heading(press, ground, head, count)]
        drawn = []
        for box, entry in zip(spread(boxes, room, 2.5), waiting, strict=False):
            piece, own = entry.piece, min(side, entry.largest_side)
            y = box.centre[1] - piece.shape.height * own / 2
            drawn.append(PlacedShape(piece.shape, box.x, y, own, piece.count))
            items.append(card_piece(press.ink, drawn[-1], piece_fill(press.ink, piece), plate))
            if entry.label:
                items.append(press.centred(entry.label, box.right, box.centre[1], type, "right"))
        cards.append(Card("reference", items, drawn, None, number, number))
    return cards


def _entry(press: Press, piece: Piece, type: Type, room: Box) -> _Entry:
    label = f"×{piece.count}" if piece.count > 1 else ""
    width = press.setter.width(label, type) + _BESIDE if label else 0
    largest = side_within(piece.shape, room.width - width, room.height)
    return _Entry(piece, label, width, type.size * PT, largest)


def _reference_frame(press: Press, deck: Deck, ground: Ground) -> tuple[list[Item], Box, Box]:
    """Draw what all reference cards share. Also return the boxes for a heading and the pieces."""
    unit, safe = ground.unit, ground.safe
    items = list(ground.items)
    if ground.busy:
        items += ground.plate(ground.card.inset(SAFE), 2 * unit)
        safe = safe.inset(0.8)
    small = ground.small_type(6.3)
    title = press.fit(deck_title(press, deck), safe.width, safe.height / 4, small, where_in(deck))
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


def _reference_heading(press: Press, ground: Ground, box: Box, count: str) -> list[Item]:
    small = ground.small_type(7.5)
    large = press.type(11 * ground.unit, "title", ground.text(ground.colour))
    words = Box(box.x, box.y, box.width - press.setter.width(count, small) - 1, box.height - 1.2)
    return [
        *press.label(press.say("card.reference"), words, large),
        press.centred(count, box.right, words.centre[1], small, "right"),
    ]
