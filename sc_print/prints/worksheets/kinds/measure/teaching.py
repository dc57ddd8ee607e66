"""The pictures of the worked examples, and the word bank's own terms."""

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Term
from sc_print.prints.worksheets.kinds.measure import drawing
from sc_print.prints.worksheets.kinds.measure.drawing import Label
from sc_print.prints.worksheets.kinds.measure.figure import Figure
from sc_print.prints.worksheets.kinds.measure.tasks import MeasuringTask
from sc_print.shapes import Polyomino

_CORNER_CUT, _NOTCH = Polyomino("X./XX"), Polyomino("X.X/XXX")
EXAMPLES = {
    1: MeasuringTask(Figure(_CORNER_CUT, (2, 2), (1, 2)), "grid"),
    2: MeasuringTask(
        Figure(_CORNER_CUT, (3, 6), (5, 2)), "sketch", (None, "b", "a", None, None, None)
    ),
    3: MeasuringTask(
        Figure(_NOTCH, (3, 5, 2), (4, 3)),
        "sketch",
        (None, "b", "a", "b", None, None, None, None),
        area_given=True,
    ),
}
"""Each is narrower than any task of its sort. The examples' words have their numbers."""


def draw_sketch(canvas: Canvas, room: Box, task: MeasuringTask, hue: int) -> list[paths.Point]:
    """Draw a sketch with its lengths and letters, and give its corners."""
    corners = drawing.sketched(task.figure, room)
    labels = [
        Label(letter, boxed=True) if letter else Label(Phrase("handout.measure.m", n=side.length))
        for letter, side in zip(task.letters, task.figure.sides, strict=True)
    ]
    canvas.put(drawing.shaded(canvas, corners, hue))
    canvas.put(*drawing.side_labels(canvas, corners, labels, canvas.type(11, "semibold"), room))
    return corners


def draw_example(level: int, canvas: Canvas, room: Box) -> None:
    """A figure on squares over a ruler, or a sketch with the line that helps to find its area."""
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
    box = drawing.to_scale(figure, above.inset(0, 0.5), canvas.true_length(10))
    centimetre = box.width / figure.width
    drawing.on_squares(canvas, figure, box, above, 0)
    ruler = Box(box.x - 3, box.bottom + 0.5, box.width + centimetre + 6, 8.5)
    canvas.put(paths.rectangle(ruler, WHITE, canvas.ink.dark, 0.25, 0.8))
    drawing.ruler_scale(canvas, (box.x, ruler.y), centimetre, figure.width + 1, 10)


def _ruler(canvas: Canvas, box: Box) -> None:
    canvas.put(paths.rectangle(Box(0, 2, 15, 7.5), WHITE, canvas.ink.dark, 0.25, 0.6))
    drawing.ruler_scale(canvas, (2.5, 2), 10, 1, 9)


def _square(canvas: Canvas, box: Box) -> None:
    corners = [(2.5, 0), (12.5, 0), (12.5, 10), (2.5, 10)]
    canvas.put(drawing.shaded(canvas, corners, 0))


def _not_to_scale(canvas: Canvas, box: Box) -> None:
    ticks = [((x, 2.5), (x, 5)) for x in (2.5, 5, 7.5, 10, 12.5)]
    canvas.put(
        paths.rectangle(Box(0, 2.5, 15, 5), WHITE, canvas.ink.dark, 0.3, 0.6),
        paths.lines(ticks, canvas.ink.dark, 0.25),
        paths.line((3, 9.5), (12, 0.5), canvas.ink.dark, 0.8),
    )


def _right_angle(canvas: Canvas, box: Box) -> None:
    canvas.put(paths.polyline([(3, 0.5), (3, 9.5), (13, 9.5)], None, canvas.ink.dark, 0.6))
    canvas.put(paths.polyline([(3, 6), (6.5, 6), (6.5, 9.5)], None, canvas.ink.dark, 0.3))


CENTIMETRE = Term("centimetre", _ruler)
SQUARE_CENTIMETRE = Term("square-centimetre", _square)
SQUARE_METRE = Term("square-metre", _square)
NOT_TO_SCALE = Term("not-to-scale", _not_to_scale)
RIGHT_ANGLE = Term("right-angle", _right_angle)
