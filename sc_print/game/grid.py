"""Where a piece may be drawn. Plain Python, and light to import.

A set of squares is a bit mask, and a player's sheet is the mask of its `empty` squares:

    grid = Grid(deck.board, deck.rules)
    empty = grid.whole ^ grid.starts(starter.shape)[0]
    if moves := grid.moves(empty, piece.shape):
        empty ^= moves[0]
"""

from collections.abc import Iterable, Iterator

from sc_print.deck.model import Board, Rules
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.enumeration import bits


class Grid:
    """A board under a deck's rules. Square (row, column) is bit `row * stride + column`."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.rules = rules
        # One spare column, so that a shift never joins the end of a row to the next one.
        self.stride = board.shape.width + 1
        self.whole = self.mask(board.shape)
        self.marked = self.mask(board.marked)
        self._drawings: dict[Polyomino, dict[int, int]] = {}
        self._placements: dict[Polyomino, tuple[int, ...]] = {}

    def mask(self, squares: Iterable[Cell]) -> int:
        """Return the mask of some squares of the board."""
        return sum(1 << row * self.stride + column for row, column in squares)

    def squares(self, mask: int) -> list[Cell]:
        """Return the squares of a mask, in reading order."""
        return [divmod(bit, self.stride) for bit in bits(mask)]

    def drawings(self, shape: Polyomino) -> dict[int, int]:
        """Map the mask of each allowed orientation to a mask of where its top left may lie."""
        if shape not in self._drawings:
            turned = shape.orientations(self.rules.rotate, self.rules.flip)
            found = ((drawing, self._corners(drawing)) for drawing in turned)
            self._drawings[shape] = {self.mask(d): corners for d, corners in found if corners}
        return self._drawings[shape]

    def _corners(self, drawing: Polyomino) -> int:
        board = self.board.shape
        across = (1 << max(0, board.width - drawing.width + 1)) - 1
        corners = sum(across << r * self.stride for r in range(board.height - drawing.height + 1))
        for row, column in drawing:
            corners &= self.whole >> row * self.stride + column
        return corners

    def placements(self, shape: Polyomino) -> tuple[int, ...]:
        """List every way to draw a piece on the empty board, smallest mask first."""
        if shape not in self._placements:
            drawings = self.drawings(shape).items()
            masks = [mask << corner for mask, corners in drawings for corner in bits(corners)]
            self._placements[shape] = tuple(sorted(masks))
        return self._placements[shape]

    def is_placement(self, mask: int, shape: Polyomino) -> bool:
        """Tell whether `mask` is one of a piece's `placements`, without listing them."""
        for drawing, corners in self.drawings(shape).items():
            corner = mask.bit_length() - drawing.bit_length()
            if corner >= 0 and drawing << corner == mask and corners >> corner & 1:
                return True
        return False

    def free_drawings(self, empty: int, shape: Polyomino) -> Iterator[tuple[int, int]]:
        """Yield those of a piece's `drawings` that fit these empty squares, with their places."""
        for drawing, corners in self.drawings(shape).items():
            for offset in bits(drawing):
                corners &= empty >> offset
            if corners:
                yield drawing, corners

    def fits(self, empty: int, shape: Polyomino) -> bool:
        """Tell whether a piece has any `moves`, without listing them."""
        return any(self.free_drawings(empty, shape))

    def starts(self, shape: Polyomino) -> list[int]:
        """List every way to draw a starter: one of its squares covers a marked square."""
        return [mask for mask in self.placements(shape) if mask & self.marked]

    def can_start(self, shape: Polyomino) -> bool:
        """Tell whether a shape has any `starts`, without listing them."""
        drawings = self.drawings(shape).items()
        return any(corners << bit & self.marked for mask, corners in drawings for bit in bits(mask))

    def moves(self, empty: int, shape: Polyomino) -> list[int]:
        """List every way to draw a piece on these empty squares."""
        return [mask for mask in self.placements(shape) if mask & empty == mask]

    def outline(self, mask: int) -> int:
        """Return the length of the outline round a mask's squares, holes included."""
        shared = (mask & mask >> 1).bit_count() + (mask & mask >> self.stride).bit_count()
        return 4 * mask.bit_count() - 2 * shared
