"""Draw every shape of N squares."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from sc_print.page import paths
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import GAP, Block, Card, Cards, question_block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Move, Polyomino
from sc_print.shapes.enumeration import polyominoes

_GRIDS = {3: 8, 4: 12, 5: 20, 6: 44, 7: 124}
"""For each size, the number of grids: always more than are needed."""
_GROWN = {2: ("X", ("XX", "X/X")), 3: ("XX", ("XXX", "XX/X.", "XX/.X"))}
"""For the worked example of a size: the smaller shape, and some that it grows into. The last
of those repeats the one before it."""
_SAMPLE = {True: Polyomino("XXX/XX."), False: Polyomino("XXX/X..")}
"""The shape that shows the rules, by whether the size is 4. It is never one of the answers."""


AllShapes = tuple[Polyomino, ...]


class Worksheet(Handout[AllShapes]):
    """Level 1 has the rules in pictures, and level 3 asks for an argument."""

    ages = (7, 12)
    curriculum = (statements.PUZZLES,)
    sizes = range(min(_GRIDS), max(_GRIDS) + 1)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 6}
    has_versions = False
    class_key_height = 140
    usual_cards = Cards(1, 90)
    wrong_answers = ("many", "few", "corner")

    def wording(self) -> Wording:
        return Wording(self.phrase("do", n=self.size), self.phrase("rule"), self.phrase("legend"))

    def tasks(self, random: Random) -> list[AllShapes]:
        return [tuple(polyominoes(self.size))]

    def task_json(self, shapes: AllShapes) -> dict[str, object]:
        answer = {"count": len(shapes), "shapes": [str(shape) for shape in shapes]}
        return {"size": self.size, "answer": answer}

    def questions(self, tasks: Sequence[AllShapes]) -> list[Question]:
        count = Question(self.phrase("count"), self.phrase("found", n=len(tasks[0])), 1)
        why = Question(self.phrase("why"), self.phrase("because"))
        return [count, why] if self.level == 3 else [count]

    def blocks(self, canvas: Canvas, tasks: Sequence[AllShapes]) -> list[Block]:
        columns = 3 if canvas.large_print else 4
        grid = parts.rectangle(max(4, self.size), 4)
        height = canvas.paper.box.split(columns, 1, GAP)[0].width / grid.width * grid.height
        rows = [
            Block(partial(_draw_grids, grid, tasks[0], first, columns), height, height / 5)
            for first in range(0, _GRIDS[self.size], columns)
        ]
        asked = [question_block(canvas, question) for question in self.questions(tasks)]
        return [*self._rules(canvas.large_print), *rows, *asked]

    def _rules(self, large_print: bool) -> list[Block]:
        def side_by_side(canvas: Canvas, strip: Box) -> None:
            left, right = strip.split(2, 1, GAP)
            self._draw_joins(canvas, left)
            self._draw_moves(canvas, right)

        if self.level > 1:
            return []
        if large_print:
            return [Block(self._draw_joins, 20), Block(self._draw_moves, 25)]
        return [Block(side_by_side, 25)]

    def _draw_joins(self, canvas: Canvas, box: Box) -> None:
        pictures, caption = parts.above(box, 7)
        canvas.fit(self.phrase("join"), caption, canvas.type(11), "centre")
        halves = pictures.inset(pictures.width / 2 - 30, 0).split(2)
        marks = ((parts.tick, 0.8), (paths.cross, 0.6))
        for half, drawing, (mark, width) in zip(halves, ("XX", "X./.X"), marks, strict=True):
            room, verdict = parts.beside(half, 18)
            parts.put_shape(canvas, Polyomino(drawing), room, 0, 5.5)
            canvas.put(mark((verdict.x + 2, verdict.centre[1]), 2, canvas.ink.dark, width))

    def _draw_moves(self, canvas: Canvas, box: Box) -> None:
        pictures, caption = parts.above(box, 7)
        canvas.fit(self.phrase("same"), caption, canvas.type(11), "centre")
        thirds = pictures.inset(pictures.width / 2 - 39, 0).split(3)
        for third, move in zip(thirds, (Move(), Move(turns=1), Move(True)), strict=True):
            parts.put_shape(canvas, _SAMPLE[self.size == 4].moved(move), third, 1, 5.5)
        for third in thirds[1:]:
            canvas.put(canvas.centred("=", third.x, third.centre[1], canvas.type(18, "semibold")))

    def draw_task(self, canvas: Canvas, room: Box, card: Card[AllShapes]) -> None:
        canvas.answer(*_all_shapes(canvas, room.inset(4), card.task))

    def example(self, tasks: Sequence[AllShapes]) -> Example:
        size = 2 if self.size == 3 else 3
        return self.worded_example(f"example-{size}", partial(_draw_growing, size), 3)

    def terms(self) -> list[terms.Term]:
        return [terms.congruent(self.level), terms.ROTATION, terms.REFLECTION]

    def draw_small(self, canvas: Canvas, box: Box, task: AllShapes, index: int) -> None:
        canvas.put(*_all_shapes(canvas, box, task))


def _draw_grids(
    grid: Polyomino, shapes: Sequence[Polyomino], first: int, columns: int, canvas: Canvas, row: Box
) -> None:
    """Draw a row of empty grids. The key has the shapes from the `first` on in them."""
    for number, box in enumerate(row.split(columns, 1, GAP), first):
        spot = parts.fitted(grid, box)
        canvas.put(parts.grid(canvas, grid, spot))
        for shape in shapes[number : number + 1]:
            canvas.answer(parts.piece(canvas, shape.cells, spot.inside(grid, shape), number, True))


def _all_shapes(canvas: Canvas, box: Box, shapes: AllShapes) -> list[Item]:
    spots = enumerate(parts.in_rows(shapes, box, 9))
    return [parts.piece(canvas, shapes[n].cells, spot, n, bold=True) for n, spot in spots]


def _draw_growing(size: int, canvas: Canvas, box: Box) -> None:
    """Draw the smaller shape with a square added in several places, and cross out the repeat."""
    smaller, grown = _GROWN[size]
    pictures, verdicts = parts.above(box.inset(0, box.height * 0.15), box.height * 0.2)
    places = pictures.split(len(grown))
    side = min(11, places[0].width / 3.4, pictures.height / 2.2)
    for drawing, place in zip(grown, places, strict=True):
        shape = Polyomino(drawing)
        spot = parts.put_shape(canvas, shape, place, 0, side)
        [added] = set(shape) - set(Polyomino(smaller))
        canvas.put(parts.on_square(canvas, "+", spot, added))
        mark = paths.cross if drawing == grown[-1] else parts.tick
        middle = place.centre[0], verdicts.centre[1]
        canvas.put(mark(middle, verdicts.height * 0.25, canvas.ink.dark, 0.8))
