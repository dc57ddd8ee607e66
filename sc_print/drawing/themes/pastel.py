"""Soft colours on cream: a rainbow arch with clouds and flowers, and a doily on the back."""

from math import dist, hypot, pi

from sc_print.drawing.figures import around, figure, is_clear, joined, polar, strewn
from sc_print.drawing.theme import Art, Back, BoxColours, Front, Ink, Scene, Stage, Theme
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Item, Path

_CREAM, _PLUM, _SKY = "#fff8f0", "#4f4266", "#dcecfb"
_PINK, _PEACH, _LEMON = "#f8b4c6", "#fdcfae", "#fbe3a1"
_MINT, _BLUE, _LILAC = "#b4e3cd", "#b5d8f5", "#d3c3f1"

_QUARTER = 0.5523
"""How far the control points of a quarter circle lie from its ends, in radii."""


def _arch(middle: float, top: float, radius: float, bottom: float, fill: str) -> Path:
    left, right, spring, pull = middle - radius, middle + radius, top + radius, _QUARTER * radius
    up = (left, bottom, left, spring, left, spring - pull, middle - pull, top, middle, top)
    down = (middle + pull, top, right, spring - pull, right, spring, right, bottom)
    return Path("MLCCLZ", (*up, *down), fill)


def _arch_centre(stage: Stage) -> float:
    """Return the y of the arch's centre, which rises as far as the signs at the top allow."""
    signs = max((b.bottom for b in stage.taken if b.y < stage.centre[1]), default=0)
    return min(stage.centre[1], signs + stage.radius + 3.4 * stage.unit)


def _rainbow(ink: Ink, stage: Stage) -> list[Item]:
    """Draw an arch of sky with a rainbow round it, standing in a bank of cloud."""
    x, y = stage.centre[0], _arch_centre(stage)
    radius, unit, floor = stage.radius, stage.unit, stage.floor
    band = 0.8 * unit
    items: list[Item] = []
    for number, colour in enumerate((_LILAC, _MINT, _LEMON, _PINK, _SKY)):
        reach = radius + (3.2 - number) * band
        items.append(_arch(x, y - reach, reach, max(floor - 0.5 * unit, y), ink.fill(colour)))
    width = 2 * (radius + 3.2 * band)
    count = max(3, round(width / (5.2 * unit)))
    puffs = []
    for n in range(count + 1):
        centre = x + width * (n / count - 0.5), floor + 0.4 * unit
        puffs.append(paths.circle(centre, (3.5 - 0.6 * (n % 2)) * unit, ink.fill(stage.ground)))
    return [*items, joined(puffs)]


def _garden(ink: Ink, stage: Stage) -> list[Item]:
    """Draw flowers and clouds, wherever the piece leaves room for them."""
    (x, y), radius, unit = stage.centre, stage.radius, min(stage.unit, stage.radius / 24)
    taken = [stage.piece.inset(-0.8), *stage.taken]
    items: list[Item] = []
    soil = stage.floor - 2.7 * stage.unit
    flowers = ((-0.76, 6.5, WHITE), (0.56, 7.5, "#c3aaf0"), (0.8, 4.6, WHITE), (-0.53, 4, _PINK))
    for share, height, colour in flowers:
        head, size = (x + share * radius, soil - height * unit), (2.2 + 0.3 * height) * unit
        room = Box(head[0] - size / 2, head[1] - size / 2, size, height * unit + size / 2)
        if is_clear(room, taken):
            green = ink.line("#86c7a6")
            items.append(paths.line(head, (head[0], soil + 0.3 * unit), green, 0.35 * unit))
            items += figure(ink, "pastel/leaves", (head[0], soil - 0.2 * unit), size, main=green)
            items += figure(ink, "pastel/blossom", head, size, main=colour)
    for across, down, width in ((-0.78, -0.52, 10.5), (0.82, -0.1, 11.5), (0.45, -0.8, 7)):
        centre = x + across * radius, y + down * radius
        room = around(centre, 1.04 * width * unit, 0.62 * width * unit)
        if is_clear(room, taken):
            items += figure(ink, "pastel/cloud", centre, width * unit)
    above = Box(3.5, 3.5, stage.card.width - 7, y - 0.6 * radius - 3.5)
    for number, spot in enumerate(strewn(above, [3 * unit, 2.2 * unit] * 5, taken, 3 * unit)):
        if dist(spot.centre, (x, _arch_centre(stage))) > radius + 4.8 * stage.unit:
            colour = (_PINK, _LILAC, _MINT)[number % 3]
            items += figure(ink, "pastel/blossom", spot.centre, spot.width, main=colour)
    return items


def _doily(ink: Ink, words: Box, room: Box, fill: str, edge: str) -> list[Item]:
    """Draw a round plate with a scalloped edge; a plain one where a round one has no room."""
    radius = hypot(words.width, words.height) / 2 + 1.6
    if radius + 2 > min(room.width, room.height) / 2:
        return [paths.rectangle(words.inset(-3).within(room), fill, edge, 0.4, 3)]
    centre, count = words.centre, round(2 * pi * radius / 4.6)
    scallops = [polar(centre, radius - 0.5, 360 * n / count) for n in range(count)]
    dots = [polar(centre, radius - 1.1, 120 * n / count) for n in range(3 * count)]
    disc = paths.circle(centre, radius, fill)
    lace = joined([*(paths.circle(scallop, 2.5, fill) for scallop in scallops), disc])
    rim = [] if ink.filled else [lace._replace(stroke=edge, width=0.4)]
    return [*rim, lace, joined([paths.circle(dot, 0.24, edge) for dot in dots])]


_ALL = (_PINK, _BLUE, _LEMON, _MINT, _LILAC, _PEACH)

THEME = Theme(
    name="pastel",
    pieces=("#fbdc86", "#fdc49b", "#f8a9bd", "#cdb8f2", "#f4b0dc", "#8fc3f0", "#fbb0a4"),
    starter="#9fdcbf",
    dark=_PLUM,
    soft="#6f6485",
    faint="#bdb4cc",
    accent="#7a5fae",
    heading="#6a4fa0",
    front=Front(_CREAM, accent="#7a5fae"),
    backs={
        "piece": Back(_CREAM, _ALL, 9, WHITE, "#e58aa5"),
        "starter": Back("#eefaf3", ("#7cc9a5", "#93d4b5", "#68bd96"), 7, WHITE, "#4fa87f"),
        "reference": Back("#e9e0fa", ("#8f74c9", "#8064bc", "#9e87d4"), 11, WHITE, "#7a5fae"),
    },
    box=BoxColours(_CREAM, "#fbd0dc", _PLUM, "#5f5378", "#f4a3ba", _ALL),
    art=Art(
        Scene(_rainbow, _garden, lambda ground: ground, _SKY), _doily, ornament="pastel/blossom"
    ),
)
