"""The expert player: it tries its snuggest moves and weighs what each would leave.

`scripts/tune_expert.py` finds the weights.
"""

import numpy as np

from sc_print.simulate.effort import WATCHED
from sc_print.simulate.placements import Array, Placements
from sc_print.simulate.players import View, pick
from sc_print.simulate.points import ScoredPlacements

STAGES = (6, 20, 45)
"""Empty squares before the move. Each has its own weights, and they blend in between."""

WEIGHTS = {
    "outline": (0.13, 0.76, 1.78),
    "empty": (1.39, -0.23, -1.44),
    "isolated": (-0.61, 0.88, 0.83),
    "dead ends": (-0.08, -0.18, -1.21),
    "misfits": (8.68, 7.61, 3.41),
    "risk": (3.05, 3.29, -0.32),
    "hard to cover": (0.43, 3.67, -0.03),
    "very hard to cover": (0.2, 2.07, 3.13),
    "never covered": (1.58, 4.16, 1.56),
    "behind": (0.21, -0.45, 0.12),
}
"""What each feature of `Expert.features` costs at each of the `STAGES`."""

POINT_WEIGHTS = {"points": (-2.9, -1.8, -1.9), "points at risk": (1.2, 2.0, 1.4)}
"""The same for the further features of a scored game."""
SHORT_WEIGHTS = {"out of reach": (0.2, 3.0, 3.7)}
"""The same for a game whose rules allow fewer rounds than usual."""

TRIED = 6
"""Placements tried for each card."""
SLACK = 2
"""How much longer their outline may be than that of the card's snuggest."""

_CELLS = 1_000_000
"""Squares times sheets that are judged in one go."""


