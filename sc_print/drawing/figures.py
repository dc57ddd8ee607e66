"""Vector art, which is kept as data, and finding places for it.

A file in `art/` maps each figure's name to its paths, from back to front. A path has:

- `d`, SVG path data with absolute M, L, C and Z, or `circles`, each as [x, y, radius], or
  `boxes`, each as [x, y, width, height, radius of the corners];
- `fill`, `stroke` or both: `#rrggbb`, `dark`, `faint`, or a colour that the caller names;
- for a stroke, `width` and perhaps `dash` in the figure's units, or else a fixed `width_mm`;
- perhaps `outline`, its colour with `--ink outline`. Without one, an area is left white there.

In place of a path, `use` names another figure of the file, and `at` lists its places, each as
[x, y, scale, tilt]. A negative scale mirrors it from left to right. Its lines keep their width.
"""

import json
import pathlib
import re
from collections.abc import Sequence
from functools import cache
from math import cos, radians, sin
from typing import Any

from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import Box, Item, Path
from sc_print.page.paths import Point

ART_FOLDER = pathlib.Path(__file__).parent / "art"


@cache
def read_art(file: str) -> Any:
    """Read the figures of one file in `art/`, by name."""
    return json.loads((ART_FOLDER / f"{file}.json").read_bytes())


@cache
def _figure_paths(name: str) -> list[tuple[Path, dict[str, Any]]]:
    """Return each of a figure's paths, unpainted, with its entry in the file."""
    file, key = name.split("/", 1)
    found = []
    for entry in read_art(file)[key]:
        if "use" in entry:
            part = _figure_paths(f"{file}/{entry['use']}")
            for x, y, scale, tilt in entry["at"]:
                found += [(transformed(path, (x, y), scale, tilt), paint) for path, paint in part]
            continue
        data = entry.get("d", "")
        numbers = [float(number) for number in re.findall(r"-?[0-9.]+", data)]
        circles = [paths.circle((x, y), radius, None) for x, y, radius in entry.get("circles", ())]
        boxes = [paths.rectangle(Box(*box), None, radius=r) for *box, r in entry.get("boxes", ())]
        path = Path(re.sub("[^A-Za-z]", "", data), numbers)
        found.append((joined([path, *circles, *boxes]), entry))
    return found


def figure(
    ink: Ink, name: str, origin: Point, size: float, tilt: float = 0, /, **colours: str
) -> list[Item]:
    """Draw a figure, such as `halloween/bat`, so that 100 of its units are `size` mm.

    It is tilted clockwise about its origin, by `tilt` degrees. A negative size mirrors it first.
    """
    named, scale = {"dark": ink.dark, "faint": ink.faint, **colours}, size / 100
    items: list[Item] = []
    for path, entry in _figure_paths(name):
        painted = map(entry.get, ("fill", "stroke", "outline"))
        fill, stroke, outline = (c and ink.line(named.get(c, c)) for c in painted)
        width = entry.get("width_mm") or max(THINNEST, entry.get("width", 0) * abs(scale))
        if not ink.filled and outline:
            fill, stroke = fill and outline, stroke and outline
        elif not ink.filled:
            fill = fill and ink.fill(fill)
            stroke, width = (stroke, width) if stroke else (ink.soft, 2 * THINNEST)
        on, off = entry.get("dash", (0, 0))
        dash = (on * abs(scale), off * abs(scale)) if off else None
        path = transformed(path, origin, scale, tilt)
        items.append(Path(path.steps, path.points, fill, stroke, width, dash))
    return items


def transformed(path: Path, origin: Point, scale: float = 1, tilt: float = 0) -> Path:
    """Scale a path's points, turn them clockwise by `tilt` degrees, and move them to `origin`.

    A negative scale mirrors them from left to right.
    """
    along, across = scale * cos(radians(tilt)), scale * sin(radians(tilt))
    back, down = (-across, along) if scale > 0 else (across, -along)
    points: list[float] = []
    for x, y in zip(path.points[::2], path.points[1::2], strict=True):
        points += (origin[0] + x * along + y * back, origin[1] + x * across + y * down)
    return path._replace(points=points)


def joined(parts: Sequence[Path]) -> Path:
    """Join paths into one, in the colours of the first."""
    points = [value for part in parts for value in part.points]
    return parts[0]._replace(steps="".join(part.steps for part in parts), points=points)


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """Return the point at this distance from `centre`, at an angle clockwise from the right."""
    angle = radians(degrees)
    return centre[0] + distance * cos(angle), centre[1] + distance * sin(angle)


def around(centre: Point, width: float, height: float | None = None) -> Box:
    """Return a box with its middle at `centre`; a square if no height is given."""
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def is_clear(box: Box, taken: Sequence[Box]) -> bool:
    """Tell whether `box` overlaps none of `taken`."""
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


def sway(place: Point, most: int) -> int:
    """Choose a tilt of at most so many degrees, which varies with the place as if by chance."""
    return round(place[0] * 7 + place[1] * 3) % (2 * most + 1) - most
