"""The worked examples and the word bank of `transform`."""

from collections.abc import Sequence
from functools import partial

from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, terms
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Term
from sc_print.prints.worksheets.kinds.transform import drawing, words
from sc_print.prints.worksheets.kinds.transform.tasks import Plane, TransformTask, task_of
from sc_print.prints.worksheets.picking import first_unused
from sc_print.shapes import Polyomino
from sc_print.shapes.grid_moves import VERTICAL, GridMove, Reflection, Rotation, Translation

_SHAPES = ("XX/.X/.X", "XX/XX/.X", ".XX/XXX/..X", "XXX/XXX/..X")
"""Each is three high and has both corners on its right, so the examples' words fit them all."""
_PREFERRED = {
    1: ("reflect", "translate", "rotate"),
    2: ("rotate", "reflect", "translate"),
    3: ("rotate", "reflect", "translate"),
}


def example_moves(plane: Plane) -> dict[str, GridMove]:
    """The move of each worked example, as it would be on this plane."""
    return {
        "reflect": Reflection((0, plane.point(4, 0)[1]), VERTICAL),
        "translate": Translation(1, 4),
        "rotate": Rotation(1, plane.point(3, 1)),
        "centre": Rotation(1, plane.point(4, 1)),
    }


def example(level: int, moves: Sequence[str], tasks: Sequence[TransformTask]) -> Example:
    """The hardest of a level's moves, made with a shape that none of the tasks has."""
    name = next(move for move in _PREFERRED[level] if move in moves)
    name = "centre" if (level, name) == (3, "rotate") else name
    plane = Plane(5, 8, (5, 0) if level > 1 else None)
    shape = first_unused(_SHAPES, (Polyomino(task.images[0]) for task in tasks))
    squares = Translation(1, 3 - shape.width).squares(shape)
    move = example_moves(plane)[name]
    task = task_of(plane, "centre" if name == "centre" else "image", squares, (1, 3), [move])
    steps = [words.phrase(f"example.{name}.step-{number}") for number in (1, 2, 3)]
    answer = words.short_answer(task)[0] if level > 1 else words.phrase("example.congruent")
    return Example(words.prompt(task), partial(_draw_example, task), steps, answer)


def _draw_example(task: TransformTask, canvas: Canvas, box: Box) -> None:
    grid, dark = drawing.draw_plane(canvas, box, task.plane), canvas.ink.dark
    [move], (start, end) = task.moves, task.corners
    canvas.put(*drawing.mirrors(grid, task, dark))
    drawing.draw_numbers(grid, task.plane)
    canvas.put(*grid.shape(task.images[0], 2), *grid.dashed(task.images[1], dark))
    if isinstance(move, Rotation):
        grid.draw_turn(start, move.about, move.turns)
        if task.asked == "centre":
            spokes = [(grid.at(move.about), grid.at(point)) for point in task.corners]
            canvas.put(paths.lines(spokes, dark, 0.3))
    elif isinstance(move, Translation):
        bend = start[0], end[1]
        grid.draw_arrow(start, bend)
        grid.draw_arrow(bend, end)
    else:
        grid.draw_arrow(start, end)
    canvas.put(*drawing.named_corner(grid, task, 0, dark), grid.dot(end, dark))
    # The name stands below the image's corner and to its right, where no arrow runs.
    canvas.put(grid.letter(words.CORNER_NAMES[1], (round(end[0]), round(end[1]))))
    canvas.put(*drawing.centres(grid, task, dark))


def _translation(canvas: Canvas, box: Box) -> None:
    terms.icon_shape(canvas, "X./XX", 0.3, 4.4, 2.4)
    terms.icon_shape(canvas, "X./XX", 10, 0.8, 2.4)
    canvas.put(*parts.arrow((4.4, 5.4), (8.8, 3.6), canvas.ink.dark, 0.45))


def _clockwise(canvas: Canvas, box: Box) -> None:
    terms.turning_arrow(canvas, box.centre, 4.4, 150, 400)
    x, y = box.centre
    canvas.put(paths.polyline([(x, y - 2.8), (x, y), (x + 2, y)], None, canvas.ink.dark, 0.6))


def _image(canvas: Canvas, box: Box) -> None:
    canvas.put(canvas.centred("A′", *box.centre, canvas.type(18, "black")))


def word_bank(moves: Sequence[str]) -> list[Term]:
    """The terms for these moves."""
    by_move = {
        "reflect": [terms.REFLECTION],
        "translate": [Term("translation", _translation)],
        "rotate": [terms.ROTATION, Term("clockwise", _clockwise)],
    }
    own = [term for move in moves for term in by_move[move]]
    return [*own, Term("image", _image), terms.CONGRUENT]
