"""Fill an outline with the pieces shown, in the only way that there is.

An outline is grown a piece at a time, each in the snuggest place that leaves one solution: if all
the pieces are to fill their outline in only one way, any part of them must do so too.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from math import ceil, sqrt
from random import Random
from typing import Any, ClassVar

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, puzzles, statements
from sc_print.prints.worksheets.blocks import Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Wording
from sc_print.prints.worksheets.cutting import CutBoard, CutOuts
from sc_print.prints.worksheets.infants import SQUARE, ForInfants
from sc_print.prints.worksheets.picking import add_least_used, shapes_within
from sc_print.prints.worksheets.puzzles import Puzzle
from sc_print.prints.worksheets.worksheet import Options
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.enumeration import beside, bits
from sc_print.shapes.tiling import tilings

_STRIDE = 16
"""An outline is grown as bits, this many to a row."""
_SHAPES_TRIED, _PLACES_TRIED = 4, 30
_Test = Callable[[Polyomino, list[Polyomino]], bool]
"""Tells whether an outline and its pieces make a puzzle."""


class Worksheet(puzzles.PuzzleHandout):
    """The level sets the number of pieces. Below five squares, smaller pieces are mixed in."""

    ages = (6, 14)
    curriculum = (statements.COMPOSE, statements.PUZZLES)
    sizes = range(3, 8)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 5}
    own_options: ClassVar[Options] = (HandoutOptions.cell, HandoutOptions.infants)
    steps: ClassVar = {1: (2, 2, 3, 3, 3, 4), 2: (3, 3, 4, 4, 5), 3: (4, 4, 5, 6, 8)}
    """The number of pieces in each puzzle."""
    most_tasks = 12
    usual_cards: ClassVar = {
        1: Cards(2, 65),
        **dict.fromkeys((2, 3), Cards(2, 65, challenge_columns=2)),
    }
    large_cards: ClassVar = {
        level: Cards(1, height, shrink=0.08, grow=0.15)
        for level, height in {1: 56, 2: 66, 3: 102}.items()
    }
    wrong_answers: ClassVar[tuple[str, ...]] = ("changed", "gap", "stuck")

    def task(self, random: Random, step: Any, earlier: Sequence[Puzzle]) -> Puzzle:
        sizes = [self.size - (self.size < 5 and index % 4 == 2) for index in range(step)]
        room = sum(sizes) * (1.3 if self.size > 4 else 1.5)
        rows = max(3, round(sqrt(room / 1.2)))
        return _puzzle(random, sizes, ceil(room / rows), rows, _good_puzzle)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Puzzle]) -> None:
        if room.width > 1.2 * room.height:
            picture, tray = parts.beside(room, room.width * 0.55, 2)
        else:
            picture, tray = parts.above(room, room.height * 0.42)
        side = puzzles.draw_board(canvas, card.task, picture.inset(0.5, 3), 11)
        puzzles.draw_pieces(canvas, tray, card.task, 0.8 * side)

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


class Infants(ForInfants[Puzzle], Worksheet):
    """The pupil lays the pieces of the small picture on an outline of true size, in any way."""

    steps: ClassVar = {
        1: ((2, 3), (3, 3), (3, 4), (2, 3, 3)),
        2: ((3, 4), (4, 4), (2, 3, 4), (3, 3, 4)),
        3: ((4, 4), (2, 3, 4), (3, 3, 4), (3, 4, 4)),
    }
    """The sizes of the pieces in each puzzle."""
    squares_on_card, room_beside_squares = (4, 3), (7, 32)
    wrong_answers = ("gap", "stuck")

    def wording(self) -> Wording:
        return super().wording()._replace(legend=Phrase("handout.cut-outs.legend"))

    def wording_alone(self, task: Puzzle) -> Wording:
        return self.wording()._replace(do=self.phrase("infants.draw"))

    def task(self, random: Random, step: Any, earlier: Sequence[Puzzle]) -> Puzzle:
        return infants_puzzle(random, step)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Puzzle]) -> None:
        picture, tray = parts.above(parts.below(room, room.y + 3), 21)
        puzzles.draw_board(canvas, card.task, picture, canvas.true_length(SQUARE))
        puzzles.draw_pieces(canvas, parts.below(tray, tray.y + 1.5), card.task, 7)

    def cut_outs(self, tasks: Sequence[Puzzle]) -> None:
        return None

    def example(self, tasks: Sequence[Puzzle]) -> Example:
        return self.in_simple_words(super().example(tasks))


def infants_puzzle(random: Random, sizes: Sequence[int]) -> Puzzle:
    """Make a puzzle of at most 4 × 3 squares from different pieces of these sizes."""

    def good(outline: Polyomino, pieces: list[Polyomino]) -> bool:
        return len(set(pieces)) == len(pieces) and not outline.holes

    return _puzzle(random, sizes, 4, 3, good)


def _puzzle(random: Random, sizes: Sequence[int], columns: int, rows: int, good: _Test) -> Puzzle:
    while not (places := _grown(random, sizes, columns, rows, good)):
        pass
    return puzzles.from_places(random, places)


def _grown(
    random: Random, sizes: Sequence[int], columns: int, rows: int, good: _Test
) -> list[list[Cell]] | None:
    """Place pieces of these sizes in a box so that their outline is `good`; None if stuck."""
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
            if not taken or good(Polyomino(_squares(taken | mask)), [*pieces, piece]):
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
