"""The cards of one game, a starter for each pupil, and the expert's game with them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, cards
from sc_print.game.grid import Grid
from sc_print.shapes import Cell
from sc_print.simulate.fixed_deal import Played, expert_plays

Start = tuple[Cell, ...]
"""The squares of a starter on the board; none, in a deck without starters."""

_ROUNDS_ALWAYS_DEALT = 100


class DealtRound(NamedTuple):
    """The two cards to choose from, and the class's second chance."""

    first: Piece
    second: Piece
    chance: Piece


class ClassGame(NamedTuple):
    """One deal. The `expert` has played it from the first pupil's starter, `start`."""

    deck: Deck
    rounds: list[DealtRound]
    start: Start
    expert: Played


def deal(deck: Deck, seed: int, most_rounds: int | None = None) -> ClassGame:
    """The whole deck two cards at a time, unless it is far more than a board can take.

    A game that stops after `most_rounds` is the start of the whole one with the same seed.
    """
    random, pile = Random(f"cards {seed}"), cards(deck.pieces)
    count = min(len(pile) // 2, max(_ROUNDS_ALWAYS_DEALT, len(deck.board.shape)))
    offers, chances = random.sample(pile, 2 * count), random.sample(pile, count)
    rounds = list(map(DealtRound, offers[::2], offers[1::2], chances))[:most_rounds]
    [start] = starts(deck, seed, 1)
    shown = {*offers, *chances}
    in_play = replace(deck, pieces=tuple(piece for piece in deck.pieces if piece in shown))
    return ClassGame(deck, rounds, start, expert_plays(in_play, start, rounds))


def starts(deck: Deck, seed: int, pupils: int) -> list[Start]:
    """A start for each pupil. A starter is used again only after all others, in a new place."""
    if not deck.starters:
        return [()] * pupils
    random, grid = Random(f"starters {seed}"), Grid(deck.board, deck.rules)

    def places(starter: Piece) -> Iterator[Start]:
        masks = grid.starts(starter.shape)
        for mask in cycle(random.sample(masks, len(masks))):
            yield tuple(grid.squares(mask))

    each = [places(starter) for starter in random.sample(deck.starters, len(deck.starters))]
    return [next(starter) for starter in islice(cycle(each), pupils)]