class Expert:
    """Also weighs which cards are still unseen, never their order."""

    counts_cards = True

    def __init__(self, placements: Placements, weights: Array | None = None) -> None:
        self.placements = placements
        self._scored = placements if isinstance(placements, ScoredPlacements) else None
        rules = placements.grid.rules
        self._is_short = bool(rules.rounds) or rules.offer > 2
        self._features = (
            WEIGHTS
            | (POINT_WEIGHTS if self._scored else {})
            | (SHORT_WEIGHTS if self._is_short else {})
        )
        self.weights = np.array(list(self._features.values())) if weights is None else weights
        self._by_size = np.argsort(placements.sizes[: placements.pieces], kind="stable")
        groups = np.array_split(self._by_size, min(WATCHED, placements.pieces))
        self._group_starts = np.cumsum([0, *map(len, groups[:-1])])
        self._watched = [placements.squares[group[0]] for group in groups]
        self._covering = [_covering(squares, placements.rows) for squares in self._watched]

    def choose(self, view: View) -> tuple[Array, Array]:
        places, changes = self.placements.cheapest(view.sheets, view.offer, TRIED)
        unseen = np.add.reduceat(view.unseen[self._by_size], self._group_starts)
        costs = np.full(places.shape, np.inf)
        legal = np.flatnonzero((places >= 0) & (changes <= changes[0] + SLACK))
        step = _CELLS // self.placements.rows
        for start in range(0, len(legal), step):
            moves = np.unravel_index(legal[start : start + step], places.shape)
            _, row, column = moves
            sheets = view.sheets.take(column, axis=1)
            before = sheets.sum(axis=0, dtype=np.int16)
            cards = view.offer[row, column]
            gained = -self._points(sheets, np.zeros(len(cards), np.int32))
            self.placements.draw(sheets, np.arange(len(column)), cards, places[moves])
            if self._scored:
                gained += self._points(sheets, self._scored.card_points(cards[None], cards))
            outline = changes[moves] + gained
            found = self.features(sheets, outline, unseen.take(view.games[column], axis=1))
            found["points"] = gained
            if self._is_short:
                found["out of reach"] = self._out_of_reach(view, column, found["empty"])
            costs[moves] = self._cost(found, before)
        best = costs.reshape(-1, view.offer.shape[1]).argmin(axis=0)
        return best % len(view.offer), pick(places.reshape(-1, len(best)), best)

    def _out_of_reach(self, view: View, column: Array, empty: Array) -> Array:
        """Estimate how many empty squares the rounds that are left cannot fill."""
        rules, sizes = self.placements.grid.rules, self.placements.sizes[: len(view.unseen), None]
        cards = view.unseen.sum(axis=0)
        rounds = np.minimum(cards // rules.offer, (rules.rounds or np.inf) - view.round)
        reach = rounds * (view.unseen * sizes).sum(axis=0) / np.maximum(cards, 1)
        beyond: Array = np.maximum(0, empty - reach[view.games[column]])
        return beyond

    def _points(self, sheets: Array, card_points: Array) -> Array:
        if not self._scored:
            return card_points
        total: Array = self._scored.points(sheets, card_points, np.zeros(1, np.int32)).sum(axis=0)
        return total

    def _cost(self, features: dict[str, Array], before: Array) -> Array:
        stages = np.arange(before.max() + 1)
        cost = np.zeros(len(before))
        for name, weights in zip(self._features, self.weights, strict=True):
            cost += np.interp(stages, STAGES, weights)[before] * features[name]
        return cost if self._scored else np.where(features["empty"] == 0, -np.inf, cost)

    def features(self, sheets: Array, outline: Array, unseen: Array) -> dict[str, Array]:
        """Measure what is good or bad on each sheet, given each watched piece's unseen copies."""
        left = unseen.sum(axis=0)
        fitting, covering = self._fits(sheets, unseen.astype(np.min_scalar_type(left.max())))
        share = 1 / np.maximum(left, 1).astype(np.float32)
        empty = sheets.sum(axis=0, dtype=np.int16)
        lonely = self.placements.neighbours(sheets) + (1 - sheets) * np.uint8(2)
        misfits = 1 - fitting * share
        # The chance that none of the next 4, and of the next 16, cards could cover a square.
        missed = sheets - covering * share
        missed *= missed
        missed *= missed
        hard = missed.sum(axis=0)
        at_risk = np.zeros(len(hard), np.float32)
        if self._scored:
            for group, points in zip(self._scored.groups, self._scored.group_points, strict=True):
                at_risk += points * (1 - (1 - missed.take(group, axis=0)).prod(axis=0))
        missed *= missed
        missed *= missed
        return {
            "outline": outline,
            "empty": empty,
            "isolated": (lonely == 0).sum(axis=0, dtype=np.int16),
            "dead ends": (lonely == 1).sum(axis=0, dtype=np.int16),
            "misfits": misfits,
            "risk": misfits * misfits * misfits * empty,
            "hard to cover": hard,
            "very hard to cover": missed.sum(axis=0),
            "never covered": (sheets > covering).sum(axis=0, dtype=np.int16),
            # Squares beyond what the rounds that are left usually fill.
            "behind": np.maximum(0, empty - left),
            "points at risk": at_risk,
        }

    def _fits(self, sheets: Array, unseen: Array) -> tuple[Array, Array]:
        """Count the unseen cards that fit each sheet, and those that can cover each square."""
        count = sheets.shape[1]
        packed = np.packbits(sheets, axis=1)  # eight sheets to a byte
        fitting = np.zeros(count, unseen.dtype)
        covering = np.zeros(sheets.shape, unseen.dtype)
        for squares, places, copies in zip(self._watched, self._covering, unseen, strict=True):
            fits = np.zeros((squares.shape[1] + 1, packed.shape[1]), np.uint8)
            np.bitwise_and.reduce(packed.take(squares, axis=0), out=fits[:-1])
            covered = np.bitwise_or.reduce(fits.take(places, axis=0))
            fitting += np.unpackbits(np.bitwise_or.reduce(covered), count=count) * copies
            covering += np.unpackbits(covered, axis=1, count=count) * copies
        return fitting, covering


def _covering(squares: Array, rows: int) -> Array:
    """Make a column for each square of the placements that cover it, padded with their count."""
    order = np.argsort(squares.ravel(), kind="stable")
    square = squares.ravel()[order]
    rank = np.arange(len(square)) - np.searchsorted(square, square)
    table = np.full((rank.max(initial=0) + 1, rows), squares.shape[1], np.uint16)
    table[rank, square] = order % max(squares.shape[1], 1)
    return table
