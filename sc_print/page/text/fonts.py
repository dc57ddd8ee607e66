"""Our typeface, Source Sans Pro, and a person's own font for the letters that it lacks."""

from __future__ import annotations

import zlib
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, NamedTuple

Weight = Literal["regular", "semibold", "black"]
TypeWeight = Weight | Literal["title"]
"""`title` is the theme's font for titles and names, or `black` if the theme has none."""

CAP_HEIGHT = 0.66
"""The height of capitals and digits, as a share of the type size."""
EM = 1000
"""The type size, in the units of a `Cluster`."""


class FontError(ValueError):
    """A font file cannot be used. The catalogue entry `font-problem.<cause>` says why."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Cluster(NamedTuple):
    """Letters that are drawn as one shape, such as a ligature or a letter with its marks."""

    text: str
    right_to_left: bool
    advance: float
    steps: str
    points: tuple[float, ...]
    """The outline as in a `Path`, but from the start of the baseline and with y upwards."""


class Face:
    """One TrueType file. Raises OSError or ValueError for a file that cannot be embedded."""

    def __init__(self, path: Path, name: str) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.path = path
        try:
            with path.open("rb") as file:
                self.font: Any = TTFont(name, file, asciiReadable=False, shapable=False)
            self.letters = {code for code, glyph in self.font.face.charToGlyph.items() if glyph}
        except OSError:
            raise
        except Exception as failure:  # A damaged font fails in the parser in any way at all.
            raise ValueError(str(failure)) from None
        self._widths: dict[int, float] = self.font.face.charWidths

    def width(self, text: str) -> float:
        """The width of `text`, as a share of the type size."""
        return sum([self._widths.get(ord(letter), 0) for letter in text]) / 1000


@cache
def our_face(weight: TypeWeight) -> Face:
    """A weight of the typeface that comes with sc-print."""
    if weight == "title":
        return our_face("black")
    package = find_spec("font_source_sans_pro")
    assert package and package.origin, "the package font-source-sans-pro is not installed"
    name = f"SourceSansPro-{weight.title()}"
    return Face(Path(package.origin).parent / "files" / f"{name}.ttf", name)


def own_face(path: Path) -> Face:
    """A person's own font, read again if the file has changed."""
    return _own_face(path, zlib.crc32(path.read_bytes()))


@lru_cache(maxsize=4)
def _own_face(path: Path, checksum: int) -> Face:
    face = Face(path, f"Own-{checksum:08x}")
    # ReportLab takes two fonts of one inner name for the same font.
    face.font.face.name += b"-%08x" % checksum
    return face
