"""Cut out a set of pieces, and a board that they fill."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, puzzles, statements
from sc_print.prints.worksheets.blocks import Block, Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording
from sc_print.prints.worksheets.cutting import CutBoard, CutOuts
from sc_print.prints.worksheets.puzzles import Puzzle
from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.tiling import tilings

_USUAL_CELL = 20.0
_ROCKET = Polyomino("..X../.XXX./.XXX./.XXX./XXXXX/XXXXX")
_FRAME = Polyomino(s for s in parts.rectangle(8, 8) if not set(s) <= {3, 4})
_SETS = {
    3: ((2, parts.rectangle(4, 3)), (4, parts.rectangle(6, 4)), (6, parts.rectangle(6, 6))),
    # On a chessboard the T covers three squares of one colour, so one set fills no rectangle.
    4: ((1, _ROCKET), (2, parts.rectangle(8, 5)), (2, parts.rectangle(10, 4))),
    5: ((1, parts.rectangle(10, 6)), (1, parts.rectangle(12, 5)), (1, _FRAME)),
    6: ((1, parts.rectangle(6, 5)), (1, parts.rectangle(8, 6)), (1, parts.rectangle(10, 6))),
}
"""For each size and level, the copies of each shape and the board. A board of hexominoes takes
only some of the 35."""


class Worksheet(puzzles.PuzzleHandout):
    """The level sets the board. One that is larger than the paper comes in parts."""

    ages = (5, 14)
    curriculum = (statements.PUZZLES,)
    sizes = range(min(_SETS), max(_SETS) + 1)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 5}
    has_versions = False
    own_options = (HandoutOptions.cell,)
    class_key_height = 140
    usual_cards = Cards(1, 150)
    wrong_answers = ("gap", "last", "size")

    def wording(self) -> Wording:
        rule = self.phrase("rule", cell=self.options.cell or _USUAL_CELL)
        return Wording(self.phrase("do"), rule, self.phrase("legend"))

    def tasks(self, random: Random) -> list[Puzzle]:
        copies, board = _SETS[self.size][self.level - 1]
        supply = [shape for shape in polyominoes(self.size) if shape.width <= 5] * copies
        tiling = next(tilings(board, random.sample(supply, len(supply))))
        return [puzzles.from_places(random, (place for _, place in tiling))]

    def blocks(self, canvas: Canvas, tasks: Sequence[Puzzle]) -> list[Block]:
        return []

    def cut_outs(self, tasks: Sequence[Puzzle]) -> CutOuts:
        [puzzle] = tasks
        board = CutBoard(puzzle.outline, self.phrase("board"))
        bounds = parts.rectangle(5, 3) if self.size == 6 else None
        cell = self.options.cell or _USUAL_CELL
        return CutOuts(cell, self.wording(), puzzle.cut_pieces(), [board], bounds)

    def key_blocks(self, canvas: Canvas, tasks: Sequence[Puzzle]) -> list[Block]:
        return [Block(partial(self.draw_task, card=Card(tasks[0], 0, tasks)), 200, shrink=40)]

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Puzzle]) -> None:
        task, index, tasks = card
        picture, tray = parts.above(room, room.height * 0.34)
        side = parts.common_side([task.outline], picture.inset(2, 5), 18)
        puzzles.draw_board(canvas, task, task.outline, parts.centred(task.outline, side, picture))
        puzzles.draw_pieces(canvas, tray, tasks, index, 9)

    def draw_small(self, canvas: Canvas, box: Box, task: Puzzle, index: int) -> None:
        puzzles.draw_solved(canvas, task, box, 14)
