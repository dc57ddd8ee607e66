"""A card face, and the number badge that several kinds of card carry."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.drawing.contrast import text_on
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import PT, Box, Item, Page
from sc_print.shapes import Move, Polyomino

KINDS = ("piece", "starter", "reference")
SAFE = 3.0
"""All but guides and the backs' patterns stay this far inside a cut, in mm."""
READABLE = 2.5
"""Squares on a card that are smaller than this get a warning, in mm."""


class PlacedShape(NamedTuple):
    """A shape on an upright face: its top left corner and the side of a square."""

    shape: Polyomino
    x: float
    y: float
    side: float
    copies: int = 1

    @property
    def box(self) -> Box:
        """The box that it fills on the face."""
        return Box(self.x, self.y, self.shape.width * self.side, self.shape.height * self.side)

    def on_page(self, slot: Slot) -> dict[str, object]:
        """Return its `shape` and `grid` for `--json`, as they lie once the face is in `slot`."""
        shape, side = self.shape, self.side
        box = slot.onto_page(self.box)
        turned = shape.moved(Move(turns=slot.turn // 90)) if slot.turn else shape
        return {"shape": str(turned), "grid": [round(box.x, 3), round(box.y, 3), round(side, 4)]}


class Card(NamedTuple):
    """An upright face with its top left corner at the origin.

    `kind` is piece, starter, reference or sheet, or the kind of a card followed by `-back`.
    """

    kind: str
    items: Sequence[Item]
    drawn: Sequence[PlacedShape] = ()
    name: str | None = None
    number: int = 1
    """Its place among the deck's cards of its kind, as `--cards` and `export` count them."""
    original: int = 1
    """The number of the first card with this same face."""

    def on_page(self, slot: Slot) -> dict[str, object]:
        """Describe the face for `--json`, as it lies in `slot`."""
        item = {"kind": self.kind, "box": [round(v, 3) for v in slot.box], "turn": slot.turn}
        if self.kind == "reference":
            return {**item, "shows": [{**d.on_page(slot), "count": d.copies} for d in self.drawn]}
        return {**item, **self.drawn[0].on_page(slot)} if self.drawn else dict(item)


def own_page(card: Card, size: tuple[float, float], bleed: float, turn: int = 0) -> Page:
    """Make a page with nothing but this face and its bleed. `turn` is 0 or 180."""
    slot = Slot(Box(bleed, bleed, *size), turn)
    width, height = slot.box.inset(-bleed)[2:]
    return Page(width, height, [slot.place(card.items)], None, [card.on_page(slot)], slot.box)


def card_unit(size: tuple[float, float]) -> float:
    """How large a card's type and badges are, as a multiple of a square card's."""
    return float((min(size) / 63) ** 0.75)


def is_tall(card: Box) -> bool:
    """Whether a card is tall enough for a large name under its piece."""
    return card.height >= 1.25 * card.width


def number_badge(
    press: Press, number: int, centre: paths.Point, radius: float, fill: str
) -> list[Item]:
    """Draw a number on a disc. One that reads differently upside down, like 6, is underlined."""
    digits, colour = str(number), text_on(fill, press.ink.dark, WHITE)
    type = press.type(radius * (1.36, 1.15, 0.9)[min(len(digits), 3) - 1] / PT, "black", colour)
    items: list[Item] = [
        paths.circle(centre, radius, fill)
        if press.ink.filled
        else paths.circle(centre, radius - 0.1, fill, press.ink.dark)
    ]
    x, y = centre
    if set(digits) <= set("0689") and set(digits) & set("69"):
        y -= 0.11 * radius
        half, under = press.setter.width(digits, type) * 0.42, y + 0.67 * radius
        items.append(paths.line((x - half, under), (x + half, under), type.colour, radius * 0.11))
    return [*items, press.centred(digits, x, y, type)]
