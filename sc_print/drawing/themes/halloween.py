"""A full moon over a graveyard, with bats, a cobweb and a pumpkin made of squares."""

from itertools import pairwise
from math import dist

from sc_print.drawing.figures import around, discs, figure, is_clear, polar, solid, sparkle, strewn
from sc_print.drawing.theme import Art, Back, BoxColours, Front, Ink, Scene, Stage, Theme
from sc_print.page import paths
from sc_print.page.colour import BLACK, WHITE, mix
from sc_print.page.model import Box, Item, Path
from sc_print.page.paths import Point
from sc_print.shapes import Polyomino
from sc_print.shapes.outline import inner_lines, outline

_NIGHT, _MOON, _CRATER = "#1c132d", "#fdeec6", "#f6dda4"
_ORANGE, _GREEN, _VIOLET = "#ff8f2b", "#a5d85a", "#9b72de"
_PURPLES = ("#4a2f78", "#3a2560", "#5d3c96", "#43296c", "#53358a")

_BAT = (
    "M0 -6 L3 -6 L7 -15 L9 -3 C14 -3 19 -9 21 -18 C33 -17 44 -8 50 5 C43 0 37 1 34 9"
    " C29 4 22 5 19 13 C13 9 5 12 0 21 C-5 12 -13 9 -19 13 C-22 5 -29 4 -34 9"
    " C-37 1 -43 0 -50 5 C-44 -8 -33 -17 -21 -18 C-19 -9 -14 -3 -9 -3 L-7 -15 L-3 -6 Z"
)
_GRAVESTONE = "M-32 30 L-32 -62 C-32 -108 32 -108 32 -62 L32 30 Z"
_CROSS = (
    "M-9 30 L-9 -54 L-32 -54 L-32 -72 L-9 -72 L-9 -100 L9 -100 L9 -72 L32 -72 L32 -54"
    " L9 -54 L9 30 Z"
)
_PICKET = "M-9 30 L-9 -82 L0 -100 L9 -82 L9 30 Z"
_RAILS = "M-66 -66 L66 -66 L66 -55 L-66 -55 Z M-66 -32 L66 -32 L66 -21 L-66 -21 Z"
_CRATERS = (
    *((205, 0.72, 0.07), (160, 0.72, 0.12), (138, 0.55, 0.05)),
    *((18, 0.74, 0.1), (305, 0.7, 0.075), (325, 0.83, 0.035)),
)
"""Each one's angle, and its distance from the middle and its radius as shares of the moon's."""
_FLIGHT = (
    (10, (335, 315, 355, 295, 280)),
    (7.5, (215, 235, 195, 255, 175)),
    (5.5, (305, 285, 325, 345, 265)),
)
"""Each bat's width, and the angles round the moon at which it looks for room."""
_PUMPKIN = Polyomino(".XXXXX./XXXXXXX/XXXXXXX/XXXXXXX/.XXXXX.")
_FACE = (
    "M-31 4 L-19 -17 L-7 4 Z M7 4 L19 -17 L31 4 Z"
    " M-33 13 L-20 18 L-14 13 L-7 19 L0 14 L7 19 L14 13 L20 18 L33 13 L22 32 L13 28 L7 35"
    " L0 30 L-7 35 L-13 28 L-22 32 Z"
)


def _bat(ink: Ink, centre: Point, size: float, colour: str) -> list[Item]:
    tilt = round(centre[0] * 7 + centre[1] * 3) % 41 - 20
    return [solid(ink, figure(_BAT, centre, size, ink.fill(colour), tilt))]


def _cobweb(ink: Ink, panel: Box, size: float, colour: str) -> list[Item]:
    hub, angles = (panel.right, panel.y), (90, 108, 126, 144, 162, 180)
    steps = ""
    points: list[float] = []
    for share in (0.3, 0.52, 0.74, 0.94):
        steps += "M" + "C" * (len(angles) - 1)
        points += polar(hub, share * size, angles[0])
        for start, end in pairwise(angles):
            for sag, angle in ((0.9, start + 5), (0.9, end - 5), (1, end)):
                points += polar(hub, sag * share * size, angle)
    spokes = [(hub, polar(hub, 1.04 * size, angle)) for angle in angles[1:-1]]
    thread = ink.line(colour)
    return [paths.lines(spokes, thread, 0.18), Path(steps, points, None, thread, 0.15)]


