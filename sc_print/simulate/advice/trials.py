"""Playing versions of a deck against a budget of games."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from sc_print.deck.model import Deck, Piece
from sc_print.progress import Progress
from sc_print.shapes import Polyomino
from sc_print.simulate.effort import Effort
from sc_print.simulate.figures import Figures, figures_of, main_figures
from sc_print.simulate.kinds import face_of
from sc_print.simulate.lockstep import NO_CARD, Deal
from sc_print.simulate.results import Results
from sc_print.simulate.simulator import Dealer, Random, Simulator, shuffled, steps_from

Means = dict[str, float]
"""The mean of each of `Figures.main`."""

_STREAM = 2
"""Keeps the search's random numbers apart from a playtest's and from those of `generate`."""


class Trial(NamedTuple):
    """The means of each version that was played, and how often each piece was picked in all."""

    means: list[Means]
    picked: dict[Polyomino, float]


class Trials:
    """Plays the games of one search. No two calls play the same games."""

    def __init__(self, players: int, skill: str, seed: int, budget: int, progress: Progress):
        self.players, self.budget = players, budget
        self.played = 0
        self._skill, self._seed, self._progress = skill, seed, progress
        self._calls = count()

    @property
    def left(self) -> int:
        """The games that may still be played."""
        return self.budget - self.played

    def measure(self, deck: Deck, games: int) -> Figures:
        """Play one deck, and return all its figures."""
        simulator = Simulator(deck)
        return figures_of(deck, simulator, self._play(simulator, games))

    def compare(self, versions: Sequence[Deck], games: int) -> Trial:
        """Share the games between versions that differ only in their pieces.

        They are played side by side, which is several times faster than one after another.
        """
        versions = [version.whole for version in versions]
        faces = dict.fromkeys(face_of(piece) for version in versions for piece in version.pieces)
        pieces = tuple(Piece(shape, points=points) for shape, points in faces)
        simulator = Simulator(replace(versions[0], pieces=pieces))
        simulator.effort = Effort(max(versions, key=lambda deck: sum(p.count for p in deck.pieces)))
        games = max(1, games // len(versions)) * len(versions)
        results = self._play(simulator, games, _in_turn(simulator, versions, self.players))
        shares = (results.picked / np.maximum(results.offered, 1)).tolist()
        means = [
            main_figures(results.of_games(slice(first, None, len(versions))), versions[0].rules)
            for first in range(len(versions))
        ]
        return Trial(
            means=[{name: figure.mean for name, figure in found.items()} for found in means],
            picked={
                shape: shares[number] for (shape, _), number in simulator.piece_numbers.items()
            },
        )

    def _play(self, simulator: Simulator, games: int, dealer: Dealer | None = None) -> Results:
        progress = steps_from(self._progress, min(self.played, self.budget), games, self.budget)
        self.played += games
        seed = (self._seed, next(self._calls), _STREAM)
        return simulator.play(
            games, self.players, self._skill, seed, progress=progress, dealer=dealer
        )


def _in_turn(simulator: Simulator, versions: Sequence[Deck], players: int) -> Dealer:
    """Make a dealer that deals each version in turn. `simulator` has the pieces of them all."""
    piles = [simulator.pile(version.pieces) for version in versions]
    deal_starters = simulator.dealer(players)
    dealt = 0

    def deal(games: int, random: Random) -> Deal:
        nonlocal dealt
        padded = np.full((games, max(map(len, piles))), NO_CARD, np.int16)
        for number, pile in enumerate(piles):
            rows = padded[(number - dealt) % len(piles) :: len(piles)]
            rows[:, : len(pile)] = shuffled(pile, len(rows), random)
        dealt += games
        return Deal(padded, deal_starters(games, random).starters)

    return deal
