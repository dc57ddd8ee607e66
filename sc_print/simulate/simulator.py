"""A deck made ready for simulation: shuffling, dealing and playing in batches."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from sc_print.deck.model import Deck, Piece, Rules, cards
from sc_print.game.grid import Grid
from sc_print.game.scoring import ways_to_score
from sc_print.progress import Progress, silent
from sc_print.simulate.effort import Effort
from sc_print.simulate.expert import Expert
from sc_print.simulate.kinds import Face, face_of, kind_of
from sc_print.simulate.lockstep import NO_CARD, Deal, Lockstep
from sc_print.simulate.placements import Array, Placements
from sc_print.simulate.players import Player, RandomPlayer, TidyPlayer
from sc_print.simulate.points import ScoredPlacements
from sc_print.simulate.results import Results

Random = np.random.Generator
Dealer = Callable[[int, Random], Deal]
"""Deals the given number of games."""
Watch = Callable[[Lockstep, Progress], None]
"""Called with each batch of games once it is played."""

_KEPT_BYTES = 16_000_000

SKILLS: dict[str, Callable[[Placements, Random], Player]] = {
    "random": RandomPlayer,
    "tidy": TidyPlayer,
    "expert": lambda placements, _: Expert(placements),
}


class Simulator:
    """A deck's cards, numbered as in `Placements`: `pieces`, then `starters`.

    Both are sorted by shape, and entries with the same face are joined, so results depend on
    what is in a deck and not on how it is written. An expansion plays with its base.
    """

    def __init__(self, deck: Deck) -> None:
        deck = deck.whole
        self.effort = Effort(deck)
        self.effort.check_memory()
        self.pieces = _joined(deck.pieces, deck.rules)
        self.starters = _joined(deck.starters, deck.rules)
        self.piece_numbers = {face_of(piece): number for number, piece in enumerate(self.pieces)}
        self.starter_numbers = {
            face_of(starter): number
            for number, starter in enumerate(self.starters, len(self.pieces))
        }
        self.ways = ways_to_score(deck)
        kinds = [
            Counter((kind_of(card.shape, deck.rules), card.points) for card in cards(part))
            for part in (deck.pieces, deck.starters)
        ]
        scoring = [way._replace(squares=None) for way in self.ways]
        self.content = (deck.board.shape, deck.board.marked, deck.rules, kinds, scoring)
        """Equal for two decks that play alike."""
        self._grid = Grid(deck.board, deck.rules)

    @cached_property
    def placements(self) -> Placements:
        """Where each card may be drawn."""
        if self.ways:
            return ScoredPlacements(self._grid, self.pieces, self.starters, self.ways)
        return Placements(self._grid, self.pieces, self.starters)

    def pile(self, pieces: Sequence[Piece]) -> Array:
        """Return the number of each card of these pieces."""
        return np.array([self.piece_numbers[face_of(card)] for card in cards(pieces)], np.int16)

    def dealer(self, players: int) -> Dealer:
        """Make a dealer that shuffles the pile, and deals the starters again when they run out."""
        pile = self.pile(self.pieces)
        numbers = [self.starter_numbers[face_of(card)] for card in cards(self.starters)]
        starters = np.array(numbers or [NO_CARD], np.int16)

        def deal(games: int, random: Random) -> Deal:
            dealt = [shuffled(starters, games, random) for _ in range(0, players, len(starters))]
            return Deal(shuffled(pile, games, random), np.hstack(dealt)[:, :players].copy())

        return deal

    def play(
        self,
        games: int,
        players: int = 1,
        skill: str = "tidy",
        seed: int | Sequence[int] = 0,
        *,
        progress: Progress = silent,
        watch: Watch | None = None,
        dealer: Dealer | None = None,
    ) -> Results:
        """Play some games. The same arguments give the same results."""
        # Once a block this large was freed, glibc keeps the memory of each round's arrays for the
        # next. Handing it back and asking again is slow. The block is never touched.
        np.empty(_KEPT_BYTES, np.uint8)
        dealing, choosing = np.random.default_rng(seed).spawn(2)
        dealer = dealer or self.dealer(players)
        player = SKILLS[skill](self.placements, choosing)
        step = self.effort.batch(players)
        parts = []
        for done in range(0, games, step):
            batch = Lockstep(self.placements, dealer(min(step, games - done), dealing), player)
            part = steps_from(progress, done, step, games)
            parts.append(batch.play(steps_from(part, 0, 90 if watch else 100, 100)))
            if watch:
                watch(batch, steps_from(part, 90, 10, 100))
        progress(games, games)
        return Results.joined(parts)


def steps_from(progress: Progress, start: int, steps: int, total: int) -> Progress:
    """Make the `Progress` of a part that takes `steps` of the `total`, from `start` on."""
    steps = min(steps, total - start)
    return lambda done, of: progress(start + steps * done // max(of, 1), total)


def shuffled(cards: Array, games: int, random: Random) -> Array:
    """Make a row for each game, with the cards in a new order."""
    return random.permuted(np.tile(cards, (games, 1)), axis=1)


def _joined(pieces: Sequence[Piece], rules: Rules) -> list[Piece]:
    """Join the entries that have the same face, and sort them smallest first."""
    found: dict[Face, Piece] = {}
    for piece in pieces:
        first = found.get(face := face_of(piece))
        found[face] = replace(first, count=first.count + piece.count) if first else piece
    return sorted(
        found.values(),
        key=lambda p: (len(p.shape), kind_of(p.shape, rules).cells, p.shape.cells, p.points),
    )
