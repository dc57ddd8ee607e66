"""A card's face, its number badge, and the ground that lies under everything on a front."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.contrast import FOR_LINES, contrast, readable, text_on
from sc_print.drawing.names import sets_of, where_in
from sc_print.drawing.pictures import place_picture
from sc_print.drawing.piece import draw_piece, gap_grid
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Ink, Stage
from sc_print.messages import warning
from sc_print.page import paths
from sc_print.page.colour import BLACK, WHITE, mix
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import PT, Box, Group, Item, Page
from sc_print.page.text.typesetter import Type
from sc_print.shapes import Move, Polyomino

KINDS = ("piece", "starter", "reference")
SAFE = 3.0
"""All but guides and the backs' patterns stay this far inside a cut, in mm."""
READABLE = 2.5
"""Squares on a card that are smaller than this get a warning, in mm."""
_LIGHT_ENOUGH = 1.25
"""Pieces need no plate on a colour that has less contrast with white than this."""


class Sign(NamedTuple):
    """Something drawn, and the box that it fills."""

    items: Sequence[Item]
    box: Box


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

    `kind` is piece, starter, reference, rules or sheet, or the kind of a card followed by `-back`.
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
        item = {"kind": self.kind, **place_json(slot.box, slot.turn)}
        if self.kind == "reference":
            return {**item, "shows": [{**d.on_page(slot), "count": d.copies} for d in self.drawn]}
        return {**item, **self.drawn[0].on_page(slot)} if self.drawn else item


def place_json(box: Box, turn: int) -> dict[str, object]:
    """Describe for `--json` where something lies on its page, and how it is turned."""
    return {"box": [round(length, 3) for length in box], "turn": turn}


def card_piece(
    ink: Ink, placed: PlacedShape, fill: str, ground: str = WHITE, doodle: Sequence[Item] = ()
) -> Group:
    """Draw a piece as a card shows it, with a faint grid in its gaps if it has any."""
    gaps = gap_grid(placed.shape, placed.side, ink.faint, (0.5, 0.7))
    drawn = draw_piece(ink, placed.shape, placed.side, fill, ground=ground, doodle=doodle)
    return Group((*gaps, *drawn), placed.x, placed.y)


def warn_of_piece(press: Press, deck: Deck, code: str, piece: Piece, **values: object) -> None:
    """Warn about a piece. Its columns and rows identify one that has no line in a file."""
    size = {"columns": piece.shape.width, "rows": piece.shape.height}
    home = next((one for one in sets_of(deck) if piece in one.pieces), deck)
    press.warnings.add(warning(code, where_in(home, piece), **values, **size))


def own_page(card: Card, size: tuple[float, float], bleed: float, turn: int = 0) -> Page:
    """Make a page with nothing but this face and its bleed. `turn` is 0 or 180."""
    slot = Slot(Box(bleed, bleed, *size), turn)
    width, height = slot.box.inset(-bleed)[2:]
    return Page(width, height, [slot.place(card.items)], None, [card.on_page(slot)], slot.box)


def card_unit(size: tuple[float, float]) -> float:
    """Return how large a card's type and badges are, as a multiple of a square card's."""
    return float((min(size) / 63) ** 0.75)


def is_tall(card: Box) -> bool:
    """Tell whether a card is tall enough for a large name under its piece."""
    return card.height >= 1.25 * card.width


def number_badge(
    press: Press, number: int, centre: paths.Point, radius: float, fill: str
) -> list[Item]:
    """Draw a number on a disc."""
    digits, colour = str(number), text_on(fill, press.ink.dark, WHITE)
    type = press.type(radius * (1.36, 1.15, 0.9)[min(len(digits), 3) - 1] / PT, "black", colour)
    edge = None if press.ink.filled else press.ink.dark
    disc = paths.circle(centre, radius - (0.1 if edge else 0), fill, edge)
    return [disc, press.centred(digits, *centre, type)]