def _pumpkin(ink: Ink, box: Box) -> list[Item]:
    side = box.width / _PUMPKIN.width
    x, y = box.x, box.y + 1.45 * side
    loops = [[(x + c * side, y + r * side) for c, r in loop] for loop in outline(_PUMPKIN)]
    ribs = [
        ((x + c0 * side, y + r0 * side), (x + c1 * side, y + r1 * side))
        for (c0, r0), (c1, r1) in inner_lines(_PUMPKIN)
    ]
    stalk = Box(x + 3.05 * side, y - 1.1 * side, 0.9 * side, 1.4 * side)
    rib = ink.line("#e2701a") if ink.filled else ink.faint
    return [
        solid(ink, paths.rectangle(stalk, ink.fill("#7fb53a"), radius=0.25 * side)),
        solid(ink, paths.rounded(loops, 0.42 * side, ink.fill(_ORANGE))),
        paths.lines(ribs, rib, max(0.1, 0.05 * side)),
        figure(_FACE, (box.centre[0], y + 1.9 * side), box.width, ink.line(_NIGHT)),
    ]


def _eyes(ink: Ink, centre: Point, size: float, colour: str) -> list[Item]:
    x, y = centre
    both = (x - 0.19 * size, x + 0.19 * size)
    return [
        discs([((eye, y), 0.17 * size) for eye in both], ink.fill(_MOON)),
        discs([((eye + 0.05 * size, y + 0.03 * size), 0.08 * size) for eye in both], colour),
    ]


def _hill_colour(sky: str) -> str:
    return mix(sky, BLACK, 0.45)


def _night(ink: Ink, stage: Stage) -> list[Item]:
    """The moon with its glow, behind a hill."""
    centre, radius, unit = stage.centre, stage.radius, stage.unit
    items: list[Item] = [
        paths.circle(centre, radius + reach * unit, ink.fill(mix(stage.ground, _MOON, share)))
        for reach, share in ((3.3, 0.045), (1.6, 0.11))
    ]
    items.append(paths.circle(centre, radius, ink.fill(_MOON)))
    spots = [(polar(centre, far * radius, at), size * radius) for at, far, size in _CRATERS]
    items.append(discs(spots, ink.fill(_CRATER)))
    left, right, floor = stage.covered.x, stage.covered.right, stage.floor
    x, dip = centre[0], floor - 1.9 * unit
    high, low = floor - 7 * unit, floor - 5.5 * unit
    down = (left, high + 1.5 * unit, left + 0.4 * (x - left), high - unit, x - 0.45 * radius, dip)
    up = (x, dip, x + 0.45 * radius, dip, right - 0.4 * (right - x), low - unit, right, low)
    foot = (right, stage.covered.bottom, left, stage.covered.bottom)
    items.append(Path("MCCLLZ", (*down, *up, *foot), ink.fill(_hill_colour(stage.ground))))
    web = 16 * unit
    taken = [*stage.taken, Box(left, floor - 8 * unit, right - left, stage.card.height)]
    if is_clear(Box(stage.card.right - web, 0, web, 0.8 * web), stage.taken):
        items += _cobweb(ink, stage.card, web, mix(stage.ground, _MOON, 0.42))
        taken.append(Box(stage.card.right - web, 0, web, web))
    for star in strewn(stage.card.inset(3), [2 * unit, 1.3 * unit] * 14, taken, 3.5 * unit):
        if dist(star.centre, centre) > radius + 2.2 * unit:
            items += sparkle(ink, star.centre, star.width, _MOON)
    return items


