"""Draw every shape of N squares."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.drawing.grid import draw_grid
from sc_print.page.model import Box, Group
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.sheet import Sheet, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Move, Polyomino
from sc_print.shapes.enumeration import polyominoes

_COLUMNS = 4
_ROWS = {3: (2,), 4: (3,), 5: (5,), 6: (6, 5), 7: (6, 7, 7, 7, 4)}
"""For each size, the rows of grids on each page: always more than are needed."""
_SAMPLE = {True: Polyomino("XXX/XX."), False: Polyomino("XXX/X..")}
"""A shape to explain the rules with that is not one of the answers, by whether 4 is the size."""


class Hunt(NamedTuple):
    """All the shapes of one size."""

    shapes: tuple[Polyomino, ...]

    def json(self) -> dict[str, object]:
        shapes = [str(shape) for shape in self.shapes]
        return {"size": len(self.shapes[0]), "answer": {"count": len(shapes), "shapes": shapes}}


class Worksheet(Handout[Hunt]):
    """Level 1 has the rules in pictures, and level 3 asks for an argument."""

    ages = (7, 12)
    sizes = range(min(_ROWS), max(_ROWS) + 1)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 6}
    has_versions = False

    def wording(self) -> Wording:
        return Wording(self.phrase("do", n=self.size), self.phrase("rule"), self.phrase("legend"))

    def tasks(self, random: Random) -> list[Hunt]:
        return [Hunt(tuple(polyominoes(self.size)))]

    def draw(self, sheet: Sheet, tasks: Sequence[Hunt]) -> None:
        pages, shapes = _ROWS[self.size], tasks[0].shapes
        for page, rows in enumerate(pages):
            if page:
                sheet.new_page()
            elif self.level == 1:
                self._rules(sheet, sheet.take(25, top=True))
            if page == len(pages) - 1:
                self._questions(sheet, len(shapes))
            boxes = sheet.body.split(_COLUMNS, rows, 4)
            self._grids(sheet, boxes, shapes[_COLUMNS * sum(pages[:page]) :])

    def _questions(self, sheet: Sheet, count: int) -> None:
        if self.level == 3:
            parts.question(sheet, self.phrase("why"), self.phrase("because"))
        parts.question(sheet, self.phrase("count"), self.phrase("found", n=count), lines=1)

    def _grids(self, sheet: Sheet, boxes: list[Box], shapes: Sequence[Polyomino]) -> None:
        blank = parts.rectangle(max(4, self.size), 4)
        side = parts.common_side([blank], boxes[0])
        lines = draw_grid(sheet.press.ink, blank, side)
        spots = [parts.centred(blank, side, box) for box in boxes]
        sheet.put(*(Group(lines, spot.x, spot.y) for spot in spots))
        for number, (shape, spot) in enumerate(zip(shapes, spots, strict=False)):
            down, across = (blank.height - shape.height) // 2, (blank.width - shape.width) // 2
            squares = tuple((row + down, column + across) for row, column in shape)
            sheet.answer(parts.piece(sheet, squares, spot, number, bold=True))

    def _rules(self, sheet: Sheet, strip: Box) -> None:
        press, sample = sheet.press, _SAMPLE[self.size == 4]
        joins, moves = strip.split(2, 1, 4)
        pictures, caption = parts.above(joins, 7)
        sheet.put(*press.label(press.say(self.phrase("join")), caption, press.type(11), "centre"))
        halves = pictures.inset(pictures.width / 2 - 30, 0).split(2)
        for half, drawing, mark in zip(
            halves, ("XX", "X./.X"), (parts.tick, parts.cross), strict=True
        ):
            shape, (room, verdict) = Polyomino(drawing), parts.beside(half, 18)
            sheet.put(parts.piece(sheet, shape.cells, parts.centred(shape, 5.5, room), 0))
            sheet.put(mark((verdict.x + 2, verdict.centre[1]), 2, press.ink.dark))
        pictures, caption = parts.above(moves, 7)
        sheet.put(*press.label(press.say(self.phrase("same")), caption, press.type(11), "centre"))
        thirds = pictures.inset(pictures.width / 2 - 39, 0).split(3)
        for third, move in zip(thirds, (Move(), Move(turns=1), Move(True)), strict=True):
            shape = sample.moved(move)
            sheet.put(parts.piece(sheet, shape.cells, parts.centred(shape, 5.5, third), 1))
        for third in thirds[1:]:
            sheet.put(press.centred("=", third.x, third.centre[1], press.type(18, "semibold")))
