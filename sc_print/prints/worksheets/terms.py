"""The terms of the word banks, each with its icon."""

from math import cos, radians, sin

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Term
from sc_print.shapes import Polyomino

ICON = Box(0, 0, 15, 10)
"""The box that an icon is drawn in."""


def icon_shape(canvas: Canvas, drawing: str, x: float, y: float, side: float = 2.8) -> None:
    """Draw a small shape with its top left corner at (x, y)."""
    canvas.put(parts.piece(canvas, Polyomino(drawing).cells, parts.Spot(x, y, side), 0, bold=True))


def turning_arrow(canvas: Canvas, centre: paths.Point, radius: float, start: int, end: int) -> None:
    """Draw an arrow along a circle. Angles are in degrees, clockwise from three o'clock."""
    angles = [radians(start + (end - start) * step / 16) for step in range(17)]
    points = [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]
    canvas.put(paths.polyline(points, None, canvas.ink.dark, 0.45))
    canvas.put(paths.arrow_head(points[-3], points[-1], 1.8, canvas.ink.dark, 0.45))


def draw_cube(canvas: Canvas, box: Box, lid: bool = True, one_face: bool = False) -> None:
    """Draw a cube, or an open box, in the middle of `box`. `one_face` shades only its front."""
    size = min(box.width, box.height)
    side, depth = 0.7 * size, 0.3 * size
    x, y = box.centre[0] - size / 2, box.centre[1] - size / 2 + depth
    right, back = x + side, y - depth
    front = [(x, y), (right, y), (right, y + side), (x, y + side)]
    top = [(x, y), (x + depth, back), (right + depth, back), (right, y)]
    wall = [(right, y), (right + depth, back), (right + depth, back + side), (right, y + side)]
    ink, width = canvas.ink, min(0.6, 0.2 + size / 60)
    pale = WHITE if one_face else ink.of_size(6, 0.65)
    for corners, fill in (
        (top, pale if lid else WHITE),
        (wall, pale),
        (front, ink.of_size(6, 0.25)),
    ):
        canvas.put(paths.polyline(corners, fill, ink.dark, width))
    if not lid:
        canvas.put(paths.line((x + depth, back), (x + depth, y), ink.dark, width))


def _mirror_line(canvas: Canvas) -> None:
    canvas.put(paths.line((7.5, 0), (7.5, 10), canvas.ink.dark, 0.45, (1.1, 1)))


def _reflection(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, ".X/.X/XX", 0.5, 0.8)
    icon_shape(canvas, "X./X./XX", 8.9, 0.8)
    _mirror_line(canvas)


def _rotation(canvas: Canvas, box: Box) -> None:
    turning_arrow(canvas, box.centre, 4, 130, 400)
    canvas.put(paths.circle(box.centre, 0.8, canvas.ink.dark))


def _congruent(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, "X./X./XX", 0.3, 1.1, 2.6)
    icon_shape(canvas, "XXX/X..", 6.9, 2.4, 2.6)


def _line_of_symmetry(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, "XXXX/.XX.", 1.5, 2, 3)
    _mirror_line(canvas)


def _order_of_rotation(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, "XX./.X./.XX", 3, 0.5, 3)
    canvas.put(paths.circle(box.centre, 0.8, canvas.ink.dark))


def _area(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, "XXX/XXX", 1.5, 1, 4)


def _perimeter(canvas: Canvas, box: Box) -> None:
    canvas.put(paths.rectangle(box.inset(1.5, 1), None, canvas.ink.dark, 1))


def _square_unit(canvas: Canvas, box: Box) -> None:
    canvas.put(parts.grid(canvas, parts.rectangle(3, 2), parts.Spot(1.5, 1, 4)))
    icon_shape(canvas, "X", 1.5, 1, 4)


def _unit(canvas: Canvas, box: Box) -> None:
    canvas.put(parts.grid(canvas, parts.rectangle(3, 2), parts.Spot(1.5, 1, 4)))
    canvas.put(paths.line((5.5, 1), (9.5, 1), canvas.ink.dark, 1.3))


def _enlargement(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, "X./XX", 0.3, 5, 2.2)
    icon_shape(canvas, "X./XX", 6, 0.6, 4.4)


def _scale_factor(canvas: Canvas, box: Box) -> None:
    canvas.put(
        canvas.centred(Phrase("handout.enlarge.factor"), *box.centre, canvas.type(18, "black"))
    )


def _translation(canvas: Canvas, box: Box) -> None:
    icon_shape(canvas, "X./XX", 0.3, 4.4, 2.4)
    icon_shape(canvas, "X./XX", 10, 0.8, 2.4)
    canvas.put(*parts.arrow((4.4, 5.4), (8.8, 3.6), canvas.ink.dark, 0.45))


def _clockwise(canvas: Canvas, box: Box) -> None:
    turning_arrow(canvas, box.centre, 4.4, 150, 400)
    x, y = box.centre
    canvas.put(paths.polyline([(x, y - 2.8), (x, y), (x + 2, y)], None, canvas.ink.dark, 0.6))


def _image(canvas: Canvas, box: Box) -> None:
    canvas.put(canvas.centred("A′", *box.centre, canvas.type(18, "black")))


TRANSLATION = Term("translation", _translation)
CLOCKWISE = Term("clockwise", _clockwise)
IMAGE = Term("image", _image)
REFLECTION = Term("reflection", _reflection)
ROTATION = Term("rotation", _rotation)
CONGRUENT = Term("congruent", _congruent)
SAME_SHAPE = Term("same-shape", _congruent)
LINE_OF_SYMMETRY = Term("line-of-symmetry", _line_of_symmetry)
ORDER_OF_ROTATION = Term("order-of-rotation", _order_of_rotation)
AREA = Term("area", _area)
PERIMETER = Term("perimeter", _perimeter)
SQUARE_UNIT = Term("square-unit", _square_unit)
UNIT = Term("unit", _unit)
ENLARGEMENT = Term("enlargement", _enlargement)
SCALE_FACTOR = Term("scale-factor", _scale_factor)
NET = Term("net", lambda canvas, box: icon_shape(canvas, ".X../XXXX/.X..", 1.5, 0.5, 3))
CUBE = Term("cube", draw_cube)
FACE = Term("face", lambda canvas, box: draw_cube(canvas, box, one_face=True))


def congruent(level: int) -> Term:
    """The word for shapes that match. Level 1 is for the youngest, and has everyday words."""
    return CONGRUENT if level > 1 else SAME_SHAPE
