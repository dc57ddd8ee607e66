"""A full moon over a graveyard, with bats, a cobweb and a pumpkin made of squares."""

from math import dist

from sc_print.drawing.figures import around, figure, is_clear, polar, strewn, sway
from sc_print.drawing.theme import Art, Back, BoxColours, Front, Ink, Scene, Stage, Theme
from sc_print.page import paths
from sc_print.page.colour import BLACK, WHITE, mix
from sc_print.page.model import Box, Item, Path

_NIGHT, _MOON = "#1c132d", "#fdeec6"
_ORANGE, _GREEN, _VIOLET = "#ff8f2b", "#a5d85a", "#9b72de"
_PURPLES = ("#4a2f78", "#3a2560", "#5d3c96", "#43296c", "#53358a", "#35215a", "#654299")
_GREENS = (_GREEN, "#8fc544", "#bce57c", "#7fb53a")
_ORANGES = ("#e2701a", "#c95a12", _ORANGE, "#b34c10")

_SWAY = 20
_FLIGHT = (
    (10, (335, 315, 355, 295, 280)),
    (7.5, (215, 235, 195, 255, 175)),
    (5.5, (305, 285, 325, 345, 265)),
)
"""Each bat's width, and the angles round the moon at which it looks for room."""


def _hill_colour(sky: str) -> str:
    return mix(sky, BLACK, 0.45)


def _night(ink: Ink, stage: Stage) -> list[Item]:
    """Draw the moon with its glow, behind a hill."""
    centre, radius, unit = stage.centre, stage.radius, stage.unit
    items: list[Item] = [
        paths.circle(centre, radius + reach * unit, ink.fill(mix(stage.ground, _MOON, share)))
        for reach, share in ((3.3, 0.045), (1.6, 0.11))
    ]
    items += figure(ink, "halloween/moon", centre, radius)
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
        thread = mix(stage.ground, _MOON, 0.42)
        items += figure(ink, "halloween/cobweb", (stage.card.right, 0), web, main=thread)
        taken.append(Box(stage.card.right - web, 0, web, web))
    for star in strewn(stage.card.inset(3), [2 * unit, 1.3 * unit] * 14, taken, 3.5 * unit):
        if dist(star.centre, centre) > radius + 2.2 * unit:
            items += figure(ink, "signs/sparkle", star.centre, star.width, main=_MOON)
    return items


def _creatures(ink: Ink, stage: Stage) -> list[Item]:
    """Draw a gravestone, a fence and bats, wherever the piece leaves room for them."""
    unit, dark = min(stage.unit, stage.radius / 25), _hill_colour(stage.ground)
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
            tilt = sway(room.centre, _SWAY)
            items += figure(ink, "halloween/bat", room.centre, room.width, tilt, main=dark)
            taken.append(room.inset(-1.2 * unit))
    return items


def _plate(ink: Ink, words: Box, room: Box, fill: str, edge: str) -> list[Item]:
    """Draw a dark plate with a thin bright line inside its edge."""
    pad = min(4.6, 0.16 * words.width + 1)
    plate = words.inset(-pad).within(room)
    line = paths.rectangle(plate.inset(1), None, edge, 0.4, 2.7)
    return [paths.rectangle(plate, fill, radius=3.6), line]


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
        "piece": Back(_NIGHT, (*_PURPLES, _ORANGE), 9, _NIGHT, _ORANGE, _MOON),
        "starter": Back("#33501a", _GREENS, 8, _NIGHT, _GREEN, _MOON),
        "reference": Back("#4a1c08", _ORANGES, 11, _NIGHT, _ORANGE, _MOON),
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
        plate=_plate,
        emblem="halloween/pumpkin",
        on_pattern="halloween/eyes",
        corner="halloween/cobweb",
        ornament="halloween/bat",
        sway=_SWAY,
    ),
)
