"""Finding shapes to take the place of unfair starters, and of pieces that nobody picks."""

from collections.abc import Sequence
from dataclasses import replace
from math import isnan
from random import Random
from statistics import median, median_low

from sc_print.deck.model import Deck, Piece, cards
from sc_print.game.grid import Grid
from sc_print.shapes import Polyomino
from sc_print.simulate.advice.edits import Cards, Edit, apply_edits
from sc_print.simulate.advice.findings import seldom_picked
from sc_print.simulate.advice.goal import Goal
from sc_print.simulate.advice.trials import Trials
from sc_print.simulate.generate.candidates import candidates
from sc_print.simulate.kinds import count_kinds, kind_of

_STARTERS_TRIED = 24
_PIECES_TRIED = 3
"""For each size."""


def swap(deck: Deck, old: Sequence[Piece], new: Sequence[Polyomino], *, starter: bool) -> Edit:
    """Make the edit that puts each new shape on all cards of an old piece and of its twins."""
    have = count_kinds(deck.starters if starter else deck.pieces, deck.rules)
    pairs = list(zip(old, new, strict=False))
    counts = {piece: have[kind_of(piece.shape, deck.rules)] for piece, _ in pairs}
    return Edit(
        add=tuple(Cards(shape, counts[piece], starter) for piece, shape in pairs),
        remove=tuple(Cards(piece.shape, counts[piece], starter) for piece, _ in pairs),
    )


def fair_starters(deck: Deck, fair: Sequence[Piece], trials: Trials, games: int) -> list[Polyomino]:
    """Find new starters that score most like the `fair` ones, the closest first.

    Many shapes play beside the fair ones, and then the closest third of them play again.
    """
    typical = {starter.shape: starter for starter in fair[:_STARTERS_TRIED]}
    size = median_low(len(starter.shape) for starter in fair)
    shapes = new_shapes(deck, size, starter=True)[:_STARTERS_TRIED]
    # The smallest sizes have too few shapes, and then a second copy of a fair one will do.
    shapes = shapes if len(shapes) > 2 else [*shapes, *typical]
    for kept in (_STARTERS_TRIED // 3, _STARTERS_TRIED):
        # A few fair starters are dealt more often, as all the others are judged by them.
        copies = max(1, len(shapes) // (2 * len(typical)))
        starters = [*map(Piece, shapes), *(Piece(shape, count=copies) for shape in typical)]
        figures = trials.measure(replace(deck.whole, starters=tuple(starters)), games // 2)
        means = {s.piece.shape: s.score.mean for s in figures.starters if not isnan(s.score.mean)}
        if not (known := [means[shape] for shape in typical if shape in means]):
            return []
        gaps = {shape: abs(means[shape] - median(known)) for shape in shapes if shape in means}
        shapes = sorted(gaps, key=gaps.__getitem__)[:kept]
    return shapes


def wanted_pieces(
    deck: Deck, unpicked: Sequence[Piece], goal: Goal, trials: Trials, games: int
) -> list[Polyomino]:
    """Find new pieces that players pick in place of the `unpicked`, best for the goal first.

    The shapes tried are compact ones of the same size, and of the deck's usual size.
    """
    usual = median_low(len(piece.shape) for piece in cards(deck.whole.pieces))
    sizes = dict.fromkeys((len(unpicked[0].shape), usual, usual + 1))
    tried = max(_PIECES_TRIED, len(unpicked))
    shapes = [shape for size in sizes for shape in new_shapes(deck, size, starter=False)[:tried]]
    if not shapes:
        return []
    edits = [swap(deck, unpicked, [shape] * len(unpicked), starter=False) for shape in shapes]
    trial = trials.compare([apply_edits(deck, [edit]) for edit in edits], games)
    distances = dict(zip(shapes, map(goal.distance, trial.means), strict=True))
    wanted = [shape for shape in shapes if trial.picked[shape] > 1.5 * seldom_picked(deck)]
    return sorted(wanted, key=distances.__getitem__)


def new_shapes(deck: Deck, size: int, *, starter: bool) -> list[Polyomino]:
    """List the shapes of one size that fit the board and are not in the deck, compact first."""
    have = count_kinds(deck.whole.starters if starter else deck.whole.pieces, deck.rules)
    shapes = candidates(Grid(deck.board, deck.rules), size, 1, Random(size), starters=starter)
    return [shape for shape in shapes if kind_of(shape, deck.rules) not in have]
