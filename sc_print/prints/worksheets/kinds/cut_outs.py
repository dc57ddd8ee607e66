"""Cut out a set of pieces, and a board that they fill."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from random import Random
from typing import ClassVar

from sc_print.drawing.piece import side_within
from sc_print.messages import OptionError, error
from sc_print.page.model import Box
from sc_print.prints.worksheets import nesting, parts
from sc_print.prints.worksheets.puzzle import Puzzle, puzzle_from
from sc_print.prints.worksheets.sheet import Sheet, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Move, Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.tiling import tilings

_CAPTION = 8
_ROCKET = Polyomino("..X../.XXX./.XXX./.XXX./XXXXX/XXXXX")
_FRAME = Polyomino(s for s in parts.rectangle(8, 8) if not set(s) <= {3, 4})
_SETS = {
    3: ((2, parts.rectangle(4, 3)), (4, parts.rectangle(6, 4)), (6, parts.rectangle(6, 6))),
    # On a chessboard the T covers three squares of one colour, so one set fills no rectangle.
    4: ((1, _ROCKET), (2, parts.rectangle(8, 5)), (2, parts.rectangle(10, 4))),
    5: ((1, parts.rectangle(10, 6)), (1, parts.rectangle(12, 5)), (1, _FRAME)),
    6: ((1, parts.rectangle(6, 5)), (1, parts.rectangle(8, 6)), (1, parts.rectangle(10, 6))),
}
"""For each size and level, the copies of each shape and the board. Of 35 hexominoes, some do."""


class Worksheet(Handout[Puzzle]):
    """The level sets the board. One that is larger than the paper comes in parts."""

    ages = (5, 14)
    sizes = range(min(_SETS), max(_SETS) + 1)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 5}
    has_versions = False
    has_key = False
    has_cell = True

    def wording(self) -> Wording:
        return Wording(self.phrase("do"), self.phrase("rule", cell=self.cell))

    def tasks(self, random: Random) -> list[Puzzle]:
        copies, board = _SETS[self.size][self.level - 1]
        supply = [shape for shape in polyominoes(self.size) if shape.width <= 5] * copies
        tiling = next(tilings(board, random.sample(supply, len(supply))))
        return [puzzle_from(random, (place for _, place in tiling))]

    def draw(self, sheet: Sheet, tasks: Sequence[Puzzle]) -> None:
        [puzzle] = tasks
        scale = sheet.frame.paper.scale
        side, room = self.cell / scale, sheet.body
        most = min(max(_side(piece, room), _side(_turned(piece), room)) for piece in puzzle.pieces)
        if side > most:
            raise OptionError(error("cell-too-large", cell=self.cell, most=floor(most * scale)))
        for number, nest in enumerate(nesting.nested(puzzle.pieces, side, room)):
            if number:
                sheet.new_page()
            sheet.take(nesting.bottom(nest) - room.y, top=True, gap=8)
            for hue, (shape, spot) in enumerate(nest):
                sheet.put(parts.piece(sheet, shape.cells, spot, hue, bold=True))
                _describe(sheet, "piece", shape, spot)
        self._board(sheet, puzzle.outline, side)

    def _board(self, sheet: Sheet, board: Polyomino, side: float) -> None:
        """Put the board under the pieces, or on a page of its own, or on several."""
        frame, press = sheet.frame, sheet.press
        ways = (board, _turned(board))
        for room in (sheet.body, frame.body, frame.paper.whole):
            whole = [way for way in ways if _side(way, parts.above(room, _CAPTION)[0]) >= side]
            if whole:
                break
        room = room if whole else frame.paper.whole
        bare = room is frame.paper.whole
        pieces = whole[:1] or min((list(_parts(way, side, room)) for way in ways), key=len)
        for number, part in enumerate(pieces, 1):
            if room is not sheet.body or bare:
                sheet.new_page(bare)
            spare = min(_CAPTION, room.height - part.height * side)
            spot = parts.centred(part, side, parts.above(room, spare)[0])
            sheet.put(parts.grid(sheet, part, spot))
            _describe(sheet, "board", part, spot)
            words = self.phrase("part" if pieces[1:] else "board", n=number, of=len(pieces))
            caption = Box(room.x, spot.y + part.height * side + 1, room.width, spare - 1)
            if spare > 4:
                sheet.put(*press.label(press.say(words), caption, press.type(11), "centre"))


def _side(shape: Polyomino, room: Box) -> float:
    return side_within(shape, room.width, room.height)


def _turned(shape: Polyomino) -> Polyomino:
    return shape.moved(Move(turns=1))


def _parts(board: Polyomino, side: float, room: Box) -> Iterator[Polyomino]:
    """The board cut into the fewest, most equal parts that fit the room, in reading order."""
    rows = ceil(board.height / ceil(board.height / floor(room.height / side)))
    columns = ceil(board.width / ceil(board.width / floor(room.width / side)))
    for part in sorted({(r // rows, c // columns) for r, c in board}):
        yield Polyomino((r, c) for r, c in board if (r // rows, c // columns) == part)


def _describe(sheet: Sheet, kind: str, shape: Polyomino, spot: parts.Spot) -> None:
    millimetres = sheet.frame.paper.millimetres
    box = millimetres((spot.x, spot.y, shape.width * spot.side, shape.height * spot.side))
    grid = millimetres(spot)
    sheet.describe({"kind": kind, "box": box, "turn": 0, "shape": str(shape), "grid": grid})
