"""Drawing a task of `transform`: the axes, the shape and its image, and the place to answer."""

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import PT, Box, Item
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.kinds.transform import words
from sc_print.prints.worksheets.kinds.transform.tasks import Plane, TransformTask, outer_corners
from sc_print.prints.worksheets.squared import SquaredGrid, squared_grid
from sc_print.shapes.grid_moves import GridMove, Reflection, Rotation, Translation

_NUMBER_SIZE = 8
_ARROW = 2.4
"""How far an axis runs past the grid."""
_BOX_WIDTH, _BOX_HEIGHT = 10.0, 7.0
_PLACE = "□"
"""Stands for a number, to learn what a language writes round and between coordinates."""


def _draw_plane(canvas: Canvas, room: Box, plane: Plane) -> SquaredGrid:
    """Draw the grid as large as fits the room, with its axes if it has any."""
    if plane.origin is None:
        room = room.inset(1.2)
    else:
        letter = canvas.type(_NUMBER_SIZE).size * PT
        before, below = (0, letter / 2) if plane.four_quadrants else (letter + 0.5, letter + 0.8)
        above, after = _ARROW + 0.3, _ARROW + 0.8 * letter
        room = Box(
            room.x + before,
            room.y + above,
            room.width - before - after,
            room.height - above - below,
        )
    grid = squared_grid(canvas, room, plane.rows, plane.columns)
    canvas.put(grid.ruling())
    if plane.origin:
        _draw_axes(grid, plane)
    return grid


def _draw_axes(grid: SquaredGrid, plane: Plane) -> None:
    canvas, box, (x, y) = grid.canvas, grid.box, grid.at(plane.point(0, 0))
    type = canvas.type(_NUMBER_SIZE, "semibold")
    canvas.put(
        *parts.arrow((box.x, y), (box.right + _ARROW, y), canvas.ink.dark, 0.35),
        *parts.arrow((x, box.bottom), (x, box.y - _ARROW), canvas.ink.dark, 0.35),
        canvas.centred("x", box.right + _ARROW + 0.6, y, type, "left"),
        canvas.centred("y", x + 1.6, box.y - _ARROW + 0.1, type, "left"),
    )


def _draw_numbers(grid: SquaredGrid, plane: Plane) -> None:
    """Draw the numbers along the axes. No line that was drawn before runs through them."""
    if plane.origin is None:
        return
    canvas, (x, y) = grid.canvas, grid.at(plane.point(0, 0))
    type = canvas.type(_NUMBER_SIZE)
    height = 0.85 * type.size * PT
    left, top = plane.coordinates((0, 0))

    def draw(value: int, across: float | None, down: float | None) -> None:
        text = words.number(value)
        width = canvas.width(text, type)
        across = x - 1 - width / 2 if across is None else across
        down = y + 1 + height / 2 if down is None else down
        ground = Box(across - width / 2, down - height / 2, width, height)
        canvas.put(paths.rectangle(ground.inset(-0.2), WHITE))
        canvas.put(canvas.centred(text, across, down, type))

    # In large print, −1 on each axis and 0 would run into one another.
    crowded = plane.four_quadrants and canvas.large_print
    if not crowded:
        draw(0, None, None)
    for value in range(left, left + plane.columns + 1):
        if value and not (crowded and value % 2):
            draw(value, grid.at(plane.point(value, 0))[0], None)
    for value in range(top - plane.rows, top + 1):
        if value and not (crowded and value % 2):
            draw(value, None, grid.at(plane.point(0, value))[1])


def draw_task(canvas: Canvas, room: Box, task: TransformTask, hue: int) -> None:
    """Draw a task's grid with all that is on it, and its answer on the key."""
    grid, dark = _draw_plane(canvas, room, task.plane), canvas.ink.dark
    given = task.asked == "image"
    if given:
        canvas.put(*_mirrors(grid, task, dark))
    _draw_numbers(grid, task.plane)
    canvas.put(*grid.shape(task.images[0], hue), *_named_corner(grid, task, 0, dark))
    if given:
        canvas.put(*_centres(grid, task, dark))
        if len(task.moves) > 1:
            canvas.answer(
                *grid.dashed(task.images[1], canvas.red), *_named_corner(grid, task, 1, dark)
            )
        last = len(task.moves)
        canvas.answer(*grid.answer(task.images[last]), *_named_corner(grid, task, last, canvas.red))
        # An image that touches its centre would hide a part of it.
        canvas.answer(*(item for move in task.moves for item in _centre(grid, move, dark)))
    else:
        canvas.put(*grid.dashed(task.images[1], dark), *_named_corner(grid, task, 1, dark))
        canvas.answer(*_mirrors(grid, task, canvas.red), *_centre(grid, task.moves[0], canvas.red))


