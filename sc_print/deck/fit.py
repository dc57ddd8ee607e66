"""Whether a shape has a place on a board. The board is one integer, with a bit for each square."""

from collections.abc import Iterator

from sc_print import limits
from sc_print.deck.model import Board, Rules
from sc_print.shapes import Polyomino, allowed_moves


class Fitter:
    """Tries shapes on one board under one deck's rules."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.rules = rules
        self._moves = allowed_moves(rules.rotate, rules.flip)
        # So wide that a shape which sticks out at one side cannot come in at the other.
        self._stride = 2 * max(board.shape.width, limits.SHAPE_SQUARES)
        self._squares = sum(1 << r * self._stride + c for r, c in board.shape)
        self._marked = sum(1 << r * self._stride + c for r, c in set(board.marked))

    def fits(self, shape: Polyomino, *, starter: bool = False) -> bool:
        """Whether the shape lies on the board somewhere; for a starter, over a marked square."""
        box = self.board.shape
        for move in self._moves:
            width, height = shape.width, shape.height
            if move.turns % 2:
                width, height = height, width
            if width > box.width or height > box.height:
                continue
            places, covering = -1, 0 if starter else -1
            for row, column in shape.moved(move) if move.turns or move.flipped else shape:
                offset = row * self._stride + column
                places &= self._squares >> offset
                if starter:
                    covering |= self._marked >> offset
            if places & covering:
                return True
        return False

    def at_least(self, size: int, enough: int, *, starter: bool = False) -> int:
        """A lower bound on the number of pieces of `size` squares that fit, up to `enough`.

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
        """Redelmeier's search, which leaves a shape as soon as it has no place."""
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
