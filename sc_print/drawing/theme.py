"""A theme, which is every colour and the art of cards and box, and the ink that prints it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sc_print.deck.theme import NamedFile
from sc_print.drawing.contrast import readable
from sc_print.messages import Position
from sc_print.page.colour import WHITE, grey, lightness, mix
from sc_print.page.image import Image
from sc_print.page.model import Box, Item
from sc_print.page.paths import Point

_OFF_WHITE = 1.2
"""The least contrast that a piece has with the paper."""
_GREY_BY_SIZE = (0.87, 0.83, 0.79, 0.75, 0.71, 0.67, 0.63)


class ThemePicture(NamedTuple):
    """A person's own picture, with its name and line for a warning."""

    image: Image
    name: str
    where: Position


class Stage(NamedTuple):
    """What a scene must know of the front that it is drawn on. Lengths are in mm."""

    card: Box
    covered: Box
    """The card with its bleed."""
    centre: Point
    radius: float
    """The piece lies within this distance of `centre`, and needs a light ground there."""
    floor: float
    """The words begin at this height."""
    piece: Box
    """The box round the piece. Figures in its gaps would make squares harder to count."""
    taken: tuple[Box, ...]
    """Badges and words, which ornaments keep off."""
    unit: float
    """The size of ornaments, as a multiple of those on a card of 63 mm."""


class Scene(NamedTuple):
    """Vector art round the piece on a card's front."""

    backdrop: Callable[[Ink, Stage], list[Item]]
    """Draws the part that is the same for every piece."""
    details: Callable[[Ink, Stage], list[Item]]
    """Draws the figures that fit round one piece."""
    floor_shade: float
    """The share of black in the front's colour under the words."""
    light: str
    """The colour under the piece."""


class Front(NamedTuple):
    """The fronts of all cards."""

    ground: str = WHITE
    text: str | None = None
    """Names, if not the theme's `dark`. It is made lighter or darker until it can be read."""
    accent: str | None = None
    """The arrow that shows a card's top."""
    plate: str = WHITE
    """The light panel that pieces lie on where the ground is dark or busy."""
    picture: ThemePicture | None = None


class Back(NamedTuple):
    """The back of one kind of card: a pattern of pieces, and a plate with words on it."""

    ground: str
    """The colour between the pieces."""
    tiles: Sequence[str]
    """The colours of the pieces."""
    squares_across: int
    """How many of the pattern's squares go across a card of 63 mm."""
    plate: str | None = None
    """The plate's colour, if not nearly white."""
    edge: str | None = None
    """The line round the plate, if not in the colour of the ground."""
    text: str | None = None
    """The words on the plate, if not the theme's `dark`."""
    outlined: bool = False
    """Whether the pieces are outlines round a faint tint, to save ink."""
    picture: ThemePicture | None = None
    """What covers the back in place of the pattern."""


class BoxColours(NamedTuple):
    """The colours of the tuck box."""

    ground: str
    """The panels."""
    flap: str
    """The flaps that are tucked in."""
    text: str
    soft: str
    """Small print."""
    accent: str
    """Ornaments."""
    pieces: Sequence[str] = ()
    """The pieces in the heap, if not those of the cards."""
    outlined: bool = False
    """Whether those pieces are outlines round a faint tint, to save ink."""


class Art(NamedTuple):
    """A theme's own drawings. Whatever is left out is drawn in the plain way.

    A string names a figure in `art/`, which is given the colour `main`.
    """

    scene: Scene | None = None
    plate: Callable[[Ink, Box, Box, str, str], list[Item]] | None = None
    """Draws a back's plate, given the box of its words, the room there is, its fill and edge."""
    emblem: str | None = None
    """The logo, with its top left corner at its origin."""
    on_pattern: str | None = None
    """Drawn in a few squares of a back's pattern."""
    corner: str | None = None
    """Hangs in the top right corner of the box's front."""
    ornament: str | None = None
    """Strewn over the box."""
    sway: int = 0
    """The most degrees by which ornaments are tilted."""


class Theme(NamedTuple):
    """The look of everything that one job prints."""

    name: str
    """The bundled theme that this is, or that it was made from."""
    pieces: Sequence[str]
    """The colours of pieces from one square up, repeated."""
    starter: str
    """The colour of every starter."""
    dark: str
    """Text and outlines on white paper."""
    soft: str
    """Small print on white paper."""
    faint: str
    """Lines to draw over."""
    accent: str
    """Bullets, bars and panels. It can be read on white, and white can be read on it."""
    heading: str
    """Headings on white paper."""
    backs: dict[str, Back]
    """By kind of card: piece, starter and reference. They differ in grey too."""
    box: BoxColours
    front: Front = Front()
    art: Art = Art()
    good: str = "#1e8e5a"
    """A legal move."""
    bad: str = "#d6403a"
    """An illegal move, or a figure that needs attention."""
    answer: str = "#c4213b"
    """The red pen of a worksheet's key."""
    logo: ThemePicture | None = None
    font: NamedFile | None = None
    """The font of titles and names, if not our own."""


class Ink:
    """One job's `theme`, in colour, in grey or as outlines.

    On white paper, `dark` is for text and outlines, `heading` for headings, `soft` for small
    print, and `faint` for lines to draw over. Pass any other colour through `line` or `fill`.
    """

    def __init__(self, name: str, theme: Theme) -> None:
        self.theme = theme
        self.coloured = name == "colour"
        self.filled = name != "outline"
        self.dark = theme.dark if self.coloured else "#000000"
        self.heading = theme.heading if self.coloured else "#000000"
        self.soft = theme.soft if self.coloured else "#555555"
        self.faint = theme.faint if self.coloured else "#a0a0a0"

    def line(self, colour: str) -> str:
        """Convert a colour for lines and letters: it stays as it is, or turns grey."""
        return colour if self.coloured else grey(lightness(colour))

    def fill(self, colour: str, tint: float = 0) -> str:
        """Convert a colour for an area, with a `tint` of white. In outline ink it is white."""
        return mix(self.line(colour), WHITE, tint) if self.filled else WHITE

    def of_piece(self, colour: str, tint: float = 0) -> str:
        """Convert a piece's colour. A white one turns pale grey, to differ from empty squares."""
        return self.fill(readable(colour, WHITE, _OFF_WHITE), tint)

    def of_size(self, squares: int, tint: float = 0) -> str:
        """Return the fill of a piece of this many squares. In grey it stays light."""
        if self.coloured:
            colours = self.theme.pieces
            return self.of_piece(colours[(squares - 1) % len(colours)], tint)
        return self.fill(grey(_GREY_BY_SIZE[(squares - 1) % len(_GREY_BY_SIZE)]), tint)
