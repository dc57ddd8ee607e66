"""Whether a shape has a place on a board. The board is one integer, with a bit for each square."""

from collections.abc import Iterable, Iterator

from sc_print import limits
from sc_print.deck.model import Board, Rules
from sc_print.shapes import Cell, Move, Polyomino, allowed_moves


class Fitter:
    """Tries shapes on one board under one deck's rules.

    Rather than move each shape, it moves the board once: its turns and flips lie in a column.
    """

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.rules = rules
        self._moves = allowed_moves(rules.rotate, rules.flip)
        self._side = max(board.shape.width, board.shape.height)
        # So far apart that a shape which sticks out of one of them cannot reach into another.
        self._stride = 2 * max(self._side, limits.SHAPE_SQUARES)
        self._squares = self._marked = 0
        self._whole = len(board.shape) == board.shape.width * board.shape.height
        orientations = {
            (self._bits(board.shape, m), self._bits(board.marked, m)) for m in self._moves
        }
        for squares, marked in orientations:
            self._squares = self._squares << 2 * self._side * self._stride | squares
            self._marked = self._marked << 2 * self._side * self._stride | marked

    def _bits(self, cells: Iterable[Cell], move: Move) -> int:
        last = self._side - 1
        bits = 0
        for row, column in cells:
            if move.flipped:
                column = last - column
            for _ in range(move.turns):
                row, column = column, last - row
            bits |= 1 << row * self._stride + column
        return bits

    def fits(self, shape: Polyomino, *, starter: bool = False) -> bool:
        """Tell whether the shape fits the board somewhere; a starter, over a marked square."""
        box = self.board.shape
        if self._whole and not starter and shape.width <= box.width and shape.height <= box.height:
            return True
        if max(shape.width, shape.height) > self._side:
            return False
        top, left = shape.cells[0]
        places, covering = -1, 0 if starter else -1
        for row, column in shape.cells:
            offset = (row - top) * self._stride + column - left
            places &= self._squares >> offset
            if starter:
                covering |= self._marked >> offset
        return bool(places & covering)

    def count_at_least(self, size: int, enough: int, *, starter: bool = False) -> int:
        """Return a lower bound on the number of pieces of `size` squares that fit, up to `enough`.

        It counts drawings without making them, so it is far quicker than listing the pieces.
        """
        drawings = 0
        for found in self._grow(size, [0], {0}, -1, 0 if starter else -1):
            drawings += found
            if drawings >= enough * len(self._moves):
                break
        return -(-drawings // len(self._moves))

    def _grow(
        self, missing: int, untried: list[int], seen: set[int], places: int, covering: int
    ) -> Iterator[int]:
        """Count by Redelmeier's search, which leaves a shape as soon as it has no place."""
        squares, marked, stride = self._squares, self._marked, self._stride
        if missing == 1:
            yield sum(1 for at in untried if places & squares >> at & (covering | marked >> at))
            return
        while untried:
            at = untried.pop()
            if left := places & squares >> at:
                near = (at + 1, at - 1, at + stride, at - stride)
                new = [square for square in near if square > 0 and square not in seen]
                over = covering | marked >> at
                yield from self._grow(missing - 1, untried + new, seen.union(new), left, over)
