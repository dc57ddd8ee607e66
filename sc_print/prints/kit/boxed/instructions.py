"""The lines to cut, fold and glue along, and the instructions that explain them in steps."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sc_print.drawing.figures import figure, transformed
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Ink
from sc_print.options.printing import PageOptions, in_inches
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.flow import flow
from sc_print.page.layout.scale import scaled
from sc_print.page.model import PT, Box, Group, Item, Path
from sc_print.page.paths import Point
from sc_print.prints.kit.boxed.net import Inside, Net
from sc_print.prints.kit.margins import ruler

CUT_WIDTH = 0.2
MARK_DASH = 0.6
"""The scale of the dashes in a fold's mark."""
_PICTURE = Box(0, 0, 24, 20)
"""The room that a step's picture is drawn for."""
_GAP = 3.5
_HEADER_WIDTH, _RULER_WIDTH = 57.0, 108.0
"""The least width of the header, and that of one with room for the ruler."""


class Instructions(NamedTuple):
    """How to make the box or the leaflet."""

    heading: str
    summary: str
    marks: Sequence[str]
    """The lines that its key explains: any of cut, fold and glue."""
    steps: Sequence[tuple[str, Sequence[Item]]]
    """Each step's words, and its picture, which fills `_PICTURE`."""
    inches: bool


class _Style(NamedTuple):
    size: float
    pictures: Literal["above", "beside", "nowhere"]
    picture_scale: float


_STYLES = (
    _Style(9.5, "above", 1.6),
    _Style(8.5, "beside", 1.15),
    _Style(8, "above", 1.0),
    _Style(7.5, "beside", 0.9),
    _Style(7, "beside", 0.72),
    _Style(7, "nowhere", 0),
)


def fold_lines(edges: Iterable[tuple[Point, Point]], colour: str, scale: float = 1) -> Path:
    """Draw dashed lines. A small picture has a `scale` under 1, for shorter dashes."""
    return paths.lines(edges, colour, 0.16)._replace(dash=(1.4 * scale, 1.2 * scale))


