"""A sample of the least that a kind of worksheet needs: count the squares of each shape."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Blank, Card, Cards, blanks
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example
from sc_print.prints.worksheets.picking import shapes_within
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino


class Worksheet(Handout[Polyomino]):
    ages = (5, 7)
    curriculum = (statements.Statement("tally", ("S.1", "S.1", "")), statements.COUNT)
    sizes = range(5, 8)
    usual_sizes: ClassVar = {1: 5, 2: 6, 3: 7}
    steps = (2, 2, 1, 1, 0, 0)
    usual_cards = large_cards = Cards(3, 66)
    word_bank = (terms.CONGRUENT, terms.REFLECTION, terms.ROTATION)
    wrong_answers = ("twice", "missed")

    def task(self, random: Random, step: int, earlier: Sequence[Polyomino]) -> Polyomino:
        return random.choice(shapes_within(self.size - step, 4, 4))

    def task_json(self, shape: Polyomino) -> dict[str, object]:
        return {"shape": str(shape), "answer": {"squares": len(shape)}}

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Polyomino]) -> None:
        picture = blanks(canvas, room, [Blank(self.phrase("squares"), len(card.task))])
        parts.put_shape(canvas, card.task, picture, card.place, 9)

    def example(self, tasks: Sequence[Polyomino]) -> Example:
        def picture(canvas: Canvas, box: Box) -> None:
            parts.put_shape(canvas, Polyomino("XX"), box, 0, 9)

        return self.worded_example("example", picture, 1)

    def draw_small(self, canvas: Canvas, box: Box, task: Polyomino, index: int) -> None:
        parts.put_shape(canvas, task, box, index, 2.4)

    def short_answer(self, task: Polyomino) -> list[str]:
        return [str(len(task))]
