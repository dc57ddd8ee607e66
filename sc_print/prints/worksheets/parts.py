"""The things that worksheets are made of: numbered cards, shapes, and places to answer."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from sc_print.drawing.grid import draw_grid
from sc_print.drawing.piece import corner_within, side_within
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import SMALLEST
from sc_print.prints.worksheets.sheet import Sheet
from sc_print.shapes import Cell, Polyomino

_HUES = (6, 1, 3, 7, 2, 5, 4, 11)
"""The sizes whose colours are lent to tasks and pieces, in an order that keeps neighbours apart."""
_WRITING_LINE = 9


class Spot(NamedTuple):
    """Where a shape or grid lies: its top left corner, and the side of a square."""

    x: float
    y: float
    side: float

    def middle(self, square: Cell) -> paths.Point:
        """The middle of one of its squares."""
        return self.x + (square[1] + 0.5) * self.side, self.y + (square[0] + 0.5) * self.side


def centred(shape: Polyomino, side: float, box: Box) -> Spot:
    """The spot of a shape that stands in the middle of `box`."""
    return Spot(*corner_within(shape, side, box), side)


def common_side(shapes: Iterable[Polyomino], room: Box, most: float = 12) -> float:
    """The largest side of a square, up to `most`, at which each shape fits the room."""
    return min(most, *(side_within(shape, room.width, room.height) for shape in shapes))


def heart(squares: Sequence[Cell]) -> Cell:
    """The square nearest to the middle of a piece: the place for its label."""
    return min(squares, key=lambda a: sum((a[0] - r) ** 2 + (a[1] - c) ** 2 for r, c in squares))


def rectangle(columns: int, rows: int) -> Polyomino:
    """A full rectangle of squares."""
    return Polyomino((row, column) for row in range(rows) for column in range(columns))


def above(box: Box, height: float) -> tuple[Box, Box]:
    """`box` in two parts: what is above its bottom strip of this height, and the strip."""
    rest = box._replace(height=box.height - height)
    return rest, Box(box.x, rest.bottom, box.width, height)


def beside(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    """`box` in two parts: its left strip of this width, and the rest."""
    rest = box._replace(x=box.x + width + gap, width=box.width - width - gap)
    return box._replace(width=width), rest


def cards(sheet: Sheet, count: int, columns: int) -> list[Box]:
    """Fill the page with numbered cards, and give the room inside each."""
    press = sheet.press
    boxes = sheet.body.split(columns, ceil(count / columns), 4)[:count]
    for number, box in enumerate(boxes, 1):
        badge = (box.x + 2.6, box.y + 2.6)
        sheet.put(
            paths.rectangle(box, None, press.ink.faint, 0.3, 2.5),
            paths.circle(badge, 3.2, WHITE, press.ink.dark, 0.35),
            press.centred(str(number), *badge, press.type(11, "black")),
        )
    return [box.inset(3) for box in boxes]


def piece(sheet: Sheet, squares: Sequence[Cell], spot: Spot, hue: int, bold: bool = False) -> Item:
    """A shape that is pale enough to write on, or `bold` to stand out from others that it touches.

    `hue` is its place on the page, and never has to do with its answer.
    """
    ink = sheet.press.ink
    size = _HUES[hue % len(_HUES)] if ink.coloured or bold else 2
    fill = ink.of_size(size, 0.22 if bold else 0.5)
    return Group(sheet.frame.piece(squares, spot.side, fill), spot.x, spot.y)


def grid(sheet: Sheet, shape: Polyomino, spot: Spot) -> Item:
    """Empty squares to draw on."""
    return Group(draw_grid(sheet.press.ink, shape, spot.side), spot.x, spot.y)


def cross(centre: paths.Point, reach: float, colour: str, width: float = 0.6) -> Item:
    """An ×."""
    return paths.cross(centre, reach, colour, width)


def tick(centre: paths.Point, reach: float, colour: str, width: float = 0.8) -> Item:
    """A ✓."""
    corners = [(-1, 0), (-0.3, 0.75), (1.1, -0.9)]
    points = [(centre[0] + x * reach, centre[1] + y * reach) for x, y in corners]
    return paths.polyline(points, None, colour, width)


def choice(sheet: Sheet, box: Box, words: Sequence[Phrase], right: int) -> None:
    """A row of boxes to tick, each with its word. The key ticks the one that is `right`."""
    press, type = sheet.press, sheet.press.type(12, "semibold")
    texts = [press.say(word) for word in words]
    widths = [7.5 + press.setter.width(text, type) for text in texts]
    gap = min(9, (box.width - sum(widths)) / len(words))
    x, y = box.centre
    x -= (sum(widths) + gap * (len(words) - 1)) / 2
    for index, (text, width) in enumerate(zip(texts, widths, strict=True)):
        square = Box(x, y - 2.75, 5.5, 5.5)
        sheet.put(paths.rectangle(square, None, press.ink.dark, 0.35, 1))
        sheet.put(press.centred(text, x + 7.5, y, type, "left"))
        if index == right:
            sheet.answer(tick(square.centre, 2.1, sheet.frame.pen))
        x += width + gap


def blanks(sheet: Sheet, box: Box, answers: Sequence[tuple[Phrase, int]]) -> None:
    """A row of boxes to write a number in, each under its label; `box` is 14 high or so."""
    press = sheet.press
    width = min(box.width, 34 * len(answers))
    row = box.inset((box.width - width) / 2, 0)
    for part, (label, value) in zip(row.split(len(answers), 1, 2), answers, strict=True):
        words, blank = above(part, part.height - 4.8)
        type = press.type(10, "semibold")
        sheet.put(*press.label(press.say(label), words._replace(height=4), type, "centre"))
        sheet.put(paths.rectangle(blank, None, press.ink.soft, 0.3, 1.5))
        written = press.type(17, "black", sheet.frame.pen)
        sheet.answer(press.centred(str(value), *blank.centre, written))


def numbered(
    press: Press, points: Sequence[Phrase], box: Box, size: float, first: int = 1
) -> list[Item]:
    """A numbered list that fills `box`, in type of this size or as much smaller as it takes."""
    texts, indent = [press.say(point) for point in points], 1.5 * size * PT
    width = box.width - indent

    def spare(size: float) -> float:
        used = sum(press.paragraph(text, 0, 0, width, press.type(size))[1] for text in texts)
        return (box.height - used) / len(texts)

    size = shrink_to_fit(shrinking(size, SMALLEST, 0.96), lambda s: spare(s) >= 0.5) or SMALLEST
    items, y, gap = [], box.y, min(spare(size), 1.5 * size * PT)
    for number, text in enumerate(texts, first):
        items += press.paragraph(str(number), box.x, y, indent, press.type(size, "black"))[0]
        lines, y = press.paragraph(text, box.x + indent, y, width, press.type(size))
        items += lines
        y += gap
    return items


def question(sheet: Sheet, asked: Phrase, answer: Phrase, lines: int = 2) -> None:
    """A question at the bottom of the page, with lines to write on."""
    press = sheet.press
    words, room = above(sheet.take(6 + _WRITING_LINE * lines), _WRITING_LINE * lines)
    sheet.put(*press.label(press.say(asked), words, press.type(13, "semibold")))

    def wrapped(size: float) -> list[str]:
        return press.setter.wrap(press.say(answer), room.width, press.type(size, "semibold"))

    size = shrink_to_fit(shrinking(12, SMALLEST), lambda s: len(wrapped(s)) <= lines) or SMALLEST
    type, written = press.type(size, "semibold", sheet.frame.pen), wrapped(size)
    for number in range(lines):
        y = room.y + _WRITING_LINE * (number + 1) - 0.5
        sheet.put(paths.line((room.x, y), (room.right, y), press.ink.faint, 0.25))
        sheet.answer(*(press.text(text, room.x, y - 1.5, type) for text in written[number:][:1]))
