"""What an editor shows besides the deck: the cards' art, and all shapes."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path as FilePath
from typing import get_args

from sc_print.deck.model import Rules
from sc_print.drawing.logo import logo
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.theme import Ink
from sc_print.drawing.themes import classic
from sc_print.jobs.shapes import list_shapes
from sc_print.options.designing import ShapesOptions
from sc_print.page.model import Page, Path
from sc_print.page.text.fonts import Weight, our_face
from sc_print.render.svg import render_svg
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.enumeration import variants

_INK = Ink("colour", classic.THEME)
_SIDE = 10
_SHADES = 60
_STEPS = {"M": 2, "L": 2, "C": 6, "Z": 0}


def piece_paths(squares: list[Cell]) -> dict[str, str]:
    """A piece's outline and the lines in it as SVG path data, with a unit to a square."""
    _, lines, outline, *_ = draw_piece(_INK, squares, _SIDE, _INK.theme.starter)
    assert isinstance(lines, Path) and isinstance(outline, Path)
    return {"outline": _in_squares(outline), "lines": _in_squares(lines)}


def _in_squares(path: Path) -> str:
    numbers = (f"{value / _SIDE:.4g}" for value in path.points)
    return "".join(
        step + " ".join(next(numbers) for _ in range(_STEPS[step])) for step in path.steps
    )


def catalogue_shapes(size: int, filters: ShapesOptions, rules: Rules) -> Sequence[Polyomino]:
    """Every different piece of a size under a deck's rules, of those that pass the filters."""
    given = tuple((name, getattr(filters, name)) for name in sorted(filters.given - {"kind"}))
    return _listed(size, given, rules)


@lru_cache(maxsize=2)
def _listed(size: int, filters: tuple[tuple[str, object], ...], rules: Rules) -> list[Polyomino]:
    free = list_shapes(size, ShapesOptions(**dict(filters)))
    if rules == Rules():
        return list(free)
    return [piece for shape in free for piece in variants(shape, rules.rotate, rules.flip)]


def palette() -> dict[str, object]:
    """The colour of starters, and those of pieces from one square up, after which they repeat."""
    return {
        "starter": _INK.theme.starter,
        "sizes": [_INK.of_size(n) for n in range(1, _SHADES + 1)],
    }


def logo_svg() -> str:
    """The emblem on white."""
    return render_svg(Page(11, 11, [logo(_INK, 1, 1, 9)]))


def font_files() -> dict[str, FilePath]:
    """The file of each weight of our typeface."""
    return {weight: our_face(weight).path for weight in get_args(Weight)}
