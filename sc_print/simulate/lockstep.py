"""Plays many games side by side, a round at a time, by the rules of `game.rules`."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sc_print.game import rules
from sc_print.progress import Progress, silent
from sc_print.simulate.placements import Array, Placements
from sc_print.simulate.players import Player, View, pick
from sc_print.simulate.points import ScoredPlacements
from sc_print.simulate.results import Results

NO_CARD = -1
_CARDS = rules.ENDINGS.index("cards")


class Deal(NamedTuple):
    """A row for each game: its pile, top first, and each seat's starter.

    A pile that is shorter than the others is padded with `NO_CARD`, and so is a missing starter.
    """

    piles: Array
    starters: Array


class Lockstep:
    """Plays a deal to its end. Seat `s` of game `g` is sheet `g * players + s`."""

    def __init__(self, placements: Placements, deal: Deal, player: Player) -> None:
        self.placements, self.deal, self.player = placements, deal, player
        self._rules = placements.grid.rules
        self._scored = placements if isinstance(placements, ScoredPlacements) else None
        games, self.players = deal.starters.shape
        whole = placements.sheet(placements.grid.whole)
        self._sheets = np.repeat(whole[:, None], games * self.players, axis=1)
        self.empty = np.full((games, self.players), whole.sum(), np.int16)
        self._out = np.zeros((games, self.players), bool)
        self._ones = np.zeros((games, self.players), bool)
        self._card_points = np.zeros(games * self.players, np.int32)
        self._dealt = np.zeros(games, np.intp)
        is_card = deal.piles != NO_CARD
        self._pile_sizes = is_card.sum(axis=1, dtype=np.intp)
        self._unseen = np.zeros((0, games), np.int16)
        if player.counts_cards:
            copies = deal.piles * np.int32(games) + np.arange(games, dtype=np.int32)[:, None]
            unseen = np.bincount(copies[is_card], minlength=placements.pieces * games)
            self._unseen = unseen.astype(np.int16).reshape(-1, games)
        self._drawings: list[tuple[Array, Array, Array]] = []
        self._rounds, self._chances, self._saves = np.zeros((3, games), np.int32)
        self._turned, self._offered, self._picked = np.zeros((3, placements.pieces), np.int64)

    def play(self, progress: Progress = silent) -> Results:
        """Play every game. The steps of `progress` are games, counting parts of games."""
        starters = self.deal.starters.ravel()
        if starters[0] != NO_CARD:
            self._draw(np.arange(len(starters)), starters[None])
        empty = self.empty
        while True:
            full = (empty == self._ones).any(axis=1)
            ends = [full, self._out.all(axis=1), self._rounds == (self._rules.rounds or -1)]
            ending = np.select(ends, range(len(ends)), _CARDS).astype(np.int8)
            has_cards = self._dealt + self._rules.offer <= self._pile_sizes
            going = np.flatnonzero((ending == _CARDS) & has_cards)
            if not len(going):
                break
            filled = 1 - empty[going].mean() / len(self.placements.grid.board.shape)
            played = max(filled, self._dealt[going].mean() / self.deal.piles.shape[1])
            progress(int(len(empty) - len(going) * (1 - played)), len(empty))
            stuck = self._round(going)
            self._go_out(self._second_chances(stuck) if self._rules.second_chance else stuck)
        points = np.zeros((0, empty.size), np.int32)
        if self._scored:
            points = self._scored.points(self._sheets, self._card_points, self._ones.ravel())
        self.results = Results(
            rounds=self._rounds,
            ending=ending,
            chances=self._chances,
            saves=self._saves,
            starters=self.deal.starters,
            empty=empty,
            ones=self._ones,
            sources=points.T.reshape(*empty.shape, len(points)),
            turned=self._turned,
            offered=self._offered,
            picked=self._picked,
        )
        return self.results

    def _round(self, going: Array) -> Array:
        """Turn up the offer in these games, and return the sheets on which no card fits."""
        top = going * self.deal.piles.shape[1] + self._dealt[going]
        cards = self.deal.piles.take(top + np.arange(self._rules.offer)[:, None])
        if self.player.counts_cards:
            for row in cards:
                self._unseen.ravel()[row * np.intp(len(self._dealt)) + going] -= 1
        self._dealt[going] += len(cards)
        self._rounds[going] += 1
        game, seat = np.nonzero(~self._out.take(going, axis=0))
        columns, offer = going[game] * self.players + seat, cards.take(game, axis=1)
        drew, picked = self._draw(columns, offer)
        for tally, found in ((self._turned, cards), (self._offered, offer), (self._picked, picked)):
            tally += np.bincount(found.ravel(), minlength=len(tally))
        stuck: Array = columns[~drew]
        return stuck

    def _second_chances(self, stuck: Array) -> Array:
        """Deal these sheets a card each while there are any, and return those that it fails."""
        games = stuck // self.players
        depth = self._dealt[games] + np.arange(len(games)) - np.searchsorted(games, games)
        served = depth < self._pile_sizes[games]
        stuck, games = stuck[served], games[served]
        if not len(stuck):
            return np.zeros(0, np.intp)
        cards = self.deal.piles[games, depth[served]]
        if self.player.counts_cards:
            np.subtract.at(self._unseen, (cards, games), np.int16(1))
        drew, _ = self._draw(stuck, cards[None])
        dealt = np.bincount(games, minlength=len(self._dealt))
        self._dealt += dealt
        self._chances += dealt
        self._saves += np.bincount(games[drew], minlength=len(self._dealt))
        failed: Array = stuck[~drew]
        return failed

    def _go_out(self, sheets: Array) -> None:
        if self.players > 1:
            self._ones.flat[sheets[~self._out[sheets // self.players].any(axis=1)]] = True
        self._out.flat[sheets] = True

    def _draw(self, columns: Array, offer: Array) -> tuple[Array, Array]:
        """Let these sheets' players draw. Returns which of them could, and the cards they took."""
        everyone = len(columns) == self.empty.size
        sheets = self._sheets if everyone else self._sheets.take(columns, axis=1)
        games, played = columns // self.players, int(self._rounds.max())
        view = View(sheets, offer, self._unseen, games, not self._drawings, played)
        taken, places = self.player.choose(view)
        drew = places >= 0
        columns, cards, places = columns[drew], pick(offer, taken)[drew], places[drew]
        self.placements.draw(self._sheets, columns, cards, places)
        self.empty.ravel()[columns] -= self.placements.sizes[cards]
        if self._scored:
            self._card_points[columns] += self._scored.card_points(offer[:, drew], cards)
        self._drawings.append((columns, cards, places))
        return drew, cards

    def replay(self, games: range) -> Iterator[rules.Game]:
        """Play some of the finished games again, move by move, under the plain rules."""
        columns, cards, places = map(
            np.concatenate, zip(np.empty((3, 0), np.intp), *self._drawings, strict=True)
        )
        order = np.argsort(columns, kind="stable")
        drawings = np.stack([cards, places], axis=1)[order]
        first = np.searchsorted(columns[order], np.arange(self.empty.size + 1)).tolist()
        for game in games:
            seats = range(game * self.players, (game + 1) * self.players)
            yield self._replayed(game, [drawings[first[s] : first[s + 1]].tolist() for s in seats])

    def _replayed(self, game: int, drawings: list[list[list[int]]]) -> rules.Game:
        pieces = self.placements.cards
        starters = [pieces[card] if card >= 0 else None for card in self.deal.starters[game]]
        pile = [pieces[card] for card in self.deal.piles[game].tolist() if card != NO_CARD]

        def choose(seat: int, empty: int, cards: object) -> int:
            return self.placements.mask(*drawings[seat].pop(0)) if drawings[seat] else 0

        ways = self._scored.ways if self._scored else ()
        played = rules.play(self.placements.grid, starters, pile, choose, ways)
        if any(drawings):
            raise rules.IllegalMove("a player drew after their game was over")
        return played
