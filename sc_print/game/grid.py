"""Where a piece may be drawn. Plain Python, and light to import.

A set of squares is a bit mask, and a player's sheet is the mask of its `empty` squares:

    grid = Grid(deck.board, deck.rules)
    empty = grid.whole ^ grid.starts(starter.shape)[0]
    if choice := grid.tidy_choice(empty, [first.shape, second.shape]):
        card, drawn = choice
        empty ^= drawn
"""

from collections.abc import Iterable, Iterator, Sequence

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
        """The mask of some squares of the board."""
        return sum(1 << row * self.stride + column for row, column in squares)

    def squares(self, mask: int) -> list[Cell]:
        """The squares of a mask, in reading order."""
        return [divmod(bit, self.stride) for bit in bits(mask)]

    def drawings(self, shape: Polyomino) -> dict[int, int]:
        """The mask of each allowed orientation that fits, and where its box's top left may lie."""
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
        """Every way to draw a piece on the empty board, smallest mask first."""
        if shape not in self._placements:
            drawings = self.drawings(shape).items()
            masks = [mask << corner for mask, corners in drawings for corner in bits(corners)]
            self._placements[shape] = tuple(sorted(masks))
        return self._placements[shape]

    def is_placement(self, mask: int, shape: Polyomino) -> bool:
        """Whether `mask` is one of a piece's `placements`, without listing them."""
        for drawing, corners in self.drawings(shape).items():
            corner = mask.bit_length() - drawing.bit_length()
            if corner >= 0 and drawing << corner == mask and corners >> corner & 1:
                return True
        return False

    def free_drawings(self, empty: int, shape: Polyomino) -> Iterator[tuple[int, int]]:
        """Those of a piece's `drawings` that fit on these empty squares, and their places."""
        for drawing, corners in self.drawings(shape).items():
            for offset in bits(drawing):
                corners &= empty >> offset
            if corners:
                yield drawing, corners

    def fits(self, empty: int, shape: Polyomino) -> bool:
        """Whether a piece has any `moves`, without listing them."""
        return any(self.free_drawings(empty, shape))

    def starts(self, shape: Polyomino) -> list[int]:
        """Every way to draw a starter: one of its squares covers a marked square."""
        return [mask for mask in self.placements(shape) if mask & self.marked]

    def can_start(self, shape: Polyomino) -> bool:
        """Whether a shape has any `starts`, without listing them."""
        drawings = self.drawings(shape).items()
        return any(corners << bit & self.marked for mask, corners in drawings for bit in bits(mask))

    def moves(self, empty: int, shape: Polyomino) -> list[int]:
        """Every way to draw a piece on these empty squares."""
        return [mask for mask in self.placements(shape) if mask & empty == mask]

    def outline(self, mask: int) -> int:
        """The length of the outline round a mask's squares, holes included."""
        shared = (mask & mask >> 1).bit_count() + (mask & mask >> self.stride).bit_count()
        return 4 * mask.bit_count() - 2 * shared

    def tidiest(self, empty: int, masks: Iterable[int]) -> int:
        """The first of `masks` to leave the shortest outline round the empty squares."""
        return min(masks, key=lambda mask: self.outline(empty ^ mask))

    def tidy_choice(self, empty: int, offer: Sequence[Polyomino]) -> tuple[int, int] | None:
        """The tidy player's card (its place in `offer`) and mask, or None if no card fits.

        This is the plain statement of that player, against which the fast one is tested.
        """
        best = {
            card: self.tidiest(empty, masks)
            for card, shape in enumerate(offer)
            if (masks := self.moves(empty, shape))
        }
        return min(best.items(), key=lambda choice: self.outline(empty ^ choice[1]), default=None)
