"""A sample of the least that a kind of worksheet needs: count the squares of each shape."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Blank, Cards, blanks
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Term
from sc_print.prints.worksheets.picking import shapes_within
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino


class CountingTask(NamedTuple):
    shape: Polyomino

    def json(self) -> dict[str, object]:
        return {"shape": str(self.shape), "answer": {"squares": len(self.shape)}}


class Worksheet(Handout[CountingTask]):
    ages = (5, 7)
    curriculum = (statements.Statement("tally", ("S.1", "", "")), statements.COUNT)
    sizes = range(5, 8)
    usual_sizes: ClassVar = {1: 5, 2: 6, 3: 7}

    def tasks(self, random: Random) -> list[CountingTask]:
        sizes = [self.size, self.size - 1, self.size - 2] * 2
        return [CountingTask(random.choice(shapes_within(size, 4, 4))) for size in sizes]

    def cards(self, large_print: bool) -> Cards:
        return Cards(3, 66)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[CountingTask], index: int
    ) -> None:
        shape = tasks[index].shape
        picture = blanks(canvas, room, [Blank(self.phrase("squares"), len(shape))])
        parts.put_shape(canvas, shape, picture, index, 9)

    def example(self, tasks: Sequence[CountingTask]) -> Example:
        def picture(canvas: Canvas, box: Box) -> None:
            parts.put_shape(canvas, Polyomino("XX"), box, 0, 9)

        return self.worded_example("example", picture, 1)

    def terms(self) -> list[Term]:
        return [terms.CONGRUENT, terms.REFLECTION, terms.ROTATION]

    def draw_small(self, canvas: Canvas, box: Box, task: CountingTask, index: int) -> None:
        parts.put_shape(canvas, task.shape, box, index, 2.4)

    def short_answer(self, task: CountingTask) -> list[str]:
        return [str(len(task.shape))]

    def mistakes(self) -> Sequence[str]:
        return ["twice", "missed"]
