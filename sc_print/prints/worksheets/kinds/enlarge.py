"""Enlarge a shape from a centre, and compare the areas and the perimeters."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from itertools import combinations, product
from random import Random
from typing import ClassVar, Literal, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards, answer_box
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.picking import add_least_used, shapes_within
from sc_print.prints.worksheets.squared import (
    SquaredGrid,
    caption,
    corners_of,
    free_square,
    outer_corners,
    with_room_for_captions,
)
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.grid_moves import GridPoint, Squares, Translation, squares_json

_ROWS, _COLUMNS = 10, 12
_EXTENT = 3
"""A shape of this many squares each way still fits the grid when its sides are trebled."""
_SIDE_WIDTH = 24
"""The column of answers beside the grid."""
_FACTORS = {Fraction(1, 2): "½", Fraction(3, 2): "1½"}
_CENTRE = terms.Term(
    "centre-of-enlargement",
    paths.lines([((2, 5), (14, 1)), ((2, 5), (14, 9))], terms.DARK, 0.4),
    paths.circle((2, 5), 1.3, terms.DARK),
)


class Step(NamedTuple):
    """A place on the sheet. Its centre is an outer `corner` of the shape, or lies `apart` from it.

    `size` picks from the level's mixed sizes. A step without one keeps the shape before it.
    """

    factor: float
    centre: Literal["corner", "apart"]
    size: int | None = None
    asked: Literal["image", "centre"] = "image"


class Enlargement(NamedTuple):
    """Some `squares`, and their `image` from a `centre` where lines of the grid cross."""

    asked: str
    squares: Squares
    centre: Cell
    factor: Fraction
    image: Squares

    def measures(self) -> dict[str, tuple[int, int]]:
        """Return the `area` and the `perimeter`, each of the shape and then of its image."""
        shape, image = Polyomino(self.squares), Polyomino(self.image)
        return {"area": (len(shape), len(image)), "perimeter": (shape.perimeter, image.perimeter)}

    def rays(self) -> list[tuple[GridPoint, GridPoint]]:
        """Return two lines from the centre to corners of the larger shape, as far apart as any."""
        row, column = self.centre

        def spread(ends: tuple[GridPoint, GridPoint]) -> float:
            (down, right), (other_down, other_right) = ((r - row, c - column) for r, c in ends)
            return abs(down * other_right - right * other_down)

        corners = outer_corners(self.image if self.factor > 1 else self.squares)
        return [(self.centre, end) for end in max(combinations(corners, 2), key=spread)]

    def json(self) -> dict[str, object]:
        small, large = sorted(map(Polyomino, (self.squares, self.image)), key=len)
        measures = {
            name: {"area": len(shape), "perimeter": shape.perimeter}
            for name, shape in (("small", small), ("large", large))
        }
        return {
            "shape": str(small),
            "outline": str(large),
            "squares": squares_json(self.squares),
            "centre": list(self.centre),
            "factor": float(self.factor),
            "asked": self.asked,
            "grid": [_ROWS, _COLUMNS],
            "answer": {"squares": squares_json(self.image), **measures},
        }


class Worksheet(Handout[Enlargement]):
    """Level 1 mostly doubles from a corner, level 2 moves the centre away, and level 3 halves."""

    ages = (9, 14)
    curriculum = (statements.SCALE,)
    sizes = range(3, 7)
    mixed_sizes: ClassVar = {1: (3, 4, 5), 2: (4, 5, 6), 3: (4, 5, 6)}
    usual_sizes: ClassVar = {level: max(some) for level, some in mixed_sizes.items()}
    steps: ClassVar = {
        1: (
            *(Step(2, "corner", 0), Step(2, "corner", 1), Step(2, "apart")),
            *(Step(2, "apart", 2), Step(3, "corner"), Step(2, "apart", 1, "centre")),
        ),
        2: (
            *(Step(2, "corner", 0), Step(2, "apart"), Step(3, "apart")),
            *(Step(2, "apart", 2), Step(2, "apart", 1, "centre"), Step(3, "apart", 0, "centre")),
        ),
        3: (
            *(Step(2, "apart", 0), Step(3, "apart"), Step(0.5, "corner", 2)),
            *(Step(0.5, "apart"), Step(0.5, "apart", 1, "centre"), Step(1.5, "corner", 0)),
        ),
    }
    usual_cards, large_cards = Cards(2, 62, shrink=0.08), Cards(1, 84, shrink=0.1, grow=0.1)
    word_bank = (terms.ENLARGEMENT, terms.SCALE_FACTOR, _CENTRE, terms.AREA, terms.PERIMETER)
    wrong_answers = ("centre", "area", "perimeter")
    class_key_height = 30
    said_alone = ()

    def wording(self) -> Wording:
        return Wording(self.phrase("do"), self.phrase("rule-centre"), self.phrase("legend-centre"))

    def task(self, random: Random, step: Step, earlier: Sequence[Enlargement]) -> Enlargement:
        shown = [_smallest(task) for task in earlier]
        if step.size is None and shown:
            shape = shown[-1]
        else:
            size = self.mixed_sizes[self.level][step.size or 0] if self.mixed else self.size
            pool = shapes_within(size, _EXTENT, _EXTENT)
            # A rectangle would be easier than the rest. A flat shape leaves room to be trebled.
            pool = [shape for shape in pool if len(shape) < shape.width * shape.height]
            pool = [shape for shape in pool if shape.height < _EXTENT or size > 4]
            chosen = add_least_used(random, pool, [shape.canonical() for shape in shown])
            shape = random.choice(chosen.orientations())
        return _placed(random, shape, step)

    def likeness(self, task: Enlargement) -> Hashable:
        (top, left), (row, column) = task.squares[0], task.centre
        return Polyomino(task.squares), task.factor, row - top, column - left

    def cards_on(self, canvas: Canvas) -> Cards:
        return with_room_for_captions(canvas, super().cards_on(canvas))

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Enlargement]) -> None:
        task, dark = card.task, canvas.ink.dark
        room = caption(canvas, room, _prompt(task), ())
        width = _SIDE_WIDTH * (1.4 if canvas.large_print else 1)
        picture, side = parts.beside(room, room.width - width - 2, 2)
        grid = SquaredGrid(canvas, picture.inset(0, 0.5), _ROWS, _COLUMNS)
        # Tasks that share a shape share its colour.
        hue = list(dict.fromkeys(map(_smallest, card.tasks))).index(_smallest(task))
        if task.asked == "image":
            canvas.put(grid.ruling(), *grid.shape(task.squares, hue), *_centre(grid, task, dark))
            canvas.answer(
                *_shapes(grid, task, hue), _rays(grid, task), *grid.ring(task.centre, dark)
            )
        else:
            canvas.put(
                grid.ruling(), *grid.dashed(task.image, dark), *grid.shape(task.squares, hue)
            )
            canvas.answer(_rays(grid, task), *_centre(grid, task, canvas.red))
        rows: list[tuple[Phrase, Sequence[object]]] = [
            (Phrase(f"handout.{name}"), both) for name, both in task.measures().items()
        ]
        if task.asked == "centre":
            rows.insert(0, (terms.SCALE_FACTOR.word, [_factor(task)]))
        boxes = side.inset(0, side.height * (3 - len(rows)) / 6).split(1, len(rows), 1.5)
        for box, (label, answers) in zip(boxes, rows, strict=True):
            _draw_boxes(canvas, box, label, answers)

    def questions(self, tasks: Sequence[Enlargement]) -> list[Question]:
        ask, answer = ("ask", "pattern") if self.level == 1 else ("ask-any", "pattern-any")
        return [Question(self.phrase(ask), self.phrase(answer), lines=1)]

    def example(self, tasks: Sequence[Enlargement]) -> Example:
        return self.worded_example("from-centre", _draw_example, 3)

    def draw_small(self, canvas: Canvas, box: Box, task: Enlargement, index: int) -> None:
        grid = SquaredGrid(canvas, box.inset(1, 0), _ROWS, _COLUMNS)
        canvas.put(grid.ruling(), *_shapes(grid, task, 0))
        canvas.put(*grid.ring(task.centre, canvas.ink.dark))

    def short_answer(self, task: Enlargement) -> list[Phrase | str]:
        lines: list[Phrase | str] = [
            self.phrase(f"short-{name}", small=before, large=after)
            for name, (before, after) in task.measures().items()
        ]
        if task.asked == "centre":
            lines[0] = self.phrase("short-factor", factor=_factor(task), rest=lines[0])
        return lines


def _stretched(shape: Polyomino, times: int) -> Polyomino:
    block = list(product(range(times), repeat=2))
    return Polyomino(
        (times * r + down, times * c + right) for r, c in shape for down, right in block
    )


def _smallest(task: Enlargement) -> Polyomino:
    """Return the shape of which both the task's shape and its image are whole multiples."""
    times = task.factor.denominator
    return Polyomino({(r // times, c // times) for r, c in Polyomino(task.squares)})


def _placed(random: Random, smallest: Polyomino, step: Step) -> Enlargement:
    """Lay a shape and its image on the grid. If it can be, they are apart, and C is inside."""
    factor = Fraction(step.factor)
    times = factor.denominator, factor.numerator
    shape, image = (_stretched(smallest, n) for n in times)
    ways = []
    # The centre is at (0, 0), and so both shapes' places are multiples of the smallest one's.
    for down, right in product(range(-7, 5), repeat=2):
        top, bottom = min(0, down * max(times)), max(0, (down + smallest.height) * max(times))
        left, end = min(0, right * max(times)), max(0, (right + smallest.width) * max(times))
        if bottom - top > _ROWS or end - left > _COLUMNS:
            continue
        given = Translation(down * times[0], right * times[0]).squares(shape)
        touching = len(corners_of(given).get((0, 0), ()))
        if touching == (step.centre == "corner"):
            found = Translation(down * times[1], right * times[1]).squares(image)
            shared = len(set(given) & set(found)) if step.centre == "apart" else 0
            centre = (_ROWS - top - bottom) // 2, (_COLUMNS - left - end) // 2
            on_edge = centre[0] in (0, _ROWS) or centre[1] in (0, _COLUMNS)
            ways.append((shared + 4 * on_edge, centre, given, found))
    _, centre, given, found = min(random.sample(ways, len(ways)), key=lambda way: way[0])
    shift = Translation(*centre)
    return Enlargement(step.asked, shift.squares(given), centre, factor, shift.squares(found))


def _factor(task: Enlargement) -> str:
    return _FACTORS.get(task.factor, str(task.factor))


def _prompt(task: Enlargement) -> Phrase:
    if task.asked == "centre":
        return Worksheet.phrase("find-centre")
    return Worksheet.phrase("draw", factor=_factor(task))


def _centre(grid: SquaredGrid, task: Enlargement, colour: str) -> list[Item]:
    place = free_square(task.centre, grid.rows, grid.columns, task.squares, task.image)
    return [
        *grid.ring(task.centre, colour),
        grid.corner_letter("C", task.centre, place, colour, 2.2),
    ]


def _rays(grid: SquaredGrid, task: Enlargement) -> Item:
    ends = [(grid.at(start), grid.at(end)) for start, end in task.rays()]
    return paths.lines(ends, grid.canvas.red, 0.2)


def _shapes(grid: SquaredGrid, task: Enlargement, hue: int) -> list[Item]:
    """Make the shape and its image. Where they overlap, the outlines of both stay in sight."""
    shape, image = grid.shape(task.squares, hue), grid.answer(task.image)
    (lower, lower_edge), upper = (image, shape) if task.factor > 1 else (shape, image)
    return [lower, *upper, lower_edge]


def _draw_boxes(canvas: Canvas, room: Box, label: Phrase, answers: Sequence[object]) -> None:
    """Draw a label over a box, or over two with an arrow from the shape's to the image's."""
    over, row = parts.above(room, 7.5)
    name = canvas.say(label)
    over = parts.above(over, min(over.height, 6))[1].inset(-1, 0)
    canvas.fit(name[:1].upper() + name[1:], over, canvas.type(10, "semibold"), "centre")
    boxes = row.split(2, 1, 4) if len(answers) == 2 else [row.inset(row.width / 4, 0)]
    for box, answer in zip(boxes, answers, strict=True):
        answer_box(canvas, box, answer)
    if len(boxes) == 2:
        x, y = row.centre
        parts.draw_arrow(canvas, (x - 1.4, y), (x + 1.3, y), 0.3)


def _draw_example(canvas: Canvas, box: Box) -> None:
    """Draw a domino doubled, which is smaller than any task."""
    image = Translation(3, 4).squares(parts.rectangle(4, 2))
    task = Enlargement("image", ((2, 2), (2, 3)), (1, 0), Fraction(2), image)
    grid, dark = SquaredGrid(canvas, box.inset(1.5), 6, 9), canvas.ink.dark
    canvas.put(grid.ruling(), *grid.dashed(task.image, dark), *grid.shape(task.squares, 2))
    canvas.put(paths.line(grid.at(task.centre), grid.at((3, 8)), dark, 0.3))
    canvas.put(*_centre(grid, task, dark))
    for name, (row, column) in (("A", (2, 4)), ("A′", (3, 8))):
        canvas.put(grid.dot((row, column), dark))
        canvas.put(grid.corner_letter(name, (row, column), (row - 1, column), dark))
