"""Drawing for `measure`: figures and their labels, rulers, worked examples and icons."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, floor, hypot, inf

from sc_print.drawing.figures import around
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import PT, Box, Item
from sc_print.page.paths import Point
from sc_print.page.text.typesetter import Type
from sc_print.prints.worksheets import parts, terms
from sc_print.prints.worksheets.blocks import Block, sentence
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.kinds.measure.tasks import LETTERS, Figure, MeasuringTask
from sc_print.prints.worksheets.terms import DARK, Term
from sc_print.shapes import Polyomino

_HUES = (6, 1, 3, 7)
_EXTRA_LENGTH = 3
"""A sketch adds this to each column and row, so that the shortest side has room for its label."""
_CHECK_CENTIMETRES = 10
_LABEL_GAP = 1.1
_CLEAR_OF_LABELS, _CLEAR_OF_SIDES = 2.2, 2.4
_CLEAR_OF_PARALLELS = 5.5
"""A label that nearly fills a notch could belong to either wall."""


def corners_in(figure: Figure, box: Box) -> list[Point]:
    """Return the corners of the figure when it is stretched to fill `box`."""
    across, down = box.width / figure.width, box.height / figure.height
    return [(box.x + column * across, box.y + row * down) for row, column in figure.corners]


def to_scale(figure: Figure, room: Box, most: float) -> Box:
    """Place the figure in the middle of `room`, with a unit as long as fits, up to `most`."""
    unit = min(most, room.width / figure.width, room.height / figure.height)
    return around(room.centre, unit * figure.width, unit * figure.height)


def shaded(canvas: Canvas, corners: Sequence[Point], hue: int, edge: float = 0.5) -> Item:
    """Make a figure that is pale enough to write on."""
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
    canvas: Canvas, corners: Sequence[Point], labels: Sequence[Phrase | str], type: Type, room: Box
) -> list[Item]:
    """Make a label for each side: outside its middle, or else where it is clearly that side's.

    A letter that stands for a hidden length has a box round it.
    """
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
        width, height = canvas.width(labels[index], type), 0.7 * type.size * PT
        if labels[index] in LETTERS:
            width = height = height + 2
        least = inf
        for box, cost in _places(ends[index], width, height):
            if cost < least and (total := cost + crowding(index, box)) < least:
                places[index], least = box, total
    items: list[Item] = []
    for label, box in zip(labels, places.values(), strict=True):
        if label in LETTERS:
            items.append(paths.rectangle(box, WHITE, canvas.ink.dark, 0.3, 1))
        items.append(canvas.centred(label, *box.centre, type))
    return items


def _places(side: tuple[Point, Point], width: float, height: float) -> Iterator[tuple[Box, float]]:
    """Return where a label of this size may stand by a side, and how unusual each place is."""
    (start, end), length = side, dist(*side)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    for outwards, cost in ((1, 0), (-1, 1)):
        for shift in (0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3):
            along = (0.5 + shift) * length
            x = start[0] + dx * along + outwards * dy * (_LABEL_GAP + width / 2)
            y = start[1] + dy * along - outwards * dx * (_LABEL_GAP + height / 2)
            yield around((x, y), width, height), cost + 8 * shift**2


def _gap(one: Box, other: Box) -> float:
    """Return the distance between two boxes; less than 0 if they overlap."""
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
    """Make a line of 10 cm, by which to see that the printer has not scaled the page."""
    centimetre, type = canvas.true_length(10), canvas.type(9.5)
    length = _CHECK_CENTIMETRES * centimetre + 2.5
    width = canvas.paper.box.width - length - 4
    said = sentence(canvas, words, width, type)

    def draw(canvas: Canvas, box: Box) -> None:
        text, line = parts.beside(box, width, 4)
        said.draw(canvas, text)
        ruler_scale(canvas, (line.x, line.y + 1), centimetre, _CHECK_CENTIMETRES, 9)

    return Block(draw, max(7, said.height))


_CORNER_CUT, _NOTCH = Polyomino("X./XX"), Polyomino("X.X/XXX")
_ON_CORNER, _ON_NOTCH = (None, "b", "a", *[None] * 3), (None, "b", "a", "b", *[None] * 4)
EXAMPLES = {
    1: MeasuringTask(Figure(_CORNER_CUT, (2, 2), (1, 2)), "grid"),
    2: MeasuringTask(Figure(_CORNER_CUT, (3, 6), (5, 2)), "sketch", _ON_CORNER),
    3: MeasuringTask(Figure(_NOTCH, (3, 5, 2), (4, 3)), "sketch", _ON_NOTCH, area_given=True),
}
"""Each is narrower than any task of its sort. The examples' words have their numbers."""


