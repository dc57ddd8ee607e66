"""The terms of the word banks, each with its icon. A kind may also make its own."""

from math import cos, radians, sin

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Path
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Drawing
from sc_print.shapes import Polyomino

ICON = Box(0, 0, 15, 10)
"""The box that an icon is drawn in."""
DARK = "dark"


class Term:
    """An entry of the word bank. Its words are `handout.word.<name>` and `….<name>.means`.

    Its icon is made of `marks`, which lie in `ICON`. In a path, `DARK` is the ink's dark colour.
    """

    def __init__(self, name: str, *marks: Path | Drawing) -> None:
        self.word = Phrase(f"handout.word.{name}")
        self.meaning = Phrase(f"handout.word.{name}.means")
        self._marks = marks

    def draw_icon(self, canvas: Canvas) -> None:
        for mark in self._marks:
            if isinstance(mark, Path):
                fill = canvas.ink.dark if mark.fill == DARK else mark.fill
                canvas.put(mark._replace(fill=fill, stroke=mark.stroke and canvas.ink.dark))
            else:
                mark(canvas, ICON)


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
    fills = pale if lid else WHITE, pale, ink.of_size(6, 0.25)
    for corners, fill in zip((top, wall, front), fills, strict=True):
        canvas.put(paths.polyline(corners, fill, ink.dark, width))
    if not lid:
        canvas.put(paths.line((x + depth, back), (x + depth, y), ink.dark, width))


def _shape(drawing: str, x: float, y: float, side: float) -> Drawing:
    cells, spot = Polyomino(drawing).cells, parts.Spot(x, y, side)
    return lambda canvas, _: canvas.put(parts.piece(canvas, cells, spot, 0, bold=True))


def _turn(radius: float, start: int) -> Drawing:
    return lambda canvas, box: turning_arrow(canvas, box.centre, radius, start, 400)


def _sign(text: Phrase | str) -> Drawing:
    return lambda canvas, _: canvas.put(
        canvas.centred(text, *ICON.centre, canvas.type(18, "black"))
    )


def _grid(canvas: Canvas, box: Box) -> None:
    canvas.put(parts.grid(canvas, parts.rectangle(3, 2), parts.Spot(1.5, 1, 4)))


_MIRROR = paths.line((7.5, 0), (7.5, 10), DARK, 0.45, (1.1, 1))
_CENTRE = paths.circle(ICON.centre, 0.8, DARK)
_TWINS = _shape("X./X./XX", 0.3, 1.1, 2.6), _shape("XXX/X..", 6.9, 2.4, 2.6)
_HANDS = paths.polyline([(7.5, 2.2), (7.5, 5), (9.5, 5)], None, DARK, 0.6)

TRANSLATION = Term(
    "translation",
    _shape("X./XX", 0.3, 4.4, 2.4),
    _shape("X./XX", 10, 0.8, 2.4),
    lambda canvas, _: parts.draw_arrow(canvas, (4.4, 5.4), (8.8, 3.6), 0.45),
)
REFLECTION = Term(
    "reflection", _shape(".X/.X/XX", 0.5, 0.8, 2.8), _shape("X./X./XX", 8.9, 0.8, 2.8), _MIRROR
)
ROTATION = Term("rotation", _turn(4, 130), _CENTRE)
CLOCKWISE = Term("clockwise", _turn(4.4, 150), _HANDS)
IMAGE = Term("image", _sign("A′"))
CONGRUENT = Term("congruent", *_TWINS)
SAME_SHAPE = Term("same-shape", *_TWINS)
LINE_OF_SYMMETRY = Term("line-of-symmetry", _shape("XXXX/.XX.", 1.5, 2, 3), _MIRROR)
ORDER_OF_ROTATION = Term("order-of-rotation", _shape("XX./.X./.XX", 3, 0.5, 3), _CENTRE)
CENTRE_OF_ROTATION = Term(
    "centre-of-rotation",
    paths.circle(ICON.centre, 2.8, None, DARK, 0.6),
    paths.circle(ICON.centre, 1.1, DARK),
)
DIAGONAL = Term(
    "diagonal",
    paths.rectangle(Box(3.5, 1, 8, 8), None, DARK, 0.45),
    paths.line((2.7, 9.8), (12.3, 0.2), DARK, 0.6, (1.3, 1.2)),
)
AREA = Term("area", _shape("XXX/XXX", 1.5, 1, 4))
PERIMETER = Term("perimeter", paths.rectangle(ICON.inset(1.5, 1), None, DARK, 1))
SQUARE_UNIT = Term("square-unit", _grid, _shape("X", 1.5, 1, 4))
UNIT = Term("unit", _grid, paths.line((5.5, 1), (9.5, 1), DARK, 1.3))
ENLARGEMENT = Term("enlargement", _shape("X./XX", 0.3, 5, 2.2), _shape("X./XX", 6, 0.6, 4.4))
SCALE_FACTOR = Term("scale-factor", _sign(Phrase("handout.enlarge.factor")))
NET = Term("net", _shape(".X../XXXX/.X..", 1.5, 0.5, 3))
CUBE = Term("cube", draw_cube)
FACE = Term("face", lambda canvas, box: draw_cube(canvas, box, one_face=True))


def congruent(level: int) -> Term:
    """Return the word for shapes that match. Level 1, for the youngest, has everyday words."""
    return CONGRUENT if level > 1 else SAME_SHAPE
