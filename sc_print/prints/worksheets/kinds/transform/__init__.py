"""Reflect, translate and rotate a shape on a grid, and say what move was made."""

from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import ClassVar

from sc_print.drawing.figures import around
from sc_print.locale import Phrase, with_minus
from sc_print.options.teaching import MOVES, HandoutOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import PT, Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards, answer_box
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Wording
from sc_print.prints.worksheets.kinds.transform import words
from sc_print.prints.worksheets.kinds.transform.tasks import (
    PLANES,
    Plane,
    Step,
    TransformTask,
    example_task,
    make_task,
    steps_of,
)
from sc_print.prints.worksheets.picking import first_unused, shapes_within
from sc_print.prints.worksheets.squared import (
    SquaredGrid,
    caption,
    free_square,
    outer_corners,
    with_room_for_captions,
)
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.grid_moves import Reflection, Rotation, Translation
from sc_print.shapes.symmetry import symmetry

_LONGEST = 5
_WIDEST = {1: 3, 2: 4, 3: 4}
"""For each level, how large a shape may be so that its image has room on the grid too."""
_EXAMPLES = ("XX/.X/.X", "XX/XX/.X", ".XX/XXX/..X", "XXX/XXX/..X")
"""Each is three high and has both corners on its right, so the examples' words fit them all."""
_NUMBER_SIZE = 8
_ARROW = 2.4
"""How far an axis runs past the grid."""
_BOX_WIDTH, _BOX_HEIGHT = 10.0, 7.0
_PLACE = "□"
"""Stands for a number, to learn what a language writes round and between coordinates."""


