"""Count area and perimeter, and look for a pattern."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations, pairwise
from math import floor
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.model import PT, Box
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Blank, Cards, blanks
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Term, Wording
from sc_print.prints.worksheets.picking import (
    add_least_used,
    first_unused,
    from_deck,
    shapes_within,
    shuffled_and_turned,
)
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.outline import outline

_COLUMNS, _ROWS = 5, 4
_HOLE_NEEDS = 8
"""The fewest squares that can close round a hole, corners included."""
_PLAN = (
    (0, "longest"),
    (0, "shortest"),
    (0, "hole"),
    (1, "longest"),
    (1, "shorter"),
    (2, "longest"),
    (2, "hole"),
    (3, "shorter"),
    (4, "longest"),
)
"""For each task, how much smaller than the size its shape is, and what its perimeter is like."""
_EXAMPLES = (
    "XXX/XX.",
    "XXX/XXX/X..",
    "XXX/XXX/XX.",
    "XXXX/XX..",
    "XXXX/XXXX/XXX.",
    "XXXX/XXXX/XX..",
)
_SMALLEST_SIZE = 4
"""With this many squares at most there are just nine shapes, and a sheet has them all."""


class CountingTask(NamedTuple):
    """A shape, and its area and perimeter."""

    shape: Polyomino
    area: int
    perimeter: int

    def json(self) -> dict[str, object]:
        answer = {"area": self.area, "perimeter": self.perimeter}
        return {"shape": str(self.shape), "answer": answer}


class Worksheet(Handout[CountingTask]):
    """Each level asks for a harder pattern. Level 3 has holes, if its size allows one."""

    ages = (8, 12)
    curriculum = (statements.COUNT, statements.PERIMETER.only(partly=True), statements.SAME_AREA)
    sizes = range(_SMALLEST_SIZE, 11)
    usual_sizes: ClassVar = {1: 6, 2: 8, 3: 10}
    own_options = (HandoutOptions.deck,)

    def wording(self) -> Wording:
        holes = self.level == 3 and self.size >= _HOLE_NEEDS
        if self.deck_shapes:
            holes = any(shape.holes for shape in self.deck_shapes)
        rule = self.phrase("rule-holes" if holes else "rule")
        return Wording(self.phrase("do"), rule, self.phrase("legend"))

    def unusable(self, shape: Polyomino) -> Phrase | None:
        return self.phrase("open-hole") if shape.holes and not _closed_hole(shape) else None

    def tasks(self, random: Random) -> list[CountingTask]:
        if self.deck_shapes:
            shown = from_deck(random, self.deck_shapes, len(_PLAN), _ROWS)
        else:
            shown = shuffled_and_turned(random, self._planned_shapes(random), _ROWS)
        return [CountingTask(shape, len(shape), shape.perimeter) for shape in shown]

    def _planned_shapes(self, random: Random) -> list[Polyomino]:
        if self.size == _SMALLEST_SIZE:
            shapes = [
                shape for area in range(1, _SMALLEST_SIZE + 1) for shape in _pool(area, "any")
            ]
        else:
            shapes = []
            for less, sort in _PLAN:
                no_hole = sort == "hole" and (self.level < 3 or self.size - less < _HOLE_NEEDS)
                add_least_used(random, _pool(self.size - less, "any" if no_hole else sort), shapes)
        return shapes

    def cards(self, large_print: bool) -> Cards:
        return Cards(1, 45, shrink=0.05, grow=0.1) if large_print else Cards(3, 58)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[CountingTask], index: int
    ) -> None:
        task = tasks[index]
        area = Blank(Phrase("handout.area"), task.area, Phrase("handout.square-units"))
        perimeter = Blank(Phrase("handout.perimeter"), task.perimeter, Phrase("handout.units"))
        if canvas.large_print:
            picture, boxes = parts.beside(room, room.width / 2)
            blanks(canvas, boxes.inset(0, boxes.height / 5), [area, perimeter])
        else:
            picture = blanks(canvas, room, [area, perimeter])
        side = parts.common_side((task.shape for task in tasks), picture.inset(3, 1.8), 10)
        parts.put_shape(canvas, task.shape, picture, index, side)

    def questions(self, tasks: Sequence[CountingTask]) -> list[Question]:
        answer = in_general = self.phrase(f"in-general-{self.level}")
        pairs = combinations(enumerate(tasks, 1), 2)
        for (first, one), (second, other) in pairs if self.level < 3 else ():
            if one.area == other.area and one.perimeter != other.perimeter:
                values = {"area": one.area, "one": one.perimeter, "other": other.perimeter}
                answer = self.phrase(f"pattern-{self.level}", first=first, second=second, **values)
                break
        return [Question(self.phrase(f"ask-{self.level}"), answer, in_general=in_general)]

    def example(self, tasks: Sequence[CountingTask]) -> Example:
        shape = first_unused(_EXAMPLES, (task.shape for task in tasks))
        values = {"area": len(shape), "perimeter": shape.perimeter}
        return self.worded_example("example", partial(_draw_counting, shape), 2, **values)

    def terms(self) -> list[Term]:
        return [terms.AREA, terms.SQUARE_UNIT, terms.PERIMETER, terms.UNIT]

    def draw_small(self, canvas: Canvas, box: Box, task: CountingTask, index: int) -> None:
        parts.put_shape(canvas, task.shape, box, index, 3.2)

    def short_answer(self, task: CountingTask) -> list[Phrase]:
        return [
            Phrase("handout.short-area", n=task.area),
            Phrase("handout.short-perimeter", n=task.perimeter),
        ]

    def mistakes(self) -> Sequence[str]:
        return ["swapped", "border", "odd"]


def _draw_counting(shape: Polyomino, canvas: Canvas, box: Box) -> None:
    """The shape twice: with its squares counted, and with the sides round it counted."""
    side = min(box.width / (2 * shape.width + 2), box.height / (shape.height + 1.4))
    left, right = parts.beside(box, (shape.width + 0.4) / (2 * shape.width + 2) * box.width)
    spot = parts.put_shape(canvas, shape, left, 0, side)
    type = canvas.type(0.42 * side / PT, "black")
    for number, square in enumerate(shape, 1):
        canvas.put(canvas.centred(str(number), *spot.middle(square), type))
    spot = parts.put_shape(canvas, shape, right, 0, side)
    for number, (x, y) in enumerate(_beside_each_side(shape), 1):
        canvas.put(canvas.centred(str(number), spot.x + x * side, spot.y + y * side, type))
    canvas.put(paths.circle((spot.x, spot.y), 0.13 * side, canvas.ink.dark))


def _beside_each_side(shape: Polyomino) -> Iterator[paths.Point]:
    """A point just outside each side of a square on the edge, clockwise from the top left."""
    [corners] = outline(shape)
    first = corners.index((0, 0))
    corners = corners[first:] + corners[: first + 1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = abs(to_x - x) + abs(to_y - y)
        dx, dy = (to_x - x) // length, (to_y - y) // length
        for step in range(length):
            # In an inner corner two numbers would touch, so each moves away from it.
            before, after = (
                (floor(y + dy * at - dx / 2), floor(x + dx * at + dy / 2)) in shape
                for at in (step - 0.5, step + 1.5)
            )
            along = step + 0.5 + 0.25 * (before - after)
            yield x + dx * along + 0.33 * dy, y + dy * along - 0.33 * dx


def _closed_hole(shape: Polyomino) -> bool:
    """Whether a hole looks like one: with a corner missing, the rounded outline leaves a slit."""
    return bool(shape.holes) and len(outline(shape)) > 1


@cache
def _pool(area: int, sort: str) -> list[Polyomino]:
    if sort == "hole":
        return [shape for shape in shapes_within(area, _COLUMNS, _ROWS) if _closed_hole(shape)]
    if sort == "any":
        return [shape for shape in shapes_within(area, _COLUMNS, _ROWS) if not shape.holes]
    perimeters = {shape: shape.perimeter for shape in _pool(area, "any")}
    lengths = sorted(set(perimeters.values()))
    wanted = {"longest": lengths[-1:], "shortest": lengths[:1], "shorter": lengths[:-1] or lengths}
    return [shape for shape, length in perimeters.items() if length in wanted[sort]]
