"""Cut out a set of pieces, and a board that they fill."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, puzzles, statements
from sc_print.prints.worksheets.blocks import Block, Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Wording
from sc_print.prints.worksheets.cutting import CutBoard, CutOuts, CutPiece
from sc_print.prints.worksheets.infants import PIECES, SQUARE, ForInfants
from sc_print.prints.worksheets.kinds.tiling import infants_puzzle
from sc_print.prints.worksheets.puzzles import Puzzle
from sc_print.prints.worksheets.worksheet import Options
from sc_print.shapes import Cell, Polyomino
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
_INFANTS_BOARDS = {
    1: ("X./XX/XX", "XX/XX/XX", ".X./XXX/XXX"),
    2: ("XX/XX/XX", "XX/XX/XX/XX", "XXX/XXX/XXX"),
    3: ("XX/XX/XX/XX", ".X./XXX/XXX/XXX", "XXX/XXX/XXX/XXX"),
}
"""They fit in one row under the pieces."""
_ALL, _MOST_BOARDS = None, 5


class Worksheet(puzzles.PuzzleHandout):
    """The level sets the last board. One that is larger than the paper comes in parts."""

    ages = (5, 14)
    curriculum = (statements.COMPOSE, statements.PUZZLES)
    sizes = range(min(_SETS), max(_SETS) + 1)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 5}
    has_versions = False
    own_options: ClassVar[Options] = (HandoutOptions.cell, HandoutOptions.infants)
    steps: ClassVar[Any] = (2, 3, _ALL)
    """How many pieces fill each board."""
    class_key_height = 70
    usual_cards = large_cards = Cards(2, 100, challenge_columns=2)
    wrong_answers = ("gap", "last", "size")

    def wording(self) -> Wording:
        rule = self.phrase("rule", cell=self.options.cell or _USUAL_CELL)
        return Wording(self.phrase("do-boards"), rule, self.phrase("legend"))

    def wording_alone(self, task: Puzzle) -> Wording:
        do, rule = Phrase("handout.tiling.do"), Phrase("handout.tiling.rule")
        return Wording(do, rule, self.phrase("legend"))

    def task_limit(self) -> int:
        return min(_MOST_BOARDS, len(_SETS[self.size][self.level - 1][1]) // self.size - 1)

    def tasks(self, random: Random) -> Sequence[Puzzle]:
        """Return parts of one solution, each a piece larger than the last, and then the whole."""
        whole = self._whole(random)
        return [*(_part(whole, count) for count in range(2, len(self.chosen_steps()) + 1)), whole]

    def task(self, random: Random, step: Any, earlier: Sequence[Puzzle]) -> Puzzle:
        return _part(self._whole(random), step)

    def _whole(self, random: Random) -> Puzzle:
        """Fill the board, and order the pieces so that each lies snugly against those before."""
        copies, board = _SETS[self.size][self.level - 1]
        supply = [shape for shape in polyominoes(self.size) if shape.width <= 5] * copies
        tiling = next(tilings(board, random.sample(supply, len(supply))))
        puzzle = puzzles.from_places(random, (place for _, place in tiling))
        rest, order = list(zip(puzzle.pieces, puzzle.places, strict=True)), []
        squares: list[Cell] = []
        while rest:
            order.append(min(rest, key=lambda pair: Polyomino([*squares, *pair[1]]).perimeter))
            rest.remove(order[-1])
            squares += order[-1][1]
        pieces, places = zip(*order, strict=True)
        return Puzzle(board, pieces, places)

    def blocks(self, canvas: Canvas, tasks: Sequence[Puzzle]) -> list[Block]:
        return []

    def cut_outs(self, tasks: Sequence[Puzzle]) -> CutOuts:
        boards = [CutBoard(task.outline, self._caption(tasks, n)) for n, task in enumerate(tasks)]
        bounds = parts.rectangle(5, 3) if self.size == 6 else None
        cell = self.options.cell or _USUAL_CELL
        return CutOuts(cell, self.wording(), tasks[-1].cut_pieces(), boards, bounds)

    def _caption(self, tasks: Sequence[Puzzle], index: int) -> Phrase | str:
        """Give a board its number, and the letters of its pieces or the word for the challenge."""
        if index == self.challenge(tasks):
            return Phrase("handout.numbered-challenge", number=index + 1)
        if self.for_infants:
            return str(index + 1)
        letters = ", ".join(piece.label for piece in tasks[index].cut_pieces())
        return f"{index + 1}: {letters}" if len(tasks) > 1 else self.phrase("board")

    def key_blocks(self, canvas: Canvas, tasks: Sequence[Puzzle]) -> list[Block]:
        return super().blocks(canvas, tasks)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Puzzle]) -> None:
        picture, tray = parts.above(room, room.height * 0.34)
        side = puzzles.draw_board(canvas, card.task, picture.inset(3), 14)
        puzzles.draw_pieces(canvas, tray, card.task, 0.8 * side)

    def draw_small(self, canvas: Canvas, box: Box, task: Puzzle, index: int) -> None:
        puzzles.draw_solved(canvas, task, box, 14)


class Infants(ForInfants[Puzzle], Worksheet):
    """The pieces for the whole week, and three small boards to cover with any of them."""

    steps: ClassVar = {
        1: ((2, 3), (3, 4), _ALL),
        2: ((3, 4), (4, 4), _ALL),
        3: ((2, 3, 4), (3, 3, 4), _ALL),
    }
    """The sizes of the pieces in a fresh task."""

    def wording_alone(self, task: Puzzle) -> Wording:
        return self.wording()._replace(do=Phrase("handout.tiling.infants.draw"))

    def task_limit(self) -> int:
        return len(_INFANTS_BOARDS[self.level])

    def tasks(self, random: Random) -> Sequence[Puzzle]:
        boards = map(Polyomino, _INFANTS_BOARDS[self.level][-len(self.chosen_steps()) :])
        solved = (next(tilings(board, random.sample(PIECES, len(PIECES)))) for board in boards)
        return [puzzles.from_places(random, (place for _, place in tiling)) for tiling in solved]

    def task(self, random: Random, step: Any, earlier: Sequence[Puzzle]) -> Puzzle:
        return infants_puzzle(random, step)

    def cut_outs(self, tasks: Sequence[Puzzle]) -> CutOuts:
        pieces = [CutPiece(shape, "", hue) for hue, shape in enumerate(PIECES)]
        return super().cut_outs(tasks)._replace(cell=SQUARE, pieces=pieces)

    def example(self, tasks: Sequence[Puzzle]) -> Example:
        return self.in_simple_words(super().example(tasks))


def _part(whole: Puzzle, count: int) -> Puzzle:
    """Return the puzzle that the first pieces of another make."""
    places = puzzles.at_origin(whole.places[:count])
    outline = Polyomino(square for place in places for square in place)
    return Puzzle(outline, whole.pieces[:count], tuple(places))
