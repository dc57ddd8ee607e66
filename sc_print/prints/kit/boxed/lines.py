"""The three marks of a thing to make, which differ without colour: cut, fold and glue."""

from collections.abc import Iterable, Sequence

from sc_print.page import paths
from sc_print.page.model import Path
from sc_print.page.paths import Point

CUT_WIDTH = 0.2
FOLD_DASH = (1.4, 1.2)


def fold_lines(edges: Iterable[tuple[Point, Point]], colour: str, scale: float = 1) -> Path:
    """Dashed lines. A small picture has a `scale` under 1, for shorter dashes."""
    dash = FOLD_DASH[0] * scale, FOLD_DASH[1] * scale
    return paths.lines(edges, colour, 0.16)._replace(dash=dash)


def hatching(corners: Sequence[Point], colour: str, step: float = 2.2) -> Path:
    """Slanting lines over a convex shape: the sign of glue."""
    sums = [x + y for x, y in corners]
    edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    strokes = []
    for number in range(int(min(sums) // step) + 1, int(max(sums) // step) + 1):
        level, ends = number * step, []
        for (x0, y0), (x1, y1) in edges:
            if (x0 + y0 < level) != (x1 + y1 < level):
                share = (level - x0 - y0) / (x1 + y1 - x0 - y0)
                ends.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
        if ends:
            strokes.append((min(ends), max(ends)))
    return paths.lines(strokes, colour, 0.13)
