"""The expert against a deal that is fixed beforehand, as when a whole class plays. Needs NumPy."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sc_print.deck.model import Deck, Piece
from sc_print.shapes import Cell
from sc_print.simulate.expert import Expert
from sc_print.simulate.kinds import face_of
from sc_print.simulate.players import View
from sc_print.simulate.simulator import Simulator


class ExpertTurn(NamedTuple):
    """A piece that was drawn. `card` is its place in the round: the offer, then a second chance."""

    round: int
    card: int
    squares: tuple[Cell, ...]


class Played(NamedTuple):
    """The pieces in the order drawn, with rounds counted from 0, and the squares left empty."""

    drawn: tuple[ExpertTurn, ...]
    empty: tuple[Cell, ...]


def expert_plays(deck: Deck, start: Iterable[Cell], rounds: Sequence[Sequence[Piece]]) -> Played:
    """Let the expert play from the squares of a starter, which may be none.

    Each round is the deck's offered cards, and perhaps a second-chance
    card. The expert must draw an offered card if one fits, or else the second
    chance; if none fits it skips the round and stays in. It knows which of the deck's cards have
    been shown, and nothing of the rounds to come. The same arguments give the same game.
    """
    simulator = Simulator(deck)
    placements, offered = simulator.placements, deck.rules.offer
    grid, expert = placements.grid, Expert(placements)
    empty = grid.whole & ~grid.mask(start)
    unseen = np.array([[piece.count] for piece in simulator.pieces], np.int32)
    drawn = []
    for number, cards in enumerate(rounds):
        offer = np.array([[simulator.piece_numbers[face_of(card)]] for card in cards], np.intp)
        done = False
        for first, rows in ((0, offer[:offered]), (offered, offer[offered:])):
            np.subtract.at(unseen, rows, 1)
            if not done and any(grid.fits(empty, c.shape) for c in cards[first : first + offered]):
                sheet = placements.sheet(empty)[:, None]
                view = View(sheet, rows, unseen.clip(0), np.zeros(1, np.intp), round=number + 1)
                (taken,), (place,) = expert.choose(view)
                mask = placements.mask(rows[taken, 0], place)
                empty ^= mask
                drawn.append(ExpertTurn(number, first + int(taken), tuple(grid.squares(mask))))
                done = True
    return Played(tuple(drawn), tuple(grid.squares(empty)))
