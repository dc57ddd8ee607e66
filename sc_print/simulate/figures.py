"""From the results of many games to figures with error bars.

The players of one game see the same cards, so their scores are far from independent. Every error
here therefore counts a game, never a player, as one observation.
"""

from dataclasses import dataclass
from math import inf, isnan, nan
from typing import NamedTuple

import numpy as np

from sc_print.deck.model import Deck, Piece
from sc_print.game import rules
from sc_print.locale import Phrase
from sc_print.simulate.kinds import face_of
from sc_print.simulate.placements import Array
from sc_print.simulate.results import Results
from sc_print.simulate.simulator import Simulator


class Estimate(NamedTuple):
    """A figure. The mean is NaN if there was nothing to count, and the error then infinite."""

    mean: float = nan
    standard_error: float = inf

    def phrase(self, form: str = "number") -> Phrase:
        """The figure as a `number` or a `share`, with a margin of two standard errors."""
        if isnan(self.mean):
            return Phrase("playtest.nothing")
        scale = 100 if form == "share" else 1
        key = f"playtest.{form}" + ("-alone" if self.standard_error == inf else "")
        return Phrase(key, mean=self.mean * scale, margin=2 * self.standard_error * scale)


class StarterFigures(NamedTuple):
    """The empty squares left after one starter, and how many more that is than after any."""

    piece: Piece
    empty: Estimate
    excess: Estimate


class PieceFigures(NamedTuple):
    """The share of the times that a piece was on offer in which the player drew it."""

    piece: Piece
    picked: Estimate


