"""The display list. Lengths are mm from the top left, and colours are `#rrggbb`.

Writers scale nothing, so a size given here is the size on paper. Items are immutable: place the
same tuple of items many times, and a writer stores it once.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sc_print.page.image import PRINT_DPI, Image, Size
from sc_print.page.text.fonts import Face, Shaped

PT = 25.4 / 72
"""One point, in mm."""


class Box(NamedTuple):
    """A rectangle."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> Box:
        """Return this box made smaller on every side; larger, for a negative amount."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> Box:
        """Return this box, further right and down."""
        return Box(self.x + across, self.y + down, self.width, self.height)

    def within(self, other: Box) -> Box:
        """Return the part of this box that is also in `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def split(self, columns: int, rows: int = 1, gap: float = 0) -> list[Box]:
        """Equal parts of this box, in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def box_round(boxes: Sequence[Box]) -> Box:
    """Return the smallest box that holds all of `boxes`."""
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


class Path(NamedTuple):
    """Lines and curves with round ends and joins, filled by the non-zero rule.

    `steps` has a letter for each step, M, L, C or Z as in SVG, and `points` all their x and y.
    """

    steps: str
    points: Sequence[float]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, float] | None = None


class Text(NamedTuple):
    """Letters of one font, whose baseline has its left end at (x, y). `size` is in points."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    colour: str
    shaped: Shaped | None = None
    """The outlines to draw, unless `face` sets the text letter by letter."""


class Picture(NamedTuple):
    """An image, upright and stretched over `box`. A PDF stores each image once."""

    image: Image
    box: Box
    grey: bool = False
    crop: Size | None = None
    """How many of the image's pixels, about its middle, can be seen. The rest is not stored."""

    def box_of(self, crop: Size | None) -> Box:
        """Give the place on the page of so many pixels about the image's middle."""
        if not crop:
            return self.box
        across, down = 1 - crop[0] / self.image.width, 1 - crop[1] / self.image.height
        return self.box.inset(self.box.width * across / 2, self.box.height * down / 2)

    @property
    def dpi(self) -> float:
        """How many of its pixels make an inch on paper."""
        return self.image.width / self.box.width * 25.4


class Group(NamedTuple):
    """Items cut to `clip`, turned clockwise about their origin, and then moved to (x, y)."""

    items: Sequence[Item]
    x: float = 0
    y: float = 0
    turn: int = 0
    clip: Box | None = None


Item = Path | Text | Picture | Group


class Page(NamedTuple):
    """One side of a sheet."""

    width: float
    height: float
    items: Sequence[Item]
    bookmark: str | None = None
    contents: Sequence[Mapping[str, object]] = ()
    """Describes its cards and score sheets for `--json`."""
    trim: Box | None = None
    """The finished size of a page that has bleed."""


class Document(NamedTuple):
    """One PDF."""

    title: str
    language: str
    pages: Sequence[Page]
    author: str | None = None
    duplex: str | None = None
    """What the printer is asked for: `one-side`, `long-edge` or `short-edge`."""
    keywords: str = ""
    """Plain ASCII, which a search of the file's bytes can find."""
    picture_dpi: float = PRINT_DPI
    """Pictures that are finer than this are scaled down to it."""
    icc_profile: bytes = b""
    """A printing press's CMYK profile. With one, the PDF is PDF/X-1a."""
    note: str = ""
    """ASCII for a later run to read. It is in the PDF's metadata, as `<sc-print:note>`."""

    @property
    def sheets(self) -> int:
        """The sheets of paper that it takes."""
        return len(self.pages) if self.duplex in (None, "one-side") else (len(self.pages) + 1) // 2


def fonts_in(documents: Iterable[Document]) -> list[str]:
    """Return the names of the fonts other than our own typeface, in alphabetical order."""
    waiting = [page.items for document in documents for page in document.pages]
    names, seen = set(), set()
    while waiting:
        for item in waiting.pop():
            if isinstance(item, Group) and id(item.items) not in seen:
                seen.add(id(item.items))
                waiting.append(item.items)
            elif isinstance(item, Text) and item.shaped and item.shaped.font:
                names.add(item.shaped.font)
    return sorted(names)


def under_bookmark(pages: Sequence[Page], bookmark: str) -> list[Page]:
    """Return the pages with this bookmark on the first, and none on the others."""
    return [page._replace(bookmark=None if n else bookmark) for n, page in enumerate(pages)]
