"""From the results of many games to figures with error bars.

The players of one game see the same cards, so their scores are far from independent. Every error
here therefore counts a game, never a player, as one observation.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf, isnan, nan
from typing import NamedTuple

import numpy as np

from sc_print.deck.model import Deck, Piece, Rules
from sc_print.game import rules
from sc_print.game.scoring import Way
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
        """Word the figure as a `number` or a `share`, with a margin of two standard errors."""
        if isnan(self.mean):
            return Phrase("playtest.nothing")
        scale = 100 if form == "share" else 1
        key = f"playtest.{form}" + ("-alone" if self.standard_error == inf else "")
        return Phrase(key, mean=self.mean * scale, margin=2 * self.standard_error * scale)


class StarterFigures(NamedTuple):
    """The score after one starter, and how much higher that is than after any."""

    piece: Piece
    score: Estimate
    excess: Estimate


class PieceFigures(NamedTuple):
    """The share of the times that a piece was on offer in which the player drew it."""

    piece: Piece
    picked: Estimate


class Source(NamedTuple):
    """What one way to score brings a player."""

    way: Way
    points: Estimate
    reached: Estimate
    """The share of players who score it at all."""
    gives: Estimate
    """Its share of all points, counting those below zero by their size."""
    decides: Estimate
    """Its share of the variance between the players of a game, or between solo games."""


@dataclass(frozen=True)
class Figures:
    """What a playtest found. Empty squares are counted before any 1 is written.

    A score is a player's points in a scored game, and else their empty squares. `spread` is its
    standard deviation, and `scores[n]` the share of players who scored `lowest + n`.
    `ties` is the share of games with a shared win, or of pairs of solo games with the same points.
    `chances` is the second chances dealt to a player in a game, and `saved` the share that fitted.
    `solo_wins` is the share of solo challenges won. Starters and pieces are in the deck's order.
    """

    games: int
    players: int
    rounds: Estimate
    empty: Estimate
    points: Estimate
    spread: Estimate
    lowest: int
    scores: tuple[float, ...]
    endings: dict[str, Estimate]
    chances: Estimate
    saved: Estimate
    solo_wins: Estimate
    ties: Estimate
    sources: tuple[Source, ...]
    starters: tuple[StarterFigures, ...]
    pieces: tuple[PieceFigures, ...]

    @property
    def scored(self) -> bool:
        """Whether the games were played for points."""
        return bool(self.sources)

    @property
    def score(self) -> Estimate:
        """The mean score."""
        return self.points if self.scored else self.empty

    @property
    def main(self) -> dict[str, Estimate]:
        """The figures of whole games by name, each ending among them."""
        names = ("rounds", "empty", "spread", "chances", "saved")
        return {name: getattr(self, name) for name in names} | self.endings

    def key(self, key: str) -> str:
        """Return the catalogue key to use: in a scored game, its variant `<key>-points`."""
        return f"{key}-points" if self.scored else key

    def source(self, way: Way) -> Source | None:
        """Find the figures of a way to score, whatever it is worth in these games."""
        return next((source for source in self.sources if source.way.key == way.key), None)

    def percentile(self, share: float) -> int:
        """Return the lowest score that this share of players do not exceed."""
        return self.lowest + int(np.searchsorted(np.cumsum(self.scores), share - 1e-9))

    def ranked_starters(self, most: int | None = None) -> list[StarterFigures]:
        """List the starters that were dealt, best first. Past `most`, the middle is left out."""
        dealt = [starter for starter in self.starters if not isnan(starter.score.mean)]
        dealt.sort(key=lambda starter: starter.score.mean, reverse=self.scored)
        return dealt[: most // 2] + dealt[-most // 2 :] if most and len(dealt) > most else dealt

    def least_picked(self, most: int | None = None) -> list[PieceFigures]:
        """Return the pieces that were on offer, least picked first."""
        offered = [piece for piece in self.pieces if not isnan(piece.picked.mean)]
        return sorted(offered, key=lambda piece: piece.picked.mean)[:most]

    def starter_gap(self, errors: float = 0) -> float:
        """Return the gap between the best and worst starter, each moved in by so many errors."""
        found = [starter.score for starter in self.starters if starter.score.standard_error < inf]
        worst = max((mean - errors * error for mean, error in found), default=0)
        return max(0, worst - min((mean + errors * error for mean, error in found), default=0))


def figures_of(deck: Deck, simulator: Simulator, results: Results) -> Figures:
    """Sum up the games that were played with a deck."""
    games, players = results.empty.shape
    main, scores = main_figures(results, deck.rules), results.scores
    lowest = int(scores.min()) if deck.scored else 0
    has_challenge = players == 1 and not deck.scored and deck.rules.usual
    starters = dict(enumerate(starter_figures(simulator, results), len(simulator.pieces)))
    counts = results.turned.tolist(), results.offered.tolist(), results.picked.tolist()
    picked = list(map(_picked, *counts))
    challenges = results.empty[: games - games % rules.SOLO_GAMES, 0].reshape(-1, rules.SOLO_GAMES)
    return Figures(
        games=games,
        players=players,
        rounds=main["rounds"],
        empty=main["empty"],
        points=ratio(scores.mean(axis=1)) if deck.scored else Estimate(),
        spread=main["spread"],
        lowest=lowest,
        scores=tuple((np.bincount((scores - lowest).ravel()) / scores.size).tolist()),
        endings={
            name: main[name] for name in rules.ENDINGS if name != "last-round" or deck.rules.rounds
        },
        chances=main["chances"],
        saved=main["saved"],
        solo_wins=ratio(challenges.sum(axis=1) < rules.SOLO_LIMIT) if has_challenge else Estimate(),
        ties=_ties(results) if deck.scored else Estimate(),
        sources=tuple(_sources(simulator.ways, results)),
        starters=tuple(
            starters[simulator.starter_numbers[face_of(piece)]]._replace(piece=piece)
            for piece in deck.whole.starters
        ),
        pieces=tuple(
            PieceFigures(p, picked[simulator.piece_numbers[face_of(p)]]) for p in deck.whole.pieces
        ),
    )


def main_figures(results: Results, played_by: Rules) -> dict[str, Estimate]:
    """Return the figures of whole games that need no points, as `Figures.main` names them."""
    scores = results.scores
    chances = ratio(results.chances / scores.shape[1]) if played_by.second_chance else Estimate()
    return {
        "rounds": ratio(results.rounds),
        "empty": ratio(results.empty.mean(axis=1)),
        "spread": _root(ratio(((scores - scores.mean()) ** 2).mean(axis=1))),
        "chances": chances,
        "saved": ratio(results.saves, results.chances),
        **{name: ratio(results.ending == number) for number, name in enumerate(rules.ENDINGS)},
    }


def _ties(results: Results) -> Estimate:
    # A 1 settles a tie.
    ranks = 2 * results.scores + results.ones
    if ranks.shape[1] == 1:
        ranks = ranks[: len(ranks) // 2 * 2].reshape(-1, 2)
    return ratio((ranks == ranks.max(axis=1, keepdims=True)).sum(axis=1) > 1)


def _sources(ways: Sequence[Way], results: Results) -> Iterator[Source]:
    def leads(points: Array) -> Array:
        """Return how far each player is ahead of their table, or of other solo games."""
        ahead: Array = points - points.mean(axis=1 if points.shape[1] > 1 else 0, keepdims=True)
        return ahead

    ahead, sizes = leads(results.scores), abs(results.sources).sum(axis=(1, 2))
    for number, way in enumerate(ways):
        points = results.sources[:, :, number]
        share, error = ratio((leads(points) * ahead).sum(axis=1), (ahead**2).sum(axis=1))
        yield Source(
            way,
            points=ratio(points.mean(axis=1)),
            reached=ratio((points != 0).mean(axis=1)),
            gives=ratio(abs(points).sum(axis=1), sizes),
            # A way that works against another would else have a share below zero.
            decides=Estimate(float(np.clip(share, 0, 1)), error),
        )


def ratio(counted: Array, among: Array | None = None) -> Estimate:
    """Divide the sum of `counted` by that of `among`, or else by the number of games.

    Both arrays have an entry for each game.
    """
    among = np.ones(len(counted)) if among is None else among
    total, games = float(among.sum(dtype=np.float64)), int(np.count_nonzero(among))
    if not total:
        return Estimate()
    mean = float(counted.sum(dtype=np.float64)) / total
    return _estimate(mean, float(((counted - mean * among) ** 2).sum()) / total**2, games)


def starter_figures(simulator: Simulator, results: Results) -> list[StarterFigures]:
    """Return the figures of each of `simulator.starters`."""
    count, games = len(simulator.starters), len(results.empty)
    if not count:
        return []
    residuals = results.scores - (overall := results.scores.mean())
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
    """Estimate the share picked. Its error is on the safe side: as if a table chose alike."""
    if not offered:
        return Estimate()
    share = (picked / offered * turned + 2) / (turned + 4)
    return Estimate(picked / offered, (share * (1 - share) / (turned + 4)) ** 0.5)
