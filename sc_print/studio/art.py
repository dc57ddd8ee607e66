"""The cards' art for the page to draw with: outlines of pieces, colours, the logo and the type."""

from functools import lru_cache
from pathlib import Path as FilePath
from typing import get_args

from sc_print.drawing.figures import figure, joined
from sc_print.drawing.pictures import logo
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.scoring import SIGN_COLOURS
from sc_print.drawing.theme import Ink
from sc_print.drawing.themes import bundled_theme
from sc_print.page.model import Page, Path
from sc_print.page.text.fonts import Weight, our_face
from sc_print.render.svg import render_svg

_INK = Ink("colour", bundled_theme("classic"))
_SIDE = 10
_SHADES = 60
_NUMBERS_IN_STEP = {"M": 2, "L": 2, "C": 6, "Z": 0}


@lru_cache(maxsize=4096)
def piece_paths(drawing: str) -> dict[str, str]:
    """Return a piece's outline and the lines in it as SVG path data, with a unit to a square."""
    rows = enumerate(drawing.split("/"))
    squares = [(r, c) for r, row in rows for c, mark in enumerate(row) if mark != "."]
    _, lines, outline, *_ = draw_piece(_INK, squares, _SIDE, _INK.theme.starter)
    assert isinstance(lines, Path) and isinstance(outline, Path)
    return {"outline": _in_squares(outline), "lines": _in_squares(lines)}


def _in_squares(path: Path) -> str:
    numbers = (f"{value / _SIDE:.4g}" for value in path.points)
    return "".join(
        step + " ".join(next(numbers) for _ in range(_NUMBERS_IN_STEP[step])) for step in path.steps
    )


def palette() -> dict[str, object]:
    """Return the colour of starters, those of pieces from one square up, and the signs."""
    return {
        "starter": _INK.theme.starter,
        "sizes": [_INK.of_size(n) for n in range(1, _SHADES + 1)],
        "signs": [{"sign": s, "colour": c, "path": _sign_path(s)} for s, c in SIGN_COLOURS.items()],
    }


def _sign_path(name: str) -> str:
    """Return a sign as SVG path data, about a unit wide and round the origin."""
    parts = figure(_INK, f"signs/{name}", (0, 0), _SIDE, main=_INK.dark, edge=_INK.dark)
    return _in_squares(joined([part for part in parts if isinstance(part, Path)]))


def logo_svg() -> str:
    """Draw the logo on white."""
    return render_svg(Page(11, 11, [logo(_INK, 1, 1, 9)]))


def font_files() -> dict[str, FilePath]:
    """Return the file of each weight of our typeface."""
    return {weight: our_face(weight).path for weight in get_args(Weight)}