class Worksheet(Handout[TransformTask]):
    """Level 1 has no axes, level 2 has the first quadrant, and level 3 has all four."""

    ages = (8, 14)
    curriculum = (
        statements.COORDINATES.only(levels=(2,)),
        statements.FOUR_QUADRANTS.only(levels=(3,)),
        statements.TRANSLATE.only(moves=("translate",)),
        statements.REFLECT.only(moves=("reflect",)),
        statements.ROTATE.only(moves=("rotate",)),
    )
    sizes = range(4, 7)
    usual_sizes: ClassVar = {1: 5, 2: 5, 3: 6}
    said_alone = ()
    own_options = (HandoutOptions.deck, HandoutOptions.moves)
    class_key_height = 28

    @cached_property
    def _shapes(self) -> Sequence[Polyomino]:
        ours = shapes_within(self.size, _LONGEST, _LONGEST)
        return self.deck_shapes or [shape for shape in ours if not self.unusable(shape)]

    def unusable(self, shape: Polyomino) -> Phrase | None:
        if symmetry(shape).kind != "none":
            return self.phrase("unusable-symmetric")
        short, long = sorted((shape.width, shape.height))
        if long > _LONGEST or short > _WIDEST[self.level]:
            return self.phrase("unusable-large", long=_LONGEST, short=_WIDEST[self.level])
        return None

    def usual_steps(self) -> list[Step]:
        return steps_of(self.level, self.options.moves)

    def task(self, random: Random, step: Step, earlier: Sequence[TransformTask]) -> TransformTask:
        plane = PLANES[self.level]
        return make_task(random, plane, step, self.options.moves, self._shapes, earlier)

    def wording(self) -> Wording:
        do, rule = self.phrase("do-coordinates"), self.phrase(f"rule-{self.level}")
        if self.level == 1:
            do = self.phrase("do-each")
            rule = self.phrase("rule-choose") if len(self.options.moves) > 1 else rule
        return Wording(do, rule, self.phrase("legend"))

    def wording_alone(self, task: TransformTask) -> Wording:
        return self.wording()._replace(legend=None)

    def cards(self, large_print: bool) -> Cards:
        if large_print:
            return Cards(2, 68, shrink=0.03) if self.level == 1 else Cards(1, 92, shrink=0.08)
        return Cards(3 if self.level == 1 else 2, 68, shrink=0.1, grow=0.1)

    def cards_on(self, canvas: Canvas) -> Cards:
        return with_room_for_captions(canvas, super().cards_on(canvas))

    def draw_task(self, canvas: Canvas, room: Box, card: Card[TransformTask]) -> None:
        task = card.task
        # Tasks that share a shape share its colour.
        hue = list(dict.fromkeys(each.images[0] for each in card.tasks)).index(task.images[0])
        room = caption(canvas, room, words.prompt(task), map(words.prompt, self._row(canvas, card)))
        room = _draw_answer_row(canvas, room, task)
        grid, dark = _draw_plane(canvas, room, task.plane), canvas.ink.dark
        given = task.asked == "image"
        if given:
            canvas.put(*_mirrors(grid, task, dark))
        _draw_numbers(grid, task.plane)
        canvas.put(*grid.shape(task.images[0], hue), *_named_corner(grid, task, 0, dark))
        if given:
            canvas.put(*_centres(grid, task, dark))
            if len(task.moves) > 1:
                canvas.answer(*grid.dashed(task.images[1], canvas.red))
                canvas.answer(*_named_corner(grid, task, 1, dark))
            last = len(task.moves)
            canvas.answer(
                *grid.answer(task.images[last]), *_named_corner(grid, task, last, canvas.red)
            )
            # An image that touches its centre would hide a part of it.
            canvas.answer(*grid.centres(task.moves, dark))
        else:
            canvas.put(*grid.dashed(task.images[1], dark), *_named_corner(grid, task, 1, dark))
            canvas.answer(*_mirrors(grid, task, canvas.red), *grid.centres(task.moves, canvas.red))

    def _row(self, canvas: Canvas, card: Card[TransformTask]) -> Sequence[TransformTask]:
        """Return the tasks in a card's row whose grids are to match: those of one move."""
        columns = self.cards(canvas.large_print).columns
        row = card.tasks[card.place - card.place % columns :][:columns]
        return [task for task in row if len(task.moves) == 1]

    def example(self, tasks: Sequence[TransformTask]) -> Example:
        """Show how to do the level's move, or how to choose one, on a shape that no task has."""
        moves = self.options.moves
        name = "choose" if len(moves) == len(MOVES) else "rotate" if "rotate" in moves else moves[0]
        name = "centre" if (self.level, name) == (3, "rotate") else name
        plane = Plane(5, 8, (5, 0) if self.level > 1 else None)
        shape = first_unused(_EXAMPLES, (Polyomino(task.images[0]) for task in tasks))
        squares = Translation(1, 3 - shape.width).squares(shape)
        task = example_task(plane, name, squares)
        steps = [self.phrase(f"example.{name}.step-{number}") for number in (1, 2, 3)]
        answer = words.named_answer(task) if plane.origin else self.phrase("example.congruent")
        if name == "choose":
            answer = words.description(plane, task.moves[0])
        return Example(words.prompt(task), partial(_draw_example, task), steps, answer)

    def terms(self) -> list[terms.Term]:
        by_move = {
            "reflect": [terms.REFLECTION],
            "translate": [terms.TRANSLATION],
            "rotate": [terms.ROTATION, terms.CLOCKWISE],
        }
        own = [term for move in self.options.moves for term in by_move[move]]
        return [*own, terms.IMAGE, terms.CONGRUENT]

    def class_key_legend(self) -> Phrase:
        return self.phrase("legend-turns" if "rotate" in self.options.moves else "legend")

    def draw_small(self, canvas: Canvas, box: Box, task: TransformTask, index: int) -> None:
        plane, given = task.plane, task.asked == "image"
        grid = SquaredGrid(canvas, box.inset(1, 0), plane.rows, plane.columns)
        canvas.put(grid.ruling())
        if plane.origin:
            x, y = grid.at(plane.origin)
            axes = [((grid.box.x, y), (grid.box.right, y)), ((x, grid.box.y), (x, grid.box.bottom))]
            canvas.put(paths.lines(axes, canvas.ink.dark, 0.25))
        colour = canvas.ink.dark if given else canvas.red
        canvas.put(*_mirrors(grid, task, colour), *grid.shape(task.images[0], 0))
        if len(task.moves) > 1 or not given:
            canvas.put(*grid.dashed(task.images[1], canvas.ink.dark))
        if given:
            canvas.put(*grid.answer(task.images[-1]))
        canvas.put(*(grid.dot(point, canvas.ink.dark) for point in task.corners))
        canvas.put(*grid.centres(task.moves, colour))

    def short_answer(self, task: TransformTask) -> list[Phrase | str]:
        return words.short_answer(task)

    def mistakes(self) -> Sequence[str]:
        by_move = {"reflect": ["slid"], "translate": [], "rotate": ["centre"]}
        names = [name for move in self.options.moves for name in by_move[move]]
        return [*names, "gap", "swapped" if self.level > 1 else "changed"]


def _draw_plane(canvas: Canvas, room: Box, plane: Plane) -> SquaredGrid:
    """Draw the grid as large as fits the room, with its axes if it has any."""
    if plane.origin is None:
        room = room.inset(1.2)
    else:
        letter = canvas.type(_NUMBER_SIZE).size * PT
        before, below = (0, letter / 2) if plane.four_quadrants else (letter + 0.5, letter + 0.8)
        above, after = _ARROW + 0.3, _ARROW + 0.8 * letter
        width, height = room.width - before - after, room.height - above - below
        room = Box(room.x + before, room.y + above, width, height)
    grid = SquaredGrid(canvas, room, plane.rows, plane.columns)
    canvas.put(grid.ruling())
    if plane.origin:
        box, (x, y), type = grid.box, grid.at(plane.origin), canvas.type(_NUMBER_SIZE, "semibold")
        parts.draw_arrow(canvas, (box.x, y), (box.right + _ARROW, y), 0.35)
        parts.draw_arrow(canvas, (x, box.bottom), (x, box.y - _ARROW), 0.35)
        canvas.put(canvas.centred("x", box.right + _ARROW + 0.6, y, type, "left"))
        canvas.put(canvas.centred("y", x + 1.6, box.y - _ARROW + 0.1, type, "left"))
    return grid


