"""The expert against a deal that is fixed beforehand, as when a whole class plays. Needs NumPy."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sc_print.deck.model import Deck
from sc_print.game.grid import Grid
from sc_print.shapes import Cell, Polyomino
from sc_print.simulate.effort import Effort
from sc_print.simulate.expert import Expert
from sc_print.simulate.placements import Placements
from sc_print.simulate.players import View


class ExpertTurn(NamedTuple):
    """A piece that was drawn. `card` is 0 or 1 for the offer, or 2 for the second chance."""

    round: int
    card: int
    squares: tuple[Cell, ...]


class Played(NamedTuple):
    """The pieces in the order drawn, with rounds counted from 0, and the squares left empty."""

    drawn: tuple[ExpertTurn, ...]
    empty: tuple[Cell, ...]


def expert_plays(
    deck: Deck, start: Iterable[Cell], rounds: Sequence[Sequence[Polyomino]]
) -> Played:
    """Let the expert play from the squares of a starter, which may be none.

    Each round is the shapes, as `deck.pieces` has them, of two offered cards and perhaps a
    second-chance card. The expert must draw an offered card if one fits, or else the second
    chance; if none fits it skips the round and stays in. It knows which of the deck's cards have
    been shown, and nothing of the rounds to come. The same arguments give the same game.
    """
    Effort(deck).check_memory()
    grid = Grid(deck.board, deck.rules)
    empty = grid.whole & ~grid.mask(start)
    copies: Counter[Polyomino] = Counter()
    for piece in deck.pieces:
        copies[piece.shape] += piece.count
    numbers = {shape: number for number, shape in enumerate(copies)}
    placements = Placements(grid, list(numbers))
    expert = Expert(placements)
    unseen = np.array([[count] for count in copies.values()], np.int32)
    drawn = []
    for number, cards in enumerate(rounds):
        offer = np.array([[numbers[shape]] for shape in cards], np.intp)
        done = False
        for first, rows in ((0, offer[:2]), (2, offer[2:])):
            np.subtract.at(unseen, rows, 1)
            if not done and any(grid.fits(empty, shape) for shape in cards[first : first + 2]):
                sheet = placements.sheet(empty)[:, None]
                view = View(sheet, rows, unseen.clip(0), games=np.zeros(1, np.intp))
                (taken,), (place,) = expert.choose(view)
                mask = placements.mask(rows[taken, 0], place)
                empty ^= mask
                drawn.append(ExpertTurn(number, first + int(taken), tuple(grid.squares(mask))))
                done = True
    return Played(tuple(drawn), tuple(grid.squares(empty)))
