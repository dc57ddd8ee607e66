"""Tools for a theme's art: figures written as path data, and places to strew them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, radians, sin

from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import Box, Item, Path
from sc_print.page.paths import Point

_SPARKLE = "M0 -50 C4 -16 16 -4 50 0 C16 4 4 16 0 50 C-4 16 -16 4 -50 0 C-16 -4 -4 -16 0 -50 Z"


@cache
def _parsed(data: str) -> tuple[str, list[Point]]:
    numbers = [float(number) / 100 for number in re.findall(r"-?[0-9.]+", data)]
    return re.sub("[^MLCZ]", "", data), list(zip(numbers[::2], numbers[1::2], strict=True))


def figure(data: str, origin: Point, size: float, fill: str, tilt: float = 0) -> Path:
    """Draw SVG path data (M, L, C and Z) filled, scaled so that 100 units are `size` mm.

    It is tilted clockwise about its origin, by `tilt` degrees.
    """
    steps, corners = _parsed(data)
    along, across = size * cos(radians(tilt)), size * sin(radians(tilt))
    points: list[float] = []
    for x, y in corners:
        points += (origin[0] + x * along - y * across, origin[1] + x * across + y * along)
    return Path(steps, points, fill)


def solid(ink: Ink, shape: Path) -> Path:
    """Return a filled shape as it is, or with an edge if `--ink outline` leaves it white."""
    return shape if ink.filled else shape._replace(stroke=ink.soft, width=2 * THINNEST)


def sparkle(ink: Ink, centre: Point, size: float, colour: str) -> list[Item]:
    """Draw a star with four points."""
    return [solid(ink, figure(_SPARKLE, centre, size, ink.fill(colour)))]


def discs(circles: Iterable[tuple[Point, float]], fill: str) -> Path:
    """Draw discs, each given by its centre and radius, as one path."""
    return joined([paths.circle(centre, radius, fill) for centre, radius in circles])


def joined(parts: Sequence[Path]) -> Path:
    """Join paths into one, in the colours of the first."""
    points = [value for part in parts for value in part.points]
    return parts[0]._replace(steps="".join(part.steps for part in parts), points=points)


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """The point at this distance from `centre`, at an angle clockwise from the right."""
    angle = radians(degrees)
    return centre[0] + distance * cos(angle), centre[1] + distance * sin(angle)


def around(centre: Point, width: float, height: float | None = None) -> Box:
    """A box of this size with its middle at `centre`; a square if it has no height."""
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def is_clear(box: Box, taken: Sequence[Box]) -> bool:
    """Whether `box` overlaps none of `taken`."""
    return all(min(box.within(other)[2:]) <= 0 for other in taken)


def strewn(area: Box, sizes: Sequence[float], taken: Sequence[Box], apart: float) -> list[Box]:
    """Spread squares of these sizes evenly over the free part of `area`, as many as fit."""
    placed: list[Box] = []
    # Stepping by these two shares covers a square evenly and never repeats.
    shares = (((0.2 + n * 0.754878) % 1, (0.15 + n * 0.569840) % 1) for n in range(150))
    for across, down in shares:
        if len(placed) == len(sizes):
            break
        size = sizes[len(placed)]
        spare_width, spare_height = area.width - size, area.height - size
        box = Box(area.x + across * spare_width, area.y + down * spare_height, size, size)
        free = is_clear(box.inset(-0.6), taken) and is_clear(box.inset(-apart), placed)
        if free and min(spare_width, spare_height) >= 0:
            placed.append(box)
    return placed