def draw_small(canvas: Canvas, box: Box, task: TransformTask, hue: int) -> None:
    """Draw a task and its answer without letters and numbers."""
    plane, given = task.plane, task.asked == "image"
    grid = squared_grid(canvas, box.inset(1, 0), plane.rows, plane.columns)
    canvas.put(grid.ruling())
    if plane.origin:
        x, y = grid.at(plane.origin)
        axes = [((grid.box.x, y), (grid.box.right, y)), ((x, grid.box.y), (x, grid.box.bottom))]
        canvas.put(paths.lines(axes, canvas.ink.dark, 0.25))
    colour = canvas.ink.dark if given else canvas.red
    canvas.put(*_mirrors(grid, task, colour), *grid.shape(task.images[0], hue))
    if len(task.moves) > 1 or not given:
        canvas.put(*grid.dashed(task.images[1], canvas.ink.dark))
    if given:
        canvas.put(*grid.answer(task.images[-1]))
    canvas.put(*(grid.dot(point, canvas.ink.dark) for point in task.corners))
    canvas.put(*(item for move in task.moves for item in _centre(grid, move, colour)))


def _named_corner(grid: SquaredGrid, task: TransformTask, step: int, colour: str) -> list[Item]:
    """Corner A after so many moves: a dot, and its name in the square that it belongs to."""
    point = task.corners[step]
    square = outer_corners(task.images[step])[point]
    return [grid.dot(point, colour), grid.letter(words.CORNER_NAMES[step], square)]


def _mirrors(grid: SquaredGrid, task: TransformTask, colour: str) -> list[Item]:
    """The task's mirror lines, but for those that are axes."""
    lines = [move for move in task.moves if isinstance(move, Reflection)]
    return [grid.mirror(line, colour) for line in lines if not words.axis_of(task.plane, line)]


def _centres(grid: SquaredGrid, task: TransformTask, colour: str) -> list[Item]:
    """The task's centres of rotation. One that is a corner of the shape is called C."""
    items: list[Item] = []
    for move in task.moves:
        items += _centre(grid, move, colour)
        if isinstance(move, Rotation) and (square := outer_corners(task.images[0]).get(move.about)):
            items.append(grid.letter("C", square))
    return items


def _centre(grid: SquaredGrid, move: GridMove, colour: str) -> list[Item]:
    return grid.centre(move.about, colour) if isinstance(move, Rotation) else []


def draw_answer_row(canvas: Canvas, room: Box, task: TransformTask) -> Box:
    """Draw the place for a written answer at the bottom of the room, and give the room above."""
    if task.plane.origin is None:
        return room
    rest, row = parts.above(room, _BOX_HEIGHT + 1)
    row, move = parts.above(row, _BOX_HEIGHT)[1].moved(0, 0.5), task.moves[0]
    if task.asked == "move":
        canvas.put(paths.line((row.x, row.bottom), (row.right, row.bottom), canvas.ink.soft, 0.3))
        # Only the teacher reads this, so it may be small on a key in large print too.
        pen = canvas.press.type(10, "semibold", canvas.red)
        described = canvas.say(words.description(task.plane, move))
        canvas.answer(*canvas.press.label(described, row.inset(0, -0.3).moved(0, -0.5), pen))
    elif task.asked == "centre" and isinstance(move, Rotation):
        _draw_boxes(canvas, row, words.phrase("centre"), task.plane.coordinates(move.about))
    else:
        name = words.CORNER_NAMES[len(task.moves)]
        _draw_boxes(canvas, row, name, task.plane.coordinates(task.corners[-1]))
    return rest


def _draw_boxes(canvas: Canvas, row: Box, name: Phrase | str, answer: tuple[int, int]) -> None:
    """A point's name, and its coordinates with a box for each number."""
    blank = words.phrase("named-point", name=name, point=words.phrase("point", x=_PLACE, y=_PLACE))
    texts = [text.strip() for text in canvas.say(blank).split(_PLACE)]
    type, gap, y = canvas.type(12, "semibold"), 1.0, row.centre[1]
    widths = [canvas.width(text, type) for text in texts]
    x = row.centre[0] - sum(widths) / 2 - _BOX_WIDTH - 2 * gap
    for text, width, value in zip(texts, widths, (*answer, None), strict=False):
        canvas.put(canvas.centred(text, x, y, type, "left"))
        if value is not None:
            box = Box(x + width + gap, row.y, _BOX_WIDTH, row.height)
            canvas.put(paths.rectangle(box, None, canvas.ink.soft, 0.3, 1.5))
            pen = canvas.type(14, "black", canvas.red)
            canvas.answer(canvas.centred(words.number(value), *box.centre, pen))
            x = box.right + gap


def draw_example(task: TransformTask, canvas: Canvas, box: Box) -> None:
    """Draw a solved task, with arrows that follow corner A."""
    grid, dark = _draw_plane(canvas, box, task.plane), canvas.ink.dark
    [move], (start, end) = task.moves, task.corners
    canvas.put(*_mirrors(grid, task, dark))
    _draw_numbers(grid, task.plane)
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
    canvas.put(*_named_corner(grid, task, 0, dark), grid.dot(end, dark))
    # The name stands below the image's corner and to its right, where no arrow runs.
    canvas.put(grid.letter(words.CORNER_NAMES[1], (round(end[0]), round(end[1]))))
    canvas.put(*_centres(grid, task, dark))
