"""The fronts of piece cards and starters."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import floor, hypot
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.doodles import doodle
from sc_print.drawing.figures import around
from sc_print.drawing.names import piece_name
from sc_print.drawing.pictures import fitted_box, place_picture
from sc_print.drawing.piece import corner_within, piece_fill, side_within, starter_fill
from sc_print.drawing.theme import Stage, ThemePicture
from sc_print.page.model import Box, Item
from sc_print.prints.kit.cards.card import (
    READABLE,
    SAFE,
    Card,
    Ground,
    PlacedShape,
    card_piece,
    warn_of_piece,
)
from sc_print.prints.kit.cards.words import Foot, Wording
from sc_print.shapes import Move, Polyomino

_ABOVE, _BELOW = 1.2, 2.0
"""Between a piece and the signs above it, and the words below it, in mm."""
_LEAST_ROOM = 1.5
"""A piece gets this height even on a card that its words fill."""
_ALONE, _VERY_LONG, _FEW = 1.39, 6, 0.25
"""One piece shrinks alone if the others' squares can then be this many times larger, it is at
least this many squares long, and it is on at most this share of the cards."""
_LEAST_RISEN = 0.65
"""The middle of a scene's moon or arch is at least this many radii above the horizon."""
_BESIDE_PICTURE = 0.62
"""A piece with a picture takes at most this share of the height, or of the width, of its room."""


class _Front(NamedTuple):
    """One piece's card, before the side of its squares is settled."""

    piece: Piece
    name: str
    foot: Foot
    under: str
    """The colour under the foot."""
    room: Box
    """What the words leave for the piece and its picture."""
    radius: float
    """In a scene, the light ground reaches this far from the middle of the room; else 0."""
    largest_side: float


