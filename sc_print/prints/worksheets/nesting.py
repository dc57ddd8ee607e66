"""Fitting pieces for cutting out on few pages, with room for scissors between them."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import NamedTuple

from sc_print.page.model import Box
from sc_print.prints.worksheets.parts import Spot
from sc_print.shapes import Polyomino

_GAP = 2.5
"""The least room between pieces. Pieces are placed on a lattice of dots about this far apart."""
_ORDERS_TRIED = 60


class Nested(NamedTuple):
    """One of the pieces, by its place in their list, as it lies on a page."""

    place: int
    shape: Polyomino
    spot: Spot


def nested(pieces: Sequence[Polyomino], side: float, room: Box) -> list[list[Nested]]:
    """Pack the pieces on pages like `room`, which each must fit in some orientation."""
    random = Random(0)
    ways = list(enumerate(piece.orientations() for piece in pieces))
    orders = [random.sample(ways, len(ways)) for _ in range(_ORDERS_TRIED)]
    return min((_filled(order, side, room) for order in orders), key=_paper_used)


def bottom(page: Sequence[Nested]) -> float:
    """How far down the page its pieces reach."""
    return max(spot.y + shape.height * spot.side for _, shape, spot in page)


def _paper_used(pages: list[list[Nested]]) -> tuple[int, float]:
    return len(pages), bottom(pages[-1])


def _filled(
    pieces: Sequence[tuple[int, Sequence[Polyomino]]], side: float, room: Box
) -> list[list[Nested]]:
    sheets: list[_Sheet] = []
    for place, orientations in pieces:
        if not any(sheet.add(place, orientations) for sheet in sheets):
            sheets.append(_Sheet(side, room))
            sheets[-1].add(place, orientations)
    return [sheet.pieces for sheet in sheets]


class _Sheet:
    """One page. `_free` has a bit for each dot where a square could have its top left corner."""

    def __init__(self, side: float, room: Box) -> None:
        self.pieces: list[Nested] = []
        self._side, self._room = side, room
        self._dots = dots = max(1, floor(side / _GAP))
        self._step = side / dots
        columns, rows = (
            floor((length - side) / self._step + 1e-9) + 1 for length in (room.width, room.height)
        )
        # Unused bits at the end of each row keep a piece from wrapping round to the next.
        self._stride = columns + 6 * dots
        self._free = self._block(columns, rows)
        self._too_near = self._block(2 * dots + 1, 2 * dots + 1)

    def add(self, place: int, orientations: Sequence[Polyomino]) -> bool:
        """Put a piece as high on the page as it will go, if there is room for it."""
        choices = []
        for shape in orientations:
            offsets = self._offsets(shape)
            fits = (1 << self._free.bit_length()) - 1
            for offset in offsets:
                fits &= self._free >> offset
            if fits:
                first = (fits & -fits).bit_length() - 1
                choices.append((first + sum(offsets) / len(offsets), first, shape))
        if not choices:
            return False
        _, first, shape = min(choices, key=lambda choice: choice[0])
        up_and_left = self._dots * (self._stride + 1)
        for offset in self._offsets(shape):
            # The block of dots that are too near is centred on this square's own dot.
            from_square = self._too_near << (first + offset)
            self._free &= ~(from_square >> up_and_left)
        row, column = divmod(first, self._stride)
        x, y = self._room.x + column * self._step, self._room.y + row * self._step
        self.pieces.append(Nested(place, shape, Spot(x, y, self._side)))
        return True

    def _offsets(self, shape: Polyomino) -> list[int]:
        return [(row * self._stride + column) * self._dots for row, column in shape.cells]

    def _block(self, columns: int, rows: int) -> int:
        full_row = (1 << columns) - 1
        return sum(full_row << (row * self._stride) for row in range(rows))
