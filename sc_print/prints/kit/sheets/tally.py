"""The part of a scored game's sheet on which points are added up: a line for each way to score."""

from collections.abc import Sequence

from sc_print.deck.model import Deck
from sc_print.drawing.names import where_in
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import way_icon, way_name
from sc_print.game.scoring import Way
from sc_print.locale import with_minus
from sc_print.page import paths
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.typesetter import SMALLEST

LINE_WIDTH, LINE_HEIGHT = 56.0, 8.6
"""The least room for one line, in mm, on a sheet whose type has its full size."""
MARKER_ROOM = 0.6
"""How many squares' width the points of full rows, or of full columns, take beside the grid."""


def tally(press: Press, deck: Deck, ways: Sequence[Way], room: Box, columns: int) -> list[Item]:
    """Draw a line to fill in for each way to score, column by column, and last the total."""
    rows = -(-(len(ways) + 1) // columns)
    strips = room.split(columns, 1, gap=0.03 * room.width)
    lines = [line for strip in strips for line in strip.split(1, rows)]
    unit = min(1.25, lines[0].width / LINE_WIDTH, lines[0].height / LINE_HEIGHT)
    lines = [line._replace(x=line.x + 2 * unit, width=line.width - 2 * unit) for line in lines]
    items: list[Item] = []
    for way, line in zip(ways, lines, strict=False):
        items += _line(press, deck, way, line, unit)
    return items + _total(press, lines[-1], unit)


def line_markers(press: Press, ways: Sequence[Way], grid: Box, side: float) -> list[Item]:
    """Draw each row's points at its end, and each column's below it, to tick off when full."""
    items: list[Item] = []
    type, radius = press.type(min(8, 0.26 * side / PT), "semibold", press.ink.soft), 0.22 * side
    for way in ways if radius > 0.7 * SMALLEST * PT else ():
        for row, column in (group[0] for group in way.groups if way.kind in ("row", "column")):
            x, y = grid.x + (column + 0.5) * side, grid.y + (row + 0.5) * side
            off = MARKER_ROOM * side - radius
            centre = (grid.right + off, y) if way.kind == "row" else (x, grid.bottom + off)
            items.append(paths.circle(centre, radius, None, press.ink.faint, 0.2))
            items.append(press.centred(with_minus(way.points), *centre, type))
    return items


def _answer_box(line: Box, unit: float) -> Box:
    height = min(line.height - 1.4 * unit, 10.5 * unit)
    return Box(line.right - 13 * unit, line.centre[1] - height / 2, 13 * unit, height)


def _line(press: Press, deck: Deck, way: Way, line: Box, unit: float) -> list[Item]:
    ink, box = press.ink, _answer_box(line, unit)
    icon = Box(line.x, box.y, 6.4 * unit, box.height)
    small, bold = press.type(7.5 * unit, colour=ink.soft), press.type(9.5 * unit, "semibold")
    times = "" if way.counts == "cards" else f"× {with_minus(way.points)}"
    right = box.x - 1.5 * unit
    words = box._replace(x=icon.right + 1.8 * unit)
    words = words._replace(width=right - words.x - press.setter.width(times, bold) - unit)
    name, where = way_name(press, deck, way), where_in(deck)
    items = [
        way_icon(press, deck, way, icon),
        press.centred(times, right, box.centre[1], bold, "right"),
        paths.rectangle(box, None, ink.soft, 0.25, 1.6 * unit),
    ]
    if not way.squares:
        return items + press.label(name, words, bold, where=where)
    above, below = words.inset(0, max(0, words.height / 2 - 3.9 * unit)).split(1, 2)
    items += press.label(name, above, bold, where=where, down=1)
    return items + press.label(press.say(f"scoring.{way.kind}.each"), below, small, down=0)


def _total(press: Press, line: Box, unit: float) -> list[Item]:
    box = _answer_box(line, unit)
    box = box._replace(x=box.x - 5 * unit, width=box.width + 5 * unit)
    words = Box(line.x, box.centre[1] - 4.1 * unit, box.x - line.x - 2 * unit, 8.2 * unit)
    above, below = words.split(1, 2)
    small = press.type(7.5 * unit, "semibold", press.ink.soft)
    return [
        paths.rectangle(box, None, press.ink.dark, 0.6 * unit, 2 * unit),
        *press.label(
            press.say("sheet.total"), above, press.type(10 * unit, "black"), "right", down=1
        ),
        *press.label(press.say("sheet.most"), below, small, "right", down=0),
    ]
