"""Draw a shape that has a given area or perimeter, or say why there is none."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from math import isqrt
from random import Random
from typing import ClassVar, Literal, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import PT, Box
from sc_print.page.text.typesetter import leading
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import (
    Block,
    Card,
    Cards,
    area_blank,
    blanks,
    perimeter_blank,
)
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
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
_WIDE_COLUMNS, _TRYING_ROWS = 11, 4
_EXPLAINING_LINES, _WRITING_LINE = 4, 7.5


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


def _one_measure(random: Random) -> list[DrawingTask]:
    """Ask for three areas and three perimeters. The last of each must not be a rectangle."""
    conditions: tuple[Condition | None, ...] = (None, None, "no-rectangle")
    tasks = []
    last = random.choice((8, 9, 10, 12, 14))
    areas = sorted(random.sample([area for area in range(6, 14) if area != last], 2))
    for area, condition in zip([*areas, last], conditions, strict=True):
        pairs = [(area, perimeter) for perimeter in perimeters(area)[:2]]
        tasks.append(DrawingTask(area, None, _any_of(random, pairs, condition), condition))
    lengths = sorted(random.sample(range(10, 20, 2), 3))
    for length, condition in zip(lengths, conditions, strict=True):
        pairs = [(area, length) for area in range(5, 15) if length in perimeters(area)]
        tasks.append(DrawingTask(None, length, _any_of(random, pairs, condition), condition))
    return tasks


def _any_of(random: Random, pairs: list[tuple[int, int]], condition: Condition | None) -> Polyomino:
    """Return a shape with one of these pairs of area and perimeter."""
    while True:
        shape = shape_with(random, *random.choice(pairs))
        if not condition or len(shape) < shape.width * shape.height:
            return shape


def _both_measures(random: Random) -> list[DrawingTask]:
    """Make tasks: two share an area, two a perimeter, and one, not the first, is impossible."""
    while True:
        first, *others = random.sample(range(6, 13), 5)
        shared = random.choice(perimeters(others[0]))
        pairs = [(first, length) for length in random.sample(perimeters(first), 2)]
        pairs += [(others[0], shared), (others[1], shared)]
        pairs.append((others[2], random.choice(perimeters(others[2]))))
        if all(area != length and length in perimeters(area) for area, length in pairs):
            break
    tasks = [DrawingTask(*pair, shape_with(random, *pair)) for pair in pairs]
    random.shuffle(tasks)
    reason = random.choice(_REASONS)
    area = others[3] if reason != "too-short" else random.choice((7, 8, 11))
    tasks.insert(random.randint(1, len(tasks)), _impossible(random, area, reason))
    return tasks


def _limits(random: Random) -> list[DrawingTask]:
    """Ask for an extreme, a symmetric shape, and two that are impossible for different reasons."""
    if random.randrange(2):
        area = random.choice((13, 14, 15, 17, 19, 21, 22, 23))
        shape = shape_with(random, area, shortest_perimeter(area))
        extreme = DrawingTask(area, None, shape, "shortest-perimeter")
    else:
        length = random.choice((14, 18, 20, 22))
        shape = parts.rectangle(*largest_rectangle(length))
        extreme = DrawingTask(None, length, shape, "largest-area")
    mirror = bool(random.randrange(2))
    shape = symmetric_shape(random, random.randrange(8, 13), mirror)
    symmetric = DrawingTask(len(shape), shape.perimeter, shape, "mirror" if mirror else "half-turn")
    cases = zip(random.sample((7, 8, 10, 11, 13, 15), 2), random.sample(_REASONS, 2), strict=True)
    return [extreme, symmetric, *(_impossible(random, area, reason) for area, reason in cases)]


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
    usual_sizes: ClassVar = {1: 14, 2: 12, 3: 30}
    """The most squares that a shape in the key has."""
    wrong_answers: ClassVar = {
        1: ("swapped", "border", "corners", "rectangles"),
        2: ("rectangles", "fixed", "corners", "not-found"),
        3: ("thin", "mirror", "not-found"),
    }

    def wording(self) -> Wording:
        return Wording(self.phrase(f"do-{self.level}"), self.phrase("rule"), self.phrase("legend"))

    def tasks(self, random: Random) -> list[DrawingTask]:
        """Return tasks of which none has an area under 6 or a perimeter of 8, as examples do."""
        return {1: _one_measure, 2: _both_measures, 3: _limits}[self.level](random)

    def cards(self, large_print: bool) -> Cards:
        if self.level == 3:
            return Cards(1, 98, shrink=0.12, grow=0.3) if large_print else Cards(2, 92, shrink=0.12)
        # In large print a row has a page to itself, so that the question is not left alone.
        return Cards(2, 73, shrink=0, grow=0) if large_print else Cards(3, 60, 0.05, 0.12)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[DrawingTask]) -> None:
        task, index, _ = card
        room = self._draw_demands(canvas, room, task)
        columns, rows = COLUMNS, ROWS
        if self.level == 3:
            room = self._draw_answer_room(canvas, room, task)
            columns = _WIDE_COLUMNS
            least = rows if task.shape else _TRYING_ROWS
            rows = max(least, int(room.height / room.width * columns))
        squares = parts.rectangle(columns, rows)
        spot = parts.fitted(squares, room, 10)
        if self.level == 3:
            spot = spot._replace(y=room.y)
        canvas.put(parts.grid(canvas, squares, spot))
        if task.shape:
            place = spot.inside(squares, task.shape)
            canvas.answer(parts.piece(canvas, task.shape.cells, place, index, bold=True))
        elif self.level == 2:
            canvas.answer(paths.cross(room.centre, 2.5 * spot.side, canvas.red, 1.2))

    def _draw_demands(self, canvas: Canvas, room: Box, task: DrawingTask) -> Box:
        """Say what the shape must have, on as many lines in each card. Return the room below."""
        lines = [self.phrase("area", n=task.area)] if task.area else []
        lines += [self.phrase("perimeter", n=task.perimeter)] if task.perimeter else []
        if task.condition or (task.reason and self.level == 3):
            lines.append(self.phrase(task.condition or "explain"))
        type = canvas.type(11.5, "semibold")
        x, y, step = room.x + 4.5, room.y - 0.8, leading(type)
        for line in lines:
            # Large type cannot shrink to fit, so it takes more lines.
            height = canvas.height(line, room.right - x, type) if canvas.large_print else step
            canvas.fit(line, Box(x, y, room.right - x, height + 0.01), type)
            y += height
        return parts.below(room, max(y, room.y - 0.8 + (3 if self.level == 3 else 2) * step) + 2)

    def _draw_answer_room(self, canvas: Canvas, room: Box, task: DrawingTask) -> Box:
        """Draw a box for the extreme, or lines for the reason. Return the room for the grid."""
        if shape := task.shape:
            if task.area and task.perimeter:
                return room
            found = perimeter_blank(shape.perimeter) if task.area else area_blank(len(shape))
            return parts.above(blanks(canvas, room, [found]), 1.5)[0]
        rest, lines = parts.above(room, _EXPLAINING_LINES * _WRITING_LINE + 1)
        pen = canvas.press.type(10.5, "semibold", canvas.red)
        written = canvas.press.setter.wrap(canvas.say(self._reason(task)), lines.width, pen)
        step = _WRITING_LINE * min(1, _EXPLAINING_LINES / len(written))
        parts.writing_lines(canvas, lines, _EXPLAINING_LINES, _WRITING_LINE)
        for number, text in enumerate(written, 1):
            y = lines.y + number * step - 0.35 * pen.size * PT
            canvas.answer(canvas.press.text(text, lines.x, y, pen))
        return rest

    def _reason(self, task: DrawingTask) -> Phrase:
        """Why no shape has what the task asks for."""
        area, perimeter = task.area or 0, task.perimeter or 0
        width, height = largest_rectangle(perimeter)
        asked = {"area": area, "perimeter": perimeter}
        longest = {"further": area - 1, "longest": longest_perimeter(area)}
        largest = {"width": width, "height": height, "largest": width * height}
        return self.phrase(f"why-{task.reason}", **asked, **longest, **largest)

    def slide_wording(self, task: DrawingTask) -> Wording:
        """Give an impossible task's reason as the legend, unless its card has it already."""
        do, rule, legend = self.wording()
        if task.reason:
            legend = self._reason(task) if self.level == 2 else None
        return Wording(do, rule, legend)

    def questions(self, tasks: Sequence[DrawingTask]) -> list[Question]:
        if self.level == 1:
            return [Question(self.phrase("ask-1"), self.phrase("in-general-1"), lines=1)]
        reasons = self.phrase("reasons")
        if self.level == 3:
            return [Question(self.phrase("ask-3"), reasons)]
        [impossible] = [task for task in tasks if task.reason]
        return [Question(self.phrase("ask-2"), self._reason(impossible), in_general=reasons)]

    def blocks(self, canvas: Canvas, tasks: Sequence[DrawingTask]) -> list[Block]:
        blocks = super().blocks(canvas, tasks)
        # At level 3 the question is for the class key alone, as the cards ask it.
        return blocks[:-1] if self.level == 3 else blocks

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
        if task.shape and self.level == 3:
            area, perimeter = len(task.shape), task.shape.perimeter
        if area and perimeter:
            asked = self.phrase("short-both", area=area, perimeter=perimeter)
        else:
            asked = Phrase(f"handout.short-{'area' if area else 'perimeter'}", n=area or perimeter)
        special = task.reason or task.condition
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