class ShapeCards:
    """Makes the faces of one deck's piece cards, or of its starters, at one card size."""

    def __init__(self, deck: Deck, ground: Ground, kind: str) -> None:
        self._press, self._deck, self._ground, self._kind = ground.press, deck, ground, kind
        self._wording = Wording(ground, deck, kind)
        self._warn = partial(warn_of_piece, ground.press, deck)
        pieces = deck.starters if kind == "starter" else deck.pieces
        # The longest points stand for all, so that every card has its piece in the same place.
        signs = self._wording.head(max((piece.points for piece in pieces), key=abs))
        self._signs = tuple(sign.box for sign in signs)
        self._fronts = list(map(self._front, pieces))

    @cached_property
    def side(self) -> float:
        """The side of a square that these cards can share, as a length that is easy to type."""
        worst, *others = sorted(self._fronts, key=lambda front: front.largest_side)
        card, piece = self._ground.card, worst.piece
        has_pictures = any(front.piece.picture for front in self._fronts)
        most = min(card.width, card.height) / (6 if has_pictures else 3.5)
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
        if self._deck.base:
            self._fronts = [self._made_to_fit(front, side) for front in self._fronts]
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
            elif self._deck.base:
                self._warn("expansion-square", worst.piece, wanted=side, side=fits)
            elif worst.largest_side >= READABLE:  # Below that, `cards` has warned of it.
                self._warn("long-piece-smaller", worst.piece, others=side, side=fits)

    def _front(self, piece: Piece, on_plate: bool = False) -> _Front:
        """Set a piece's words, and find the room that they leave."""
        ground, shape = self._ground, piece.shape
        safe, card, unit = ground.safe, ground.card, ground.unit
        # A scene has no room for a picture, so such a card gets a plate.
        in_scene = ground.scene and not (piece.picture or on_plate)
        under = ground.floor_colour if in_scene else ground.colour
        name = piece_name(self._press, self._deck, piece)
        foot = self._wording.foot(name, piece, under)
        top = max((box.bottom + _ABOVE for box in self._signs), default=safe.y)
        bottom = foot.box.y - _BELOW
        room = Box(safe.x, top, safe.width, max(_LEAST_ROOM, bottom - top))
        if not in_scene:
            if ground.needs_plate or ground.scene:
                room = room.inset(min(2 * unit, room.height / 6))
            side = side_within(shape, room.width, room.height)
            side = max(_sides_by_picture(shape, room)) if piece.picture else side
            return _Front(piece, name, foot, under, room, 0, side)
        # The scene stands on the horizon, a little above the words, under an open sky.
        arrow = self._wording.arrow
        bottom = room.bottom - min(1.8 * unit, room.height / 6)
        height = bottom - (arrow.box.bottom if arrow else SAFE) - 2.8 * unit
        radius = max(1.5, min(card.width / 2 - 5.6 * unit, height / (1 + _LEAST_RISEN)))
        risen = max(_LEAST_RISEN * radius, min(radius, height - radius))
        half = max(_LEAST_ROOM / 2, min(risen, bottom - risen - top))
        room = room._replace(y=bottom - risen - half, height=2 * half)
        side = min(side_within(shape, room.width, room.height), (radius - 0.9) / _reach(shape))
        return _Front(piece, name, foot, under, room, radius, side)

    def _made_to_fit(self, front: _Front, side: float) -> _Front:
        """Turn a piece, or leave out its scene, if only then its squares can have this side."""
        if front.largest_side >= side:
            return front
        shape = front.piece.shape
        shapes = (shape, shape.moved(Move(turns=1))) if self._deck.rules.rotate else (shape,)
        others = (
            self._front(replace(front.piece, shape=drawn), on_plate)
            for on_plate in (False, True)
            for drawn in shapes
        )
        return next((other for other in others if other.largest_side >= side), front)

    def _face(self, front: _Front, side: float) -> tuple[Sequence[Item], Sequence[PlacedShape]]:
        press, ground, piece, room = self._press, self._ground, front.piece, front.room
        fill = (starter_fill if self._kind == "starter" else piece_fill)(press.ink, piece)
        pictures = []
        if file := piece.picture:
            picture = ThemePicture(file.image, file.path, file.where)
            frame, room = _share_with_picture(piece.shape, side, picture, room)
            pictures.append(place_picture(press, picture, frame, cover=False))
        placed = PlacedShape(piece.shape, *corner_within(piece.shape, side, room), side)
        drawing = doodle(press, piece, side, fill, ground.under_piece)
        items = (
            *ground.items,
            *self._setting(front, placed),
            *pictures,
            *(item for sign in self._wording.head(piece.points) for item in sign.items),
            *ground.behind_words(front.foot.box.inset(ground.padding)),
            *self._wording.name_plate(front.foot, len(piece.shape), fill, front.under),
            *front.foot.small_print,
            card_piece(press.ink, placed, fill, ground.under_piece, drawing),
        )
        return items, (placed,)

    def _setting(self, front: _Front, piece: PlacedShape) -> list[Item]:
        """Draw the scene or the plate behind a piece."""
        ground, unit = self._ground, self._ground.unit
        if front.radius:
            stage = Stage(
                card=ground.card,
                covered=ground.covered,
                centre=front.room.centre,
                radius=front.radius,
                floor=front.foot.box.y - 1.2 * unit,
                piece=piece.box,
                taken=self._signs,
                unit=unit,
            )
            return ground.scenery(stage)
        if ground.needs_plate or ground.scene:
            inner = piece.box if ground.busy and not front.piece.picture else front.room
            return ground.plate(inner.inset(-min(2 * unit, front.room.height / 4)), 3 * unit)
        return []


def _sides_by_picture(shape: Polyomino, room: Box) -> tuple[float, float]:
    """Return the largest side of a square with a picture above the piece, and with one beside."""
    return (
        side_within(shape, room.width, _BESIDE_PICTURE * room.height),
        side_within(shape, _BESIDE_PICTURE * room.width, room.height),
    )


def _share_with_picture(
    shape: Polyomino, side: float, picture: ThemePicture, room: Box
) -> tuple[Box, Box]:
    """Return the boxes of a picture and its piece. It stands above or left, as it is larger."""
    width, height = shape.width * side, shape.height * side
    gap = min(3, 0.08 * min(room.width, room.height))
    above = fitted_box(picture, room._replace(height=room.height - height - gap))
    beside = fitted_box(picture, room._replace(width=room.width - width - gap))
    fits_under, fits_beside = (side <= most for most in _sides_by_picture(shape, room))
    if fits_under and (above.width >= beside.width or not fits_beside):
        both = around(room.centre, room.width, above.height + gap + height)
        return above._replace(y=both.y), both._replace(y=both.bottom - height, height=height)
    both = around(room.centre, beside.width + gap + width, room.height)
    return beside._replace(x=both.x), both._replace(x=both.right - width, width=width)


def _reach(shape: Polyomino) -> float:
    """Return how far the shape's corners lie from the middle of its box at most, in squares."""
    down, across = (shape.height - 1) / 2, (shape.width - 1) / 2
    return max(hypot(abs(row - down) + 0.5, abs(column - across) + 0.5) for row, column in shape)
