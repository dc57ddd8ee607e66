"""Points in NumPy: what many sheets have scored, and what each placement would add to that."""

from collections.abc import Iterator, Sequence

import numpy as np

from sc_print.deck.model import Piece
from sc_print.game.grid import Grid
from sc_print.game.scoring import Way
from sc_print.simulate.kinds import kind_of
from sc_print.simulate.placements import Array, Placements


class ScoredPlacements(Placements):
    """The placements of a scored game. Each costs the outline that it adds, less its points."""

    def __init__(
        self, grid: Grid, pieces: Sequence[Piece], starters: Sequence[Piece], ways: Sequence[Way]
    ) -> None:
        super().__init__(grid, pieces, starters)
        self.ways = ways
        groups = [(way, group) for way in ways for group in way.groups]
        self.groups = [np.array([r * grid.stride + c for r, c in group]) for _, group in groups]
        self.group_points = np.array([way.points for way, _ in groups], np.int16)
        self._card_points = np.array([card.points for card in self.cards], np.int32)
        self._first_twins = self._number_twins()

        # A group that a placement covers in part scores if just so many of its squares are empty.
        # Each such case is a row of `_finishing`, and the last row stands for no group.
        self._most = int(self.sizes.max())
        per_square = -sum(way.points for way in ways if way.counts == "empty")
        self._sure, self._cases = zip(*map(self._gains, self.squares), strict=True)
        ceilings, floors = [], []
        worth = np.append(np.repeat(self.group_points, self._most), 0).astype(np.intp)
        for sure, cases in zip(self._sure, self._cases, strict=True):
            ceilings.append((sure + worth[cases].clip(min=0).sum(axis=0)).max(initial=0))
            floors.append((sure + worth[cases].clip(max=0).sum(axis=0)).min(initial=0))
        self._ceilings = np.array(ceilings, np.intp)
        self.cost_scale = 1
        self.cost_limits = 8 * self.sizes + self._ceilings - np.array(floors, np.intp)
        self.cost_bases -= self._ceilings + self._card_points + per_square * self.sizes

    def _number_twins(self) -> Array:
        """Give each card the number of the first card that may be drawn in the same places."""
        first: dict[object, int] = {}
        kinds = (kind_of(shape, self.grid.rules) for shape in self.shapes)
        return np.array([first.setdefault(kind, number) for number, kind in enumerate(kinds)])

    def _gains(self, squares: Array) -> tuple[Array, Array]:
        """Return each placement's sure points, and the cases in which it finishes a group."""
        covered = np.zeros((self.rows, squares.shape[1]), np.uint8)
        np.put_along_axis(covered, squares.astype(np.intp), 1, axis=0)
        overlaps = self.empty_in_groups(covered).astype(np.intp)
        whole = overlaps == np.array([len(group) for group in self.groups], np.intp)[:, None]
        sure = (whole * self.group_points[:, None]).sum(axis=0)
        partly = (overlaps > 0) & ~whole
        cases = np.arange(len(self.groups))[:, None] * self._most + overlaps - 1
        cases = np.sort(np.where(partly, cases, len(self.groups) * self._most), axis=0)
        cases = cases[: partly.sum(axis=0).max(initial=0)]
        return sure.astype(np.int32), cases.astype(np.min_scalar_type(cases.max(initial=0)))

    def empty_in_groups(self, sheets: Array) -> Array:
        """Count the empty squares of each group (a row) on each sheet (a column)."""
        counts = np.empty((len(self.groups), sheets.shape[1]), np.int16)
        for row, group in zip(counts, self.groups, strict=True):
            sheets.take(group, axis=0).sum(axis=0, dtype=np.int16, out=row)
        return counts

    def _finishing(self, sheets: Array, kind: np.dtype[np.unsignedinteger]) -> Array:
        """Return the points of each case (a row) on each sheet. Those below 0 wrap round."""
        empty = self.empty_in_groups(sheets)[:, None]
        holds = empty == np.arange(1, self._most + 1, dtype=np.int16)[:, None]
        points = holds * self.group_points.astype(kind)[:, None, None]
        width = sheets.shape[1]
        return np.concatenate([points.reshape(-1, width), np.zeros((1, width), kind)])

    def costs(self, sheets: Array, offer: Array) -> Iterator[tuple[int, Array, Array]]:
        kind = np.min_scalar_type(int(self.cost_limits.take(offer).max(initial=0)) + 1)
        finishing = self._finishing(sheets, kind)
        for card, where, weights in self.weigh(sheets, offer):
            costs = weights.astype(kind)
            costs += costs
            costs += (self._ceilings[card] - self._sure[card]).astype(kind)[:, None]
            mine = finishing.take(where % sheets.shape[1], axis=1)
            for cases in self._cases[card]:
                costs -= mine.take(cases, axis=0)
            # Where the placement does not fit, every bit is set: the largest cost of all.
            costs |= -(weights > 4 * int(self.sizes[card])).astype(kind)
            yield card, where, costs

    def card_points(self, offer: Array, taken: Array) -> Array:
        """Return the points of the card taken from each offer, or of a twin there with more."""
        twins = self._first_twins.take(offer) == self._first_twins.take(taken)
        points: Array = np.where(twins, self._card_points.take(offer), -np.inf).max(axis=0)
        return points.astype(np.int32)

    def points(self, sheets: Array, card_points: Array, ones: Array) -> Array:
        """Return the points that each way (a row) gives each sheet (a column), as `Way` counts."""
        covered = iter(self.empty_in_groups(sheets) == 0)
        others = {"cards": card_points, "empty": sheets.sum(axis=0, dtype=np.int32) - ones}
        points = np.zeros((len(self.ways), sheets.shape[1]), np.int32)
        for row, way in zip(points, self.ways, strict=True):
            row += others.get(way.counts, 0)
            for _ in way.groups:
                row += next(covered)
            row *= way.points
        return points