def _draw_numbers(grid: SquaredGrid, plane: Plane) -> None:
    """Draw the numbers along the axes. No line that was drawn before runs through them."""
    if plane.origin is None:
        return
    canvas, (x, y) = grid.canvas, grid.at(plane.point(0, 0))
    type = canvas.type(_NUMBER_SIZE)
    height = 0.85 * type.size * PT
    left, top = plane.coordinates((0, 0))

    def draw(value: int, across: float | None, down: float | None) -> None:
        text = with_minus(value)
        width = canvas.width(text, type)
        across = x - 1 - width / 2 if across is None else across
        down = y + 1 + height / 2 if down is None else down
        canvas.put(paths.rectangle(around((across, down), width, height).inset(-0.2), WHITE))
        canvas.put(canvas.centred(text, across, down, type))

    # In large print and on small squares, −1 on each axis and 0 would run into one another.
    crowded = plane.four_quadrants and (canvas.large_print or grid.side < 4.5)
    if not crowded:
        draw(0, None, None)
    for value in range(left, left + plane.columns + 1):
        if value and not (crowded and value % 2):
            draw(value, grid.at(plane.point(value, 0))[0], None)
    for value in range(top - plane.rows, top + 1):
        if value and not (crowded and value % 2):
            draw(value, None, grid.at(plane.point(0, value))[1])


def _named_corner(grid: SquaredGrid, task: TransformTask, step: int, colour: str) -> list[Item]:
    """Mark corner A after so many moves: a dot, and its name just outside the shape."""
    point, name = task.corners[step], words.CORNER_NAMES[step]
    outside = outer_corners(task.images[step])[point]
    return [grid.dot(point, colour), grid.corner_letter(name, point, outside, colour)]


def _mirrors(grid: SquaredGrid, task: TransformTask, colour: str) -> list[Item]:
    """Make the task's mirror lines, but for those that are axes."""
    lines = [move for move in task.moves if isinstance(move, Reflection)]
    return [grid.mirror(line, colour) for line in lines if not words.axis_of(task.plane, line)]


def _centres(grid: SquaredGrid, task: TransformTask, colour: str) -> list[Item]:
    """Make the task's centres of rotation. Where the words give no coordinates, it is called C."""
    items: list[Item] = [*grid.centres(task.moves, colour)]
    if not task.plane.four_quadrants:
        letters = [outer_corners(s)[at] for s, at in zip(task.images, task.corners, strict=True)]
        for centre in (move.about for move in task.moves if isinstance(move, Rotation)):
            place = free_square(centre, grid.rows, grid.columns, letters, *task.images)
            items.append(grid.corner_letter("C", centre, place, colour, gap=2.2))
    return items


def _draw_answer_row(canvas: Canvas, room: Box, task: TransformTask) -> Box:
    """Draw the place for a written answer at the bottom of the room, and give the room above."""
    if task.plane.origin is None and task.asked != "move":
        return room
    rest, row = parts.above(room, _BOX_HEIGHT + 1)
    row, move = parts.above(row, _BOX_HEIGHT)[1].moved(0, 0.5), task.moves[0]
    if task.asked == "move":
        canvas.put(paths.line((row.x, row.bottom), (row.right, row.bottom), canvas.ink.soft, 0.3))
        # Only the teacher reads this, so it may be small on a key in large print too.
        pen = canvas.press.type(10, "semibold", canvas.red)
        described = ": ".join(map(canvas.say, words.short_answer(task)))
        if task.plane.origin:
            described = canvas.say(words.description(task.plane, move))
        canvas.answer(*canvas.press.label(described, row.inset(0, -0.3).moved(0, -0.5), pen))
    else:
        name, point = words.asked_point(task)
        _draw_boxes(canvas, row, name, task.plane.coordinates(point))
    return rest


def _draw_boxes(canvas: Canvas, row: Box, name: Phrase | str, answer: tuple[int, int]) -> None:
    """Draw a point's name, and its coordinates with a box for each number."""
    blank = words.phrase("named-point", name=name, point=words.phrase("point", x=_PLACE, y=_PLACE))
    texts = [text.strip() for text in canvas.say(blank).split(_PLACE)]
    type, gap, y = canvas.type(12, "semibold"), 1.0, row.centre[1]
    widths = [canvas.width(text, type) for text in texts]
    x = row.centre[0] - sum(widths) / 2 - _BOX_WIDTH - 2 * gap
    for text, width, value in zip(texts, widths, (*answer, None), strict=False):
        canvas.put(canvas.centred(text, x, y, type, "left"))
        if value is not None:
            box = Box(x + width + gap, row.y, _BOX_WIDTH, row.height)
            answer_box(canvas, box, with_minus(value))
            x = box.right + gap


def _draw_example(task: TransformTask, canvas: Canvas, box: Box) -> None:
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
    canvas.put(*_named_corner(grid, task, 0, dark))
    canvas.put(*_named_corner(grid, task, 1, dark), *_centres(grid, task, dark))
