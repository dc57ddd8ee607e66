"""The simulated players. Each chooses for many sheets at once."""

from typing import NamedTuple, Protocol

import numpy as np

from sc_print.simulate.placements import Array, Placements
from sc_print.simulate.points import ScoredPlacements


class View(NamedTuple):
    """All that players know. The order of the pile is not part of it.

    `sheets` and `offer` have a column for each player. `unseen` counts the copies of each piece
    that are still face down, in a column for each game, and `games` is each player's column in it.
    `opening` is set for a game's first drawing, and `round` counts from 1 after the starter.
    """

    sheets: Array
    offer: Array
    unseen: Array
    games: Array
    opening: bool = False
    round: int = 0


class Player(Protocol):
    """A way of playing."""

    counts_cards: bool
    """Whether it looks at `View.unseen`. If not, that is left empty, which saves time."""

    def choose(self, view: View) -> tuple[Array, Array]:
        """Return each sheet's row of `offer` to take, and its placement; -1 if nothing fits."""


class RandomPlayer:
    """Makes any legal move, each as likely as the next."""

    counts_cards = False

    def __init__(self, placements: Placements, random: np.random.Generator) -> None:
        self.placements = placements
        self.random = random

    def choose(self, view: View) -> tuple[Array, Array]:
        places = np.full(view.offer.size, -1, np.intp)
        counts = np.zeros(view.offer.size, np.intp)
        for card, where, weights in self.placements.weigh(view.sheets, view.offer):
            fits = weights <= 4 * self.placements.sizes[card]
            places[where], counts[where] = _any_of(fits, self.random)
        totals = counts.reshape(view.offer.shape).cumsum(axis=0)
        taken = (totals > self.random.integers(np.maximum(totals[-1], 1))).argmax(axis=0)
        return taken, pick(places.reshape(view.offer.shape), taken)


class TidyPlayer:
    """Leaves the shortest outline round its empty squares, and takes the first card in a tie.

    In a scored game it takes the most points less that outline's length, and in a tie the smaller
    card, which leaves more room.
    Of a card's equal placements it takes the first, but in the opening any: otherwise a starter
    would be judged by one position, and players with the same start would be copies.
    """

    counts_cards = False

    def __init__(self, placements: Placements, random: np.random.Generator) -> None:
        self.placements = placements
        self.random = random

    def choose(self, view: View) -> tuple[Array, Array]:
        (places,), (costs,) = self.placements.cheapest(view.sheets, view.offer, 1)
        if isinstance(self.placements, ScoredPlacements):
            sizes = self.placements.sizes
            costs = costs.astype(np.int64) * sizes.max() + sizes.take(view.offer)
        costs[places < 0] = np.iinfo(costs.dtype).max
        taken, least = np.zeros(costs.shape[1], np.intp), costs[0]
        for row in range(1, len(costs)):  # Several times faster than `argmin` on columns.
            np.putmask(taken, costs[row] < least, row)
            least = np.minimum(least, costs[row])
        place = pick(places, taken)
        if view.opening:
            cards = pick(view.offer, taken)
            for card, where, weights in self.placements.costs(view.sheets, cards):
                least = np.minimum(weights.min(axis=0), self.placements.cost_limits[card])
                place[where] = _any_of(weights == least, self.random)[0]
        return taken, place


def pick(rows: Array, which: Array) -> Array:
    """Take from each column the row that `which` names."""
    picked: Array = rows.take(which * len(which) + np.arange(len(which)))
    return picked


def _any_of(allowed: Array, random: np.random.Generator) -> tuple[Array, Array]:
    """Pick a true row of each column at random, or -1. Also count the true rows."""
    counts = allowed.sum(axis=0)
    found = np.append(np.flatnonzero(allowed.T) % len(allowed), -1)
    chosen = counts.cumsum() - counts + random.integers(np.maximum(counts, 1))
    return found[np.where(counts > 0, chosen, -1)], counts
