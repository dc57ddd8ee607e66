"""Draw a shape that has a given area or perimeter, or say why there is none."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import count
from math import isqrt
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.page.text.typesetter import leading
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import (
    Card,
    Cards,
    answer_lines,
    area_blank,
    blanks,
    perimeter_blank,
)
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.squared import caption
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.symmetry import symmetry

COLUMNS, ROWS = 7, 6
"""Every shape that is built fits a grid of this size."""
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
Condition = Literal["no-rectangle", "shortest-perimeter", "largest-area", "mirror", "half-turn"]
Reason = Literal["odd", "too-short", "too-long"]
_REASONS: tuple[Reason, ...] = ("odd", "too-short", "too-long")
_EXAMPLES = {1: ("XX", "X./XX"), 2: ("X.../XXXX", "XX./XXX"), 3: ("XXX", "XX/XX")}
"""The two shapes that each level's worked example speaks of."""
_TRYING_ROWS = 4


def shortest_perimeter(area: int) -> int:
    """Return the shortest perimeter of a shape of this area, which is 2⌈2√area⌉."""
    return 2 * (isqrt(4 * area - 1) + 1)


def longest_perimeter(area: int) -> int:
    """Return the longest one: the first square has 4 sides, and each other adds 2 at most."""
    return 2 * area + 2


def perimeters(area: int) -> range:
    """Return every perimeter that a shape of this area can have."""
    return range(shortest_perimeter(area), longest_perimeter(area) + 1, 2)


def largest_rectangle(perimeter: int) -> tuple[int, int]:
    """Return the width and height of the largest shape with this even perimeter."""
    return (perimeter + 2) // 4, perimeter // 4


