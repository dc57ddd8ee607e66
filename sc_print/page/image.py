"""A photo or other picture made of pixels, and the bitmaps that the writers make of it."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar

PRINT_DPI = 300
"""The resolution at which a picture is stored, unless a finer one is asked for."""

_SLACK = 1.2
"""A picture that is only this many times too large is left alone, since scaling softens it."""

Size = tuple[int, int]
"""A width and a height in pixels."""
Mode = Literal["RGB", "L"]
"""sRGB or grey, by Pillow's names."""
_T = TypeVar("_T")
_Result = TypeVar("_Result")


class Bitmap(NamedTuple):
    """A picture's pixels, upright and without metadata."""

    size: Size
    mode: Mode
    format: Literal["jpeg", "png"]
    file: bytes
    samples: bytes = b""
    """A byte for each channel of each pixel. It is empty if a PDF is to hold the JPEG `file`."""
    opacity: bytes = b""
    """A byte for each pixel. It is empty if the picture is opaque."""


class Image(NamedTuple):
    """A picture that `inputs.images.read_picture` has checked. Its size is in pixels, upright."""

    width: int
    height: int
    convert: Callable[[Size, Size, Mode], Bitmap]
    """Takes the size of the middle part to keep, the size to scale that to, and the mode."""

    def bitmap(self, width: float, dpi: float, grey: bool, crop: Size | None = None) -> Bitmap:
        """Give the pixels for a place that is `width` mm wide, or only the `crop` in their middle.

        `crop` counts the picture's own pixels. A picture is never enlarged.
        """
        crop = crop or (self.width, self.height)
        scale = width / 25.4 * dpi / self.width
        if scale * _SLACK >= 1:
            scale = 1
        size = round(crop[0] * scale) or 1, round(crop[1] * scale) or 1
        return self.convert(crop, size, "L" if grey else "RGB")


class NotDecodedYet(BaseException):
    """Breaks off a job until a browser has decoded its pictures. Nothing takes it for a fault."""


def for_each_picture(work: Callable[[_T], _Result], things: Iterable[_T]) -> list[_Result]:
    """Return what `work` makes of each thing. A job is broken off only once for all of them."""
    results, waits = [], False
    for thing in things:
        try:
            results.append(work(thing))
        except NotDecodedYet:
            waits = True
    if waits:
        raise NotDecodedYet
    return results