@dataclass(frozen=True)
class Figures:
    """What a playtest found. Empty squares are counted before any 1 is written.

    `spread` is their standard deviation, and `scores[n]` the share of players who left `n`.
    `chances` is the second chances dealt to a player in a game, and `saved` the share that fitted.
    `solo_wins` is the share of solo challenges won. Starters and pieces are in the deck's order.
    """

    games: int
    players: int
    rounds: Estimate
    empty: Estimate
    spread: Estimate
    scores: tuple[float, ...]
    endings: dict[str, Estimate]
    chances: Estimate
    saved: Estimate
    solo_wins: Estimate
    starters: tuple[StarterFigures, ...]
    pieces: tuple[PieceFigures, ...]

    @property
    def main(self) -> dict[str, Estimate]:
        """The figures of whole games by name, each ending among them."""
        names = ("rounds", "empty", "spread", "chances", "saved")
        return {name: getattr(self, name) for name in names} | self.endings

    def percentile(self, share: float) -> int:
        """The fewest empty squares that this share of players do not exceed."""
        return int(np.searchsorted(np.cumsum(self.scores), share - 1e-9))

    def ranked_starters(self, most: int) -> list[StarterFigures]:
        """The starters that were dealt, best first; of more than `most`, the best and the worst."""
        dealt = [starter for starter in self.starters if not isnan(starter.empty.mean)]
        dealt.sort(key=lambda starter: starter.empty.mean)
        return dealt if len(dealt) <= most else dealt[: most // 2] + dealt[-most // 2 :]

    def least_picked(self, most: int) -> list[PieceFigures]:
        """The pieces that were on offer, least picked first."""
        offered = [piece for piece in self.pieces if not isnan(piece.picked.mean)]
        return sorted(offered, key=lambda piece: piece.picked.mean)[:most]

    def starter_gap(self, errors: float = 0) -> float:
        """How far apart the best and worst starter are, each moved inwards by so many errors."""
        found = [starter.empty for starter in self.starters if starter.empty.standard_error < inf]
        worst = max((mean - errors * error for mean, error in found), default=0)
        return max(0, worst - min((mean + errors * error for mean, error in found), default=0))


def figures_of(deck: Deck, simulator: Simulator, results: Results) -> Figures:
    """Sum up the games that were played with a deck."""
    games, players = results.empty.shape
    main = main_figures(results)
    starters = dict(enumerate(starter_figures(simulator, results), len(simulator.pieces)))
    counts = zip(
        results.turned.tolist(), results.offered.tolist(), results.picked.tolist(), strict=True
    )
    picked = [_picked(turned, offered, taken) for turned, offered, taken in counts]
    challenges = results.empty[: games - games % rules.SOLO_GAMES, 0].reshape(-1, rules.SOLO_GAMES)
    return Figures(
        games=games,
        players=players,
        rounds=main["rounds"],
        empty=main["empty"],
        spread=main["spread"],
        scores=tuple((np.bincount(results.empty.ravel()) / results.empty.size).tolist()),
        endings={
            name: main[name] for name in rules.ENDINGS if name != "last-round" or deck.rules.rounds
        },
        chances=main["chances"],
        saved=main["saved"],
        solo_wins=ratio(challenges.sum(axis=1) < rules.SOLO_LIMIT) if players == 1 else Estimate(),
        starters=tuple(
            starters[simulator.starter_numbers[face_of(piece)]]._replace(piece=piece)
            for piece in deck.starters
        ),
        pieces=tuple(
            PieceFigures(p, picked[simulator.piece_numbers[face_of(p)]]) for p in deck.pieces
        ),
    )


def main_figures(results: Results) -> dict[str, Estimate]:
    """The figures of whole games, as `Figures.main` names them."""
    empty = ratio(results.empty.mean(axis=1))
    return {
        "rounds": ratio(results.rounds),
        "empty": empty,
        "spread": _root(ratio(((results.empty - empty.mean) ** 2).mean(axis=1))),
        "chances": ratio(results.chances / results.empty.shape[1]),
        "saved": ratio(results.saves, results.chances),
        **{name: ratio(results.ending == number) for number, name in enumerate(rules.ENDINGS)},
    }


def ratio(counted: Array, among: Array | None = None) -> Estimate:
    """The sum of `counted` divided by that of `among`, or by the number of games.

    Both arrays have an entry for each game.
    """
    among = np.ones(len(counted)) if among is None else among
    total, games = float(among.sum(dtype=np.float64)), int(np.count_nonzero(among))
    if not total:
        return Estimate()
    mean = float(counted.sum(dtype=np.float64)) / total
    return _estimate(mean, float(((counted - mean * among) ** 2).sum()) / total**2, games)


def starter_figures(simulator: Simulator, results: Results) -> list[StarterFigures]:
    """The figures of each of `simulator.starters`."""
    count, games = len(simulator.starters), len(results.empty)
    if not count:
        return []
    residuals = results.empty - (overall := results.empty.mean())
    # One entry for each starter in each game, which several players may share.
    keys = (
        np.arange(games, dtype=np.int64)[:, None] * count + results.starters - len(simulator.pieces)
    )
    entries, entry = np.unique(keys.ravel(), return_inverse=True)
    game, starter = (part.astype(np.intp) for part in np.divmod(entries, count))
    seats, sums = np.bincount(entry), np.bincount(entry, residuals.ravel())

    def total(values: Array) -> Array:
        return np.bincount(starter, values, count)

    dealt = np.maximum(total(seats), 1)
    excess = total(sums) / dealt
    variance = total((sums - excess[starter] * seats) ** 2) / dealt**2
    # What a game adds to the starter's mean, less what it adds to the mean of all.
    own, shared = sums / dealt[starter], residuals.sum(axis=1) / residuals.size
    contrast = total(own * (own - 2 * shared[game])) + (shared**2).sum()
    rows = zip(simulator.starters, excess, variance, contrast, total(seats > 0), strict=True)
    return [
        StarterFigures(piece, _estimate(overall + more, var, n), _estimate(more, var_more, n))
        for piece, more, var, var_more, n in rows
    ]


def _estimate(mean: float, variance: float, games: float) -> Estimate:
    if games < 2:
        return Estimate(float(mean) if games else nan)
    return Estimate(float(mean), float(max(variance, 0) * games / (games - 1)) ** 0.5)


def _root(variance: Estimate) -> Estimate:
    root = variance.mean**0.5
    return Estimate(root, variance.standard_error / (2 * root or 1))


def _picked(turned: int, offered: int, picked: int) -> Estimate:
    """The error is on the safe side: as if all players of a game always chose alike."""
    if not offered:
        return Estimate()
    share = (picked / offered * turned + 2) / (turned + 4)
    return Estimate(picked / offered, (share * (1 - share) / (turned + 4)) ** 0.5)
