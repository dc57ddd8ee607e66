"""Common paths."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, radians, sin

from sc_print.page.model import Box, Path

Point = tuple[float, float]

_HANDLE = 0.4477
"""How far from a square corner the control points of its quarter circle lie, in radii."""


def line(
    start: Point, end: Point, colour: str, width: float, dash: tuple[float, float] | None = None
) -> Path:
    """Draw one straight line."""
    return Path("ML", (*start, *end), None, colour, width, dash)


def lines(pairs: Iterable[tuple[Point, Point]], colour: str, width: float) -> Path:
    """Draw many straight lines, as one path."""
    points = [value for start, end in pairs for value in (*start, *end)]
    return Path("ML" * (len(points) // 4), points, None, colour, width)


def cross(centre: Point, reach: float, colour: str, width: float) -> Path:
    """Draw an × that reaches this far to each side."""
    x, y = centre
    return lines([((x - reach, y - d), (x + reach, y + d)) for d in (reach, -reach)], colour, width)


def polyline(
    corners: Sequence[Point], fill: str | None, stroke: str | None = None, width: float = 0.2
) -> Path:
    """Draw straight lines through `corners`; closed if it is filled."""
    steps = "M" + "L" * (len(corners) - 1) + ("Z" if fill else "")
    return Path(steps, [value for corner in corners for value in corner], fill, stroke, width)


def rounded(
    loops: Iterable[Sequence[Point]],
    radius: float,
    fill: str | None,
    stroke: str | None = None,
    width: float = 0.2,
) -> Path:
    """Draw closed loops of level and upright sides, with their corners rounded."""
    steps = ""
    points: list[float] = []
    pull = radius * _HANDLE
    for loop in loops:
        before = loop[-1]
        for (x, y), after in zip(loop, [*loop[1:], loop[0]], strict=True):
            # The neighbours of this corner along its level side, and along its upright one.
            level, upright = (before, after) if before[1] == y else (after, before)
            x0, x1 = (x + radius, x + pull) if level[0] > x else (x - radius, x - pull)
            y0, y1 = (y + radius, y + pull) if upright[1] > y else (y - radius, y - pull)
            if level is before:
                points += (x0, y, x1, y, x, y1, x, y0)
            else:
                points += (x, y0, x, y1, x1, y, x0, y)
            before = x, y
        steps += "MC" + "LC" * (len(loop) - 1) + "Z"
    return Path(steps, points, fill, stroke, width)


def rectangle(
    box: Box, fill: str | None, stroke: str | None = None, width: float = 0.2, radius: float = 0
) -> Path:
    """Draw a rectangle, with round corners if it has a radius."""
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    if radius:
        return rounded([corners], radius, fill, stroke, width)
    return Path("MLLLZ", [value for corner in corners for value in corner], fill, stroke, width)


def circle(
    centre: Point, radius: float, fill: str | None, stroke: str | None = None, width: float = 0.2
) -> Path:
    """Draw a circle."""
    x, y = centre
    r, k = radius, radius * (1 - _HANDLE)
    points = (x + r, y, x + r, y + k, x + k, y + r, x, y + r, x - k, y + r, x - r, y + k, x - r, y)
    rest = (x - r, y - k, x - k, y - r, x, y - r, x + k, y - r, x + r, y - k, x + r, y)
    return Path("MCCCCZ", points + rest, fill, stroke, width)


def arrow_head(tail: Point, tip: Point, length: float, colour: str, width: float) -> Path:
    """Draw an open arrow head at `tip`, pointing away from `tail`."""
    back = atan2(tail[1] - tip[1], tail[0] - tip[0])
    left, right = (
        (tip[0] + length * cos(angle), tip[1] + length * sin(angle))
        for angle in (back - radians(38), back + radians(38))
    )
    return polyline([left, tip, right], None, colour, width)