def shape_with(random: Random, area: int, perimeter: int) -> Polyomino:
    """Build a shape with no hole: a tight block, and arms whose squares each add 2 sides."""
    block = next(n for n in count(1) if shortest_perimeter(n) + 2 * (area - n) == perimeter)
    width = isqrt(block - 1) + 1
    while True:
        squares = [(n // width, n % width) for n in range(block)]
        while len(squares) < area:
            squares.append(random.choice(_tips(squares)))
        if _fits(shape := Polyomino(squares)):
            return shape


def symmetric_shape(random: Random, area: int, mirror: bool) -> Polyomino:
    """Return a shape with just one line of symmetry, or else with a half turn and no such line."""
    while True:
        last = random.randrange(2)
        squares = {(0, 0), (0, last)}
        while len(squares) < area:
            row, column = random.choice(sorted(squares))
            down, right = random.choice(_STEPS)
            row, column = row + down, column + right
            squares |= {(row, column), (row if mirror else -row, last - column)}
        shape = Polyomino(squares)
        found = symmetry(shape)
        as_wanted = (len(found.mirrors), found.rotation) == ((1, 1) if mirror else (0, 2))
        if as_wanted and len(shape) == area and _fits(shape) and not shape.holes:
            return shape


def _tips(squares: list[Cell]) -> list[Cell]:
    """Return the empty squares that touch the shape along one side, and close no ring."""
    return [
        (row + down, column + right)
        for row, column in squares
        for down, right in _STEPS
        if not any(
            (row + ahead * down + aside * right, column + ahead * right + aside * down) in squares
            for ahead in (1, 2)
            for aside in (-1, 0, 1)
        )
    ]


def _fits(shape: Polyomino) -> bool:
    return shape.width <= COLUMNS and shape.height < ROWS


class DrawingTask(NamedTuple):
    """What a shape must have, and one `shape` that has it, or the `reason` why none can."""

    area: int | None
    perimeter: int | None
    shape: Polyomino | None
    condition: Condition | None = None
    reason: Reason | None = None

    def json(self) -> dict[str, object]:
        answer: dict[str, object] = {"shape": None, "reason": self.reason}
        if self.shape:
            shape = self.shape
            answer = {"shape": str(shape), "area": len(shape), "perimeter": shape.perimeter}
        asked = {"area": self.area, "perimeter": self.perimeter, "condition": self.condition}
        return {**asked, "answer": answer}


def _one_measure(random: Random, measure: str, before: DrawingTask | None) -> DrawingTask:
    """Ask for an area or a perimeter: a new one, or that of the task `before` and no rectangle."""
    again = before and not before.condition and getattr(before, measure)
    condition: Condition | None = "no-rectangle" if again else None
    if measure == "area":
        area = again or random.choice((6, 8, 9, 10, 12, 14))
        pairs = [(area, perimeter) for perimeter in perimeters(area)[:2]]
        return DrawingTask(area, None, _any_of(random, pairs, condition), condition)
    length = again or random.randrange(10, 22, 2)
    pairs = [(area, length) for area in range(5, 15) if length in perimeters(area)]
    return DrawingTask(None, length, _any_of(random, pairs, condition), condition)


def _any_of(random: Random, pairs: list[tuple[int, int]], condition: Condition | None) -> Polyomino:
    """Return a shape with one of these pairs of area and perimeter."""
    while True:
        shape = shape_with(random, *random.choice(pairs))
        if not condition or len(shape) < shape.width * shape.height:
            return shape


def _both_measures(random: Random, keep: str | None, before: DrawingTask | None) -> DrawingTask:
    """Ask for both. Where it can be, the measure to `keep` is that of the task `before`."""
    pairs = [(a, p) for a in range(7, 13 if keep else 10) for p in perimeters(a) if a != p]
    if before and keep:
        index = ("area", "perimeter").index(keep)
        pairs = [pair for pair in pairs if pair[index] == before[index]] or pairs
    area, perimeter = random.choice(pairs)
    return DrawingTask(area, perimeter, shape_with(random, area, perimeter))


def _extreme(random: Random, condition: Condition, before: DrawingTask | None) -> DrawingTask:
    """Ask for the shortest perimeter of an area, or the largest area inside a perimeter."""
    if condition == "shortest-perimeter":
        area = random.choice((13, 14, 15, 17, 19, 21, 22, 23))
        return DrawingTask(
            area, None, shape_with(random, area, shortest_perimeter(area)), condition
        )
    length = random.choice((14, 18, 20, 22))
    return DrawingTask(None, length, parts.rectangle(*largest_rectangle(length)), condition)


def _symmetric(random: Random, condition: Condition, before: DrawingTask | None) -> DrawingTask:
    shape = symmetric_shape(random, random.randrange(8, 13), condition == "mirror")
    return DrawingTask(len(shape), shape.perimeter, shape, condition)


def _to_explain(
    random: Random, reasons: Sequence[Reason], before: DrawingTask | None
) -> DrawingTask:
    return _impossible(random, random.choice((7, 8, 10, 11, 13, 15)), random.choice(reasons))


def _impossible(random: Random, area: int, reason: Reason) -> DrawingTask:
    """Make a task whose perimeter only just fails, and for this one reason."""
    possible = perimeters(area)
    odd = random.choice(possible[:-1]) + 1
    perimeter = {"odd": odd, "too-short": possible[0] - 2, "too-long": possible[-1] + 2}[reason]
    return DrawingTask(area, perimeter, None, reason=reason)


class Worksheet(Handout[DrawingTask]):
    """Level 1 gives one measure, level 2 both, and level 3 asks for limits and for reasons."""

    ages = (8, 14)
    curriculum = (statements.SAME_AREA,)
    usual_sizes: ClassVar = {1: 14, 2: 23, 3: 30}
    """The most squares that a shape in the key has."""
    wrong_answers: ClassVar = {
        1: ("swapped", "border", "corners", "rectangles"),
        2: ("rectangles", "fixed", "corners", "not-found"),
        3: ("thin", "mirror", "not-found"),
    }
    steps: ClassVar = {
        1: (
            *[(_one_measure, "area")] * 4,
            *[(_one_measure, "perimeter")] * 4,
            (_both_measures, None),
        ),
        2: (
            *((_both_measures, keep) for keep in (None, "area", "perimeter", "area")),
            *((_both_measures, keep) for keep in ("perimeter", "area", "perimeter", "area")),
            (_extreme, "shortest-perimeter"),
        ),
        3: (
            *((_extreme, "largest-area"), (_extreme, "shortest-perimeter")),
            *((_symmetric, "mirror"), (_symmetric, "half-turn")),
            *((_to_explain, _REASONS[:1]), (_to_explain, _REASONS[1:])),
        ),
    }
    """For each task, the function that makes it and that function's setting. No task has an area
    under 6 or a perimeter of 8, as examples do."""
    most_tasks = 15
    usual_cards: ClassVar = {
        1: Cards(3, 59, 0.15),
        2: Cards(3, 57, 0.15),
        3: Cards(3, 100, 0.12, 0.05),
    }
    large_cards: ClassVar = {
        **dict.fromkeys((1, 2), Cards(2, 70, shrink=0.05, grow=0.05)),
        3: Cards(2, 100, shrink=0.08, grow=0.3),
    }

    def wording(self) -> Wording:
        do = self.phrase(("do-1", "do-or-cross", "do-or-explain")[self.level - 1])
        return Wording(do, self.phrase("rule"), self.phrase("legend"))

    def task(self, random: Random, step: Any, earlier: Sequence[DrawingTask]) -> DrawingTask:
        make, setting = step
        task: DrawingTask = make(random, setting, earlier[-1] if earlier else None)
        # If all that follows from the task before has been asked, start anew.
        asked = self.likeness(task) in map(self.likeness, earlier)
        return make(random, setting, None) if asked else task

    def likeness(self, task: DrawingTask) -> Hashable:
        return task.area, task.perimeter, task.condition

    def tasks(self, random: Random) -> Sequence[DrawingTask]:
        """At level 2, one task in the second half gets a perimeter that its area cannot have."""
        tasks = list(super().tasks(random))
        if self.level == 2 and len(tasks) > 2:
            index = random.randrange(len(tasks) // 2, len(tasks) - 1)
            tasks[index] = _impossible(random, tasks[index].area or 0, random.choice(_REASONS))
        return tasks

    def draw_task(self, canvas: Canvas, room: Box, card: Card[DrawingTask]) -> None:
        task, index, _ = card
        room = self._draw_demands(canvas, room, task)
        rows = ROWS
        if self.level == 3 and task.reason:
            room, lines = parts.above(room, 0.62 * room.height)
            answer_lines(canvas, lines, max(2, int(lines.height / 7)), self._reason(task))
            rows = _TRYING_ROWS
        elif self.level == 3 and task.shape and not (task.area and task.perimeter):
            shape = task.shape
            found = perimeter_blank(shape.perimeter) if task.area else area_blank(len(shape))
            room = parts.above(blanks(canvas, room, [found]), 1.5)[0]
        squares = parts.rectangle(COLUMNS, max(rows, int(room.height / room.width * COLUMNS)))
        spot = parts.fitted(squares, room, 10)
        canvas.put(parts.grid(canvas, squares, spot))
        if task.shape:
            place = spot.inside(squares, task.shape)
            canvas.answer(parts.piece(canvas, task.shape.cells, place, index, bold=True))
        elif self.level == 2:
            canvas.answer(paths.cross(room.centre, 2.5 * spot.side, canvas.red, 1.2))

    def _draw_demands(self, canvas: Canvas, room: Box, task: DrawingTask) -> Box:
        """Say what the shape must have, in two lines or more. Return the room below."""
        lines = [self.phrase("area", n=task.area)] if task.area else []
        lines += [self.phrase("perimeter", n=task.perimeter)] if task.perimeter else []
        if task.condition or (task.reason and self.level == 3):
            lines.append(self.phrase(task.condition or "explain"))
        least = room.y + 2 * leading(canvas.type(10.5))
        for line in lines:
            room = caption(canvas, room, line, ())
        return parts.below(room, max(room.y, least) + 1)

    def _reason(self, task: DrawingTask) -> Phrase:
        """Why no shape has what the task asks for."""
        area, perimeter = task.area or 0, task.perimeter or 0
        width, height = largest_rectangle(perimeter)
        asked = {"area": area, "perimeter": perimeter}
        longest = {"further": area - 1, "longest": longest_perimeter(area)}
        largest = {"width": width, "height": height, "largest": width * height}
        return self.phrase(f"why-{task.reason}", **asked, **longest, **largest)

    def wording_alone(self, task: DrawingTask) -> Wording:
        """Give an impossible task's reason as the legend, unless its card has it already."""
        _, rule, legend = self.wording()
        if task.reason:
            legend = self._reason(task) if self.level == 2 else None
        return Wording(self.phrase("do-one"), rule, legend)

    def questions(self, tasks: Sequence[DrawingTask]) -> list[Question]:
        if self.level == 1:
            return [Question(self.phrase("ask-1"), self.phrase("in-general-1"), lines=1)]
        if self.level == 3:
            return []
        asked, reasons = self.phrase("ask-2"), self.phrase("reasons")
        return [Question(asked, self._reason(t), in_general=reasons) for t in tasks if t.reason]

    def example(self, tasks: Sequence[DrawingTask]) -> Example:
        return self.worded_example(f"example-{self.level}", partial(_draw_example, self.level), 2)

    def terms(self) -> list[terms.Term]:
        if self.level == 3:
            return [terms.AREA, terms.PERIMETER, terms.LINE_OF_SYMMETRY, terms.ORDER_OF_ROTATION]
        return [terms.AREA, terms.SQUARE_UNIT, terms.PERIMETER, terms.UNIT]

    def draw_small(self, canvas: Canvas, box: Box, task: DrawingTask, index: int) -> None:
        if task.shape:
            parts.put_shape(canvas, task.shape, box, index, 3.2)
        else:
            canvas.put(paths.cross(box.centre, min(3, box.height / 2), canvas.red, 0.6))

    def short_answer(self, task: DrawingTask) -> list[Phrase]:
        """Give the measures to check a pupil's own shape by, and any condition or reason."""
        area, perimeter = task.area, task.perimeter
        if task.shape and task.condition not in (None, "no-rectangle"):
            area, perimeter = len(task.shape), task.shape.perimeter
        if area and perimeter:
            asked = self.phrase("short-both", area=area, perimeter=perimeter)
        else:
            asked = Phrase(f"handout.short-{'area' if area else 'perimeter'}", n=area or perimeter)
        # The challenge of level 2 needs no more than its measures, and has little room.
        special = task.reason or (task.condition if self.level != 2 else None)
        return [asked, self.phrase(f"short-{special}")] if special else [asked]


def _draw_example(level: int, canvas: Canvas, box: Box) -> None:
    """Draw two shapes, each with the measure that the steps speak of."""
    shapes = [Polyomino(drawing) for drawing in _EXAMPLES[level]]
    between = 1.4
    across = sum(shape.width for shape in shapes) + between
    side = min(box.width / (across + 0.3), box.height / 3.4, 14)
    x = box.centre[0] - side * across / 2
    bottom = box.centre[1] + 0.65 * side
    type = canvas.type(min(14, 2 * side), "semibold")
    if level < 3:
        start, y = x + (shapes[0].width + 0.3) * side, bottom - side / 2
        parts.draw_arrow(canvas, (start, y), (start + 0.8 * side, y), 0.4)
    for shape in shapes:
        spot = parts.Spot(x, bottom - shape.height * side, side)
        measure = Phrase("handout.short-perimeter", n=shape.perimeter)
        if level == 3:
            measure = Phrase("handout.short-area", n=len(shape))
        canvas.put(parts.piece(canvas, shape.cells, spot, 0))
        canvas.put(canvas.centred(measure, x + shape.width * side / 2, bottom + 4, type))
        x += (shape.width + between) * side