def _creatures(ink: Ink, stage: Stage) -> list[Item]:
    """A gravestone, a fence and bats, wherever the piece leaves room for them."""
    unit, dark = min(stage.unit, stage.radius / 25), ink.fill(_hill_colour(stage.ground))
    taken = [stage.piece.inset(-0.8), *stage.taken]
    items: list[Item] = []
    height, floor = 8 * unit, stage.floor - 3.2 * stage.unit
    # They stand where the horizon meets the moon, and so show against it.
    sunk = min(0.85, (floor - stage.centre[1]) / stage.radius)
    reach = max(0, 1 - sunk**2) ** 0.5 * stage.radius - 0.5 * unit
    left, right = (stage.centre[0] + way * reach for way in (-1, 1))
    grave = Box(left - 0.4 * height, floor - height, 0.8 * height, height)
    if is_clear(grave, taken):
        stone = _CROSS if stage.piece.height > stage.piece.width else _GRAVESTONE
        items.append(figure(stone, (left, floor), height, dark, -7))
    fence = Box(right - 0.66 * height, floor - height, 1.32 * height, height)
    if is_clear(fence, taken):
        items.append(figure(_RAILS, (right, floor + 0.8 * unit), height, dark, -4))
        for offset, tilt in ((-0.44, -5), (0, 1), (0.44, 6)):
            foot = right + offset * height, floor + 0.8 * unit
            items.append(figure(_PICKET, foot, height, dark, tilt))
    taken += (grave, fence)
    for width, angles in _FLIGHT:
        places = (polar(stage.centre, stage.radius - 0.66 * width * unit, at) for at in angles)
        rooms = (around(place, width * unit, 0.55 * width * unit) for place in places)
        if room := next((room for room in rooms if is_clear(room, taken)), None):
            items += _bat(ink, room.centre, room.width, _hill_colour(stage.ground))
            taken.append(room.inset(-1.2 * unit))
    return items


def _plate(ink: Ink, words: Box, room: Box, fill: str, edge: str) -> list[Item]:
    """A dark plate with a thin bright line inside its edge."""
    pad = min(4.6, 0.16 * words.width + 1)
    plate = words.inset(-pad).within(room)
    return [
        paths.rectangle(plate, fill, radius=3.6),
        paths.rectangle(plate.inset(1), None, edge, 0.4, 2.7),
    ]


THEME = Theme(
    name="halloween",
    pieces=("#ffd23f", "#ffb03a", "#e872b5", "#b08cec", _ORANGE, "#f4664a", "#63cfb4"),
    starter=_GREEN,
    dark=_NIGHT,
    soft="#5f5378",
    faint="#b0a8c0",
    accent="#5d3c96",
    heading="#4a2f78",
    front=Front("#33214f", text=_MOON, accent=_ORANGE, plate=mix(_MOON, WHITE, 0.35)),
    backs={
        "piece": Back(
            _NIGHT, (*_PURPLES, "#35215a", "#654299", _ORANGE), 9, _NIGHT, _ORANGE, _MOON
        ),
        "starter": Back(
            "#33501a", (_GREEN, "#8fc544", "#bce57c", "#7fb53a"), 8, _NIGHT, _GREEN, _MOON
        ),
        "reference": Back(
            "#4a1c08", ("#e2701a", "#c95a12", _ORANGE, "#b34c10"), 11, _NIGHT, _ORANGE, _MOON
        ),
    },
    box=BoxColours(
        ground=_NIGHT,
        flap="#4a2f78",
        text=_MOON,
        soft="#ddd0f2",
        accent=_VIOLET,
        pieces=("#5d3c96", _ORANGE, "#4a2f78", "#7650b8", _GREEN, "#53358a", "#6a46a6"),
    ),
    art=Art(
        scene=Scene(_night, _creatures, _hill_colour, _MOON),
        emblem=_pumpkin,
        plate=_plate,
        on_pattern=_eyes,
        ornament=_bat,
        corner=_cobweb,
    ),
)
