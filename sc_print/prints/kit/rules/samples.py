"""Two small drawings for the rules: a card as it is printed, and a score as it is added up."""

from collections.abc import Sequence

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.contrast import text_on
from sc_print.drawing.doodles import doodle
from sc_print.drawing.names import piece_name
from sc_print.drawing.piece import corner_within, piece_fill, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import signed, way_icon
from sc_print.game.scoring import Way
from sc_print.locale import with_minus
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.typesetter import Type
from sc_print.prints.kit.cards.card import PlacedShape, card_piece
from sc_print.prints.kit.cards.words import points_flag, points_height, points_width

_SMALLEST_DOODLE = 2.4
"""On squares smaller than this, in mm, a doodle would be a blot."""


def sample_card(
    press: Press, deck: Deck, piece: Piece, card: Box, longest: int, least: float
) -> list[Item]:
    """Draw a small card: its piece and doodle, its name plate and its points.

    Its squares leave room for a piece `longest` long. Words that need type under `least` points
    are left out.
    """
    ink, size, starter = press.ink, card.width, piece not in deck.pieces
    fill = (starter_fill if starter else piece_fill)(ink, piece)
    plate = Box(card.x + 0.08 * size, card.bottom - 0.23 * size, 0.84 * size, 0.16 * size)
    room = Box(card.x, card.y, size, plate.y - card.y).inset(0.07 * size)
    flag: list[Item] = []
    if piece.points:
        words, type = signed(piece.points), press.type(max(least, 0.1 * size / PT), "black")
        width, height = points_width(press, words, type), points_height(type)
        if width < 0.8 * size and height < 0.36 * size:
            box = Box(card.right - 0.05 * size - width, card.y + 0.05 * size, width, height)
            flag = points_flag(press, piece.points, words, box, type)
            room = Box(room.x, box.bottom + 0.3, room.width, room.bottom - box.bottom)
    side = min(0.8 * size / longest, side_within(piece.shape, room.width, room.height))
    placed = PlacedShape(piece.shape, *corner_within(piece.shape, side, room), side)
    drawing = doodle(press, piece, side, fill, WHITE) if side >= _SMALLEST_DOODLE else []
    return [
        paths.rectangle(card, WHITE, ink.faint, 0.25, 0.09 * size),
        card_piece(ink, placed, fill, doodle=drawing),
        *_name_plate(press, deck, piece, plate, fill, least),
        *flag,
    ]


def _name_plate(
    press: Press, deck: Deck, piece: Piece, plate: Box, fill: str, least: float
) -> list[Item]:
    ink, radius, starter = press.ink, plate.height / 2, piece not in deck.pieces
    name = piece_name(press, deck, piece) or (press.say("card.start") if starter else "")
    colour = ink.dark if starter else mix(WHITE, fill, 0.22)
    colour, edge = (colour, None) if ink.filled else (WHITE, ink.soft)
    items: list[Item] = [paths.rectangle(plate, colour, edge, 0.15, radius)] if name else []
    centre = (plate.x + radius, plate.centre[1]) if name else plate.centre
    items.append(paths.circle(centre, 0.8 * radius, fill, edge, 0.15))
    if 1.4 * least * PT <= plate.height and len(piece.shape) < 10:
        digit = press.type(least, "black", text_on(fill, ink.dark, WHITE))
        items.append(press.centred(str(len(piece.shape)), *centre, digit))
    type = press.type(least, "semibold", text_on(colour, ink.dark, WHITE))
    if least * PT <= plate.height and press.setter.width(name, type) < plate.width - 3 * radius:
        items.append(press.centred(name, plate.centre[0] + radius / 2, plate.centre[1], type))
    return items


class WorkedScore:
    """A sum with a line for each way to score: its icon, count × points, and what that makes."""

    def __init__(
        self, press: Press, deck: Deck, counts: Sequence[tuple[Way, int]], type: Type
    ) -> None:
        self._press, self._deck, self._type = press, deck, type
        self._lines = [
            (way, _product(way, count), with_minus(way.points * count)) for way, count in counts
        ]
        self._total = with_minus(sum(way.points * count for way, count in counts))
        self._em = em = type.size * PT
        results = (self._total, *(result for _, _, result in self._lines))
        self._results = max(press.setter.width(text, type) for text in results) + 0.6 * em
        products = max(press.setter.width(product, type) for _, product, _ in self._lines)
        left = max(1.7 * em + products, press.setter.width(press.say("sheet.total"), type))
        self.size = left + self._results + 1.2 * em, 1.35 * em * (len(counts) + 1.3)
        """The least width and height of its room."""

    def draw(self, room: Box) -> list[Item]:
        """Draw the sum in the middle of `room`."""
        press, type, em = self._press, self._type, self._em
        width, rows = min(room.width, 1.1 * self.size[0]), len(self._lines) + 1.3
        step = min(1.75 * em, room.height / rows)
        x, y = room.centre[0] - width / 2, room.centre[1] - rows * step / 2
        right, plain = x + width, type._replace(weight="regular")
        items: list[Item] = []
        for way, product, result in self._lines:
            middle = y + step / 2
            items.append(way_icon(press, self._deck, way, Box(x, y, 1.25 * em, step)))
            items.append(press.centred(product, right - self._results, middle, plain, "right"))
            items.append(press.centred(result, right, middle, type, "right"))
            y += step
        bold, middle = type._replace(weight="black"), y + 0.8 * step
        return [
            *items,
            paths.line((x, y + 0.15 * step), (right, y + 0.15 * step), press.ink.dark, 0.3),
            press.centred(press.say("sheet.total"), x, middle, type, "left"),
            press.centred(self._total, right, middle, bold, "right"),
        ]


def _product(way: Way, count: int) -> str:
    return "" if way.counts == "cards" else f"{count} × {with_minus(way.points)} ="
