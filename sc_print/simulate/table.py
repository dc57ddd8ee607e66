"""A deck made ready for simulation: shuffling, dealing and playing in batches."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from sc_print.deck.model import Deck, Piece
from sc_print.game.grid import Grid
from sc_print.progress import Progress, silent
from sc_print.simulate.effort import Effort
from sc_print.simulate.expert import Expert
from sc_print.simulate.lockstep import Deal, Lockstep, Results
from sc_print.simulate.placements import Array, Placements
from sc_print.simulate.players import Player, RandomPlayer, TidyPlayer

Random = np.random.Generator
Dealer = Callable[[int, Random], Deal]
"""Deals so many games."""
Watch = Callable[[Lockstep, Progress], None]
"""Is shown each batch of games once it is played."""

SKILLS: dict[str, Callable[[Placements, Random], Player]] = {
    "random": RandomPlayer,
    "tidy": TidyPlayer,
    "expert": lambda placements, _: Expert(placements),
}


class Table:
    """A deck's cards, numbered as in `Placements`: `pieces`, then `starters`.

    Both are sorted by shape, so results depend on what is in a deck and not on how it is written.
    """

    def __init__(self, deck: Deck) -> None:
        def order(piece: Piece) -> tuple[object, ...]:
            shape = piece.shape.canonical(deck.rules.rotate, deck.rules.flip)
            return len(shape), shape.cells, piece.count

        self.effort = Effort(deck)
        self.effort.check_memory()
        self.pieces = sorted(deck.pieces, key=order)
        self.starters = sorted(deck.starters, key=order)
        self.content = (
            deck.board,
            deck.rules,
            [*map(order, self.pieces)],
            [*map(order, self.starters)],
        )
        """Equal for two decks that play alike."""
        self._grid = Grid(deck.board, deck.rules)

    @cached_property
    def placements(self) -> Placements:
        """Where each card may be drawn."""
        pieces, starters = (
            [piece.shape for piece in part] for part in (self.pieces, self.starters)
        )
        return Placements(self._grid, pieces, starters)

    def dealer(self, players: int) -> Dealer:
        """Shuffles the pile, and deals the starters again whenever they run out."""
        pile = _cards(self.pieces, 0)
        starters = _cards(self.starters, len(self.pieces)) if self.starters else np.array([-1])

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
        dealing, choosing = np.random.default_rng(seed).spawn(2)
        dealer = dealer or self.dealer(players)
        player = SKILLS[skill](self.placements, choosing)
        step = self.effort.batch(players)
        parts = []
        for done in range(0, games, step):
            batch = Lockstep(self.placements, dealer(min(step, games - done), dealing), player)
            part = part_of(progress, done, step, games)
            parts.append(batch.play(part_of(part, 0, 90 if watch else 100, 100)))
            if watch:
                watch(batch, part_of(part, 90, 10, 100))
        progress(games, games)
        return Results.joined(parts)


def part_of(progress: Progress, start: int, steps: int, total: int) -> Progress:
    """The `Progress` of a part that takes `steps` of the `total`, from `start` on."""
    steps = min(steps, total - start)
    return lambda done, of: progress(start + steps * done // max(of, 1), total)


def shuffled(cards: Array, games: int, random: Random) -> Array:
    """A row for each game, with the cards in a new order."""
    return random.permuted(np.tile(cards, (games, 1)), axis=1)


def _cards(pieces: Sequence[Piece], first: int) -> Array:
    numbers = np.arange(first, first + len(pieces), dtype=np.int16)
    return np.repeat(numbers, [piece.count for piece in pieces])
