"""A photograph or other picture made of pixels, in the forms that the writers store."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Matrix = tuple[float, float, float, float, float, float]
"""`a b c d e f`, as in PDF and SVG: (x, y) goes to (ax + cy + e, bx + dy + f)."""

_UPRIGHT: dict[int, Matrix] = {
    1: (1, 0, 0, 1, 0, 0),
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, 1, 1, 0, 0, 0),
    6: (0, 1, -1, 0, 1, 0),
    7: (0, -1, -1, 0, 1, 1),
    8: (0, -1, 1, 0, 0, 1),
}
"""For each EXIF orientation, the matrix that turns a unit square of stored pixels upright."""


class Samples(NamedTuple):
    """Compressed pixels, as a PDF holds them."""

    data: bytes
    encoding: Literal["jpeg", "png"]
    """`png` is rows that each start with a filter byte, compressed with zlib."""
    channels: int
    """1 for grey or a palette, 3 for RGB, 4 for CMYK."""
    bits: int = 8
    palette: bytes = b""
    """The red, green and blue of each entry."""
    inverted: bool = False
    """Whether 0 is full ink, as in Adobe's CMYK JPEGs."""
    profile: bytes = b""
    """The ICC profile of RGB samples."""


@dataclass(frozen=True, eq=False)
class Image:
    """One picture, as `inputs.pictures.read_picture` gives it."""

    columns: int
    rows: int
    """The size in pixels as stored, before `orientation` is applied."""
    colours: Samples = field(repr=False)
    file: bytes = field(repr=False)
    """The PNG or JPEG file without its metadata, for SVG."""
    opacity: Samples | None = field(default=None, repr=False)
    orientation: int = 1
    """As in EXIF, from 1 to 8."""

    @property
    def width(self) -> int:
        """The width in pixels, once upright."""
        return self.rows if self.orientation > 4 else self.columns

    @property
    def height(self) -> int:
        """The height in pixels, once upright."""
        return self.columns if self.orientation > 4 else self.rows

    def matrix(self, x: float, y: float, width: float, height: float) -> Matrix:
        """The matrix that takes a unit square of the stored pixels, upright, onto a rectangle."""
        a, b, c, d, e, f = _UPRIGHT[self.orientation]
        return a * width, b * height, c * width, d * height, x + e * width, y + f * height
