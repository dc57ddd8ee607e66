"""Our typeface, Source Sans Pro, and what text in any other font is made of."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

Weight = Literal["regular", "semibold", "black"]
TypeWeight = Weight | Literal["title"]
"""`title` is the theme's font for titles and names, or `black` if the theme has none."""

CAP_HEIGHT = 0.66
"""The height of capitals and digits, as a share of the type size."""
EM = 1000
"""The type size, in the units of our typeface and of a `Cluster`."""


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


class Shaped(NamedTuple):
    """Text that has been shaped in one font."""

    font: str | None
    """The font's name, or None for our own typeface."""
    clusters: tuple[Cluster, ...]
    """From left to right."""


class Run(NamedTuple):
    """A part of a line that has one font and one direction."""

    text: str
    width: float
    """As a share of the type size."""
    shaped: Shaped | None = None
    """None if our typeface sets it letter by letter."""


class Face:
    """One weight of our typeface, as ReportLab's `font`. `letters` has its code points."""

    def __init__(self, path: Path) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.path = path
        self.font = TTFont(f"sc-print-{path.stem}", str(path), asciiReadable=False)
        self.letters = self.font.face.charWidths.keys()

    def width(self, text: str) -> float:
        """Return the width of `text`, as a share of the type size."""
        return float(self.font.stringWidth(text, 1))


@cache
def our_face(weight: TypeWeight) -> Face:
    """Return a weight of the typeface that comes with sc-print."""
    if weight == "title":
        return our_face("black")
    package = find_spec("font_source_sans_pro")
    assert package and package.origin, "the package font-source-sans-pro is not installed"
    return Face(Path(package.origin).parent / "files" / f"SourceSansPro-{weight.title()}.ttf")
