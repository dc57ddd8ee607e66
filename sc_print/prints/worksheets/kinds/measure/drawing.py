"""Figures with sharp corners, the labels on their sides, squared paper and a ruler's scale."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor, hypot
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import PT, Box, Item
from sc_print.page.paths import Point
from sc_print.page.text.typesetter import Type
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.kinds.measure.figure import Figure

_HUES = (6, 1, 3, 7)
_EVENING = 3
"""A sketch adds this to each column and row, so that the shortest side has room for its label."""
_CHECK_CENTIMETRES = 10
_LABEL_GAP = 1.1
_CLEAR_OF_LABELS, _CLEAR_OF_SIDES = 2.2, 2.4
_CLEAR_OF_PARALLELS = 5.5
"""A label that nearly fills a notch could belong to either wall."""


class Label(NamedTuple):
    """What stands beside a side. A letter is `boxed`."""

    text: Phrase | str
    boxed: bool = False


def corners_in(figure: Figure, box: Box) -> list[Point]:
    """The corners of the figure when it is stretched to fill `box`."""
    across, down = box.width / figure.width, box.height / figure.height
    return [(box.x + column * across, box.y + row * down) for row, column in figure.corners]


def to_scale(figure: Figure, room: Box, most: float) -> Box:
    """Where the figure lies in the middle of `room`, with a unit as long as fits, up to `most`."""
    unit = min(most, room.width / figure.width, room.height / figure.height)
    return room.inset(
        (room.width - unit * figure.width) / 2, (room.height - unit * figure.height) / 2
    )


def sketched(figure: Figure, room: Box) -> list[Point]:
    """The corners of a sketch that leaves room for labels round it."""
    widths, heights = (tuple(n + _EVENING for n in ns) for ns in (figure.widths, figure.heights))
    box = room.inset(10.5, 6)
    box = box.inset(max(0, box.width - 1.9 * box.height) / 2, max(0, box.height - box.width) / 2)
    return corners_in(Figure(figure.plan, widths, heights), box)


def shaded(canvas: Canvas, corners: Sequence[Point], hue: int, edge: float = 0.5) -> Item:
    """A figure that is pale enough to write on."""
    fill = canvas.ink.of_size(_HUES[hue % len(_HUES)] if canvas.ink.coloured else 2, 0.6)
    return paths.polyline(corners, fill, canvas.ink.dark, edge)


def on_squares(canvas: Canvas, figure: Figure, box: Box, room: Box, hue: int) -> None:
    """Draw a figure that fills `box`, on squared paper that reaches up to one square beyond it."""
    side, corners = box.width / figure.width, corners_in(figure, box)
    paper = box.inset(-min(box.x - room.x, 1.5 * side), -min(box.y - room.y, 1.5 * side))

    def places(start: float, first: float, last: float) -> list[float]:
        steps = range(ceil((first + 0.5 - start) / side), floor((last - 0.5 - start) / side) + 1)
        return [start + step * side for step in steps]

    lines = [((x, paper.y), (x, paper.bottom)) for x in places(box.x, paper.x, paper.right)]
    lines += [((paper.x, y), (paper.right, y)) for y in places(box.y, paper.y, paper.bottom)]
    canvas.put(
        shaded(canvas, corners, hue),
        paths.lines(lines, canvas.ink.faint, 0.2),
        paths.polyline([*corners, corners[0]], None, canvas.ink.dark, 0.7),
    )


def side_labels(
    canvas: Canvas, corners: Sequence[Point], labels: Sequence[Label], type: Type, room: Box
) -> list[Item]:
    """A label for each side: outside its middle, or else where it is clearly that side's."""
    ends = list(pairwise([*corners, corners[0]]))
    sides = [Box(min(x, u), min(y, v), abs(u - x), abs(v - y)) for (x, y), (u, v) in ends]
    places: dict[int, Box] = {}

    def crowding(index: int, box: Box) -> float:
        near = [
            (_CLEAR_OF_SIDES if (n - index) % 2 else _CLEAR_OF_PARALLELS) - _gap(box, side)
            for n, side in enumerate(sides)
            if n != index
        ]
        near += [_CLEAR_OF_LABELS - _gap(box, other) for n, other in places.items() if n != index]
        near += [room.x - box.x, box.right - room.right, room.y - box.y, box.bottom - room.bottom]
        return sum(amount**2 for amount in near if amount > 0)

    # In the second round each label gives way to those that were placed after it.
    for index in [*range(len(labels))] * 2:
        width, height = canvas.width(labels[index].text, type), 0.7 * type.size * PT
        if labels[index].boxed:
            width = height = height + 2
        start, end = ends[index]
        choices = _places(start, end, width, height)
        places[index] = min(choices, key=lambda at: at.cost + crowding(index, at.box)).box
    items: list[Item] = []
    for label, box in zip(labels, places.values(), strict=True):
        if label.boxed:
            items.append(paths.rectangle(box, WHITE, canvas.ink.dark, 0.3, 1))
        items.append(canvas.centred(label.text, *box.centre, type))
    return items


class _Place(NamedTuple):
    box: Box
    cost: float


def _places(start: Point, end: Point, width: float, height: float) -> Iterator[_Place]:
    """Where a label of this size may stand by a side. An unusual place costs more."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    for outwards, cost in ((1, 0), (-1, 1)):
        for shift in (0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3):
            along = (0.5 + shift) * length
            x = start[0] + dx * along + outwards * dy * (_LABEL_GAP + width / 2)
            y = start[1] + dy * along - outwards * dx * (_LABEL_GAP + height / 2)
            yield _Place(Box(x - width / 2, y - height / 2, width, height), cost + 8 * shift**2)


def _gap(one: Box, other: Box) -> float:
    """The distance between two boxes; less than 0 if they overlap."""
    across = max(one.x - other.right, other.x - one.right)
    down = max(one.y - other.bottom, other.y - one.bottom)
    return hypot(across, down) if min(across, down) > 0 else max(across, down)


def ruler_scale(canvas: Canvas, start: Point, centimetre: float, count: int, size: float) -> None:
    """Draw a line with a numbered mark under each centimetre."""
    x, y = start
    marks = [x + n * centimetre / 2 for n in range(2 * count + 1)]
    ticks = [((at, y), (at, y + (1.2 if n % 2 else 2.2))) for n, at in enumerate(marks)]
    canvas.put(paths.lines([(start, (marks[-1], y)), *ticks], canvas.ink.dark, 0.25))
    type = canvas.type(size)
    for number, at in enumerate(marks[::2]):
        canvas.put(canvas.centred(str(number), at, y + 2.9 + 0.35 * type.size * PT, type))


def check_line(canvas: Canvas, words: Phrase) -> Block:
    """A line of 10 cm, by which to see that the printer has not scaled the page."""
    centimetre, type = canvas.true_length(10), canvas.type(9.5)
    length = _CHECK_CENTIMETRES * centimetre + 2.5
    width = canvas.paper.box.width - length - 4

    def draw(canvas: Canvas, box: Box) -> None:
        text, line = parts.beside(box, width, 4)
        canvas.put(*canvas.paragraph(words, text.x, text.y, width, type)[0])
        ruler_scale(canvas, (line.x, line.y + 1), centimetre, _CHECK_CENTIMETRES, 9)

    return Block(draw, max(7, canvas.height(words, width, type)))
