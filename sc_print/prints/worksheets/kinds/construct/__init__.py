"""Draw a shape that has a given area or perimeter, or say why there is none."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import PT, Box
from sc_print.page.text.typesetter import leading
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.answer_boxes import Blank, blanks
from sc_print.prints.worksheets.blocks import Block, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import (
    Example,
    Mistake,
    Question,
    SlideWording,
    Term,
    Wording,
)
from sc_print.prints.worksheets.kinds.construct import building
from sc_print.prints.worksheets.kinds.construct.tasks import DrawingTask, sheet
from sc_print.prints.worksheets.statements import Serves
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino

_EXAMPLES = {1: ("XX", "X./XX"), 2: ("X.../XXXX", "XX./XXX"), 3: ("XXX", "XX/XX")}
"""The two shapes that each level's worked example speaks of."""
_WIDE_COLUMNS, _TRYING_ROWS = 11, 4
_EXPLAINING_LINES, _WRITING_LINE = 4, 7.5


class Worksheet(Handout[DrawingTask]):
    """Level 1 gives one measure, level 2 both, and level 3 asks for limits and for reasons."""

    ages = (8, 14)
    curriculum = (Serves(statements.SAME_AREA),)
    sizes = range(0)
    usual_sizes: ClassVar = {1: 14, 2: 12, 3: 30}
    """The most squares that a shape in the key has."""

    def wording(self) -> Wording:
        return Wording(self.phrase(f"do-{self.level}"), self.phrase("rule"), self.phrase("legend"))

    def tasks(self, random: Random) -> list[DrawingTask]:
        return sheet(random, self.level)

    def cards(self, large_print: bool) -> Cards:
        if self.level == 3:
            return Cards(1, 98, shrink=0.12, grow=0.3) if large_print else Cards(2, 92, shrink=0.12)
        # In large print a row has a page to itself, so that the question is not left alone.
        return Cards(2, 73, shrink=0, grow=0) if large_print else Cards(3, 60, 0.05, 0.12)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[DrawingTask], index: int
    ) -> None:
        task = tasks[index]
        room = self._draw_demands(canvas, room, task)
        columns, rows = building.COLUMNS, building.ROWS
        if self.level == 3:
            room = self._draw_answer_room(canvas, room, task)
            columns = _WIDE_COLUMNS
            least = rows if task.shape else _TRYING_ROWS
            rows = max(least, int(room.height / room.width * columns))
        squares = parts.rectangle(columns, rows)
        spot = parts.centred(squares, parts.common_side([squares], room, 10), room)
        if self.level == 3:
            spot = spot._replace(y=room.y)
        canvas.put(parts.grid(canvas, squares, spot))
        if task.shape:
            x = spot.x + (columns - task.shape.width) // 2 * spot.side
            y = spot.y + (rows - task.shape.height) // 2 * spot.side
            shape = parts.piece(canvas, task.shape.cells, parts.Spot(x, y, spot.side), index, True)
            canvas.answer(shape)
        elif self.level == 2:
            canvas.answer(parts.cross(room.centre, 2.5 * spot.side, canvas.red, 1.2))

    def _draw_demands(self, canvas: Canvas, room: Box, task: DrawingTask) -> Box:
        """Say what the shape must have, on as many lines in each card. Gives the room below."""
        lines = [self.phrase("area", n=task.area)] if task.area else []
        lines += [self.phrase("perimeter", n=task.perimeter)] if task.perimeter else []
        if task.condition or (task.reason and self.level == 3):
            lines.append(self.phrase(task.condition or "explain"))
        type = canvas.type(11.5, "semibold")
        x, y, step = room.x + 4.5, room.y - 0.8, leading(type)
        for line in lines:
            # Large type cannot shrink to fit, so it takes more lines.
            height = canvas.height(line, room.right - x, type) if canvas.large_print else step
            canvas.put(*canvas.label(line, Box(x, y, room.right - x, height + 0.01), type))
            y += height
        top = max(y, room.y - 0.8 + (3 if self.level == 3 else 2) * step) + 2
        return Box(room.x, top, room.width, room.bottom - top)

    def _draw_answer_room(self, canvas: Canvas, room: Box, task: DrawingTask) -> Box:
        """Draw a box for the extreme, or lines for the reason. Gives the room for the grid."""
        if task.shape:
            if not task.area:
                found = Blank(
                    Phrase("handout.area"), len(task.shape), Phrase("handout.square-units")
                )
            elif not task.perimeter:
                length = task.shape.perimeter
                found = Blank(Phrase("handout.perimeter"), length, Phrase("handout.units"))
            else:
                return room
            return parts.above(blanks(canvas, room, [found]), 1.5)[0]
        rest, lines = parts.above(room, _EXPLAINING_LINES * _WRITING_LINE + 1)
        pen = canvas.press.type(10.5, "semibold", canvas.red)
        written = canvas.press.setter.wrap(canvas.say(self._reason(task)), lines.width, pen)
        step = _WRITING_LINE * min(1, _EXPLAINING_LINES / len(written))
        for number in range(1, _EXPLAINING_LINES + 1):
            y = lines.y + number * _WRITING_LINE
            canvas.put(paths.line((lines.x, y), (lines.right, y), canvas.ink.faint, 0.25))
        for number, text in enumerate(written, 1):
            y = lines.y + number * step - 0.35 * pen.size * PT
            canvas.answer(canvas.press.text(text, lines.x, y, pen))
        return rest

    def _reason(self, task: DrawingTask) -> Phrase:
        """Why no shape has what the task asks for."""
        area, perimeter = task.area or 0, task.perimeter or 0
        width, height = building.largest_rectangle(perimeter)
        return self.phrase(
            f"why-{task.reason}",
            area=area,
            perimeter=perimeter,
            further=area - 1,
            longest=building.longest_perimeter(area),
            width=width,
            height=height,
            largest=width * height,
        )

    def slide_wording(self, task: DrawingTask) -> SlideWording:
        """An impossible task has its reason, unless its card has that already."""
        do, rule, legend = self.wording()
        if task.reason:
            legend = self._reason(task) if self.level == 2 else None
        return SlideWording(do, rule, legend)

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

    def terms(self) -> list[Term]:
        if self.level == 3:
            return [terms.AREA, terms.PERIMETER, terms.LINE_OF_SYMMETRY, terms.ORDER_OF_ROTATION]
        return [terms.AREA, terms.SQUARE_UNIT, terms.PERIMETER, terms.UNIT]

    def draw_small(self, canvas: Canvas, box: Box, task: DrawingTask, index: int) -> None:
        if task.shape:
            parts.put_shape(canvas, task.shape, box, index, 3.2)
        else:
            canvas.put(parts.cross(box.centre, min(3, box.height / 2), canvas.red))

    def short_answer(self, task: DrawingTask) -> list[Phrase]:
        """What was asked, by which to check the pupil's own shape, and what is special."""
        area, perimeter = task.area, task.perimeter
        if task.shape and self.level == 3:
            area, perimeter = len(task.shape), task.shape.perimeter
        if area and perimeter:
            asked = self.phrase("short-both", area=area, perimeter=perimeter)
        else:
            asked = Phrase(f"handout.short-{'area' if area else 'perimeter'}", n=area or perimeter)
        special = task.reason or task.condition
        return [asked, self.phrase(f"short-{special}")] if special else [asked]

    def mistakes(self) -> list[Mistake]:
        names = {
            1: ("swapped", "border", "corners", "rectangles"),
            2: ("rectangles", "fixed", "corners", "not-found"),
            3: ("thin", "mirror", "not-found"),
        }
        return self.named_mistakes(*names[self.level])


def _draw_example(level: int, canvas: Canvas, box: Box) -> None:
    """Two shapes, each with the measure that the steps speak of."""
    shapes = [Polyomino(drawing) for drawing in _EXAMPLES[level]]
    between = 1.4
    side = min(
        box.width / (sum(shape.width for shape in shapes) + between + 0.3), box.height / 3.4, 14
    )
    x = box.centre[0] - side * (sum(shape.width for shape in shapes) + between) / 2
    bottom = box.centre[1] + 0.65 * side
    type = canvas.type(min(14, 2 * side), "semibold")
    if level < 3:
        start, y = x + (shapes[0].width + 0.3) * side, bottom - side / 2
        canvas.put(*parts.arrow((start, y), (start + 0.8 * side, y), canvas.ink.dark, 0.4))
    for shape in shapes:
        spot = parts.Spot(x, bottom - shape.height * side, side)
        measure = Phrase("handout.short-perimeter", n=shape.perimeter)
        if level == 3:
            measure = Phrase("handout.short-area", n=len(shape))
        canvas.put(parts.piece(canvas, shape.cells, spot, 0))
        canvas.put(canvas.centred(measure, x + shape.width * side / 2, bottom + 4, type))
        x += (shape.width + between) * side
