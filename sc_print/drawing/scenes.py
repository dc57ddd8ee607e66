"""The themes' art that is laid out round a piece or round words, by its name in `themes.json`."""

from math import dist, hypot, pi

from sc_print.drawing.figures import around, figure, is_clear, joined, polar, strewn, sway
from sc_print.drawing.theme import Ink, Scene, Stage
from sc_print.page import paths
from sc_print.page.colour import BLACK, WHITE, mix
from sc_print.page.model import Box, Item, Path

_MOON, _SKY = "#fdeec6", "#dcecfb"
_PINK, _LEMON, _MINT, _LILAC = "#f8b4c6", "#fbe3a1", "#b4e3cd", "#d3c3f1"
_HILL_SHADE = 0.45
_FLIGHT = (
    (10, (335, 315, 355, 295, 280)),
    (7.5, (215, 235, 195, 255, 175)),
    (5.5, (305, 285, 325, 345, 265)),
)
"""Each bat's width, and the angles round the moon at which it looks for room."""
_QUARTER = 0.5523
"""How far the control points of a quarter circle lie from its ends, in radii."""


def _night(ink: Ink, stage: Stage) -> list[Item]:
    """Draw the moon with its glow, behind a hill."""
    centre, radius, unit, sky = stage.centre, stage.radius, stage.unit, ink.theme.front.ground
    items: list[Item] = [
        paths.circle(centre, radius + reach * unit, ink.fill(mix(sky, _MOON, share)))
        for reach, share in ((3.3, 0.045), (1.6, 0.11))
    ]
    items += figure(ink, "halloween/moon", centre, radius)
    left, right, floor = stage.covered.x, stage.covered.right, stage.floor
    x, dip = centre[0], floor - 1.9 * unit
    high, low = floor - 7 * unit, floor - 5.5 * unit
    down = (left, high + 1.5 * unit, left + 0.4 * (x - left), high - unit, x - 0.45 * radius, dip)
    up = (x, dip, x + 0.45 * radius, dip, right - 0.4 * (right - x), low - unit, right, low)
    foot = (right, stage.covered.bottom, left, stage.covered.bottom)
    items.append(Path("MCCLLZ", (*down, *up, *foot), ink.fill(mix(sky, BLACK, _HILL_SHADE))))
    web = 16 * unit
    taken = [*stage.taken, Box(left, floor - 8 * unit, right - left, stage.card.height)]
    if is_clear(Box(stage.card.right - web, 0, web, 0.8 * web), stage.taken):
        thread = mix(sky, _MOON, 0.42)
        items += figure(ink, "halloween/cobweb", (stage.card.right, 0), web, main=thread)
        taken.append(Box(stage.card.right - web, 0, web, web))
    for star in strewn(stage.card.inset(3), [2 * unit, 1.3 * unit] * 14, taken, 3.5 * unit):
        if dist(star.centre, centre) > radius + 2.2 * unit:
            items += figure(ink, "signs/sparkle", star.centre, star.width, main=_MOON)
    return items


def _creatures(ink: Ink, stage: Stage) -> list[Item]:
    """Draw a gravestone, a fence and bats, wherever the piece leaves room for them."""
    unit, dark = min(stage.unit, stage.radius / 25), mix(ink.theme.front.ground, BLACK, _HILL_SHADE)
    taken = [stage.piece.inset(-0.8), *stage.taken]
    items: list[Item] = []
    height, floor = 8 * unit, stage.floor - 3.2 * stage.unit
    # They stand where the horizon meets the moon, and so show against it.
    sunk = min(0.85, (floor - stage.centre[1]) / stage.radius)
    reach = max(0, 1 - sunk**2) ** 0.5 * stage.radius - 0.5 * unit
    left, right = (stage.centre[0] + way * reach for way in (-1, 1))
    grave = Box(left - 0.4 * height, floor - height, 0.8 * height, height)
    if is_clear(grave, taken):
        stone = "cross" if stage.piece.height > stage.piece.width else "gravestone"
        items += figure(ink, f"halloween/{stone}", (left, floor), height, -7, main=dark)
    fence = Box(right - 0.66 * height, floor - height, 1.32 * height, height)
    if is_clear(fence, taken):
        items += figure(ink, "halloween/fence", (right, floor + 0.8 * unit), height, main=dark)
    taken += (grave, fence)
    for width, angles in _FLIGHT:
        places = (polar(stage.centre, stage.radius - 0.66 * width * unit, at) for at in angles)
        rooms = (around(place, width * unit, 0.55 * width * unit) for place in places)
        if room := next((room for room in rooms if is_clear(room, taken)), None):
            tilt = sway(room.centre, ink.theme.art.sway)
            items += figure(ink, "halloween/bat", room.centre, room.width, tilt, main=dark)
            taken.append(room.inset(-1.2 * unit))
    return items


def _lined_plate(ink: Ink, words: Box, room: Box, fill: str, edge: str) -> list[Item]:
    """Draw a dark plate with a thin bright line inside its edge."""
    pad = min(4.6, 0.16 * words.width + 1)
    plate = words.inset(-pad).within(room)
    line = paths.rectangle(plate.inset(1), None, edge, 0.4, 2.7)
    return [paths.rectangle(plate, fill, radius=3.6), line]


def _arch(middle: float, top: float, radius: float, bottom: float, fill: str) -> Path:
    left, right, spring, pull = middle - radius, middle + radius, top + radius, _QUARTER * radius
    up = (left, bottom, left, spring, left, spring - pull, middle - pull, top, middle, top)
    down = (middle + pull, top, right, spring - pull, right, spring, right, bottom)
    return Path("MLCCLZ", (*up, *down), fill)


def _arch_centre(stage: Stage) -> float:
    """Return the y of the arch's centre, which rises as far as the signs at the top allow."""
    signs = max((b.bottom for b in stage.taken if b.y < stage.centre[1]), default=3)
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
    puffs, cloud = [], ink.fill(ink.theme.front.ground)
    for n in range(count + 1):
        centre = x + width * (n / count - 0.5), floor + 0.4 * unit
        puffs.append(paths.circle(centre, (3.5 - 0.6 * (n % 2)) * unit, cloud))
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


SCENES = {
    "night": Scene(_night, _creatures, _HILL_SHADE, _MOON),
    "rainbow": Scene(_rainbow, _garden, 0, _SKY),
}
PLATES = {"lined": _lined_plate, "doily": _doily}