def hatching(corners: Sequence[Point], colour: str, step: float = 2.2) -> Path:
    """Draw slanting lines over a convex shape: the sign of glue."""
    sums = [x + y for x, y in corners]
    edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    strokes = []
    for number in range(int(min(sums) // step) + 1, int(max(sums) // step) + 1):
        total, ends = number * step, []
        for (x0, y0), (x1, y1) in edges:
            if (x0 + y0 < total) != (x1 + y1 < total):
                share = (total - x0 - y0) / (x1 + y1 - x0 - y0)
                ends.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
        if ends:
            strokes.append((min(ends), max(ends)))
    return paths.lines(strokes, colour, 0.13)


def for_box(
    press: Press, options: PageOptions, net: Net, inside: Inside, cards: int
) -> Instructions:
    """Write the steps that make the box. The first shows this box's own net."""
    ink, say = press.ink, press.say
    unglued = [panel for panel in net.panels.values() if panel.role != "glue"]
    flat = [paths.polyline(panel.corners, _tint(ink, 0.3)) for panel in unglued]
    flat += [fold_lines(net.folds(), ink.dark, 0.4), paths.lines(net.cuts(), ink.dark, CUT_WIDTH)]
    scale = min((_PICTURE.width - 1) / net.width, (_PICTURE.height - 1) / net.height)
    corner = 0.5, _PICTURE.height - 0.5 - net.height * scale
    steps: list[tuple[str, Sequence[Item]]] = [
        (say("box.step.score-marks"), [transformed(path, corner, scale) for path in flat]),
        *(
            (say(f"box.step.{step}"), _step_picture(ink, step))
            for step in ("tab", "bottom", "fill")
        ),
    ]
    heading, summary = say("box.heading", n=cards), say("box.summary", **inside._asdict())
    return Instructions(heading, summary, ("cut", "fold", "glue"), steps, in_inches(options.paper))


def for_leaflet(press: Press, options: PageOptions, heading: str) -> Instructions:
    """Write the steps that fold a sheet into a booklet."""
    pictures = {"eighths": "crease", "slit": "slit", "push": "push", "close": "close"}
    steps = [
        (press.say(f"leaflet.step.{step}"), _step_picture(press.ink, picture))
        for step, picture in pictures.items()
    ]
    summary = press.say("leaflet.summary")
    return Instructions(heading, summary, ("cut",), steps, in_inches(options.paper))


def _step_picture(ink: Ink, step: str) -> list[Item]:
    """Draw a step's figure, whose units are mm."""
    tints = {f"tint{share}": _tint(ink, share / 100) for share in (15, 30, 50, 70)}
    return figure(ink, f"steps/{step}", (0, 0), 100, **tints)


def _tint(ink: Ink, share: float) -> str:
    """Return the shade of a face in a step's picture, from white at 0 to the deepest at 1."""
    return mix(WHITE, ink.fill(ink.theme.accent), 0.7 * share)


def lay_out(press: Press, instructions: Instructions, rooms: Sequence[Box]) -> list[Item] | None:
    """Set the instructions in the room where they can be largest. Return None if none fits."""
    for style in _STYLES:
        for room in (room for room in rooms if room.width >= _HEADER_WIDTH and room.height > 12):
            for header_width in (room.width, _RULER_WIDTH, _HEADER_WIDTH):
                if items := _in_room(press, instructions, style, room, header_width):
                    return items
    return None


def _in_room(
    press: Press, instructions: Instructions, style: _Style, room: Box, header_width: float
) -> list[Item] | None:
    """Put the header above the steps if it is as wide as the room, and else to their left."""
    header, height = _header(press, instructions, style.size, header_width)
    if height > room.height or header_width > room.width:
        return None
    if header_width == room.width:
        rest = Box(room.x, room.y + height + _GAP, room.width, room.height - height - _GAP)
    else:
        indent = header_width + _GAP
        rest = Box(room.x + indent, room.y, room.width - indent, room.height)
    count = len(instructions.steps)
    for columns in (count, 2, 1):
        if steps := _steps(press, instructions, style, rest, columns):
            return [Group(header, room.x, room.y), *steps]
    return None


def _header(
    press: Press, instructions: Instructions, size: float, width: float
) -> tuple[list[Item], float]:
    """Set the heading, the summary, the key and the ruler. Also return their height."""
    ink, small = press.ink, press.type(size, colour=press.ink.soft)
    large = press.type(size * (1.7 if size > 7.5 else 1.25), "black", ink.heading)
    items, y = press.paragraph(instructions.heading, 0, 0, width, large)
    summary, y = press.paragraph(instructions.summary, 0, y, width, small)
    words = [press.say(f"make.{mark}") for mark in instructions.marks]
    line_height = size * PT * 1.3
    sizes = [(7.5 + press.setter.width(word, small), line_height) for word in words]
    ticks, ruler_width = ruler(press, instructions.inches, small)
    if ruler_width <= width:
        sizes.append((ruler_width, line_height))
    (places,) = flow(sizes, Box(0, y + 0.15 * size, width, 1000), 0.55 * size, 0.5)
    for mark, word, place in zip(instructions.marks, words, places, strict=False):
        items += _sample(ink, mark, Box(place.x, place.centre[1] - 1.2, 6, 2.4))
        items.append(press.centred(word, place.x + 7.5, place.centre[1], small, "left"))
    if len(places) > len(words):
        items.append(Group(ticks, places[-1].x, places[-1].centre[1]))
    return [*items, *summary], places[-1].bottom


def _sample(ink: Ink, mark: str, box: Box) -> list[Item]:
    """Draw the key's sample of a cut, a fold or glue."""
    if mark == "glue":
        frame = paths.rectangle(box.inset(0.1, 0), None, ink.soft, 0.13)
        corners = list(zip(frame.points[::2], frame.points[1::2], strict=True))
        return [hatching(corners, ink.soft, 1.3), frame]
    line = [((box.x + 0.2, box.centre[1]), (box.right, box.centre[1]))]
    return [
        paths.lines(line, ink.dark, 0.3) if mark == "cut" else fold_lines(line, ink.dark, MARK_DASH)
    ]


def _steps(
    press: Press, instructions: Instructions, style: _Style, room: Box, columns: int
) -> list[Item] | None:
    ink, type = press.ink, press.type(style.size)
    picture_width = _PICTURE.width * style.picture_scale
    picture_height = _PICTURE.height * style.picture_scale
    width = (room.width - (columns - 1) * _GAP) / columns
    radius = 0.235 * style.size
    left = picture_width + 1 if style.pictures == "beside" else 0
    indent = left + 2 * radius + 1
    if width < picture_width or width - indent < 3.1 * style.size:
        return None
    disc = ink.line(ink.theme.accent)
    digit = press.type(style.size, "black", WHITE if ink.filled else disc)
    items: list[Item] = []
    y = bottom = room.y
    for number, (step, picture) in enumerate(instructions.steps):
        if number and not number % columns:
            y = bottom + 0.7 * _GAP
        x = room.x + number % columns * (width + _GAP)
        top = y + 0.4 + (picture_height + 1.5 if style.pictures == "above" else 0)
        lines, end = press.paragraph(step, x + indent, top, width - indent, type)
        centre = x + left + radius + 0.15, top + 0.62 * style.size * PT
        items.append(paths.circle(centre, radius, ink.fill(disc), disc, 0.2))
        items += [press.centred(str(number + 1), *centre, digit), *lines]
        if style.pictures != "nowhere":
            items.append(Group(scaled(picture, style.picture_scale), x, y))
        bottom = max(bottom, end, y + picture_height)
    return items if bottom <= room.bottom else None
