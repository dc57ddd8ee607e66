"""Fill an outline with the pieces shown, in the only way that there is.

An outline is grown a piece at a time, each in the snuggest place that leaves one solution: if all
the pieces are to fill their outline in only one way, any part of them must do so too.
"""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from math import ceil, sqrt
from random import Random
from typing import ClassVar

from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, puzzles, statements
from sc_print.prints.worksheets.blocks import Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording
from sc_print.prints.worksheets.cutting import CutBoard, CutOuts
from sc_print.prints.worksheets.picking import add_least_used, shapes_within
from sc_print.prints.worksheets.puzzles import Puzzle
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.enumeration import beside, bits
from sc_print.shapes.tiling import tilings

_PIECES = {1: (2, 3, 3, 3), 2: (4, 4, 5), 3: (6, 8)}
"""For each level, the number of pieces in each puzzle."""
_STRIDE = 16
"""An outline is grown as bits, this many to a row."""
_SHAPES_TRIED, _PLACES_TRIED = 4, 30


class Worksheet(puzzles.PuzzleHandout):
    """The level sets the number of pieces. Below five squares, smaller pieces are mixed in."""

    ages = (6, 14)
    curriculum = (statements.COUNT.only(partly=True), statements.PUZZLES)
    sizes = range(3, 8)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 5}
    own_options = (HandoutOptions.cell,)
    wrong_answers = ("changed", "gap", "stuck")

    def tasks(self, random: Random) -> list[Puzzle]:
        tasks: list[Puzzle] = []
        for number, count in enumerate(_PIECES[self.level], 1):
            sizes = [self.size - (self.size < 5 and index % 4 == 2) for index in range(count)]
            while len(tasks) < number:
                if places := _grown(random, sizes):
                    puzzle = puzzles.from_places(random, places)
                    if not any(puzzle.outline.same_piece(other.outline) for other in tasks):
                        tasks.append(puzzle)
        return tasks

    def cards(self, large_print: bool) -> Cards:
        if large_print:
            return Cards(1, (56, 102, 110)[self.level - 1], shrink=0.08, grow=0.15)
        return (Cards(2, 100), Cards(1, 66), Cards(1, 100))[self.level - 1]

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Puzzle]) -> None:
        task, index, tasks = card
        if room.width > 1.6 * room.height:
            picture, tray = parts.beside(room, room.width * 0.52)
        else:
            picture, tray = parts.above(room, room.height * (0.42 if canvas.large_print else 0.36))
        side = parts.common_side((puzzle.outline for puzzle in tasks), picture.inset(4, 2))
        puzzles.draw_board(canvas, task, task.outline, parts.centred(task.outline, side, picture))
        puzzles.draw_pieces(canvas, tray, tasks, index, side * 0.8)

    def cut_outs(self, tasks: Sequence[Puzzle]) -> CutOuts | None:
        if (cell := self.options.cell) is None:
            return None
        pieces, boards = [], []
        for number, task in enumerate(tasks, 1):
            pieces += task.cut_pieces(str(number))
            boards.append(CutBoard(task.outline, self.phrase("cut-board", number=number)))
        wording = Wording(self.phrase("cut-do"), self.phrase("cut-rule", cell=cell))
        return CutOuts(cell, wording, pieces, boards, bounds=parts.rectangle(5, 4))

    def draw_small(self, canvas: Canvas, box: Box, task: Puzzle, index: int) -> None:
        puzzles.draw_solved(canvas, task, box, 5.5)


def _grown(random: Random, sizes: list[int]) -> list[list[Cell]] | None:
    """Place pieces of these sizes so that they fill their outline in one way; None if stuck."""
    room = sum(sizes) * (1.3 if sizes[0] > 4 else 1.5)
    rows = max(3, round(sqrt(room / 1.2)))
    columns = ceil(room / rows)
    pieces: list[Polyomino] = []
    masks: list[int] = []
    for size in sizes:
        taken, tried = sum(masks), list(pieces)
        pool = shapes_within(size, min(columns, 5), min(rows, 4), holes=False)
        offered = (add_least_used(random, pool, tried) for _ in range(_SHAPES_TRIED))
        options = [
            (_snugness(around, taken) + 2 * random.random(), mask, piece)
            for piece in dict.fromkeys(offered)
            if piece not in pieces or size < 5
            for mask, around in _places(piece, columns, rows)
            if not mask & taken and (around & taken or not taken)
        ]
        options.sort(key=lambda option: -option[0])
        for _, mask, piece in options[:_PLACES_TRIED]:
            if not taken or _good_puzzle(Polyomino(_squares(taken | mask)), [*pieces, piece]):
                pieces.append(piece)
                masks.append(mask)
                break
        else:
            return None
    return [_squares(mask) for mask in masks]


def _snugness(around: int, taken: int) -> int:
    """Score a place: high if it touches many earlier pieces and few empty squares."""
    return (around & taken).bit_count() - (around & ~taken).bit_count()


def _good_puzzle(outline: Polyomino, pieces: list[Polyomino]) -> bool:
    """Tell whether there is one solution, and no deep notch or hole that gives a piece away."""
    notches = outline.perimeter // 2 - outline.width - outline.height
    # Small pieces fit a plain outline in many ways, so theirs must be more ragged.
    if notches > (len(pieces) if len(pieces[0]) < 5 else 1 + len(pieces) // 4) or outline.holes:
        return False
    return len(list(islice(tilings(outline, pieces), 2))) == 1


@cache
def _places(piece: Polyomino, columns: int, rows: int) -> list[tuple[int, int]]:
    """Return each place for the piece in a box, and the squares of the box beside it."""
    box = sum(((1 << columns) - 1) << (row * _STRIDE) for row in range(rows))
    masks = [
        sum(1 << ((top + row) * _STRIDE + left + column) for row, column in shape)
        for shape in piece.orientations()
        for top in range(rows - shape.height + 1)
        for left in range(columns - shape.width + 1)
    ]
    return [(m, beside(m, _STRIDE) & box & ~m) for m in masks]


def _squares(mask: int) -> list[Cell]:
    return [divmod(bit, _STRIDE) for bit in bits(mask)]
