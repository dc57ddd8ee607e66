"""Every placement of every card as arrays, to weigh one card on many sheets at once.

Sheets are the columns of an array whose rows are the bits of a `Grid`'s masks, 1 for an empty
square. With the sheets in the last axis, adding up a placement's squares is a few additions of
whole rows. All of it is integer work in NumPy's own loops, so no result depends on BLAS or threads.
Indices are `np.intp`, which has 32 bits in a browser; what may outgrow that is `np.int64`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sc_print.deck.model import Piece
from sc_print.game.grid import Grid
from sc_print.shapes.enumeration import bits

Array = NDArray[Any]

_CHUNK = 400_000
"""Placements times sheets that are weighed in one go: few enough to stay in the cache."""
_COUNTDOWN = np.arange(255, 0, -1, dtype=np.uint8)[:, None]


class Placements:
    """The placements of some pieces and starters. A card is an index into `cards`.

    `squares[card]` has a column of squares for each placement, in the order of `Grid.placements`.
    """

    def __init__(self, grid: Grid, pieces: Sequence[Piece], starters: Sequence[Piece] = ()) -> None:
        self.grid = grid
        self.cards = [*pieces, *starters]
        self.shapes = [card.shape for card in self.cards]
        self.pieces = len(pieces)
        self.rows = grid.board.shape.height * grid.stride
        self.sizes = np.array([len(shape) for shape in self.shapes], np.intp)
        # A card's cost is `cost_scale` times what `costs` yields, plus the card's base.
        self.cost_scale = 2
        self.cost_bases = np.array([s.perimeter for s in self.shapes], np.intp) - 8 * self.sizes
        self.cost_limits = 4 * self.sizes
        self.squares = [self._list(card) for card in range(len(self.shapes))]
        self._counts = np.array([squares.shape[1] for squares in self.squares], np.intp)
        ends = np.cumsum(self._counts * self.sizes)
        self._starts = ends - self._counts * self.sizes
        self._flat = np.concatenate([squares.ravel() for squares in self.squares])
        parts = zip(np.split(self._flat, ends[:-1]), self.sizes, strict=True)
        self.squares = [part.reshape(size, -1) for part, size in parts]

    def _list(self, card: int) -> Array:
        shape = self.shapes[card]
        found = [np.empty((len(shape), 0), np.intp)]
        for drawing, corners in self.grid.drawings(shape).items():
            found.append(np.add.outer(list(bits(drawing)), self.sheet(corners).nonzero()[0]))
        squares = np.concatenate(found, axis=1)
        if card >= self.pieces:
            squares = squares[:, self.sheet(self.grid.marked)[squares].any(axis=0)]
        return squares[:, np.lexsort(squares)].astype(np.min_scalar_type(self.rows))

    def sheet(self, mask: int) -> Array:
        """Convert a mask to one column of a sheets array."""
        packed = np.frombuffer(mask.to_bytes(self.rows // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=self.rows, bitorder="little")

    def mask(self, card: int, place: int) -> int:
        """Convert one placement to a mask."""
        return sum(1 << square for square in self.squares[card][:, place].tolist())

    def draw(self, sheets: Array, columns: Array, cards: Array, places: Array) -> None:
        """Fill one placement on each of these sheets, whose array must be contiguous."""
        sizes, counts = self.sizes.take(cards), self._counts.take(cards)
        entries = self._starts.take(cards) + places
        last = entries + (sizes - 1) * counts
        flat, width = sheets.ravel(), np.intp(sheets.shape[1])
        for _ in range(sizes.max(initial=0)):
            flat[self._flat.take(entries) * width + columns] = 0
            entries = np.minimum(entries + counts, last)

    def neighbours(self, sheets: Array) -> Array:
        """Count the empty squares beside each square."""
        count = np.zeros_like(sheets)
        for step in (1, self.grid.stride):
            count[step:] += sheets[:-step]
            count[:-step] += sheets[step:]
        return count

    def weigh(self, sheets: Array, offer: Array) -> Iterator[tuple[int, Array, Array]]:
        """Weigh each placement of the cards in `offer`, which has a column for each sheet.

        Yields a card, where it is in the flattened `offer`, and a row of weights for each of its
        placements. A weight is the sum of the empty neighbours of the squares covered: the less,
        the snugger. It is above four times the card's size where the placement does not fit.
        """
        cards = offer.ravel()
        largest = int(self.sizes.take(cards).max(initial=1))
        blocked = 4 * largest + 1
        kind = np.min_scalar_type(largest * blocked)
        weights = np.maximum(self.neighbours(sheets), (1 - sheets) * kind.type(blocked))
        order = np.argsort(cards.astype(np.uint16), kind="stable")
        columns = order % max(sheets.shape[1], 1)
        counts = np.bincount(cards.astype(np.intp))
        ends = counts.cumsum()
        for card in np.flatnonzero(counts).tolist():
            count, end = int(counts[card]), int(ends[card])
            if (squares := self.squares[card]).size:
                step = max(64, _CHUNK // squares.shape[1])
                for start in range(end - count, end, step):
                    part = slice(start, min(start + step, end))
                    mine = weights.take(columns[part], axis=1, mode="wrap")  # the fastest mode
                    total = mine.take(squares[0], axis=0)
                    for row in squares[1:]:
                        total += mine.take(row, axis=0)
                    yield card, order[part], total

    def costs(self, sheets: Array, offer: Array) -> Iterator[tuple[int, Array, Array]]:
        """Yield as `weigh` does, with numbers above `cost_limits` for what does not fit."""
        return self.weigh(sheets, offer)

    def cheapest(self, sheets: Array, offer: Array, most: int) -> tuple[Array, Array]:
        """Find each offered card's `most` best placements, and the outline that each adds.

        Both have the axes (rank, card in the offer, sheet). A placement is -1 where there are no
        more that fit. Of equal placements the first comes first.
        """
        places = np.zeros((most, offer.size), np.int32)
        totals = np.full((most, offer.size), np.iinfo(np.int32).max // 4, np.int32)
        for card, where, weights in self.costs(sheets, offer):
            if most == 1:
                totals[0, where], places[0, where] = _lightest(weights)
            else:
                found = _several_lightest(weights, most, int(self.cost_limits[card]) + 1)
                totals[: len(weights), where], places[: len(weights), where] = found
        shape = (most, *offer.shape)
        totals, places = totals.reshape(shape), places.reshape(shape)
        places[totals > self.cost_limits.take(offer)] = -1
        return places, self.cost_scale * totals + self.cost_bases.take(offer)


def _lightest(weights: Array) -> tuple[Array, Array]:
    """Find each column's least weight and its first row, many times faster than `argmin`."""
    least = weights.min(axis=0)
    marks = (weights == least).view(np.uint8)
    first = np.zeros(len(least), np.int32)
    # Rows count down from 255 within each block, so that all of the work is on single bytes.
    for start in reversed(range(0, len(weights), 255)):
        block = marks[start : start + 255]
        block *= _COUNTDOWN[: len(block)]
        top = block.max(axis=0)
        np.subtract(np.int32(start + 255), top, out=first, where=top > 0)
    return least, first


def _several_lightest(weights: Array, most: int, unfit: int) -> tuple[Array, Array]:
    """Find each column's `most` least weights, capped at `unfit`, and their rows."""
    count, columns = weights.shape
    kind = np.min_scalar_type((unfit + 1) * count)
    # A whole row, since NumPy is many times slower to compare with a single number.
    keys = np.minimum(weights, np.full(columns, unfit, weights.dtype)).astype(kind)
    keys *= count
    keys += np.arange(count, dtype=kind)[:, None]
    steps = [keys.min(axis=0)]
    for _ in range(min(most, count) - 1):
        keys -= steps[-1] + 1  # the key just taken wraps round to the largest number
        steps.append(keys.min(axis=0))
    best = np.cumsum(steps, axis=0, dtype=np.int32) + np.arange(len(steps))[:, None]
    return np.divmod(best, count)
