"""The two sides of the test sheet for printing on both sides.

The front has a cross through the middle of the page, which any flip leaves in place. The back has
two ladders of slits, each slit half a millimetre further along. Seen from the back against the
light, the cross runs through the slit whose number is the offset that would put the back on it.
"""

from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import CalibrateOptions
from sc_print.page import paths
from sc_print.page.colour import BLACK
from sc_print.page.layout.imposition import turns_sideways
from sc_print.page.model import Box, Group, Item, Page

_AREA = (180.0, 196.0)
"""All lengths below are measured from the middle of the page."""
_READINGS = [step / 2 for step in range(-10, 11)]
_SLIT = 0.7
_DOT = (-50.0, -48.0)
_COLUMN = 68.0


def calibration_pages(press: Press, options: CalibrateOptions) -> list[Page]:
    """Make the front and the back."""
    _, width, height = options.paper
    if width - 2 * options.margin < _AREA[0] or height - 2 * options.margin < _AREA[1]:
        raise OptionError(error("no-room-for-calibration", width=_AREA[0], height=_AREA[1]))
    sides = _front(press), _back(press, options)
    return [
        Page(width, height, [Group(items, width / 2, height / 2)], press.say(f"calibration.{side}"))
        for items, side in zip(sides, ("front", "back"), strict=True)
    ]


def _words(press: Press, x: float, y: float, heading: str, *keys: str) -> list[Item]:
    items, y = press.paragraph(press.say(heading), x, y, _COLUMN, press.type(14, "black"))
    for key in keys:
        lines, y = press.paragraph(press.say(key), x, y + 2, _COLUMN, press.type(10))
        items += lines
    return items


def _front(press: Press) -> list[Item]:
    cross = [((-89, 0), (89, 0)), ((0, -87), (0, -14)), ((0, 14), (0, 87))]
    steps = ("calibration.print", "calibration.measure", "calibration.turn")
    return [
        paths.lines(cross, BLACK, 0.45),
        paths.circle(_DOT, 8, BLACK),
        *_words(press, 20, -86, "calibration.title", *steps),
        *_ruler(press, -89, 100, 1, 10, "calibration.mm"),
        *_ruler(press, 25, 50.8, 25.4 / 8, 8, "calibration.inches"),
    ]


def _ruler(press: Press, x: float, length: float, step: float, major: int, key: str) -> list[Item]:
    y = 93.0
    strokes = [((x, y), (x + length, y))]
    for tick in range(round(length / step) + 1):
        tall = 1.4 if tick % (major // 2) else 2.2 if tick % major else 3.4
        strokes.append(((x + tick * step, y), (x + tick * step, y - tall)))
    label = press.text(press.say(key), x + length / 2, y + 3.8, press.type(9, "semibold"), "centre")
    return [paths.lines(strokes, BLACK, 0.15), label]


def _back(press: Press, options: CalibrateOptions) -> list[Item]:
    items = _words(press, -89, -86, "calibration.read", "calibration.light", "calibration.slits")
    items += _ladders(press, options.back_offset)
    for edge in ("long-edge", "short-edge"):
        sideways = turns_sideways(options.paper[1:], edge)
        x, y = (-_DOT[0], _DOT[1]) if sideways else (_DOT[0], -_DOT[1])
        choice = press.say(f"studio.choice.backs.{edge}")
        items += [
            paths.circle((x, y), 13, None, press.ink.dark, 0.4),
            press.text(press.say("calibration.dot"), x, y + 19, press.type(10), "centre"),
            *press.label(choice, Box(x - 37, y + 20.5, 74, 6), press.type(12, "black"), "centre"),
            press.text(f"--backs {edge}", x, y + 30.5, press.type(10, "semibold"), "centre"),
        ]
    items += _words(press, 20, 30, "calibration.type", "calibration.keep")
    field = press.say("studio.option.back_offset")
    items += press.label(field, Box(20, 66, _COLUMN, 6), press.type(12, "black"))
    items.append(press.text("--back-offset", 20, 81.5, press.type(10, "semibold")))
    for x, axis in ((50, "X"), (70, "Y")):
        items.append(paths.rectangle(Box(x, 74, 17, 12), None, press.ink.dark, 0.4, 2))
        items.append(press.text(axis, x + 8.5, 91, press.type(10, "semibold"), "centre"))
    return items


def _ladders(press: Press, offset: tuple[float, float]) -> list[Item]:
    """Draw the slits and their numbers. The numbers nearest to an offset already set are ringed."""
    big = press.type(14, "black")
    items = [press.text("X", 0, -89, big, "centre"), press.centred("Y", -87, 0, big)]
    for rung, reading in enumerate(_READINGS):
        label = press.say("calibration.reading", value=reading)
        type = press.type(9, "regular" if reading % 1 else "black")
        y, x = -85 + 3.4 * rung, -78 + 8 * rung
        for side in (-1, 1):
            near, far = reading + side * _SLIT / 2, reading + side * 3.2
            items.append(paths.polyline([(near, y), (far, y - 1.2), (far, y + 1.2)], BLACK))
            items.append(paths.polyline([(x, near), (x - 1.2, far), (x + 1.2, far)], BLACK))
        for across, down, current in (
            (reading / 2 + 10.5, y, offset[0]),
            (x, reading / 2 + 8.5, offset[1]),
        ):
            items.append(press.centred(label, across, down, type))
            if any(offset) and -0.25 <= reading - current < 0.25:
                ring = Box(across, down, 0, 0).inset(-3.7, -1.7)
                items.append(paths.rectangle(ring, None, press.ink.dark, 0.2, 1.6))
    return items
