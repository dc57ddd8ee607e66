"""The raw results of simulated games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sc_print.simulate.placements import Array

_PER_GAME = ("rounds", "ending", "chances", "saves", "starters", "empty", "ones", "sources")
_PER_PIECE = ("turned", "offered", "picked")


@dataclass(frozen=True)
class Results:
    """What came of some games."""

    rounds: Array
    """For each game, the rounds played."""
    ending: Array
    """For each game, an index into `rules.ENDINGS`."""
    chances: Array
    """For each game, the second chances dealt."""
    saves: Array
    """For each game, the second chances that fitted."""
    starters: Array
    """For each game and seat, the starter's card number."""
    empty: Array
    """For each game and seat, the empty squares before any 1 is written."""
    ones: Array
    """For each game and seat, whether the player wrote a 1."""
    sources: Array
    """For each game, seat and way to score, the points. The usual game has no ways."""
    turned: Array
    """For each piece, how often it was turned up."""
    offered: Array
    """For each piece, how often a player had it on offer."""
    picked: Array
    """For each piece, how often a player took it from the offer."""

    @property
    def scores(self) -> Array:
        """For each game and seat, the points in a scored game, and else the empty squares."""
        points: Array = self.sources.sum(axis=2)
        return points if self.sources.shape[2] else self.empty

    def of_games(self, games: slice) -> "Results":
        """Keep some of the games. The counts for each piece stay those of all."""
        return replace(self, **{name: getattr(self, name)[games] for name in _PER_GAME})

    @staticmethod
    def joined(parts: Sequence["Results"]) -> "Results":
        """Join the results of several deals."""
        return Results(
            **{name: np.concatenate([getattr(part, name) for part in parts]) for name in _PER_GAME},
            **{name: np.sum([getattr(part, name) for part in parts], 0) for name in _PER_PIECE},
        )