def draw_sketch(canvas: Canvas, room: Box, task: MeasuringTask, hue: int) -> list[paths.Point]:
    """Draw a sketch with its lengths and letters, and give its corners."""
    widths = tuple(n + _EXTRA_LENGTH for n in task.figure.widths)
    heights = tuple(n + _EXTRA_LENGTH for n in task.figure.heights)
    box = room.inset(10.5, 6)
    box = box.inset(max(0, box.width - 1.9 * box.height) / 2, max(0, box.height - box.width) / 2)
    corners = corners_in(Figure(task.figure.plan, widths, heights), box)
    sides = zip(task.letters, task.figure.sides, strict=True)
    labels = [letter or Phrase("handout.measure.m", n=side.length) for letter, side in sides]
    canvas.put(shaded(canvas, corners, hue))
    canvas.put(*side_labels(canvas, corners, labels, canvas.type(11, "semibold"), room))
    return corners


def draw_example(level: int, canvas: Canvas, room: Box) -> None:
    """Draw a figure on squares over a ruler, or a sketch with a line that helps find its area."""
    task = EXAMPLES[level]
    if level == 1:
        _draw_with_ruler(canvas, room, task.figure)
        return
    corners = draw_sketch(canvas, room, task, 0)
    inner, outer = corners[2], corners[-1]
    ends = (inner, (outer[0], inner[1])) if level == 2 else (corners[1], corners[4])
    canvas.put(paths.line(*ends, canvas.ink.dark, 0.3, (1.2, 1.2)))


def _draw_with_ruler(canvas: Canvas, room: Box, figure: Figure) -> None:
    above = room._replace(height=room.height - 9)
    box = to_scale(figure, above.inset(0, 0.5), canvas.true_length(10))
    centimetre = box.width / figure.width
    on_squares(canvas, figure, box, above, 0)
    ruler = Box(box.x - 3, box.bottom + 0.5, box.width + centimetre + 6, 8.5)
    canvas.put(paths.rectangle(ruler, WHITE, canvas.ink.dark, 0.25, 0.8))
    ruler_scale(canvas, (box.x, ruler.y), centimetre, figure.width + 1, 10)


def _square(canvas: Canvas, box: Box) -> None:
    canvas.put(shaded(canvas, [(2.5, 0), (12.5, 0), (12.5, 10), (2.5, 10)], 0))


_CENTIMETRE = Term(
    "centimetre",
    paths.rectangle(Box(0, 2, 15, 7.5), WHITE, DARK, 0.25, 0.6),
    lambda canvas, _: ruler_scale(canvas, (2.5, 2), 10, 1, 9),
)
_NOT_TO_SCALE = Term(
    "not-to-scale",
    paths.rectangle(Box(0, 2.5, 15, 5), WHITE, DARK, 0.3, 0.6),
    paths.lines([((x, 2.5), (x, 5)) for x in (2.5, 5, 7.5, 10, 12.5)], DARK, 0.25),
    paths.line((3, 9.5), (12, 0.5), DARK, 0.8),
)
_RIGHT_ANGLE = Term(
    "right-angle",
    paths.polyline([(3, 0.5), (3, 9.5), (13, 9.5)], None, DARK, 0.6),
    paths.polyline([(3, 6), (6.5, 6), (6.5, 9.5)], None, DARK, 0.3),
)
_TRUE_SIZE = (terms.AREA, Term("square-centimetre", _square), terms.PERIMETER, _CENTIMETRE)
WORD_BANKS = {
    1: _TRUE_SIZE,
    2: (*_TRUE_SIZE, _NOT_TO_SCALE),
    3: (terms.AREA, Term("square-metre", _square), terms.PERIMETER, _RIGHT_ANGLE, _NOT_TO_SCALE),
}