class Ground:
    """The ground of every front of one size, running `reach` past the cut.

    With `--ink outline` it is left white, but a card is laid out as in any other ink.
    """

    def __init__(self, press: Press, size: tuple[float, float], reach: float) -> None:
        self.press = press
        self._ink = ink = press.ink
        self._front = front = ink.theme.front
        self.card = Box(0, 0, *size)
        self.covered = self.card.inset(-reach - 0.2)
        self.unit = card_unit(size)
        self.safe = self.card.inset(SAFE + 0.9 * self.unit)
        """The part of the card that words and signs may fill."""
        self.busy = front.picture is not None
        """Whether the ground is a picture, so that words need a plate too."""
        self.padding = self.unit if self.busy else 0
        """How much further in words must stand, to leave room for that plate."""
        self.scene = None if self.busy else ink.theme.art.scene
        self.needs_plate = self.busy or contrast(front.ground, WHITE) > _LIGHT_ENOUGH
        """Whether pieces need a plate, where there is no scene."""
        self.colour = ink.fill(front.ground)
        self.floor_colour = self.colour
        """The colour under the words at the foot of a piece card."""
        self.under_piece = ink.fill(front.plate) if self.needs_plate else self.colour
        """The colour that the piece of a piece card lies on."""
        if self.scene:
            self.under_piece = ink.fill(self.scene.light)
            self.floor_colour = ink.fill(mix(front.ground, BLACK, self.scene.floor_shade))
        self.items: Sequence[Item] = ()
        """The plain ground; nothing if it is white."""
        if front.picture and ink.filled:
            self.items = (place_picture(press, front.picture, self.covered, cover=True),)
        elif self.colour != WHITE or (self.scene and ink.filled):
            self.items = (paths.rectangle(self.covered, self.colour),)
        self._backdrop = cache(lambda scene, stage: Group(scene.backdrop(ink, stage)))
        self.scenery = cache(self._scenery)

    def text(self, under: str) -> str:
        """Return the colour of names that stand on the colour `under`."""
        ink = self._ink
        wanted = self._front.text if ink.filled else None
        return readable(ink.line(wanted) if wanted else ink.dark, under)

    def small_type(self, size: float, under: str | None = None) -> Type:
        """Make type for small print on the colour `under`. `size` is for a card of 63 mm."""
        under, own = under or self.colour, self._front.text and self._ink.filled
        colour = mix(self.text(under), under, 0.2) if own else self._ink.soft
        return self.press.type(size * self.unit, "semibold", readable(colour, under))

    def up_arrow(self, tip: paths.Point, height: float) -> Item:
        """Draw a solid triangle that points to the top of a card."""
        colour = self.text(self.colour)
        if self._front.accent and self._ink.filled:
            colour = readable(self._ink.line(self._front.accent), self.colour, FOR_LINES)
        x, y = tip
        half, base = 0.62 * height, y + height - 0.4
        return paths.polyline([tip, (x + half, base), (x - half, base)], colour, colour, 0.35)

    def plate(self, box: Box, radius: float) -> list[Item]:
        """Draw a light panel."""
        if not self._ink.filled:
            return []
        radius = min(radius, box.width / 2, box.height / 2)
        return [paths.rectangle(box, self._ink.fill(self._front.plate), radius=radius)]

    def behind_words(self, box: Box) -> list[Item]:
        """Draw a plate behind the words in `box`, if the ground is a picture."""
        return self.plate(box.inset(-self.padding - 0.6, -self.padding), 2) if self.busy else []

    def _scenery(self, stage: Stage) -> list[Item]:
        """Draw the scene round one piece. Cards that are laid out alike share its backdrop."""
        if not (self.scene and self._ink.filled):
            return []
        backdrop = self._backdrop(self.scene, stage._replace(piece=self.card))
        return [Group((backdrop, *self.scene.details(self._ink, stage)), clip=self.covered)]
